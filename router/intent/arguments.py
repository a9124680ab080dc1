"""Makes a sentence of a command line, and notices what the shell did to it on the way."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from glob import escape, glob
from itertools import groupby

from router.core.context import Context
from router.intent.courtesy import core_of
from router.intent.parameters import find_values
from router.intent.parameters.values import QUOTES, exists

DANGLING_ARROW = (
    "the request ends in `{0}`: if you typed `{0}> FILE`, the shell took `>` as a redirection and has emptied FILE. "
    "Say `to`, or put the request in quotes"
)
_CONTRACTION = re.compile(
    r"(?:do|does|did|is|are|was|has|have|should|would|could|wo|ca)nt|(?:what|that|it|there|who|where|how|let|here)s"
    r"|im|ive|id|youre",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Expansion:
    """Arguments that are exactly what a glob matches."""

    pattern: str
    paths: tuple[str, ...]
    restored: tuple[str, ...]
    """The command line with the glob in their place."""

    @property
    def doubt(self) -> str:
        return f"the shell seems to have expanded `{self.pattern}` into {len(self.paths)} names; put it in quotes"


def sentence(argv: Sequence[str], context: Context) -> str:
    """An argument with spaces is quoted as one value, unless it is the request itself."""
    words: list[str] = []
    for argument in argv:
        is_value = not argument or (len(argument.split()) > 1 and len(argv) > 1)
        if is_value and not exists(argument, context):
            start, end = core_of(" ".join(words))
            is_value = start < end and not _lost_apostrophes(argument)
        words.append(_quoted(argument, context) if is_value else argument)
    return " ".join(words)


def _lost_apostrophes(argument: str) -> bool:
    """The shell takes the apostrophes of two contractions for quotes around the words between them."""
    words = argument.split()
    return bool(words) and all(_CONTRACTION.fullmatch(words[end]) for end in (0, -1))


def _quoted(argument: str, context: Context) -> str:
    name, value = match.groups() if (match := re.fullmatch(r"(--[\w-]+=)(.*)", argument, re.DOTALL)) else ("", argument)
    choices = [f"{opening}{value}{closing}" for opening, closing in QUOTES.items()]
    intact = (each for each in choices if [found.value for found in find_values(each, context)] == [value])
    return name + next(intact, '"{}"'.format(value.replace('"', '\\"')))


def dangling_arrow(text: str) -> str | None:
    return DANGLING_ARROW.format(match[1]) if (match := re.search(r"\s(--?|=)$", text)) else None


def expansion(argv: Sequence[str], context: Context) -> Expansion | None:
    position = 0
    for shape, run in groupby(argv, lambda argument: _shape(argument, context)):
        paths = tuple(run)
        if shape and len(paths) > 1 and set(glob(shape, root_dir=context.cwd)) == set(paths):
            return Expansion(shape, paths, (*argv[:position], shape, *argv[position + len(paths) :]))
        position += len(paths)
    return None


def _shape(argument: str, context: Context) -> str | None:
    folder, name = os.path.split(argument)
    return os.path.join(escape(folder), f"*{os.path.splitext(name)[1]}") if exists(argument, context) else None
