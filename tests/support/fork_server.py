"""Starting `riskqueue` without paying for its imports each time.

The server imports TensorFlow and our modules, runs nothing, and forks. Each child is a process of its own,
with its own environment, folder and standard streams, and can be signalled like any other.
"""

import atexit
import gc
import importlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

_PRELOADED = """
    riskqueue_cli.main riskqueue_storage.backends.postgresql riskqueue_storage.backends.sqlite
    riskqueue_worker.housekeeping riskqueue_worker.pool_process riskqueue_worker.dispatcher
    riskqueue_worker.operations.doctor riskqueue_worker.operations.erase riskqueue_worker.jobs.export
    riskqueue_training.train alembic.command celery.bin.celery celery.apps.worker celery.concurrency.prefork
    kombu.transport.redis sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite
"""
_READ_AT_START = ("PYTHON", "LANG", "LC_")


class ForkServer:
    """It starts when first needed, and ends with this process."""

    def __init__(self):
        self._env, self._socket = dict(os.environ), None

    def can_run(self, env):
        """Whether a fork would behave as a new interpreter with this environment does."""
        given = {name for name in env if name.startswith(_READ_AT_START)}
        return sys.platform == "linux" and all(env[name] == self._env.get(name) for name in given)

    def send(self, descriptors):
        if self._socket is None:
            self._socket, theirs = socket.socketpair()
            with theirs:
                command = [sys.executable, "-P", __file__]
                self._process = subprocess.Popen(command, stdin=theirs, env=self._env, start_new_session=True)
        socket.send_fds(self._socket, [b"."], descriptors)


class Forked(subprocess.Popen):
    """A `Popen` whose process is a child of the fork server."""

    def __init__(self, server, command, **options):
        self._server, self._is_leader = server, options.get("start_new_session", False)
        super().__init__(command, **options)

    def _execute_child(self, command, _executable, _preexec, _close, _pass, folder, env, *others):
        pipes = others[3:9]
        self._channel, theirs = socket.socketpair()
        with theirs:
            self._server.send([theirs.fileno(), pipes[0], pipes[3], pipes[5]])
        self._close_pipe_fds(*pipes)
        self._channel.sendall(json.dumps([command, str(folder), env, self._is_leader]).encode())
        self._channel.shutdown(socket.SHUT_WR)
        self.pid = self._read_number()

    def _read_number(self):
        return int(self._channel.recv(12, socket.MSG_WAITALL))

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            return self.wait(0)

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._channel], [], [], timeout and max(timeout, 0))[0]:
                raise subprocess.TimeoutExpired(self.args, timeout)
            with self._channel:
                self.returncode = self._read_number()
        return self.returncode


def _serve():
    """Fork for each request, and report how the children end. Only a child returns."""
    requests, channels = socket.socket(fileno=os.dup(0)), {}
    while True:
        while channels and (ended := os.waitpid(-1, os.WNOHANG))[0]:
            with suppress(OSError), channels.pop(ended[0]) as channel:
                channel.sendall(b"%12d" % os.waitstatus_to_exitcode(ended[1]))
        if not select.select([requests], [], [], 0.01 if channels else None)[0]:
            continue
        if not (descriptors := socket.recv_fds(requests, 1, 4)[1]):
            for pid in channels:
                os.kill(pid, signal.SIGKILL)
            os._exit(0)
        channel, streams = socket.socket(fileno=descriptors[0]), descriptors[1:]
        if not (pid := os.fork()):
            for other in (requests, *channels.values()):
                other.close()
            return _become(channel, streams)
        channels[pid] = channel
        for stream in streams:
            os.close(stream)


def _become(channel, streams):
    with channel, channel.makefile() as request:
        sys.argv, folder, env, is_leader = json.load(request)
        if is_leader:
            os.setsid()
        channel.sendall(b"%12d" % os.getpid())
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    sys.stdin = os.fdopen(0, closefd=False, errors=sys.stdin.errors)
    sys.stdout = os.fdopen(1, "w", closefd=False, errors=sys.stdout.errors)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, closefd=False, errors=sys.stderr.errors)
    os.chdir(folder)
    os.environ.clear()
    os.environ |= env
    time.tzset()
    sys.modules["tempfile"].tempdir = None
    sys.modules["numpy"].random.seed()


def _main():
    status = 1

    @atexit.register
    def leave():
        """Run after every other exit handler, to save taking TensorFlow's modules apart."""
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        os._exit(status)

    gc.disable()
    importlib.import_module("riskqueue_scoring.model").import_keras()
    for name in _PRELOADED.split():
        importlib.import_module(name)
    set_by_keras = {name: text for name, text in os.environ.items() if name.startswith(("TF_", "KERAS_"))}
    gc.freeze()
    gc.enable()
    _serve()
    os.environ |= set_by_keras
    try:
        sys.modules["riskqueue_cli.main"].main()
        status = 0
    except SystemExit as leaving:
        status = 1 if isinstance(leaving.code, str) else leaving.code or 0
        raise


if __name__ == "__main__":
    _main()
