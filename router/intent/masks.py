"""Hides a clause's values from the scorer, so that they don't sway it as mere words."""

from collections.abc import Collection, Iterable, Mapping

from router.core.context import Context
from router.intent.clause import Clause, blanked, rewritten
from router.intent.parameters import Value, find_values
from router.intent.reading import Reading
from router.intent.scoring import token_for, value_token
from router.intent.vocabulary import Vocabulary
from router.intent.wording import listed, phrase, spellings, stem

RARE = 4
"""A word that fewer capabilities use is taken for a value wherever a branch or a file has that name."""
_LOOKBACK = 16


def variants(clause: Clause, vocabulary: Vocabulary, nicknames: Collection[str], context: Context) -> list[str]:
    """The clause with its quotations masked, and with every value masked that the catalog has a placeholder for."""
    tokens = {value: _token(value, context) for value in clause.values if _is_value(value, clause, vocabulary)}
    changes = [
        (value.start, value.end, token)
        for value, token in tokens.items()
        if token in vocabulary.masks or _is_labelled_text(value, clause)
    ]
    if len(changes) == 1 and len(clause.words) == 1 and stem(clause.words[0].text) in listed("light"):
        changes = [_with_hint(changes[0], clause, vocabulary)]
    quoted = {value.start for value in clause.quotations}
    quotations = [change for change in changes if change[0] in quoted]
    changes += [
        (word.start, word.end, value_token("persona"))
        for word in clause.words
        if word.text in nicknames and stem(word.text) not in vocabulary.spread
    ]
    # Chinese has no spaces, so a nickname there is several of the clause's words.
    unspaced = [] if clause.text.isascii() else [name for name in nicknames if len(name) > 1 and not name.isascii()]
    if (name := max(filter(clause.wording.__contains__, unspaced), key=len, default=None)) is not None:
        start = clause.wording.index(name)
        changes.append((start, start + len(name), value_token("persona")))
    # Why something is wanted says little about what is wanted.
    if vocabulary.masks and (reason := phrase("reason").search(clause.wording, 1)):
        quotations, changes = (
            [*(change for change in each if change[1] <= reason.start()), (reason.start(), len(clause.text), "")]
            for each in (quotations, changes)
        )
    return list(dict.fromkeys(_spaced(clause.text, each) for each in (quotations, changes)))


def masked_as(reading: Reading, rewording: Iterable[tuple[int, int, str]] = ()) -> str:
    """The clause with the values of one reading masked, as they are in that capability's examples."""
    parameters = reading.profile.capability.parameters
    changes = [(start, end, token_for(parameters[name])) for name, (start, end) in extents(reading).items()]
    return _spaced(reading.clause.text, [*changes, *rewording])


def extents(reading: Reading) -> Mapping[str, tuple[int, int]]:
    """Where each parameter was said: all the items of a list, and with any quotes."""
    found: dict[str, tuple[int, int]] = {}
    for span in reading.filling.spans:
        around = [each for each in reading.clause.values if each.start < span.end and span.start < each.end]
        edges = [span.start, span.end, *found.get(span.parameter, ())]
        edges += [edge for each in around for edge in (each.start, each.end)]
        found[span.parameter] = (min(edges), max(edges))
    return found


def runs(reading: Reading) -> list[tuple[int, int]]:
    """The extents that hold nothing but values: the items of a list may have other words between them."""
    between = blanked(reading.clause.text, ((span.start, span.end) for span in reading.filling.spans))
    return [
        (start, end)
        for start, end in extents(reading).values()
        if set(spellings(between[start:end])) <= listed("listing")
    ]


def _with_hint(change: tuple[int, int, str], clause: Clause, vocabulary: Vocabulary) -> tuple[int, int, str]:
    """In "run checks/a.py", only the value's own words tell what is wanted. They may pick a read, and no change."""
    start, end, token = change
    hints = [word for word in spellings(clause.text[start:end]) if vocabulary.commands.get(stem(word)) is False]
    return start, end, " ".join([*hints[:1], token])


def _spaced(text: str, changes: list[tuple[int, int, str]]) -> str:
    return " ".join(rewritten(text, ((start, end, f" {token} ") for start, end, token in changes)).split())


def _is_labelled_text(value: Value, clause: Clause) -> bool:
    """Where no example shows a placeholder, a quotation often tells what is wanted. One called a message doesn't."""
    return value.kind == "quoted" and bool(
        phrase("label").search(clause.text, max(0, value.start - _LOOKBACK), value.start)
    )


def _is_value(value: Value, clause: Clause, vocabulary: Vocabulary) -> bool:
    said = clause.text[value.start : value.end].casefold()
    if value.kind == "identifier":
        return not vocabulary.has(said)
    if not value.weak:
        return True
    before = clause.text[max(0, value.start - _LOOKBACK) : value.start]
    is_placed = bool(phrase("place").search(before))
    if value.kind == "branch" and stem(said) not in vocabulary.commands:
        return True
    return value.kind != "number" and (is_placed or vocabulary.spread[stem(said)] < RARE or not clause.text.isascii())


def _token(value: Value, context: Context) -> str:
    if value.kind == "quoted":
        inside = find_values(value.value, context)
        if len(inside) == 1 and inside[0].end - inside[0].start == len(value.value) and not inside[0].weak:
            return value_token(inside[0].kind)
    return value_token(value.kind)
