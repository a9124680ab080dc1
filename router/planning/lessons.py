"""What a correction teaches: that the first wording meant the call that was then asked for."""

from collections.abc import Sequence

from router.core.secrets import HIDDEN
from router.core.types import Status
from router.intent.analysis import Intent
from router.intent.follow_ups import LIKELY, corrected, has_link, is_again, same_for
from router.intent.pointers import pointer_in
from router.planning.scope import Scope
from router.store.conversation import Exchange


def lesson_of(first: Exchange, meant: Sequence[Intent], scope: Scope) -> Intent | None:
    """The first wording read as what was meant, if it says all of that and no more."""
    if len(meant) != 1 or len(first.steps) > 1 or first.is_explicit or HIDDEN in first.text:
        return None
    intent, parser, context = meant[0], scope.parser, scope.context
    was_understood = first.status not in (Status.NO_MATCH, Status.UNSURE)
    if any(step.ignored or (was_understood and step.capability == intent.capability) for step in first.steps):
        return None
    own, model = parser.parse(first.text, context), parser.reader.model
    # "Push", then "no, I meant pull", is a slip of the user's, and no wording to learn.
    if (sentence := own.sentence) is None or own.is_example or intent.capability not in parser.reader.index.places:
        return None
    if is_again(sentence.text) or same_for(sentence.text) or corrected(sentence, model) or pointer_in(sentence):
        return None
    is_fragment = own.follow_up >= LIKELY and has_link(sentence, model)
    if is_fragment or not parser.is_order(intent.capability, sentence.text, context):
        return None
    lesson = parser.fill(intent.capability, first.text, context)
    typed = [one for one in sentence.values if not one.is_plain_word]
    if not all(any(span.start <= one.start < span.end for span in lesson.spans) for one in typed):
        return None
    return lesson if lesson.parameters == intent.parameters and not (lesson.ignored or lesson.doubts) else None
