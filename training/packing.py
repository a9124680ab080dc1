"""Encodes many short texts at once, laid end to end in rows so that no time goes on padding."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from router.intent.tokens import Token, Tokeniser
from training.network import MASKED, Encoder

ROW = 48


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


def pack(texts: Sequence[Sequence[int]]) -> Packed:
    length = max(ROW, *map(len, texts))
    room: list[int] = []
    starts = [0] * len(texts)
    for number in sorted(range(len(texts)), key=lambda number: -len(texts[number])):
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

    @property
    def means(self) -> Tensor:
        return torch.segment_reduce(self.words, "mean", offsets=torch.tensor(self.edges))


def encode(encoder: Encoder, tokenise: Tokeniser, texts: Sequence[Sequence[Token]]) -> Encoded:
    packed = pack([tokenise.ids(token.pieces for token in tokens) for tokens in texts])
    shares, states, structure = encoder(encoder.embed(packed.ids) + encoder.bert.places[packed.places], packed.bias)
    sizes = torch.tensor([len(token.pieces) for tokens in texts for token in tokens])
    counts = [sum(len(token.pieces) for token in tokens) for tokens in texts]
    rows = np.concatenate([np.arange(count) + start + 1 for start, count in zip(packed.starts, counts, strict=True)])
    pieces = torch.cat([states, structure], -1).flatten(0, 1).float().index_select(0, torch.from_numpy(rows))
    owners = torch.arange(len(sizes)).repeat_interleave(sizes)
    tokens = torch.zeros(len(sizes), pieces.shape[1]).index_add(0, owners, pieces) / sizes[:, None]
    words, tags = tokens.split([states.shape[-1], structure.shape[-1]], 1)
    edges = np.cumsum([0, *map(len, texts)]).tolist()
    return Encoded(functional.normalize(packed.sums(shares), dim=-1), words, tags, edges)
