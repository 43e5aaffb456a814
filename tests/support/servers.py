"""Redis and PostgreSQL on free loopback ports."""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psycopg
import redis


def free_port():
    """Below the range that outgoing connections use, so that a restarted server finds it free."""
    while True:
        port = 10_000 + secrets.randbelow(20_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def eventually(condition, seconds=60, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(pause)
    return value


def postgres_program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: float(path.parent.name))
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, reversed(installed))]))
    assert found, f"{name} is not installed: run `make test`, which installs PostgreSQL"
    return found


class Server:
    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="riskqueue-test-"))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def launch(self, command, **options):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **options)
        eventually(self.is_ready)

    def is_ready(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            return self.ping()
        except (redis.RedisError, psycopg.OperationalError):
            return False

    def stop(self):
        """Abruptly, as in a crash."""
        self.process.send_signal(self.crash_signal)
        self.process.wait()


class Redis(Server):
    crash_signal = signal.SIGKILL

    def __init__(self, command=("redis-server", "--appendonly", "yes"), password=None):
        super().__init__()
        if password and password not in command:
            command = (*command, "--requirepass", password)
        self.command = command
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url, protocol=2, retry=None)

    def start(self):
        self.launch([*self.command, "--port", str(self.port), "--bind", "127.0.0.1", "--save", ""])

    def ping(self):
        return self.client.ping()


class Postgres(Server):
    """With default settings."""

    crash_signal = signal.SIGQUIT

    def __init__(self):
        super().__init__()
        # PostgreSQL refuses to run as root.
        nobody = pwd.getpwnam("nobody")
        self.as_user = {"user": nobody.pw_uid, "group": nobody.pw_gid} if os.geteuid() == 0 else {}
        if self.as_user:
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        initdb = [
            postgres_program("initdb"),
            "data",
            "-U",
            "postgres",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--locale=C",
            "-N",
        ]
        subprocess.run(initdb, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self.as_user)

    def start(self):
        listen = ["-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        self.launch([postgres_program("postgres"), "-D", "data", *listen], **self.as_user)

    def url(self, name="postgres", user="postgres"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{name}"

    def ping(self):
        return self.execute("SELECT 1")

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            return bool(connection.execute(statement))

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)
