"""What a reader hands back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lights_out.puzzle.board import Board


@dataclass(frozen=True)
class Reading:
    """A board, and whatever else its source said."""

    board: Board
    options: Mapping[str, Any] | None = None
    """The variant's options, if the source is of a kind that carries them."""
    notes: tuple[str, ...] = ()
    """Each decision made on the way, for the person to see."""
