"""What a model was trained on, and its card."""

import json
from collections.abc import Sequence
from pathlib import Path

from training.calibration import Figures
from training.corpus import Corpus, Tool
from training.vocabulary import TRANSLATOR

_KINDS = {"servers": "Servers, by schema alone", "own": "People's own maps", "builtin": "Built-ins"}
_COLUMNS = ("requests", "right tool", "right call", "sure and right", "sure and wrong")
_CARD = """\
# The reader's model

It picks a capability for a sentence, and marks the words that are its values. It generates nothing.
`python -m training` wrote these files and this card. `docs/reader.md` says how.

| | |
|---|---|
| Base model | `{base}`, by the Sentence Transformers project, Apache 2.0 |
| Chinese word vectors start from | `{translator}`, likewise |
| Data | the project's corpus, which is model-written and model-labelled, and nothing else |
| Corpus | {requests:,} requests to {tools:,} tools, of which {trained:,} requests were trained on |
| SHA-256 of the corpus and the built-ins' wording | `{corpus}` |
| Run | seed {seed}, {steps} steps |

## Held-out figures

On servers, maps and lines that neither the networks nor the decision were fitted on, beside the built-ins. The corpus
is written to be hard: most of its requests avoid their tool's own words. The first three percentages are of the
requests that a tool can fulfil. The last is of all, near misses and non-orders included.

| | {columns} |
|---|---|---|---|---|---|
{rows}
"""


def record_run(folder: Path, corpus: Corpus, trained: Sequence[Tool], **settings: object) -> None:
    counts = {
        "tools": len(corpus.tools),
        "requests": sum(len(tool.lines) for tool in corpus.tools),
        "trained": sum(len(tool.lines) for tool in trained),
    }
    (folder / "run.json").write_text(json.dumps({"corpus": corpus.digest} | counts | settings, indent=1) + "\n")


def write_card(folder: Path, figures: Figures) -> str:
    rows = [
        f"| {title} | {' | '.join(str(figures[kind].get(column, '')) for column in _COLUMNS)} |"
        for kind, title in _KINDS.items()
        if kind in figures
    ]
    run = json.loads((folder / "run.json").read_bytes())
    run["steps"] = ", then ".join(f"{count:,}" for count in run["steps"])
    card = _CARD.format(translator=TRANSLATOR, columns=" | ".join(_COLUMNS), rows="\n".join(rows), **run)
    (folder / "README.md").write_text(card, encoding="utf-8")
    return card
