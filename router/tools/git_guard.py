"""Refuses a git command that would replace a file that git doesn't track. Git does that to ignored files in silence.

Each command here works out which files its namesake would write. They run as previews.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import PurePath

from router.tools.git_shared import ask, line_of, names_of, root
from router.tools.output import first_few, note
from router.tools.program import Refusal, run

PATHS_AT_ONCE = 500
_NAMES = ("--name-only", "--no-renames", "--no-relative", "-z")


def checkout(*paths: str, source: str = "", back: int = 0, keeps_edits: bool = False) -> None:
    """As `reset --hard` and `restore` do: from a commit, or with no `source` from the index."""
    source += f"~{back}" if back else ""
    if source and keeps_edits:  # the others pass --no-recurse-submodules
        switch(source)
    check_checkout(["--", *([f":(literal){path}" for path in paths] or [":/"])], source, keeps_edits=keeps_edits)


def check_checkout(pathspecs: Sequence[str], source: str = "", *, keeps_edits: bool = False) -> None:
    """The pathspecs start with `--`."""
    lacking = _lacking(source, pathspecs)
    with chdir("."):  # the checks move to the top
        if not keeps_edits:
            _refuse_overlooked(source, pathspecs)
        _refuse(lacking, same_as=source)


def switch(target: str = "HEAD", *, stay: bool = False) -> None:
    """`--no-overwrite-ignore` doesn't reach the submodules that a setting takes along."""
    if _recurses() and not stay:
        guessed = line_of("for-each-ref", "--count=1", "--format=%(objectname)", f"refs/remotes/*/{target}")
        target = line_of("rev-parse", "--verify", target) or guessed
        _enter(_pinned(target, names_of("diff", *_NAMES, "--ignore-submodules=none", "HEAD", target, "--")))


def submodules(*paths: str, latest: bool = False, fetch: bool = False) -> None:
    """As `submodule update` does. Without `fetch`, it judges what was fetched before."""
    chosen = names_of("ls-files", "-z", "--full-name", "--", *paths) if paths else None
    _enter(_pinned("", chosen, latest=latest), latest=latest, fetch=fetch)


def merge(branch: str, *, into: str = "HEAD") -> None:
    """Also prints the commits that come in."""
    switch(into)
    _refuse([*([] if into == "HEAD" else _lacking(into)), *_merged(into, branch)])
    print(ask("log", "--oneline", f"{into}..{branch}", "--") or "", end="")


def rebase(onto: str, *, moved: str = "HEAD") -> None:
    """Stashing the changes meanwhile restores the tracked files, as a reset does."""
    _refuse([*_lacking(""), *([] if moved == "HEAD" else _lacking(moved)), *_rebased(moved, onto)])


def rewrite(*, onto: str = "", after: str = "", count: int = 0) -> None:
    """A rebase of this branch onto one of its own commits."""
    onto = onto or (f"HEAD~{count}" if count else "@{upstream}")
    _refuse([*_lacking(onto), *_written_by(f"{after or onto}..HEAD")])


def pick(*revisions: str) -> None:
    _refuse(_written_by(*revisions))


def revert(revision: str, *, count: int = 0) -> None:
    _refuse(_written_by(f"HEAD~{count}..HEAD" if count else revision, is_reversed=True))


def unstash(index: str, *, branch: str = "") -> None:
    stash = f"stash@{{{index}}}"
    _refuse([*_written_by(stash), *(_lacking(f"{stash}^") if branch else [])])
    staged, edited = (set(names_of("diff", *_NAMES, f"{stash}^2", side, "--")) for side in (f"{stash}^", stash))
    if not branch and (both := sorted(staged & edited)):
        commit = line_of("rev-parse", "--short", f"{stash}^2")
        note(f"warning: the staged version of {first_few(both)} doesn't come back. Commit {commit} has it.")


def resume(*, drops_edits: bool = False) -> None:
    """Going on with, or giving up, the rebase or the series of cherry-picks or reverts that is under way."""
    if tip := _state("rebase-merge/orig-head") or _state("rebase-apply/orig-head"):
        if drops_edits:
            _refuse_overlooked("")
        _refuse([*_lacking(tip), *_written_by(f"REBASE_HEAD..{tip}")])
    elif start := _state("sequencer/head"):
        steps = [line.split() for line in _state("sequencer/todo").splitlines() if line]
        pending = [commit for _, commit, *_ in steps[1:]]
        _refuse([*_lacking(start), *(_written_by(*pending, is_reversed=steps[0][0] == "revert") if pending else [])])


def bisect(*, good: str = "", bad: str = "", verdict: str = "", revision: str = "HEAD") -> None:
    """Any commit between the good ones and the bad one may be checked out."""
    goods = (ask("for-each-ref", "--format=%(objectname)", "refs/bisect/good-*") or "").split()
    goods += filter(None, [revision if verdict == "good" else good])
    bad = revision if verdict == "bad" else bad or "refs/bisect/bad"
    if goods:
        touched = names_of("log", "--format=", "--no-show-signature", *_NAMES, bad, "--not", *goods, "--")
        _refuse([*touched, *_lacking(bad)])
        if _recurses() and (pinned := _pinned("")):
            for commit in line_of("rev-list", bad, "--not", *goods, "--", *pinned).split():
                switch(commit)


def end_bisect() -> None:
    if start := _state("BISECT_START"):
        checkout(source=start, keeps_edits=True)


def pull(
    *,
    remote: str = "",
    branch: str = "",
    how: str = "",
    autostash: bool = False,
    recurse_submodules: bool = False,
    fetch: bool = False,
) -> None:
    """Without `fetch`, it judges what was fetched before."""
    if autostash or "true" in line_of("config", "--type=bool", "--get-regexp", r"\.autostash$"):
        checkout(keeps_edits=True)
    here = line_of("branch", "--show-current")
    remote = remote or ("origin" if branch else line_of("config", f"branch.{here}.remote"))
    branch = branch or line_of("config", f"branch.{here}.merge")
    pinned = _pinned("") if recurse_submodules or _recurses() else {}
    ignored = names_of("ls-files", "-z", "-oi", "--exclude-standard", "--directory", "--", ":/")
    if not (remote and branch and (ignored or pinned)):
        return
    # Where this fails, so does the pull, which says why. It moves no ref, which undo couldn't put back.
    only_objects = ("--quiet", "--no-recurse-submodules", "--no-tags", "--no-prune-tags", "--refmap=")
    is_fresh = fetch and ask("fetch", *only_objects, "--", remote, branch) is not None
    theirs = "FETCH_HEAD" if is_fresh else f"refs/remotes/{remote}/{branch.removeprefix('refs/heads/')}"
    usual = line_of("config", f"branch.{here}.rebase") or line_of("config", "pull.rebase")
    rebases = how == "rebase" if how else usual.lower() not in ("", "false", "no", "off", "0")
    _refuse((_rebased if rebases else _merged)("HEAD", theirs))
    if pinned:
        moved = names_of("diff", *_NAMES, "--ignore-submodules=none", f"HEAD...{theirs}", "--")
        _enter(pinned | _pinned(theirs, moved), fetch=fetch)


def removal(folder: str) -> None:
    """Of a worktree or a submodule. Git's own check is a `git status`, which settings and flags can blind."""
    with _inside(folder):
        if new := names_of("ls-files", "-z", "--others", "--exclude-standard"):
            raise Refusal(f"git would delete {first_few(new)}, and has no copy", "commit, move or delete that first")
        _refuse_overlooked("", ("--", "."), spares_skipped=False)


def _recurses() -> bool:
    return line_of("config", "--type=bool", "submodule.recurse") == "true"


def _pinned(source: str, among: Sequence[str] | None = None, *, latest: bool = False) -> dict[str, str]:
    """By its whole path, each submodule's commit in a commit or the index, or with `latest` its remote branch."""
    top, pinned = root(), {}
    modules = ("config", f"--file={top}/.gitmodules")
    for entry in names_of(*modules, "-z", "--get-regexp", r"^submodule\..*\.path$"):
        key, _, path = entry.partition("\n")
        if (among is None or path in among) and (commit := line_of("rev-parse", "--verify", f"{source}:{path}")):
            key = key.removesuffix("path") + "branch"
            branch = latest and (line_of("config", key) or line_of(*modules, key) or "HEAD")
            pinned[f"{top}/{path}"] = line_of("branch", "--show-current") if branch == "." else branch or commit
    return pinned


def _enter(pinned: dict[str, str], *, latest: bool = False, fetch: bool = False, top: str = "") -> None:
    """Judges the checkout in each submodule, and in those within it."""
    top = top or root()
    for path, target in pinned.items():
        if not os.path.exists(f"{path}/.git"):
            continue
        with _inside(path):
            name = os.path.relpath(path, top)
            remote = line_of("config", f"branch.{line_of('branch', '--show-current')}.remote") or "origin"
            target = f"refs/remotes/{remote}/{target}" if latest else target
            for wanted in ([], [target]) if fetch else ():  # no branch may have the commit
                if (latest and not wanted) or ask("cat-file", "-e", target) is None:
                    ask("fetch", "--quiet", "--no-recurse-submodules", "--no-prune", "--", remote, *wanted)
            if line_of("rev-parse", target) != line_of("rev-parse", "HEAD"):
                _refuse(_lacking(target), within=f"{name}/")
                kept = ("--ignore-missing", "--not", target, "--branches", "--tags", "--remotes", "--")
                if left := line_of("log", "--oneline", "--no-show-signature", "HEAD", *kept).splitlines():
                    note(f"warning: {name} moves off commits that no branch has: {first_few(left)}")
            _enter(_pinned(target, latest=latest), latest=latest, fetch=fetch, top=top)


@contextmanager
def _inside(repository: str) -> Iterator[None]:
    """Without the variables that point git to the outer one."""
    outer = {
        name: os.environ.pop(name) for name in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE") if name in os.environ
    }
    with chdir(repository):
        yield
    os.environ.update(outer)


def _lacking(source: str, pathspecs: Sequence[str] = ("--",)) -> list[str]:
    """The files of a commit, or of the index, that aren't here as tracked files."""
    return names_of("diff", *_NAMES, "--diff-filter=D", *filter(None, [source]), *pathspecs)


def _written_by(*revisions: str, is_reversed: bool = False) -> list[str]:
    """A file that one commit adds and a later one untracks is written on the way."""
    options = ("--format=", "--no-show-signature", "--root", "--diff-merges=first-parent")
    return names_of("show", *options, *_NAMES, f"--diff-filter={'a' if is_reversed else 'd'}", *revisions, "--")


def _merged(ours: str, theirs: str) -> list[str]:
    if ask("merge-base", ours, theirs) is None:
        return _lacking(theirs)
    return names_of("diff", *_NAMES, "--diff-filter=d", f"{ours}...{theirs}", "--")


def _rebased(ours: str, onto: str) -> list[str]:
    if ask("merge-base", "--is-ancestor", onto, ours) is not None:
        return []
    return [*_lacking(onto), *_written_by(f"{onto}..{ours}")]


def _refuse(written: Iterable[str], same_as: str = "", within: str = "") -> None:
    """A file loses nothing if it is the same as in the commit `same_as`."""
    if not (names := set(written)):
        return
    os.chdir(root())
    # A file is also in the way of a folder, and a folder in the way of a file.
    folders = {str(folder) for name in names for folder in PurePath(name).parents}
    names |= {folder for folder in folders if os.path.islink(folder) or not os.path.isdir(folder)}
    paths = sorted(filter(os.path.lexists, names))
    lost: list[str] = []
    for start in range(0, len(paths), PATHS_AT_ONCE):
        untracked = names_of("--literal-pathspecs", "ls-files", "-z", "-o", "--", *paths[start : start + PATHS_AT_ONCE])
        files = [name for name in untracked if not name.endswith("/")]  # git leaves a repository within alone
        lost += _differing(files, same_as) if files and same_as else files
    if lost:
        shown = first_few([within + name for name in lost])
        raise Refusal(f"git would replace {shown}, and has no copy", "move your copy aside, and try again")


def _refuse_overlooked(source: str, pathspecs: Sequence[str] = ("--", ":/"), *, spares_skipped: bool = True) -> None:
    """No status or diff shows these edits. Git spares a skip-worktree file only while its entry stays the same."""
    listed = names_of("ls-files", "-zvs", "--full-name", *pathspecs)
    entries = {
        name: facts.split() for facts, _, name in (entry.partition("\t") for entry in listed if entry[0] in "hSs")
    }
    if not entries:
        return
    replaced = set(names_of("diff", "--cached", *_NAMES, source, "--") if source else ()) if spares_skipped else entries
    os.chdir(root())
    files = [name for name, (tag, *_) in entries.items() if (tag == "h" or name in replaced) and os.path.isfile(name)]
    edited = [name for name, blob in _blobs(files).items() if blob != entries[name][2] and not os.path.islink(name)]
    if edited:
        message = f"git would drop the edits to {first_few(edited)}, which it was told to overlook"
        raise Refusal(message, "make it notice them again with `git.hide_changes undo=true`, and try again")


def _blobs(files: list[str]) -> dict[str, str]:
    """The id that each file would get."""
    batches = (files[start : start + PATHS_AT_ONCE] for start in range(0, len(files), PATHS_AT_ONCE))
    return {
        name: blob
        for some in batches
        for name, blob in zip(some, line_of("hash-object", "--", *some).split(), strict=False)
    }


def _differing(files: list[str], commit: str) -> list[str]:
    entries = (
        entry.partition("\t") for entry in names_of("--literal-pathspecs", "ls-tree", "-z", commit, "--", *files)
    )
    committed = {name: facts.split()[2] for facts, _, name in entries}
    present = _blobs([name for name in files if name in committed and os.path.isfile(name)])
    return [name for name in files if name not in present or present[name] != committed[name]]


def _state(name: str) -> str:
    """One of the files in which git notes an operation that is under way."""
    try:
        with open(line_of("rev-parse", "--git-path", name), errors="surrogateescape") as file:
            return file.read().strip()
    except OSError:
        return ""


if __name__ == "__main__":
    run(
        checkout,
        switch,
        submodules,
        merge,
        rebase,
        rewrite,
        pick,
        revert,
        unstash,
        resume,
        bisect,
        end_bisect,
        pull,
        removal,
    )
