"""Stand-ins for the clients, to test a producer with no server.

They build and check each request as the real clients do. Only the model is replaced, by a function of yours.
"""

import gzip
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from riskqueue.async_client import AsyncClient
from riskqueue.client import Client
from riskqueue.job import Job
from riskqueue.records import encode
from riskqueue.request_body import request_fields, validate
from riskqueue_schemas.errors import InputError

Predict = Callable[[dict[str, Any]], float | None]
THRESHOLD = 0.5


class FakeClient(Client):
    """Answers at once, and keeps each request in `requests`.

    `predict` gives a record's probability, or None to reject it. What it raises reaches the caller.
    A record's id is its field `id_column`, unless the request names another. A file's job has no rows.
    """

    def __init__(self, predict: Predict = lambda _: 0.0, id_column: str = "patient_id") -> None:
        self.requests: list[dict[str, Any]] = []
        self._predict, self._id_column, self._jobs = predict, id_column, _Jobs()

    def submit_file(self, model: str, path: str | Path, **options: Any) -> Job:
        if not Path(path).exists():
            raise InputError(f"There is no file {path}.")
        fields = request_fields(model, options.pop("key", None), options.pop("as_of", None), options)
        return self._enqueue(validate(encode({**fields, "file": str(path)})))

    def _as_parquet(self, frame: Any, id_column: str | None) -> None:
        """Leave every DataFrame to be sent as records, which `predict` takes."""

    def _ask(self, body: bytes, timeout: float | None) -> bytes:
        return encode(self._jobs.replies[int(self._enqueue(body).request_id) - 1])

    def _enqueue(self, body: bytes, upload: bytes | None = None) -> Job:
        request = msgspec.json.decode(body)
        if upload is not None:
            del request["file"]
            request["records"] = msgspec.json.Decoder().decode_lines(gzip.decompress(upload))
        self.requests.append(request)
        results, rejects = self._score(request)
        return Job(str(self._jobs.add(request, results, rejects)), lambda: self._jobs)

    def _score(self, request: dict[str, Any]) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
        results, rejects = [], []
        for row_no, record in enumerate(request.get("records", ()), 1):
            record_id = record.get(request.get("id_column") or self._id_column)
            kept = {name: _text(record.get(name)) for name in request.get("keep") or ()}
            row = {"row_no": row_no, "record_id": _text(record_id), "kept": kept or None}
            if (probability := self._predict(record)) is None:
                rejects.append(row | {"field": None, "reason": "rejected by the test"})
            else:
                score = {"probability": probability, "label": int(probability >= THRESHOLD)}
                results.append(
                    row | score | {"threshold": THRESHOLD} | dict.fromkeys(("imputed", "reasons", "tier"))
                )
        return results, rejects


class FakeAsyncClient(AsyncClient):
    """A `FakeClient` whose methods are awaited."""

    def __init__(self, predict: Predict = lambda _: 0.0, id_column: str = "patient_id") -> None:
        fake = FakeClient(predict, id_column)
        self._client, self.requests, self._brokers = fake, fake.requests, {}

    async def _ask(self, body: bytes, timeout: float | None) -> bytes:
        return self._client._ask(body, timeout)


class _Jobs:
    """The outcomes of the fake's requests, with the columns of the real views."""

    def __init__(self) -> None:
        self.replies: list[dict[str, Any]] = []

    def add(self, request: dict[str, Any], results: list[Any], rejects: list[Any]) -> int:
        model, _, version = request["model"].partition("@")
        failed, now = bool(rejects) and not results, datetime.now(UTC)
        code = "too_many_rejects" if failed else None
        self.replies.append(
            {
                "job_id": len(self.replies) + 1,
                "job_key": request["key"],
                "status": "failed" if failed else "succeeded",
                "model": model,
                "model_version": int(version or 1),
                "rows_total": len(results) + len(rejects),
                "rows_scored": len(results),
                "rows_rejected": len(rejects),
                "rows_flagged": sum(row["label"] for row in results),
                "superseded": False,
                "shadow": False,
                "error": "No row could be scored." if failed else None,
                "error_code": code,
                "code": code,
                "results": results,
                "rejects": rejects,
                **dict.fromkeys(("schedule", "notes")),
                **dict.fromkeys(("as_of", "submitted_at", "finished_at"), now),
            }
        )
        return len(self.replies)

    def job_id(self, request_id: str) -> int:
        return int(request_id)

    def job(self, job_id: int) -> dict[str, Any]:
        reply = self.replies[job_id - 1]
        return {name: value for name, value in reply.items() if name not in ("results", "rejects", "code")}

    def rows(self, view: str, job_id: int) -> list[dict[str, Any]]:
        reply = self.replies[job_id - 1]
        shared = {name: reply[name] for name in ("job_id", "model", "as_of")}
        if view == "results":
            shared |= {"model_version": reply["model_version"], "scored_at": reply["finished_at"]}
        else:
            shared["schedule"] = None
        return [shared | row for row in reply[view]]


def _text(value: Any) -> str | None:
    return None if value is None else str(value)
