"""Checks the corpus, and counts it: `python -m training.check`. Needs no PyTorch."""

import sys
from collections import Counter
from pathlib import Path

from training.built_ins import built_ins
from training.corpus import read_corpus


def main() -> None:
    root = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent
    corpus = read_corpus(root / "corpus", built_ins(root))
    lines = Counter(tool.folder for tool in corpus.tools for _ in tool.lines)
    print(f"{lines.total():,} requests to {len(corpus.tools):,} tools: {dict(lines)}")
    sys.exit("\n".join(corpus.faults) or None)


if __name__ == "__main__":
    main()
