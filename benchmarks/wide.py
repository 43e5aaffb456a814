"""Inputs and routes other than the clean CSV."""

import gzip
import statistics
import uuid
import zipfile

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.compute as pc
import pyreadstat
from pyarrow import parquet

from benchmarks.rig import create_table, report
from tests.support.patients import patients, with_column, write_csv


def _text(column):
    return column.cast(pa.string()).combine_chunks()


def _forms(table, path, rng):
    """Each writes the same rows to `path` in another form, or the first of them if the form is slow to write."""
    features = table.schema.names[1:]

    def bad_cells():
        damaged = {
            name: pc.if_else(rng.random(len(table)) < 0.01, "oops", _text(table[name])) for name in features
        }
        write_csv(pa.table({"patient_id": table["patient_id"], **damaged}), path)

    def uuids():
        raw = rng.bytes(16 * len(table))
        write_csv(
            with_column(
                table,
                "patient_id",
                [str(uuid.UUID(bytes=raw[at : at + 16])) for at in range(0, len(raw), 16)],
            ),
            path,
        )

    def in_zip():
        text = write_csv(table, path).read_bytes()
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("patients.csv", text)

    def workbook():
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        sheet.append(table.schema.names)
        for row in few(40).itertuples(index=False):
            sheet.append(row)
        book.save(path)

    def few(share):
        return table.slice(0, len(table) // share).to_pandas()

    with_commas = with_column(table, "oldpeak", pc.replace_substring(_text(table["oldpeak"]), ".", ","))
    return {
        "clean CSV": lambda: write_csv(table, path),
        "1% bad cells": bad_cells,
        "every field quoted": lambda: write_csv(table, path, quoting_style="all_valid"),
        "semicolons and decimal commas": lambda: write_csv(with_commas, path, delimiter=";"),
        "gzip": lambda: path.write_bytes(gzip.compress(write_csv(table, path).read_bytes(), 4)),
        "zip": in_zip,
        "zstd": lambda: path.write_bytes(
            pa.compress(write_csv(table, path).read_bytes(), "zstd", asbytes=True)
        ),
        "UUID ids": uuids,
        "Parquet": lambda: parquet.write_table(table, path),
        "JSON Lines": lambda: table.to_pandas().to_json(path, orient="records", lines=True),
        "JSON array": lambda: few(4).to_json(path, orient="records"),
        "SAS": lambda: pyreadstat.write_sas7bdat(few(4), path),
        "SAS transport": lambda: pyreadstat.write_xport(few(4), path),
        "SPSS": lambda: pyreadstat.write_sav(few(4), path),
        "Stata": lambda: few(4).to_stata(path, version=118, write_index=False),
        "xlsx": workbook,
    }


def _median_rate(rig, site, *arguments, **options):
    rate = statistics.median(rig.score(site, *arguments, **options) for _ in range(rig.rounds))
    site.run("prune", "--older-than", 0)
    return rate


def forms(rig):
    table, path, ehr = patients(rig.rows(2_000_000), seed=7), rig.folder / "form", rig.postgres.new_database()
    create_table(ehr, "patients", table)
    with rig.site(source_ehr=ehr) as site:
        rates = {}
        for name, write in _forms(table, path, np.random.default_rng(7)).items():
            write()
            rates[name] = _median_rate(rig, site, path, "--max-rejected", "20%")
        rates["SQL source"] = _median_rate(rig, site, "--source", "ehr", "--query", "SELECT * FROM patients")
        rates["--explain"] = _median_rate(rig, site, write_csv(table, path), "--explain")
    for name, rate in rates.items():
        report(
            name,
            f"{rate:>9,.0f} rows/s, {rates['clean CSV'] / rate:.2f} times the clean file's time for a row",
        )


def _cohort(rows, numbers, words, gaps, rng):
    columns = {f"lab_{at}": rng.normal(50, 10, rows).round(1) for at in range(numbers)}
    outcome = rng.random(rows) < 1 / (1 + np.exp((50 - columns["lab_0"]) / 5))
    places = pa.array([f"district hospital number {at}" for at in range(20)])
    columns |= {f"site_{at}": places.take(rng.integers(0, 20, rows)) for at in range(words)}
    cells = {name: pc.if_else(rng.random(rows) < gaps, None, column) for name, column in columns.items()}
    return pa.table({"patient_id": patients(rows)["patient_id"], **cells, "outcome": outcome.astype(int)})


def _import_named_inputs(site):
    from riskqueue_scoring.model import import_keras

    keras, sample = import_keras(), patients(500).to_pandas()
    inputs = {
        name: keras.Input((1,), name=name, dtype="string" if name == "thal" else "float32")
        for name in sample.columns[1:]
    }
    thal = keras.layers.StringLookup(vocabulary=sorted(set(sample["thal"])), output_mode="one_hot")(
        inputs["thal"]
    )
    joined = keras.layers.concatenate(
        [thal, *(keras.layers.Rescaling(0.01)(inputs[name]) for name in inputs if name != "thal")]
    )
    keras.Model(inputs, keras.layers.Dense(1, "sigmoid")(keras.layers.Dense(32, "relu")(joined))).save(
        site.folder / "own.keras"
    )
    sample.to_csv(site.folder / "sample.csv", index=False)
    site.run("models", "import", "own.keras", "--name", "own", "--data", "sample.csv")


def models(rig):
    rng, path = np.random.default_rng(7), rig.folder / "cohort.csv"
    shapes = {
        "default model, 13 numbers": (2_000_000, 13, 0, 0),
        "the same with half the cells missing": (2_000_000, 13, 0, 0.5),
        "5 numbers and 8 text categories": (2_000_000, 5, 8, 0),
        "200 numbers": (300_000, 200, 0, 0),
    }
    with rig.site() as site:
        for at, (name, (rows, *shape)) in enumerate(shapes.items()):
            site.run(
                "train",
                "--data",
                write_csv(_cohort(4000, *shape, rng), path),
                "--target",
                "outcome",
                "--name",
                f"m{at}",
            )
            write_csv(_cohort(rig.rows(rows), *shape, rng), path)
            report(
                name,
                f"{_median_rate(rig, site, path, '--max-rejected', '60%', model=f'm{at}'):>9,.0f} rows/s",
            )
        _import_named_inputs(site)
        report(
            "imported model with named inputs",
            f"{_median_rate(rig, site, rig.csv(rig.rows(2_000_000)), model='own'):>9,.0f} rows/s",
        )
