"""Naming the formats that are not read, so that their refusal gives the true cause."""

import re

from riskqueue_schemas.errors import InputError

SAVE_AS = "Save the table as CSV or Parquet, with one row for each patient."

_SIGNATURES = {
    "Weka's ARFF": rb"(?i)(?:\s*+%[^\r\n]*+)*+\s*+@relation\s",
    "HL7 messages": rb"\x0b?(MSH|FHS|BHS)\|\^~",
    "FHIR XML": rb"\s*<.{0,300}hl7\.org/fhir",
    "JSON within a Markdown code fence": rb"\s*```\w*\s+[\[{]",
    "HTML": rb"(?i)\s*<(!doctype html|html|table)\b",
    "XML": rb"\s*<(\?xml|\w+\s+xmlns)",
    "PDF": rb"%PDF-",
    "an image": rb"\x89PNG|\xff\xd8\xff",
    "DICOM": rb".{128}DICM\x02\0",
    "a SQLite database": rb"SQLite format 3\0",
    "an Access database": rb"\0\x01\0\0Standard (Jet|ACE) DB",
    "Avro": rb"Obj\x01",
    "ORC": rb"ORC[\0-\x08\n\x0e-\x1f]",
    "Feather or Arrow IPC": rb"ARROW1\0|FEA1|\xff\xff\xff\xff",
    "HDF5": rb"\x89HDF",
    "MATLAB data": rb"MATLAB \d\.\d MAT",
    "a NumPy array": rb"\x93NUMPY",
    "a Python pickle": rb"\x80[\x02-\x05]",
    "R's RData or RDS": rb"RD[ABX][23]\n|X\n\0\0\0",
    "SAS CPORT": rb"\*\*COMPRESSED\*\*",
    "an SPSS portable file": rb".{0,80}SPSS PORT FILE",
    "an xz, 7z, RAR or tar archive": rb"\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|.{257}ustar(\0| {2}\0)",
}


def refuse_by_name(head: bytes) -> None:
    for name, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            raise unsupported(name)


def unsupported(name: str) -> InputError:
    return InputError(f"The file is {name}, and cannot be read as a table. {SAVE_AS}")
