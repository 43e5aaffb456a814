"""The request that every route takes. `python -m riskqueue_schemas.request` prints its JSON Schema."""

from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError

_PRINTABLE = r"^[^\x00-\x1f]*$(?!\n)"
Name = Annotated[str, Meta(min_length=1, max_length=256, pattern=_PRINTABLE)]
_TOO_DEEP = f"The request is nested more than {limits.NESTING} levels deep."
MODEL_NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}"

DEFAULT_MAX_REJECTED = 0.1


class Options(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """How to read and score rows, wherever they come from."""

    model: Annotated[
        str, Meta(pattern=rf"^{MODEL_NAME}(@[0-9]{{1,9}})?$", description="name (the live version) or name@3")
    ]
    id_column: Annotated[Name | None, Meta(description="The column that identifies a patient")] = None
    map: Annotated[dict[Name, Name] | None, Meta(description="Feature to the column that holds it")] = None
    columns: Annotated[
        list[Name] | None, Meta(description="The column names of a file or csv with no header")
    ] = None
    sheet: Annotated[Name | None, Meta(description="The sheet of a workbook")] = None
    encoding: Annotated[Name | None, Meta(description="The text encoding of a file, such as cp1251")] = None
    keep: Annotated[
        Annotated[list[Name], Meta(max_length=limits.KEPT_COLUMNS)] | None,
        Meta(description="Columns to store with each result and reject"),
    ] = None
    explain: Annotated[bool, Meta(description="Store each patient's top three reasons")] = False
    max_rejected: Annotated[
        float, Meta(ge=0, le=1, description="The share of a csv's or file's rows that may be rejected")
    ] = DEFAULT_MAX_REJECTED


class Request(Options, kw_only=True):
    """A riskqueue request. It has exactly one of records, csv and file."""

    records: Annotated[
        Annotated[list[dict[str, Any]], Meta(max_length=limits.RECORDS_PER_REQUEST)] | None,
        Meta(description="One object for each patient"),
    ] = None
    csv: Annotated[str | None, Meta(description="CSV text")] = None
    file: Annotated[
        Annotated[str, Meta(min_length=1, max_length=1024, pattern=_PRINTABLE)] | None,
        Meta(description="A path within the inbox"),
    ] = None
    key: Annotated[Name | None, Meta(description="Makes sending safe to repeat")] = None
    as_of: Annotated[
        str | None, Meta(description="The ISO 8601 date or time that the data describe; UTC unless it says")
    ] = None
    reply: Annotated[bool, Meta(description="Push the answer to riskqueue:replies:<entry id>")] = False

    def __post_init__(self) -> None:
        if (self.records is None) + (self.csv is None) + (self.file is None) != 2:
            raise ValueError("Give exactly one of `records`, `csv` and `file`")

    def options(self) -> Options:
        return Options(**{name: getattr(self, name) for name in Options.__struct_fields__})


# Fractions stay as they were written, so that an id such as 1e5 or 7.10 is kept exactly.
decode_json = msgspec.json.Decoder(float_hook=str).decode
_encode = msgspec.json.Encoder().encode


def parse_request(body: bytes) -> Request:
    if len(body) > limits.REQUEST_BYTES:
        raise InputError(
            f"The request is over {limits.REQUEST_BYTES // limits.MIB} MiB. Split it, or send a file."
        )
    try:
        document = decode_json(body)
        if isinstance(document, dict) and isinstance(document.get("max_rejected"), str):
            document["max_rejected"] = msgspec.convert(document["max_rejected"], float, strict=False)
        request = msgspec.convert(document, Request)
    except msgspec.ValidationError as error:
        raise InputError(f"The request does not fit the schema: {_without_input(error)}.") from None
    except msgspec.DecodeError, UnicodeError:
        raise InputError("The request is not valid JSON in UTF-8 (write null in place of NaN).") from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    brackets = body.count(b"[") + body.count(b"{") - len(request.records or ())
    if brackets >= limits.NESTING and is_too_deep(document):
        raise InputError(_TOO_DEEP)
    if has_repeated_names(body, document):
        raise InputError("An object in the request has two fields with one name. Keep one of them.")
    return request


def parse_time(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except ValueError, OverflowError:
        raise InputError("as_of must be an ISO 8601 date or time, such as 2027-01-31T02:00:00Z.") from None


def _without_input(error: msgspec.ValidationError) -> str:
    """Describe an error without an unknown field's name, which could be a patient's id."""
    if "unknown field" in str(error):
        return f"it has a field other than {', '.join(sorted(Request.__struct_fields__))}"
    return str(error)


def has_repeated_names(text: bytes, document: Any) -> bool:
    """Tell whether decoding lost a value: of two with one name it keeps the last, and drops a colon."""
    escaped = text.replace(b"\\\\", b"").lower().count(b"\\u003a") if b"\\u003" in text else 0
    return _encode(document).count(b":") < text.count(b":") + escaped


def is_too_deep(document: Any) -> bool:
    level = [document]
    for _ in range(limits.NESTING):
        children = (child for node in level for child in (node.values() if isinstance(node, dict) else node))
        level = [child for child in children if isinstance(child, dict | list)]
    return bool(level)


def json_schema() -> bytes:
    (_,), components = msgspec.json.schema_components([Request])
    sources = {"records": "array", "csv": "string", "file": "string"}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **components["Request"],
        "oneOf": [
            {"required": [name], "properties": {name: {"type": kind}}} for name, kind in sources.items()
        ],
    }
    return msgspec.json.format(_encode(schema))


if __name__ == "__main__":
    print(json_schema().decode())
