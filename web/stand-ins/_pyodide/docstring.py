"""No help text: the real module works out a signature for each method of Pyodide's core."""


def get_cmeth_docstring(function: object) -> str:
    return ""
