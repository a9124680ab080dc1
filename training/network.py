"""The two networks: an encoder of any text, and a head that reads one request beside one capability."""

import json
import math
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from router.intent.features import (
    COSINES,
    FAMILIAR_BAR,
    FAMILIAR_SCALE,
    FIELD_TRAITS,
    GENERAL_TEXT,
    GENERAL_WORD,
    LEADING_WORDS,
    LEARNT_LABEL,
    LINKS,
    TOKEN_TRAITS,
    TUNED_TEXT,
    TUNED_WORD,
    Label,
    Mood,
    Role,
    Structure,
)

WIDTH = TUNED_WORD
DROPOUT = 0.1
HEAD_LAYERS = 3
HEADS = 6
REACH = 3
PAIR_WIDTH = 48
MASKED = -1e4


class Layer(nn.Module):
    """A BERT layer."""

    def __init__(self, width: int, inner: int, heads: int) -> None:
        super().__init__()
        self.heads, self.size = heads, width // heads
        self.attend, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.expand, self.contract = nn.Linear(width, inner), nn.Linear(inner, width)
        self.first_norm, self.second_norm = nn.LayerNorm(width, 1e-12), nn.LayerNorm(width, 1e-12)

    def forward(self, states: Tensor, bias: Tensor | None) -> Tensor:
        parts = self.attend(states).reshape(states.shape[0], -1, 3, self.heads, self.size)
        query, key, value = parts.permute(2, 0, 3, 1, 4).unbind(0)
        scores = query @ key.transpose(-1, -2) * self.size**-0.5
        mixed = (scores if bias is None else scores + bias).softmax(-1) @ value
        states = self.first_norm(states + self.merge(mixed.transpose(1, 2).flatten(2)))
        result: Tensor = self.second_norm(states + self.contract(functional.gelu(self.expand(states))))
        return result


class Bert(nn.Module):
    _NAMES = {
        "merge": "attention.output.dense",
        "first_norm": "attention.output.LayerNorm",
        "expand": "intermediate.dense",
        "contract": "output.dense",
        "second_norm": "output.LayerNorm",
    }

    def __init__(self, name: str, depth: int | None = None) -> None:
        """With the weights of that model on the hub."""
        super().__init__()
        config = json.loads(Path(hf_hub_download(name, "config.json")).read_text())
        weights = load_file(hf_hub_download(name, "model.safetensors"))
        self.width = config["hidden_size"]
        sizes = self.width, config["intermediate_size"], config["num_attention_heads"]
        self.layers = nn.ModuleList(Layer(*sizes) for _ in range(depth or config["num_hidden_layers"]))
        self.norm = nn.LayerNorm(self.width, 1e-12)
        own = {}
        for kind in ("weight", "bias"):
            own[f"norm.{kind}"] = weights[f"embeddings.LayerNorm.{kind}"]
            for number in range(len(self.layers)):
                theirs = f"encoder.layer.{number}"
                parts = [weights[f"{theirs}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
                own[f"layers.{number}.attend.{kind}"] = torch.cat(parts)
                own |= {f"layers.{number}.{a}.{kind}": weights[f"{theirs}.{b}.{kind}"] for a, b in self._NAMES.items()}
        self.load_state_dict(own)
        self.pieces = weights["embeddings.word_embeddings.weight"]
        places = weights["embeddings.position_embeddings.weight"]
        self.places = places + weights["embeddings.token_type_embeddings.weight"][0]

    def forward(self, embedded: Tensor, bias: Tensor | None) -> Tensor:
        return through(self.layers, self.norm(embedded), bias)


def through(layers: Iterable[nn.Module], states: Tensor, bias: Tensor | None) -> Tensor:
    for layer in layers:
        states = layer(states, bias)
    return states


class Encoder(nn.Module):
    """The base model, frozen, and a tuned copy of its upper half.

    Tuning alone would learn the corpus's verbs and forget the rest of the language, which users' own maps are made of.
    """

    def __init__(self, bert: Bert, pieces: Tensor, first_new: int) -> None:
        """Only the pieces from `first_new` on are learnt."""
        super().__init__()
        self.shared = len(bert.layers) // 2
        self.tuned = deepcopy(bert.layers[self.shared :])
        self.bert, self.pieces, self.first_new = bert.requires_grad_(False), pieces, first_new
        self.learnt = nn.Embedding(len(pieces) - first_new + 1, bert.width, padding_idx=0)
        self.weigh = nn.Linear(bert.width, 1)
        self.condense = nn.Linear(bert.width, TUNED_TEXT, bias=False)
        self.project = nn.Linear(bert.width, WIDTH)
        self.tag = nn.Sequential(nn.Linear(bert.width, WIDTH), nn.GELU(), nn.Linear(WIDTH, len(Structure)))
        nn.init.zeros_(self.learnt.weight)
        nn.init.zeros_(self.weigh.weight)
        for layer in (self.condense, self.project):
            nn.init.orthogonal_(layer.weight)  # So that what was alike starts out alike.

    def embed(self, ids: Tensor) -> Tensor:
        learnt: Tensor = self.learnt((ids - self.first_new + 1).clamp(min=0))
        return self.pieces[ids] + learnt

    def lower(self, embedded: Tensor, bias: Tensor | None) -> Tensor:
        return through(self.bert.layers[: self.shared], self.bert.norm(embedded), bias)

    def general(self, lower: Tensor, bias: Tensor | None) -> Tensor:
        return through(self.bert.layers[self.shared :], lower.detach(), bias)

    def forward(self, lower: Tensor, bias: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
        """For each piece: its share of the text's tuned vector, its own vector, and its part in the sentence."""
        states = functional.dropout(through(self.tuned, lower, bias), DROPOUT, self.training)
        return self.condense(states) * self.weigh(states).sigmoid(), self.project(states), self.tag(states)


def text_vector(general: Tensor, tuned: Tensor) -> Tensor:
    """Of length 1, so that a cosine is the mean of the two sides' cosines."""
    return torch.cat([functional.normalize(side, dim=-1) for side in (general, tuned)], -1) * math.sqrt(0.5)


def word_vectors(general: Tensor, mean: Tensor, tuned: Tensor) -> Tensor:
    """Less part of its text's mean, a general vector says more about the word. A third of it matches as well as all."""
    return torch.cat([(general - mean / 2)[..., :GENERAL_WORD], tuned], -1)


class Familiar(nn.Module):
    """A vector for each capability that the corpus names, on the tuned side, and one for each field and choice."""

    def __init__(self, first: Tensor, labels: Mapping[str, Iterable[str]]) -> None:
        """`labels` has the names of each capability's fields and options, by its id."""
        super().__init__()
        keys = dict.fromkeys((owner, name) for owner, names in labels.items() for name in names)
        self.rows = {key: row for row, key in enumerate(keys, 1)}
        self.labels = nn.Embedding.from_pretrained(torch.zeros(len(keys) + 1, LEARNT_LABEL), False, padding_idx=0)
        self.vectors = nn.Parameter(functional.normalize(first.detach(), dim=-1))

    def forward(self, tuned: Tensor) -> Tensor:
        """The last logit is for none of them."""
        cosines = functional.normalize(tuned, dim=-1) @ functional.normalize(self.vectors, dim=-1).T
        return FAMILIAR_SCALE * functional.pad(cosines.float(), (0, 1), value=FAMILIAR_BAR)


def _cosines(some: Tensor, others: Tensor) -> Tensor:
    return functional.normalize(some, dim=-1) @ functional.normalize(others, dim=-1).transpose(1, 2)


class Verdict(NamedTuple):
    fit: Tensor
    mood: Tensor
    labels: Tensor
    begins: Tensor
    """Whether each token starts a value."""
    truth: Tensor
    """For each token and field, whether it says true."""
    choices: Tensor
    """For each token and option, against 0 for none of the field's options."""


class Head(nn.Module):
    """Aligns the request's words with the capability's, then lets them and its fields attend to each other."""

    def __init__(self) -> None:
        super().__init__()
        links, summary = LINKS + 6, COSINES + 4 * len(Role)
        self.norm = nn.LayerNorm(WIDTH)
        self.embed_whole = nn.Linear(summary, WIDTH)
        self.embed_word = nn.Linear(3 * WIDTH, WIDTH)
        self.embed_traits = nn.Linear(TOKEN_TRAITS + 2 * len(Role) + links, WIDTH)
        self.embed_leading = nn.Linear(2 * WIDTH, WIDTH)
        self.embed_role = nn.Linear(len(Role) + 2, WIDTH)
        self.embed_label = nn.Linear(GENERAL_TEXT, WIDTH)
        self.embed_field = nn.Linear(WIDTH, WIDTH)
        self.embed_field_traits = nn.Linear(FIELD_TRAITS + links, WIDTH)
        self.link_bias = nn.Linear(links, 2 * HEADS)
        self.distance_bias = nn.Embedding(2 * REACH + 1, HEADS)
        self.layers = nn.ModuleList(Layer(WIDTH, 2 * WIDTH, HEADS) for _ in range(HEAD_LAYERS))
        self.judge = nn.Linear(WIDTH, 1 + len(Mood))
        self.shortcut = nn.Linear(summary, 1)
        self.label = nn.Linear(WIDTH, Label.FIELD + 1)
        self.ask, self.offer, self.choose = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        self.pair_word, self.pair_field = nn.Linear(WIDTH, PAIR_WIDTH), nn.Linear(WIDTH, PAIR_WIDTH)
        self.pair_links, self.pair_out = nn.Linear(links, PAIR_WIDTH), nn.Linear(PAIR_WIDTH, 2)
        self.probe_word, self.probe_state = nn.Linear(WIDTH, LEARNT_LABEL), nn.Linear(WIDTH, 2 * LEARNT_LABEL)
        self.embed_learnt = nn.Linear(LEARNT_LABEL, WIDTH, bias=False)
        self.likeness = nn.Parameter(torch.ones(1))

    def forward(
        self,
        words: Tensor,
        traits: Tensor,
        cosines: Tensor,
        memory: Tensor,
        roles: Tensor,
        fields: Tensor,
        field_traits: Tensor,
        links: Tensor,
        options: Tensor,
        learnt_fields: Tensor,
        learnt_options: Tensor,
        owners: Tensor,
    ) -> Verdict:
        """`memory` has the capability's words, `roles` says what each is, and `owners` whose each option is.

        `cosines` are the request's with the heading and the nearest example, on each side, and whether there is one.
        """
        is_word, is_field, is_memory = traits[..., 0], field_traits[..., 0], roles.sum(-1)
        (general, words), (known, memory) = (each.split([GENERAL_WORD, WIDTH], -1) for each in (words, memory))
        alike = torch.stack([_cosines(general, known), _cosines(words, memory)], 1)
        to_fields, to_options = (_cosines(general, each[..., :GENERAL_WORD]) for each in (fields, options))
        fields, options = (self.embed_label(20 * each) for each in (fields, options))
        words, memory, fields, options = (self.norm(each) for each in (words, memory, fields, options))
        aligned = (7 * alike.sum(1) + (1 - is_memory[:, None]) * MASKED).softmax(-1) @ memory
        by_role = torch.cat([(alike * roles[:, None, None, :, role]).amax(3) for role in range(len(Role))], 1)
        by_role = by_role.transpose(1, 2)
        backward = alike.transpose(2, 3) + (1 - is_word[:, None, None]) * MASKED
        covered = backward.amax(-1)
        coverage = (covered @ roles / roles.sum(1, keepdim=True).clamp(min=1)).flatten(1)
        explained = (by_role * is_word[..., None]).sum(1) / is_word.sum(1, keepdim=True)
        summary = 4 * torch.cat([cosines, coverage, explained], -1)

        before = functional.pad(to_fields, (0, 0, 1, 0))[:, :-1]
        to_choices = (to_options[..., None] * owners[:, None]).amax(2)
        probes = self.probe_word(words)
        says_field, says_option = (probes @ each.transpose(1, 2) for each in (learnt_fields, learnt_options))
        says_choice = (says_option[..., None] * owners[:, None]).amax(2)
        more = [to_fields, before, to_choices, _cosines(words, fields), says_field / 4, says_choice / 4]
        links = torch.cat([links, torch.stack(more, -1)], -1)
        links = 2 * links * is_field[:, None, :, None] * is_word[:, :, None, None]

        heard = (7 * backward[:, :, :LEADING_WORDS].sum(1)).softmax(-1) @ words
        states = torch.cat(
            [
                self.embed_whole(summary)[:, None],
                self.embed_leading(torch.cat([memory[:, :LEADING_WORDS], heard], -1))
                + self.embed_role(torch.cat([roles, 3 * covered.transpose(1, 2)], -1)[:, :LEADING_WORDS]),
                self.embed_word(torch.cat([words, aligned, words * aligned], -1))
                + self.embed_traits(torch.cat([2 * traits, 3 * by_role, links.amax(2)], -1)),
                self.embed_field(fields)
                + self.embed_learnt(4 * learnt_fields)
                + self.embed_field_traits(torch.cat([2 * field_traits, links.amax(1)], -1)),
            ],
            1,
        )
        is_present = torch.cat([is_word[:, :1], is_memory[:, :LEADING_WORDS], is_word, is_field], 1)
        bias = self._bias(links) + ((1 - is_present) * MASKED)[:, None, None]
        states = through(self.layers, functional.dropout(states, DROPOUT, self.training), bias)

        first_field = 1 + LEADING_WORDS + words.shape[1]
        words, fields = states[:, 1 + LEADING_WORDS : first_field], states[:, first_field:]
        hidden = self.pair_word(words)[:, :, None] + self.pair_field(fields)[:, None] + self.pair_links(links)
        pairs, whole, own = self.pair_out(functional.gelu(hidden)), self.judge(states[:, 0]), self.label(words)
        claims = self.ask(words) @ self.offer(fields).transpose(1, 2) * WIDTH**-0.5 + 2 * pairs[..., 0]
        is_its, is_true = (each @ learnt_fields.transpose(1, 2) for each in self.probe_state(words).chunk(2, -1))
        claims = claims + (says_field + is_its + says_choice) / 2
        chosen = self.choose(words) @ options.transpose(1, 2) * WIDTH**-0.5 + says_option
        return Verdict(
            whole[:, 0] + self.shortcut(summary)[:, 0],
            whole[:, 1:],
            torch.cat([own[..., :-1], claims + (1 - is_field[:, None]) * MASKED], -1),
            own[..., -1],
            2 * pairs[..., 1] + is_true,
            chosen + self.likeness * (12 * (to_options - 0.3)),
        )

    def _bias(self, links: Tensor) -> Tensor:
        """Attention leans toward nearby words, and between a word and a field that are linked."""
        places = torch.arange(links.shape[1])
        near = self.distance_bias((places[:, None] - places[None]).clamp(-REACH, REACH) + REACH).permute(2, 0, 1)
        toward, back = self.link_bias(links).permute(0, 3, 1, 2).chunk(2, 1)
        back = back.transpose(2, 3)
        words = torch.cat([near + toward[..., :1] * 0, toward], 3)
        fields = torch.cat([back, back[..., :1] * toward[:, :, :1] * 0], 3)
        return functional.pad(torch.cat([words, fields], 2), (1 + LEADING_WORDS, 0, 1 + LEADING_WORDS, 0))


class Networks(nn.Module):
    def __init__(self, encoder: Encoder, head: Head, familiar: Familiar) -> None:
        super().__init__()
        self.encoder, self.head, self.familiar = encoder, head, familiar
