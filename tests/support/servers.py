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
    """`disk` is the folder in which it keeps its data."""

    def __init__(self, disk=None):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="riskqueue-test-", dir=disk))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.remove()

    def remove(self):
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
        except redis.RedisError, psycopg.OperationalError:
            return False

    def stop(self, cleanly=False):
        """Stop as in a crash, or as an operator would."""
        self.process.send_signal(signal.SIGINT if cleanly else self.crash_signal)
        self.process.wait()


class Redis(Server):
    crash_signal = signal.SIGKILL

    def __init__(self, command=("redis-server", "--appendonly", "yes"), password=None, disk=None):
        super().__init__(disk)
        if password and password not in command:
            command = (*command, "--requirepass", password)
        self.command = command
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url, protocol=2, retry=None)

    def start(self):
        self.launch([*self.command, "--port", str(self.port), "--bind", "127.0.0.1", "--save", ""])

    def ping(self):
        return self.client.ping()

    def new_replica(self):
        """Start a replica, and wait until it has a copy."""
        self.client.config_set("repl-diskless-sync-delay", 0)
        replica = Redis(self.command, disk=self.folder.parent)
        replica.start()
        replica.client.replicaof("127.0.0.1", self.port)
        eventually(lambda: self.client.info("replication").get("slave0", {}).get("state") == "online")
        eventually(lambda: replica.client.info("replication")["master_link_status"] == "up")
        eventually(lambda: not replica.client.info("persistence")["aof_rewrite_in_progress"])
        return replica

    def hand_over(self, replica):
        """Change places with a replica, once it has every write."""
        self.client.execute_command("FAILOVER", "TO", "127.0.0.1", replica.port)
        eventually(lambda: replica.client.info("replication")["role"] == "master")


class Postgres(Server):
    """With default settings, but for `settings`. Given a `primary`, it is that server's standby."""

    crash_signal = signal.SIGQUIT

    def __init__(self, disk=None, primary=None, settings=()):
        super().__init__(disk)
        self._options = [f"--{setting}" for setting in settings]
        # PostgreSQL refuses to run as root.
        nobody = pwd.getpwnam("nobody")
        self.as_user = {"user": nobody.pw_uid, "group": nobody.pw_gid} if os.geteuid() == 0 else {}
        if self.as_user:
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        if primary is None:
            command = [
                postgres_program("initdb"),
                "-U",
                "postgres",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--locale=C",
            ]
        else:
            command = [postgres_program("pg_basebackup"), "-d", primary.url(), "-R", "--checkpoint=fast"]
            # Or a busy primary may drop the log that the standby needs before it has started.
            command += ["--create-slot", f"--slot=standby_{self.port}"]
        command += ["-D", "data", "--no-sync"]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self.as_user)

    def start(self):
        listen = ["-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        self.launch([postgres_program("postgres"), "-D", "data", *listen, *self._options], **self.as_user)

    def url(self, name="postgres", user="postgres"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{name}"

    def ping(self):
        return self.execute("SELECT 1")

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            return bool(connection.execute(statement))

    def value(self, query):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            return connection.execute(query).fetchone()[0]

    def new_replica(self):
        """Start a standby, and wait until it follows. A clean stop of this server then hands it every write."""
        standby = Postgres(self.folder.parent, primary=self)
        standby.start()
        eventually(lambda: self.value("SELECT count(*) FROM pg_stat_replication WHERE state = 'streaming'"))
        return standby

    def new_database(self, template="template1"):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)
