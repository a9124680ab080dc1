"""The built-in capabilities, which the corpus names and doesn't define."""

from pathlib import Path

from router.catalog.definitions import Capability
from router.catalog.layers import Layer
from router.catalog.sources.yaml_files import entries_of
from router.catalog.validation import validate
from router.core.watch import Watch


def built_ins(root: Path) -> dict[str, Capability]:
    """All that a sentence can reach, whichever programs and servers there are."""
    found = {}
    for entry in entries_of(Layer("builtin", root), Watch()):
        if entry.section == "capabilities":
            checked = validate((entry,))
            if checked.errors:
                raise checked.errors[0]
            if isinstance(checked.model, Capability) and checked.model.spoken:
                found[entry.id] = checked.model
    return found
