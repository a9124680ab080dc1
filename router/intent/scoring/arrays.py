"""Array types, and what numpy lacks."""

import ctypes

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    scaled: Floats = vectors / np.maximum(lengths, np.float32(1e-9))
    return scaled


def bounds(sizes: Indices | list[int]) -> Indices:
    """Where each row starts when they are laid end to end, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.intp)])


def gather(edges: Indices, rows: Indices) -> tuple[Indices, Indices]:
    """The positions of all these rows' items, and each row's size. `edges` is from `bounds`."""
    ends = edges[rows + 1]
    sizes = ends - edges[rows]
    return np.arange(sizes.sum()) + np.repeat(ends - sizes.cumsum(), sizes), sizes


def largest(values: Floats, count: int) -> Indices:
    """The positions of the largest values, largest first."""
    some = np.argpartition(values, -count)[-count:] if count < len(values) else np.arange(len(values))
    return some[np.argsort(-values[some], kind="stable")]


def release_freed() -> None:
    """Returns freed arrays' memory to the system, which glibc otherwise keeps: tens of megabytes after indexing."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
