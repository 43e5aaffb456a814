"""Starting Python programs as forks of one process that has done their imports (see fork_server.py).

As a program, this runs its arguments in a fork and waits for it, which lets a shell script have forks too.
"""

import atexit
import json
import os
import select
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

RISKQUEUE = str(Path(sys.executable).with_name("riskqueue"))
_FOLDER = "_TESTS_FORK_SERVER"
_READ_AT_START = ("PYTHON", "LANG", "LC_")


def server_folder():
    """Start the server, unless this process or its parent has. It ends with the process that started it."""
    if _FOLDER not in os.environ:
        folder = Path(tempfile.mkdtemp(prefix="riskqueue-forks-"))
        atexit.register(shutil.rmtree, folder)
        (folder / "bin").mkdir()
        for path, program in ((folder / "bin/riskqueue", RISKQUEUE), (folder / "python", sys.executable)):
            client = shlex.join([sys.executable, "-IS", __file__, str(folder), program])
            path.write_text(f'#!/bin/sh\nexec {client} "$@"\n')
            path.chmod(0o700)
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(folder / "socket"))
            listener.listen()
            script, number = Path(__file__).with_name("fork_server.py"), listener.fileno()
            options = {"stdin": subprocess.PIPE, "pass_fds": [number], "start_new_session": True}
            server = subprocess.Popen([sys.executable, "-P", script, str(number)], **options)
        atexit.register(server.stdin.close)
        os.environ[_FOLDER] = str(folder)
    return Path(os.environ[_FOLDER])


def can_run(command, env):
    """Whether a fork would behave as a new interpreter with this environment does."""
    is_python = command[0] == sys.executable and command[1] in ("-c", "-m")
    is_same = all(text == os.getenv(name) for name, text in env.items() if name.startswith(_READ_AT_START))
    return sys.platform == "linux" and (is_python or command[0] == RISKQUEUE) and is_same


def _fork(server, command, streams, folder, env, is_leader=False):
    """Returns a socket on which the fork's pid comes, and then its exit status. Closing that kills the fork."""
    channel = socket.socket(socket.AF_UNIX)
    channel.connect(f"{server}/socket")
    socket.send_fds(channel, [b"."], streams)
    channel.sendall(json.dumps([list(map(str, command)), str(folder), env, is_leader]).encode())
    channel.shutdown(socket.SHUT_WR)
    return channel


def _read_number(channel):
    return int(channel.recv(12, socket.MSG_WAITALL))


class Forked(subprocess.Popen):
    """A `Popen` whose process is a child of the fork server."""

    def __init__(self, command, **options):
        self._is_leader = options.get("start_new_session", False)
        super().__init__(command, **options)

    def _execute_child(self, command, _executable, _preexec, _close, _pass, folder, env, *others):
        pipes = others[3:9]
        streams = [pipes[0], pipes[3], pipes[5]]
        self._channel = _fork(server_folder(), command, streams, folder, env, self._is_leader)
        self._close_pipe_fds(*pipes)
        self.pid = _read_number(self._channel)

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            return self.wait(0)

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._channel], [], [], timeout and max(timeout, 0))[0]:
                raise subprocess.TimeoutExpired(self.args, timeout)
            with self._channel:
                self.returncode = _read_number(self._channel)
        return self.returncode


if __name__ == "__main__":
    with _fork(sys.argv[1], sys.argv[2:], [0, 1, 2], Path.cwd(), dict(os.environ)) as ours:
        pid = _read_number(ours)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda number, _: os.kill(pid, number))
        sys.exit(_read_number(ours))
