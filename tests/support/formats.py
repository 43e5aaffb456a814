"""Opening the frozen databases in tests/formats, and reading them in a form that can be frozen too."""

import hashlib
import json
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path

import riskqueue_schemas
from tests.support.servers import postgres_program

FORMATS = Path(__file__).parents[1] / "formats"
MIGRATIONS = Path(riskqueue_schemas.__file__).parent / "migrations/versions"
# A job remembers when its file last changed, which Git does not.
FILE_TIME_NS = 1_767_225_600 * 10**9


def restore(frozen, folder, postgres_url=None):
    """Put a frozen database into an empty one, or else into a SQLite file in `folder`. Returns its URL."""
    if postgres_url is None:
        return f"sqlite:///{shutil.copyfile(frozen / 'sqlite.db', folder / 'riskqueue.db')}"
    command = [postgres_program("psql"), "-Xq", "-v", "ON_ERROR_STOP=1", "-f", frozen / "postgresql.sql"]
    subprocess.run([*command, postgres_url], check=True, stdout=subprocess.DEVNULL)
    return postgres_url


def rows_of(site, view, columns):
    """Each row as a list of JSON values, in an order that depends on the rows alone."""

    def as_text(cell):
        return cell.astimezone(UTC).isoformat() if isinstance(cell, datetime) else str(cell)

    rows = site.sql(f"SELECT {', '.join(map(json.dumps, columns))} FROM {view}")
    return list(map(json.loads, sorted(json.dumps([*row.values()], default=as_text) for row in rows)))


def migration_checksums(last):
    """The SHA-256 of each file of the migrations up to a number. Line ends do not count."""
    names = (path.relative_to(MIGRATIONS) for path in MIGRATIONS.rglob("*") if path.suffix in (".py", ".sql"))
    return {
        name.as_posix(): hashlib.sha256((MIGRATIONS / name).read_text("utf-8").encode()).hexdigest()
        for name in sorted(names)
        if (number := name.parts[0][:4]).isdigit() and int(number) <= last
    }
