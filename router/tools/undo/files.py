"""The files before a change, what became of them, and the way back."""

import os
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from router.tools.targets import staged
from router.tools.undo.states import CannotKeep, Disk, State, children, hashed, keep_copy, located, tree

MAX_PATHS = 200_000
IN_INDEX = "index"
"""In place of a copy's name: git has the file's content."""
_TRASH_FOLDERS = ("/Trash/files/", "/.Trash", "/Trash/info/")

Conflict = tuple[str, str]
"""What has changed since, as a path or a ref, and the words for it."""
Shown = Callable[[str], str]


class FileChange(NamedTuple):
    path: str
    before: State | None
    after: State | None
    is_rewritten: bool
    """False where only its mode, owner or time changed."""


class FileSnapshot:
    def __init__(self) -> None:
        self.states: dict[str, State | None] = {}
        self.to_copy: set[str] = set()
        self.in_index: set[str] = set()
        self._roots: dict[str, int | None] = {}
        self._disk = Disk()

    def add(self, path: str, *, copy: bool, depth: int | None = None) -> None:
        """A path as a command would take it: with all below it, the folders on its way, and what it links to."""
        for root in dict.fromkeys((located(path), os.path.realpath(path))):
            self._roots[root] = depth
            self.add_exactly((str(folder) for folder in Path(root).parents if not folder.exists()), copy=False)
            self.add_exactly(tree(root, depth), copy=copy)

    def add_exactly(self, paths: Iterable[str], *, copy: bool) -> None:
        for path in paths:
            self.states[path] = state = self._disk.state(path)
            if len(self.states) > MAX_PATHS:
                raise CannotKeep(f"it may touch over {MAX_PATHS:,} files")
            if copy and state and state.kind == "file":
                if not os.access(path, os.R_OK):
                    raise CannotKeep(f"{path} can't be read, so no copy can be kept")
                self.to_copy.add(path)

    @property
    def size(self) -> int:
        """Of the copies that it needs."""
        return sum(state.size for path in self.to_copy if (state := self.states[path]))

    def keep(self, folder: Path) -> None:
        for path in self.to_copy:
            if state := self.states[path]:
                with suppress(FileNotFoundError):
                    self.states[path] = state._replace(content=keep_copy(path, folder))

    def changes(self, only: Collection[str] | None = None) -> "FileChanges":
        """What differs now. `only` replaces the paths to look at, and those that weren't noted count as new."""
        disk, found = Disk(), FileChanges()
        if only is None:
            only = {*self.states, *(path for root, depth in self._roots.items() for path in tree(root, depth))}
        for path in sorted(only):
            before, after = self.states.get(path), disk.state(path)
            if before and not after and before.kind == "hidden":
                continue
            if change := self._change(path, before, after):
                found.changes.append(change)
            elif before and before.kind in ("file", "special") and not (after and after.kind == before.kind):
                found.lost.append(path)
        return found

    def _change(self, path: str, before: State | None, after: State | None) -> FileChange | None:
        if before is None:
            return FileChange(path, None, hashed(path, after), True) if after and after.kind != "hidden" else None
        if after and after.kind == "hidden":
            return FileChange(path, before, after, False) if before.kind != "hidden" else None
        has_copy = before.kind == "file" and bool(before.content)
        after = hashed(path, after, at_any_size=True) if after and has_copy else after
        is_rewritten = not (after and after.has_content_of(before))
        if is_rewritten and before.kind == "file" and path in self.in_index and not has_copy:
            return FileChange(path, before._replace(content=IN_INDEX), after and hashed(path, after), True)
        if is_rewritten and (has_copy or before.kind in ("folder", "link")):
            return FileChange(path, before, after, True)
        if after is None or after.kind != before.kind:
            return None
        is_touched = has_copy and before.inode == after.inode and before.mtime_ns != after.mtime_ns
        if is_touched or before.attributes != after.attributes:
            # Without a copy, its time may have moved with its content, and then must stay.
            return FileChange(path, before if is_touched else before._replace(mtime_ns=0), after, False)
        return None


@dataclass
class FileChanges:
    changes: list[FileChange] = field(default_factory=list)
    moves: list[tuple[str, str]] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    """What went with no copy."""
    spares_folders: bool = False
    """A new folder that has gained other files is left in place. Otherwise those make the undo refuse."""

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "FileChanges":
        changes = [
            FileChange(path, before and State(*before), after and State(*after), is_rewritten)
            for path, before, after, is_rewritten in stored["changes"]
        ]
        return cls(changes, [(one, other) for one, other in stored["moves"]], stored["lost"], stored["spares_folders"])

    def __bool__(self) -> bool:
        return bool(self.changes or self.moves or self.lost)

    def add_reported(self, created: Iterable[str], moves: Iterable[Sequence[str]]) -> None:
        """What a script says that it made or moved. Neither needs a copy."""
        self.moves += [(located(source), located(target)) for source, target in moves]
        self.spares_folders |= bool(self.moves)
        known, disk = {change.path for change in self.changes} | {target for _, target in self.moves}, Disk()
        pending = list(map(located, created))
        while pending:
            if (path := pending.pop()) not in known and (state := disk.state(path)):
                known.add(path)
                self.changes.append(FileChange(path, None, hashed(path, state), True))
                pending += children(path)
        self.changes.sort(key=lambda change: change.path)

    @property
    def copies(self) -> set[str]:
        befores = (change.before for change in self.changes if change.is_rewritten)
        return {before.content for before in befores if before and before.kind == "file"}

    @property
    def paths(self) -> set[str]:
        return {change.path for change in self.changes} | {path for move in self.moves for path in move}

    def conflicts(self, copies: Path, shown: Shown) -> Iterator[Conflict]:
        disk, own = Disk(), self.paths
        for change in self.changes:
            yield from self._conflicts_of(change, disk, own, shown)
        if not all((copies / name).exists() for name in self.copies - {IN_INDEX}):
            yield "", "a copy that it needs is gone"
        for source, target in self.moves:
            if not disk.state(target):
                place = "in the trash" if _is_trash(target) else f"at {shown(target)}"
                yield target, f"{shown(source)} is no longer {place}"
            elif os.path.lexists(source) and not _is_respelt(source, target):
                yield source, f"there is another {shown(source)} now"
            elif blocker := _in_the_way(source, own):
                yield blocker, f"{shown(blocker)} is no longer a folder"

    def _conflicts_of(self, change: FileChange, disk: Disk, own: set[str], shown: Shown) -> Iterator[Conflict]:
        path, before, after, is_rewritten = change
        now = disk.state(path)
        if not is_rewritten:
            assert before and after
            if now is None or now.kind not in (before.kind, "hidden"):
                yield path, f"{shown(path)} is gone"
            elif "hidden" not in (now.kind, after.kind) and now.attributes not in (after.attributes, before.attributes):
                yield path, f"the mode or owner of {shown(path)} has changed since"
        elif now is None:
            if before and after:
                yield path, f"{shown(path)} was deleted or moved since"
            elif before and (blocker := _in_the_way(path, own)):
                yield blocker, f"{shown(blocker)} is no longer a folder"
        elif after is None:
            if not (before and before.kind == now.kind == "folder"):
                yield path, f"there is another {shown(path)} now"
        elif not _is_still(path, now, after):
            yield path, f"{shown(path)} has changed since"
        elif now.kind == "folder" and (before or not self.spares_folders):
            yield from ((new, f"{shown(new)} was added since") for new in children(path) if new not in own)

    def clashes(self, later: Sequence["FileChanges"]) -> Iterator[str]:
        """The paths that undoing the later changes, in that order, won't leave as this one needs them."""
        touched, foreseen = {path for one in later for path in one.paths}, _foresight(later)

        def is_touched(path: str) -> bool:
            return not touched.isdisjoint(_upwards(path))

        for source, target in self.moves:
            if (is_touched(source) and foreseen(source)) or (is_touched(target) and not foreseen(target)):
                yield source
        for path, before, after, _ in (one for one in self.changes if one.is_rewritten and is_touched(one.path)):
            if (now := foreseen(path)) is None:
                fits = not (before and after)
            elif after is None:
                fits = bool(before and before.kind == now.kind == "folder")
            else:
                fits = now.content == IN_INDEX or now.has_content_of(after)
            if not fits:
                yield path

    @property
    def made(self) -> list[str]:
        """The outermost of what the step made, where it holds nothing else. Any of it may be the last copy by now."""
        new = {path: after for path, before, after, _ in self.changes if after and not before}
        whole = {path for path in new if not _is_trash(path + "/") and new.keys() >= set(tree(path, None))}
        filled = {one for path in whole if new[path].kind == "file" and new[path].size for one in _upwards(path)}
        return sorted(path for path in whole & filled if os.path.dirname(path) not in whole)

    def lines(self, shown: Shown) -> Iterator[str]:
        for source, target in self.moves:
            is_trashed = _is_trash(target) and not _is_trash(source)
            yield (
                f"take {shown(source)} out of the trash"
                if is_trashed
                else f"move {shown(target)} back to {shown(source)}"
            )
        for path, before, after, is_rewritten in self.changes:
            name = shown(path) + "/" * any(state and state.kind == "folder" for state in (before, after))
            if before is None:
                yield from [] if self.moves and _is_trash(path + "/") else [f"remove {name}"]
            elif is_rewritten:
                yield f"{'restore' if after else 'bring back'} {name}"
            else:
                what = "time" if after and before.attributes == after.attributes else "owner"
                what = f"mode {before.mode:o}" if after and after.mode != before.mode else what
                yield f"restore the {what} of {name}"
        yield from (f"(no copy was kept of {shown(path)}, so it stays as it is)" for path in self.lost)

    def restore(self, copies: Path, check_out: Callable[[list[str]], None] | None = None) -> None:
        """`check_out` writes the files whose content git has."""
        for source, target in reversed(self.moves):
            os.makedirs(os.path.dirname(source), exist_ok=True)
            shutil.move(target, source)
        for path, before, after, is_rewritten in reversed(self.changes):
            if is_rewritten and after and not (before and before.kind == after.kind == "file"):
                _remove(path, after)
        tracked = [one.path for one in self.changes if one.before and one.before.content == IN_INDEX]
        if check_out and tracked:
            check_out(tracked)
        for change in self.changes:
            if change.before:
                _put_back(change, change.before, copies)
        # A folder that can't be written in gets its mode only once it is full.
        for path, before, _, is_rewritten in reversed(self.changes):
            if before and before.kind == "folder" and is_rewritten:
                _set_attributes(path, before)


def _foresight(later: Sequence[FileChanges]) -> Callable[[str], State | None]:
    """What will be at a path once those changes are undone."""
    steps = [
        (
            {one.path: one.before for one in step.changes if one.is_rewritten},
            dict(step.moves),
            {to for _, to in step.moves},
        )
        for step in reversed(later)
    ]

    def foreseen(path: str) -> State | None:
        for befores, moves, targets in steps:
            if path in befores:
                return befores[path]
            if source := next((one for one in _upwards(path) if one in moves), None):
                path = moves[source] + path.removeprefix(source)
            elif not targets.isdisjoint(_upwards(path)):
                return None
        state = Disk().state(path)
        return state and hashed(path, state)

    return foreseen


def _upwards(path: str) -> list[str]:
    return [path, *map(str, Path(path).parents)]


def _is_still(path: str, now: State, after: State) -> bool:
    if now._replace(content=after.content) == after and now.kind == "file":
        return True
    return (hashed(path, now, at_any_size=True) if after.content else now).has_content_of(after)


def _is_trash(path: str) -> bool:
    return any(folder in path for folder in _TRASH_FOLDERS)


def _is_respelt(source: str, target: str) -> bool:
    """Where names ignore case, the old spelling seems taken by the file itself."""
    names = os.listdir(os.path.dirname(source))
    return source.casefold() == target.casefold() and os.path.basename(source) not in names


def _in_the_way(path: str, own: Collection[str]) -> str | None:
    """A file or a link that stands where one of the path's folders was."""
    folders = (str(folder) for folder in Path(path).parents)
    return next((one for one in folders if one not in own and (os.path.islink(one) or os.path.isfile(one))), None)


def _remove(path: str, state: State) -> None:
    """Never a folder that still holds something."""
    with suppress(FileNotFoundError):
        if state.kind != "folder":
            os.unlink(path)
        elif not os.listdir(path):
            os.rmdir(path)


def _put_back(change: FileChange, before: State, copies: Path) -> None:
    path = change.path
    if not change.is_rewritten:
        _set_attributes(path, before)
        if before.mtime_ns and change.after and os.lstat(path).st_mtime_ns == change.after.mtime_ns:
            os.utime(path, ns=(before.mtime_ns, before.mtime_ns))
        return
    os.makedirs(path if before.kind == "folder" else os.path.dirname(path), exist_ok=True)
    if before.kind == "link":
        os.symlink(before.content, path)
    elif before.content == IN_INDEX:
        _set_attributes(path, before)
    elif before.kind == "file" and os.path.isfile(path) and os.stat(path).st_nlink > 1:
        shutil.copyfile(copies / before.content, path)  # in place, so that its other names follow
        _set_attributes(path, before)
    elif before.kind == "file":
        with staged(path) as temporary:
            shutil.copy(copies / before.content, temporary)  # private until it has its own mode
            _set_attributes(temporary, before)
            # A file that is replaced counts as new, or `make` would keep what it built from the other content.
            if change.after is None:
                os.utime(temporary, ns=(before.mtime_ns, before.mtime_ns))
            os.replace(temporary, path)


def _set_attributes(path: str, state: State) -> None:
    now = os.lstat(path)
    if (now.st_uid, now.st_gid) != (state.uid, state.gid):
        with suppress(PermissionError):  # only root can give a file away
            os.lchown(path, state.uid, state.gid)
    if state.kind != "link":
        os.chmod(path, state.mode)
