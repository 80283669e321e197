"""Find the rows and cells in typed text, whatever separates them."""

import re

from lights_out.formats import margins
from lights_out.formats.safe_json import MAX_DEPTH, is_too_deep
from lights_out.formats.symbols import WORDS, canonical
from lights_out.puzzle import limits
from lights_out.puzzle.board import check_widths
from lights_out.puzzle.errors import BoardError, UnsupportedError

_DELIMITERS = "\t;|,&"
_OPENERS, _CLOSERS = "[({", "])}"
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*+)[\])}]")
_CODE_BEFORE = re.compile(
    r"\A[^\S\n]*(?:[A-Za-z_][\w ]{0,40}(?:=|<-)\s*)?(?:[A-Za-z_][\w.]{2,40}(?=\())?"
)
_CODE_AFTER = re.compile(r",\s*(?:dtype=[\w.'\"]+|shape=\([0-9, ]+\))")
_FENCE = re.compile(r"\A\s*+`++([^`\n]*+)`++\s*+\Z")


def read_grid(text: str, states: int, notes: list[str]) -> list[list[str]]:
    """Equally long rows of tokens."""
    if is_too_deep(text):
        raise UnsupportedError(f"The brackets nest too deeply: the limit is {MAX_DEPTH} levels.")
    _check_count(text.count("\n"), 5 * limits.MAX_SIDE, "lines")
    lines = margins.without_decoration(_FENCE.sub(r"\1", text).replace("│", "|").replace("┃", "|"))
    if not _is_code(lines):
        lines = margins.without_prose(lines, notes)
    size = margins.stated_size(lines[0]) if lines[1:] else None
    rows = _without_padding(_rows(lines[1:]), []) if size else []
    if not (size and rows and margins.is_size_line(size, _cells(lines[0]), rows, states, notes)):
        rows = _without_padding(_rows(lines), notes)
    rows = margins.without_labels(rows, states, notes)
    if not any(map(any, rows)) and not any(len(row) > 1 for row in rows):
        raise BoardError("The board is empty.")
    limits.check_sides(len(rows), len(rows[0]))
    check_widths([len(row) for row in rows])
    return rows


def _check_count(count: int, most: int, what: str) -> None:
    if count > most:
        side = limits.MAX_SIDE
        raise UnsupportedError(
            f"The board is too large: it has too many {what}, and the limit is {side}x{side}."
        )


def _is_code(lines: list[str]) -> bool:
    """Whether the text opens a bracket on its first line, after at most `name = array`."""
    rest = _CODE_BEFORE.sub("", lines[0][:200]) if lines else ""
    return (
        bool(rest)
        and rest[0] in _OPENERS
        and (rest.count(rest[0]) > rest.count(_CLOSERS[_OPENERS.index(rest[0])]))
    )


def _rows(lines: list[str]) -> list[list[str]]:
    texts = _bracketed("\n".join(lines)) or lines
    if len(texts) == 1:
        texts = _split_line(texts[0])
    else:
        texts = [text.rstrip(" ").removesuffix("\\\\").removesuffix("/") for text in texts]
    _check_count(sum(bool(t.strip(" " + _DELIMITERS)) for t in texts), limits.MAX_SIDE + 2, "rows")
    _check_count(len(texts), 2 * limits.MAX_SIDE, "rows")
    delimiter = next((mark for mark in _DELIMITERS if _separates_cells(mark, texts)), None)
    return [_cells(text, delimiter) for text in texts]


def _bracketed(text: str) -> list[str] | None:
    """The rows of a list of lists, or the lines inside a single pair of brackets."""
    if not any(bracket in text for bracket in _OPENERS + _CLOSERS):
        return None
    text = _CODE_AFTER.sub("", _CODE_BEFORE.sub("", text, count=1))
    if sum(map(text.count, _OPENERS)) != sum(map(text.count, _CLOSERS)):
        raise BoardError("The brackets do not match: part of the board may be missing.")
    _check_count(sum(map(text.count, _OPENERS)), 100_000, "brackets")
    outside = re.sub(r"[\[\](){}\s,;]", "", _INNERMOST.sub("", text))
    if outside:
        # Something stands between the rows; leave it in, so that it is named as a stray.
        return None
    groups = _INNERMOST.findall(text)
    if len(groups) == 1:
        return [line for line in re.split("[\n;]", groups[0]) if line.strip()] or [""]
    if re.fullmatch(r"(?:\s*[\[(][^\[\]()\n][\])])+\s*", text) and re.search(r"[\])] *[\[(]", text):
        # Tick boxes: `[x][ ][x]`.
        return [",".join(_INNERMOST.findall(line)) for line in text.split("\n")]
    if empty := [number for number, group in enumerate(groups, 1) if not group.strip()]:
        raise BoardError(f"The brackets of row {empty[0]} are empty.")
    if "..." in groups or any(re.search(r"[0-9],? \.\.\.,? [0-9]", group) for group in groups):
        raise BoardError('NumPy left cells out as "...". Print board.tolist() instead.')
    return [" ".join(group.split()).strip(",") for group in groups]


def _split_line(line: str) -> list[str]:
    """Rows written on one line. A separator parts rows when it has more than a cell beside it."""
    line = line.strip(" ")
    if re.fullmatch(r"\"[^\"]*\"|'[^']*'", line):
        line = line[1:-1]
    for separator in ("/", "\\\\", "\\n", "|", ";", ",", "\t", " "):
        parts = [part for part in line.split(separator, 2 * limits.MAX_SIDE) if part.strip()]
        if separator in line:
            # Mostly single cells make one row, perhaps with a slip in it.
            between_cells = 2 * sum(map(_is_one_cell, parts)) > len(parts)
            return [line] if between_cells and separator in _DELIMITERS + " " else parts
    return [line]


def _unquoted(token: str) -> str:
    return token.strip().strip("\"'").strip()


def _is_one_cell(token: str) -> bool:
    token = _unquoted(token)
    return (
        len(token) < 2
        or token.casefold() in WORDS
        or token == "-1"
        or bool(re.fullmatch(r"[0-9][.,]0+(?:e[+-]?0+)?", token))
    )


def _separates_cells(mark: str, texts: list[str]) -> bool:
    """Whether the mark stands between cells, rather than just ending or framing each row."""
    inner = [text.strip(" " + mark) for text in texts]
    if any(mark in text for text in inner):
        return True
    return any(mark in text for text in texts) and all(map(_is_one_cell, inner))


def _cells(text: str, delimiter: str | None = None) -> list[str]:
    _check_count(len(text), 40 * limits.MAX_SIDE, "characters in a row")
    if delimiter is None:
        text = _unquoted(text.strip(" " + _DELIMITERS))
        delimiter = next((mark for mark in _DELIMITERS if mark in text), None)
    if delimiter:
        text = text.strip(" ")
        if delimiter == "|" and len(text) > 1 and text[0] == text[-1] == "|":
            text = text[1:-1]
        elif delimiter != ";":
            text = text.removesuffix(";")
        tokens = text.split(delimiter)
        _check_count(len(tokens), limits.MAX_SIDE + 2, "cells in a row")
    else:
        tokens = text.split()
        if len(tokens) == 1 and (tokens[0] == "-1" or tokens[0].casefold() not in WORDS):
            _check_count(len(text), limits.MAX_SIDE, "cells in a row")
            return list(text)
    clean = {token: _unquoted(token) for token in set(tokens)}
    return [clean[token] for token in tokens]


def _without_padding(rows: list[list[str]], notes: list[str]) -> list[list[str]]:
    """Where dark has its own symbol, empty rows and empty edge columns are only padding."""
    used = {canonical(token) for token in {token for row in rows for token in row}}
    if "" not in used or not (
        "0" in used or len(used - {"", "_", *"123456789"}) > 1 or used & {".", "-", "off", "false"}
    ):
        rows = [row for row in rows if row]
        edges = [rows[0], rows[-1], *([row[at] for row in rows] for at in (0, -1))] if rows else []
        if not all(map(any, edges)):
            notes.append(
                f"Counted the empty rows or columns at the edge: {len(rows)}x{len(rows[0])}."
            )
        return rows
    rows = [row for row in rows if any(row)]
    first = min(next(at for at, token in enumerate(row) if token) for row in rows)
    last = max(len(row) - next(at for at, token in enumerate(row[::-1]) if token) for row in rows)
    if first or last < max(map(len, rows)):
        notes.append("Skipped the empty columns at the edge.")
    return [row[first:last] for row in rows]
