"""Pyodide exactly as npm has it, in a module worker."""

from lights_out.site import runtime

_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_PAGE = """<!doctype html><title>Stock Pyodide</title><script>
const worker = new Worker("worker.mjs", {type: "module"});
worker.onmessage = ({data}) => { window.result = {value: data, at: performance.now()}; };
</script>"""


def stock_site(body="postMessage('ready');"):
    """A page whose `result` is what `body` posts, once it has `pyodide`."""
    worker = f"""import {{loadPyodide}} from "./pyodide.mjs";
    try {{
      const pyodide = await loadPyodide({{packageBaseUrl: new URL(".", location).href}});
      {body}
    }} catch (error) {{ postMessage(String(error)); }}"""
    files = {name: (runtime.pyodide_folder() / name).read_bytes() for name in _FILES}
    return {**files, "index.html": _PAGE.encode(), "worker.mjs": worker.encode()}
