"""Lists: the mentions of items that follow one another."""

from collections.abc import Iterator, Sequence

from router.intent.parameters.lexicon import ARTICLES, SEPARATORS
from router.intent.parameters.sentence import QUOTED, UNEXPLAINED, VALUE, Mention, Reading
from router.intent.parameters.slots import Slot

MAX_GAP = 3

_BETWEEN = SEPARATORS | ARTICLES | {"$", "%", "°", "also"}


def lists_of(mentions: Sequence[Mention], slot: Slot, reading: Reading) -> list[Mention]:
    chains = list(_chains(_items(mentions, slot, reading), slot, reading))
    found = [_list(chain, "list:chain") for chain in chains if len(chain) > 1]
    chained = {item for chain in chains if len(chain) > 1 for item in chain}
    inside = {index for item in chained for index in range(item.first, item.last)}
    # One item of a list is never the list: the others would be dropped.
    found += [_list([one], "list:single") for one in mentions if one.first not in inside and one.last - 1 not in inside]
    if len(chains) > 1 and slot.family in {"choice", "path", "url", "number"}:
        certain = [item for chain in chains for item in chain if item in chained or _is_certain(item, reading)]
        if len(certain) > 1 and not any(list(one.items) == certain for one in found):
            found.append(_list(certain, "list:scattered"))
    return found


def _list(items: list[Mention], tag: str) -> Mention:
    shared = [one for one in items[0].tags if all(one in item.tags for item in items)]
    tags = (tag, *(shared if len(shared) > 1 else items[0].tags))
    return Mention(items[0].first, items[-1].last, [item.value for item in items], tags, tuple(items))


def _is_certain(item: Mention, reading: Reading) -> bool:
    return "known" in item.tags or reading.classes[item.first] in {VALUE, QUOTED}


def _items(mentions: Sequence[Mention], slot: Slot, reading: Reading) -> Iterator[Mention]:
    """The longest at each place that is free of the request's own wording."""
    position = 0
    for mention in sorted(mentions, key=lambda one: (one.first, -one.last)):
        if mention.first >= position and (
            slot.family not in {"name", "text", "word", "path"}
            or "sample" in mention.tags
            or reading.tokens[mention.first].kind == "path"
            or all(
                reading.classes[index] in UNEXPLAINED or reading.sentence.capitals[index]
                for index in range(mention.first, mention.last)
            )
        ):
            position = mention.last
            yield mention


def _chains(items: Iterator[Mention], slot: Slot, reading: Reading) -> Iterator[list[Mention]]:
    chain: list[Mention] = []
    for item in items:
        if chain and not _are_linked(chain[-1], item, slot, reading):
            yield chain
            chain = []
        chain.append(item)
    if chain:
        yield chain


def _are_linked(one: Mention, other: Mention, slot: Slot, reading: Reading) -> bool:
    gap = reading.sentence.plains[one.last : other.first]
    if not gap:
        return slot.family != "text" and all(
            reading.tokens[item.first].value or slot.family != "path" for item in (one, other)
        )
    if slot.family == "number" and gap[0].isalpha() and gap[-1] == ",":
        gap = gap[1:]
    return len(gap) <= MAX_GAP and _BETWEEN.issuperset(gap) and not SEPARATORS.isdisjoint(gap)
