"""The few capabilities that a request could mean, and what speaks for each."""

from dataclasses import dataclass

import numpy as np

from router.intent.scoring.arrays import Floats, Indices, bounds, gather, largest
from router.intent.scoring.encoder import TOKEN_SCALE, Reading
from router.intent.scoring.index import Comparison, Index, Meanings
from router.intent.scoring.text import roots

NEIGHBOURS = 48
CANDIDATES = 20
PHRASES_IN_ALL = 64
"""There are fewer candidates where each has many phrases."""
PHRASES_EACH = 8
"""A candidate is matched token by token with only its nearest phrases, however many it has."""
SHARPNESS = 1.5
RIDGE = 0.05

Signals = dict[str, Floats]


@dataclass(frozen=True)
class Evidence:
    candidates: Indices
    signals: Signals
    """For each candidate, how well it matches in one respect."""
    circumstances: dict[str, Floats | float]
    """What decides how much the signals are worth."""
    nearness: Floats
    """For every capability, the similarity of its nearest phrase."""


def weigh_up(index: Index, request: Comparison, including: list[int]) -> Evidence:
    starts, overlap = index.edges[:-1], request.overlap
    near = largest(request.similarities, NEIGHBOURS)
    among = index.lexicon.among(near)
    lexical_fit, surprise = _regress(index, near, among, overlap.cosines)
    fit = lexical_fit
    if index.meanings:
        vectors = index.meanings.vectors[near]
        among = request.lexical_share * among + (1 - request.lexical_share) * (vectors @ vectors.T)
        fit, surprise = _regress(index, near, among, request.similarities)

    nearness = np.maximum.reduceat(request.similarities, starts)
    promise: Floats = fit + nearness + overlap.profile / np.float32(2)
    promise[including] += 100
    chosen = largest(promise, CANDIDATES)
    chosen = chosen[np.minimum(index.edges[chosen + 1] - starts[chosen], PHRASES_EACH).cumsum() <= PHRASES_IN_ALL]
    rows, sizes = _nearest_phrases(index, request, chosen)
    firsts = bounds(sizes)[:-1]
    said, names = roots(request.words), [index.names[position] for position in chosen.tolist()]
    signals = {
        "name said": np.array([len(name & said) / (len(name) + 0.3) for name in names], dtype=np.float32),
        "lexical fit": lexical_fit[chosen],
        "lexical nearest": request.lexical_nearness[chosen],
        "lexical mean": np.add.reduceat(overlap.cosines[rows], firsts) / sizes,
        "lexical heading": overlap.cosines[starts[chosen]],
        "coverage": overlap.coverage[chosen],
        "votes": overlap.votes[chosen],
        "profile": overlap.profile[chosen],
    }
    circumstances: dict[str, Floats | float] = {
        "examples": np.log1p(np.minimum(index.example_counts[chosen], 60)),
        "rivals' examples": np.log1p(min(index.example_counts[chosen].mean(), 60)),
        "described only": (index.example_counts[chosen] == 0).astype(np.float32),
        "capabilities": np.log(min(len(starts), 300)),
        "alone": float(len(starts) == 1),
        "length": np.log1p(min(len(request.words), 40)),
        "novelty": overlap.novelty,
        "surprise": surprise,
    }
    if (meanings := index.meanings) and request.reading and request.cosines is not None:
        signals |= {
            "fit": fit[chosen],
            "nearest": nearness[chosen],
            "mean": np.add.reduceat(request.cosines[rows], firsts) / sizes,
            "heading": request.cosines[starts[chosen]],
            "centre": meanings.centres[chosen] @ request.reading.vector,
            **_match_tokens(meanings, request.reading, rows, sizes),
        }
        circumstances |= {
            "cohesion": meanings.cohesion[chosen],
            "typicality": meanings.typicality[chosen],
            "lexical share": request.lexical_share,
        }
    return Evidence(chosen, signals, circumstances, nearness)


def _regress(index: Index, near: Indices, among: Floats, similarities: Floats) -> tuple[Floats, float]:
    """Kernel ridge regression on the nearest phrases alone, which is as accurate as on all and needs no fitting.

    Returns each capability's share of the request, and how much of the request those phrases don't explain.
    """
    kernel = np.exp(SHARPNESS * (among - 1))
    kernel.flat[:: len(near) + 1] += RIDGE
    toward = np.exp(SHARPNESS * (similarities[near] - 1))
    shares = np.linalg.solve(kernel, toward)
    fit = np.bincount(index.owners[near], shares, len(index.edges) - 1)
    return fit.astype(np.float32), 1 - float(shares @ toward)


def _nearest_phrases(index: Index, request: Comparison, chosen: Indices) -> tuple[Indices, Indices]:
    """The rows of each candidate's nearest phrases, end to end, and how many each has."""
    rows, sizes = gather(index.edges, chosen)
    order = np.lexsort((-request.similarities[rows], np.repeat(np.arange(len(chosen)), sizes)))
    places = rows - np.repeat(index.edges[chosen], sizes)
    return rows[order][places < PHRASES_EACH], np.minimum(sizes, PHRASES_EACH)


def _match_tokens(meanings: Meanings, reading: Reading, rows: Indices, sizes: Indices) -> Signals:
    """How well each of the request's tokens is found in a candidate's phrases, and theirs in the request."""
    at, lengths = gather(meanings.token_edges, rows)
    theirs, ours = meanings.tokens.take(at), reading.tokens
    cosines = (ours["vector"] / np.float32(TOKEN_SCALE**2)) @ theirs["vector"].astype(np.float32).T
    phrase_starts, firsts = bounds(lengths)[:-1], bounds(sizes)[:-1]

    found = np.maximum.reduceat(cosines, phrase_starts[firsts], axis=1)
    by_rarity = meanings.rarity(ours["id"])
    by_weight = by_rarity * ours["weight"] ** 2
    by_rarity, by_weight = by_rarity / by_rarity.sum(), by_weight / by_weight.sum()
    claims = np.exp(12 * found)

    their_weights = meanings.rarity(theirs["id"]) * theirs["weight"]
    recalled = np.add.reduceat(cosines.max(axis=0) * their_weights, phrase_starts)
    recalled /= np.add.reduceat(their_weights, phrase_starts)
    return {
        "tokens": found.mean(axis=0),
        "rare tokens": by_rarity @ found,
        "weighty tokens": by_weight @ found,
        "close tokens": by_weight @ found**3,
        "tokens won": by_weight @ (claims / claims.sum(axis=1, keepdims=True)),
        "worst token": found.min(axis=0),
        "best recall": np.maximum.reduceat(recalled, firsts),
        "mean recall": np.add.reduceat(recalled, firsts) / sizes,
    }
