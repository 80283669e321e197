"""Lights Out: shortest answers, proved, for every variant of the puzzle.

>>> solve("010/111/010").presses
((1, 1),)
"""

from lights_out.api import analyze, deal, read_board, solve, write_board
from lights_out.puzzle.board import Board
from lights_out.puzzle.errors import (
    AmbiguousBoardError,
    BoardError,
    LightsOutError,
    OptionError,
    UnsupportedError,
)
from lights_out.puzzle.variant import Variant
from lights_out.solver.analysis import Analysis
from lights_out.solver.solution import Solution

__version__ = "1.0.0"
__all__ = [
    "AmbiguousBoardError",
    "Analysis",
    "Board",
    "BoardError",
    "LightsOutError",
    "OptionError",
    "Solution",
    "UnsupportedError",
    "Variant",
    "analyze",
    "deal",
    "read_board",
    "solve",
    "write_board",
]
