"""Writes the `mcpServers` of a layer's `config.yaml`."""

from pathlib import Path
from typing import Any

from router.catalog.editing import Document, edit_yaml
from router.catalog.layers import PROJECT_FOLDER, Entry, Layer
from router.catalog.validation import validate
from router.core.types import Json, mapping_in
from router.servers.config import ServerConfig
from router.servers.credentials import without_secrets

SECTION = "mcpServers"


def check_entry(name: str, entry: Any) -> None:
    """Raise what the loader would say of it."""
    if errors := validate((Entry(SECTION, name, entry, Layer("user", Path())),)).errors:
        raise errors[0]


def save_entry(path: Path, name: str, entry: Json, *, replace: bool = False) -> bool:
    """Returns whether it was written. The user's own file is made private before a secret goes into it."""
    with edit_yaml(path) as document:
        if not replace and document.get([SECTION, name]) is not None:
            return False
        document.set([SECTION, name], entry)
        if path.exists() and path.parent.name != PROJECT_FOLDER and without_secrets(name, entry)[1]:
            path.chmod(0o600)
    return True


def stored_entry(path: Path, name: str) -> Any:
    """As it is written, or None."""
    try:
        text = path.read_text("utf-8-sig", "replace")
    except OSError:
        return None
    return Document(text, path).get([SECTION, name])


def differences(first: Any, second: Any) -> list[str]:
    """The settings in which two entries differ, but for the answer that the router itself records."""
    try:
        one, other = (dict(ServerConfig.model_validate(entry)) for entry in (first, second))
    except ValueError:  # it only amends a lower layer's
        one, other = mapping_in(first), mapping_in(second)
    return [key for key in one | other if one.get(key) != other.get(key) and key != "trust_read_only"]


def change_entry(path: Path, name: str, key: str, value: Any) -> None:
    with edit_yaml(path) as document:
        document.set([SECTION, name, key], value)


def remove_entry(path: Path, name: str) -> bool:
    with edit_yaml(path) as document:
        return document.remove([SECTION, name])
