import json
import sys

from lights_out.site import runtime, toolchain
from tests.browser.stock import stock_site


def micropip_wheel():
    """The release that this Pyodide lists. The npm package has no wheels, so pip fetches it."""
    lock = json.loads((runtime.pyodide_folder() / "pyodide-lock.json").read_text(encoding="utf-8"))
    wanted = f"micropip=={lock['packages']['micropip']['version']}"
    flags = ["--no-deps", "--only-binary=:all:", "--python-version", lock["info"]["python"]]

    def download(folder):
        pip = (sys.executable, "-m", "pip", "download", "--dest", folder)
        toolchain.run("download micropip", *pip, *flags, wanted)

    return next(toolchain.cached("micropip", [wanted.encode()], download).glob("*.whl"))


def test_the_wheel_installs_into_stock_pyodide(player, host, wheel):
    micropip = micropip_wheel()
    host.files = {
        wheel.name: wheel.read_bytes(),
        micropip.name: micropip.read_bytes(),
        **stock_site(f"""
            await pyodide.loadPackage("{host.url}{micropip.name}");
            postMessage(await pyodide.runPythonAsync(`
                import micropip
                await micropip.install("{host.url}{wheel.name}")
                import lights_out
                answer = lights_out.solve("0011/1100/0000/0000", wrap=True, rule="lit-only")
                f"{{answer.summary}} {{lights_out.__file__}}"
            `));"""),
    }
    result = player.visit(host.url).wait("window.result", 120)["value"]
    assert result.startswith("Solved in 8 presses, proved shortest."), result
    assert "site-packages/lights_out/" in result
