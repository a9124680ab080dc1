"""Keeps secrets out of plans, history and logs."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

HIDDEN = "***"
SHORTEST_IN_ENVIRONMENT = 6
_NAME = r"(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|api_?key|(?<![a-z])(?:key|pass|pat|sig))"
_SECRET_NAME = re.compile(rf"{_NAME}(?:_?key)?$", re.IGNORECASE)
SECRET_PARAMETER = re.compile(
    r"(?:^|_)(?:password|passwd|passphrase|secret|credentials?|authorization|apikey|(?:api|access|private|secret)_key)$"
    r"|^(?!.*(?:page|next|continuation|cursor|sync|max))(?:\w+_)?token$"
)
"""The names, in snake case, that make a parameter secret unless it says otherwise."""
SECRET_SETTING = re.compile(r"token|secret|passw|credential|cookie|auth|key(?![a-z])", re.IGNORECASE)
"""Broader, for a server's variables, headers and options: those are where keys go."""
SECRETS_IN_ADDRESS = re.compile(r"://[^/@:]*:([^/]+)@|://([^/@:]+)@|[?&][^=&]+=([^&#]+)")
"""Likewise for a server's URL, where any value in the query may be one."""
_IN_URL = re.compile(
    r"(://[^\s/@:]{0,200}:)[^\s/]{1,500}(?=@)|(https?://)[^\s/@:]{1,500}(?=@)"
    rf"|([?&][\w-]{{0,40}}{_NAME}=)[^\s&#'\"]+",
    re.IGNORECASE,
)
_KNOWN_SHAPES = (
    r"(?:gh[pousr]_|github_pat_|glpat-|[srp]k[-_]|xox[a-z]-|hf_|npm_|pypi-|AIza)(?=[\w-]*\d)[\w-]{16,}"
    r"|A[KS]IA[0-9A-Z]{16}|eyJ[\w-]{8,}\.[\w-]+\.[\w-]*"
)
_SHAPED = re.compile(rf"(?<![\w-])(?:{_KNOWN_SHAPES})")
_ANNOUNCED = re.compile(
    rf"(?:(?P<strong>pass(?:word|wd|phrase|code)|\bpin|密码|口令)|{_NAME}|bearer|令牌|密钥)"
    r"(?:(?P<sign>[\"']?\s*[=:：]\s*|\s+is\s+|\s*[是为]\s*)|\s+(?:(?:to|as|of)\s+)?|(?<=[码令牌钥]))"
    r"""(?:"(?P<a>[^"]+)"|'(?P<b>[^']+)'|(?P<c>\S+))""",
    re.IGNORECASE,
)
_ORDINARY = re.compile(r"[^\W\d_]{1,19}[.,?]?|[\w.-]*/[\w./-]*\.\w{1,4}|[a-z_-]+(?:\.[a-z]{1,4}|/)?")
SHORTEST_SUSPECT = 4


def suspected(text: str, values: Iterable[Mapping[str, Any]] = (), *, is_understood: bool) -> list[str]:
    """What looks like a secret though nothing declares it one. A guess is good enough only for what is stored.

    In a request that was understood, a plain word after "password" is taken to be prose, as in a commit's message.
    """
    found = _SHAPED.findall(text)
    for match in _ANNOUNCED.finditer(text):
        value = match["a"] or match["b"] or match["c"].rstrip("\"',")
        if match["sign"] or not _ORDINARY.fullmatch(value) or (match["strong"] and not is_understood):
            found.append(value)
    for name, value in (item for mapping in values for item in mapping.items()):
        if isinstance(value, Mapping):
            found += suspected("", [value], is_understood=True)
        elif name != "key" and _is_secret_name(name) and not isinstance(value, bool | list):
            found.append(str(value))
        elif isinstance(value, str | list):
            found += suspected(" ".join(map(str, value)) if isinstance(value, list) else value, is_understood=True)
    return [one for one in found if len(one) >= SHORTEST_SUSPECT]


def in_environment(env: Mapping[str, str]) -> list[str]:
    return [value for name, value in env.items() if len(value) >= SHORTEST_IN_ENVIRONMENT and _is_secret_name(name)]


@lru_cache(maxsize=1024)
def _is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def _spellings(secret: str) -> tuple[str, ...]:
    """As it is, and as it stands within a quoted command or JSON."""
    if secret.isalnum():
        return (secret,)
    return secret, secret.replace("'", "'\"'\"'"), json.dumps(secret, ensure_ascii=False)[1:-1]


def redact(value: Any, secrets: Iterable[str] = ()) -> Any:
    """Text or JSON, without the given secrets and without the credentials in its URLs."""
    known = sorted({form for secret in secrets if secret for form in _spellings(secret)}, key=len, reverse=True)

    def cleaned(item: Any) -> Any:
        if isinstance(item, str):
            for secret in known:
                item = item.replace(secret, HIDDEN)
            return _IN_URL.sub(rf"\1\2\3{HIDDEN}", item) if "://" in item else item
        if isinstance(item, (list, tuple)):
            return [cleaned(inner) for inner in item]
        if isinstance(item, (dict, Mapping)):
            return {key: cleaned(inner) for key, inner in item.items()}
        return HIDDEN if known and str(item) in known else item

    return cleaned(value)
