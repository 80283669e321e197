"""A position under an ordering rule, in packed form, and the best plan found for it so far."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from lights_out.puzzle.board import Board
from lights_out.puzzle.rules import must_be_lit
from lights_out.puzzle.variant import Variant
from lights_out.solver import bits
from lights_out.solver.algebra import digits_of, vectors_of


@lru_cache(maxsize=2)
def _packed_effects(variant: Variant) -> list[int]:
    unit = vectors_of(variant).unit
    return [sum(map(unit, effect)) for effect in variant.effects]


class Arena:
    """What every ordering method works on. Boards and patterns are packed vectors."""

    def __init__(self, variant: Variant, board: Board, turn: int) -> None:
        self.variant = variant
        self.vectors = vectors_of(variant)
        self.effects = _packed_effects(variant)
        self.board = self.packed(board)
        self.turn = turn
        self.period = 2 if variant.rule == "toggle" else 1
        self.plan: tuple[int, ...] | None = None
        self.floor = 0
        """No plan is shorter than this."""
        self.lights = self.packed(variant.filled(1))
        self._wants_lit = (must_be_lit(variant, 0), must_be_lit(variant, 1))

    def packed(self, board: Board) -> int:
        """A board as a vector."""
        return self.vectors.pack(digits_of(board))

    def legal(self, board: int, turn: int) -> int:
        """The vector with a 1 for each cell that may be pressed."""
        lit = self.vectors.support(board)
        return lit if self._wants_lit[turn % 2] else lit ^ self.lights

    def cells(self, support: int) -> Iterator[int]:
        """The cells of a vector of ones."""
        return (bit // self.vectors.width for bit in bits.cells_of(support))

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
