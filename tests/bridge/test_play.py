import json

import pytest

from lights_out.bridge.prebuilt import prebuilt
from tests.bridge.client import Client, board_of
from tests.oracle import DATA


def test_a_view_holds_all_that_the_page_draws():
    view = Client().view("play.open", link="board=0011/1100/0000/0000&wrap=1&rule=lit-only")
    assert view["cells"][0] == {
        "state": "0",
        "label": "Row 1, column 1, off",
        "enabled": False,
        "hinted": False,
        "affects": [0, 1, 3, 4, 12],
    }
    assert (view["title"], view["par"], view["proved"]) == ("Mini", 8, True)
    assert view["message"] == "Turn every light off. Press a lit cell."


def test_toggle_says_which_kind_of_cell_is_next():
    client = Client()
    client.view("play.open", link="board=_100/0001/_101&rule=toggle")
    view = client.view("play.press", cell=1)
    assert view["message"].endswith("Press an unlit cell.")
    assert view["announce"].endswith("lights left. Press an unlit cell.")
    assert [cell["enabled"] for cell in view["cells"]] == [c["state"] == "0" for c in view["cells"]]


@pytest.mark.parametrize(
    ("link", "names"),
    [
        ("board=01000/00100/11000/00100/01110", "impossible"),
        ("board=000/000", "already solved"),
        ("board=01/1", "row 2"),
        ("preset=mini&level=51", "1 to 50"),
        ("preset=3x3&level=1", "levels only"),
        ("size=3x3&rule=lit-only&goal=on", "No puzzle"),
    ],
)
def test_a_faulty_link_still_gives_a_game(link, names):
    reply = Client().send("play.open", link=link)
    assert names in reply["fault"]["message"]
    assert reply["view"]["par"] > 0


@pytest.mark.parametrize(
    "link",
    [
        "",
        "preset=mini&rule=toggle&difficulty=hard",
        "preset=merlin",
        "preset=5x5&level=9",
        "daily=2027-01-01",
        "size=2x7&wrap=1&states=3",
        "board=1_/11",
    ],
)
def test_the_address_names_the_same_kind_of_game(link):
    assert Client().view("play.open", link=link)["address"] == link


def test_a_win_is_scored_recorded_and_followed_by_the_next_level():
    client = Client()
    view = client.view("play.open", link="preset=mini&level=1")
    for cell in json.loads(view["save"])["plan"]:
        view = client.view("play.press", cell=cell)
    outcome = view["outcome"]
    assert (outcome["score"], outcome["perfect"]) == ("2 moves, par 2, no hints", True)
    assert "row" not in outcome["share"].lower()
    assert "already won" in client.error("play.press", cell=0)
    stored = ["{damaged", (DATA / "frozen/results-v1.json").read_text()]
    merged = client.send("results.merge", stored=stored, incoming=[outcome["record"]])
    assert merged["readable"] == [False, True]
    assert (merged["marks"]["mini/level/1"], len(merged["marks"])) == ("perfect", 4)
    assert ["Mini levels", "1 of 50, 1 perfect"] in merged["lines"]
    assert client.view("play.next")["detail"] == "Level 2"


def test_the_prebuilt_openings_are_what_the_engine_then_shows():
    for opening in prebuilt()["openings"].values():
        options = opening["view"]["link"].partition("&")[2]
        for board, par in opening["deals"]:
            view = Client().view("play.open", link=f"board={board}&{options}", dealt=True)
            assert (board_of(view), view["par"], view["detail"]) == (board, par, "Medium")
            for cell, labels in zip(view["cells"], opening["labels"], strict=True):
                assert cell["label"] == labels[int(cell["state"])]


@pytest.mark.parametrize(
    ("message", "names"),
    [
        ("", "not valid JSON"),
        ("[]", "not a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"op": 3}', "op, as text"),
        ('{"op": "play.game"}', "no op"),
        ('{"op": "os.system"}', "no op"),
        ('{"op": "play.undo"}', "No game"),
        ('{"op": "play.open", "link": ""}', "seed"),
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_message_gets_an_error_reply(message, names):
    error = json.loads(Client().bridge.handle(message))["error"]
    assert error["code"] == "bad-request"
    assert names in error["message"]
