"""What the two backends do in the same way."""

from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa

ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": lambda value: msgspec.json.encode(value).decode(),
}


def keep_highest(insert: Any, rows: sa.Select[Any], rank: Sequence[str]) -> Any:
    """Make a dialect's INSERT replace a stored row only with one that is higher in `rank`."""
    table, names = insert.table, rows.selected_columns.keys()
    return insert.from_select(names, rows).on_conflict_do_update(
        index_elements=table.primary_key.columns,
        set_={name: insert.excluded[name] for name in names if name not in table.primary_key.columns},
        where=sa.tuple_(*insert.excluded[tuple(rank)]) > sa.tuple_(*table.c[tuple(rank)]),
    )
