"""A position under an ordering rule, in packed form, and the best plan found for it so far."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from lights_out.model.buttons import Effects
from lights_out.model.machine import Machine
from lights_out.solver import bits
from lights_out.solver.algebra import digits_of, light_vectors


@lru_cache(maxsize=2)
def _packed_effects(effects: Effects, width: int) -> list[int]:
    return [sum([1 << light * width for light in effect]) for effect in effects]


class Problem:
    """What every ordering method works on. Boards and patterns are packed vectors.

    An ordering rule needs buttons that are lights, so the two have the same lanes.
    """

    def __init__(self, machine: Machine, position: bytes, turn: int) -> None:
        self.machine = machine
        self.vectors = light_vectors(machine)
        self.effects = _packed_effects(machine.effects, self.vectors.width)
        self.board = self.packed(position)
        self.turn = turn
        self.period = machine.rule.period
        self.plan: tuple[int, ...] | None = None
        self.floor = 0
        """No plan is shorter than this."""
        self.lights = self.packed(machine.filled(1))
        self._wants_lit = (machine.rule.must_be_lit(0), machine.rule.must_be_lit(1))

    def packed(self, position: bytes) -> int:
        """A position as a vector."""
        return self.vectors.pack(digits_of(position))

    def legal(self, board: int, turn: int) -> int:
        """The vector with a 1 for each cell that may be pressed."""
        lit = self.vectors.support(board)
        return lit if self._wants_lit[turn % 2] else lit ^ self.lights

    def cells(self, support: int) -> Iterator[int]:
        """The cells of a vector of ones."""
        width, places = self.vectors.width, bits.cells_of(support)
        return places if width == 1 else (place // width for place in places)

    def offer(self, plan: Sequence[int]) -> None:
        """Keep the plan if it is shorter."""
        if self.plan is None or len(plan) < len(self.plan):
            self.plan = tuple(plan)

    @property
    def is_proved(self) -> bool:
        """Whether the plan has reached the floor."""
        return self.plan is not None and len(self.plan) <= self.floor

    def room(self, entries: int) -> int:
        """How many positions a method may keep: `entries`, or fewer when boards are large."""
        return entries * 64 // (64 + self.vectors.length * self.vectors.width // 8)
