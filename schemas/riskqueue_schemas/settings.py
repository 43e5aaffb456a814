"""Settings, from RISKQUEUE_* environment variables or a .env file in the current folder."""

import getpass
import os
from typing import Annotated

import msgspec
from dotenv import dotenv_values

from riskqueue_schemas.errors import SetupError

PREFIX = "RISKQUEUE_"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    database_url: str = "sqlite:///riskqueue.db"
    broker_url: str | None = None
    inbox: str = "riskqueue-inbox"
    sources: dict[str, str] = {}
    sinks: dict[str, str] = {}
    webhook_url: Annotated[str, msgspec.Meta(pattern="^https?://")] | None = None
    webhook_secret: str | None = None
    retention_days: Annotated[float, msgspec.Meta(gt=0)] | None = None
    metrics_address: Annotated[str, msgspec.Meta(pattern=r"^(.+:)?\d+$")] | None = None
    lease_seconds: Annotated[float, msgspec.Meta(ge=1)] = 10

    def __repr__(self) -> str:
        return "Settings(...)"  # The URLs hold passwords.

    def source_url(self, name: str) -> str:
        return _url_of("source", self.sources, name)

    def sink_url(self, name: str) -> str:
        return _url_of("sink", self.sinks, name)


def _url_of(kind: str, urls: dict[str, str], name: str) -> str:
    variable = name.upper().replace("-", "_")
    if variable not in urls:
        raise SetupError(
            f"No {kind} is named {name}. Set {PREFIX}{kind.upper()}_{variable} to its URL, on the workers."
        )
    return urls[variable]


def load_settings(**overrides: str | None) -> Settings:
    variables = {**dotenv_values(".env", encoding="utf-8-sig"), **os.environ}
    ours = {name.removeprefix(PREFIX): text for name, text in variables.items() if name.startswith(PREFIX)}
    given = {name.lower(): text for name, text in ours.items() if text}
    given |= {name: text for name, text in overrides.items() if text}
    urls = {
        f"{kind}s": {
            name.removeprefix(f"{kind}_").upper(): url
            for name, url in given.items()
            if name.startswith(f"{kind}_")
        }
        for kind in ("source", "sink")
    }
    try:
        return msgspec.convert(given | urls, Settings, strict=False)
    except msgspec.ValidationError as error:
        expected, _, name = str(error).partition(" - at `$.")
        raise SetupError(f"{PREFIX}{name.rstrip('`').upper()} is not valid. {expected}.") from None


def user_name() -> str:
    """Who is running this command, for the record."""
    try:
        return getpass.getuser()
    except KeyError, OSError:  # A container may run as a user that has no name.
        return f"uid {os.getuid()}"
