"""One line for each figure, against what is required of it."""

import math
from collections.abc import Sequence


class Report:
    """Prints as it goes. `missed` counts the requirements that did not hold."""

    def __init__(self) -> None:
        self.missed = 0

    def line(self, what: str, measured: str, required: str = "", holds: bool = True) -> None:
        self.missed += not holds
        verdict = f"  [{'ok' if holds else 'MISSED'}: {required}]" if required else ""
        print(f"{what}: {measured}{verdict}", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(share * len(values)) - 1]
