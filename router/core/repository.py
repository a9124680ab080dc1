"""Tells one repository from another at the same path, and keeps git from running what a stranger's folder names."""

import codecs
import os
import re
import struct
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

GIT_SECONDS = 10
_STATX_BTIME, _STATX_SIZE, _BTIME_OFFSET, _AT_FDCWD = 0x800, 256, 80, -100
_PLAIN_DIFF = """sh -c 'diff -u --label "a/$1" --label "b/$1" "$2" "$5"; :' diff"""
# The settings that name a command, each with what stands in for it where the user has no value of their own.
_COMMANDS = {
    r"core\.fsmonitor|core\.askpass|credential\.(?:.+\.)?helper|filter\..+\.(?:clean|smudge|process)": "",
    r"core\.hookspath": os.devnull,
    r"core\.pager|pager\..+|diff\..+\.textconv": "cat",
    r"diff\.external|diff\..+\.command": _PLAIN_DIFF,
    r"core\.sshcommand": "ssh",
    r"gpg\.(?:openpgp\.)?program": "gpg",
    r"gpg\..+\.program|merge\..+\.driver|core\.alternaterefscommand|(?:hook|tar)\..+\.command": "false",
    r"lfs\.(?:extension|customtransfer)\..+\.(?:clean|smudge|path)": "false",
}
# Git takes the first value of these, so the protocol that would use them is turned off instead.
_PROTOCOLS = {r"core\.gitproxy": "git", r"remote\..+\.uploadpack": "file"}
_MAY_NAME_COMMAND = re.compile(
    rb"fsmonitor|askpass|helper|filter|hook|pager|textconv|external|command|program|driver|lfs|proxy|uploadpack|include",
    re.IGNORECASE,
)
_UNTRUSTED = (("core.fsmonitor", ""), ("core.hooksPath", os.devnull), ("protocol.ext.allow", "never"))

Settings = Sequence[tuple[str, str]]


def holder_of(folder: Path) -> Path | None:
    """The root of the repository that a folder is in."""
    return next((one for one in (folder, *folder.parents) if os.path.exists(f"{one}/.git")), None)


def identity(folder: Path) -> str | None:
    """Differs once the folder's repository, or else the folder, was deleted and made anew. None if it is gone."""
    if not os.path.isdir(folder):
        return None
    if made := created(folder):
        return f"created {made}"
    # Without creation times: inodes are used again, but git writes `description` only once.
    anchor = _anchor(folder)
    once = anchor / "description"
    return f"inode {anchor.stat().st_ino} {once.stat().st_mtime_ns if os.path.isfile(once) else ''}".strip()


def created(folder: Path) -> int | None:
    """When the folder's repository, or else the folder, was made, in nanoseconds. Not every file system knows."""
    anchor = _anchor(folder)
    if sys.platform != "linux":
        return int(getattr(anchor.stat(), "st_birthtime", 0) * 1e9) or None if anchor.exists() else None
    import ctypes

    answer, statx = ctypes.create_string_buffer(_STATX_SIZE), getattr(ctypes.CDLL(None), "statx", None)
    if statx is None or statx(_AT_FDCWD, os.fsencode(anchor), 0, _STATX_BTIME, answer):
        return None
    seconds, nanoseconds = struct.unpack_from("qI", answer.raw, _BTIME_OFFSET)
    is_known = struct.unpack_from("I", answer.raw)[0] & _STATX_BTIME
    return int(seconds * 10**9 + nanoseconds) or None if is_known else None


def _anchor(folder: Path) -> Path:
    return root / ".git" if (root := holder_of(folder)) else folder


def past_lookalikes(cwd: Path, root: Path | None, env: Mapping[str, str]) -> dict[str, str]:
    """GIT_DIR and GIT_WORK_TREE, where git would mistake a committed folder for a bare repository."""
    if root is None or root == cwd or "GIT_DIR" in env or cwd.is_relative_to(root / ".git"):
        return {}
    if not any(_looks_bare(one) for one in (cwd, *cwd.parents) if root in one.parents):
        return {}
    return {"GIT_DIR": str(root / ".git"), "GIT_WORK_TREE": str(root)}


def _looks_bare(folder: Path) -> bool:
    return os.path.lexists(folder / "HEAD") and any(os.path.lexists(folder / one) for one in ("objects", "commondir"))


def guarded_environment(env: Mapping[str, str], commands: Settings | None) -> dict[str, str]:
    """An environment in which git finds no bare repository by itself.

    `commands` is None in a trusted repository. In any other, it has the settings that replace the repository's own.
    """
    settings = [("safe.bareRepository", "explicit"), *(() if commands is None else (*_UNTRUSTED, *commands))]
    first = int(count) if (count := env.get("GIT_CONFIG_COUNT", "")).isdecimal() else 0
    guarded = {**env, "GIT_CONFIG_COUNT": str(first + len(settings))}
    for number, (key, value) in enumerate(settings, first):
        guarded |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return guarded


def replaced_commands(root: Path, env: Mapping[str, str]) -> Settings:
    """For each setting of a repository that names a command, a harmless value."""
    files = [path for path in _config_files(root) if _MAY_NAME_COMMAND.search(_content(path))]
    own = [pair for path in files for pair in _settings(["--file", str(path)], root, env)]
    named = [key for key, value in own if value.lower() not in ("", "true", "false")]
    standing_in = {key: one for key in named for keys, one in _COMMANDS.items() if re.fullmatch(keys, key)}
    users = dict(_settings([], Path("/"), env)) if standing_in else {}
    replaced = {key: users.get(key, value) for key, value in standing_in.items()}
    if "core.hookspath" in replaced or os.path.lexists(root / ".git/hooks/post-index-change"):
        replaced["core.hookspath"] = os.devnull  # `git status` fires that hook
    for key in named:
        replaced |= {f"protocol.{one}.allow": "never" for keys, one in _PROTOCOLS.items() if re.fullmatch(keys, key)}
        if key.startswith("filter.") and not replaced.get(key, True):
            replaced[f"{key.rpartition('.')[0]}.required"] = "false"
    # An empty helper clears the list, with the user's own in it.
    is_cleared = any(key.startswith("credential.") for key in replaced)
    cleared = [(key, "") for key in replaced if key.startswith("credential.")]
    helpers = [pair for pair in users.items() if is_cleared and re.fullmatch(r"credential\..*helper", pair[0])]
    return [*cleared, *(pair for pair in replaced.items() if not pair[0].startswith("credential.")), *helpers]


def _config_files(root: Path) -> Iterator[Path]:
    """With those of a linked worktree's main repository, and of submodules, which `git status` enters."""
    folder = root / ".git"
    if os.path.isfile(folder):
        folder = root / os.fsdecode(_content(folder)).removeprefix("gitdir:").strip()
    common = folder / os.fsdecode(_content(folder / "commondir")).strip()
    yield from (common / "config", folder / "config.worktree")
    for place, folders, names in os.walk(common / "modules"):
        if "config" in names:
            yield Path(place, "config")
            folders[:] = [name for name in folders if name == "modules"]


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes() if os.path.isfile(path) else b""
    except OSError:
        return b""


def _settings(source: list[str], folder: Path, env: Mapping[str, str]) -> Settings:
    listed = git(["config", *source, "--includes", "--null", "--list"], folder, env) or []
    return [(key, value) for key, _, value in (entry.partition("\n") for entry in listed)]


def unquoted(name: str) -> str:
    """Git prints an unusual name in quotes, with escapes."""
    if len(name) > 1 and name[0] == name[-1] == '"' and not name.endswith('\\"'):
        return os.fsdecode(codecs.escape_decode(os.fsencode(name[1:-1]), "ignore")[0])
    return name


def git(words: Sequence[str], folder: Path, env: Mapping[str, str], names: Sequence[str] = ()) -> list[str] | None:
    """Ask git, with names going in and coming out NUL-separated. None if it fails."""
    given = b"".join(os.fsencode(name) + b"\0" for name in names)
    try:
        done = subprocess.run(
            ["git", *words], cwd=folder, env=env, input=given, capture_output=True, timeout=GIT_SECONDS
        )
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None
    # Status 1 only says that nothing was found.
    return [name for name in os.fsdecode(done.stdout).split("\0") if name] if done.returncode in (0, 1) else None
