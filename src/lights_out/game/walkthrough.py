"""The answer to one entered board: found in slices, then followed press by press."""

from time import monotonic

from lights_out.game.advice import Advice, advise
from lights_out.puzzle import rules
from lights_out.puzzle.board import Board
from lights_out.puzzle.errors import IllegalMoveError
from lights_out.puzzle.variant import Variant
from lights_out.solver.analysis import Analysis, analysis_of
from lights_out.solver.search import Search
from lights_out.solver.solution import Solution, remainder
from lights_out.solver.work import Work

_TIME_LIMIT = 10.0
_SLICE = 0.025


class Walkthrough:
    """`solution` is always about the board as it stands after the presses made so far."""

    def __init__(self, variant: Variant, board: Board) -> None:
        self.variant = variant
        self.analysis: Analysis | None = None
        self.advice = Advice()
        self.pressed: list[int] = []
        self._before: list[Solution] = []
        self._plan_from(board)

    def _plan_from(self, board: Board, known: tuple[int, ...] = ()) -> None:
        self._search = Search(
            self.variant, board, time_limit=_TIME_LIMIT, turn=len(self.pressed), known=known
        )
        self.solution = self._search.solution
        self._work: Work[None] | None = self._find()
        self.think()

    def _find(self) -> Work[None]:
        self.analysis = self.analysis or (yield from analysis_of(self.variant))
        while not self._search.finished:
            self._search.step()
            yield
        if self._search.solution.status == "impossible" and not self.pressed:
            yield from advise(self.advice, self.variant, self._search.solution.board)

    @property
    def progress(self) -> float | None:
        """The share of the time limit used, or None when there is nothing left to work out."""
        return None if self._work is None else self._search.progress

    def think(self) -> None:
        """Work for one slice."""
        if self._work is None:
            return
        stop = monotonic() + _SLICE
        for _ in self._work:
            if monotonic() >= stop:
                break
        else:
            self._work = None
        self.solution = self._search.solution

    def cancel(self) -> None:
        """Settle for the best answer so far."""
        self._search.stop()
        self._work = None

    def press(self, cell: int) -> bool:
        """Make any legal press. True if it was in the answer; otherwise a new one is found."""
        before = self.solution
        if reason := rules.refusal(self.variant, before.board, cell, len(self.pressed)):
            raise IllegalMoveError(reason)
        self.cancel()
        self._before.append(before)
        self.pressed.append(cell)
        if before.status == "solved" and (rest := remainder(before, cell)):
            self.solution = rest
            return True
        way_back = (cell,) * (self.variant.states - 1) + before.cells
        self._plan_from(rules.advance(self.variant, before.board, cell), way_back)
        return False

    def forward(self) -> int:
        """Make the answer's next press, and say which cell it was."""
        if not self.solution.length:
            raise IllegalMoveError("There are no more presses.")
        self.press(cell := self.solution.cells[0])
        return cell

    def back(self) -> int:
        """Take back the last press, and say which cell it was."""
        if not self.pressed:
            raise IllegalMoveError("This is the start.")
        self.cancel()
        self.solution = self._before.pop()
        return self.pressed.pop()

    def rewind(self) -> None:
        """Return to the board as it was entered."""
        while self.pressed:
            self.back()
