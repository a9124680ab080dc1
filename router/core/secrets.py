"""Keeps secrets out of plans, history and logs."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

HIDDEN = "***"
SHORTEST_IN_ENVIRONMENT = 6
_NAME = r"(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|api_?key|(?<![a-z])(?:key|pass|pat|sig))"
_SECRET_NAME = re.compile(rf"{_NAME}(?:_?key)?$", re.IGNORECASE)
_IN_URL = re.compile(
    r"(://[^\s/@:]{0,200}:)[^\s/]{1,500}(?=@)|(https?://)[^\s/@:]{1,500}(?=@)"
    rf"|([?&][\w-]{{0,40}}{_NAME}=)[^\s&#'\"]+",
    re.IGNORECASE,
)


def in_environment(env: Mapping[str, str]) -> list[str]:
    return [value for name, value in env.items() if len(value) >= SHORTEST_IN_ENVIRONMENT and _SECRET_NAME.search(name)]


def redact(value: Any, secrets: Iterable[str] = ()) -> Any:
    """Text or JSON, without the given secrets and without the credentials in its URLs."""
    known = sorted(filter(None, secrets), key=len, reverse=True)

    def cleaned(item: Any) -> Any:
        if isinstance(item, Mapping):
            return {key: cleaned(inner) for key, inner in item.items()}
        if isinstance(item, list | tuple):
            return [cleaned(inner) for inner in item]
        if not isinstance(item, str):
            return HIDDEN if known and str(item) in known else item
        for secret in known:
            item = item.replace(secret, HIDDEN)
        return _IN_URL.sub(rf"\1\2\3{HIDDEN}", item) if "://" in item else item

    return cleaned(value)
