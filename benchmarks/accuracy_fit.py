"""Fits the judge's weights. Run it after any change to the evidence: python benchmarks/accuracy_fit.py DATA

With --check it writes nothing, and prints the figures of requests that each fit did not see.
"""

import argparse
import json
import tempfile
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from accuracy_data import Task, figures
from accuracy_tasks import draw

from router.intent.scoring import Encoder, judge, load_encoder
from router.intent.scoring.evidence import CANDIDATES, weigh_up
from router.intent.scoring.index import Index
from router.intent.scoring.scorer import THRESHOLDS

HIDDEN = 32
STEPS = 5000
BATCH = 256
DECAY = 2e-4
FOLDS = 3
WEIGHTS = {("bfcl", True): 4.0, ("bfcl", False): 1.5}
"""How much a request counts, by its source and whether it is in scope: this source has few, and many that are not."""

Network = dict[str, np.ndarray]


@dataclass
class Cases:
    """An item for each request. The answer is a candidate's place, or CANDIDATES for none of them."""

    inputs: np.ndarray
    present: np.ndarray
    answer: np.ndarray
    inside: np.ndarray
    threshold: np.ndarray
    source: np.ndarray
    fold: np.ndarray

    def where(self, wanted: np.ndarray) -> "Cases":
        return Cases(*(column[wanted] for column in vars(self).values()))


def collect(tasks: list[Task], encoder: Encoder | None, folder: Path) -> Cases:
    found = []
    for task in tasks:
        index = Index(task.catalog, encoder, folder, None)
        for request in task.requests:
            evidence = weigh_up(index, index.compare([index.speller.mend(text) for text in request.variants], []), [])
            ids = [task.catalog[position].id for position in evidence.candidates]
            table = np.pad(judge.inputs(evidence), ((0, CANDIDATES - len(ids)), (0, 0)))
            answer = ids.index(request.capability) if request.capability in ids else CANDIDATES
            fold = zlib.crc32((request.masked or request.say).encode()) % FOLDS
            present, inside = np.arange(CANDIDATES) < len(ids), request.capability is not None
            found.append((table, present, answer, inside, THRESHOLDS[task.catalog[0].effect], task.name, fold))
    return Cases(*map(np.array, zip(*found, strict=True)))


def probabilities(network: Network, inputs: np.ndarray, present: np.ndarray) -> np.ndarray:
    scores = judge.forward(network, inputs.reshape(-1, inputs.shape[-1])).reshape(present.shape)
    scores = np.pad(np.where(present, scores, -50), ((0, 0), (0, 1)))
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def gradients(network: Network, inputs: np.ndarray, present: np.ndarray, answer: np.ndarray) -> Network:
    """Of the answers' mean negative log probability."""
    errors = probabilities(network, inputs, present)
    errors[np.arange(len(answer)), answer] -= 1
    errors, table = errors[:, :-1].ravel() / len(answer), inputs.reshape(-1, inputs.shape[-1])
    hidden = judge.hidden_layer(network, table)
    back = errors[:, None] * network["output"] * (1 - hidden**2)
    return {
        "hidden": table.T @ back + 5 * DECAY * network["hidden"],
        "hidden_bias": back.sum(axis=0),
        "output": errors @ hidden + 5 * DECAY * network["output"],
        "direct": errors @ table + DECAY * network["direct"],
        "bias": errors.sum(keepdims=True),
    }


def fit(cases: Cases) -> Network:
    """Adam, on standardised inputs. The scaling is then folded into the weights."""
    random = np.random.default_rng(0)
    real = cases.inputs[cases.present]
    mean, spread = real.mean(axis=0), real.std(axis=0) + 1e-3
    inputs, width = (cases.inputs - mean) / spread, len(mean)
    shapes = {"hidden": (width, HIDDEN), "hidden_bias": HIDDEN, "output": HIDDEN, "direct": width, "bias": 1}
    network = {name: random.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    pace, size = dict.fromkeys(network, 0.0), dict.fromkeys(network, 0.0)
    weights = np.array([WEIGHTS.get(key, 1.0) for key in zip(cases.source, cases.inside, strict=True)])
    for step, batch in enumerate(random.choice(len(inputs), (STEPS, BATCH), p=weights / weights.sum())):
        for name, slope in gradients(network, inputs[batch], cases.present[batch], cases.answer[batch]).items():
            pace[name] = 0.9 * pace[name] + 0.1 * slope
            size[name] = 0.99 * size[name] + 0.01 * slope**2
            network[name] -= 0.01 * (1 - step / STEPS) * pace[name] / (np.sqrt(size[name]) + 1e-8)
    network["hidden"] /= spread[:, None]
    network["direct"] /= spread
    network["hidden_bias"] -= mean @ network["hidden"]
    network["bias"] -= mean @ network["direct"]
    return network


def check(cases: Cases) -> None:
    predicted = np.zeros((len(cases.answer), CANDIDATES + 1))
    for fold in range(FOLDS):
        unseen = cases.fold == fold
        predicted[unseen] = probabilities(fit(cases.where(~unseen)), cases.inputs[unseen], cases.present[unseen])
    report(cases, predicted)


def report(cases: Cases, predicted: np.ndarray) -> None:
    for source in dict.fromkeys(cases.source):
        own, chances = cases.where(cases.source == source), predicted[cases.source == source, :-1]
        best, right = chances.max(axis=1), chances.argmax(axis=1) == own.answer
        five = (np.argsort(-chances)[:, :5] == own.answer[:, None]).any(axis=1).sum() / own.inside.sum()
        print(f"{source:26}", figures(own.inside, right, best, best >= own.threshold), f"top-5 {five:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    tasks = list(draw(arguments.data, Random(0)))
    encoder = load_encoder() or parser.error("the encoder could not be fetched")
    encoder.read = encoder.read_request = cache(encoder.read)
    networks = {}
    for name, own in (("full", encoder), ("lexical", None)):
        with tempfile.TemporaryDirectory() as folder:
            cases = collect(tasks, own, Path(folder))
        print(f"{name}: {len(cases.answer):,} requests")
        if arguments.check:
            check(cases)
        else:
            networks[name] = fit(cases)
    if networks:
        save(networks)


def save(networks: dict[str, Network]) -> None:
    plain = {
        name: {part: values.astype(float).round(4).tolist() for part, values in network.items()}
        for name, network in networks.items()
    }
    judge.WEIGHTS.write_text(json.dumps(plain, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
