from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--browser",
        default="chromium",
        choices=["chromium", "firefox", "webkit"],
        help="the browser that tests/browser runs in",
    )


@pytest.fixture(scope="session")
def site():
    """Every file of the built site, by path."""
    from lights_out.site.build import site_files

    return site_files()


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """The path of a freshly built wheel."""
    from hatchling.builders.wheel import WheelBuilder

    builder = WheelBuilder(str(Path(__file__).parents[1]))
    folder = tmp_path_factory.mktemp("wheel")
    return Path(next(builder.build(directory=str(folder), versions=["standard"])))
