"""Starting jobs over a file or a query. Several models make a group of jobs, which reads it once."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import msgspec

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.job_input import Destination, JobInput, Query
from riskqueue_schemas.request import Options
from riskqueue_storage import jobs, models
from riskqueue_storage.admission import (
    NewJob,
    admit,
    checked_as_of,
    digest,
    holders_of,
    microseconds,
    retry_on_conflict,
)
from riskqueue_storage.database import Connection
from riskqueue_storage.inbox import Inbox
from riskqueue_storage.sinks.names import check_names
from riskqueue_worker.context import Context

# A query's rows may be dated this long before they were read.
LATE_SECONDS = 3600


def new_group(
    connection: Connection,
    context: Context,
    options: Options,
    names: Sequence[str],
    shadows: Sequence[str] = (),
    key: str | None = None,
    as_of: datetime | None = None,
    deliver: Destination | None = None,
) -> list[NewJob]:
    """Make a job for each model and shadow. Each has a source with its own options, and no input yet."""
    if len({*names, *shadows}) < len(names) + len(shadows):
        raise InputError("A model is named twice. Name each model or shadow once.")
    if deliver:
        check_names(deliver.table, options.keep or ())
    versions = {name: models.resolve(connection, name) for name in (*names, *shadows)}
    # A shadow may be the live version, as it is once it has been promoted.
    if len({versions[name] for name in names}) < len(names):
        raise InputError("Two of the models are the same version. Name it once.")
    maps = _own_maps(connection, options.map, versions)
    return [
        NewJob(
            versions[name],
            key if key is None or len(names) + len(shadows) == 1 else f"{key}/{name}",
            as_of=checked_as_of(as_of),
            source=JobInput(
                options=msgspec.structs.replace(options, model=name, map=maps[name]),
                deliver=None if name in shadows else deliver,
            ),
            embedded=context.embedded,
            shadow=name in shadows,
            whole_map=options.map,
        )
        for name in (*names, *shadows)
    ]


def _own_maps(
    connection: Connection, given: dict[str, str] | None, versions: dict[str, models.Version]
) -> dict[str, dict[str, str] | None]:
    """Leave out of each model's --map what is for the others, so that its job can also run without them."""
    if not given or len(versions) == 1:
        return dict.fromkeys(versions, given)
    from riskqueue_scoring.names import folded

    features: dict[str, set[str]] = {name: set() for name in versions}
    for name, version in versions.items():
        with suppress(ModelError):  # A damaged model fails its own job later.
            manifest = models.bundle_of(connection, version).manifest(version.label)
            features[name] = {folded(feature.name) for feature in manifest.preprocessing.features}
    known = set().union(*features.values())
    return {
        name: {feature: column for feature, column in given.items() if folded(feature) not in known - own}
        or None
        for name, own in features.items()
    }


def submit(context: Context, group: list[NewJob], rows: str | Query) -> list[NewJob]:
    """Start jobs over a query, a path or "-" for standard input. A key may name a job that is there already."""
    if context.embedded:  # Workers have settings of their own.
        for source in (job.source for job in group if job.source):
            if source.deliver:
                context.settings.sink_url(source.deliver.sink)
    if isinstance(rows, Query):
        _describe_query(context, group, rows)
        return _admit(context, group)
    inbox = context.inbox
    name = inbox.stage_stdin() if rows == "-" else inbox.name_of(rows) or inbox.stage_file(rows)
    try:
        describe_file(inbox, group, name)
        return _admit(context, group)
    finally:
        with context.database.autocommit() as connection:
            stored = [jobs.load(connection, job.job_id) for job in group]
        if not any(job and job.source.file == name for job in stored):
            inbox.remove(name)


def describe_file(inbox: Inbox, group: Sequence[NewJob], name: str) -> None:
    """Give jobs a file of the inbox as their input."""
    stamp, content = inbox.stamp(name), group[0].key and inbox.digest(name)
    for job in group:
        assert job.source is not None
        job.source.file, job.source.stamp = name, stamp
        job.digest = content and digest(job.source.options, content, *job.source.fate(job.shadow))


def remove_repeated_copy(context: Context, job_id: int, name: str) -> None:
    """Remove the copy that a request brought, unless this job is going to read it."""
    with context.database.autocommit() as connection:
        job = jobs.load(connection, job_id)
    if job is None or job.source.file != name:
        context.inbox.remove(name)


def hand_to_workers(connection: Connection, context: Context, job_id: int) -> None:
    """Let workers finish a job that a key names. It may have been started with no broker, by a command that died."""
    if not context.embedded and (job := jobs.load(connection, job_id)):
        jobs.change_group(connection, job.group_id, embedded=False)


def _describe_query(context: Context, group: Sequence[NewJob], query: Query) -> None:
    if context.embedded:
        context.settings.source_url(query.source)
    with context.database.autocommit() as connection:
        holders = holders_of(connection, {job.key for job in group if job.key and job.as_of is None})
    for job in group:
        assert job.source is not None
        job.source.query, options, fate = query, job.source.options, job.source.fate(job.shadow)
        job.digest = digest(options, query, job.as_of, *fate)
        # A repeat that leaves as_of out means the same job.
        holder = holders.get(job.key or "")
        if (
            holder
            and not holder.gives_up_key
            and holder.digest == digest(options, query, microseconds(holder.as_of), *fate)
        ):
            job.digest = holder.digest


def _admit(context: Context, group: list[NewJob]) -> list[NewJob]:
    def store(connection: Connection) -> None:
        admit(connection, group)
        for job in group:
            if job.conflict:
                raise job.conflict
            if not job.is_new:
                hand_to_workers(connection, context, job.job_id)

    retry_on_conflict(context.database, store)
    context.dispatch()
    return group
