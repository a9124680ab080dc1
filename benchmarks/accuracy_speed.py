"""The scorer's time and memory, by the size of the catalog: python benchmarks/accuracy_speed.py DATA"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil
from accuracy_data import mcp_tools
from accuracy_tasks import built_ins

from router.intent.scoring import Scorer, load_encoder
from router.intent.scoring.phrases import masked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu else time.perf_counter

    def milliseconds(work: Callable[[], object]) -> float:
        start = clock()
        work()
        return 1000 * (clock() - start)

    commands, tools = built_ins(), mcp_tools(arguments.data)
    # All different, and none an example, so that nothing is answered from memory.
    requests = [f"{masked(text, each)} now" for each in commands for text in each.examples[3:10:6]]
    print(f"loading the encoder: {milliseconds(load_encoder):.0f} ms")
    encoder = load_encoder() or parser.error("the encoder could not be fetched")
    print("| catalog | first index, s | from the cache, ms | after an edit, ms | a request, ms | process, MB |")
    print("|---|---|---|---|---|---|")
    examples = sum(len(each.examples) for each in commands)
    for name, catalog in (
        (f"{examples:,} examples", commands),
        (f"{len(tools[::10])} tools", tools[::10]),
        (f"{len(tools):,} tools", tools),
    ):
        edited = [catalog[0].model_copy(update={"examples": (*catalog[0].examples, "one more")}), *catalog[1:]]
        with tempfile.TemporaryDirectory() as folder:
            first, cached, edit = (
                milliseconds(partial(Scorer, each, encoder, Path(folder))) for each in (catalog, catalog, edited)
            )
            scorer = Scorer(catalog, encoder, Path(folder))
        encoder.read_request.cache_clear()
        request = statistics.median(milliseconds(partial(scorer.rank, text)) for text in requests)
        memory = psutil.Process().memory_info().rss / 1e6
        print(f"| {name} | {first / 1000:.1f} | {cached:.0f} | {edit:.0f} | {request:.1f} | {memory:.0f} |")
        del scorer


if __name__ == "__main__":
    main()
