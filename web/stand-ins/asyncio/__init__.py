"""Pyodide's core looks these up as it starts. The engine awaits nothing."""


class InvalidStateError(Exception):
    """Never raised here."""


def get_event_loop() -> None:
    raise RuntimeError("This runtime has no event loop.")
