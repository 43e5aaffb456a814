"""Model versions in SQL, and which of them is live."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from re import fullmatch
from typing import Any

import sqlalchemy as sa

from riskqueue_schemas.bundle import Bundle, damaged
from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.request import MODEL_NAME
from riskqueue_schemas.settings import user_name
from riskqueue_schemas.states import VersionState
from riskqueue_schemas.tables import Now, jobs, promotions, versions
from riskqueue_storage import latest
from riskqueue_storage.backends import lock
from riskqueue_storage.database import Database


@dataclass(frozen=True)
class Version:
    version_id: int
    model: str
    version: int
    state: VersionState
    threshold: float
    created_at: datetime

    @property
    def label(self) -> str:
        return f"{self.model}@{self.version}"


_VERSIONS = sa.select(*versions.c[tuple(Version.__dataclass_fields__)])
_NAMED = _VERSIONS.where(versions.c.model == sa.bindparam("name"))
_LIVE = _NAMED.where(versions.c.state == VersionState.LIVE)
_PINNED = _NAMED.where(versions.c.version == sa.bindparam("number"))


def check_name(name: str) -> None:
    if not fullmatch(MODEL_NAME, name):
        raise ModelError("A model's name has up to 64 letters, digits, dots, dashes and underscores.")


def add(database: Database, name: str, bundle: Bundle) -> Version:
    """Store the next version of `name`. The first goes live."""
    check_name(name)
    with database.transaction() as connection:
        lock(connection, "models")
        newest = connection.scalar(sa.select(sa.func.max(versions.c.version)).where(versions.c.model == name))
        number = (newest or 0) + 1
        connection.execute(
            versions.insert().values(
                model=name,
                version=number,
                state=VersionState.CANDIDATE,
                threshold=bundle.manifest(name).threshold,
                created_at=Now(),
                checksum=bundle.checksum,
                manifest=bundle.manifest_json,
                network=bundle.network,
            )
        )
        added = resolve(connection, f"{name}@{number}")
        return _make_live(connection, added, "promote") if number == 1 else added


def resolve(connection: sa.Connection, reference: str) -> Version:
    """Find the version that `name` or `name@3` stands for now."""
    name, pinned, number = reference.partition("@")
    if pinned and not fullmatch("[0-9]{1,9}", number):
        raise ModelError("Name a model as NAME or NAME@VERSION, such as heart@2.")
    row = connection.execute(_PINNED if pinned else _LIVE, {"name": name, "number": int(number or 0)}).first()
    if row:
        return Version(*row)
    known = ", ".join(version.label for version in listed(connection) if version.state == VersionState.LIVE)
    advice = f"The live versions are {known}." if known else "Train one, as with `riskqueue train heart`."
    raise ModelError(f"There is no model {reference}. {advice}", "unknown_model")


def by_id(connection: sa.Connection, version_id: int) -> Version:
    return Version(*connection.execute(_VERSIONS.where(versions.c.version_id == version_id)).one())


def listed(connection: sa.Connection) -> list[Version]:
    return [Version(*row) for row in connection.execute(_VERSIONS.order_by("model", "version"))]


def bundle_of(connection: sa.Connection, version: Version) -> Bundle:
    stored = sa.select(*versions.c["manifest", "network", "checksum"])
    manifest, network, checksum = connection.execute(
        stored.where(versions.c.version_id == version.version_id)
    ).one()
    bundle = Bundle(manifest, network)
    if bundle.checksum != checksum:
        raise damaged(version.label, "its checksum does not match")
    return bundle


def promote(database: Database, reference: str, reason: str | None = None) -> Version:
    """Make a version the live one. If it had been rolled back, its scores stand again."""
    if "@" not in reference:
        raise ModelError(f"Say which version to promote, such as {reference}@2.")
    with database.transaction() as connection:
        lock(connection, "models")
        version = resolve(connection, reference)
        if version.state == VersionState.LIVE:
            return version
        _end_live(connection, version.model, VersionState.RETIRED)
        promoted = _make_live(connection, version, "promote", reason)
        if version.state == VersionState.ROLLED_BACK:
            latest.take_over(connection)
            latest.restore(connection, jobs.c.version_id == version.version_id)
        return promoted


def rollback(database: Database, name: str, reason: str | None = None) -> Version:
    """Withdraw the live version, and bring back the one that was live before it."""
    with database.transaction() as connection:
        lock(connection, "models")
        live = resolve(connection, name.partition("@")[0])
        if name not in (live.model, live.label):
            raise ModelError(f"Only the live version can be rolled back, and that is {live.label}.")
        earlier = connection.execute(
            _VERSIONS.join(promotions, promotions.c.version_id == versions.c.version_id)
            .where(versions.c.model == live.model, versions.c.state == VersionState.RETIRED)
            .order_by(promotions.c.promotion_id.desc())
        ).first()
        if earlier is None:
            raise ModelError(f"No version was live before {live.label}, so there is none to go back to.")
        _end_live(connection, live.model, VersionState.ROLLED_BACK)
        latest.take_over(connection)
        latest.retract(connection, sa.select(jobs.c.job_id).where(jobs.c.version_id == live.version_id))
        return _make_live(connection, Version(*earlier), "rollback", reason)


def history(connection: sa.Connection, name: str) -> Sequence[Any]:
    """When each version of `name` went live, by which action, who did it and why."""
    return connection.execute(
        sa.select(
            promotions.c.happened_at,
            promotions.c.action,
            versions.c.version,
            *promotions.c["promoted_by", "reason"],
        )
        .join(versions, promotions.c.version_id == versions.c.version_id)
        .where(versions.c.model == name)
        .order_by(promotions.c.promotion_id)
    ).all()


def _end_live(connection: sa.Connection, name: str, state: VersionState) -> None:
    live = versions.update().where(versions.c.model == name, versions.c.state == VersionState.LIVE)
    connection.execute(live.values(state=state))


def _make_live(
    connection: sa.Connection, version: Version, action: str, reason: str | None = None
) -> Version:
    bundle_of(connection, version).manifest(version.label)
    connection.execute(
        versions.update().where(versions.c.version_id == version.version_id).values(state=VersionState.LIVE)
    )
    connection.execute(
        promotions.insert().values(
            version_id=version.version_id,
            action=action,
            happened_at=Now(),
            promoted_by=user_name(),
            reason=reason,
        )
    )
    return by_id(connection, version.version_id)
