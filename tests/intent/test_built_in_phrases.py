"""The `tests:` of the built-in capabilities."""

from router.core.templates import as_text


def is_as_expected(capability, case, intents):
    acted = [each for each in intents if each.capability == capability.id and not each.doubts]
    if not case.match:
        return not acted
    wanted = (case.parameters or {}).items()
    return len(acted) == len(intents) == 1 and all(as_text(acted[0].parameters.get(k)) == as_text(v) for k, v in wanted)


def test_each_phrase_means_what_its_capability_says(hear, built_in):
    wrong = [
        f"{case.say}: {[(each.capability, each.parameters, each.doubts) for each in intents]}"
        for capability in built_in.speakable
        for case in capability.tests
        if not is_as_expected(capability, case, intents := hear(case.say).intents)
    ]
    assert not wrong, "\n".join(wrong)
