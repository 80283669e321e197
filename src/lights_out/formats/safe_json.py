"""JSON from outside: bounded in size and depth before it is parsed."""

import json
import re
from typing import Any

from lights_out.puzzle.errors import LightsOutError, SaveError

MAX_CHARACTERS = 10_000_000
MAX_DEPTH = 8
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}()]")


def is_too_deep(text: str) -> bool:
    """Whether brackets nest past the limit. Stops at the first that does."""
    depth = 0
    for bracket in _BRACKET.finditer(text):
        depth = depth + 1 if bracket[0] in "[{(" else max(0, depth - 1)
        if depth > MAX_DEPTH:
            return True
    return False


def load_object(text: object, what: str, error: type[LightsOutError]) -> dict[str, Any]:
    """Parse a JSON object, or raise `error` about `what`."""
    if not isinstance(text, str):
        raise error(f"The {what} is not text.")
    if len(text) > MAX_CHARACTERS:
        raise error(f"The {what} is too large: the limit is {MAX_CHARACTERS:,} characters.")
    if is_too_deep(_STRING.sub("", text)):
        raise error(f"The {what} is nested too deeply: the limit is {MAX_DEPTH} levels.")
    try:
        value = json.loads(text)
    except ValueError:
        raise error(f"The {what} is damaged: it is not valid JSON.") from None
    if not isinstance(value, dict):
        raise error(f"The {what} is damaged: it is not a JSON object.")
    return value


def dump(value: object) -> str:
    """Compact JSON."""
    return json.dumps(value, separators=(",", ":"))


def dump_versioned(kind: str, version: int, fields: dict[str, Any]) -> str:
    """A stored format, led by its name and version."""
    return dump({"format": f"lights-out-{kind}", "version": version, **fields})


def load_versioned(text: object, kind: str, version: int, what: str) -> dict[str, Any]:
    """Read what `dump_versioned` wrote, unless a newer release wrote it."""
    fields = load_object(text, what, SaveError)
    found = fields.get("version")
    if fields.get("format") != f"lights-out-{kind}" or type(found) is not int or found < 1:
        raise SaveError(f"The {what} is damaged, or is not from Lights Out.")
    if found > version:
        raise SaveError(f"The {what} comes from a newer version of Lights Out.")
    return fields
