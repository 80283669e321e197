"""The page shows one line of an error, and the real module is slow to import."""

import sys


def print_exception(kind: type, error: BaseException, trace: object) -> None:
    print(f"{kind.__name__}: {error}", file=sys.stderr)
