"""Serve the site from memory, to this computer alone."""

import errno
import os
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from lights_out.site.build import site_files
from lights_out.site.toolchain import SiteError

CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class _Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64
    files: Mapping[str, bytes] = {}

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that hangs up part-way is no fault."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_HEAD(self) -> bytes:
        name = urlsplit(self.path).path.lstrip("/") or "index.html"
        if (content := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", CONTENT_TYPES.get(PurePosixPath(name).suffix, "text/plain")
        )
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return content

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


def serve(port: int) -> None:
    """Serve until interrupted. The port is taken first, so that a busy one fails at once."""
    try:
        server = _Server(("127.0.0.1", port), _Handler)
    except (OSError, OverflowError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        cause = "is already in use" if busy else f"cannot be used ({error})"
        raise SiteError(f"Port {port} {cause}: choose another with --port.") from None
    with server:
        server.files = site_files()
        print(f"Play at http://127.0.0.1:{server.server_port}/  (Ctrl-C stops)", flush=True)
        server.serve_forever()
