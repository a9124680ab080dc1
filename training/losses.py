"""What one batch teaches: retrieval, where steps divide, and what the head says of each request beside a tool."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from router.intent.features import (
    EXAMPLES_SHOWN,
    FIELD_TRAITS,
    GENERAL_TEXT,
    LEADING_WORDS,
    LINKS,
    MAX_TOKENS,
    TOKEN_TRAITS,
    TUNED_TEXT,
    Role,
    Structure,
)
from router.intent.tokens import Tokeniser
from training.batches import IGNORED, Batch, Request, targets
from training.network import MASKED, Networks, Verdict
from training.packing import Encoded, GeneralVectors, encode

SCALE = 25
NEGATIVES = 3
AS_STRANGER = 0.15
CHUNK = 112
"""Pairs go through the head in order of size, so many at a time, to save padding."""


class _Pair(NamedTuple):
    request: int
    tool: int
    is_right: bool


class Lesson:
    def __init__(self, batch: Batch, networks: Networks, tokenise: Tokeniser, general: GeneralVectors) -> None:
        self._batch, self._head, self._familiar = batch, networks.head, networks.familiar
        requests, profiles = batch.requests, batch.profiles
        phrases = [[one.heading, *one.examples[:EXAMPLES_SHOWN]] for one in profiles]
        self._first_phrase = np.cumsum([len(requests), *map(len, phrases)]).tolist()
        texts = [tokenise(text)[:MAX_TOKENS] for own in phrases for text in own]
        self._texts: Encoded = encode(networks.encoder, tokenise, [*(one.sentence.tokens for one in requests), *texts])
        labels = ["none", *(text for one in profiles for text in (*one.field_texts, *(o.text for o in one.options)))]
        self._label_rows = {text: row for row, text in enumerate(dict.fromkeys(labels))}
        self._labels = general(list(self._label_rows))
        self._cosines = self._compare()
        # Some built-ins go without their learnt labels, so that the head still learns to read descriptions from them.
        is_known = (torch.rand(len(profiles)) > AS_STRANGER) & (
            torch.tensor(batch.familiar) < len(self._familiar.vectors)
        )
        self._learnt_rows = [
            [self._familiar.rows[one.capability.id, name] if known else 0 for name in one.label_names]
            for one, known in zip(profiles, is_known.tolist(), strict=True)
        ]

    def _compare(self) -> Tensor:
        """For each request and tool, what the head is told of their cosines."""
        vectors, count = self._texts.vectors, len(self._batch.requests)
        with torch.autocast("cpu", enabled=False):
            sides = torch.stack(
                [2 * side[:count] @ side.T for side in vectors.split([GENERAL_TEXT, TUNED_TEXT], 1)], -1
            )
        self._between_requests = sides[:, :count].mean(-1)
        firsts, ends = torch.tensor(self._first_phrase[:-1]), torch.tensor(self._first_phrase[1:])
        examples = firsts[:, None] + 1 + torch.arange(EXAMPLES_SHOWN)
        is_there = examples < ends[:, None]
        nearest = (sides[:, examples * is_there] * is_there[..., None]).amax(2)
        return torch.cat([sides[:, firsts], nearest, is_there[:, :1].expand(count, -1, -1) / 4], -1)

    def losses(self) -> dict[str, Tensor]:
        requests = self._batch.requests
        rows = [row for row, one in enumerate(requests) if one.tool is not None and one.kind not in ("?", "+")]
        tools = torch.tensor([requests[row].tool for row in rows])
        heading, example = self._cosines[..., :2].mean(-1), self._cosines[..., 2:4].mean(-1)
        scores = (heading + torch.maximum(heading, example)) / 2
        rivals = torch.from_numpy(self._batch.rivals)
        allowed = rivals[tools] + functional.one_hot(tools, len(rivals))
        is_same = (tools[:, None] == tools) & ~torch.eye(len(tools), dtype=torch.bool)
        peers = SCALE * self._between_requests[rows][:, rows] + (1 - rivals[tools][:, tools] - is_same.float()) * MASKED
        together = (peers.log_softmax(-1) + ~is_same * MASKED).logsumexp(-1)[is_same.any(-1)]
        return {
            "retrieval": functional.cross_entropy(SCALE * scores[rows] + (1 - allowed) * MASKED, tools),
            "peers": -0.3 * together.mean(),
            "familiar": self._familiarity(rows, tools),
            "structure": 3 * self._structure(),
        } | self._reading(self._pairs(scores.detach(), rivals))

    def _familiarity(self, rows: list[int], tools: Tensor) -> Tensor:
        """Against all the built-ins at once, where the other losses see only those of the batch."""
        logits = self._familiar(self._texts.vectors[rows, GENERAL_TEXT:])
        wanted = torch.tensor(self._batch.familiar)[tools]
        allowed = functional.pad(torch.from_numpy(self._batch.familiar_rivals)[tools], (0, 1), value=1)
        losses = functional.cross_entropy(logits + (1 - allowed) * MASKED, wanted, reduction="none")
        return (losses * torch.where(wanted == logits.shape[1] - 1, 0.4, 1.5)).mean()

    def _structure(self) -> Tensor:
        wanted = [
            IGNORED if one.kind == "!" or part.is_unaccounted or _is_unmarked_correction(one) else part.structure
            for one in self._batch.requests
            for part in one.parts
        ]
        return functional.cross_entropy(self._texts.structure[: len(wanted)], torch.tensor(wanted))

    def _pairs(self, scores: Tensor, rivals: Tensor) -> list[_Pair]:
        noise = 0.04 * torch.randn_like(scores)
        pairs = []
        for row, one in enumerate(self._batch.requests):
            if one.tool is None:
                continue
            pairs.append(_Pair(row, one.tool, one.kind != "?"))
            if one.kind != "+":
                # Mostly the likeliest, but the head must also know a tool that is far off.
                ranked = (scores[row] + noise[row] + (1 - rivals[one.tool]) * MASKED).argsort(descending=True)
                others = [tool for tool in ranked.tolist() if rivals[one.tool, tool]]
                far = others[NEGATIVES - 1 :]
                chosen = [*others[: NEGATIVES - 1], *far[(row * row % 7) % len(far) :][:1]] if far else others
                pairs += [_Pair(row, tool, False) for tool in chosen]
        return pairs

    def _reading(self, pairs: list[_Pair]) -> dict[str, Tensor]:
        requests, profiles = self._batch.requests, self._batch.profiles
        pairs.sort(key=lambda pair: len(requests[pair.request].parts) + len(profiles[pair.tool].fields) / 2)
        fits, losses = [], dict.fromkeys(("labels", "mood", "choices"), torch.zeros(()))
        for start in range(0, len(pairs), CHUNK):
            chunk = pairs[start : start + CHUNK]
            inputs = self._inputs(chunk)
            verdict = Verdict(*(each.float() for each in self._head(*inputs)))
            fits.append(verdict.fit)
            for name, loss in self._marking(chunk, verdict, inputs[-1]).items():
                losses[name] = losses[name] + loss / len(requests)
        counts = [requests[pair.request].kind != "+" for pair in pairs]
        fit, pairs = torch.cat(fits)[counts], [pair for pair, kept in zip(pairs, counts, strict=True) if kept]
        rows, tools, is_right = (torch.tensor(column) for column in zip(*pairs, strict=True))
        table = functional.pad(torch.full((len(requests), len(profiles)), MASKED).index_put((rows, tools), fit), (0, 1))
        wanted = torch.full((len(requests),), len(profiles)).index_put((rows[is_right],), tools[is_right])
        alone = functional.binary_cross_entropy_with_logits(fit, is_right.float())
        return losses | {"choice of tool": functional.cross_entropy(table, wanted), "fit": 2.5 * alone}

    def _marking(self, pairs: Sequence[_Pair], verdict: Verdict, owners: Tensor) -> dict[str, Tensor]:
        labels, begins = np.full((2, *verdict.begins.shape), IGNORED)
        moods, truth, choices = np.full(len(pairs), IGNORED), [], []
        for row, pair in enumerate(pairs):
            request = self._batch.requests[pair.request]
            moods[row] = request.variant.mood if pair.is_right else IGNORED
            if pair.is_right and request.kind != "!":
                wanted = targets(request, self._batch.profiles[pair.tool])
                labels[row, : len(wanted.labels)], begins[row, : len(wanted.labels)] = wanted.labels, wanted.begins
                truth += [(row, *each) for each in wanted.truth]
                choices += [(row, *each) for each in wanted.choices]
        summed, binary = functional.cross_entropy, functional.binary_cross_entropy_with_logits
        starts = torch.from_numpy(begins)
        marking = summed(verdict.labels.flatten(0, 1), torch.from_numpy(labels).flatten(), reduction="sum")
        marking += 0.5 * binary(verdict.begins[starts >= 0], starts[starts >= 0].float(), reduction="sum")
        choosing = torch.zeros(())
        if truth:
            rows, tokens, fields, is_true = torch.tensor(truth).T
            choosing = choosing + binary(verdict.truth[rows, tokens, fields], is_true.float(), reduction="sum")
        if choices:
            rows, tokens, fields, options = torch.tensor(choices).T
            scores = verdict.choices[rows, tokens] + (1 - owners[rows, :, fields]) * MASKED
            choosing = choosing + summed(functional.pad(scores, (1, 0)), options + 1, reduction="sum")
        mood = summed(verdict.mood, torch.from_numpy(moods), reduction="sum")
        return {"labels": 0.5 * marking, "mood": mood, "choices": 0.5 * choosing}

    def _inputs(self, pairs: Sequence[_Pair]) -> tuple[Tensor, ...]:
        requests = [self._batch.requests[pair.request] for pair in pairs]
        profiles = [self._batch.profiles[pair.tool] for pair in pairs]
        edges, firsts, count = self._texts.edges, self._first_phrase, len(pairs)
        known = [range(edges[firsts[pair.tool]], edges[firsts[pair.tool + 1]]) for pair in pairs]
        length, span = max(len(one.parts) for one in requests), max(LEADING_WORDS, *map(len, known))
        width, most = max(1, *(len(one.fields) for one in profiles)), max(1, *(len(one.options) for one in profiles))
        words, memory = (np.zeros((count, size), np.int64) for size in (length, span))
        (fields, learnt_fields), (options, learnt_options) = (np.zeros((2, count, n), np.int64) for n in (width, most))
        shapes = (length, TOKEN_TRAITS), (span, len(Role)), (width, FIELD_TRAITS), (length, width, LINKS), (most, width)
        traits, roles, field_traits, links, owners = (np.zeros((count, *shape), np.float32) for shape in shapes)
        for row, (pair, request, profile) in enumerate(zip(pairs, requests, profiles, strict=True)):
            tokens, own, heading = len(request.parts), len(profile.fields), len(self._texts.rows(firsts[pair.tool]))
            words[row, :tokens], memory[row, : len(known[row])] = self._texts.rows(pair.request), known[row]
            traits[row, :tokens], links[row, :tokens, :own] = profile.compare(request.sentence)
            roles[row, : len(known[row])] = profile.roles(heading, len(known[row]))
            fields[row, :own] = [self._label_rows[text] for text in profile.field_texts]
            learnt = self._learnt_rows[pair.tool]
            learnt_fields[row, :own], learnt_options[row, : len(profile.options)] = learnt[:own], learnt[own:]
            field_traits[row, :own] = profile.field_traits
            for place, option in enumerate(profile.options):
                options[row, place], owners[row, place, option.field] = self._label_rows[option.text], 1
        cosines = self._cosines[[pair.request for pair in pairs], [pair.tool for pair in pairs]]
        array, rows_of = torch.from_numpy, functional.embedding
        return (
            *(rows_of(array(words), self._texts.words), array(traits), cosines),
            *(rows_of(array(memory), self._texts.words), array(roles)),
            *(self._labels[array(fields)], array(field_traits), array(links)),
            self._labels[array(options)],
            *(self._familiar.labels(array(learnt_fields)), self._familiar.labels(array(learnt_options)), array(owners)),
        )


def _is_unmarked_correction(request: Request) -> bool:
    """A `+` line may say "no, I meant" in its own words."""
    return request.kind == "+" and all(part.structure == Structure.WORD for part in request.parts)
