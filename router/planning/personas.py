"""What a persona that was chosen or addressed adds to the reading of a request. It never makes a change sure."""

import re
from collections.abc import Sequence
from dataclasses import replace

from router.catalog.definitions import Persona
from router.core.errors import RouterError
from router.core.types import Effect
from router.intent.analysis import Candidate, Intent, IntentAnalysis
from router.intent.parameters import convert
from router.intent.parameters.values import HAN
from router.planning.scope import Scope
from router.planning.tool_lookup import ambiguous

_BARE = re.compile(rf"""(?P<word>[^\s"'`“”{HAN}]+)|"([^"]+)"|'([^']+)'|`([^`]+)`|“([^”]+)”""")


def chosen_persona(scope: Scope, name: str | None = None) -> Persona | None:
    """The one that was named for this request, or else the standing choice."""
    catalog = scope.catalog
    if name:
        return catalog.personas.get(name) or catalog.personas[catalog.persona_named(name)]
    return catalog.personas.get(scope.services.preferences.persona(catalog.project) or "")


def parse_as(request: str | Sequence[str], scope: Scope, name: str | None = None) -> IntentAnalysis:
    """Parse a request, favouring the chosen persona's domains. `name` is the persona that `--as` gives."""
    parser = scope.parser
    plain = parser.parse(request, scope.context)
    if (persona := chosen_persona(scope, name or plain.persona)) is None:
        return plain
    if bare := _bare_words(plain, persona, scope):
        return replace(plain, intents=(bare,), candidates=(Candidate(bare.capability, 1.0),), notes=(), follow_up=0.0)
    if not persona.domains or not any(intent.doubts and intent.alternatives for intent in plain.intents):
        return plain
    favoured = parser.parse(request, scope.context, persona.domains)
    if [one.text for one in favoured.intents] != [one.text for one in plain.intents]:
        return plain
    pairs = zip(plain.intents, favoured.intents, strict=True)
    return replace(favoured, intents=tuple(_settled(old, new, scope) for old, new in pairs))


def _settled(plain: Intent, favoured: Intent, scope: Scope) -> Intent:
    """A persona can settle a doubt in favour of a read. A change only becomes the first choice of the question."""
    if not plain.doubts:
        return plain
    if favoured.doubts or _is_safe(favoured, scope):
        return favoured
    if favoured.capability == plain.capability:
        return plain
    others = [replace(plain, doubts=(), alternatives=()), *plain.alternatives]
    return ambiguous(favoured, (one for one in others if one.capability != favoured.capability), [plain.capability])


def _bare_words(plain: IntentAnalysis, persona: Persona, scope: Scope) -> Intent | None:
    """A lone word or a quoted text, as the value that the persona's `bare_words` names."""
    meaning = persona.bare_words
    if meaning is None or scope.unapproved(("personas", persona.id)):
        return None
    capability = scope.catalog.capabilities.get(meaning.call)
    if not capability or capability.effect != Effect.SAFE or meaning.parameter not in capability.parameters:
        return None
    text = scope.parser.without_address(plain.text, scope.context)
    if not (said := _BARE.fullmatch(text)) or not any(map(str.isalnum, text)):
        return None
    if said["word"] and any(_is_request(one, text, scope) for one in plain.intents):
        return None
    try:
        words = next(filter(None, said.groups()))
        value = convert(meaning.parameter, capability.parameters[meaning.parameter], words, scope.context, {})
    except RouterError:
        return None
    return Intent(capability.id, 1.0, text, {meaning.parameter: value})


def _is_request(intent: Intent, word: str, scope: Scope) -> bool:
    """Whether a lone word is a request, as `status` and `puhs` are, and not a value such as `delete_user`."""
    capability = scope.catalog.capabilities[intent.capability]
    if intent.doubts:
        return word.isalpha() and word.islower() and capability.effect != Effect.SAFE
    is_named = word in capability.examples or capability.origin.layer != "builtin"
    return is_named or word.rstrip("?!.").isalpha() or capability.effect != Effect.SAFE


def _is_safe(intent: Intent, scope: Scope) -> bool:
    return scope.catalog.capabilities[intent.capability].effect == Effect.SAFE
