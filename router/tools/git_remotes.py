"""Exchanges with a remote whose settings would have git do more than was asked."""

import re

from router.tools.git_shared import do, line_of, names_of
from router.tools.output import note
from router.tools.program import Failure, run

_INTO_OWN_REFS = re.compile(r":(?:refs/(?:heads/|tags/|notes/|[^/]*\*)|(?!refs/|remotes/).)")


def fetch(*options: str, remote: str = "", branch: str = "", all: bool = False) -> None:
    """Without the refspecs that lead to the user's own branches, tags or notes."""
    for name in line_of("remote").split() if all else [remote or ("origin" if branch else _usual_remote())]:
        refspecs = _settings(f"remote.{name}.fetch")
        for refspec in list(filter(_INTO_OWN_REFS.search, refspecs)):
            note(f"left out {refspec}, which could replace or delete your own refs")
            refspecs.remove(refspec)
        wanted = [branch] if branch else refspecs or ["HEAD"]
        do("fetch", *options, "--refmap=", *(f"--refmap={one}" for one in refspecs), "--", name, *wanted)


def pull(*options: str, remote: str = "", branch: str = "") -> None:
    """`git pull` takes only one `--refmap`, so the remote-tracking branches are fetched apart."""
    remote = remote or ("origin" if branch else _usual_remote())
    if not (theirs := branch or (_own_setting("remote") == remote and _own_setting("merge"))):
        raise Failure(f"this branch tracks none of {remote}'s", "say which branch to pull")
    fetch("--no-prune", remote=remote, branch=branch)
    do("pull", *options, "--refmap=", "--", remote, theirs)


def _usual_remote() -> str:
    remotes = line_of("remote").split()
    return _own_setting("remote") or (remotes[0] if len(remotes) == 1 else "origin")


def _own_setting(name: str) -> str:
    return line_of("config", f"branch.{line_of('branch', '--show-current')}.{name}")


def _settings(key: str) -> list[str]:
    return names_of("config", "-z", "--get-all", key)


if __name__ == "__main__":
    run(fetch, pull)
