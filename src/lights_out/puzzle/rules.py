"""What a press does, when it is allowed, and when the game is won."""

from collections.abc import Iterable

from lights_out.puzzle.board import HOLE, Board
from lights_out.puzzle.errors import IllegalMoveError
from lights_out.puzzle.variant import Variant


def must_be_lit(variant: Variant, turn: int) -> bool | None:
    """Whether the cell pressed on this turn must be lit or unlit; None if either will do."""
    if variant.rule == "free":
        return None
    return variant.rule == "lit-only" or turn % 2 == 0


def refusal(variant: Variant, board: Board, cell: int, turn: int) -> str | None:
    """Why this press is not allowed, or None if it is."""
    if not 0 <= cell < variant.size:
        return "That cell is not on the board."
    if board.cells[cell] == HOLE:
        return "That is a hole: there is nothing to press."
    wanted = must_be_lit(variant, turn)
    if wanted is None or wanted == bool(board.cells[cell]):
        return None
    if variant.rule == "lit-only":
        return "That cell is unlit. In lit-only, only a lit cell can be pressed."
    return f"Toggle takes turns: this press must be on {'a lit' if wanted else 'an unlit'} cell."


def advance(variant: Variant, board: Board, cell: int, times: int = 1) -> Board:
    """The board after pressing a cell, whatever the rule says. Negative `times` takes it back."""
    cells = bytearray(board.cells)
    for target in variant.effects[cell]:
        cells[target] = (cells[target] + times) % variant.states
    return board.with_cells(cells)


def play(variant: Variant, board: Board, presses: Iterable[int], turn: int = 0) -> Board:
    """The board after these presses. Raises at the first that the rule forbids."""
    for now, cell in enumerate(presses, turn):
        if reason := refusal(variant, board, cell, now):
            raise IllegalMoveError(reason)
        board = advance(variant, board, cell)
    return board


def is_won(variant: Variant, board: Board) -> bool:
    """Whether the board meets the goal."""
    return board in variant.targets


def wins(variant: Variant, board: Board, presses: Iterable[int], turn: int = 0) -> bool:
    """Whether these presses are all legal and end on the goal."""
    try:
        return is_won(variant, play(variant, board, presses, turn))
    except IllegalMoveError:
        return False
