"""Which files a program may read and change."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from router.catalog.layers import BUILTIN, config_path
from router.core.repository import git, holder_of
from router.core.secrets import in_environment
from router.planning.policy.contents import holds_one_of, in_settings, patched, start_of
from router.planning.policy.names import IGNORED, SECRET, guarded_by_name, is_named_like_a_secret
from router.planning.scope import Caller, Scope

_BACKUP = re.compile(r"(?<=.)(?:\.(?:bak|backup|orig|old|save)[\d._-]*|~)$")


class Access:
    def __init__(self, scope: Scope, caller: Caller) -> None:
        self._scope, self._context, self._caller = scope, scope.context, caller
        project = self._context.code_root.resolve()
        # A home folder, or one above it, is too much to hand over.
        is_project = not self._context.user_folder.resolve().is_relative_to(project)
        self._roots = caller.shared if caller.shared is not None else (project,) if is_project else ()
        home = scope.services.home
        self._keys = (config_path(home.config).resolve(), home.state.resolve(), home.cache.resolve())

    def located(self, path: str | Path) -> Path:
        return Path(os.path.realpath(self._context.cwd / str(path).replace("\0", "")))

    def objection(self, path: str | Path, *, is_change: bool = False) -> str | None:
        """Why the caller can't have this path without the person's yes. Links are followed."""
        place = self.located(path)
        if (is_named_like_a_secret(Path(path).name) and place not in self._roots) or self._has_keys(place):
            return SECRET
        roots = [root for root in (*self._roots, *(() if is_change else self._caller.named)) if _is_in(place, root)]
        if not roots:
            if self._caller.shared is not None:
                return "is outside the folders that are shared"
            return "is outside the project" if self._roots else "is in no project"
        # A file named HEAD can make git take its folder for a repository, with settings that run commands.
        if is_change and (place.name == "HEAD" or self._is_run_unasked(place)):
            return "decides what runs without asking"
        root = max(roots, key=lambda root: len(root.parts))
        reason = guarded_by_name(place.relative_to(root).parts) or (IGNORED if self._ignored([place], root) else None)
        return reason or (SECRET if place != root and self._gives_away(place) else None)

    def withheld(self, folder: Path) -> Iterator[Path]:
        """What may not be read below a folder that may. A folder among them stands for all that it holds."""
        level = [folder]
        while level:
            entries = [entry for parent in level for entry in _children(parent)]
            ignored, level = self._ignored([Path(entry) for entry in entries], folder), []
            for entry in entries:
                path = Path(entry)
                leads_away = entry.is_symlink() and (path.is_dir() or self.objection(path))
                is_guarded = guarded_by_name([entry.name]) or path in ignored or path in self._keys
                if is_guarded or leads_away or self._gives_away(path):
                    yield path
                elif entry.is_dir(follow_symlinks=False):
                    level.append(path)

    def guarded_among(self, names: Iterable[str], repository: Path) -> list[str]:
        """Of the names that git knows, those that may not be read. The files need not exist any more."""
        places = {name: repository / name for name in names}
        ignored = self._ignored(places.values(), repository)
        return [
            name
            for name, one in places.items()
            if guarded_by_name(name.split("/")) or one in ignored or self._has_keys(one) or self._holds_a_secret(one)
        ]

    def _gives_away(self, place: Path) -> bool:
        """Whether it holds a secret, or is a patch to a guarded file."""
        text = start_of(place)
        if holds_one_of(text, self._secrets):
            return True
        names = patched(text)
        return bool(names and self.guarded_among(names, self._context.code_root))

    def _holds_a_secret(self, place: Path) -> bool:
        """A mask wouldn't do: a part of the file, its bytes or a search's answer would still tell."""
        return holds_one_of(start_of(place), self._secrets)

    @cached_property
    def _secrets(self) -> set[str]:
        return {*in_settings(self._context), *in_environment(self._context.env)}

    def _ignored(self, places: Iterable[Path], root: Path) -> set[Path]:
        """A backup counts as its original. A `root` that is ignored was handed over with all that it holds."""
        originals = {place: place.parent / _BACKUP.sub("", place.name) for place in places}
        groups, holders = defaultdict(list), dict[Path, Path | None]()
        for place in {*originals, *originals.values()}:
            if place.parent not in holders:
                holders[place.parent] = holder_of(place.parent) or _with_ignore_file(place.parent, self._roots)
            if place != root and (holder := holders[place.parent]):
                groups[holder].append(place)
        found: set[Path] = set()
        env = {name: value for name, value in self._context.guarded_env.items() if not _redirects_git(name)}
        for holder, group in groups.items():
            asked = [*group, root] if holder in root.parents else group
            names = [f"./{place.relative_to(holder)}" for place in asked]
            words = ["check-ignore", "--no-index", "-z", "--stdin"]
            if not os.path.exists(holder / ".git"):  # such as a download of a project's source
                words = [f"--git-dir={self._empty_repository()}", "--work-tree=.", *words]
            answer = git(words, holder, env, names)
            ignored = set(group) if answer is None else {holder / name for name in answer}
            found |= set() if root in ignored else ignored
        return {place for place, original in originals.items() if place in found or original in found}

    def _empty_repository(self) -> Path:
        """Git reads .gitignore only for a repository. Where this one can't be made, every file counts as ignored."""
        folder = self._scope.services.home.cache / "empty.git"
        if not os.path.exists(folder / "HEAD"):
            env = {"PATH": self._context.env.get("PATH", os.defpath)}
            git(["init", "--quiet", "--bare", "--template=", str(folder)], Path("/"), env)
        return folder

    def _has_keys(self, place: Path) -> bool:
        """The user's settings hold servers' keys, and the router's state holds tokens and history."""
        return any(_is_in(place, one) for one in self._keys)

    def _is_run_unasked(self, place: Path) -> bool:
        """The router's own files and the programs on PATH may lie inside the project."""
        own = (self._scope.services.home.config, Path(sys.prefix), Path(__file__).parents[2], BUILTIN / "capabilities")
        programs = [self.located(folder) for folder in self._context.env.get("PATH", "").split(os.pathsep) if folder]
        is_program = place.parent in programs or (place in programs and place not in self._roots)
        return is_program or any(_is_in(place, folder.resolve()) for folder in own)


def _with_ignore_file(folder: Path, roots: Iterable[Path]) -> Path | None:
    """The root that a folder is in, if there is a .gitignore on the way to it."""
    for root in roots:
        if any(os.path.exists(one / ".gitignore") for one in (folder, *folder.parents) if _is_in(one, root)):
            return root
    return None


def _is_in(place: Path, folder: Path) -> bool:
    return place.parts[: len(folder.parts)] == folder.parts


def _redirects_git(variable: str) -> bool:
    return variable in ("GIT_DIR", "GIT_WORK_TREE") or variable.endswith("_PATHSPECS")


def _children(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:
        return []
