"""From a file, with the host gone, through an update, and with nothing uploaded."""

import json

import pytest

from lights_out.site import output
from lights_out.site.build import site_files
from lights_out.site.parts import Part, all_parts
from tests.browser.host import FOLDER, Host


def wait_until_offline(player):
    player.wait(lambda: player.text("#quiet") == "Ready to play offline.")


def release_of(player):
    return json.loads(player.text("#data"))["release"]


def cache_names(player):
    return player.driver.execute_async_script("caches.keys().then(arguments[0])")


def next_release(padding):
    """The site with other bytes for its engine: base64 allows white space at the end."""
    *runtime, engine = all_parts()
    return site_files([*runtime, Part("engine", engine.data + " " * padding)])


@pytest.mark.parametrize("page", ["index.html", "lights-out.html"])
def test_a_game_is_won_from_a_file(player, site, tmp_path, page):
    folder = tmp_path / "my games #1"
    output.write(folder, site if page == "index.html" else {page: site[page]})
    player.open((folder / page).as_uri() + "#preset=3x3").click("Share")
    assert "a link needs a host" in player.text("dialog")
    assert player.click("Close").win_by_hints() == player.number("par")
    assert not player.find("#download").is_displayed()


def test_a_game_is_won_with_the_host_gone(player, host):
    wait_until_offline(player.open(host.url))
    assert player.find("#download a").get_attribute("href") == host.url + "lights-out.html"
    host.stop()
    player.open(host.url + "index.html?from=home#preset=mini&rule=lit-only")
    assert player.win_by_hints() == player.number("par")
    assert player.click("Learn").text("#lesson-title") == "Order does not matter"


def test_the_app_is_installable(player, host, devtools):
    wait_until_offline(player.open(host.url))
    assert devtools("Page.getAppManifest", {})["errors"] == []
    assert devtools("Page.getInstallabilityErrors", {})["installabilityErrors"] == []


def test_an_update_arrives_whole_and_leaves_the_game_and_the_neighbours_alone(player, host):
    neighbours = ["another-site", f"lights-out:{FOLDER}copy/:1"]
    wait_until_offline(player.open(host.url + "#difficulty=hard"))
    player.driver.execute_async_script(
        """localStorage.theirs = 1;
        Promise.all(arguments[0].map((name) => caches.open(name))).then(() => arguments[1]())""",
        neighbours,
    )
    first, position = release_of(player), player.press(0).board
    update = """navigator.serviceWorker.getRegistration().then((r) => r.update()).then((r) => {
        const worker = r.installing, done = arguments[0];
        if (!worker) return done();
        worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && done();
    })"""

    # Half a deployment: the new page is up, and its engine is not.
    whole = next_release(4)
    host.files = {path: content for path, content in whole.items() if "engine/" not in path}
    player.driver.execute_async_script(update)
    assert release_of(player.reload()) == first
    player.click("Resume your game")

    for files in (whole, next_release(8)):
        host.files, host.log[:] = files, []
        player.wait(
            lambda: player.driver.execute_async_script(update) or "update" in player.text("#quiet")
        )
        assert (player.board, player.number("moves")) == (position, 1)
        assert not [path for _, path, _ in host.log if "/runtime/" in path]
        before = release_of(player)
        assert release_of(player.reload().click("Resume your game")) != before
    host.stop()
    assert player.reload().click("Resume your game").board == position
    ours = [name for name in cache_names(player) if name not in neighbours]
    assert len(ours) == len(cache_names(player)) - 2 == 2
    assert not any(name.endswith(first) for name in ours)
    assert player.js("return localStorage.theirs") == "1"


def test_every_request_of_a_whole_game_is_a_plain_get_of_our_own_files(player, host, devtools):
    player.driver.get_log("performance")
    player.open(host.url + "#preset=mini").win_by_hints()
    wait_until_offline(player)
    player.click("Open this position in Solve").press(0).click("Learn")
    events = [
        json.loads(entry["message"])["message"] for entry in player.driver.get_log("performance")
    ]
    sent = [e["params"]["request"] for e in events if e["method"] == "Network.requestWillBeSent"]
    ours = {host.url + path for path in ("", *host.files)}
    on_a_network = [
        request for request in sent if not request["url"].startswith(("data:", "blob:"))
    ]
    assert len(on_a_network) > 10
    assert {(request["method"], request["url"] in ours) for request in on_a_network} == {
        ("GET", True)
    }
    assert {host.origin + path for _, path, _ in host.log} <= ours


def test_the_policy_blocks_every_way_of_sending(player, host):
    other = Host({})
    player.open(host.url).js(
        """const [other] = arguments;
        window.blocked = new Set();
        addEventListener("securitypolicyviolation", (e) => blocked.add(e.effectiveDirective));
        fetch(other, {method: "POST", body: "x"}).catch(() => {});
        fetch("./upload").catch(() => {});
        for (const tag of ["img", "script", "iframe"]) {
          document.body.append(Object.assign(document.createElement(tag), {src: other}));
        }""",
        other.url,
    )
    player.wait("blocked.size >= 4")
    other.stop()
    assert other.log == []
    assert not [path for _, path, _ in host.log if "upload" in path]
