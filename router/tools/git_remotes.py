"""Exchanges with a remote whose settings would have git do more than was asked."""

import os
import re
import subprocess

from router.tools.git_shared import ask, do, line_of, names_of
from router.tools.output import note
from router.tools.program import Failure, run

STAND_IN = "router-stand-in"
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


def pushed(*, remote: str = "", branch: str = "", all: bool = False, tags: bool = False) -> None:
    """Lists the refs and the commits that `git.push` would send."""
    named = ["--tags"] * tags + [branch or "HEAD"] if (branch or tags) and not all else []
    if not (remote or named):
        remote = _own_setting("pushRemote") or line_of("config", "remote.pushDefault") or _usual_remote()
    remote = remote or "origin"
    refs = _pushed_refs(remote, ["--all"] if all else named)
    labels = [[source, target] for source, target in refs if source and target.startswith("refs/tags/")]
    for source, target in (one for one in refs if one not in labels):
        ours = line_of("branch", "--show-current") or source if source == "HEAD" else source or "(delete)"
        print(f"{ours.removeprefix('refs/heads/')} -> {remote}/{target.removeprefix('refs/heads/')}")
    if labels:
        print(f"tags, unless {remote} has them: {', '.join(target.removeprefix('refs/tags/') for _, target in labels)}")
    if sources := [source for source, _ in refs if source]:
        do("log", "--oneline", *sources, "--not", f"--remotes={remote}", "--")


def _pushed_refs(remote: str, words: list[str]) -> list[list[str]]:
    """A dry run would log in before the yes. So it goes to a stand-in: an empty namespace of this repository."""
    refspecs = _settings(f"remote.{remote}.push")
    if ":" in refspecs:  # the branches that both have, of which the stand-in has none
        local = line_of("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads").split()
        both = [name for name in local if ask("rev-parse", "--verify", f"refs/remotes/{remote}/{name}")]
        refspecs = [*(one for one in refspecs if one != ":"), *(f"refs/heads/{name}" for name in both)]
    settings = [f"remote.{STAND_IN}.push={one}" for one in refspecs]
    settings += [f"remote.{STAND_IN}.url={line_of('rev-parse', '--absolute-git-dir')}", "push.pushOption="]
    if not words and (
        not ask("rev-parse", "--verify", "@{upstream}") or _settings("push.default")[-1:] == ["matching"]
    ):
        settings.append("push.default=current")  # as the route does
    command = ["git", *(word for one in settings for word in ("-c", one))]
    if _own_setting("remote") == remote:
        command.append(f"--config-env=branch.{line_of('branch', '--show-current')}.remote=STAND_IN")
    command += ["push", "--dry-run", "--porcelain", "--no-verify", "--no-signed", "--no-recurse-submodules"]
    command += [f"--receive-pack=git --namespace={STAND_IN} receive-pack", STAND_IN, *words]
    env = os.environ | {"STAND_IN": STAND_IN, "GIT_ALLOW_PROTOCOL": "file"}
    done = subprocess.run(command, env=env, capture_output=True, text=True, errors="surrogateescape", check=False)
    refs = [line.split("\t")[1].split(":") for line in done.stdout.splitlines() if "\t" in line]
    if done.returncode and not refs:
        reason = " ".join(done.stderr.replace(STAND_IN, remote).partition("\n\n")[0].split()).partition(". ")[0]
        raise Failure(reason.removeprefix("fatal: "), "to push a branch under its own name, say which: `branch=NAME`")
    return refs


def _usual_remote() -> str:
    remotes = line_of("remote").split()
    return _own_setting("remote") or (remotes[0] if len(remotes) == 1 else "origin")


def _own_setting(name: str) -> str:
    return line_of("config", f"branch.{line_of('branch', '--show-current')}.{name}")


def _settings(key: str) -> list[str]:
    return names_of("config", "-z", "--get-all", key)


if __name__ == "__main__":
    run(fetch, pull, pushed)
