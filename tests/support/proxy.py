"""A fixed loopback address in front of a server, as a managed service has, so that tests can fail over."""

import socket
import threading
from contextlib import suppress

from tests.support.servers import free_port


class Proxy:
    """Set `server` to send new connections elsewhere. Open ones stay where they are, as after a DNS change."""

    def __init__(self, server):
        self.server, self.port = server, free_port()
        self._listener = socket.create_server(("127.0.0.1", self.port))
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def url_for(self, url):
        return url.replace(f"127.0.0.1:{self.server.port}", f"127.0.0.1:{self.port}")

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=[self._listener.accept()[0]], daemon=True).start()

    def _serve(self, client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", self.server.port)) as server:
            replies = threading.Thread(target=_forward, args=[server, client], daemon=True)
            replies.start()
            _forward(client, server)
            replies.join()


def _forward(source, target):
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(1 << 18):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)
