import pytest

from lights_out import solve
from tests.oracle import filled

OPTIONS = {3: {"wrap": True}, 4: {"rule": "lit-only"}}


def test_every_lesson_is_finished(player, host):
    player.open(host.url).click("Learn")
    for lesson in range(1, 6):
        boards = []
        while not player.all(".learn[data-finished]"):
            if player.control("Continue"):
                player.click("Continue")
            boards.append(player.board)
            is_last = player.text("#lesson-text").startswith("Your turn")
            assert not (is_last and player.cells_with("[data-hint], [data-mark]"))
            if lesson == 2 and is_last:
                assert len(player.all("#chase-rows tr")) == 7
            unaided = list(solve(player.board, **OPTIONS.get(lesson, {})).cells) or [0, 1, 2]
            while not player.find("#continue").is_displayed():
                player.press((player.cells_with("[data-hint]") or [unaided.pop(0)])[0])
        side = len(player.board.split("/"))
        assert (player.board, len(boards) >= 3) == (filled(side, side), True)
        player.click("Next lesson" if lesson < 5 else "Play a game")
    assert player.root("view") == "play"


@pytest.mark.parametrize("link", ["lesson=9", "lesson=x"])
def test_a_bad_lesson_link_is_named_and_opens_the_first(player, host, link):
    player.open(f"{host.url}#view=learn&{link}")
    player.wait(lambda: player.text("#lesson-title") == "Order does not matter")
    assert "Lesson must be" in player.find("#notices").text
