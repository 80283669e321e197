"""The `play.*` ops."""

from lights_out.bridge.play_view import play_view, title_of
from lights_out.bridge.request import Json, Request, sentence
from lights_out.formats.link import Link, read_link, write_link
from lights_out.game import levels, saves
from lights_out.game.dealing import Puzzle, deal
from lights_out.game.dice import Dice
from lights_out.game.game import Game, puzzle_from
from lights_out.puzzle.board import counted
from lights_out.puzzle.errors import LightsOutError, RequestError, SaveError
from lights_out.puzzle.limits import MAX_SIDE_ON_PAGE


class Desk:
    """Holds the game on show."""

    def __init__(self) -> None:
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The game, once there is one."""
        if self._game is None:
            raise RequestError("No game is open.")
        return self._game

    def _start(self, game: Game, how: str) -> Json:
        self._game = game
        title, detail = title_of(game)
        return {
            "view": play_view(game, f"{how} {title}, {detail.replace(' ·', ',')}. Par {game.par}.")
        }

    def do_open(self, request: Request) -> Json:
        """Start the game that a link asks for. A bad link gives a `fault`, and a game anyway.

        `dealt` says that the board is one of the page's own openings, and so has a difficulty.
        """
        text, dice, link = request.text("link"), request.dice, None
        try:
            link = read_link(text, MAX_SIDE_ON_PAGE)
            puzzle = _puzzle_for(link, dice)
        except LightsOutError as error:
            if request.flag("strict"):
                raise
            study = write_link(link.variant, link.board) if link and link.board else None
            fault = {"message": sentence(error), "link": study}
            return {**self._start(Game(_stand_in(link, dice)), "New game:"), "fault": fault}
        if request.flag("dealt"):
            puzzle = puzzle._replace(difficulty=link.difficulty)
        return self._start(Game(puzzle), "New game:")

    def do_new(self, request: Request) -> Json:
        """Deal a different puzzle of the same kind."""
        old = self.game.puzzle
        puzzle = deal(old.variant, request.dice, old.difficulty or "medium", avoid=old.board)
        return self._start(Game(puzzle), "New puzzle:")

    def do_next(self, request: Request) -> Json:
        """The next level if there is one, and otherwise a new puzzle."""
        old = self.game.puzzle
        if number := levels.level_after(old):
            return self._start(Game(levels.level(old.variant, number)), "New puzzle:")
        return self.do_new(request)

    def do_resume(self, request: Request) -> Json:
        """Carry on with a saved game."""
        return self._start(saves.read_save(request.text("save")), "Resumed:")

    def do_inspect(self, request: Request) -> Json:
        """Describe each of some saves, or say why it cannot be opened."""

        def described(save: object) -> Json:
            try:
                game = saves.read_save(save)
            except SaveError as error:
                return {"fault": str(error)}
            return {"summary": f"{title_of(game)[0]}, {counted(len(game.history), 'move')} in"}

        return {"saves": [described(save) for save in request.items("saves")]}

    def _moved(self, verb: str, cell: int) -> Json:
        return {
            "view": play_view(self.game, f"{verb} {self.game.board.place(cell)}."),
            "cell": cell,
        }

    def do_press(self, request: Request) -> Json:
        """Press `cell`."""
        self.game.press(cell := request.number("cell"))
        return self._moved("Pressed", cell)

    def do_undo(self, request: Request) -> Json:
        """Take a move off."""
        return self._moved("Undid", self.game.undo())

    def do_redo(self, request: Request) -> Json:
        """Put a move back."""
        return self._moved("Redid", self.game.redo())

    def do_restart(self, request: Request) -> Json:
        """Start the same puzzle over."""
        self.game.start_over()
        return {"view": play_view(self.game, "Started over.")}

    def do_hint(self, request: Request) -> Json:
        """Outline the next press."""
        self.game.show_hint()
        return {"view": play_view(self.game, "Hint:")}


def _puzzle_for(link: Link, dice: Dice) -> Puzzle:
    if link.board:
        return puzzle_from(link.variant, link.board)
    if link.level is not None:
        return levels.level(link.variant, link.level)
    if link.daily is not None:
        return levels.daily(link.variant, link.daily)
    return deal(link.variant, dice, link.difficulty)


def _stand_in(link: Link | None, dice: Dice) -> Puzzle:
    """A game to offer in place of a faulty link's: of the same kind, if that can be dealt."""
    default = read_link("")
    try:
        return deal((link or default).variant, dice, default.difficulty)
    except LightsOutError:
        return deal(default.variant, dice, default.difficulty)
