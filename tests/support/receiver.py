"""A webhook receiver on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.status, self.calls = f"http://127.0.0.1:{self.server_port}/hook", 200, []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def accepted(self):
        return [json.loads(body) for status, _, body in self.calls if status == 200]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        status = self.server.status
        self.server.calls.append((status, self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass
