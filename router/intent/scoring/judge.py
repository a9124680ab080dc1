"""From evidence to odds, by a small network that knows no words and no capability.

`benchmarks/accuracy_fit.py` fits its weights.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np

from router.intent.scoring.arrays import Floats
from router.intent.scoring.evidence import Evidence

Network = dict[str, Floats]

WEIGHTS = Path(__file__).with_name("judge.json")


def inputs(evidence: Evidence) -> Floats:
    """A row for each candidate: its signals, their lead over its best rival's, and the circumstances."""
    signals = np.array(list(evidence.signals.values()), dtype=np.float32).T
    ordered = np.sort(signals, axis=0)
    best, second = ordered[-1], ordered[-2] if len(signals) > 1 else np.float32(0)
    width = signals.shape[1]
    table = np.empty((len(signals), 2 * width + len(evidence.circumstances)), dtype=np.float32)
    table[:, :width] = signals
    table[:, width : 2 * width] = signals - np.where(signals == best, second, best)
    for column, values in enumerate(evidence.circumstances.values(), 2 * width):
        table[:, column] = values
    return table


def log_odds(evidence: Evidence, *, has_encoder: bool) -> Floats:
    """For each candidate, against the request's meaning none of them."""
    return forward(_networks()["full" if has_encoder else "lexical"], inputs(evidence))


def hidden_layer(network: Network, table: Floats) -> Floats:
    return np.tanh(table @ network["hidden"] + network["hidden_bias"])


def forward(network: Network, table: Floats) -> Floats:
    odds: Floats = hidden_layer(network, table) @ network["output"] + table @ network["direct"] + network["bias"]
    return odds


@cache
def _networks() -> dict[str, Network]:
    return {
        name: {part: np.array(values, dtype=np.float32) for part, values in network.items()}
        for name, network in json.loads(WEIGHTS.read_bytes()).items()
    }
