"""Refuses a merge, a rebase or a pull that would replace an ignored file, as git does without a word."""

import os
import subprocess
from pathlib import PurePath

from router.tools.program import Failure, run
from router.tools.report import report

MOST_NAMED = 5
_NAMES = ("--name-only", "--no-renames", "--no-relative", "--diff-filter=d", "-z")


def merge(branch: str, *, into: str = "HEAD") -> None:
    """Also prints the commits that come in."""
    _refuse([*_tree(into), *_merged(into, branch)])
    print(_git("log", "--oneline", f"{into}..{branch}", "--") or "", end="")


def rebase(onto: str, *, moved: str = "HEAD") -> None:
    _refuse([*_tree(moved), *_replayed(moved, onto)])


def pull(*, remote: str = "", branch: str = "", how: str = "", fetch: bool = False) -> None:
    """Without `fetch`, it judges what was fetched before."""
    here = (_git("branch", "--show-current") or "").strip()
    remote = remote or ("origin" if branch else _setting(f"branch.{here}.remote"))
    branch = branch or _setting(f"branch.{here}.merge")
    if not (remote and branch and _names("ls-files", "-z", "-oi", "--exclude-standard", "--directory", "--", ":/")):
        return
    # Where this fails, so does the pull, which says why. It moves no ref, which undo couldn't put back.
    only_objects = ("--quiet", "--no-recurse-submodules", "--no-tags", "--refmap=")
    is_fresh = fetch and _git("fetch", *only_objects, "--", remote, branch) is not None
    theirs = "FETCH_HEAD" if is_fresh else f"refs/remotes/{remote}/{branch.removeprefix('refs/heads/')}"
    usual = _setting(f"branch.{here}.rebase") or _setting("pull.rebase")
    rebases = how == "rebase" if how else usual.lower() not in ("", "false", "no", "off", "0")
    _refuse((_replayed if rebases else _merged)("HEAD", theirs))


def _tree(revision: str) -> list[str]:
    return [] if revision == "HEAD" else _names("ls-tree", "-r", "--full-tree", "--name-only", "-z", revision)


def _merged(ours: str, theirs: str) -> list[str]:
    if _git("merge-base", ours, theirs) is None:
        return _tree(theirs)
    return _names("diff", *_NAMES, f"{ours}...{theirs}", "--")


def _replayed(ours: str, onto: str) -> list[str]:
    """A file that one commit adds and a later one untracks is written on the way."""
    if _git("merge-base", "--is-ancestor", onto, ours) is not None:
        return []
    return [*_tree(onto), *_names("log", "--format=", "--no-show-signature", *_NAMES, f"{onto}..{ours}", "--")]


def _refuse(written: list[str]) -> None:
    root = (_git("rev-parse", "--show-toplevel") or ".").removesuffix("\n")
    new = set(written) - set(_names("-C", root, "ls-files", "-z"))
    folders = {str(folder) for name in new for folder in PurePath(name).parents}
    # A file is also in the way of a folder.
    taken = new | {name for name in folders if not os.path.isdir(f"{root}/{name}")}
    paths = [f":(literal){name}" for name in sorted(taken) if os.path.lexists(f"{root}/{name}")]
    if paths and (lost := _names("-C", root, "ls-files", "-z", "-oi", "--exclude-standard", "--", *paths)):
        more = f" and {count:,} more" if (count := len(lost[MOST_NAMED:])) else ""
        message = f"git would replace {', '.join(lost[:MOST_NAMED])}{more}: ignored here, and tracked in other commits"
        report("refuse", message, hint := "move your copy aside, and try again")
        raise Failure(message, hint)


def _setting(name: str) -> str:
    return (_git("config", "--get", name) or "").strip()


def _names(*words: str) -> list[str]:
    return [name for name in (_git(*words) or "").split("\0") if name]


def _git(*words: str) -> str | None:
    env = {name: value for name, value in os.environ.items() if not name.endswith("_PATHSPECS")}
    done = subprocess.run(["git", *words], env=env, capture_output=True, check=False)
    return None if done.returncode else os.fsdecode(done.stdout)


if __name__ == "__main__":
    run(merge, rebase, pull)
