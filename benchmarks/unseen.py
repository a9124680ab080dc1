"""A warm plan of sentences that the reader was not trained on, in times `python -c pass`.

python benchmarks/unseen.py
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from headline import load_fully, until_idle
from stage import FLOOR, Stage, print_table, stage

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))

from training.built_ins import built_ins  # noqa: E402
from training.corpus import BUILTIN, read_corpus  # noqa: E402
from training.split import part_of  # noqa: E402

ROUNDS, EARLY_ROUNDS = 200, 60


def held_out() -> list[str]:
    tools = part_of(read_corpus(ROOT / "corpus", built_ins(ROOT)).tools, "test")
    lines = [line for tool in tools if tool.folder == BUILTIN for line in tool.lines]
    whole = [line.text for line in lines if all(part.text for part in line.parts)]
    return Random(0).sample(whole, ROUNDS + EARLY_ROUNDS)


def milliseconds(run: Callable[..., object], *arguments: str, **options: object) -> float:
    started = time.perf_counter()
    run(*arguments, **options)
    return (time.perf_counter() - started) * 1000


def measure(here: Stage, title: str, sentences: list[str]) -> Iterator[list[object]]:
    floors, plans = [], []
    for sentence in sentences:
        floors.append(milliseconds(here.run, *FLOOR))
        plans.append(milliseconds(here.router, "--dry-run", "--", sentence, allowed=(0, 125, 126, 127)))
    floor, times = statistics.median(floors), statistics.quantiles(plans, n=20)
    for name, ms in (("median", times[9]), ("95th percentile", times[18])):
        yield [f"{title}, {name}", ms, floor, f"{ms / floor:.2f}"]


def main() -> None:
    sentences = held_out()
    with stage() as here:
        load_fully(here)
        here.router("--dry-run", "what", "changed")
        early = list(measure(here, "just installed", sentences[ROUNDS:]))
        until_idle(here)
        rows = [*measure(here, "settled", sentences[:ROUNDS]), *early]
        memory = here.resident()["memory_mb"]
    print_table(["Warm plan", "ms", "`python -c pass`, ms", "Ratio"], rows)
    print(f"The resident process held {memory} MB.")


if __name__ == "__main__":
    main()
