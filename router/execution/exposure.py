"""Which files a model or an agent may see and change unasked, and what is taken out of the output that it gets."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from dotenv import dotenv_values

from router.catalog.layers import BUILTIN
from router.catalog.server_entries import config_path
from router.core import secrets
from router.planning.plan import Step
from router.planning.scope import Scope

WITHHELD = "[withheld: it may hold secrets]"
_KEPT_FROM_SEARCHES = ("may hold secrets", "is hidden")
_SECRET_FILE = re.compile(
    r"\.env(?:rc|\.(?!example$|sample$|template$).+)?|.+\.(?:env|pem|key|p12|pfx|jks|keystore|kdbx|tfstate|tfvars)"
    r"|id_(?:rsa|dsa|ecdsa|ed25519)|\.(?:netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials)"
    r"|(?:.*[._-])?(?:credentials?|secrets?|passwords?|service.account.*?)(?:\.(?:json|ya?ml|toml|ini|txt|csv))?",
    re.IGNORECASE,
)
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY-----\s[A-Za-z0-9+/=\s:,-]{40,}")
_MATCH_LINE = re.compile(r"^([^:\n]{1,500}):\d+:.*$", re.MULTILINE)
_ADDRESS = re.compile(r"[a-z][\w+.-]*://|[\w.-]+@[\w.-]+:", re.IGNORECASE)
_PATH_STARTS = ("/", "~/", "../")
_DIFF_START = re.compile(r"^(?=diff -)", re.MULTILINE)


class Exposure:
    """`granted` are files and folders that the user's own request is about."""

    def __init__(self, scope: Scope, granted: Iterable[str] = ()) -> None:
        self._scope = scope
        self._root = scope.context.code_root.resolve()
        self._granted: list[Path] = []
        self.grant(granted)

    def grant(self, paths: Iterable[str]) -> None:
        self._granted += map(self._located, paths)

    def objection(self, path: str, *, is_change: bool) -> str | None:
        """Why a model can't have this path without the user's yes."""
        place = self._located(path)
        if _is_secret(Path(path).name) or (_is_secret(place.name) and not place.is_dir()) or self._has_keys(place):
            return "may hold secrets"
        if not is_change and (granted := next((one for one in self._granted if place.is_relative_to(one)), None)):
            return "is hidden" if _is_hidden(place, granted) and place not in self._tracked else None
        if not place.is_relative_to(self._root) or not self._has_project:
            return "is outside the project" if self._has_project else "is in no project"
        # A file named HEAD can make git take its folder for a repository, with settings that run commands.
        if is_change and (place.name == "HEAD" or self._is_run_unasked(place)):
            return "decides what runs without asking"
        if is_change and place.is_dir() and (secret := self._uncommitted_secret(place)):
            return f"includes {secret}, which may hold secrets"
        # Hidden files hold keys and history, and hooks and settings that run commands.
        return "is hidden" if _is_hidden(place, self._root) and (is_change or place not in self._tracked) else None

    def cleaned(self, output: str) -> str:
        """Without known secrets, and without what a search or a diff quotes from files that the model can't read."""
        verdicts: dict[str, bool] = {}

        def match_line(line: re.Match[str]) -> str:
            if line[1] not in verdicts:
                is_file = os.path.isfile(self._scope.context.cwd / line[1])
                verdicts[line[1]] = is_file and self.objection(line[1], is_change=False) in _KEPT_FROM_SEARCHES
            return f"{line[1]}: {WITHHELD}" if verdicts[line[1]] else line[0]

        output = "".join(map(_without_secret_diff, _DIFF_START.split(_MATCH_LINE.sub(match_line, output))))
        text: str = secrets.redact(self._scope.redact(_PRIVATE_KEY.sub(WITHHELD, output)), self._dotenv_secrets)
        return text

    def _has_keys(self, place: Path) -> bool:
        """The user's settings hold servers' keys, and the state folder holds tokens and history."""
        home = self._scope.services.home
        return place == config_path(home.config).resolve() or place.is_relative_to(home.state.resolve())

    def _uncommitted_secret(self, folder: Path) -> str | None:
        """Staging a folder, or packing it, would take such a file along."""
        listing = ["git", "-C", str(folder), "ls-files", "-z", "--others", "--modified", "--exclude-standard"]
        names = self._scope.context.probe(listing).stdout.split("\0")
        return next((name for name in names if _is_secret(Path(name).name)), None)

    def _is_run_unasked(self, place: Path) -> bool:
        """The router's own files and the programs on PATH may lie inside the project."""
        own = (
            self._scope.services.home.config,
            Path(sys.prefix),
            Path(__file__).parents[1],
            BUILTIN / "capabilities",
        )
        programs = self._scope.context.env.get("PATH", "").split(os.pathsep)
        return any(place.is_relative_to(folder.resolve()) for folder in own) or any(
            place.parent == self._located(folder) for folder in programs if folder
        )

    def _located(self, path: str) -> Path:
        return Path(os.path.realpath(self._scope.context.cwd / path))

    @cached_property
    def _has_project(self) -> bool:
        """A home folder, or one above it, is too much to hand over."""
        return not self._scope.context.user_folder.resolve().is_relative_to(self._root)

    @cached_property
    def _tracked(self) -> set[Path]:
        listed = self._scope.context.probe(["git", "-C", str(self._root), "ls-files", "-z", "--", ".*", "*/.*"])
        files = [self._root / name for name in listed.stdout.split("\0") if name]
        return {path for file in files for path in (file, *file.parents)}

    @cached_property
    def _dotenv_secrets(self) -> list[str]:
        """A test's or a program's output may repeat them."""
        return [secret for values in self._dotenvs() for secret in secrets.in_environment(values)]

    def _dotenvs(self) -> Iterator[dict[str, str]]:
        for path in {path for folder in (self._root, self._scope.context.cwd) for path in folder.glob(".env*")}:
            if _is_secret(path.name) and path.is_file() and os.access(path, os.R_OK):
                with path.open(encoding="utf-8-sig", errors="replace") as file:
                    yield {name: value or "" for name, value in dotenv_values(stream=file, interpolate=False).items()}


def places_in(step: Step) -> Iterator[tuple[str, str]]:
    """The paths and addresses in a call, whether or not its parameters are declared as such."""
    context = step.call.scope.context
    for name, parameter in step.capability.parameters.items():
        stated = step.parameters.get(name)
        if parameter.type == "path" and stated is None and parameter.default in (None, "."):
            # No list of paths stands for all of them, as when everything is staged from a subfolder.
            yield "path", os.path.relpath(context.repo_root or context.cwd, context.cwd) if parameter.is_list else "."
        for value in _strings(stated) if parameter.format != "text" else ():
            if parameter.type == "url" or _ADDRESS.match(value):
                yield "url", value
            elif parameter.format == "revision":
                yield from (("path", path) for path in value.split(":")[1:] if path)  # as in HEAD:.env
            elif parameter.type == "path" or value.startswith(_PATH_STARTS) or os.path.lexists(context.cwd / value):
                yield "path", os.path.expanduser(value)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from [value] if value else []
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _is_secret(name: str) -> bool:
    return bool(_SECRET_FILE.fullmatch(name))


def _is_hidden(place: Path, below: Path) -> bool:
    return any(part.startswith(".") for part in place.relative_to(below).parts)


def _without_secret_diff(section: str) -> str:
    heading = section.partition("\n")[0]
    names = [word.strip('"').rpartition("/")[2] for word in heading.split()[2:]] if heading.startswith("diff -") else []
    return f"{heading}\n{WITHHELD}\n" if any(map(_is_secret, names)) else section
