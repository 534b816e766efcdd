"""A server on loopback that keeps what it is sent."""

import json
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace


@contextmanager
def recording(status=200):
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_PUT(self):
            body, given_id = self.rfile.read(int(self.headers["Content-Length"])), str(uuid.uuid4())
            calls.append(
                SimpleNamespace(path=self.path, headers=self.headers, body=body, id=given_id)
            )
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps({"id": given_id}).encode())

        def do_POST(self):
            self.do_PUT()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}", calls=calls)
        server.shutdown()
