"""Finding a key or a column by the name that a person gives it."""

import re
from collections.abc import Callable, Iterable


def plain(name: str) -> str:
    """Without case, separators and plural."""
    name = re.sub(r"[\s_-]+", "", name.casefold())
    return re.sub(r"(?:(?<=ss)es|(?<=us)es|(?<!s)(?<!u)s)$", "", re.sub("ies$", "y", name))


def closest_name(said: str, names: Iterable[str]) -> str | None:
    """The name itself, or the only one that is spelt another way or has it as one of its words."""
    ways: list[Callable[[str], bool]] = [
        lambda name: name == said,
        lambda name: plain(name) == plain(said),
        lambda name: plain(said) in map(plain, re.split(r"[\W_]+", name)),
    ]
    names = list(names)
    return next((found[0] for fits in ways if len(found := list(filter(fits, names))) == 1), None)
