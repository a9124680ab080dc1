"""Fit the weights of the parameter extractor, and report how often held-out sentences are filled exactly right.

python benchmarks/parameters/fit.py BFCL.jsonl [--folds 4] [--write] [--misses FILE]
"""

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import yaml
from cases import PERSONAS, accepts, bfcl_cases, builtin_cases, make_project, tool_cases
from scipy import optimize, sparse

from router.core.errors import RouterError
from router.intent.parameters import convert, weights
from router.intent.parameters.assignment import Option, assignments, joint_features

PRIORS = yaml.safe_load(Path(__file__).with_name("priors.yaml").read_text())
PENALTY = 2.5
OMISSION = {"many examples": 2}
"""What a missed value costs, where a wrong one costs 1. Most optional slots there are empty, which teaches timidity."""
BEAM = 16
MIN_SOURCES = 8
MIN_WEIGHT = 0.03
IMPORTANCE = {"many examples": 0.5, "few examples": 0.5, "one example": 1, "tools": 2}


class Problem:
    """One case: its mentions, which of them are right, and the assignments that compete."""

    def __init__(self, case, context):
        self.case, contest = case, case.extractor.contest(case.text, context)
        self.slots = contest.slots
        self.mentions = [contest.mentions[slot] for slot in self.slots]
        self.features = {
            (slot, mention): contest.features(slot, mention)
            for slot in self.slots
            for mention in contest.mentions[slot]
        }
        self.right = [_right(slot, own, case, context) for slot, own in zip(self.slots, self.mentions, strict=True)]
        self.rivals = {}
        gold = self._search(lambda index, mention: 1 if mention in self.right[index] else -9, [{}] * len(self.slots), 0)
        for index, own in enumerate(self.mentions):
            for mention in (None, *own):
                others = [None if mention and other and other.mask & mention.mask else other for other in gold]
                self.rivals[(*others[:index], mention, *others[index + 1 :])] = None

    def _search(self, score, tables, floor):
        options = [[Option(score(index, one), one) for one in own] for index, own in enumerate(self.mentions)]
        found = assignments(self.slots, options, tables, BEAM, floor)
        self.rivals |= dict.fromkeys(one.chosen for one in found)
        return found[0].chosen

    def add_rivals(self):
        tables = [weights.weights_for(slot) for slot in self.slots]
        self._search(
            lambda index, one: sum(tables[index].get(name, 0) for name in self.features[self.slots[index], one]),
            tables,
            -6,
        )

    def mistakes(self, chosen):
        wrong = (mention for mention, right in zip(chosen, self.right, strict=True) if mention not in right)
        return sum(1 if mention else OMISSION.get(self.case.part, 1) for mention in wrong)


def _right(slot, mentions, case, context):
    """The right mentions, with None for leaving the slot empty."""
    options = [case.accepted]
    for name in slot.path:
        objects = [item for one in options for item in (one if isinstance(one, list) else [one])]
        options = [option for one in objects if isinstance(one, dict) for option in one.get(name, [""])] or [""]
    right = set()
    for mention in mentions:
        try:
            value = convert("", slot.parameter, mention.value, context, PERSONAS)
        except RouterError:
            continue
        if any(option != "" and accepts(option, value) for option in options):
            right.add(mention)
    if not right and "" not in options and case.part not in IMPORTANCE:
        return {None, *mentions}  # The label isn't in the sentence, so it teaches nothing.
    return (
        right | {None}
        if not right or ("" in options and (slot.family in {"flag", "number"} or "." in options))
        else right
    )


def fit(problems):
    """Softmax over each case's assignments, in which a rival must lose by a margin for each of its mistakes."""
    sources = defaultdict(set)
    rows, parts, mistakes, starts, importance = [], [], [], [], []
    for problem in problems:
        known = {}
        starts.append(len(parts))
        importance.append(IMPORTANCE.get(problem.case.part, 1))
        for chosen in problem.rivals:
            parts.append([])
            mistakes.append(problem.mistakes(chosen))
            for index, (slot, mention) in enumerate(zip(problem.slots, chosen, strict=True)):
                if mention:
                    joint = tuple(joint_features(problem.slots, chosen[:index], slot, mention))
                    for key, names in (((slot, mention), problem.features[slot, mention]), ((slot, joint), joint)):
                        if key not in known:
                            known[key] = len(rows)
                            rows.append([(weights.scopes_of(slot), name) for name in names])
                            for feature in rows[-1]:
                                sources[feature].add(problem.case.source)
                        parts[-1].append(known[key])
    scoped = defaultdict(set)
    for (scopes, name), seen in sources.items():
        for scope in scopes:
            scoped[scope, name] |= seen
    columns = {
        key: index for index, key in enumerate(key for key in scoped if len(scoped[key]) >= MIN_SOURCES or _prior(*key))
    }
    features = {feature: index for index, feature in enumerate(sources)}
    sums = [[columns[scope, name] for scope in scopes if (scope, name) in columns] for scopes, name in features]
    chain = (
        _matrix(parts, len(rows)),
        _matrix([[features[feature] for feature in row] for row in rows], len(features)),
        _matrix(sums, len(columns)),
    )
    prior = np.array([_prior(*key) for key in columns], float)
    table = defaultdict(dict, {scope: dict(own) for scope, own in PRIORS.items()})
    for (scope, name), weight in zip(
        columns, _solve(chain, prior, np.array(mistakes), starts, np.array(importance)), strict=True
    ):
        if abs(weight) >= MIN_WEIGHT or _prior(scope, name):
            table[scope][name] = round(float(weight), 2)
    return table


def _prior(scope, name):
    return PRIORS.get(scope, {}).get(name, 0)


def _matrix(rows, width):
    columns = np.fromiter((column for row in rows for column in row), np.int32)
    return sparse.csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])), (len(rows), width))


def _solve(chain, prior, mistakes, starts, importance):
    parts, rows, sums = chain
    sizes = np.diff([*starts, len(mistakes)])
    extra = mistakes - np.repeat(np.minimum.reduceat(mistakes, starts), sizes)

    def softmax(scores):
        peak = np.maximum.reduceat(scores, starts)
        shares = np.exp(scores - np.repeat(peak, sizes))
        totals = np.add.reduceat(shares, starts)
        return peak + np.log(totals), shares / np.repeat(totals, sizes)

    def loss(vector):
        scores = parts @ (rows @ (sums @ vector))
        (everything, shares), (best, best_shares) = softmax(scores + extra), softmax(np.where(extra, -1e9, scores))
        slope = sums.T @ (rows.T @ (parts.T @ ((shares - best_shares) * np.repeat(importance, sizes))))
        moved = vector - prior
        return importance @ (everything - best) + PENALTY * moved @ moved, slope + 2 * PENALTY * moved

    return optimize.minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": 100}).x


def use(table):
    weights.table = lambda: table
    weights.summed.cache_clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bfcl", type=Path)
    parser.add_argument("--folds", type=int, default=0, help="cross-validate, holding out whole tools and capabilities")
    parser.add_argument("--write", action="store_true", help="fit on everything, and replace weights.json")
    parser.add_argument("--misses", type=Path, help="write the held-out misses here, as JSON Lines")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as root:
        context = make_project(Path(root))
        cases = [*bfcl_cases(args.bfcl), *tool_cases(context), *builtin_cases(context)]
        use(PRIORS)
        problems = [Problem(case, context) for case in cases]
        for problem in problems:
            problem.add_rivals()
        if args.folds:
            cross_validate(problems, args.folds, context, args.misses)
        if args.write:
            target = Path(weights.__file__).with_suffix(".json")
            target.write_text(json.dumps(fit(problems), indent=0, sort_keys=True, ensure_ascii=False) + "\n")


def _is_unasked(options, value):
    return "" in options and not any(accepts(option, value) for option in options)


def cross_validate(problems, folds, context, misses_file):
    right, unasked, misses = Counter(), Counter(), []
    for fold in range(folds):
        use(fit([problem for problem in problems if problem.case.fold(folds) != fold]))
        for case in (problem.case for problem in problems if problem.case.fold(folds) == fold):
            filled = case.extractor.fill(case.text, context).parameters
            if accepts(case.accepted, filled):
                right[case.part] += 1
            else:
                unasked[case.part] += any(
                    _is_unasked(case.accepted.get(name, [""]), value) for name, value in filled.items()
                )
                miss = {"part": case.part, "source": case.source, "say": case.text, "fold": fold}
                misses.append(miss | {"accepted": case.accepted, "filled": filled})
    for part, total in Counter(problem.case.part for problem in problems).items():
        share, extra = 100 * right[part] / total, 100 * unasked[part] / total
        print(f"{part:15} {share:5.1f}% of {total}, {extra:.1f}% with a value too many")
    if misses_file:
        misses_file.write_text("".join(json.dumps(miss, ensure_ascii=False) + "\n" for miss in misses))


if __name__ == "__main__":
    main()
