"""The lights at one moment, and board text, their canonical spelling."""

from dataclasses import dataclass
from typing import Any

from lights_out.puzzle.errors import BoardError, quoted
from lights_out.puzzle.limits import MAX_SIDE, check_sides

HOLE = 255
_SYMBOLS = b"0123456789_"
_VALUES = bytes([*range(10), HOLE])
_FROM_TEXT = bytes.maketrans(_SYMBOLS, _VALUES)
_TO_TEXT = bytes.maketrans(_VALUES, _SYMBOLS)


@dataclass(frozen=True, repr=False)
class Board:
    """A grid of lights. `str(board)` is its board text, such as `010/111/01_`."""

    rows: int
    columns: int
    cells: bytes
    """One byte for each cell in row order: its state, or 255 for a hole."""

    def __post_init__(self) -> None:
        if self.rows < 1 or self.columns < 1:
            raise BoardError("The board is empty.")
        check_sides(self.rows, self.columns)
        if len(self.cells) != self.rows * self.columns or self.cells.translate(None, _VALUES):
            raise BoardError(f"The cells do not fill a {self.rows}x{self.columns} board.")

    @classmethod
    def from_text(cls, text: str) -> "Board":
        """Read strict board text: rows joined by `/`, a digit a cell, `_` for a hole."""
        if not text.strip("/"):
            raise BoardError("The board is empty.")
        rows = text.split("/", MAX_SIDE)
        check_sides(text.count("/") + 1, len(rows[0]))
        if not is_board_text(text):
            for number, row in enumerate(rows, 1):
                if stray := row.lstrip(_SYMBOLS.decode())[:1]:
                    raise BoardError(f"In row {number}, {quoted(stray)} is not a digit or _.")
        check_widths([len(row) for row in rows])
        return cls(len(rows), len(rows[0]), text.encode().translate(_FROM_TEXT, b"/"))

    def __str__(self) -> str:
        text = self.cells.translate(_TO_TEXT).decode()
        return "/".join(text[i : i + self.columns] for i in range(0, len(text), self.columns))

    def __repr__(self) -> str:
        return f"<Board {self}>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Let `numpy.asarray(board)` give the states, with -1 for a hole."""
        import numpy

        flat = numpy.frombuffer(self.cells, dtype=numpy.int8)
        return flat.reshape(self.rows, self.columns).astype(dtype or int)

    def _repr_svg_(self) -> str:
        from lights_out.puzzle.picture import draw

        return draw(self)

    @property
    def holes(self) -> frozenset[int]:
        """The cells that have no light."""
        if HOLE not in self.cells:
            return frozenset()
        return frozenset(cell for cell, state in enumerate(self.cells) if state == HOLE)

    @property
    def lit_count(self) -> int:
        """How many lights are not dark."""
        return len(self.cells) - self.cells.count(0) - self.cells.count(HOLE)

    def with_cells(self, cells: bytes | bytearray) -> "Board":
        """A board of the same size with other lights."""
        return Board(self.rows, self.columns, bytes(cells))

    def with_state(self, cell: int, state: int) -> "Board":
        """This board with one cell changed."""
        return self.with_cells(self.cells[:cell] + bytes([state]) + self.cells[cell + 1 :])

    def place(self, cell: int) -> str:
        """Where a cell is, as people count."""
        row, column = divmod(cell, self.columns)
        return f"row {row + 1}, column {column + 1}"


def is_board_text(text: str) -> bool:
    """Whether `text` uses only the characters of board text."""
    return text.isascii() and not text.encode().translate(None, _SYMBOLS + b"/")


def check_widths(widths: list[int]) -> None:
    """Name the first row whose length is not the usual one."""
    if len(set(widths)) > 1:
        usual = max(widths, key=widths.count)
        odd = next(row for row, width in enumerate(widths) if width != usual)
        raise BoardError(
            f"The rows differ in length: row {odd + 1} has {counted(widths[odd], 'cell')}, "
            f"but row {widths.index(usual) + 1} has {usual}."
        )


def counted(number: int, noun: str) -> str:
    """`1 press`, `2 presses`."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number} {noun}{ending}"
