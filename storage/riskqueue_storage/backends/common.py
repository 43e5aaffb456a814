"""What the two backends do in the same way."""

from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa

ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": lambda value: msgspec.json.encode(value).decode(),
}


def keep_highest(insert: Any, rows: sa.Select[Any], rank: Sequence[str], is_void: Any) -> Any:
    """Make a dialect's INSERT replace a stored row only if it is void, or lower in `rank`."""
    table, names = insert.table, rows.selected_columns.keys()
    is_lower = sa.tuple_(*insert.excluded[tuple(rank)]) > sa.tuple_(*table.c[tuple(rank)])
    return insert.from_select(names, rows).on_conflict_do_update(
        index_elements=table.primary_key.columns,
        set_={name: insert.excluded[name] for name in names if name not in table.primary_key.columns},
        where=is_lower if is_void is None else is_lower | is_void,
    )
