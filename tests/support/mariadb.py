"""MariaDB on a free loopback port."""

import os
import secrets
import shutil
import signal

import pymysql

from tests.support.servers import Server


class MariaDB(Server):
    """With the built-in defaults (so Latin-1), small files, and no accounts, which would take seconds to set up."""

    crash_signal = signal.SIGKILL

    def start(self):
        program = shutil.which("mariadbd", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        assert program, "mariadbd is not installed: run `make test`, which installs MariaDB"
        (self.folder / "data").mkdir(exist_ok=True)
        options = [
            "--no-defaults",
            f"--datadir={self.folder}/data",
            f"--socket={self.folder}/socket",
            f"--port={self.port}",
            "--bind-address=127.0.0.1",
            "--skip-grant-tables",
            "--innodb-log-file-size=8M",
            "--innodb-buffer-pool-size=32M",
            "--innodb-flush-log-at-trx-commit=2",
            "--innodb-stats-persistent=0",
        ]
        self.launch([program, *options, *(["--user=root"] if os.geteuid() == 0 else [])])

    def url(self, name=""):
        return f"mysql+pymysql://root@127.0.0.1:{self.port}/{name}"

    def ping(self):
        try:
            self.execute("SELECT 1")
        except pymysql.OperationalError:
            return False
        return True

    def execute(self, statement):
        with pymysql.connect(host="127.0.0.1", port=self.port, user="root", ssl_disabled=True) as connection:
            cursor = connection.cursor()
            cursor.execute(statement)
            return cursor.fetchall()

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)
