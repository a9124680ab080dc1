"""Takes the secrets out of a server's entry, for a file that may be shared."""

import re
from itertools import pairwise
from typing import Any

from router.core.secrets import SECRET_SETTING, SECRETS_IN_ADDRESS
from router.core.types import Json
from router.servers.variables import input_variable

_VARIABLE = r"(?:\$\{[^{}]*\}|\{\{[^{}]*\}\})"
_SCHEME = re.compile(r"(?:(?:bearer|basic|token) +)?", re.IGNORECASE)
_DEFAULT = re.compile(r"(?<=\$\{)([^{}]+?):-[^{}]+(?=\})")
_ASSIGNMENT = re.compile(r"(?P<name>[\w-]+)(?:=|: *(?!//))(?P<value>.+)", re.DOTALL)
_INNER_ASSIGNMENT = re.compile(r"(?:token|secret|passw|key)\w*[\"']?(?: *[=:]|\s+\S*\d)", re.IGNORECASE)
# A long run of both letters and digits is a key far more often than a word.
_RANDOM = re.compile(r"(?<![A-Za-z0-9])(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z0-9]{12,}")
_PLAIN_SETTING = re.compile(r"true|false|yes|no|on|off|\d{0,5}|[~.]{0,2}/[\w./ -]*", re.IGNORECASE)
_PLAIN_NAME = re.compile(r"(?:^|[_-])(?:env|level|mode|region|host|port|url|lang|tz|accept|type|version)$", re.I)


def without_secrets(server: str, entry: Json, *, only_evident: bool = False) -> tuple[Json, list[str]]:
    """The entry with a `${VARIABLE}` for whatever may be a secret, and the names of those variables.

    With `only_evident`, only values that look like secrets are replaced: for an entry that the user has just typed.
    """
    variables = _Variables(server, only_evident)
    clean = dict(entry)
    for section in ("env", "headers"):
        if section in entry:
            prefix = "" if section == "env" else f"{server}_"
            clean[section] = {key: variables.setting(prefix, key, value) for key, value in entry[section].items()}
    if "auth" in entry:
        secret = {key: value for key, value in entry["auth"].items() if key in ("token", "client_secret")}
        clean["auth"] = entry["auth"] | {key: variables.hide(f"{server}_{key}", one) for key, one in secret.items()}
    if "args" in entry:
        clean["args"] = tuple(variables.argument(before, word) for before, word in pairwise(("", *entry["args"])))
    for key in ("url", "command"):
        if key in entry and _looks_secret(entry[key]):
            clean[key] = variables.hide(f"{server}_{key}", entry[key])
    return clean, variables.names


class _Variables:
    def __init__(self, server: str, only_evident: bool) -> None:
        self._server = server
        self._only_evident = only_evident
        self.names: list[str] = []

    def setting(self, prefix: str, name: str, value: str) -> str:
        """Variables and headers are where keys go, under any name. So only what is plainly harmless is kept."""
        literal = re.sub(_VARIABLE, "", _DEFAULT.sub("}\\g<0>{", value))
        is_plain = self._only_evident or _PLAIN_NAME.search(name) or _PLAIN_SETTING.fullmatch(literal)
        is_secret = SECRET_SETTING.search(name) or _looks_secret(value) or not is_plain
        return self.hide(prefix + name, value) if is_secret else value

    def argument(self, before: str, word: str) -> str:
        assignment = _ASSIGNMENT.fullmatch(word)
        if assignment and (SECRET_SETTING.search(assignment["name"]) or _looks_secret(assignment["value"])):
            name = f"{self._server}_{assignment['name'].strip('-')}"
            return word[: assignment.start("value")] + self.hide(name, assignment["value"])
        if re.fullmatch(r"-[\w-]+", before) and SECRET_SETTING.search(before) and not word.startswith("--"):
            return self.hide(f"{self._server}_{before.strip('-')}", word)
        return self.hide(f"{self._server}_argument", word) if _looks_secret(word) else word

    def hide(self, name: str, value: Any) -> str:
        scheme = match[0] if (match := _SCHEME.match(value)) else ""
        if re.fullmatch(f"{_VARIABLE}*", value[len(scheme) :]):
            return _DEFAULT.sub(r"\1", value)
        name = input_variable(name)
        self.names.append(f"{name}_{len(self.names) + 1}" if name in self.names else name)
        return f"{scheme}${{{self.names[-1]}}}"


def _looks_secret(text: str) -> bool:
    in_url = ["".join(groups) for groups in SECRETS_IN_ADDRESS.findall(text)] if "://" in text else []
    if any(not re.fullmatch(_VARIABLE, part) for part in in_url):
        return True
    is_path = text.startswith(("/", "~/", "./"))
    return not is_path and bool(_RANDOM.search(text) or (not in_url and _INNER_ASSIGNMENT.search(text)))
