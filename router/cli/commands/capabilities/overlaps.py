"""Finds capabilities that take each other's phrases. It compares examples, since parsing each would take a minute."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from router.catalog.definitions import LAYER_ORDER, Capability
from router.catalog.teaching import phrase_key
from router.cli.commands.capabilities.drafts import Drafts, Finding, line_with
from router.core.templates import names_in
from router.intent.courtesy import core_of
from router.intent.features import GENERAL_TEXT, Floats
from router.intent.index import TEXT, Index

ALIKE = 0.85
"""The cosine at which the encoder barely tells two phrases apart."""
BUILT_INS_COMPARED = 2
ROWS_AT_ONCE = 256

Phrase = tuple[str, str]
"""A capability's id, and one of its examples."""


def overlaps(drafts: Drafts) -> Iterator[Finding]:
    if not (own := [one for one in drafts.own if one.spoken and one.examples]):
        return
    owners: dict[str, list[Capability]] = defaultdict(list)
    for capability in drafts.catalog.capabilities.values():
        for phrase in set(map(phrase_key, capability.examples)):
            owners[phrase].append(capability)
    alike, reported = dict(_alike(own, drafts.parser.reader.index)), set[frozenset[str]]()
    for capability, phrase in ((one, phrase) for one in own for phrase in one.examples):
        key = frozenset([phrase_key(phrase)])
        if rivals := [one for one in owners[phrase_key(phrase)] if one is not capability]:
            finding = _shared(capability, phrase, rivals)
        elif not (finding := _misread(capability, phrase, drafts)) and (rival := alike.get((capability.id, phrase))):
            message = f"“{phrase}” of `{capability.id}` is much like “{rival[1]}” of `{rival[0]}`"
            hint = "the router will often ask which is meant; give each words of its own"
            finding, key = Finding.at(phrase, capability, message, hint), frozenset([phrase, rival[1]])
        # A phrase that an override inherits is none of its author's doing.
        if finding and key not in reported and line_with(phrase, capability):
            reported.add(key)
            yield finding


def _shared(capability: Capability, phrase: str, rivals: list[Capability]) -> Finding | None:
    rival = next((one for one in rivals if one.origin.layer == capability.origin.layer), rivals[0])
    if capability.when and rival.when:  # where each can run settles it
        return None
    if rival.origin.layer == capability.origin.layer:
        message = f"`{capability.id}` and `{rival.id}` both have the phrase “{phrase}”"
        return Finding.at(phrase, capability, message, f"reword one; the other is at {rival.origin.where}", "error")
    if rival.origin.layer == "project":
        return None
    message = f"`{capability.id}` takes “{phrase}” from `{rival.id}`"
    return Finding.at(phrase, capability, message, "the higher layer wins; reword it to keep both")


def _misread(capability: Capability, phrase: str, drafts: Drafts) -> Finding | None:
    """An example wins word for word, so it is parsed only if it has an equal, fits a higher layer's, or has a name."""
    if names_in(phrase):
        return None
    parser, reader = drafts.parser, drafts.parser.reader
    followed = reader.examples.followed(reader.model.tokenise(phrase[slice(*core_of(phrase))] or phrase))
    layer = LAYER_ORDER.index(capability.origin.layer)
    contenders = {
        other.id
        for one in followed
        if (other := reader.index.profiles[one.place].capability).origin.layer in LAYER_ORDER[layer + 1 :]
        or not one.slots
    }
    is_alone = contenders == {capability.id}
    if is_alone and phrase[0].isalnum() and parser.without_address(phrase, drafts.context) == phrase:
        return None
    meant = [one.capability for one in parser.parse(phrase, drafts.context).intents]
    meaning = " then ".join(f"`{name}`" for name in meant) or "nothing"
    message = f"“{phrase}” is an example of `{capability.id}`, and is read as {meaning}"
    return None if meant == [capability.id] else Finding.at(phrase, capability, message, "reword it")


def _alike(own: list[Capability], index: Index) -> Iterator[tuple[Phrase, Phrase]]:
    """Each of their examples that is much like one of another capability, with the nearest such."""
    places = [index.places[one.id] for one in own]
    ours, our_vectors = _examples(places, index)
    others = {*places, *np.flatnonzero(~index.is_familiar).tolist(), *_nearest_built_ins(our_vectors, index)}
    theirs, their_vectors = _examples(sorted(others), index)
    our_owners, their_owners = (np.array([index.places[name] for name, _ in side]) for side in (ours, theirs))
    for start in range(0, len(ours), ROWS_AT_ONCE):
        cosines = our_vectors[start : start + ROWS_AT_ONCE] @ their_vectors.T
        cosines[our_owners[start : start + ROWS_AT_ONCE, None] == their_owners] = -1
        for row in np.flatnonzero(cosines.max(axis=1) >= ALIKE):
            yield ours[start + row], theirs[cosines[row].argmax()]


def _nearest_built_ins(vectors: Floats, index: Index) -> list[int]:
    """By their learnt vectors, so that the examples of the other built-ins needn't be encoded."""
    if not len(places := np.flatnonzero(index.is_familiar)):
        return []
    learnt = np.array([index.model.familiar[index.profiles[place].identity] for place in places])
    nearest = np.argsort(-(vectors[:, GENERAL_TEXT:] @ learnt.T), axis=1)[:, :BUILT_INS_COMPARED]
    return [int(place) for place in np.unique(places[nearest])]


def _examples(places: list[int], index: Index) -> tuple[list[Phrase], Floats]:
    capabilities = [index.profiles[place].capability for place in places]
    vectors = [record[:TEXT] for place in places for record in index.encoded(place).phrases[1:]]
    return [(one.id, phrase) for one in capabilities for phrase in one.examples], np.array(vectors, np.float32)
