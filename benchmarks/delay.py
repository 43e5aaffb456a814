"""A network's latency in front of a loopback server: python -m benchmarks.delay PORT ROUND_TRIP_SECONDS.

It is a proxy, since `tc netem` needs root and a kernel module. It prints the port on which it listens.
"""

import socket
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import contextmanager, suppress

# While bytes are on their way, more are looked for only this often, so that a stream costs few calls.
_TICK = 0.0003
_MAX_READ = 1 << 20


@contextmanager
def delayed(port, round_trip):
    """Give a port that leads to `port`, with half of `round_trip` added each way."""
    command = [sys.executable, "-I", __file__, str(port), str(round_trip)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as proxy:
        try:
            yield int(proxy.stdout.readline())
        finally:
            proxy.kill()


def _forward(source, target, delay):
    on_the_way, buffer = deque(), memoryview(bytearray(_MAX_READ))
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while True:
            with suppress(BlockingIOError):
                length = source.recv_into(buffer, 0, socket.MSG_DONTWAIT if on_the_way else 0)
                on_the_way.append((time.monotonic() + delay, bytes(buffer[:length])))
            time.sleep(max(0, min(_TICK, on_the_way[0][0] - time.monotonic())))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                if not (data := on_the_way.popleft()[1]):
                    raise ConnectionResetError
                target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


def _serve(client, port, delay):
    with suppress(OSError), client, socket.create_connection(("127.0.0.1", port)) as server:
        (replies := threading.Thread(target=_forward, args=(server, client, delay))).start()
        _forward(client, server, delay)
        replies.join()


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    while True:
        arguments = listener.accept()[0], int(sys.argv[1]), float(sys.argv[2]) / 2
        threading.Thread(target=_serve, args=arguments).start()
