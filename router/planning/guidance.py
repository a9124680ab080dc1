"""Which of a project's guidance applies to a request."""

import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from router.catalog.documents import read_text
from router.catalog.sources.guidance import AGENTS_FILE
from router.core.templates import inside
from router.planning.scope import Scope

_ALTERNATIVES = re.compile(r"\{([^{}]*)\}")


def guidance_for(scope: Scope, paths: Sequence[str] | None = ()) -> dict[str, str]:
    """Each text by its name, the one that counts most last.

    `paths` are the files at hand, from the working folder. With None, all guidance applies.
    """
    project, cwd = scope.catalog.project, scope.context.cwd
    files = [path for name in paths or () if (path := inside(project, cwd / name))]
    names = [str(path.relative_to(project.resolve())) for path in files]
    texts = {
        rule.id: rule.text
        for rule in scope.catalog.rules.values()
        if rule.is_guidance and (rule.always or (rule.verbatim and paths is None) or _matches_any(rule.globs, names))
    }
    if scope.is_trusted:
        texts |= dict(_nested(project.resolve(), [cwd.resolve(), *files]))
    return texts


def _nested(project: Path, places: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """The AGENTS.md files below the project's own. They are read only now, so that no request pays to watch them."""
    folders = {folder for place in places for folder in (place, *place.parents) if project in folder.parents}
    for folder in sorted(folders, key=lambda folder: (len(folder.parts), folder)):
        if (path := inside(project, folder / AGENTS_FILE)) and os.path.isfile(path):
            yield str(folder.relative_to(project) / AGENTS_FILE), read_text(path).strip()


def _matches_any(globs: Sequence[str], names: Sequence[str]) -> bool:
    return any(fnmatchcase(name, spelling) for name in names for glob in globs for spelling in _spellings(glob))


def _spellings(glob: str) -> Iterator[str]:
    """A glob in the forms that `fnmatch` knows: without `{a,b}`, and with `**/` matching no folder too."""
    if found := _ALTERNATIVES.search(glob):
        for option in found[1].split(","):
            yield from _spellings(glob[: found.start()] + option + glob[found.end() :])
    else:
        yield from (glob, glob.replace("**/", ""), glob if "/" in glob else f"*/{glob}")
