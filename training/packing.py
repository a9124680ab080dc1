"""Encodes many short texts at once, laid end to end in rows so that no time goes on padding."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from router.intent.features import MAX_TOKENS
from router.intent.tokens import Token, Tokeniser
from training.network import MASKED, Encoder, text_vector, word_vectors

ROW = 48
BATCH = 200


class Packed(NamedTuple):
    ids: Tensor
    places: Tensor
    texts: Tensor
    """Which text each piece is of. Padding is one more text."""
    starts: list[int]
    """Where each text starts, with the rows taken as one."""

    @property
    def bias(self) -> Tensor:
        return (self.texts[:, None, :, None] != self.texts[:, None, None]) * MASKED

    def sums(self, pieces: Tensor) -> Tensor:
        flat = pieces.flatten(0, 1).float()
        return torch.zeros(len(self.starts) + 1, flat.shape[1]).index_add(0, self.texts.flatten(), flat)[:-1]


def pack(texts: Sequence[Sequence[int]], first_new: int = 0) -> Packed:
    """Texts with a piece from `first_new` on get the first rows."""
    length = max(ROW, *map(len, texts))
    room: list[int] = []
    starts = [0] * len(texts)
    for number in sorted(range(len(texts)), key=lambda number: (max(texts[number]) < first_new, -len(texts[number]))):
        row = next((row for row, left in enumerate(room) if left >= len(texts[number])), len(room))
        room += [length] * (row == len(room))
        starts[number] = (row + 1) * length - room[row]
        room[row] -= len(texts[number])
    table = np.zeros((3, len(room) * length), np.int64)
    table[2] = len(texts)
    for number, (start, ids) in enumerate(zip(starts, texts, strict=True)):
        table[:, start : start + len(ids)] = ids, range(len(ids)), [number] * len(ids)
    first, second, third = torch.from_numpy(table).view(3, -1, length)
    return Packed(first, second, third, starts)


class Encoded(NamedTuple):
    vectors: Tensor
    words: Tensor
    """Every text's tokens, end to end."""
    structure: Tensor
    edges: list[int]

    def rows(self, text: int) -> range:
        return range(self.edges[text], self.edges[text + 1])


def encode(encoder: Encoder, tokenise: Tokeniser, texts: Sequence[Sequence[Token]]) -> Encoded:
    packed = pack([tokenise.ids(token.pieces for token in tokens) for tokens in texts], encoder.first_new)
    embedded, bias = encoder.embed(packed.ids) + encoder.bert.places[packed.places], packed.bias
    # Only the rows with new pieces have anything to learn below the tuned layers.
    new = int((packed.ids >= encoder.first_new).any(1).sum())
    parts = [(embedded[:new], bias[:new]), (embedded[new:].detach(), bias[new:])]
    lower = torch.cat([encoder.lower(*part) for part in parts if len(part[0])])
    general = encoder.general(lower, bias)
    shares, states, structure = encoder(lower, bias)
    counts = [sum(len(token.pieces) for token in tokens) for tokens in texts]
    means = packed.sums(general) / (torch.tensor(counts)[:, None] + 2)
    states = word_vectors(general, means[packed.texts % len(texts)], states.float())
    rows = np.concatenate([np.arange(count) + start + 1 for start, count in zip(packed.starts, counts, strict=True)])
    pieces = torch.cat([states, structure], -1).flatten(0, 1).index_select(0, torch.from_numpy(rows))
    sizes = torch.tensor([len(token.pieces) for tokens in texts for token in tokens])
    owners = torch.arange(len(sizes)).repeat_interleave(sizes)
    tokens = torch.zeros(len(sizes), pieces.shape[1]).index_add(0, owners, pieces) / sizes[:, None]
    words, tags = tokens.split([states.shape[-1], structure.shape[-1]], 1)
    return Encoded(text_vector(means, packed.sums(shares)), words, tags, np.cumsum([0, *map(len, texts)]).tolist())


class GeneralVectors:
    """Each text's vector on the general side, which training leaves as it is, so once is enough."""

    def __init__(self, encoder: Encoder, tokenise: Tokeniser) -> None:
        self._encoder, self._tokenise, self._known = encoder, tokenise, dict[str, Tensor]()

    @torch.no_grad()
    def __call__(self, texts: Sequence[str]) -> Tensor:
        new, encoder = [text for text in dict.fromkeys(texts) if text not in self._known], self._encoder
        for start in range(0, len(new), BATCH):
            some = new[start : start + BATCH]
            packed = pack(
                [self._tokenise.ids(one.pieces for one in self._tokenise(text)[:MAX_TOKENS]) for text in some]
            )
            states = encoder.bert(encoder.embed(packed.ids) + encoder.bert.places[packed.places], packed.bias)
            self._known |= zip(some, functional.normalize(packed.sums(states), dim=-1), strict=True)
        return torch.stack([self._known[text] for text in texts])
