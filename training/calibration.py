"""Fits the decision on servers that the networks never saw, and measures the result on others."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from router.intent.courtesy import core_of
from router.intent.decision import Evidence, Reading, decide, evidence_for_call, weighed
from router.intent.model import Model
from training.trials import Trial

STRENGTH = 2.0
EITHER_WAY = {"bias", "examples", "familiar", "invalid", "missing", "unused values", "values"}
LACKING_EVERY = 20

Weights = dict[str, float]
Figures = dict[str, dict[str, float]]


def calibrate(model: Model, trials: Iterable[Trial]) -> None:
    """Writes `decision.json` beside the networks."""
    model.decision = {"capability": {"bias": 0.0}, "call": {"bias": 0.0}}
    seen: list[tuple[Trial, list[Reading]]] = []
    for trial in trials:
        reader = trial.parser.reader
        sentence = reader.sentence(trial.text[slice(*core_of(trial.text))] or trial.text, trial.context)
        readings = reader.read(sentence, trial.context)
        if not any(one.is_example for one in readings):
            seen.append((trial, readings))
            # People also ask for what their catalog lacks, far more often than the corpus's `?` lines do.
            rest = [one for one in readings if one.capability.id != trial.capability]
            if rest and len(seen) % LACKING_EVERY == 0:
                seen.append((replace(trial, capability=None, call=None), rest))
    capability = _fit_choice(seen)
    calls = []
    for trial, readings in seen:
        # With no weights yet, their odds hold only what the reader adds to the evidence.
        weighted = [replace(one, odds=one.odds + weighed(one.evidence, capability)) for one in readings]
        best = decide(weighted, {"bias": 0.0})[0]
        # The router asks about the others whatever its confidence.
        if not (best.assignment.ignored or best.assignment.problems) and best.is_order > 0.5:
            is_right = best.capability.id == trial.capability and best.assignment.calls == [trial.call]
            calls.append((evidence_for_call(best), is_right))
    model.decision = {"capability": capability, "call": _fit(calls)}
    (model.folder / "decision.json").write_text(json.dumps(model.decision, indent=1) + "\n")


def _fit_choice(seen: Sequence[tuple[Trial, list[Reading]]]) -> Weights:
    """Fitted on the differences between what was meant and each rival. "None of them" is a rival with no evidence."""
    rows: list[tuple[Evidence, bool]] = []
    for trial, readings in seen:
        options: dict[str | None, Evidence] = {one.capability.id: one.evidence | {"bias": 1} for one in readings}
        options[None] = {}
        meant = options.pop(trial.capability if trial.capability in options else None)
        for rival in options.values():
            ahead = {name: meant.get(name, 0) - rival.get(name, 0) for name in meant | rival}
            rows += [(ahead, True), ({name: -figure for name, figure in ahead.items()}, False)]
    return _fit(rows, has_bias=True)


def _fit(rows: Sequence[tuple[Evidence, bool]], *, has_bias: bool = False) -> Weights:
    if len({is_right for _, is_right in rows}) < 2:  # Only a model that has learnt nothing is never right.
        return {"bias": -9.0}
    columns = DictVectorizer(sparse=False)
    table = columns.fit_transform([{name: float(figure) for name, figure in evidence.items()} for evidence, _ in rows])
    names = columns.feature_names_
    regression = LogisticRegression(C=STRENGTH, fit_intercept=not has_bias, max_iter=2000)
    while True:
        weights = regression.fit(table, [is_right for _, is_right in rows]).coef_[0]
        # Measures of likeness overlap, so one may get a weight below 0. On other catalogs, that does harm.
        backward = [column for column, name in enumerate(names) if weights[column] < 0 and name not in EITHER_WAY]
        if not backward:
            found = zip(["bias", *names], [regression.intercept_[0], *weights], strict=True)
            return {name: round(float(weight), 4) for name, weight in found if weight or name == "bias"}
        table[:, backward] = 0


def measure(trials: Iterable[Trial]) -> Figures:
    """For each kind of catalog: how many requests there were, and percentages of them."""
    outcomes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for trial in trials:
        analysis, own = trial.parser.parse(trial.text, trial.context), outcomes[trial.kind]
        is_right = [(one.capability, one.parameters) for one in analysis.intents] == [(trial.capability, trial.call)]
        is_sure = bool(analysis.intents) and not any(one.doubts for one in analysis.intents)
        if trial.call is not None:
            own["right tool"].append([one.capability for one in analysis.candidates[:1]] == [trial.capability])
            own["right call"].append(is_right)
            own["sure and right"].append(is_right and is_sure)
        own["sure and wrong"].append(is_sure and not is_right)
    return {
        kind: {"requests": len(own["sure and wrong"])}
        | {name: round(100 * fmean(each), 1) for name, each in own.items()}
        for kind, own in outcomes.items()
    }
