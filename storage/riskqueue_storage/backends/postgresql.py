"""The PostgreSQL backend. `Backend` says what each function does."""

import secrets
import time
import zlib
from collections.abc import Generator, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import distinct_on, insert

from riskqueue_schemas.errors import SetupError
from riskqueue_schemas.tables import JsonObject, Now, UtcTime, events, jobs, metadata, scores, workers
from riskqueue_storage.backends.common import ENGINE_OPTIONS, keep_highest

HAS_ROLES = SHOWS_STAGED = True

_READ_ONLY, _LOCK_TIMEOUT = "25006", "55P03"
_STANDBY_SECONDS = 2
_SQL_TYPES: dict[str, Any] = {"int64": sa.BigInteger, "double": sa.Double, "string": sa.Text}
_PATIENCE = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
# Nothing may depend on how the server or the role is set. Limits meant for people's queries would stop a large job.
# The low cost of a page keeps our lookups of one job on its index while history is small.
_SESSION = """
    SELECT set_config(name, setting, FALSE) FROM (VALUES
        ('TimeZone', 'UTC'), ('DateStyle', 'ISO'), ('extra_float_digits', '3'), ('bytea_output', 'hex'), ('jit', 'off'),
        ('statement_timeout', '0'), ('lock_timeout', '0'), ('transaction_timeout', '0'), ('idle_session_timeout', '0'),
        ('idle_in_transaction_session_timeout', '0'), ('default_transaction_isolation', 'read committed'),
        ('standard_conforming_strings', 'on'), ('random_page_cost', '1.1'),
        ('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'))
    ) AS wanted (name, setting) WHERE current_setting(name, TRUE) IS NOT NULL
"""
_END_TRANSACTIONS = sa.text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND starts_with(application_name, :prefix)
        AND xact_start < now() - make_interval(secs => :seconds)
        AND NOT EXISTS (
            SELECT FROM {workers.name} WHERE lease_until > now() AND right(application_name, length(worker_id)) = worker_id
        )
""")
# The planner's statistics hold a sample of each column's values.
_SAMPLED = sa.text("""
    SELECT DISTINCT tablename FROM pg_stats
    WHERE schemaname = current_schema() AND starts_with(tablename, 'riskqueue_') AND attname = 'record_id'
        AND (most_common_vals::TEXT::TEXT[] || histogram_bounds::TEXT::TEXT[]) && CAST(:ids AS TEXT[])
""")
# Not their queries, which may hold patients' ids.
_BLOCKERS = sa.text("""
    SELECT DISTINCT concat('process ', holder.pid, ' (', holder.usename, ', ' || nullif(holder.application_name, ''), ')')
    FROM pg_stat_activity ours
    JOIN pg_locks wanted ON wanted.pid = ours.pid AND NOT wanted.granted
    JOIN pg_stat_activity holder ON holder.pid = ANY (pg_blocking_pids(ours.pid))
    WHERE ours.datname = current_database() AND starts_with(ours.application_name, 'riskqueue worker')
        AND wanted.waitstart < now() - make_interval(secs => :seconds) AND pg_blocking_pids(holder.pid) = '{}'
""")


def engines(url: sa.URL, name: str) -> tuple[sa.Engine, sa.Engine, sa.Engine]:
    options: dict[str, Any] = {
        option: value for option, value in _PATIENCE.items() if option not in url.query
    }
    # A prepared plan made while a table was small would stay in use as it grows.
    options |= {"application_name": name, "prepare_threshold": None, "client_encoding": "utf8"}
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        isolation_level="READ COMMITTED",
        connect_args=options,
        pool_size=4,
        # A process that only reads has no other way to notice that its address leads elsewhere now.
        pool_recycle=60,
        use_native_hstore=False,
        **ENGINE_OPTIONS,
    )
    sa.event.listen(engine, "connect", _configure, insert=True)
    sa.event.listen(engine, "checkout", _doubt_standby)
    sa.event.listen(engine, "handle_error", _leave_standby)
    return engine, engine.execution_options(isolation_level="AUTOCOMMIT"), engine


def _configure(connection: Any, _: object) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise SetupError(
            f"The database's encoding is {encoding}, which cannot hold every id and key. "
            "Make one with `createdb --encoding UTF8 --template template0`, and restore a dump into it."
        )
    connection.execute(_SESSION)
    connection.commit()


def _doubt_standby(connection: Any, record: Any, _: object) -> None:
    """Keep a connection to a standby for a moment only, since a process that only reads gets no error there."""
    age = time.monotonic() - record.info.setdefault("first_used", time.monotonic())
    if age > _STANDBY_SECONDS and connection.info.parameter_status("in_hot_standby") == "on":
        raise sa.exc.DisconnectionError


def _leave_standby(context: Any) -> None:
    """Drop every connection once one proves to be on a standby, since the address may lead to the primary again."""
    context.is_disconnect |= getattr(context.original_exception, "sqlstate", None) == _READ_ONLY


def exists(url: sa.URL) -> bool:
    return True


def place(connection: sa.Connection) -> str:
    # Some hosts keep the server's identifier from ordinary roles.
    may_ask = connection.scalar(sa.select(sa.func.has_function_privilege("pg_control_system()", "EXECUTE")))
    server = "(SELECT system_identifier FROM pg_control_system())" if may_ask else "''"
    query = f"SELECT {server} || '/' || oid FROM pg_database WHERE datname = current_database()"
    return connection.exec_driver_sql(query).scalar_one()


def finish_set_up(connection: sa.Connection) -> None:
    pass


def checkpoint(engine: sa.Engine) -> None:
    pass


def forget_deleted(connection: sa.Connection, record_ids: Sequence[str]) -> None:
    driver: Any = connection.connection.driver_connection
    for name in connection.scalars(_SAMPLED, {"ids": list(record_ids)}).all():
        # ANALYZE keeps the old sample of a table that is now empty, so it is given a row that nobody else sees.
        table = metadata.tables[name]
        required = [column for column in table.c if not column.nullable]
        cells = [
            Now() if isinstance(column.type, UtcTime) else sa.literal_column("'0'") for column in required
        ]
        with driver.transaction():
            place = sa.literal_column("ctid::TEXT", sa.Text)
            blank = connection.scalar(
                table.insert().values(dict(zip(required, cells, strict=True))).returning(place)
            )
            analyze(connection, table)
            connection.execute(
                sa.text(f"DELETE FROM {name} WHERE ctid = CAST(:blank AS TID)"), {"blank": blank}
            )


def blockers(connection: sa.Connection, seconds: float) -> list[str]:
    return list(connection.scalars(_BLOCKERS, {"seconds": seconds}))


def limit_waiting(connection: sa.Connection, seconds: float) -> None:
    connection.exec_driver_sql(f"SET lock_timeout = {round(seconds * 1000)}")


def check_room(connection: sa.Connection) -> None:
    filler = {"filler": secrets.token_hex(1 << 14)}
    connection.exec_driver_sql("BEGIN")
    try:
        connection.execute(events.insert().values(created_at=Now(), due_at=Now(), body=filler))
    finally:
        if not connection.invalidated:
            connection.exec_driver_sql("ROLLBACK")


def lock(connection: sa.Connection, name: str, shared: bool = False) -> None:
    key = zlib.crc32(f"riskqueue {name}".encode())
    if shared:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock_shared({key})")
        return
    # Those who share the lock queue behind whoever waits for all of it, so we wait in short turns.
    while not connection.exec_driver_sql(f"SELECT pg_try_advisory_xact_lock({key})").scalar():
        try:
            with connection.begin_nested():
                connection.exec_driver_sql(
                    f"SET LOCAL lock_timeout = 100; SELECT pg_advisory_xact_lock({key}); SET LOCAL lock_timeout = 0"
                )
            return
        except sa.exc.OperationalError as error:
            if getattr(error.orig, "sqlstate", None) != _LOCK_TIMEOUT:
                raise
            time.sleep(0.1)


def among(column: Any, listed: Any) -> sa.ColumnElement[bool]:
    return column == sa.any_(sa.func.array(_elements_for(column, listed).scalar_subquery()))


def _elements_for(column: Any, listed: Any) -> sa.Select[Any]:
    return elements(listed, sa.BigInteger if isinstance(column.type, sa.Integer) else sa.Text)


def elements(listed: Any, kind: Any) -> sa.Select[Any]:
    texts = sa.func.json_array_elements_text(sa.cast(sa.type_coerce(listed, sa.Text), sa.JSON))
    return sa.select(sa.cast(texts, kind).label("value"))


def of_each(rows: sa.Select[Any], column: Any, listed: Any) -> sa.Select[Any]:
    # The planner takes a job for a large one, and would read a modest history whole for each request. Or it takes a
    # new job for one row, and would compare each of its rows with the whole list.
    # An order with a limit that it cannot see leaves it only the index. The limit is none.
    ids, no_limit = _elements_for(column, listed).subquery(), sa.select(sa.cast(sa.null(), sa.BigInteger))
    of_one = rows.where(column == ids.c.value).order_by(scores.c.record_id)
    theirs = of_one.limit(no_limit.scalar_subquery()).lateral()
    return sa.select(theirs).select_from(ids.join(theirs, sa.true()))


def upsert(table: sa.Table, rows: sa.Select[Any], rank: Sequence[str], is_void: Any = None) -> Any:
    # One statement may touch a row once. Taking rows in key order also keeps two of them from deadlocking.
    keys = [rows.selected_columns[column.name] for column in table.primary_key]
    best = rows.ext(distinct_on(*keys)).order_by(
        *keys, *(rows.selected_columns[name].desc() for name in rank)
    )
    return keep_highest(insert(table), best, rank, is_void)


def append(connection: sa.Connection, table: sa.Table, batch: Any) -> None:
    import pyarrow.compute as pc

    from riskqueue_storage.backends.postgresql_copy import copy_in

    for index, name in enumerate(batch.schema.names):
        if table.c[name].type is JsonObject:  # In binary, jsonb is a version number and then the text.
            batch = batch.set_column(index, name, pc.binary_join_element_wise("\x01", batch[name], ""))
    copy_in(connection, table, batch)


def batches(connection: sa.Connection, query: sa.Select[Any], schema: Any) -> Generator[list[Any]]:
    from riskqueue_scoring.readers.chunks import ChunkSize
    from riskqueue_storage.backends import binary_copy

    # Binary COPY converts nothing.
    kinds = (_SQL_TYPES[str(kind)] for kind in schema.types)
    query = query.with_only_columns(*map(sa.cast, query.selected_columns, kinds, strict=True))
    text = str(query.compile(connection, compile_kwargs={"literal_binds": True}))
    return binary_copy.read(connection, text, schema.types, ChunkSize(rows=50_000))


def job_ids(connection: sa.Connection, count: int) -> Sequence[int]:
    drawn = f"SELECT array(SELECT nextval('{jobs.name}_id') FROM generate_series(1, {count:d}))"
    return connection.exec_driver_sql(drawn).scalar_one()


def skip_job_ids(connection: sa.Connection, count: int) -> None:
    connection.exec_driver_sql(f"SELECT setval('{jobs.name}_id', nextval('{jobs.name}_id') + {count:d})")


def sort_key(text: sa.ColumnElement[str]) -> sa.ColumnElement[Any]:
    return sa.func.hashtextextended(text, 0)


def prepare_for_sorting(connection: sa.Connection) -> None:
    connection.exec_driver_sql("SET LOCAL work_mem = '64MB'")


def analyze(connection: sa.Connection, table: sa.Table) -> None:
    connection.exec_driver_sql(f"ANALYZE {table.name}")


def seems_empty(connection: sa.Connection, table: sa.Table) -> bool:
    sparse = f"SELECT reltuples BETWEEN 0 AND relpages - 1 FROM pg_class WHERE oid = '{table.name}'::REGCLASS"
    return connection.exec_driver_sql(sparse).scalar_one()


def vacuum(connection: sa.Connection, table: sa.Table) -> None:
    if not connection.exec_driver_sql(f"SELECT pg_relation_size('{table.name}')").scalar():
        return
    # Shrinking the file needs a moment with no reader. VACUUM would wait 5 s for one, and keep ANALYZE waiting too.
    is_unused = f"SELECT count(*) = 0 FROM pg_locks WHERE relation = '{table.name}'::REGCLASS"
    can_shrink = any(connection.exec_driver_sql(is_unused).scalar() for _ in range(20))
    connection.exec_driver_sql(f"VACUUM (SKIP_LOCKED, TRUNCATE {can_shrink}) {table.name}")


def end_transactions(connection: sa.Connection, prefix: str, seconds: float) -> None:
    connection.execute(_END_TRANSACTIONS, {"prefix": prefix, "seconds": seconds})
