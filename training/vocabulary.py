"""The encoder's pieces: the base model's English ones, and Chinese words that start out as translations."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from router.intent.parameters.values import HAN
from training.corpus import Corpus
from training.network import Bert
from training.packing import pack

TRANSLATOR = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
COMMON_CHINESE = 2000
"""Words that are added though the corpus lacks them."""
MAX_PIECES = 27_000
"""With these the model is under 30 MB. The base model's rarest words are spelt out in pieces instead."""
ENGLISH = 9000
TRANSLATIONS = 4
TYPO_TARGETS = 5000


class Vocabulary(NamedTuple):
    pieces: list[str]
    vectors: Tensor
    first_new: int
    words: list[str]
    """What a typo is taken for, commonest first."""


def build_vocabulary(corpus: Corpus, base: str, bert: Bert, *, translate: bool) -> Vocabulary:
    theirs = Path(hf_hub_download(base, "vocab.txt")).read_text(encoding="utf-8").splitlines()
    rows = [row for row, piece in enumerate(theirs) if piece.isascii() or piece in "“”€£¥°×、。「」《》"]
    rows = [row for row in rows if not theirs[row].startswith("[unused")]
    pieces, vectors = [theirs[row] for row in rows], bert.pieces[rows]
    wording = " ".join(
        part.text for tool in corpus.tools for line in tool.lines for part in line.parts if part.choice or not part.name
    )
    wording += " ".join(tool.capability.description for tool in corpus.tools)
    counts = Counter(re.findall(r"\b[a-z]{3,}\b", wording.lower()))
    known = set(pieces)
    # The corpus has typos too, but none of them often.
    words = [word for word, count in counts.most_common(TYPO_TARGETS) if count >= (2 if word in known else 5)]
    if not translate:
        return Vocabulary(pieces, vectors, len(pieces), words)
    said = " ".join([wording, *(frame for frames in corpus.frames.values() for frame in frames)])
    chinese = _chinese_words(said + " ".join(part.text for parts in corpus.steps for part in parts))
    english = [piece for piece in pieces if piece.isalpha() and piece.isascii() and len(piece) > 1]
    english = list(dict.fromkeys([*(word for word in words if word in known), *english]))[:ENGLISH]
    place = {piece: row for row, piece in enumerate(pieces)}
    new = _translated(chinese, english, vectors[[place[word] for word in english]])
    unused = [row for row, piece in enumerate(pieces) if piece.isalnum() and piece not in counts]
    kept = sorted(set(range(len(pieces))) - set(unused[MAX_PIECES - len(chinese) - len(pieces) :]))
    return Vocabulary([*(pieces[row] for row in kept), *chinese], torch.cat([vectors[kept], new]), len(kept), words)


def _chinese_words(said: str) -> list[str]:
    scored = json.loads(Path(hf_hub_download(TRANSLATOR, "tokenizer.json")).read_bytes())["model"]["vocab"]
    words = [word for word, _ in scored if re.fullmatch(f"[{HAN}]{{1,3}}", word) and _is_simplified(word)]
    # A word that starts or ends with a particle would swallow the edge of a value.
    words = [word for word in words if len(word) == 1 or not re.search("^[的了把在和给]|[的了吗]$", word)]
    used = [word for word in words if word in said]
    return list(dict.fromkeys([*words[:COMMON_CHINESE], *used, *re.findall(f"[{HAN}]", said)]))


def _is_simplified(word: str) -> bool:
    return len(word.encode("gb2312", "ignore")) == 2 * len(word)


@torch.no_grad()
def _translated(words: Sequence[str], english: Sequence[str], vectors: Tensor) -> Tensor:
    """For each word, a blend of the vectors of the English words that mean most nearly the same."""
    bert, tokenizer = Bert(TRANSLATOR), Tokenizer.from_file(hf_hub_download(TRANSLATOR, "tokenizer.json")).compile()
    texts = [list(tokenizer.encode(word).ids) for word in (*words, *english)]
    found = []
    for start in range(0, len(texts), 500):
        packed = pack(texts[start : start + 500])
        found.append(packed.sums(bert(bert.pieces[packed.ids] + bert.places[packed.places], packed.bias)))
    meanings = functional.normalize(torch.cat(found), dim=-1)
    ours, theirs = (
        functional.normalize(each - each.mean(0), dim=-1) for each in meanings.split([len(words), len(english)])
    )
    cosines, nearest = (ours @ theirs.T).float().topk(TRANSLATIONS)
    blend = ((30 * cosines).softmax(-1)[..., None] * vectors[nearest]).sum(1)
    return functional.normalize(blend, dim=-1) * float(vectors.norm(dim=-1).median())
