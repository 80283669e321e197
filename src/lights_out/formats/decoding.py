"""Turn a file's bytes into text, and text into its plainest spelling."""

import codecs
import re
import unicodedata

from lights_out.puzzle.errors import BoardError
from lights_out.puzzle.limits import check_length

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
ENCODINGS = (*(name for _, name in _MARKS), "cp1252")
"""The codecs that the browser's cut-down library must keep."""
_PACKED = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"\x1f\x8b")
# Byte-order and direction marks, joiners, variation selectors, keycaps, and DOS's end of file.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe00-\ufe0f\u20e3\x1a]")
_LOOKALIKES = str.maketrans("‐‑‒–—−“”„‘’", '------"""\'\'')


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1252."""
    check_length(len(data))
    if data.startswith(_PACKED):
        raise BoardError(
            "This is a workbook, picture or archive, not text. Save it as CSV, or paste the cells."
        )
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data:
        # Unmarked UTF-16 shows itself by the zero half of each ASCII character.
        encoding = "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    for name in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            return data.decode(name)
        except UnicodeDecodeError:
            continue
    raise BoardError("This file is not text in any encoding that we know. Save it as UTF-8.")


def plain(text: str) -> str:
    """Drop invisible marks, and fold wide digits, odd spaces, dashes, quotes and line ends."""
    check_length(len(text))
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_LOOKALIKES)
    return "\n".join(text.rstrip("\x1a\0").splitlines())
