"""Decide what each cell's symbol means, and ask when that cannot be known."""

import re
from collections import Counter
from itertools import chain

from lights_out.puzzle.board import HOLE, Board
from lights_out.puzzle.errors import AmbiguousBoardError, BoardError, OptionError, quoted

_LIT_WORDS = ("on", "true", "yes", "lit", "light")
_DARK_WORDS = ("off", "false", "no", "unlit", "dark")
_HOLE_WORDS = ("none", "null", "nan")
WORDS = (*_LIT_WORDS, *_DARK_WORDS, *_HOLE_WORDS)

_LIT = {"1", "*", *_LIT_WORDS, *"💡🟨🟡🟧🟠⭐🌟🌕🔆☀★✓✔✅☑"}
_DARK = {"0", "", ".", "-", *_DARK_WORDS, *"·⬛⚫🌑□○◯◻▫☐☆░"}
_HOLES = {"_", "-1", *_HOLE_WORDS}
# Lit beside a dark symbol, and dark beside a lit one; unknown beside each other.
_EITHER = {"#", "o", "x", "@", "+", *"•●■█▓◼▪×⬜⚪🟥🔴🟩🟢🟦🔵🟪🟣❌"}
_PAIRS = ({"t": 1, "f": 0}, {"y": 1, "n": 0})
_LIT_ALONE = {"x", *"●■█"}
_WHOLE_NUMBER = re.compile(r"\+?(-?[0-9]+)(?:[.,]0*)?(?:e[+-]?0+)?")


def is_known(symbol: str) -> bool:
    """Whether boards are commonly written with this lower-case symbol."""
    return symbol.isdigit() or any(symbol in kind for kind in (_LIT, _DARK, _HOLES, _EITHER))


def canonical(token: str) -> str:
    """One spelling for `X` and `x`, and for `1`, `1.0` and `1.000e+00`."""
    token = token.strip().casefold()
    number = _WHOLE_NUMBER.fullmatch(token)
    return number[1] if number else token


def read_symbols(rows: list[list[str]], on: str | None, notes: list[str]) -> Board:
    """The board that equally long rows of tokens stand for. `on` names the lit symbol."""
    tokens = Counter(chain.from_iterable(rows))
    spelling = {token: canonical(token) for token in tokens}
    wanted = None if on is None else canonical(on)
    if len(tokens) == 2 and len(set(spelling.values())) == 1 and all(map(_is_letter, tokens)):
        # `o` and `O` with nothing else: the case is all that tells the lights apart.
        spelling, wanted = {token: token for token in tokens}, on
    uses: Counter[str] = Counter()
    shown: dict[str, str] = {}
    for token, symbol in spelling.items():
        if symbol not in _HOLES or symbol == wanted:
            uses[symbol] += tokens[token]
            shown.setdefault(symbol, token)

    def refuse(symbol: str, why: str) -> BoardError:
        row = next(n for n, cells in enumerate(rows) if shown[symbol] in cells)
        what = quoted(shown[symbol]) if symbol else "an empty cell"
        column = rows[row].index(shown[symbol]) + 1
        return BoardError(f"There is {what} in row {row + 1}, column {column}, {why}.")

    for symbol in uses:
        if len(symbol) > 1 and symbol.isdigit():
            raise refuse(symbol, "but a cell is one digit: there are at most 9 states")
    digits = [symbol for symbol in uses if len(symbol) == 1 and symbol in "0123456789"]
    if wanted is None and set(uses) <= {*digits, ""} and not {"", "0"} <= set(uses):
        meaning = {symbol: int(symbol or 0) for symbol in uses}
    elif len(uses) > 2 or (digits and {"", "0"} <= set(uses)):
        stray = min(uses, key=lambda s: (s == wanted, s in digits, s != "", uses[s], is_known(s)))
        raise refuse(stray, "which does not belong with the board's other symbols")
    else:
        meaning = _told(shown, wanted) if wanted is not None else _inferred(shown)
        if wanted is None and not set(uses) <= _LIT | _DARK:
            read = (f"{quoted(shown[s])} as {'lit' if meaning[s] else 'dark'}" for s in uses if s)
            notes.append(f"Read {' and '.join(read)}.")
    if "" in uses:
        notes.append("Read empty cells as dark.")
    if "nan" in spelling.values():
        notes.append("Read NaN as a hole.")
    if "_" in tokens and "_" not in uses and len(uses) == 1 and not digits:
        notes.append('Read "_" as a hole. If it means dark, write "." instead.')
    states = {token: meaning.get(symbol, HOLE) for token, symbol in spelling.items()}
    return Board(len(rows), len(rows[0]), bytes(map(states.__getitem__, chain.from_iterable(rows))))


def _is_letter(token: str) -> bool:
    return len(token) == 1 and token.isalpha()


def _told(shown: dict[str, str], wanted: str) -> dict[str, int]:
    if len(shown) == 2 and wanted not in shown:
        first, second = map(quoted, shown.values())
        raise OptionError(
            f"The lit symbol was given as {quoted(wanted)}, but the board has {first} and {second}."
        )
    return {symbol: int(symbol == wanted) for symbol in shown}


def _inferred(shown: dict[str, str]) -> dict[str, int]:
    """The meaning of one or two symbols, if common use settles it."""
    symbols = set(shown)
    for pair in _PAIRS:
        if symbols == set(pair):
            return pair
    lit, dark, either = symbols & _LIT, symbols & _DARK, symbols & _EITHER
    if either and not lit and (dark or symbols <= _LIT_ALONE) and len(either) == 1:
        lit = either
    elif lit - {"1"} and not dark:
        dark = either - {"#"}
    # A letter O among digits is as likely a mistyped zero as a light.
    if len(lit) <= 1 and len(dark) <= 1 and lit | dark == symbols != {"0", "o"}:
        return {symbol: int(symbol in lit) for symbol in symbols}
    names = tuple(shown.values())
    question = (
        f"which of {quoted(names[0])} and {quoted(names[1])} is lit"
        if names[1:]
        else f"whether {quoted(names[0])} is lit or dark"
    )
    raise AmbiguousBoardError(f"It is not clear {question}.", names)
