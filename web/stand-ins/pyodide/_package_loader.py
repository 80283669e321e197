"""No packages are installed: the real module imports shutil, tempfile and zipfile."""


class _Folder:
    """Pyodide calls `__str__` on these from JavaScript, which a plain string would not have."""

    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
