"""What `python build.py test` does: make an environment, find a browser, and run every check."""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "src"), str(ROOT)]

from lights_out.site import toolchain  # noqa: E402
from lights_out.site.toolchain import SiteError  # noqa: E402
from tests.browser.locate import find_chrome  # noqa: E402

ENVIRONMENT = ROOT / ".venv"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / "python"
ON_THE_PATH = {"PYTHONPATH": str(ROOT / "src")}


def make_environment():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted, stamp = project["dependency-groups"]["dev"], ENVIRONMENT / "lights-out-installed.txt"
    if stamp.exists() and stamp.read_text().split() == wanted:
        return
    print("Installing the test tools into .venv (once)...", flush=True)
    if not (ENVIRONMENT / "pyvenv.cfg").exists():
        try:
            venv.create(ENVIRONMENT, with_pip=True)
        except (OSError, subprocess.CalledProcessError, SystemExit):
            raise SiteError("Could not make .venv: is Python's venv module installed?") from None
    toolchain.run("download packages with pip", PYTHON, "-m", "pip", "install", "-q", *wanted)
    stamp.write_text("\n".join(wanted))


def get_browser():
    chrome = find_chrome()
    has_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    lacks_debians_driver = chrome == "/usr/bin/chromium" and not shutil.which("chromedriver")
    if has_apt and (not chrome or lacks_debians_driver):
        print("Chromium or its driver was not found: installing Debian's packages.", flush=True)
        quiet = {"DEBIAN_FRONTEND": "noninteractive"}
        toolchain.run("update apt's lists", "apt-get", "update", "-qq")
        packages = ("chromium", "chromium-driver")
        toolchain.run("install Chromium", "apt-get", "install", "-y", "-qq", *packages, env=quiet)
    elif not chrome:
        print("No Chromium or Chrome was found: Selenium Manager will download one.", flush=True)


def linters():
    modules, node = toolchain.node_modules(dev=True), toolchain.node()
    tsc = (node, modules / "typescript/bin/tsc", "--project")
    return {
        "ruff": (TOOLS / "ruff", "check"),
        "ruff format": (TOOLS / "ruff", "format", "--check", "--exclude", "*.md"),
        "mypy": (TOOLS / "mypy",),
        "import-linter": (TOOLS / "lint-imports", "--no-cache"),
        "Biome": (node, modules / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
        "tsc (page)": (*tsc, "web/js"),
        "tsc (workers)": (*tsc, "web/worker"),
        "tsc (tools)": (*tsc, "web", "--types", "node", "--typeRoots", modules / "@types"),
    }


def failures(checks):
    """Run each named command, and return the names of those that fail."""
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT, env={**os.environ, **ON_THE_PATH}):
            failed.append(name)
    return failed


def main(pytest_arguments):
    toolchain.node()
    # These mostly wait for the network. The site is built once here, and not by every worker.
    build = (sys.executable, "-c", "from lights_out.site.build import site_files; site_files()")
    with ThreadPoolExecutor() as pool:
        browser, jobs = pool.submit(get_browser), [pool.submit(make_environment)]
        if not pytest_arguments:
            jobs.append(pool.submit(toolchain.run, "build the site", *build, env=ON_THE_PATH))
        for job in jobs:
            job.result()
        failed = [] if pytest_arguments else failures(linters())
        browser.result()
    workers = str(min(4, os.cpu_count() or 1))
    sharing = ("-n", workers, "--dist", "worksteal")
    failed += failures({"pytest": (PYTHON, "-m", "pytest", "-q", *sharing, *pytest_arguments)})
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SiteError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
