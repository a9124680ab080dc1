"""Where a request was made: its folder and environment, and what can be learnt from them."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from router.core import repository
from router.core.types import Json
from router.core.watch import Stamp, stamp

PROJECT_KINDS = {
    "pyproject.toml": "python",
    "setup.py": "python",
    "requirements.txt": "python",
    "package.json": "node",
    "Cargo.toml": "rust",
    "go.mod": "go",
    "Makefile": "make",
    "makefile": "make",
    "GNUmakefile": "make",
}
PROBE_SECONDS = 10
_REMOTE = re.compile(r"(?:\w+://[^/]+/|[^/:]+:(?!//))/?(?P<path>[^/].*?/.+?)(?:\.git)?/?")


@dataclass(frozen=True)
class Refs:
    """The names that a repository knows. `remote_branches` are without their remote's name."""

    branches: tuple[str, ...] = ()
    remote_branches: tuple[str, ...] = ()
    remotes: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


@dataclass
class Context:
    """Made anew for each request, so that what it looks up lazily is never stale."""

    cwd: Path = field(default_factory=Path.cwd)
    env: Mapping[str, str] = field(default_factory=lambda: dict(os.environ), repr=False)
    last_capability: str | None = None
    is_trusted: bool = False
    """The user lets the code in `code_root` run."""

    def find_up(self, *names: str) -> Path | None:
        """The nearest folder, from here upwards, that holds one of `names`."""
        for folder in self._ancestors:
            if any(os.path.exists(f"{folder}/{name}") for name in names):
                return folder
        return None

    @cached_property
    def _ancestors(self) -> tuple[Path, ...]:
        return (self.cwd, *self.cwd.parents)

    @property
    def user_folder(self) -> Path:
        return Path(self.env.get("HOME") or Path.home())

    @cached_property
    def repo_root(self) -> Path | None:
        return self.find_up(".git")

    @cached_property
    def project_root(self) -> Path:
        """The nearest folder with a build file or a repository, or else the working folder."""
        return self.find_up(".git", *PROJECT_KINDS) or self.cwd

    @property
    def code_root(self) -> Path:
        """The folder whose code a project's tools would run."""
        return self.repo_root or self.project_root

    @cached_property
    def project_kinds(self) -> frozenset[str]:
        return frozenset(kind for name, kind in PROJECT_KINDS.items() if (self.project_root / name).exists())

    @cached_property
    def branch(self) -> str | None:
        return next(iter(self.lines_of(["git", "branch", "--show-current"])), None) if self.repo_root else None

    @cached_property
    def origin(self) -> str | None:
        """The path of the remote `origin` on its host, as in `owner/name`."""
        urls = self.lines_of(["git", "remote", "get-url", "origin"]) if self.repo_root else []
        found = _REMOTE.fullmatch(urls[0]) if urls else None
        return found["path"] if found else None

    @cached_property
    def default_branch(self) -> str | None:
        head = self.lines_of(["git", "symbolic-ref", "--short", "refs/remotes/origin/HEAD"]) if self.repo_root else []
        usual = (name for name in ("main", "master") if name in self.refs.branches)
        return head[0].removeprefix("origin/") if head else next(usual, None)

    @cached_property
    def refs(self) -> Refs:
        if self.repo_root is None:
            return Refs()
        git_dir = self.repo_root / ".git"
        # A linked worktree keeps its refs elsewhere, so there is nothing here to tell a cached answer by.
        state = _refs_stamp(git_dir) if git_dir.is_dir() else object()
        return _read_refs(self.repo_root, self.env.get("PATH", os.defpath), state)

    @cached_property
    def replaced_git_settings(self) -> repository.Settings:
        """Harmless values for the settings of an untrusted repository that would make git run a command."""
        return () if self.is_trusted or not self.repo_root else repository.replaced_commands(self.repo_root, self.env)

    @cached_property
    def command_env(self) -> dict[str, str]:
        """For a command that the user has confirmed."""
        return {**self.env, **repository.past_lookalikes(self.cwd, self.repo_root, self.env)}

    @cached_property
    def guarded_env(self) -> dict[str, str]:
        """For a command that runs unasked: git then runs nothing that an untrusted folder names."""
        return repository.guarded_environment(self.command_env, None if self.is_trusted else self.replaced_git_settings)

    @cached_property
    def repository_files(self) -> tuple[str, ...]:
        """All that git doesn't ignore, seen from the working folder."""
        listed = self.probe(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ":/"])
        return tuple(dict.fromkeys(listed.stdout.split("\0")))

    def which(self, program: str) -> str | None:
        if "/" in program:
            return shutil.which(self.cwd / program)
        return shutil.which(program, path=self.env.get("PATH", os.defpath))

    def probe(self, argv: Sequence[str]) -> subprocess.CompletedProcess[str]:
        """Run a command that only reads. One that is missing or hangs counts as failed."""
        try:
            return subprocess.run(
                argv,
                cwd=self.cwd,
                env=self.guarded_env,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=PROBE_SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return subprocess.CompletedProcess(argv, 127, "", str(error))

    def lines_of(self, argv: Sequence[str]) -> list[str]:
        done = self.probe(argv)
        return [] if done.returncode else [line.strip() for line in done.stdout.splitlines() if line.strip()]

    def to_dict(self) -> Json:
        return {
            "cwd": str(self.cwd),
            "repository": str(self.repo_root) if self.repo_root else None,
            "project": sorted(self.project_kinds),
            "last_capability": self.last_capability,
        }


def _refs_stamp(git_dir: Path) -> tuple[Stamp, ...]:
    """Changes whenever a ref comes or goes: git renames every ref file, and `packed-refs`, into its folder."""
    folders = [f"{git_dir}/reftable", f"{git_dir}/packed-refs", *(path for path, _, _ in os.walk(f"{git_dir}/refs"))]
    return tuple(map(stamp, folders))


@lru_cache(maxsize=16)
def _read_refs(root: Path, programs: str, _state: object) -> Refs:
    names = Context(root, {"PATH": programs}).lines_of(["git", "for-each-ref", "--format=%(refname)"])

    def under(prefix: str) -> tuple[str, ...]:
        return tuple(name.removeprefix(prefix) for name in names if name.startswith(prefix))

    remote = [name.partition("/") for name in under("refs/remotes/")]
    return Refs(
        branches=under("refs/heads/"),
        remote_branches=tuple(dict.fromkeys(branch for _, _, branch in remote if branch != "HEAD")),
        remotes=tuple(dict.fromkeys(name for name, _, _ in remote)),
        tags=under("refs/tags/"),
    )
