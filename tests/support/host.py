"""A static host on loopback that behaves like a CDN, and remembers what it was asked for."""

import mimetypes
import re
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import brotli

PREFIX = "/some/sub-path/"
TEXT = {".html", ".js", ".css", ".json", ".svg"}


@cache
def compressed(data):
    return brotli.compress(data)


class Host(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder, *, compress=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = Path(folder)
        self.compress = compress
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def warm(self):
        for file in self.folder.rglob("*"):
            if file.suffix in TEXT:
                compressed(file.read_bytes())

    def close(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser that leaves in mid-answer is not the host's fault."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(PREFIX)
        self.server.requests.append(name)
        file = self.server.folder / name
        if file.is_dir():
            file /= "index.html"
        if not path.startswith(PREFIX) or not file.is_file():
            self.send_error(404)
            return
        data = file.read_bytes()
        headers = {
            "Content-Type": mimetypes.guess_type(file.name)[0] or "application/octet-stream",
            "Cache-Control": "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache",
        }
        status = 200
        if wanted := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")):
            first, last = int(wanted[1]), min(int(wanted[2] or len(data)), len(data) - 1)
            headers["Content-Range"] = f"bytes {first}-{last}/{len(data)}"
            status, data = 206, data[first : last + 1]
        elif self.server.compress and file.suffix in TEXT:
            headers["Content-Encoding"] = "br"
            data = compressed(data)
        self.send_response(status)
        for header, value in {**headers, "Content-Length": len(data)}.items():
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
