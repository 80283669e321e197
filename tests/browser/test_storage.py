"""Saved games and best results: reloads, damage, other tabs and blocked storage."""

import json

import pytest

from lights_out import solve
from tests.browser.host import FOLDER
from tests.oracle import DATA, cases

SAVE, RESULTS = f"lights-out:{FOLDER}:save:0", f"lights-out:{FOLDER}:results:0"
HARD = "#preset=5x5&difficulty=hard"


def stored(player):
    return player.js("return {...localStorage}")


def offers_resume(player):
    player.wait(lambda: "a saved game" not in player.text("#message"))
    return player.find("#resume").is_displayed()


def new_tab(player, url):
    first = player.driver.current_window_handle
    player.driver.switch_to.new_window("tab")
    player.open(url)
    return first, player.driver.current_window_handle


def test_a_reload_resets_and_offers_the_game_until_a_new_move(player, host):
    assert not offers_resume(player.open(host.url + HARD))
    position = player.press(0, 1, 2).click("Undo").click("Show a hint").board
    for _ in range(2):
        assert player.reload().number("moves") == 0
        assert offers_resume(player.click("New puzzle"))
    player.click("Resume your game")
    assert (player.board, player.number("moves"), player.number("hints")) == (position, 2, 1)
    assert player.click("Redo").number("moves") == 3
    position = player.reload().press(24).board
    assert not offers_resume(player)
    assert player.reload().click("Resume your game").board == position
    player.win_by_hints()
    assert not offers_resume(player.reload())


def test_a_version_1_save_and_results_open(player, host):
    save = cases("frozen/saves-v1")[1]
    texts = {SAVE: save["save"], RESULTS: (DATA / "frozen/results-v1.json").read_text()}
    player.open(host.url).js("Object.assign(localStorage, arguments[0])", texts)
    assert player.reload().click("Resume your game").board == save["board"]
    player.find("#choose").click()
    player.click("Results").wait(lambda: "13 moves, par 9" in player.text("#best"))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('{"format":"lights-out-save","version":1,"puz', "damaged"),
        ('{"format":"lights-out-save","version":2}', "newer"),
    ],
)
def test_a_damaged_or_newer_save_is_left_intact(player, host, text, names):
    texts = {SAVE: text, RESULTS: text}
    player.open(host.url + "#preset=3x3&difficulty=hard").js(
        "Object.assign(localStorage, arguments[0])", texts
    )
    player.reload().wait(lambda: names in player.text("#save-fault"))
    assert not offers_resume(player)
    position = player.press(0).board
    assert player.reload().click("Resume your game").board == position
    player.win_by_hints()
    player.wait(lambda: len(stored(player)) == 3)
    assert stored(player).items() >= texts.items()


def test_two_tabs_each_keep_their_game(player, host):
    positions = [player.open(host.url + HARD).press(0).board]
    tabs = new_tab(player, host.url + "#preset=mini")
    positions.append(player.press(5).board)
    player.driver.switch_to.window(tabs[0])
    player.wait(lambda: "another tab" in player.text("#notices"))
    for tab, position in zip(tabs, positions, strict=True):
        player.driver.switch_to.window(tab)
        assert player.reload().click("Resume your game").board == position


def test_results_merge_across_tabs_and_can_be_exported_erased_and_imported(player, host, tmp_path):
    player.open(host.url + "#preset=5x5&level=1")
    for tab in new_tab(player, host.url + "#preset=5x5&level=2"):
        player.driver.switch_to.window(tab)
        player.press(*solve(player.board).cells)
    player.find("#choose").click()
    player.click("Results").wait(lambda: "2 of 50, 2 perfect" in player.text("#best"))
    player.js("""URL.createObjectURL = (blob) => void blob.text().then((t) => window.saved = t);
        HTMLAnchorElement.prototype.click = function () { window.savedAs = this.download; };""")
    exported = player.click("Export").wait("window.saved")
    assert list(json.loads(exported)["best"]) == ["5x5/level/1", "5x5/level/2"]
    assert player.js("return savedAs") == "lights-out-results.json"

    assert RESULTS in stored(player.click("Erase"))
    player.click("Yes, erase them all").wait(lambda: not player.text("#best"))
    assert stored(player) == {}
    for text, outcome in (("nonsense", "Nothing was changed"), (exported, "Imported")):
        (path := tmp_path / f"{len(text)}.json").write_text(text)
        player.upload("#import-file", path)
        player.wait(lambda outcome=outcome: outcome in player.text("#results-note"))
    assert stored(player) == {RESULTS: exported}


@pytest.mark.parametrize(
    "sabotage",
    [
        """for (const name of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, name, {
               get() { throw new DOMException("", "SecurityError"); }
             });""",
        """Storage.prototype.setItem = () => {
             throw new DOMException("", "QuotaExceededError");
           };""",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_goes_on(player, host, run_first, sabotage):
    run_first(sabotage)
    player.open(host.url + "#preset=3x3").press(0)
    assert "nothing is saved" in player.find("#notices").text
    assert player.win_by_hints() > 0
