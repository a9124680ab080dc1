"""Phrases that the user taught: `taught.yaml` in their layer.

They are kept apart from the capabilities, so that one can be taught to a project's capability or a server's tool,
and simply has no effect where that is missing.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from router.catalog.definitions import Capability
from router.catalog.documents import Map, parse, read_text
from router.catalog.layers import Entry, Layer, Site
from router.catalog.parameters import Parameter
from router.catalog.tool_schemas import with_fields
from router.core.errors import Location, RouterError, closest
from router.core.home import Home
from router.core.templates import PLACEHOLDER, names_in
from router.core.types import as_list
from router.core.watch import Stamp, Watch

if TYPE_CHECKING:
    from router.catalog.editing import Document

SECTION = "taught"
LONGEST_PHRASE = 300
_HEADING = "# Phrases that you taught the router, under the id of what each means. Edit or delete them freely.\n"


def path_in(home: Home) -> Path:
    return home.config / "taught.yaml"


def entries(site: Site, watch: Watch) -> Sequence[Entry]:
    path = path_in(site.home)
    return _read(path, stamp) if (stamp := watch.add(path)) else ()


def taught(home: Home) -> dict[str, list[str]]:
    path = path_in(home)
    found = tuple(_entries(path)) if path.exists() else ()
    if error := next((entry.error for entry in found if entry.error), None):
        raise error
    return {entry.id: entry.data for entry in found if entry.data}


def with_taught(capabilities: Mapping[str, Capability], found: Sequence[Entry]) -> dict[str, Capability]:
    """A taught phrase is taken from any other capability that has it."""
    lessons = {
        entry.id: [phrase for phrase in entry.data if names_in(phrase) <= _slots(capabilities[entry.id]).keys()]
        for entry in found
        if entry.section == SECTION and entry.data and entry.id in capabilities
    }
    changed, claimed = dict(capabilities), {phrase_key(phrase) for phrases in lessons.values() for phrase in phrases}
    for name, capability in capabilities.items() if claimed else ():
        examples = (*(one for one in capability.examples if phrase_key(one) not in claimed), *lessons.get(name, ()))
        if examples != capability.examples:
            changed[name] = capability.model_copy(update={"examples": examples})
    return changed


def owners_of(phrase: str, capabilities: Mapping[str, Capability]) -> list[str]:
    """The ids of those that have it as an example."""
    return [one.id for one in capabilities.values() if phrase_key(phrase) in map(phrase_key, one.examples)]


def teach(home: Home, capability: Capability, phrase: str) -> None:
    """It replaces what the phrase was taught to mean before."""
    from router.catalog.editing import edit_yaml  # it loads PyYAML

    phrase = " ".join(phrase.split())
    if not any(map(str.isalnum, PLACEHOLDER.sub("", phrase))) or not phrase.isprintable():
        raise RouterError("a phrase needs a word, and nothing but text")
    if len(phrase) > LONGEST_PHRASE:
        raise RouterError(f"a phrase must be under {LONGEST_PHRASE} characters")
    slots = _slots(capability)
    for name in names_in(phrase) - slots.keys():
        hint = closest(name, slots) or f"it takes {', '.join(slots) or 'none'}"
        raise RouterError(f"`{capability.id}` has no parameter `{name}`", hint=hint)
    with edit_yaml(path_in(home)) as document:
        document.text = document.text or _HEADING
        _remove(document, taught(home), phrase)
        document.append([capability.id], phrase)


def forget(home: Home, capability: str | None, phrase: str | None) -> list[tuple[str, str]]:
    """One phrase, or all of a capability's. Returns each with the id that it meant."""
    from router.catalog.editing import edit_yaml

    if not path_in(home).exists():
        return []
    with edit_yaml(path_in(home)) as document:
        return _remove(
            document, {name: all_ for name, all_ in taught(home).items() if capability in (None, name)}, phrase
        )


@lru_cache(maxsize=1 << 15)
def phrase_key(phrase: str) -> str:
    """The same for phrases that differ only in case, spacing, closing punctuation and their placeholders' names."""
    return " ".join(PLACEHOLDER.sub("{{}}", phrase).casefold().replace("’", "'").split()).rstrip("?!.？！。")


def _slots(capability: Capability) -> dict[str, Parameter]:
    return dict(with_fields(capability.parameters))


def _remove(document: "Document", known: Mapping[str, list[str]], phrase: str | None) -> list[tuple[str, str]]:
    removed = []
    for name, phrases in known.items():
        kept = [one for one in phrases if phrase is not None and phrase_key(one) != phrase_key(phrase)]
        removed += [(name, one) for one in phrases if one not in kept]
        if not kept:
            document.remove([name])
        elif kept != phrases:
            document.set([name], kept)
    return removed


@lru_cache(maxsize=4)
def _read(path: Path, _stamp: Stamp) -> tuple[Entry, ...]:
    return tuple(_entries(path))


def _entries(path: Path) -> Iterator[Entry]:
    layer, hint = (
        Layer("user", path.parent),
        "write `ID:`, and below it each phrase after `- `, in quotes if it has `: `",
    )
    try:
        for root in parse(read_text(path), path):
            if not isinstance(root, Map):
                raise RouterError("the file must be a mapping", where=Location(path, 1), hint=hint)
            for name, listed in root.items():
                where, phrases = Location(path, root.lines[name]), as_list(listed)
                if all(isinstance(phrase, str) for phrase in phrases):
                    yield Entry(SECTION, name, phrases, layer, where)
                else:
                    error = RouterError(f"the phrases of `{name}` must be text", where=where, hint=hint)
                    yield Entry(SECTION, name, None, layer, where, error=error)
    except RouterError as error:
        yield Entry(SECTION, "", None, layer, error.where, error=error)
