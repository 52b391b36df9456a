"""Static hosts on loopback, as plain as the plainest real one."""

import contextlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    """Serves a folder under the host's prefix, and nothing outside it."""

    def do_GET(self):
        host = self.server
        host.requests.append(self.path)
        if not self.path.startswith(host.prefix):
            self.send_error(404)
            return
        self.path = self.path[len(host.prefix) - 1 :]
        # A browser hangs up on whatever is under way when its page closes.
        with contextlib.suppress(ConnectionError):
            self.answer()

    def do_HEAD(self):
        self.do_GET()

    def answer(self):
        super().do_GET() if self.command == "GET" else super().do_HEAD()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A running server. Each has its own port, and so its own origin."""

    request_queue_size = 64

    def __init__(self, folder, prefix="/", handler=Handler, name="127.0.0.1"):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=str(folder)))
        self.prefix = prefix
        self.requests = []
        self.sent = []
        self.url = f"http://{name}:{self.server_port}{prefix}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
