"""Something on loopback that webhooks can be sent to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    """Answers with `status`, or what that makes of the headers and the body, once `open` is set."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.status, self.open = [], 204, threading.Event()
        self.paths, self.connections, self.body = set(), 0, b""
        self.open.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @property
    def events(self):
        return [json.loads(body) for _, body in self.calls]

    def handle_error(self, request, client_address):
        """A sender that gave up, or was killed."""

    def close(self):
        self.open.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.server.connections += 1

    def do_POST(self):
        size = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(size)) < size:
            return
        self.server.calls.append((self.headers, body))
        self.server.paths.add(self.path)
        self.server.open.wait()
        status = self.server.status
        self.send_response(status(self.headers, body) if callable(status) else status)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.send_header("Location", self.server.url + "/elsewhere")
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass
