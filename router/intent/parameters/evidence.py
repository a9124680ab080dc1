"""What speaks for and against a mention being a slot's value, as named features."""

from collections.abc import Iterator, Sequence

from router.intent.parameters.examples import STRONG
from router.intent.parameters.lexicon import ARTICLES, COPULAS, PREPOSITIONS, SEPARATORS
from router.intent.parameters.mentions.amounts import series_in
from router.intent.parameters.sentence import FUNCTION, NEW, PUNCTUATION, QUOTED, VALUE, Mention, Reading
from router.intent.parameters.slots import OPEN, Slot
from router.intent.parameters.vocabulary import OWN_NAME, RIVAL_NAME, SHARED_NAME, UNRELATED
from router.intent.parameters.words import END, START

REACH = 7
NEIGHBOURS = 3
MAX_COUNTED = 5

_SPELT_OUT = PREPOSITIONS | COPULAS | SEPARATORS | {START, END, "(", ")", ".", "?", "把", "的", "里"}
_STOPS = frozenset(",.;?!")
_NAMES = {OWN_NAME, SHARED_NAME}
_DIRECTIONS = dict.fromkeys(("from", "since", "after", "between", "把", "将", "从"), "source") | dict.fromkeys(
    ("to", "into", "onto", "until", "before", "as", "->", "到", "为", "成", "往", "至"), "target"
)
_SHAPES = ("case:", "kind:", "han:")
# The kinds of mention that each concept takes.
_SUITED = {
    "url": {"kind:url"},
    "email": {"kind:email"},
    "id": {"kind:identifier", "kind:number", "kind:revision", "kind:email"},
    "person": {"kind:email", "possessive", "case:capital"},
    "place": {"is:city", "is:state", "is:country", "is:city and region", "case:capital"},
    "state": {"is:state"},
    "country": {"is:country"},
    "currency": {"is:currency"},
    "language": {"is:language"},
    "date": {"kind:date"},
    "time": {"kind:time", "kind:date"},
    "year": {"kind:number"},
    "name": {"case:capital", "kind:identifier", "kind:quoted"},
    "title": {"case:capital", "kind:quoted"},
    "text": {"kind:quoted", "passage"},
    "query": {"kind:quoted", "passage"},
}
_NO_PREFERENCE = {"any", "all", "none", "null", "dontcare", "n/a", "default", "empty", "empty string"}
_OWN_KINDS = {("name", "identifier"), ("path", "path"), ("url", "url"), ("word", "identifier"), ("word", "glob")}
_TELLING = {"kind:url", "kind:email", "kind:date", "kind:time", "kind:number", "is:city", "is:city and region"}
_EXACTING = {"url", "email", "state", "country", "currency", "language", "date", "year"}


class Evidence:
    """A mention's features are those of its left edge, its right edge and its inside, which many mentions share."""

    def __init__(self, slot: Slot, rivals: Sequence[Slot], reading: Reading, relations: str) -> None:
        self._slot, self._reading, self._relations = slot, reading, relations
        self._rival_cues = [rival.cues for rival in rivals if rival.cues]
        self._is_open = slot.family in OPEN
        self._new_words = reading.classes.count(NEW)
        self._outlines = {_outline(sample) for sample in slot.samples if sample.lower() not in _NO_PREFERENCE}
        self._need = "required" if slot.required else "optional"

    def left(self, first: int) -> list[str]:
        reading, slot = self._reading, self._slot
        at = reading.sentence.before(first)
        key = reading.key(at)
        word = key if key in _SPELT_OUT else reading.word_class(at)
        found = [f"before:{word}", f"before {slot.concept}:{word}"]
        found += self._respectively(first) or self._neighbours("left", first - 1, -1)
        if key in _DIRECTIONS and slot.role:
            found.append(f"direction:{_DIRECTIONS[key] == slot.role}")
        if slot.role:
            found.append(f"before {slot.role}:{word if word in _SPELT_OUT else self._preposition_before(at)}")
        if self._is_open:
            is_article = reading.key(first - 1) in ARTICLES
            found += [f"starts:{'article' if is_article else reading.word_class(first - 1)}{reading.classes[first]}"]
        if reading.sentence.is_named(first):
            found.append("named")
        if (
            reading.key(first - 1) == ","
            and first > 1
            and reading.sentence.capitals[first]
            and self._relations[first - 2] == OWN_NAME
        ):
            found.append("in apposition")
        if slot.agrees_with(reading.sentence.comparison_before(first)):
            found.append("same bound")
        if key in slot.prepositions:
            found.append("own preposition")
        elif key in PREPOSITIONS and slot.path[-1].lower().endswith(tuple(slot.prepositions)):
            found.append("another preposition")
        if at >= 0 and word not in _SPELT_OUT and reading.tokens[at].is_verb:
            found.append("before:verb")
        if slot.cues:
            share = slot.cues.before.get(key)
            is_rivals = any(cues.before.get(key, 0) > (share or 0) for cues in self._rival_cues)
            found.append(f"cue before:{_strength(share, key)}{' rival' * is_rivals}")
            if (reading.key(reading.sentence.before(at)), key) in slot.cues.pairs_before:
                found.append("two cues before")
        return found

    def right(self, last: int) -> list[str]:
        reading, slot = self._reading, self._slot
        key = reading.key(last)
        word = key if key in _SPELT_OUT else reading.word_class(last)
        found = [f"after:{word}", *self._neighbours("right", last, 1)]
        if slot.role and word in _SPELT_OUT:
            found.append(f"after {slot.role}:{word}")
        if self._is_open:
            found.append(f"ends:{reading.classes[last - 1]}{reading.word_class(last)}")
        if slot.cues:
            share = slot.cues.after.get(key)
            is_rivals = any(key in cues.before for cues in self._rival_cues)
            found.append(f"cue after:{_strength(share, key)}{' rival' * is_rivals}")
        return found

    def inside(self, mention: Mention) -> list[str]:
        found = [self._need, *mention.tags]
        first, last, slot = mention.first, mention.last, self._slot
        if mention.items and len(mention.items) > 1:
            first, last = mention.items[0].first, mention.items[0].last
        # `the parent folder` is one value, though its words are common ones.
        classes = VALUE if "relative" in mention.tags else self._reading.classes[first:last]
        found += [f"has:{kind}" for kind in set(classes)]
        found += [f"relation inside:{relation}" for relation in set(self._relations[first:last]) - {UNRELATED}]
        if classes in {QUOTED, VALUE} and (label := self._label_of(first)) in {OWN_NAME, RIVAL_NAME}:
            found.append(f"labelled:{label}")
        if self._is_open:
            is_new = NEW in classes or VALUE in classes or QUOTED in classes
            found.append(f"{self._need}:{'new' if is_new else 'known'}")
            kind = "path" if "relative:folder" in mention.tags else self._reading.tokens[first].kind
            if classes == VALUE and (slot.family, kind) in _OWN_KINDS:
                found.append("own kind")
            if NEW in classes and classes.count(NEW) == self._new_words:
                found += ["all the new words", f"all the new words, cued {self._sides_cued(first, last)}"]
            found += ["new word"] * min(classes.count(NEW), MAX_COUNTED)
            found += _agreement(mention, slot)
            found += [f"{tag} for {slot.concept}" for tag in mention.tags if tag.startswith(_SHAPES)]
            if self._outlines and isinstance(mention.value, str) and "moment" not in mention.tags:
                found.append(f"like a sample:{_outline(mention.value) in self._outlines}")
        return found

    def _label_of(self, first: int) -> str:
        """What the word before a value is to the slot, as in `port 80` and `the title is "x"`."""
        at = first - 1 - (self._reading.key(first - 1) in {"is", "=", ":", "as"})
        return self._relations[at] if at >= 0 else UNRELATED

    def _sides_cued(self, first: int, last: int) -> int:
        cues, reading = self._slot.cues, self._reading
        if cues is None:
            return 0
        return (reading.key(reading.sentence.before(first)) in cues.before) + (reading.key(last) in cues.after)

    def _respectively(self, first: int) -> list[str]:
        """In `width and height of 3 and 4`, each number goes with the name in the same place."""
        reading = self._reading
        if self._slot.family != "number" or self._slot.parameter.is_list:
            return []
        series = reading.sentence.once(series_in).get(first)
        if not series:
            return []
        before = range(max(series[0] - REACH - len(series), 0), series[0])
        names = [index for index in before if self._relations[index] in {OWN_NAME, RIVAL_NAME}][-len(series) :]
        if len(names) < len(series) or reading.keys[names[-1] - 1] not in SEPARATORS | ARTICLES:
            return ["in a series"]
        return [f"respectively:{self._relations[names[series.index(first)]]}"]

    def _preposition_before(self, index: int) -> str:
        keys = (self._reading.key(at) for at in range(index, index - NEIGHBOURS, -1))
        return next((f"far {key}" for key in keys if key in PREPOSITIONS), "")

    def _neighbours(self, side: str, start: int, step: int) -> Iterator[str]:
        """How the nearest words that mean something relate to the slot, up to a stop or another value."""
        reading, seen, gap = self._reading, 0, "touching"
        for index in range(start, start + step * REACH, step):
            if not 0 <= index < len(reading.keys) or reading.keys[index] in _STOPS or seen == NEIGHBOURS:
                return
            kind, relation = reading.classes[index], self._relations[index]
            if kind in {VALUE, QUOTED} and relation not in _NAMES and (seen or step < 0):
                return
            if kind in {FUNCTION, PUNCTUATION} and relation not in _NAMES:
                key = reading.keys[index]
                gap = "apart" if key in SEPARATORS else gap if gap == "apart" else _link(key)
                continue
            seen += 1
            if relation != UNRELATED:
                yield f"{side} {seen}:{relation}"
                yield f"{side} {gap}:{relation}"
            gap = gap if gap == "apart" else "beyond"


def _agreement(mention: Mention, slot: Slot) -> list[str]:
    if slot.family not in {"name", "text"} or "moment" in mention.tags:
        return []
    suited = _SUITED.get(slot.concept, set())
    telling = _TELLING.intersection(mention.tags)
    if telling:
        return ["suits" if telling & suited else "clashes"]
    if slot.concept == "person" and "length:1" in mention.tags and "possessive" not in mention.tags:
        return []
    if not suited.isdisjoint(mention.tags):
        return ["suits"]
    return ["clashes"] if slot.concept in _EXACTING and "sample" not in mention.tags else []


def _link(key: str) -> str:
    return "of" if key == "of" else "linked" if key in COPULAS else "near"


def _strength(share: float | None, key: str) -> str:
    if share is None:
        return "none"
    return "edge" if key in {START, END} else "strong" if share >= STRONG else "weak"


def _outline(text: str) -> tuple[bool, ...]:
    return text[:1].isupper(), text.isupper(), "," in text, any(map(str.isdigit, text[:20]))
