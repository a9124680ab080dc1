"""Chooses between a request read as several steps and the same read as one."""

import re
from dataclasses import dataclass

from router.core.types import Effect
from router.intent.doubts import Step
from router.intent.features import Profile
from router.intent.steps import LIKELY

_PLAIN_CONNECTOR = re.compile(r"(?i)(?:\b(?:and|then)|;|&&|然后)\W*$")


@dataclass(frozen=True)
class Division:
    steps: list[Step]
    whole: Step
    profile: Profile
    """Of the capability that the whole was taken for."""
    is_doubtful: bool
    """The encoder found no connector likely, and only some possible."""

    def is_better(self, are_steps_sure: bool, is_whole_sure: bool) -> bool:
        forbidden = [step for step in self.steps if step.clause.is_forbidden]
        if forbidden:  # "But don't run the hooks" may be an option of the step before.
            return not (is_whole_sure and all(map(self._has_values, forbidden)))
        matched = [step.best.capability.id for step in self.steps if step.best.share > LIKELY]
        if all(step.best.is_example for step in self.steps) and not self.whole.best.is_example:
            return True
        if self.is_doubtful and len(set(matched)) < len(matched):
            return False
        first = self.steps[0].clause
        if are_steps_sure and self.whole.sentence.text[first.start : first.end].isalpha():  # "Format and lint a.py"
            return True
        if self.whole.best.capability.effect != Effect.SAFE and any(map(self._is_plain_order, self.steps[1:])):
            return True
        if self.is_doubtful and is_whole_sure and all(map(self._has_values, self.steps)):
            return False
        are_likely = min(step.best.share for step in self.steps) > min(LIKELY, self.whole.best.share)
        if not is_whole_sure:
            return are_likely
        others = [step for step in self.steps if not self._is_covered(step)]
        # What follows a plain connector is a step or a value. What stands before a comma may be the background.
        if any(_PLAIN_CONNECTOR.search(self.whole.sentence.text, 0, step.clause.start) for step in others):
            return True
        drops_a_step = are_likely and any(not step.is_remark for step in others)
        return drops_a_step or (are_steps_sure and not self.is_doubtful)

    def _is_plain_order(self, step: Step) -> bool:
        """Whether a part starts with another capability's name, which the whole reading takes for no value."""
        is_named = step.best.capability.id.endswith(f".{step.sentence.tokens[0].text}") and step.best.share > LIKELY
        is_free = not any(span.start <= step.clause.start < span.end for span in self.whole.best.assignment.spans)
        return is_named and is_free and not self.profile.has_word(step.sentence.tokens[0].key)

    def _has_values(self, step: Step) -> bool:
        return any(
            span.start < step.clause.end and step.clause.start < span.end for span in self.whole.best.assignment.spans
        )

    def _is_covered(self, step: Step) -> bool:
        """Whether the whole reading does what a part says, as "make a branch" does "and switch to it"."""
        is_same = step.best.capability is self.whole.best.capability and step.best.is_plausible
        return is_same or self._has_values(step) or self.profile.has_word(step.sentence.tokens[0].key)
