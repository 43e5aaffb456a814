"""One installation of riskqueue, driven as its users drive it."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import psutil
import sqlalchemy as sa

from riskqueue import Client
from riskqueue_schemas.settings import Settings
from riskqueue_storage import models
from riskqueue_storage.database import Database
from riskqueue_storage.migrate import set_up_if_empty
from riskqueue_worker.context import Context
from tests.support import forks
from tests.support.forks import RISKQUEUE
from tests.support.servers import eventually

BIN = Path(sys.executable).parent


def _role(process):
    """A fork keeps the server's command line, so it gives its role as its name."""
    if (name := process.name()) in ("spare", "housekeeping"):
        return name
    return "housekeeping" if "riskqueue_worker.housekeeping" in process.cmdline() else "pool"


class Worker:
    def __init__(self, command, site, env):
        self.log = site.folder / f"worker-{len(site.workers)}.log"
        with self.log.open("wb") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.process = site.popen(command, env, start_new_session=True, **streams)

    def await_ready(self, processes=1):
        def is_ready():
            assert self.process.poll() is None, self.log.read_text()
            return self.log.read_text().count('"Ready"') >= processes

        eventually(is_ready, 120)
        return self

    def pool(self):
        return self._children("pool")

    def housekeepers(self):
        return self._children("housekeeping")

    def _children(self, role):
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if _role(child) == role:
                    found.append(child)
        return found

    def signal(self, number):
        """To the main process and its pool."""
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, number)

    def kill(self):
        self.signal(signal.SIGKILL)
        self.process.wait()

    def lines(self):
        return [json.loads(line) for line in self.log.read_text().splitlines() if line.startswith("{")]


class Site:
    # pytest sets this. A site on which it is false starts each command from nothing, as benchmarks must.
    may_fork = False

    def __init__(self, folder, database_url=None, redis=None, **settings):
        self.folder, self.redis, self.workers = folder, redis and redis.client, []
        self.inbox = folder / "inbox"
        self.inbox.mkdir(parents=True, exist_ok=True)
        self.settings = {
            "database_url": database_url or f"sqlite:///{folder / 'riskqueue.db'}",
            "broker_url": redis and redis.url,
            "inbox": str(self.inbox),
            **settings,
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for worker in self.workers:
            worker.kill()
        if "database" in vars(self):
            self.database.close()

    @property
    def env(self):
        inherited = {name: text for name, text in os.environ.items() if not name.startswith("RISKQUEUE_")}
        return inherited | {
            f"RISKQUEUE_{name.upper()}": str(text) for name, text in self.settings.items() if text
        }

    @cached_property
    def database(self):
        return set_up_if_empty(Database(self.settings["database_url"]))

    @property
    def is_postgresql(self):
        return self.settings["database_url"].startswith("postgres")

    @cached_property
    def context(self):
        """For running the flow in this process, which has TensorFlow loaded already."""
        known = {name: text for name, text in self.settings.items() if name in Settings.__struct_fields__}
        urls = {
            f"{kind}s": {
                n.removeprefix(f"{kind}_").upper(): url
                for n, url in self.settings.items()
                if n.startswith(f"{kind}_")
            }
            for kind in ("source", "sink")
        }
        return Context(Settings(**known, **urls), self.database)

    @cached_property
    def client(self):
        return Client(*(self.settings[name] for name in ("broker_url", "database_url", "inbox")))

    def add_model(self, bundle, name="heart"):
        return models.add(self.database, name, bundle)

    def start_worker(self, concurrency=1, *, command=None, wait=True, log_level="INFO", env=None):
        command = command or [
            RISKQUEUE,
            "worker",
            "--concurrency",
            str(concurrency),
            "--log-level",
            log_level,
        ]
        self.workers.append(worker := Worker(command, self, env or {}))
        return worker.await_ready(concurrency) if wait else worker

    def start_workers(self, count, concurrency=1, **options):
        started = [self.start_worker(concurrency, wait=False, **options) for _ in range(count)]
        return [worker.await_ready(concurrency) for worker in started]

    def popen(self, command, env, **options):
        options |= {"cwd": self.folder, "env": self.env | env}
        is_forked = self.may_fork and forks.can_run(command, options["env"])
        return (forks.Forked if is_forked else subprocess.Popen)(command, **options)

    @property
    def shell_env(self):
        """For a shell script or another program that looks for `riskqueue` on the PATH."""
        is_forked = self.may_fork and forks.can_run([RISKQUEUE], self.env)
        folders = [*([forks.server_folder() / "bin"] if is_forked else []), BIN, os.environ["PATH"]]
        return self.env | {"PATH": os.pathsep.join(map(str, folders))}

    def spawn(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return self.popen([RISKQUEUE, *map(str, arguments)], {}, text=True, **pipes)

    def run(self, *arguments, status=0, stdin=None, timeout=180):
        with self.spawn(*arguments) as process:
            try:
                out, err = process.communicate(stdin, timeout)
            finally:
                process.kill()
        assert process.returncode == status, out + err
        assert "Traceback" not in err and "fault in riskqueue" not in err, err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def sql(self, query, **parameters):
        with self.database.autocommit() as connection:
            found = connection.execute(sa.text(query), parameters)
            return [dict(row) for row in found.mappings()] if found.returns_rows else None

    def value(self, query, **parameters):
        rows = self.sql(query, **parameters)
        return next(iter(rows[0].values())) if rows else None

    def enqueue(self, request):
        """As a producer in any language does."""
        body = request if isinstance(request, str | bytes) else json.dumps(request)
        return self.redis.xadd("riskqueue:requests", {"request": body}).decode()

    def ask(self, request):
        entry_id = self.enqueue({**request, "reply": True})
        return json.loads(
            eventually(lambda: self.redis.blpop(f"riskqueue:replies:{entry_id}", 1), pause=0)[1]
        )

    def await_job(self, key, seconds=90):
        query = "SELECT * FROM jobs WHERE job_key = :key AND finished_at IS NOT NULL"
        return eventually(lambda: self.sql(query, key=key), seconds)[0]

    def await_drained(self, seconds=90):
        eventually(
            lambda: (
                not self.redis.exists("celery", "riskqueue") and not self.redis.xlen("riskqueue:requests")
            ),
            seconds,
        )

    def staged_files(self):
        return [path for path in (self.inbox / ".riskqueue").rglob("*") if path.is_file()]
