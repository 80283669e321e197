"""Set aside what people put round a board: fences, rules, titles, size lines and labels."""

import re
from collections import Counter

from lights_out.formats.symbols import WORDS, is_known
from lights_out.puzzle.errors import BoardError, quoted

_MOST_LINES = 20
"""Of titles above the board, and of remarks below it."""
_SYMBOL = re.compile(rf"\b(?:{'|'.join(WORDS)})\b|[^\s,;|/\"'\[\](){{}}]")
_DECORATION = re.compile(
    r"(?:```|~~~)[\w+-]*"  # a code fence
    r"|\"?sep=.\"?"  # Excel's note of its separator
    r"|\|? *:?-{2,}:? *(?:\| *:?-{2,}:? *)+\|?"  # the line under a Markdown table's head
    r"|\+[-=]+(?:\+[-=]+)*\+|={3,}"
    r"|(?=.*[─━═])[─-╿ ]++"
)
_SIZE_LINE = re.compile(r"([1-9][0-9]{0,8})(?:(?:\s*[xX×,;]\s*|\s+)([1-9][0-9]{0,8}))?[\s,;]*")
_COLUMN_NAME = re.compile(r"([a-z_ .:]*?)([0-9]{1,4})|([a-z])")


def without_decoration(text: str) -> list[str]:
    """The lines that hold something. A line of tabs is a spreadsheet's row of empty cells."""
    lines = [line for line in text.split("\n") if line.strip(" ")]
    if len(lines) == 1:
        return lines
    return [line for line in lines if not _DECORATION.fullmatch(line.strip())]


def without_prose(lines: list[str], notes: list[str]) -> list[str]:
    """Drop the lines of words at either end. A row with a slip in it is not such a line."""
    if len(lines) < 2:
        return lines
    ends = (
        lines
        if len(lines) <= 4 * _MOST_LINES
        else lines[: 2 * _MOST_LINES] + lines[-2 * _MOST_LINES :]
    )
    symbols = {line: _SYMBOL.findall(line[:8000].casefold()) for line in ends}
    plain = [symbols[line] for line in ends if symbols[line] and len(_letters(symbols[line])) <= 2]
    if not plain:
        return lines
    widths = Counter(map(len, reversed(plain)))
    width = max(widths, key=lambda width: widths[width] * width)
    alphabet = {symbol for row in plain if len(row) == width for symbol in row}

    def is_prose(line: str) -> bool:
        own = symbols[line]
        foreign = [symbol for symbol in own if symbol not in alphabet]
        is_words = len(_letters(foreign)) >= 2 and 2 * len(foreign) > len(own)
        # `A B C` may head labelled rows, and a row stays a row with a word in one of its cells.
        return is_words and not _counts_up(own) and not _has_cells(line, alphabet)

    def margin(from_end: list[str]) -> int:
        """How many lines to drop: up to the last prose that only empty rows lead to."""
        count = 0
        for index, line in enumerate(from_end[:_MOST_LINES], 1):
            if is_prose(line):
                count = index
            elif symbols[line]:
                break
        return count

    above, below = margin(lines), len(lines) - margin(lines[::-1])
    for line in lines[:above] + lines[below:]:
        if symbols[line]:
            notes.append(f"Skipped the line {quoted(line.strip())}.")
    return lines[above:below]


def _has_cells(line: str, alphabet: set[str]) -> bool:
    """Whether, between its separators, the line has at least as many lights as other things."""
    cells = re.split(r"[,;|\t]", line.casefold())
    tokens = [
        token
        for cell in (cells if cells[1:] else cells[0].split())
        if (token := cell.strip(" \"'[]"))
    ]
    lights = sum(token in alphabet for token in tokens)
    # `Level 1` is a title, though half of it looks like a light.
    return 2 * lights > len(tokens) or (len(cells) > 1 and 2 * lights == len(tokens))


def _letters(symbols: list[str]) -> set[str]:
    return {symbol for symbol in symbols if len(symbol) == 1 and symbol.isalpha()}


def stated_size(line: str) -> tuple[int, int] | None:
    """The size that a line such as `3 4`, `3x4` or `5` would state."""
    match = _SIZE_LINE.fullmatch(line.strip().replace('"', ""))
    return (int(match[1]), int(match[2] or match[1])) if match else None


def is_size_line(
    size: tuple[int, int], as_row: list[str], rest: list[list[str]], states: int, notes: list[str]
) -> bool:
    """Whether a first line, which reads both as `size` and as `as_row`, is the size."""
    actual = len(rest), len(rest[0])
    is_cells = all(
        len(cell) < 2 and (not cell.isdigit() or cell < str(states)) and is_known(cell.casefold())
        for cell in as_row
    )
    if size in (actual, actual[::-1]):
        if is_cells and len(as_row) == actual[1]:
            notes.append("Read the first line as a row, though it could also be the board's size.")
            return False
        return True
    if (
        not is_cells
        and len(as_row) != actual[1]
        and len(set(map(len, rest))) == 1
        and max(size) < 100
    ):
        raise BoardError(
            f"The first line gives the size as {size[0]}x{size[1]}, "
            f"but the rows below it make {actual[0]}x{actual[1]}."
        )
    return False


def without_labels(rows: list[list[str]], states: int, notes: list[str]) -> list[list[str]]:
    """Drop a heading that counts the columns, and a first column that counts the rows."""

    def are_labels(cells: list[str], body: list[list[str]]) -> bool:
        used = {cell for row in body for cell in row}
        could_be_lights = set(cells) <= used | set(map(str, range(states)))
        return len(cells) > 2 and _counts_up(cells) and not could_be_lights

    if len(rows) < 2 or not all(rows):
        return rows
    head, body = rows[0], rows[1:]
    side, inner = [row[0] for row in body], [row[1:] for row in body]
    has_corner = len(head) == len(body[0])
    names = head[1:] if has_corner else head
    if (
        len(names) == len(inner[0]) > 1
        and _counts_up(names)
        and _counts_up(side)
        and (not has_corner or not head[0].isdigit())
        and (are_labels(names, inner) or are_labels(side, inner) or "0" in names)
    ):
        notes.append("Skipped the labels of the rows and columns.")
        return inner
    # Bare numbers could be a row that needs more states, so those must count past 2.
    if (
        has_corner
        and head != ["0", "1", "2"]
        and are_labels(head, body)
        and all(cell in ("0", "1") or not cell.isdigit() for row in body for cell in row)
    ):
        notes.append("Skipped the labels of the columns.")
        return body
    column, others = [head[0], *side], [head[1:], *inner]
    if not side[0].isdigit() and all(others) and are_labels(column, others):
        notes.append("Skipped the labels of the rows.")
        return others
    return rows


def _counts_up(cells: list[str]) -> bool:
    """Whether these run 0 1 2, or 1 2 3, or a b c, or col1 col2 col3."""
    first = _COLUMN_NAME.fullmatch(cells[0].casefold()) if cells else None
    if not first or (first[3] or first[2]) not in ("a", "0", "1"):
        return False
    expected = (
        chr(ord("a") + step) if first[3] else f"{first[1]}{int(first[2]) + step}"
        for step in range(len(cells))
    )
    return all(cell.casefold() == name for cell, name in zip(cells, expected, strict=True))
