"""Size limits. Each is checked before any work that grows with the size."""

from lights_out.puzzle.errors import UnsupportedError

MAX_SIDE = 2000
MAX_STATES = 9
MAX_CELLS_TWO_STATES = 10_000
MAX_CELLS_MORE_STATES = 900
MAX_CELLS_MORE_STATES_IN_ORDER = 25
MAX_WIRES = 1_000_000
MAX_SIDE_ON_PAGE = 30
MAX_CHARACTERS = 32_000_000
"""Room for the largest board as JSON booleans."""


def check_sides(rows: int, columns: int, most: int = MAX_SIDE) -> None:
    """Refuse a board with a side longer than `most`."""
    if max(rows, columns) > most:
        raise UnsupportedError(
            f"The board is too large: {rows}x{columns}, and the limit here is {most}x{most}."
        )


def check_length(length: int, most: int = MAX_CHARACTERS) -> None:
    """Refuse input that is too long, before reading any of it."""
    if length > most:
        raise UnsupportedError(f"The input is too large: the limit is {most:,} characters.")
