"""Time what a user would pick for a real night: python -m benchmarks.night_peers PEER TABLE POSTGRES_URL.

The work: read a cohort from PostgreSQL, fill and encode its 60 features, run three Keras networks
(Dense 128, Dense 1), and leave a row for each patient and model, with two kept columns, committed and
indexed by patient. Start-up and a warm-up pass are not timed. No peer checks rows or survives a crash.
The last line printed is patients per second.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np
import polars as pl
import psycopg
import pyarrow as pa
from adbc_driver_postgresql import dbapi as adbc

from benchmarks.peers import CORES, Load, copy, start_ray, timed_load
from tests.support.cohort import CATEGORIES, FLAGS, KEPT, LABS, OUTCOMES, cohort

_PREDICT_ROWS = 4112


class Scorer:
    """Encodes a batch once for all three networks, which run as one graph. Weights do not affect speed."""

    def __init__(self) -> None:
        import keras
        import tensorflow as tf

        tf.config.threading.set_intra_op_parallelism_threads(1)
        sample = pl.DataFrame(cohort(5000))
        self.enums = {name: pl.Enum(sample[name].unique()) for name in CATEGORIES}
        self.means, self.spreads = (
            part.to_numpy().T.astype(np.float32) for part in (sample[LABS].mean(), sample[LABS].std())
        )
        self.levels = [np.arange(len(enum.categories), dtype=np.uint8) for enum in self.enums.values()]
        inputs, dense = (
            keras.Input((2 * len(LABS) + len(FLAGS) + sum(map(len, self.levels)),)),
            keras.layers.Dense,
        )
        network = keras.Model(inputs, [dense(1, "sigmoid")(dense(128, "relu")(inputs)) for _ in OUTCOMES])
        self.predict = tf.function(
            lambda columns: tf.concat(network(tf.transpose(columns)), 1),
            input_signature=[tf.TensorSpec([inputs.shape[1], None])],
        )

    def __call__(self, batch: pa.RecordBatch | pa.Table) -> pa.Table:
        rows = pl.DataFrame(batch)
        labs, flags = (rows[names].cast(pl.Float32).to_numpy().T for names in (LABS, FLAGS))
        codes = (
            rows.select(pl.col(name).cast(enum).to_physical() for name, enum in self.enums.items())
            .to_numpy()
            .T
        )
        risks = []
        for start in range(0, len(rows), _PREDICT_ROWS):
            part = slice(start, start + _PREDICT_ROWS)
            scaled = (labs[:, part] - self.means) / self.spreads
            gaps = np.isnan(scaled)
            one_hot = (
                levels[:, None] == column[part] for levels, column in zip(self.levels, codes, strict=True)
            )
            filled = np.fmax(scaled, 0) + np.fmin(scaled, 0)
            risks.append(self.predict(np.vstack([filled, gaps, flags[:, part], *one_hot])).numpy())
        kept = rows.select("patient_id", *KEPT)
        scored = pl.concat(
            kept.with_columns(model=pl.lit(name), probability=risk)
            for name, risk in zip(OUTCOMES, np.vstack(risks).T, strict=True)
        )
        return scored.to_arrow(compat_level=pl.CompatLevel.oldest())


@cache
def cached_scorer() -> Scorer:
    return Scorer()


def read(url: str, query: str) -> Iterator[pa.RecordBatch]:
    """Binary COPY, straight into Arrow."""
    with adbc.connect(url) as db, db.cursor() as cursor:
        yield from cursor.execute(query).fetch_record_batch()


def night_script(url: str) -> Load:
    """The fastest script that we know: ADBC reads, while threads encode, predict and write with binary COPY."""
    score = Scorer()

    def load(query: str) -> None:
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(lambda batch: copy(url, score(batch)), read(url, query)))

    return load


def ray_data(url: str) -> Load:
    """Ray Data on warm workers. It reads with ADBC and writes with COPY, in place of its slower read_sql and write_sql."""
    ray = start_ray()

    def read_table(task: dict[str, Any]) -> Iterator[pa.Table]:
        from benchmarks import night_peers

        for batch in night_peers.read(url, str(task["item"][0])):
            yield pa.Table.from_batches([batch])

    def score_and_write(rows: pa.Table) -> dict[str, list[int]]:
        from benchmarks import night_peers

        night_peers.copy(url, night_peers.cached_scorer()(rows))
        return {"rows": [len(rows)]}

    def load(query: str) -> None:
        # Tasks that ask for different resources are not fused, so scoring overlaps reading.
        rows = ray.data.from_items([query]).map_batches(read_table, num_cpus=0.01)
        rows.map_batches(score_and_write, batch_format="pyarrow", batch_size=None, num_cpus=0.99).take_all()

    ray.data.DataContext.get_current().target_max_block_size = 32 << 20
    return load


PEERS = {peer.__name__: peer for peer in (night_script, ray_data)}


def patients_per_second(peer: str, source: str, url: str) -> float:
    with psycopg.connect(url) as db:
        [(patients,)] = db.execute(f"select count(*) from {source}")
    columns = "encounter_id bigint, facility text, model text, probability real"
    query, warm_up = f"select * from {source}", 250_000 if peer == "ray_data" else 50_000
    stored = patients * len(OUTCOMES)
    return patients / timed_load(url, columns, PEERS[peer](url), f"{query} limit {warm_up}", query, stored)


if __name__ == "__main__":
    print(round(patients_per_second(*sys.argv[1:4])))
