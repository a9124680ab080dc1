"""What the git programs share: asking git, running it, and the files that a step is about."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from router.tools.program import Refusal
from router.tools.undo.states import located


@dataclass(frozen=True)
class Selection:
    """The excluded names count from the top of the repository, and so do the pathspecs beside them."""

    pathspecs: list[str]
    excluded: list[str]
    common: str = ""
    """What holds all the paths."""

    @classmethod
    def of(cls, paths: Sequence[str], exclude: Sequence[str], *, globs: bool = False) -> "Selection":
        """No path means the whole repository. An excluded name is never a glob."""
        if globs and not exclude:  # a preview must read the paths as the plain git command will
            return cls([*paths] or [":/"], [])
        top = root()
        places, excluded = (
            [os.path.relpath(located(os.path.abspath(one)), top) for one in some] for some in (paths or [top], exclude)
        )
        for said, name in zip(exclude, excluded, strict=True):
            # Git is asked, since a file system may also answer to another spelling.
            if not _has_files(name, "--others") and not (os.path.isdir(said) and not os.listdir(said)):
                message = f"`{said}` is to be left alone, but git finds no such file or folder here"
                raise Refusal(message, "check its spelling, and give its path from this folder, with no wildcard")
        places = [place for place in places if not any(PurePath(place).is_relative_to(one) for one in excluded)]
        if not places:
            raise Refusal("everything that was named is to be left alone")
        patterns = [one for one in places if globs and not os.path.lexists(os.path.join(top, one))]
        common = os.path.commonpath([re.sub(r"[^/]*[*?[].*", "", one) if one in patterns else one for one in places])
        return cls([f":(top){one}" if one in patterns else _pathspec(one) for one in places], excluded, common)

    def words(self, *, with_ignored: bool = False) -> list[str]:
        # Git matches an exclusion from outside the common folder against the wrong files.
        near = [name for name in self.excluded if PurePath(name).is_relative_to(self.common)]
        # `git add`, which a stash runs too, fails on an ignored name even if that is an exclusion.
        seen = [name for name in near if with_ignored or _has_files(name, "--others", "--exclude-standard")]
        return ["--", *self.pathspecs, *(f":(top,exclude,literal){name}" for name in seen)]


def _pathspec(name: str) -> str:
    return ":/" if name == "." else f":(top,literal){name}"


def _has_files(name: str, *options: str) -> bool:
    """In the index, the last commit, or what the options of `ls-files` add."""
    listings = ["ls-files", "--cached", *options], ["diff", "--cached", "--name-only", "--no-relative"]
    return any(ask(*words, "--", _pathspec(name)) for words in listings)


def root() -> str:
    return line_of("rev-parse", "--show-toplevel")


def line_of(*words: str) -> str:
    return (ask(*words) or "").removesuffix("\n")


def names_of(*words: str) -> list[str]:
    return [name for name in (ask(*words) or "").split("\0") if name]


def ask(*words: str) -> str | None:
    """None if it fails."""
    done = subprocess.run(["git", *words], env=_environment(), capture_output=True, check=False)
    return None if done.returncode else os.fsdecode(done.stdout)


def do(*words: str, capture: bool = False, **env: str) -> str:
    """If git fails, it has said why, and this program ends as it did."""
    sys.stdout.flush()
    stdout = subprocess.PIPE if capture else None
    done = subprocess.run(["git", *words], env=_environment() | env, stdout=stdout, check=False)
    if done.returncode:
        sys.exit(done.returncode)
    return os.fsdecode(done.stdout or b"")


def _environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.endswith("_PATHSPECS")}
