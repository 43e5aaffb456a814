"""Sizes past which input is refused. docs/reference/input.md states them."""

MIB = 1024 * 1024

REQUEST_BYTES = 4 * MIB
RECORDS_PER_REQUEST = 10_000
UPLOAD_BYTES = 64 * MIB
NESTING = 16
COLUMNS = 4096
LINE_BYTES = MIB
WORKBOOK_BYTES = 512 * MIB
SHEET_ROWS = 1_048_576
XLS_BYTES = 64 * MIB
JSON_DOCUMENT_BYTES = 32 * MIB
# What is held in memory whole: a SAS, Stata or SPSS file, or an archive's file that is not text.
UNPACKED_BYTES = 512 * MIB
STATISTICAL_CELLS = 20_000_000
PARTS = 10_000
KEPT_COLUMNS = 32
KEPT_BYTES = 4096
ID_BYTES = 256
ROWS_PER_JOB = 2**31 - 1
