"""The `tests:` of the built-in capabilities."""


def test_each_phrase_means_what_its_capability_says(hear, built_in):
    wrong = []
    for capability in built_in.speakable:
        for case in capability.tests:
            intents = hear(case.say).intents
            acted = [each for each in intents if each.capability == capability.id and not each.doubts]
            is_right = (
                len(acted) == len(intents) == 1 and (case.parameters or {}).items() <= acted[0].parameters.items()
            )
            if not (is_right if case.match else not acted):
                wrong.append(
                    (capability.id, case.say, [(each.capability, each.parameters, each.doubts) for each in intents])
                )
    assert wrong == []
