"""The process that imports TensorFlow and our modules once for a whole test run, runs nothing, and forks.

Each child is a process of its own, with its own environment, folder and standard streams, and can be signalled
like any other. It runs `riskqueue ...`, `python -c ...` or `python -m ...`.
"""

import atexit
import gc
import importlib
import json
import os
import pkgutil
import runpy
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

_PACKAGES = """
    riskqueue riskqueue_cli riskqueue_reports riskqueue_scoring riskqueue_storage riskqueue_training riskqueue_worker
"""
_LIBRARIES = """
    alembic.command celery.bin.celery celery.apps.worker celery.concurrency.prefork celery.worker.consumer
    kombu.transport.redis pyarrow.fs sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite
"""
# It reads the settings when it is imported.
_WORKER = "riskqueue_worker.celery"
_HOUSEKEEPING = "riskqueue_worker.housekeeping"


def _import_everything():
    importlib.import_module("riskqueue_scoring.model").import_keras()
    for name in _LIBRARIES.split():
        importlib.import_module(name)
    for name in _PACKAGES.split():
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            if module.name != _WORKER:
                importlib.import_module(module.name)


def _serve(listener):
    """Fork for each request, and report how the children end. Only a child returns."""
    channels, watched = {}, select.poll()
    watched.register(listener, select.POLLIN)
    watched.register(0, 0)  # With no event named, it reports a hang-up.
    while True:
        while channels and (ended := os.waitpid(-1, os.WNOHANG))[0]:
            with suppress(OSError), channels.pop(ended[0]) as channel:
                watched.unregister(channel)
                channel.sendall(b"%12d" % os.waitstatus_to_exitcode(ended[1]))
        ready = dict(watched.poll(20 if channels else None))
        for pid, channel in channels.items():
            if 0 in ready or channel.fileno() in ready:
                _kill(pid)
        if 0 in ready:
            os.killpg(0, signal.SIGTERM)  # Ends this process, and any server that a killed fork had started.
        if listener.fileno() in ready:
            channel = listener.accept()[0]
            if not (pid := os.fork()):
                for other in (listener, *channels.values()):
                    other.close()
                return _become(channel)
            channels[pid] = channel
            watched.register(channel, 0)


def _kill(pid):
    with suppress(ProcessLookupError):
        (os.killpg if os.getpgid(pid) == pid else os.kill)(pid, signal.SIGKILL)


def _become(channel):
    """Take on the caller's streams, folder and environment, and return its command."""
    with channel, channel.makefile() as request:
        streams = socket.recv_fds(channel, 1, 3)[1]
        command, folder, env, is_leader = json.load(request)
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
    set_by_keras = {name: text for name, text in os.environ.items() if name.startswith(("TF_", "KERAS_"))}
    os.environ.clear()
    os.environ |= env | set_by_keras
    time.tzset()
    sys.modules["tempfile"].tempdir = None
    sys.modules["numpy"].random.seed()
    return command


def _fork_housekeeper():
    """Fork a worker's first housekeeper ahead of time, since a new interpreter would cost more than the worker.

    Returns None in the worker. In the fork it returns the command, once the worker has given that to `Popen`.
    """
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        os.close(writing)
        Path("/proc/self/comm").write_text("spare")
        with os.fdopen(reading) as pipe:
            command = json.loads(pipe.readline() or os._exit(0))
        Path("/proc/self/comm").write_text("housekeeping")
        return command
    os.close(reading)
    execute = subprocess.Popen._execute_child

    def hand_over(process, command, *others):
        if _HOUSEKEEPING not in command:
            return execute(process, command, *others)
        subprocess.Popen._execute_child, process.pid = execute, pid
        return os.write(writing, f"{json.dumps(command)}\n".encode())

    subprocess.Popen._execute_child = hand_over
    return None


def _run(program, *arguments):
    if program != sys.executable:
        sys.argv = [program, *arguments]
        sys.modules["riskqueue_cli.main"].main()
        return
    while arguments[0] not in ("-c", "-m"):
        arguments = arguments[1:]
    option, target, *sys.argv[1:] = arguments
    if option == "-c":
        exec(target, {"__name__": "__main__"})
    else:
        if target == _HOUSEKEEPING:
            del sys.modules[target]
        runpy.run_module(target, run_name="__main__", alter_sys=True)


def _main():
    status = 1

    @atexit.register
    def leave():
        """Run after every other exit handler, to save taking TensorFlow's modules apart."""
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        os._exit(status)

    gc.disable()
    _import_everything()
    gc.freeze()
    gc.enable()
    command = _serve(socket.socket(fileno=int(sys.argv[1])))
    try:
        _run(*("worker" in command and _fork_housekeeper()) or command)
        status = 0
    except SystemExit as leaving:
        status = 1 if isinstance(leaving.code, str) else leaving.code or 0
        raise


if __name__ == "__main__":
    _main()
