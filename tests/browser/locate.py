"""Find Chromium or Chrome. Standard library only, since it runs before anything is installed."""

import os
import shutil

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chrome():
    return os.environ.get("LIGHTS_OUT_CHROME") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )
