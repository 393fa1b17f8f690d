"""A reverse proxy on loopback that serves the page under a path, as a tunnel's near end would."""

import re
import select
import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from page.server import PATIENCE

NAME, PATH = "games.test", "/evening/"


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Relay)
        self.behind = server
        self.url = f"http://{NAME}:{self.server_address[1]}{PATH}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Relay(StreamRequestHandler):
    """One request or one WebSocket. The server sees it come from this machine, by its own name."""

    rbufsize = 0

    def handle(self):
        head = b""
        while not head.endswith(b"\r\n\r\n") and (line := self.rfile.readline()):
            head += line
        if f" {PATH}".encode() not in head.partition(b"\r\n")[0]:
            self.wfile.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
            return
        port = self.server.behind.port
        head = head.replace(PATH.encode(), b"/", 1)
        head = re.sub(rb"(?m)^Host: [^\r]*", b"Host: localhost:%d" % port, head)
        head = head.replace(b"Connection: keep-alive", b"Connection: close")
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as behind:
            behind.sendall(head)
            other_end = {behind: self.connection, self.connection: behind}
            while ready := select.select(list(other_end), [], [], PATIENCE)[0]:
                if not (data := ready[0].recv(65536)):
                    return
                other_end[ready[0]].sendall(data)
