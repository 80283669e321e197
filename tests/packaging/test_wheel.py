"""The installed package, away from the checkout."""

import os
import re
import subprocess
import sys
import urllib.request
import venv
import zipfile

import pytest

ENV = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


@pytest.fixture(scope="module")
def command(wheel, tmp_path_factory):
    """`lights-out` in an environment that holds nothing else, not even NumPy."""
    home = tmp_path_factory.mktemp("environment")
    venv.create(home)
    tools = home / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tools / "python"]
    subprocess.run([*pip, "install", "-q", "--no-index", wheel], check=True, env=ENV)
    return tools / "lights-out"


def test_what_the_wheel_holds(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read(next(name for name in names if name.endswith("METADATA"))).decode()
    assert "lights_out/py.typed" in names
    assert not [name for name in names if "node_modules" in name or name.endswith(".pyc")]
    assert all("extra ==" in line for line in re.findall("Requires-Dist.*", metadata))


def test_it_solves_and_builds_the_same_site(command, site, tmp_path):
    def run(*arguments):
        return subprocess.check_output([command, *arguments], cwd=tmp_path, env=ENV, text=True)

    assert run("solve", "010/111/010").startswith("Solved in 1 press")
    run("build", "public")
    assert {name: (tmp_path / "public" / name).read_bytes() for name in site} == site


def test_it_serves_on_loopback(command, site, tmp_path):
    arguments = [command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, cwd=tmp_path, env=ENV, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for name in ("index.html", *(name for name in site if name.startswith("engine/"))):
                assert opener.open(address + name.removesuffix("index.html")).read() == site[name]
            with pytest.raises(urllib.error.HTTPError, match="404"):
                opener.open(address + "../pyproject.toml")
        finally:
            server.terminate()
