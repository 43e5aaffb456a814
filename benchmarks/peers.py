"""Time what a user would pick instead, on the same work: python -m benchmarks.peers PEER CSV POSTGRES_URL.

The work: read a CSV of made-up patients, encode it, run the heart network (one-hot and
scaled inputs, Dense 32, Dense 1), and leave every row committed in PostgreSQL with an index
on the patient id. Each peer is set up in its favour: imports, cluster start and a warm-up
pass are not timed, batches are large, and the index is built after the load. No peer
validates rows or survives a crash. The last line printed is rows per second.
"""

import itertools
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np
import pandas as pd
import pgpq
import psycopg
import pyarrow as pa
from sklearn.compose import ColumnTransformer
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from benchmarks.pages import touch_free_memory

os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
CATEGORIES = ["sex", "cp", "fbs", "restecg", "exang", "slope", "ca", "thal"]
NUMBERS = ["age", "trestbps", "chol", "thalach", "oldpeak"]
CORES = len(os.sched_getaffinity(0))
BATCH = 100_000
TABLE = "peer_results"

Load = Callable[[str], None]


class Scorer:
    """scikit-learn preprocessing and a Keras network. Weights do not affect speed."""

    def __init__(self, sample: str) -> None:
        import keras

        one_hot = OneHotEncoder(sparse_output=False, dtype=np.float32)
        steps = [("one_hot", one_hot, CATEGORIES), ("scale", StandardScaler(), NUMBERS)]
        self.encoder = ColumnTransformer(steps).fit(pd.read_csv(sample))
        width = len(self.encoder.get_feature_names_out())
        dense = keras.layers.Dense
        self.model = keras.Sequential([keras.Input((width,)), dense(32, "relu"), dense(1, "sigmoid")])

    def __call__(self, rows: pd.DataFrame) -> pd.DataFrame:
        risk = self.model.predict_on_batch(self.encoder.transform(rows).astype(np.float32))[:, 0]
        return results(rows["patient_id"], risk)


def results(ids: pd.Series, risk: np.ndarray) -> pd.DataFrame:
    label = (risk >= 0.5).astype(np.int16)
    return pd.DataFrame({"record_id": ids.to_numpy(), "probability": risk, "label": label})


def copy(url: str, table: pa.Table) -> None:
    encoder = pgpq.ArrowToPostgresBinaryEncoder(table.schema)
    with psycopg.connect(url) as db, db.cursor().copy(f"copy {TABLE} from stdin (format binary)") as out:
        out.write(encoder.write_header())
        for batch in table.to_batches():
            out.write(encoder.write_batch(batch))
        out.write(encoder.finish())


def pandas_script(url: str, sample: str) -> Load:
    """The usual script: read_csv in chunks, transform, predict, to_sql."""
    import sqlalchemy

    engine = sqlalchemy.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    score = Scorer(sample)

    def load(path: str) -> None:
        for rows in pd.read_csv(path, chunksize=BATCH):
            score(rows).to_sql(TABLE, engine, if_exists="append", index=False)

    return load


def copy_script(url: str, sample: str) -> Load:
    """An expert's script: the same, with binary COPY overlapped on a second thread."""
    score = Scorer(sample)

    def load(path: str) -> None:
        with ThreadPoolExecutor(CORES) as pool:
            scored = (pa.Table.from_pandas(score(rows)) for rows in pd.read_csv(path, chunksize=BATCH))
            list(pool.map(lambda table: copy(url, table), scored))

    return load


def polars_script(url: str, sample: str) -> Load:
    """The fastest script that we know: Polars reads and encodes on every core, and each batch is sorted and copied."""
    import polars as pl

    network, known = Scorer(sample).model, pl.read_csv(sample)
    terms = [pl.col(name) == value for name in CATEGORIES for value in known[name].unique()]
    terms += [(pl.col(name) - known[name].mean()) / known[name].std() for name in NUMBERS]
    encoding = {str(place): term.cast(pl.Float32) for place, term in enumerate(terms)}

    def store(batch: pl.DataFrame) -> None:
        risk = pl.Series("probability", network.predict_on_batch(batch.select(**encoding).to_numpy())[:, 0])
        rows = batch.select(pl.col("patient_id"), risk, label=(risk >= 0.5).cast(pl.Int16)).sort("patient_id")
        copy(url, rows.to_arrow(compat_level=pl.CompatLevel.oldest()))

    def load(path: str) -> None:
        batches = pl.scan_csv(path, schema=known.schema).collect_batches(chunk_size=BATCH)
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(store, batches))

    return load


@cache
def cached_scorer(sample: str) -> Scorer:
    return Scorer(sample)


def start_ray() -> Any:
    import ray

    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    here = {"env_vars": {"PYTHONPATH": str(Path(__file__).resolve().parents[1])}}
    ray.init(num_cpus=CORES, include_dashboard=False, _node_ip_address="127.0.0.1", runtime_env=here)
    return ray


def ray_data(url: str, sample: str) -> Load:
    """Ray Data map_batches on warm workers, with binary COPY in place of its slower write_sql."""
    ray = start_ray()

    def score_and_write(rows: pd.DataFrame) -> dict[str, list[int]]:
        from benchmarks import peers

        peers.copy(url, pa.Table.from_pandas(peers.cached_scorer(sample)(rows)))
        return {"rows": [len(rows)]}

    def load(path: str) -> None:
        rows = ray.data.read_csv(path)
        rows.map_batches(score_and_write, batch_format="pandas", batch_size=BATCH).take_all()

    return load


def spark(url: str, sample: str) -> Load:
    """Spark mapInPandas on warm workers, written through JDBC with batched inserts."""
    from pyspark.sql import SparkSession

    os.environ |= {"PYSPARK_PYTHON": sys.executable, "SPARK_LOCAL_IP": "127.0.0.1"}
    os.environ["PYTHONPATH"] = str(Path(__file__).resolve().parents[1])
    session = (
        SparkSession.builder.master(f"local[{CORES}]")
        .config("spark.ui.enabled", "false")
        .config("spark.driver.memory", "4g")
        .config("spark.driver.extraClassPath", "/usr/share/java/postgresql.jar")
        .config("spark.sql.execution.arrow.maxRecordsPerBatch", BATCH)
        .getOrCreate()
    )
    schema = session.read.csv(sample, header=True, inferSchema=True).schema
    parts = urlsplit(url)
    jdbc = f"jdbc:postgresql://{parts.hostname}:{parts.port}{parts.path}?reWriteBatchedInserts=true"

    def score(batches: Iterator[pd.DataFrame]) -> Iterator[pd.DataFrame]:
        from benchmarks import peers

        yield from map(peers.cached_scorer(sample), batches)

    def load(path: str) -> None:
        rows = session.read.csv(path, header=True, schema=schema)
        scored = rows.mapInPandas(score, "record_id string, probability float, label short")
        options = {"user": parts.username, "batchsize": "50000", "driver": "org.postgresql.Driver"}
        scored.write.jdbc(jdbc, TABLE, "append", options)

    return load


def database_only(url: str, sample: str) -> Load:
    """Ready-made result rows into one table, so only PostgreSQL's own work is timed."""
    ids = pd.read_csv(sys.argv[2], usecols=["patient_id"])["patient_id"]
    table = pa.Table.from_pandas(results(ids, np.random.default_rng(0).random(len(ids), np.float32)))

    def load(path: str) -> None:
        rows = table.slice(0, BATCH) if path == sample else table
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(lambda at: copy(url, rows.slice(at, BATCH)), range(0, len(rows), BATCH)))

    return load


PEERS = {
    peer.__name__: peer
    for peer in (pandas_script, copy_script, polars_script, ray_data, spark, database_only)
}


def timed_load(url: str, columns: str, load: Load, warm_up: str, source: str, expected: int) -> float:
    """The seconds until the rows from `source` are committed and indexed. All `expected` must be there."""
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(
            f'drop table if exists {TABLE}; create table {TABLE} (record_id text collate "C", {columns})'
        )
        load(warm_up)
        db.execute(f"truncate {TABLE}; checkpoint")
        touch_free_memory()
        start = time.perf_counter()
        load(source)
        db.execute(f"set maintenance_work_mem = '256MB'; create index on {TABLE} (record_id)")
        seconds = time.perf_counter() - start
        [(stored,)] = db.execute(f"select count(*) from {TABLE}")
        db.execute(f"drop table {TABLE}")
    if stored != expected:
        sys.exit(f"The peer stored {stored} of {expected} rows")
    return seconds


def rows_per_second(peer: str, path: str, url: str) -> float:
    with Path(path).open() as lines:
        rows = sum(1 for _ in lines) - 1
    with tempfile.NamedTemporaryFile("w", suffix=".csv") as sample, Path(path).open() as lines:
        sample.writelines(itertools.islice(lines, 4 * BATCH if peer in ("ray_data", "spark") else 5000))
        sample.flush()
        load = PEERS[peer](url, sample.name)
        return rows / timed_load(url, "probability real, label smallint", load, sample.name, path, rows)


if __name__ == "__main__":
    print(round(rows_per_second(*sys.argv[1:4])))
