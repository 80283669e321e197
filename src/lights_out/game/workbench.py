"""The Solve view's state: a draft with undo, the tool in hand, and the draft's answer."""

from dataclasses import replace

from lights_out.formats import reader
from lights_out.game.draft import Draft
from lights_out.game.walkthrough import Walkthrough
from lights_out.puzzle.errors import AmbiguousBoardError, IllegalMoveError
from lights_out.puzzle.variant import Variant, one_of, whole_number

TOOLS = ("lights", "holes", "goal", "wiring", "walk")
_MOST_UNDONE = 200


class Workbench:
    """An edit that fails changes nothing."""

    def __init__(self, draft: Draft) -> None:
        self.earlier: list[Draft] = []
        self.later: list[Draft] = []
        self.tool = "lights"
        self.button: int | None = None
        """The cell being wired."""
        self.notes: tuple[str, ...] = ()
        self.question: tuple[str, ...] = ()
        """The symbols of a pasted board, of which the first is shown lit until the player says."""
        self._pasted: str | bytes = ""
        self.draft = draft
        self._show(draft)

    def _show(self, draft: Draft) -> None:
        self.variant, self.board = draft.puzzle()
        if (draft.rows, draft.columns) != (self.draft.rows, self.draft.columns):
            self.button = None
        self.draft, self.notes, self.question = draft, (), ()
        self.answer = Walkthrough(self.variant, self.board)
        if self.tool not in self.tools or self.tool == "walk":
            self.tool, self.button = "lights", None

    @property
    def tools(self) -> list[str]:
        """The tools that the draft's options give a use."""
        unused = {"goal": self.draft.goal != "custom", "wiring": self.draft.shape != "custom"}
        return [tool for tool in TOOLS if not unused.get(tool)]

    def edit(self, draft: Draft) -> None:
        """Make a change that can be undone."""
        if (before := self.draft) != draft:
            self._show(draft)
            self.earlier = [*self.earlier[1 - _MOST_UNDONE :], before]
            self.later.clear()

    def undo(self) -> None:
        """Take back an edit."""
        self._shift(self.earlier, self.later, "undo")

    def redo(self) -> None:
        """Put back an edit."""
        self._shift(self.later, self.earlier, "redo")

    def _shift(self, source: list[Draft], other: list[Draft], verb: str) -> None:
        if not source:
            raise IllegalMoveError(f"There is nothing to {verb}.")
        other.append(self.draft)
        self._show(source.pop())

    def change(self, name: str, value: object) -> None:
        """Change a setting. A custom goal or wiring also picks up the tool that enters it."""
        self.edit(self.draft.with_setting(name, value))
        if value == "custom":
            self.take("goal" if name == "goal" else "wiring")

    def take(self, tool: str) -> None:
        """Choose what a tap does."""
        self.tool, self.button = one_of("tool", tool, self.tools), None
        self.answer.rewind()

    def tap(self, cell: int) -> None:
        """Use the editing tool on a cell."""
        draft, states = self.draft, self.draft.states
        place = divmod(whole_number("cell", cell, 0, self.variant.size - 1), draft.columns)
        if self.tool == "holes":
            self.edit(replace(draft, holes=draft.holes ^ {place}))
        elif place in draft.holes:
            raise IllegalMoveError("That is a hole. Choose Holes to put a light back.")
        elif self.tool == "goal":
            state = (self.variant.targets[0].cells[cell] + 1) % states
            self.edit(replace(draft, goal_lights={**draft.goal_lights, place: state}))
        elif self.tool != "wiring":
            self.edit(draft.with_light(place, (self.board.cells[cell] + 1) % states))
        elif self.button is None:
            self.button = cell
        else:
            source = divmod(self.button, draft.columns)
            wires = {**draft.wires, source: draft.wires_from(source) ^ {place}}
            self.edit(replace(draft, wires=wires))

    def paste(self, source: str | bytes, on: str | None = None) -> None:
        """Replace the board with one that was pasted or dropped."""
        question: tuple[str, ...] = ()
        try:
            reading = reader.read(source, on, self.draft.states)
        except AmbiguousBoardError as error:
            question = error.symbols
            reading = reader.read(source, question[0], self.draft.states)
        board, notes = reading.board, reading.notes
        if reading.options is None:
            draft = self.draft.with_board(board)
            Variant(board.rows, board.columns, states=draft.states, holes=board.holes).check(board)
            if (draft.shape, draft.goal) != (self.draft.shape, self.draft.goal):
                notes += ("The size changed, so the wiring or goal made for the old one is off.",)
        else:
            draft = Draft.of(Variant.of(board, reading.options), board)
        self.edit(draft)
        self.take("lights")
        self.notes, self.question, self._pasted = notes, question, source

    def say_lit(self, symbol: str) -> None:
        """Answer the question. Any symbol that the board lacks makes it all dark."""
        if not self.question:
            raise IllegalMoveError("There is no question to answer.")
        self.paste(self._pasted, symbol)
