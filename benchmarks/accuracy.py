"""The router beside semantic-router, on the same encoder and examples.

semantic-router needs an older `tokenizers` than the router does, so it goes into a folder of its own:

    pip install --target FOLDER semantic-router==1.1.1
    python benchmarks/accuracy.py DATA --semantic-router FOLDER
"""

import argparse
import logging
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from accuracy_data import INTENT_SETS, Task, figures, intents, tools

from router.core.context import Context
from router.intent.parser import Parser
from router.intent.scoring import Encoder, load_encoder
from router.intent.scoring.phrases import headings

Answer = tuple[str | None, float, bool]
"""The best capability, the confidence in it, and whether it would be acted on."""
Contender = Callable[[str], Answer]

COLUMNS = ("top-1", "answered at 98%", "precision", "acted right", "out of scope held")
SETTINGS = (("mean", 5), ("max", 5), ("sum", 5), ("sum", 10))
"""semantic-router's aggregation and top_k. The first is its default."""


def ours(task: Task, encoder: Encoder | None, folder: Path) -> Contender:
    parser = Parser(task.catalog, (), encoder)

    def answer(text: str) -> Answer:
        analysis = parser.parse(text, Context(folder))
        best = next(iter(analysis.intents or analysis.candidates), None)
        sure = bool(analysis.intents) and not any(intent.doubts for intent in analysis.intents)
        return (best.capability, best.confidence, sure) if best else (None, 0.0, False)

    return answer


def theirs(task: Task, vector_of: Callable[[str], list[float]], aggregation: str, top_k: int) -> Contender:
    from semantic_router import IndexedRouter, Route
    from semantic_router.encoders import DenseEncoder

    class SameEncoder(DenseEncoder):
        def __call__(self, docs):
            return [vector_of(text) for text in docs]

    routes = [Route(name=each.id, utterances=list(each.examples) or headings(each)[:1]) for each in task.catalog]
    other = IndexedRouter(SameEncoder(name="same"), routes, top_k=top_k, aggregation=aggregation)

    def answer(text: str) -> Answer:
        choice = other(text)
        return choice.name, choice.confidence or 0.0, False  # It has no default threshold to act at.

    return answer


def row(task: Task, name: str, contender: Contender) -> str:
    picked, confidences, acted = zip(*(contender(request.say) for request in task.requests), strict=True)
    inside = [request.capability is not None for request in task.requests]
    right = [known and pick == each.capability for known, pick, each in zip(inside, picked, task.requests, strict=True)]
    found = figures(inside, right, list(confidences), list(acted))
    return f"| {task.name} | {name} | " + " | ".join(str(found.get(column, "")) for column in COLUMNS) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", default=[*INTENT_SETS, "toole"], help="folders in DATA")
    parser.add_argument("--shots", type=int, choices=[5, 10], default=10)
    parser.add_argument("--semantic-router", metavar="FOLDER", help="without it, the router runs alone")
    parser.add_argument("--encoder", help="a name on the hub, or a folder")
    arguments = parser.parse_args()
    if arguments.semantic_router:
        sys.path.append(arguments.semantic_router)
    logging.disable(logging.WARNING)
    encoder = load_encoder(arguments.encoder) or parser.error("the encoder could not be fetched")
    vector_of = cache(lambda text: encoder.encode([text])[0].tolist())
    print(f"| data | router | {' | '.join(COLUMNS)} |\n{'|---' * (len(COLUMNS) + 2)}|")
    for name in arguments.sets:
        task = tools(arguments.data) if name == "toole" else intents(arguments.data, name, arguments.shots)
        with tempfile.TemporaryDirectory() as empty:
            print(row(task, "router", ours(task, encoder, Path(empty))), flush=True)
            print(row(task, "router, offline", ours(task, None, Path(empty))), flush=True)
        for aggregation, top_k in SETTINGS if arguments.semantic_router else ():
            contender = theirs(task, vector_of, aggregation, top_k)
            print(row(task, f"semantic-router, {aggregation} of {top_k}", contender), flush=True)


if __name__ == "__main__":
    main()
