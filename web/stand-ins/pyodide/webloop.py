"""No event loop: the real module imports all of asyncio."""


def _initialize_event_loop() -> None:
    pass
