"""The one reader behind the page, the command and the library."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lights_out.formats import decoding, flip
from lights_out.formats.link import read_link
from lights_out.formats.reading import Reading
from lights_out.formats.safe_json import load_object
from lights_out.formats.symbols import read_symbols
from lights_out.puzzle import limits
from lights_out.puzzle.board import Board, check_widths, is_board_text
from lights_out.puzzle.errors import BoardError, OptionError, quoted
from lights_out.puzzle.variant import DEFAULTS, Variant, whole_number

_LINK = re.compile(r"(?:^|[#&;])(?:board|preset|size|level|daily)=[^\s\[({]")


def read(source: object, on: str | None = None, states: int = 2) -> Reading:
    """Read text, a file's bytes, nested lists or an array.

    `on` names the lit symbol. `states` only helps to tell a row from a size line or labels.
    """
    if not (on is None or isinstance(on, str)):
        raise OptionError(f"on must be the symbol of a lit cell, as text, not {quoted(on)}.")
    on = decoding.plain(on) if on else None
    if isinstance(source, Board):
        return Reading(source)
    if isinstance(source, bytes | bytearray):
        source = decoding.decode(bytes(source))
    notes: list[str] = []
    if not isinstance(source, str):
        return Reading(read_symbols(_listed_rows(source), on, notes), None, tuple(notes))

    limits.check_length(len(source))
    if on is None and is_board_text(source):
        return Reading(Board.from_text(source.strip("/")))
    text = decoding.plain(source)
    bare = text.strip()
    if flip.is_flip(bare):
        return flip.read_flip(bare)
    if re.match(r'\{\s*"[^"]*"\s*:', bare):
        return _read_object(load_object(bare, "JSON", BoardError), on, states)
    if "=" in bare and "\n" not in bare and _LINK.search(bare):
        return _read_linked(bare.strip("<>\"'"))
    # Compiling this module's patterns would slow every start of the command.
    from lights_out.formats.grid import read_grid

    board = read_symbols(read_grid(text, states, notes), on, notes)
    return Reading(board, None, tuple(notes))


def read_puzzle(
    source: object, options: Mapping[str, Any], on: str | None = None
) -> tuple[Variant, Reading]:
    """Read a board and settle its variant. `options` override those that the source carries."""
    states = whole_number("states", options.get("states", 2), 2, limits.MAX_STATES)
    reading = read(source, on, states)
    merged = {**(reading.options or {}), **options}
    goal = merged.get("goal", "off")
    if not (isinstance(goal, str) and (goal.isalpha() or is_board_text(goal))):
        try:
            merged["goal"] = str(read(goal, None, states).board)
        except BoardError as error:
            raise OptionError(f"The goal cannot be read. {error}") from None
    return Variant.of(reading.board, merged), reading


def _read_linked(text: str) -> Reading:
    link = read_link(text)
    if link.board is None:
        raise BoardError("That link names a game but holds no board. Use the link from Share.")
    return Reading(link.board, link.variant.options)


def _read_object(fields: dict[str, Any], on: str | None, states: int) -> Reading:
    """JSON such as the command's own output: a `board`, and perhaps `options`."""
    board, options = fields.get("board", fields.get("grid")), fields.get("options")
    if not isinstance(board, str | list) or (
        isinstance(board, str) and "{" in decoding.plain(board)
    ):
        raise BoardError('The JSON needs a "board": board text or a list of rows.')
    if options is None:
        options = {name: fields[name] for name in DEFAULTS if name in fields} or None
    if not (options is None or isinstance(options, dict)):
        raise OptionError('The JSON\'s "options" must be an object.')
    reading = read(board, on, states)
    return Reading(reading.board, reading.options if options is None else options, reading.notes)


def _listed_rows(source: Any) -> list[list[str]]:
    """Rows of tokens from nested sequences, or from anything with NumPy's `tolist`."""

    def listed(value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else value

    def token(cell: Any) -> str:
        cell = listed(cell)
        if isinstance(cell, int) and abs(cell) < 1000:
            return str(int(cell))
        if cell is None or isinstance(cell, float | str):
            return str(cell)
        raise BoardError(f"A cell must be a small number or a symbol, not {quoted(cell)}.")

    if shape := getattr(source, "shape", None):
        if len(shape) > 2:
            raise BoardError(f"A board has rows and columns, and this array has {len(shape)} axes.")
        limits.check_sides(shape[0], shape[-1])
    rows = listed(source)
    if not isinstance(rows, Sequence) or isinstance(rows, str):
        raise BoardError(f"A board is text, a list of rows or an array, not {quoted(source)}.")
    limits.check_sides(len(rows), 1)
    rows = [listed(row) for row in rows]
    if not all(isinstance(row, Sequence) for row in rows) or all(
        isinstance(row, str) and len(row) == 1 for row in rows
    ):
        rows = [rows]
    limits.check_sides(len(rows), max(map(len, rows)))
    if not any(map(len, rows)):
        raise BoardError("The board is empty.")
    check_widths([len(row) for row in rows])
    small = {state: str(state) for state in range(-1, 10)}
    return [
        [(type(cell) is int and small.get(cell)) or token(cell) for cell in row] for row in rows
    ]
