"""The heart model's scores, worked out with none of the product's reading, encoding or Keras."""

import io
import json
import zipfile
from functools import lru_cache

import h5py
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa


@lru_cache(4)
def _weights(network):
    with h5py.File(io.BytesIO(zipfile.ZipFile(io.BytesIO(network)).read("model.weights.h5"))) as weights:
        return [weights[f"layers/{name}/vars/{at}"][:] for name in ("dense", "dense_1") for at in (0, 1)]


def expected_scores(bundle, table):
    preprocessing = json.loads(bundle.manifest_json)["preprocessing"]
    categories = {feature["name"]: feature.get("values") for feature in preprocessing["features"]}
    columns = []
    for encoding in preprocessing["inputs"][0]["encodings"]:
        cells = table[encoding["feature"]]
        if encoding["type"] == "scaled":
            columns.append((cells.to_numpy() - encoding["center"]) / encoding["scale"])
        else:
            text, values = cells.cast(pa.string()), categories[encoding["feature"]]
            columns += [pc.equal(text, values[int(level)]).to_numpy() for level in encoding["levels"]]
    w1, b1, w2, b2 = _weights(bundle.network)
    return 1 / (1 + np.exp(-(np.maximum(np.column_stack(columns) @ w1 + b1, 0) @ w2 + b2)[:, 0]))


def is_good(table):
    return pc.is_in(table["thal"], pa.array(["fixed", "normal", "reversible"])).to_numpy()


def assert_scored_once(site, job_id, bundle, table, erased=()):
    """Every row of `table` is in `results` with its id and score, or in `rejects` if its thal is bad."""
    stays = ~pc.is_in(table["patient_id"], pa.array(erased, pa.string())).to_numpy()
    table, numbers = table.filter(stays), np.flatnonzero(stays) + 1
    good = is_good(table)
    job = site.sql("SELECT * FROM jobs WHERE job_id = :job", job=job_id)[0]
    assert (job["status"], job["rows_total"], job["rows_scored"]) == ("succeeded", len(table), good.sum()), (
        job
    )
    with site.database.autocommit() as connection:
        stored, rejected = (
            connection.execute(sa.text(f"SELECT {columns} WHERE job_id = {job_id} ORDER BY row_no")).all()
            for columns in ("row_no, record_id, probability, label FROM results", "row_no FROM rejects")
        )
    row_numbers, ids, probabilities, labels = zip(*stored, strict=True)
    assert [row.row_no for row in rejected] == numbers[~good].tolist()
    assert np.array_equal(row_numbers, numbers[good])
    assert pa.array(ids).equals(table["patient_id"].filter(good).combine_chunks())
    assert np.abs(probabilities - expected_scores(bundle, table.filter(good))).max() < 1e-6
    assert np.array_equal(labels, np.array(probabilities) >= 0.5)
