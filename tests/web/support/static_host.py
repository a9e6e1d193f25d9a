"""Serves the current folder on a free port of this machine. With --redirect, index.html leads to its folder."""
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Files(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        if "--redirect" not in sys.argv or not self.path.endswith("/index.html"):
            return super().do_GET()
        self.send_response(HTTPStatus.PERMANENT_REDIRECT)
        self.send_header("Location", "./")
        self.end_headers()


with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
    print(f"http://127.0.0.1:{server.server_port}")
    server.serve_forever()
