"""Looking for a patient everywhere, with none of the product's help."""

import bz2
import os
import subprocess
import zlib
from contextlib import suppress
from pathlib import Path

from tests.support.servers import postgres_program


def places_with(site, record_ids, redis_server=None):
    """Name the places that hold any of the ids: the database, our copies in the inbox, Redis and its files."""
    places = {"database": _database(site), "inbox": b"".join(map(_contents, site.staged_files()))}
    if redis_server:
        redis_server.client.config_set("rdbcompression", "no")
        places["redis"] = b"".join(site.redis.dump(key) or b"" for key in site.redis.scan_iter())
        files = [path for path in redis_server.folder.rglob("*") if path.is_file()]
        places["redis files"] = b"".join(map(_contents, files))
    return {place for place, data in places.items() if any(text.encode() in data for text in record_ids)}


def _database(site):
    url = site.settings["database_url"]
    if url.startswith("sqlite"):
        # In another process, since closing the file here would drop this one's locks on it.
        files = subprocess.check_output(["cat", *site.folder.glob("riskqueue.db*")])
    else:
        options = {**os.environ, "PGOPTIONS": "-c bytea_output=escape"}
        files = subprocess.check_output([postgres_program("pg_dump"), "--data-only", url], env=options)
        files += str(
            site.sql("SELECT most_common_vals, histogram_bounds FROM pg_stats WHERE schemaname = 'public'")
        ).encode()
    bodies = site.sql("SELECT body FROM riskqueue_receipts WHERE body IS NOT NULL")
    return files + b"".join(_unpacked(bytes(row["body"])) for row in bodies)


def _contents(path):
    with suppress(FileNotFoundError):
        return _unpacked(Path(path).read_bytes())
    return b""


def _unpacked(data):
    for unpack in (lambda packed: zlib.decompress(packed, wbits=47), bz2.decompress):
        with suppress(zlib.error, OSError, ValueError):
            return unpack(data)
    return data
