"""Git can print any file that was ever committed, by its name, its id or a search."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse, islice
from pathlib import Path

from router.core.context import Context
from router.core.errors import ExitCode, RouterError
from router.core.repository import git
from router.core.terminal import Process
from router.planning.policy.commands import Command
from router.planning.policy.files import Access
from router.planning.policy.names import SECRET, is_named_like_a_secret

_RANGE = re.compile(r"\.\.\.?")
_NAMES = ("--name-only", "--no-renames", "--no-relative", "--no-ext-diff", "-z")
_CHANGES = ("--name-status", "--find-renames", "--no-relative", "--no-ext-diff", "-z")
_IGNORE_FILES = ":(top,glob)**/.gitignore"
_MOST_PATHSPECS = 200
_PLAIN = ("--no-ext-diff", "--no-textconv", "--submodule=short")
_EVERY_COMMIT = ("--full-history", "--sparse")
_LOOK = re.compile(
    r"-[pubwR]+|-U\d+|--(?:oneline|(?:no-)?(?:patch|color|decorate)|\w*stat|summary|name-\w+|format|pretty|date|unified"
    r"|word-diff|color-\w+|ignore-[\w-]+|function-context|abbrev-commit)(?:=.*)?"
)
"""The options that say how a commit is shown, and not which are."""


def objections(command: Command, cwd: Path, context: Context, access: Access) -> Iterator[str]:
    assert command.form
    root, does = context.repo_root or cwd, command.form.does
    if objection := access.objection(root):
        yield f"the repository {root} {objection}"
    if "GIT_DIR" in context.env or "GIT_WORK_TREE" in context.env:
        yield "the environment points git to another repository"
    words = [word for word in command.operands if not _is_revision(word, cwd, context)]
    paths = [*command.separated, *(word for word in words if os.path.lexists(cwd / word))]
    for word in (word for word in words if word not in paths and does in ("contents", "files")):
        revision, _, name = word.partition(":")
        place = cwd / name if name.startswith(("./", "../")) else root / name
        if not (name and ":" not in name and _is_revision(revision, cwd, context)):
            yield f"{word} is not a commit"
        elif objection := access.objection(place):
            yield f"{name} {objection}"
        elif not (inside := os.path.relpath(place, root)).startswith("../") and _guarded(
            _renames({inside}, [revision], root, context), root, access
        ):
            yield f"{name} is guarded under another name that it has had"
    for path in paths:
        if objection := access.objection(root if path == ":/" else cwd / path, is_change=does == "change"):
            yield f"{path} {objection}"
    if command.name == "git init" and context.repo_root:
        yield "a repository within this one wouldn't ignore what this one does"
    if command.name in ("git add", "git commit", "git stash", "git stash push"):
        yield from _taken_along(command, paths, cwd, context)
    if does == "change" and _changes_what_is_ignored(command, cwd, context):
        yield "it may change a .gitignore, and so what may be read"


def without_guarded_files(command: Command, process: Process, context: Context, access: Access) -> Process:
    """The same command, with an exclusion for each file that it might print and that may not be read."""
    subcommand, root = command.name.removeprefix("git "), context.repo_root or process.cwd
    revisions = [word for word in command.operands if _is_revision(word, process.cwd, context)]
    changes: list[list[str]] = []
    for listing in _listings(subcommand, revisions, command):
        listed = _listed(listing, root, context)
        changes += ([name] for name in listed) if subcommand == "grep" else _changes(listed)
    if subcommand != "log":  # its listing has every rename
        is_past = bool(revisions) or subcommand == "show"
        names = {name for names in changes for name in names if is_past or not os.path.lexists(root / name)}
        changes += _renames(names, revisions, root, context)
    words = list(process.argv)
    start, end = words.index(subcommand) + 1, len(words) - len(command.separated)
    head, paths = words[start:end], words[end:]
    if "--literal-pathspecs" in words[:start]:  # it would turn the exclusions into names
        paths = [f":(literal){path}" for path in paths]
    exclusions = [f":(top,literal,exclude){name}" for name in _guarded(changes, root, access)]
    bare_paths = [word for word in command.operands if word not in revisions and os.path.lexists(process.cwd / word)]
    argv = [word for word in words[:start] if word != "--literal-pathspecs"]
    argv += ("--no-textconv", "--no-recurse-submodules") if subcommand == "grep" else _PLAIN
    env = {name: value for name, value in process.env.items() if not name.endswith("_PATHSPECS")}
    # An exclusion also drops the commits that it empties. A search of contents must still drop them.
    if exclusions and subcommand in ("log", "show") and not any(one[:2] in ("-S", "-G") for one in command.options):
        if subcommand == "show" or not (paths or bare_paths):
            argv += _EVERY_COMMIT
        elif commits := _commits(head, paths, process.cwd, context):
            argv += [*_EVERY_COMMIT, *filter(_LOOK.fullmatch, command.options), "--no-walk=unsorted", "--stdin"]
            argv += ["--", *bare_paths, *paths, *exclusions]
            return replace(process, argv=argv, env=env, stdin="".join(f"{one}\n" for one in commits).encode())
    argv += [*head, *([] if "--" in head or bare_paths else ["--"]), *paths, *exclusions]
    return replace(process, argv=argv, env=env)


def _commits(head: list[str], paths: list[str], cwd: Path, context: Context) -> list[str]:
    """Those that a log of some paths reaches."""
    words = ["log", "--format=%H", "--no-show-signature", *filterfalse(_LOOK.fullmatch, head), *paths]
    env = {name: value for name, value in context.guarded_env.items() if not name.endswith("_PATHSPECS")}
    return re.findall(r"\b[0-9a-f]{40,}\b", "".join(git(words, cwd, env) or ()))


def _listed(words: list[str], root: Path, context: Context) -> list[str]:
    env = {name: value for name, value in context.guarded_env.items() if not name.endswith("_PATHSPECS")}
    if (listed := git(words, root, env)) is None:
        raise RouterError("git can't list the files that this would show", exit_code=ExitCode.REFUSED)
    return listed


def _renames(names: set[str], revisions: list[str], root: Path, context: Context) -> list[list[str]]:
    """Those in any commit that lead to or from the names, however many steps away."""
    log = ["log", *_CHANGES, "--format=", "--no-show-signature", "--no-follow", "--diff-filter=R", "--full-diff"]
    log += ["--full-history", "--all", "--reflog", *(end for one in revisions for end in _ends(one)), "--"]
    found, known = list[list[str]](), set[str]()
    while new := names - known:
        known |= new
        paths = [f":(literal){name}" for name in new] if len(new) <= _MOST_PATHSPECS else []
        found += (pair for pair in _changes(_listed([*log, *paths], root, context)) if not new.isdisjoint(pair))
        names = {name for pair in found for name in pair}
    return found


def _changes(listed: list[str]) -> Iterator[list[str]]:
    """The name of each changed file, or both names of one that was renamed."""
    fields = iter(listed)
    for status in fields:
        yield list(islice(fields, 2 if status.strip().startswith("R") else 1))


def _guarded(changes: list[list[str]], root: Path, access: Access) -> list[str]:
    """With their other names: were one side of a rename left out, git would print the other in full."""
    guarded = set(access.guarded_among({name for names in changes for name in names}, root))
    while more := {name for names in changes if not guarded.isdisjoint(names) for name in names} - guarded:
        guarded |= more
    return sorted(guarded)


def _listings(subcommand: str, revisions: list[str], command: Command) -> list[list[str]]:
    if subcommand == "grep":
        return [["ls-files", "-z"], *(["ls-tree", "-r", "--name-only", "-z", one] for one in revisions)]
    if subcommand == "diff":
        sides = [option for option in command.options if option in ("--staged", "--cached", "--merge-base")]
        return [["diff", *_CHANGES, *sides, *revisions, "--"]]
    # Leaving files out changes which commits a log reaches, so all of them are looked at.
    walk = ["--all", "--reflog"] if subcommand == "log" or "--all" in command.options else []
    return [
        [
            subcommand,
            *_CHANGES,
            "--format=",
            "--no-show-signature",
            "--root",
            "--diff-merges=separate",
            *walk,
            *revisions,
            "--",
        ]
    ]


def _is_revision(word: str, cwd: Path, context: Context) -> bool:
    """A commit or a range of them. A blob or a tree has no name to judge it by."""
    return ":" not in word and all(
        git(["rev-parse", "--quiet", "--verify", f"{end}^{{commit}}"], cwd, context.guarded_env) for end in _ends(word)
    )


def _ends(word: str) -> list[str]:
    return [end for end in _RANGE.split(word.removeprefix("^")) if end]


def _taken_along(command: Command, paths: list[str], cwd: Path, context: Context) -> Iterator[str]:
    """Staging a folder would put a secret that isn't committed on its way out."""
    if command.name == "git commit" and not any(re.fullmatch(r"--all|-\w*a\w*", one) for one in command.options):
        return
    listing = ["ls-files", "-z", "--others", "--modified", "--exclude-standard", "--", *(paths or [":/"])]
    for name in git(listing, cwd, context.guarded_env) or ():
        if any(map(is_named_like_a_secret, name.split("/"))):
            yield f"it includes {name}, which {SECRET}"
            return


def _changes_what_is_ignored(command: Command, cwd: Path, context: Context) -> bool:
    env = {name: value for name, value in context.guarded_env.items() if not name.endswith("_PATHSPECS")}

    def lists_any(*words: str) -> bool:
        return (listed := git(words, cwd, env)) is None or any(listed)

    listings = _written_by(command, cwd, context)
    return any(lists_any(*words, "--", _IGNORE_FILES) for words in listings) and lists_any(
        "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory", "--", ":/"
    )


def _written_by(command: Command, cwd: Path, context: Context) -> Iterator[list[str]]:
    """Commands that list the files of the working tree that it may write or remove."""
    name, words = command.name.removeprefix("git "), command.operands
    if name in ("stash pop", "stash apply") or (name == "stash" and "branch" in words):
        named = next((word for word in reversed(words) if word.isdigit() or word.startswith("stash@")), "0")
        stash = f"stash@{{{named}}}" if named.isdigit() else named
        yield ["diff", *_NAMES, "HEAD" if name == "stash" else f"{stash}^", stash]
        if _is_revision(f"{stash}^3", cwd, context):  # its untracked files
            yield ["show", "--format=", "--root", *_NAMES, f"{stash}^3"]
    elif name in ("stash", "stash push") or (name == "restore" and "--staged" not in command.options):
        untracked = "all" if {"-u", "--include-untracked"} & {*command.options} else "no"
        yield ["status", "--porcelain", "-z", f"--untracked-files={untracked}"]
    elif name in ("switch", "merge", "rebase", "cherry-pick", "revert"):
        for word in ["@{-1}" if word == "-" else word for word in words] or ["@{upstream}"] * (name != "switch"):
            remote = ["for-each-ref", "--format=%(objectname)", f"refs/remotes/*/{word}"]
            found = [word] if _is_revision(word, cwd, context) else git(remote, cwd, context.guarded_env) or ()
            for revision in (one for text in found for one in text.split()):
                if name in ("cherry-pick", "revert"):
                    yield ["show", "--format=", "--root", "--diff-merges=separate", *_NAMES, revision]
                else:
                    yield ["diff", *_NAMES, "HEAD", revision]
