"""Lists: the mentions of items that follow one another."""

from collections.abc import Callable, Iterator, Sequence

from router.intent.parameters.lexicon import ARTICLES, SEPARATORS
from router.intent.parameters.sentence import FUNCTION, PUNCTUATION, QUOTED, UNEXPLAINED, VALUE, Mention, Reading
from router.intent.parameters.slots import OPEN, Slot

MAX_GAP = 3

_BETWEEN = SEPARATORS | ARTICLES | {"$", "%", "°", "also"}


def lists_of(
    mentions: Sequence[Mention], slot: Slot, reading: Reading, is_wanted: Callable[[Mention], bool]
) -> list[Mention]:
    if slot.cues and slot.family == "name" and SEPARATORS.isdisjoint(reading.keys):
        # With nothing else between them, items are told apart by spaces, as in a shell.
        mentions = [one for one in mentions if one.last - one.first == 1 or "case:capital" in one.tags]
    chains = list(_chains(_items(mentions, slot, reading, _is_plain), slot, reading))
    inside = {index for chain in chains if len(chain) > 1 for item in chain for index in range(item.first, item.last)}
    wanted = [chain for chain in chains if is_wanted(chain[0])]
    found = [_list(chain, "list:chain") for chain in wanted if len(chain) > 1]
    # One item of a list is never the list: the others would be dropped.
    singles = (one for one in mentions if one.first not in inside and one.last - 1 not in inside)
    found += [_list([one], "list:single") for one in singles if is_wanted(one)]
    if slot.family == "name":
        loose = _chains(_items(mentions, slot, reading, _is_noun_phrase), slot, reading)
        found += [_list(one, "list:loose") for one in loose if len(one) > 1 and one not in chains and is_wanted(one[0])]
    elif slot.family in {"choice", "path", "url", "number"}:
        certain = [item for chain in wanted for item in chain if _is_certain(item, reading)]
        if len(certain) > 1 and certain not in wanted:
            found.append(_list(certain, "list:scattered"))
    return found


def _list(items: list[Mention], tag: str) -> Mention:
    shared = [one for one in items[0].tags if all(one in item.tags for item in items)]
    tags = (tag, *(shared if len(shared) > 1 else items[0].tags))
    return Mention(items[0].first, items[-1].last, [item.value for item in items], tags, tuple(items))


def _is_certain(item: Mention, reading: Reading) -> bool:
    return "known" in item.tags or reading.classes[item.first] in {VALUE, QUOTED}


def _items(
    mentions: Sequence[Mention], slot: Slot, reading: Reading, suits: Callable[[Mention, Reading], bool]
) -> Iterator[Mention]:
    """The longest that suits at each place."""
    position = 0
    for mention in sorted(mentions, key=lambda one: (one.first, -one.last)):
        if mention.first >= position and (slot.family not in OPEN or suits(mention, reading)):
            position = mention.last
            yield mention


def _is_plain(mention: Mention, reading: Reading) -> bool:
    """Free of the request's own wording."""
    indexes = range(mention.first, mention.last)
    if "sample" in mention.tags or "is:city and region" in mention.tags:
        return True
    if len(indexes) == 1 and reading.tokens[mention.first].kind == "path":
        return True
    return all(reading.classes[index] in UNEXPLAINED or reading.sentence.capitals[index] for index in indexes)


def _is_noun_phrase(mention: Mention, reading: Reading) -> bool:
    classes = reading.classes[mention.first : mention.last]
    return FUNCTION not in classes and PUNCTUATION not in classes and not reading.tokens[mention.first].is_verb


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
