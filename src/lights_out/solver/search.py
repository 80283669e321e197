"""One search for one position: run it in slices, and ask for its best answer at any time."""

from collections.abc import Sequence
from time import monotonic

from lights_out.puzzle import rules
from lights_out.puzzle.board import Board
from lights_out.puzzle.variant import Variant
from lights_out.solver import algebra
from lights_out.solver.fewest import choose as fewest
from lights_out.solver.fewest.best import Best
from lights_out.solver.ordering import choose as ordering
from lights_out.solver.ordering.arena import Arena
from lights_out.solver.solution import Solution
from lights_out.solver.work import Work, together

TIME_LIMIT = 5.0
_ALGEBRA_GRACE = 0.25
"""However short the limit, the first answer may take this many seconds."""


class Search:
    """`turn` is how many presses came before. `known` is a plan to fall back on, if it wins."""

    def __init__(
        self,
        variant: Variant,
        board: Board,
        *,
        time_limit: float = TIME_LIMIT,
        turn: int = 0,
        known: Sequence[int] = (),
    ) -> None:
        self._variant, self._board, self._time_limit = variant, board, time_limit
        self._vectors = algebra.vectors_of(variant)
        self._bests: list[Best] = []
        self._arena = None if variant.rule == "free" else Arena(variant, board, turn)
        if self._arena and known and rules.wins(variant, board, known, turn):
            self._arena.offer(known)
        self._proved = False
        self._refuted = ""
        self._witness: Board | None = None
        self._spent = 0.0
        self._work: Work[None] | None = self._solve()

    @property
    def finished(self) -> bool:
        """Whether running further could change nothing."""
        return self._work is None

    @property
    def progress(self) -> float:
        """The share of the time limit that is used."""
        return 1.0 if self.finished else min(1.0, self._spent / max(self._time_limit, 1e-9))

    def run(self, seconds: float = float("inf")) -> "Search":
        """Work for about this long, or until the answer is final or the time limit is used."""
        stop = self._spent + seconds
        while self._work is not None:
            self.step()
            if self._spent >= stop:
                break
        return self

    def step(self) -> None:
        """Do a few milliseconds of work: the same amount on every machine."""
        if self._work is None:
            return
        started = monotonic()
        try:
            next(self._work)
        except StopIteration:
            self._work = None
        self._spent += monotonic() - started
        if self._spent >= max(self._time_limit, 0 if self._bests else _ALGEBRA_GRACE):
            self.stop()

    def stop(self) -> None:
        """Keep the best answer so far, and free the search's memory."""
        self._work = None

    def _solve(self) -> Work[None]:
        variant, vectors = self._variant, self._vectors
        if rules.is_won(variant, self._board):
            self._arena, self._bests, self._proved = None, [Best(0)], True
            return
        system = yield from algebra.system_of(variant)
        starts = {}
        for target in variant.targets:
            needed = algebra.needed_change(vectors, self._board, target)
            if (pattern := system.solve(needed)) is not None:
                starts[target] = pattern
        self._bests = [Best(pattern, vectors.weight) for pattern in starts.values()]
        if not starts:
            self._refuted = "No set of presses reaches the goal."
            weights = yield from algebra.witness_of(variant, self._board)
            self._witness = variant.board_of(vectors.unpack(weights))
            self._refuted = _explain(variant, self._board, weights)
        elif self._arena:
            packed = {self._arena.packed(target): start for target, start in starts.items()}
            self._refuted = (yield from ordering.order(self._arena, system, packed)) or ""
        else:
            quiet = yield from system.quiet_patterns()
            works = [fewest.lighten(best, quiet, vectors, variant.columns) for best in self._bests]
            yield from together(works, at_once=len(works)) if works[1:] else works[0]
            # On a huge board only some of the quiet patterns fit in memory.
            self._proved = variant.states ** len(quiet) >= system.solutions

    @property
    def solution(self) -> Solution:
        """The best answer so far."""
        board, variant, arena = self._board, self._variant, self._arena
        if self._refuted:
            return Solution("impossible", board, variant, False, self._witness, self._refuted)
        if arena and arena.plan is not None:
            return Solution("solved", board, variant, arena.is_proved, _order=arena.plan)
        if not arena and self._bests:
            best = min(self._bests, key=lambda best: best.weight)
            proved = self._proved or best.weight == 1
            return Solution(
                "solved", board, variant, proved, _pattern=self._vectors.unpack(best.pattern)
            )
        reason = "The search reached its limit of time or memory before it found an answer."
        return Solution("undecided", board, variant, reason=reason)


def _explain(variant: Variant, board: Board, weights: int) -> str:
    """Say, in terms that a person can check on the marked cells, why the goal is out of reach."""
    vectors = algebra.vectors_of(variant)
    have, want = (
        vectors.dot(weights, vectors.pack(algebra.digits_of(lights)))
        for lights in (board, variant.targets[0])
    )
    if variant.states == 2:
        parity = ("an even", "an odd")
        return (
            f"Every press flips an even number of the marked cells, so {parity[have]} number "
            f"of them will always be lit, and the goal needs {parity[want]} number."
        )
    return (
        f"Add up the marked cells, each times its weight, and divide by {variant.states}: "
        f"no press changes the remainder, which is {have} here and {want} at the goal."
    )
