"""A model version as bytes: its manifest and its Keras file."""

import hashlib
from dataclasses import dataclass

import msgspec

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.manifest import FORMAT_VERSION, Manifest


class _Header(msgspec.Struct):
    format_version: int


@dataclass(frozen=True)
class Bundle:
    manifest_json: bytes
    network: bytes

    @classmethod
    def of(cls, manifest: Manifest, network: bytes) -> Bundle:
        """A new bundle, in today's format."""
        return cls(
            msgspec.json.encode(msgspec.structs.replace(manifest, format_version=FORMAT_VERSION)), network
        )

    @property
    def checksum(self) -> str:
        return hashlib.sha256(hashlib.sha256(self.manifest_json).digest() + self.network).hexdigest()

    def manifest(self, label: str) -> Manifest:
        try:
            written = msgspec.json.decode(self.manifest_json, type=_Header).format_version
            if written > FORMAT_VERSION:
                raise ModelError(
                    f"{label} has bundle format {written}, and this riskqueue reads up to {FORMAT_VERSION}. "
                    "Upgrade riskqueue."
                )
            return msgspec.json.decode(self.manifest_json, type=Manifest)
        except msgspec.DecodeError, UnicodeError:
            raise damaged(label, "its manifest cannot be read") from None


def damaged(label: str, how: str) -> ModelError:
    return ModelError(f"The bundle of {label} is damaged: {how}. Train or import the model again.")
