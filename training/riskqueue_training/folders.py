"""A bundle as a folder, to carry a model from one database to another."""

from pathlib import Path

from riskqueue_schemas.bundle import Bundle, damaged
from riskqueue_schemas.errors import ModelError
from riskqueue_scoring.model import Model

_FILES = ("manifest.json", "model.keras", "checksum")


def write_folder(bundle: Bundle, folder: Path, card_page: str) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ModelError(f"{folder} exists already. Name a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    contents = (bundle.manifest_json, bundle.network, f"{bundle.checksum}\n".encode())
    for name, content in zip(_FILES, contents, strict=True):
        (folder / name).write_bytes(content)
    (folder / "card.html").write_text(card_page, "utf-8")


def read_folder(folder: Path) -> Bundle:
    """The bundle, once it has given the scores that were stored with it."""
    if absent := [name for name in _FILES if not (folder / name).is_file()]:
        raise ModelError(
            f"{folder} has no {absent[0]}. Name a Keras model, or a folder made by `riskqueue models export`."
        )
    manifest, network, checksum = ((folder / name).read_bytes() for name in _FILES)
    bundle = Bundle(manifest, network)
    if checksum.strip() != bundle.checksum.encode():
        raise damaged(str(folder), "its checksum does not match")
    Model.load(bundle, str(folder))
    return bundle
