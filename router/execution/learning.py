"""After the user has picked what a request meant, offers to remember it."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from router.catalog.definitions import Capability
from router.catalog.teaching import LONGEST_PHRASE, owners_of, phrase_key, teach
from router.core import secrets
from router.core.errors import RouterError
from router.core.terminal import Terminal
from router.core.types import Effect
from router.intent.analysis import Intent
from router.intent.assignment import POINTERS
from router.intent.doubts import NO_ORDER, QUESTION
from router.intent.pointers import pointer_in
from router.planning.scope import Scope


def offer_to_remember(picks: Sequence[Intent], scope: Scope, terminal: Terminal) -> None:
    """For picks that have run well. In a pipeline the terminal may be another program's, so nothing is asked."""
    with suppress(KeyboardInterrupt):
        for pick in picks if terminal.screen.stdout_tty else ():
            if phrase := phrase_to_teach(pick, scope):
                question = f"Remember “{terminal.paint(phrase)}” as {terminal.paint(pick.capability, 'bold')}?"
                if terminal.confirm(question, default=False) == "yes":
                    _remember(pick.capability, phrase, scope, terminal)


def _remember(capability: str, phrase: str, scope: Scope, terminal: Terminal) -> None:
    try:
        teach(scope.services.home, scope.catalog.capabilities[capability], phrase)
    except RouterError as error:
        terminal.report(error, "warning")
    else:
        terminal.say(terminal.paint("remembered; `router capabilities forget` takes it back", "dim"))


def phrase_to_teach(pick: Intent, scope: Scope) -> str | None:
    """The words with a placeholder for each value, unless learning them would be useless or unsafe."""
    capability, phrase = scope.catalog.capabilities.get(pick.capability), pick.text
    said = {span.parameter for span in pick.spans}
    if capability is None or "{{" in phrase or phrase == pick.capability or said != pick.parameters.keys():
        return None
    if _leans_on_earlier(pick, scope) or not all(_is_unmistakable(name, capability, said) for name in said):
        return None
    # Neither "force push" nor "did I push" must ever come to mean a plain push.
    if (pick.ignored or {QUESTION, NO_ORDER} & set(pick.doubts)) and capability.effect != Effect.SAFE:
        return None
    for name in sorted(said, key=lambda name: -min(span.start for span in pick.spans if span.parameter == name)):
        spans = [span for span in pick.spans if span.parameter == name]
        if capability.parameters[name].type != "boolean":
            phrase = (
                f"{phrase[: min(one.start for one in spans)]}{{{{{name}}}}}{phrase[max(one.end for one in spans) :]}"
            )
    is_secret = scope.secrets.are_in(phrase) or secrets.suspected(phrase)
    is_known = owners_of(phrase, scope.catalog.capabilities) == [capability.id]
    has_words = any(map(str.isalnum, phrase_key(phrase)))
    return phrase if has_words and len(phrase) <= LONGEST_PHRASE and not (is_secret or is_known) else None


def _leans_on_earlier(pick: Intent, scope: Scope) -> bool:
    """Also with words after the pointer, as in "that feature branch". "This branch" is the present one, each time."""
    sentence = scope.parser.reader.sentence(pick.text, scope.context)
    starts = [token.start for token in sentence.tokens if token.text.lower() in POINTERS - {"this", "这个"}]
    starts += [pointer.start] if (pointer := pointer_in(sentence)) else []
    return not all(any(span.start <= start < span.end for span in pick.spans) for start in starts)


def _is_unmistakable(name: str, capability: Capability, said: Collection[str]) -> bool:
    """A pick settles the capability, but not that a number was meant as `below`, where `above` takes one too."""
    own = capability.parameters[name]
    others = [one for other, one in capability.parameters.items() if other not in said]
    is_shared = any((one.type, one.format, one.choices) == (own.type, own.format, own.choices) for one in others)
    return own.required or own.type == "boolean" or not is_shared
