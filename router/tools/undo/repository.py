"""A repository before a change, what became of it, and the way back.

Nothing is written into the repository to remember it: files that git doesn't have go to the private copies.
"""

import hashlib
import os
import shutil
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from router.tools.output import plural
from router.tools.undo.files import IN_INDEX, Conflict, FileChanges, FileSnapshot, Shown
from router.tools.undo.git import HEAD, OPERATIONS, STASH, SYMBOLIC, Git, Index, Refs
from router.tools.undo.states import CannotKeep, children, located

INDEX = "index"
CLOCK_SLACK_NS = 2_000_000_000
"""Some file systems round their times to two seconds."""
_BISECTION = ("ANCESTORS_OK", "EXPECTED_REV", "FIRST_PARENT", "HEAD", "LOG", "NAMES", "RUN", "TERMS")
_STATE_FILES = (
    *OPERATIONS,
    *("sequencer", "MERGE_MODE", "MERGE_MSG", "MERGE_AUTOSTASH", "SQUASH_MSG", "REBASE_HEAD"),
    *(f"BISECT_{name}" for name in _BISECTION),
)
_SUBMODULE = " 160000 "


class RepositorySnapshot:
    """`level` says which files of the working tree the change may alter: none with `refs`, or else those that are
    `tracked`, `untracked` too, or `ignored` too. `within` has pathspecs, seen from `cwd`, that narrow them,
    and `without` has paths that it leaves alone.
    """

    def __init__(self, git: Git, level: str, cwd: str, within: Sequence[str] = (), without: Sequence[str] = ()) -> None:
        self._git, self._level = git, level
        # From the root, since the step may remove the working folder.
        self._within = [os.path.relpath(os.path.join(cwd, one), git.root) for one in within]
        self._without = tuple(f"{located(os.path.join(cwd, one))}/" for one in without)
        self._started = time.time_ns() - CLOCK_SLACK_NS
        self._refs, self._stashes, self._index = git.refs(), git.stashes(), git.index()
        self._operation = git.operation()
        self._state, self._tree = FileSnapshot(), FileSnapshot()
        self._state.add(f"{git.common}/config", copy=True)
        for name in _STATE_FILES:
            self._state.add(f"{git.folder}/{name}", copy=True)
        self._covered: set[str] = set()
        self._ignored_folders: set[str] = set()
        if level != "refs":
            self._note_working_tree()

    @property
    def size(self) -> int:
        return self._state.size + self._tree.size

    def keep(self, folder: Path) -> None:
        self._state.keep(folder)
        self._tree.keep(folder)
        if os.path.exists(self._git.index_file):
            shutil.copy2(self._git.index_file, folder / INDEX)  # git needs its time, to tell which entries to distrust
            os.chmod(folder / INDEX, 0o600)

    def changes(self) -> "RepositoryChanges":
        git = self._git
        refs, index, stashes = git.refs(), git.index(), git.stashes()
        for commit, _, _ in (entry.partition(" ") for entry in stashes if entry not in self._stashes):
            held = self._paths(
                git.run("stash", "show", "--include-untracked", "--name-only", "--no-renames", "-z", commit)
            )
            if only_there := held - self._covered:
                raise CannotKeep(f"its stash may hold the only copy of {min(only_there)}")
        return RepositoryChanges(
            [git.root, git.folder, git.common],
            _differences(self._refs, refs),
            [self._stashes, stashes],
            _differences(self._index, index),
            _digest(index),
            _head(refs),
            git.checked_out(),
            [self._operation, git.operation()],
            self._state.changes(),
            FileChanges() if self._level == "refs" else self._tree_changes(index),
        )

    def _note_working_tree(self) -> None:
        # What is staged went through git's conversions, such as that of line endings, and may come back otherwise.
        # A file whose removal is staged may still be here, for a reset to replace.
        query = ["diff-index", "--cached", "--name-only", "-z", HEAD, "--", *self._within]
        staged = self._paths(self._git.run(*query, check=False))
        tree, tracked = self._tree, self._listed("--cached") | staged
        others, ignored = self._untracked()
        self._ignored_folders = {path for path in ignored if os.path.isdir(path)}
        # Git's own copy will do, unless the file differs, is in conflict, or is one that git doesn't look at.
        flagged = {self._whole(name) for name, stages in self._index.items() if stages[0][0] != "H"}
        dirty = self._listed("--modified") | staged | (flagged & tracked)
        tree.add_exactly(self._with_folders(tracked | others | ignored), copy=False)
        self._covered = tracked | (set() if self._level == "tracked" else others)
        tree.in_index = tracked - dirty
        tree.add_exactly(self._covered - tree.in_index, copy=True)
        self._nested = {path for path in self._covered if os.path.lexists(f"{path}/.git")}

    def _tree_changes(self, index: Index) -> FileChanges:
        if gone := next((path for path in self._nested if not os.path.lexists(f"{path}/.git")), None):
            raise CannotKeep(f"it moved or removed {gone}, which is a repository of its own")
        tracked, known = self._listed("--cached"), self._tree.states
        paths = self._with_folders(
            self._covered | tracked | (set() if self._level == "tracked" else self._untracked()[0])
        )
        # What lay in an ignored folder was never listed, and only seems new.
        unseen = {path for path in paths - known.keys() if not self._ignored_folders.isdisjoint(self._folders_of(path))}
        written = {
            path for path in unseen & tracked if os.path.lexists(path) and os.lstat(path).st_ctime_ns > self._started
        }
        changes = self._tree.changes((paths - unseen) | written)
        changes.spares_folders = True
        for path in tracked - self._tree.in_index - self._tree.to_copy:
            before = known.get(path)
            if (
                before
                and before.kind == "file"
                and os.path.isfile(path)
                and os.lstat(path).st_mtime_ns != before.mtime_ns
            ):
                changes.lost.append(path)
        return changes

    def _untracked(self) -> tuple[set[str], set[str]]:
        """With their folders, empty ones too. The second set has what is ignored, and not what is inside that."""
        unignored = () if self._level == "ignored" else ("--exclude-standard",)
        ignored = self._listed("--others", "--ignored", "--directory", *unignored) if unignored else set()
        others = self._listed("--others", *unignored)
        folders = [] if self._level == "tracked" else list(self._listed("--others", "--directory", *unignored))
        while folders:
            if os.path.isdir(folder := folders.pop()) and folder not in ignored:
                others.add(folder)
                folders += [] if os.path.lexists(f"{folder}/.git") else self._touched(children(folder))
        return others, ignored

    def _listed(self, *options: str) -> set[str]:
        return self._paths(self._git.run("ls-files", "-z", "--full-name", *options, "--", *self._within))

    def _paths(self, names: str) -> set[str]:
        return self._touched(map(self._whole, names.split("\0")[:-1])) - {self._git.root}

    def _touched(self, paths: Iterable[str]) -> set[str]:
        return {path for path in paths if not f"{path}/".startswith(self._without)}

    def _whole(self, name: str) -> str:
        return os.path.normpath(os.path.join(self._git.root, name))

    def _folders_of(self, path: str) -> Iterator[str]:
        while len(path := os.path.dirname(path)) > len(self._git.root):
            yield path

    def _with_folders(self, paths: set[str]) -> set[str]:
        one_of_each = {os.path.dirname(path): path for path in paths}.values()
        return paths | {folder for path in one_of_each for folder in self._folders_of(path)}


@dataclass
class RepositoryChanges:
    """A list of two holds a value before the change, and after it."""

    places: list[str]
    refs: dict[str, list[Any]]
    stashes: list[list[str]]
    entries: dict[str, list[Any]]
    index_digest: str
    head: list[str]
    """After the change: what HEAD stands for, and its commit."""
    checked_out: dict[str, str]
    operations: list[str]
    state: FileChanges
    """The repository's settings, and the files of an operation that is under way."""
    tree: FileChanges

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "RepositoryChanges":
        files: dict[str, Any] = {name: FileChanges.from_json(stored[name]) for name in ("state", "tree")}
        return cls(**stored | files)

    def __bool__(self) -> bool:
        return bool(self.refs or self.entries or self.state or self.tree or self.stashes[0] != self.stashes[1])

    @property
    def _git(self) -> Git:
        root, folder, common = self.places
        return Git(root, folder, common, os.environ)

    @property
    def copies(self) -> set[str]:
        return self.state.copies | self.tree.copies | ({INDEX} if self.entries or self.tree else set())

    @property
    def paths(self) -> set[str]:
        """The keys of the conflicts that undoing it may resolve for an earlier change."""
        return {*self.refs, *(f":{name}" for name in self.entries), *self.state.paths, *self.tree.paths, HEAD, STASH}

    def conflicts(self, copies: Path, shown: Shown) -> Iterator[Conflict]:
        git = self._git
        if not (os.path.isdir(git.root) and os.path.isdir(git.folder)):
            yield "", f"the repository in {git.root} is gone"
            return
        refs, index = git.refs(), git.index() if self.entries else {}
        if os.path.exists(f"{git.index_file}.lock"):
            yield "", "another git command is at work here"
        if self.entries or self.tree or HEAD in self.refs or self.head[0].removeprefix(SYMBOLIC) in self.refs:
            if _head(refs) != self.head:
                yield HEAD, "the branch has new commits" if refs[HEAD] == self.head[0] else "HEAD has moved since"
            elif (operation := git.operation()) != self.operations[1]:
                yield HEAD, f"a {operation} has begun since" if operation else f"the {self.operations[1]} has ended"
        yield from self._ref_conflicts(refs)
        if self.stashes[0] != self.stashes[1] and git.stashes() != self.stashes[1]:
            yield STASH, "the stashes have changed since"
        for name, (_, after) in self.entries.items():
            if index.get(name) != after:
                yield f":{name}", f"what is staged of {shown(f'{git.root}/{name}')} has changed since"
        yield from self.tree.conflicts(copies, shown)
        yield from self.state.conflicts(copies, shown)
        if git.lacks(list(self._objects())):
            yield "", "git has pruned commits or files that it needs"

    def clashes(self, later: Sequence["RepositoryChanges"]) -> Iterator[str]:
        """In words, what undoing the later changes, in that order, won't leave as this one needs it."""
        foreseen = {name: pair[0] for one in later if one.places == self.places for name, pair in one._pairs.items()}
        return (name for name, (_, after) in self._pairs.items() if foreseen.get(name, after) != after)

    @property
    def _pairs(self) -> dict[str, list[Any]]:
        """All that must be as the change left it."""
        head, commit = self.head
        needed = {HEAD: [head, head]} if self.entries or self.tree else {}
        refs: dict[str, list[Any]] = {head.removeprefix(SYMBOLIC): [commit or None] * 2} if needed else {}
        pairs = {_named(name): pair for name, pair in (refs | needed | self.refs).items() if not _is_fetched(name)}
        pairs |= {f"what is staged of {name}": pair for name, pair in self.entries.items()}
        return pairs | ({"the stash": self.stashes} if self.stashes[0] != self.stashes[1] else {})

    def _ref_conflicts(self, refs: Refs) -> Iterator[Conflict]:
        checked_out = self._git.checked_out()
        for name, (_, after) in self.refs.items():
            if name == HEAD or _is_fetched(name):
                continue
            if refs.get(name) != after:
                yield name, f"{_named(name)} has changed since"
            elif checked_out.get(name) not in (None, self.checked_out.get(name)):
                yield HEAD, f"{_named(name)} is checked out now"

    def _objects(self) -> Iterable[str]:
        yield from (before for before, _ in self.refs.values() if before and not before.startswith(SYMBOLIC))
        yield from (entry.partition(" ")[0] for entry in self.stashes[0] if entry not in self.stashes[1])
        entries = (entry for before, _ in self.entries.values() for entry in before or ())
        yield from (entry.split()[2] for entry in entries if _SUBMODULE not in entry and "e69de29" not in entry)

    def lines(self, shown: Shown) -> Iterator[str]:
        git, (earlier, later) = self._git, self.stashes
        for name, (before, after) in self.refs.items():
            if before is None:
                yield f"delete {_named(name)}"
            elif name == HEAD:
                yield f"switch back to {self._commit(before)}"
            elif after:
                yield f"move {_named(name)} back to {self._commit(before)}"
                if name.startswith("refs/heads/") and self._is_pushed(before, after):
                    yield "(what that takes off the branch was pushed, and stays on the remote)"
            else:
                yield f"bring back {_named(name)} at {self._commit(before)}"
        yield from (f"drop the stash “{entry.partition(' ')[2]}”" for entry in later if entry not in earlier)
        yield from (f"bring back the stash “{entry.partition(' ')[2]}”" for entry in earlier if entry not in later)
        if self.operations[0] != self.operations[1]:
            yield (
                f"go back into the {self.operations[0]}" if self.operations[0] else f"give up the {self.operations[1]}"
            )
        if any(path.endswith("config") for path in self.state.paths):
            yield "restore the repository's settings"
        if self.entries:
            first = shown(f"{git.root}/{min(self.entries)}")
            yield f"restore what was staged of {first if len(self.entries) == 1 else plural(len(self.entries), 'file')}"
        yield from self.tree.lines(shown)

    def _is_pushed(self, before: str, after: str) -> bool:
        """A pull's commits were on the remote all along."""
        query = ["for-each-ref", "--count=1", f"--contains={after}", "refs/remotes"]
        is_ahead = self._git.run("rev-list", "-1", after, f"^{before}", "--", check=False)
        return bool(is_ahead and self._git.run(*query, check=False)) and not any(map(_is_fetched, self.refs))

    def _commit(self, value: str) -> str:
        if value.startswith(SYMBOLIC):
            return _named(value.removeprefix(SYMBOLIC))
        return self._git.run("log", "-1", "--no-show-signature", "--format=%h “%s”", value, "--", check=False).strip()

    def restore(self, copies: Path) -> None:
        git = self._git

        def check_out(paths: list[str]) -> None:
            names = "".join(f"{os.path.relpath(path, git.root)}\0" for path in paths)
            git.run("checkout-index", "--force", "-z", "--stdin", stdin=names, index=str(copies / INDEX))

        now = git.refs()
        # A later fetch has made a remote's branch truer than it was.
        git.set_refs({name: before for name, (before, after) in self.refs.items() if now.get(name) == after})
        self.tree.restore(copies, check_out)
        if self.entries and _digest(git.index()) == self.index_digest and (copies / INDEX).exists():
            _replace_index(git.index_file, copies / INDEX)  # whole, it also has what `git add -N` marked
        elif self.entries:
            git.set_entries({name: before or [] for name, (before, _) in self.entries.items()})
        if self.stashes[0] != self.stashes[1]:
            git.set_stashes(self.stashes[0])
        self.state.restore(copies)
        if self.entries or IN_INDEX in self.tree.copies:
            git.run("update-index", "-q", "--refresh", check=False)


def _replace_index(path: str, kept: Path) -> None:
    """Under git's own lock."""
    with open(lock := f"{path}.lock", "xb") as file:
        file.write(kept.read_bytes())
    os.utime(lock, ns=(kept.stat().st_atime_ns, kept.stat().st_mtime_ns))
    os.replace(lock, path)


def _differences(before: dict[str, Any], after: dict[str, Any]) -> dict[str, list[Any]]:
    names = sorted(name for name in {*before, *after} if before.get(name) != after.get(name))
    return {name: [before.get(name), after.get(name)] for name in names}


def _digest(index: Index) -> str:
    return hashlib.sha256(ascii(index).encode()).hexdigest()


def _head(refs: Refs) -> list[str]:
    return [refs[HEAD], refs.get(refs[HEAD].removeprefix(SYMBOLIC), "")]


def _is_fetched(ref: str) -> bool:
    return ref.startswith("refs/remotes/")


def _named(ref: str) -> str:
    for prefix, kind in (("refs/heads/", "the branch "), ("refs/tags/", "the tag "), ("refs/remotes/", "")):
        if ref.startswith(prefix):
            return kind + ref.removeprefix(prefix)
    return ref
