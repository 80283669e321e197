"""What a reader hands back."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lights_out.puzzle.board import Board


class Reading(NamedTuple):
    """A board, and whatever else its source said."""

    board: Board
    options: Mapping[str, Any] | None = None
    """The variant's options, if the source is of a kind that carries them."""
    notes: tuple[str, ...] = ()
    """Each decision made on the way, for the person to see."""
