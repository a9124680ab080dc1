"""Stages, stashes, discards and cleans around the files that are to be left alone, and previews a commit."""

import codecs
import os
import zlib
from dataclasses import replace
from tempfile import TemporaryDirectory

from router.tools.git_guard import check_checkout
from router.tools.git_ignore import escaped
from router.tools.git_shared import Selection, ask, do, names_of, root
from router.tools.program import run


def git(*words: str, path: list[str] | None = None, exclude: list[str] | None = None) -> None:
    """Any git command that ends with pathspecs."""
    do(*words, *Selection.of(path or (), exclude or (), globs=True).words(with_ignored="--force" in words))


def added(*paths: str, exclude: list[str] | None = None, update: bool = False, force: bool = False) -> None:
    words = Selection.of(paths, exclude or (), globs=True).words(with_ignored=force)
    do("add", "--dry-run", "--update" if update else "--all", *["--force"] * force, *words)
    _fingerprint(_unstaged(*([] if update else ["--others", *["--exclude-standard"] * (not force)]), *words))


def stash(
    *paths: str,
    exclude: list[str] | None = None,
    untracked: bool = False,
    only: str = "",
    message: str = "",
    preview: bool = False,
) -> None:
    words = Selection.of(paths, exclude or (), globs=True).words()
    push = ["stash", "push", *["--include-untracked"] * untracked, *[f"--message={message}"] * bool(message)]
    if preview and only == "staged":
        do("diff", "--staged", "--name-status", *words)
    elif preview:
        for source in ("", "HEAD"):
            check_checkout(words, source, keeps_edits=bool(paths or exclude))
        # A new folder stands for its files only while all of them go.
        do("status", "--short", f"--untracked-files={('all' if exclude else 'normal') if untracked else 'no'}", *words)
    elif only == "staged":
        # `--staged` takes all that is staged, whatever the pathspecs, so it gets an index with only those.
        tree = do("write-tree", capture=True).strip()
        with TemporaryDirectory() as folder:
            for step in (["read-tree", "HEAD"], ["reset", "--quiet", tree, *words], [*push, "--staged"]):
                do(*step, capture=False, GIT_INDEX_FILE=f"{folder}/index")
        do("reset", "--quiet", *words)
    else:
        do(*push, *["--keep-index"] * (only == "unstaged"), *words)


def discard(
    *paths: str, exclude: list[str] | None = None, staged: bool = False, untracked: bool = False, preview: bool = False
) -> None:
    chosen, source = Selection.of(paths, exclude or ()), ["HEAD"] * staged
    if preview:
        check_checkout(chosen.words(), source="".join(source))
        do("diff", "--stat", "--ignore-submodules=dirty", *source, *chosen.words())
        if not staged and ask("diff", "--staged", "--name-only", *chosen.words()):
            print("What is staged stays. To drop that too, say so.")
    if untracked:
        # Cleaning comes first: with .gitignore restored, git would delete files that are ignored now.
        _clean(chosen, preview=preview)
        # Git restores nothing if one of the paths has no tracked file.
        listing = ["ls-files", *["--with-tree=HEAD"] * staged, "--"]
        chosen = replace(chosen, pathspecs=[one for one in chosen.pathspecs if ask(*listing, one)])
    if chosen.pathspecs and not preview:
        do("restore", "--no-recurse-submodules", *["--staged", "--worktree"] * staged, *chosen.words())


def clean(*paths: str, exclude: list[str] | None = None, ignored: str = "", preview: bool = False) -> None:
    chosen = Selection.of(paths or ["."], exclude or (), globs=True)
    if ignored == "only" and chosen.excluded:
        # Under -X, no option spares part of an ignored folder. So -x cleans just what -X would have.
        said = do(
            "-C", root(), "-c", "core.quotePath", "clean", "-dXn", "--", *chosen.pathspecs, capture=True, LC_ALL="C"
        )
        quoted = [line.removeprefix("Would remove ") for line in said.splitlines() if line.startswith("Would remove ")]
        names = [os.fsdecode(codecs.escape_decode(one[1:-1] if one[0] == '"' else one)[0]) for one in quoted]
        if names:
            _clean(Selection([f":(top,literal){name}" for name in names], chosen.excluded), "-x", preview=preview)
    else:
        _clean(chosen, *{"too": ["-x"], "only": ["-X"], "": []}[ignored], preview=preview)


def committed(*paths: str, all: bool = False, tracked: bool = False) -> None:
    words, has_new = ["--", *(paths or [":/"])], bool(paths or all)
    state: list[object] = [*names_of("diff", "--staged", "--raw", "--no-abbrev", "--no-relative", "-z", *words)]
    if has_new or tracked:
        do("status", "--short", f"--untracked-files={'normal' if has_new else 'no'}", *words)
        state += _unstaged(*["--others", "--exclude-standard"] * has_new, *words)
    else:
        do("diff", "--staged", "--stat")
    _fingerprint(state)


def _unstaged(*words: str) -> list[object]:
    names = names_of("ls-files", "-z", "--modified", *words)
    return [(name, os.path.lexists(name) and os.lstat(name).st_ctime_ns) for name in names]


def _fingerprint(state: list[object]) -> None:
    """A file that is edited again keeps its line in a preview, and the yes wouldn't cover that."""
    if state:
        print(
            f"(as they are now, checksum {zlib.crc32(ascii(state).encode()):08x}: an edit before your yes asks again)"
        )


def _clean(chosen: Selection, *options: str, preview: bool) -> None:
    """An excluding pathspec doesn't keep git from removing the new folder around it. An ignore pattern does."""
    spared = [f"--exclude=/{escaped(name)}" for name in chosen.excluded]
    do("clean", "-d", "--dry-run" if preview else "--force", *options, *spared, "--", *chosen.pathspecs)


if __name__ == "__main__":
    run(git, added, stash, discard, clean, committed)
