"""A repository's refs, index and stashes, read and written with git's plumbing."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from router.tools.program import Failure

HEAD, STASH = "HEAD", "refs/stash"
SYMBOLIC = "ref: "
REASON = "router undo"
OPERATIONS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "BISECT_START": "bisection",
}

Refs = dict[str, str]
"""Each ref's object, or `ref: ` and the ref that it stands for."""
Index = dict[str, list[str]]
"""For each path, `TAG MODE OBJECT STAGE` as `git ls-files -sv` prints it. A conflict has several."""


@dataclass(frozen=True)
class Git:
    root: str
    folder: str
    """The `.git` of this worktree."""
    common: str
    env: Mapping[str, str]

    @classmethod
    def at(cls, cwd: str, env: Mapping[str, str]) -> "Git | None":
        query = ["git", "rev-parse", "--show-toplevel", "--git-dir", "--git-common-dir"]
        try:
            found = subprocess.run(query, cwd=cwd, env=env, capture_output=True, check=True).stdout
            root, folder, common = (os.path.realpath(os.path.join(cwd, os.fsdecode(one))) for one in found.splitlines())
        except (OSError, subprocess.CalledProcessError, ValueError):
            return None
        return cls(root, folder, common, env)

    def run(self, *words: str, stdin: str = "", index: str = "", check: bool = True) -> str:
        env = {name: value for name, value in self.env.items() if not name.endswith("_PATHSPECS")}
        env |= {"GIT_DIR": self.folder, "GIT_WORK_TREE": self.root, "GIT_INDEX_FILE": index or self.index_file}
        done = subprocess.run(
            ["git", *words], cwd=self.root, env=env, input=os.fsencode(stdin), capture_output=True, check=False
        )
        if done.returncode and check:
            reason = os.fsdecode(done.stderr).strip().partition("\n")[0].removeprefix("fatal: ")
            raise Failure(f"`git {words[0]}` failed: {reason}")
        return os.fsdecode(done.stdout)

    @property
    def index_file(self) -> str:
        return os.path.join(self.folder, "index")

    def refs(self) -> Refs:
        """With HEAD, and without the stash, whose entries are in its log."""
        shape = f"--format=%(refname) %(if)%(symref)%(then){SYMBOLIC}%(symref)%(else)%(objectname)%(end)"
        refs = dict(line.split(" ", 1) for line in self.run("for-each-ref", shape).split("\n") if line)
        refs.pop(STASH, None)
        branch = self.run("symbolic-ref", "--quiet", HEAD, check=False).strip()
        return refs | {HEAD: SYMBOLIC + branch if branch else self.run("rev-parse", HEAD).strip()}

    def checked_out(self) -> dict[str, str]:
        """The worktree of each branch that has one."""
        lines = self.run("for-each-ref", "--format=%(refname) %(worktreepath)", "refs/heads").split("\n")
        return {name: folder for name, _, folder in (line.partition(" ") for line in lines) if folder}

    def stashes(self) -> list[str]:
        """`OBJECT MESSAGE`, the oldest first."""
        log = self.run("log", "--walk-reflogs", "--no-show-signature", "--format=%H %gs", STASH, "--", check=False)
        return log.split("\n")[-2::-1]

    def index(self) -> Index:
        entries: Index = {}
        for line in self.run("ls-files", "--stage", "-v", "-z").split("\0")[:-1]:
            entry, _, name = line.partition("\t")
            entries.setdefault(name, []).append(entry)
        return entries

    def operation(self) -> str:
        """The one that is under way, if any."""
        return next((name for file, name in OPERATIONS.items() if os.path.exists(f"{self.folder}/{file}")), "")

    def lacks(self, objects: Sequence[str]) -> bool:
        return bool(objects) and " missing" in self.run("cat-file", "--batch-check", stdin="\n".join(objects) + "\n")

    def set_refs(self, refs: Mapping[str, str | None]) -> None:
        # Deletions go first and apart, since `a` and `a/b` can't both exist.
        others = {name: value for name, value in refs.items() if name != HEAD}
        deletions = [f"delete {name}\n" for name, value in others.items() if value is None]
        updates = [f"update {name} {value}\n" for name, value in others.items() if value and SYMBOLIC not in value]
        for lines in filter(None, (deletions, updates)):
            self.run("update-ref", "--no-deref", "-m", REASON, "--stdin", stdin="".join(lines))
        for name, value in others.items():
            if value and value.startswith(SYMBOLIC):
                self.run("symbolic-ref", name, value.removeprefix(SYMBOLIC))
        if head := refs.get(HEAD):
            # `git switch -` and `git status` read these very words in the log.
            left, entered = (one.removeprefix(f"{SYMBOLIC}refs/heads/") for one in (self.refs()[HEAD], head))
            command = ["symbolic-ref"] if head.startswith(SYMBOLIC) else ["update-ref", "--no-deref"]
            self.run(*command, "-m", f"checkout: moving from {left} to {entered}", HEAD, head.removeprefix(SYMBOLIC))

    def set_stashes(self, wanted: Sequence[str]) -> None:
        now = self.stashes()
        shared = len(list(takewhile(bool, map(str.__eq__, now, wanted))))
        for _ in now[shared:]:
            self.run("stash", "drop", "--quiet")
        for commit, _, message in (entry.partition(" ") for entry in wanted[shared:]):
            self.run("stash", "store", "--quiet", "--message", message, commit)

    def set_entries(self, entries: Index) -> None:
        """A path with no entries leaves the index."""
        names = "".join(f"{name}\0" for name in entries)
        self.run("update-index", "-z", "--force-remove", "--stdin", stdin=names)
        lines = "".join(f"{entry[2:]}\t{name}\0" for name, stages in entries.items() for entry in stages)
        self.run("update-index", "-z", "--index-info", stdin=lines)
        for flag, tags in (("--skip-worktree", "Ss"), ("--assume-unchanged", "hs")):
            if names := "".join(f"{name}\0" for name, stages in entries.items() if stages and stages[0][0] in tags):
                self.run("update-index", "-z", flag, "--stdin", stdin=names)
