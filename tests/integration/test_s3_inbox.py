"""A worker whose inbox is on S3."""

import gzip

from moto.server import ThreadedMotoServer
from pyarrow.fs import S3FileSystem

from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, write_csv
from tests.support.servers import free_port


def test_files_are_read_in_place_or_copied_there_and_cleared_away(site, heart, monkeypatch):
    port, table = free_port(), patients(150_000)
    endpoint = f"http://127.0.0.1:{port}"
    variables = {"ENDPOINT_URL": endpoint, "REGION": "us-east-1", "EC2_METADATA_DISABLED": "true"}
    for name, text in (variables | dict.fromkeys(("ACCESS_KEY_ID", "SECRET_ACCESS_KEY"), "test")).items():
        monkeypatch.setenv(f"AWS_{name}", text)
    server = ThreadedMotoServer("127.0.0.1", port, verbose=False)
    server.start()
    try:
        s3 = S3FileSystem(endpoint_override=endpoint, region="us-east-1", allow_bucket_creation=True)
        s3.create_dir("clinic")
        text = write_csv(table, site.folder / "local.csv").read_bytes()
        with s3.open_output_stream("clinic/inbox/night.csv") as upload:
            upload.write(text)
        (site.folder / "local.csv.gz").write_bytes(gzip.compress(text, 1))
        site.settings["inbox"] = "s3://clinic/inbox"
        site.start_worker()
        for job_id in (
            site.ask({"model": "heart", "key": "in place", "file": "night.csv"})["job_id"],
            site.json("score", "local.csv.gz", "--model", "heart")["job_id"],
        ):
            assert_scored_once(site, job_id, heart, table)
        assert site.context.inbox.staged() == {} and list(site.context.inbox.glob("*")) == ["night.csv"]
    finally:
        server.stop()
