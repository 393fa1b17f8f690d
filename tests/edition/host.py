"""A plain static host on loopback, with the site under a sub-path."""

import gzip
import shutil
import subprocess
import sys
import threading
import time
from functools import cache, partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from page.device import unavailable

ROOT = Path(__file__).parents[2]
FOLDER = "/club/games/"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
TYPES |= {".svg": "image/svg+xml"}  # and no type for WebAssembly or JSON, as on an old host


def build_site(folder):
    if not (ROOT / "node_modules/pyodide").exists() or not shutil.which("node"):
        unavailable("Pyodide is missing. Run `npm install`.")
    command = [sys.executable, ROOT / "scripts/make_site.py", folder]
    subprocess.run(command, check=True, timeout=600, stdout=subprocess.DEVNULL)
    return folder


@cache
def packed(file, _edited):
    return gzip.compress(file.read_bytes(), 6)


class Files(BaseHTTPRequestHandler):
    """It compresses, and answers "not modified", as nearly every host does by default."""

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments)

    def do_GET(self):
        name = self.path.partition("?")[0].removeprefix(FOLDER) or "index.html"
        file = self.host.site / name
        if name.startswith("/") or not file.is_file():
            return self.send_error(404)
        edited = file.stat().st_mtime_ns
        is_known = self.headers["If-None-Match"] == f'"{edited}"'
        body = b"" if is_known else packed(file, edited)
        self.send_response(304 if is_known else 200)
        self.send_header("ETag", f'"{edited}"')
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.host.sent.append((time.time(), len(body)))
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


class Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser that closes leaves requests half done."""


class Host:
    def __init__(self, site):
        self.site, self.sent = site, []  # when, and how many bytes
        self.listener = Listener(("127.0.0.1", 0), partial(Files, self))
        self.url = f"http://127.0.0.1:{self.listener.server_port}{FOLDER}"
        threading.Thread(target=self.listener.serve_forever, daemon=True).start()

    def stop(self):
        self.listener.shutdown()
        self.listener.server_close()
