"""Recognises secrets, and takes them out of text.

Code that meets a secret adds it to its request's `Secrets`. They are removed where text leaves: on the terminal, and
in events, plans, logs, and what is sent to a model or a client.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from router.core.types import Effect, Json

HIDDEN = "***"
SHORTEST_IN_ENVIRONMENT = 6
SHORTEST_SUSPECT = 4
LONGEST_WORD = 12
_NAME = (
    r"(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|authorization|(?:api|access|account|private)_?key"
    r"|(?<!by)(?<!com)(?<!sur)(?<!ask)pass|(?<!old)pwd|(?<![a-z])(?:key|pat|sig|auth|jwt))"
)
_SECRET_ENDING = re.compile(rf"{_NAME}(?:_?key)?$", re.IGNORECASE)
_SECRET_WORD = re.compile(r"(?:^|_)(?:secrets?|tokens?|passw(?:or)?d|passphrase|(?:api|private|access)_?keys?)_")
_ABOUT_A_SECRET = re.compile(
    r"_(?:file|path|dir|folder|ur[il]|endpoint|host|sock|id|arn|name|user|type|format|mode|method|backend|provider|env"
    r"|header|store|command|cmd|count|limit|length|size|ttl|seconds|ms|timeout|expiry|enabled|required)s?$"
    r"|^(?:old)?pwd$|(?:^|_)max_"
)
SECRET_PARAMETER = re.compile(
    r"(?:^|_)(?:password|passwd|passphrase|secret|credentials?|authorization|apikey|(?:api|access|private|secret)_key)$"
    r"|^(?!.*(?:page|next|continuation|cursor|sync|max))(?:\w+_)?token$"
)
"""The names, in snake case, that make a parameter secret unless it says otherwise."""
SECRET_SETTING = re.compile(r"token|secret|passw|credential|cookie|auth|key(?![a-z])|[_-]p(?:wd|ass|at)$", re.I)
"""Broader, for a server's variables, headers and options: those are where keys go."""
_USER = r'://[^\s/:"\[]{0,200}:(?!(?:\d{1,5}|\$\{?\w+\}?)[/?#"])'
"""Whatever follows this colon is a password, unless it is a port."""
# It may hold `@` and `/`, so it ends at the first `@` before a dotted host, or else at the last that could end it.
_PASSWORD = r'(?:[^\s"]{1,500}?(?=@[\w-]+\.(?![^\s/"]{0,500}@))|[^\s/]{1,500}(?=@)|[^\s"]{1,500}(?=@))'
SECRETS_IN_ADDRESS = re.compile(rf"{_USER}({_PASSWORD})@|://([^/:]+)@|[?&][^=&]+=([^&#]+)")
"""Likewise for a server's URL, where any value in the query may be one."""
_IN_URL = re.compile(
    rf'({_USER}){_PASSWORD}|((?:(?<=http)|(?<=https))://)[^\s/:"]{{1,500}}(?=@)'
    rf"|([?&#][\w-]{{0,40}}(?:{_NAME}|signature|hmac|session_?id)=)[^\s&#'\"]+"
    # To know a webhook's address is to be allowed to use it.
    r"|(://hooks\.[\w.-]+/\w+/|/api/webhooks/|/webhookb2/|://api\.telegram\.org/bot|/(?:web)?hooks?/(?=[\w-]{20}))"
    r"[^\s'\"?#]+",
    re.IGNORECASE,
)
_KNOWN_SHAPES = (
    r"(?:gh[pousr]_|github_pat_|glpat-|[srp]k[-_]|xox[a-z]-|hf_|npm_|pypi-|AIza)(?=[\w-]*\d)[\w-]{16,}"
    r"|A[KS]IA[0-9A-Z]{16}|eyJ[\w-]{8,}\.[\w-]+\.[\w-]*"
)
_SHAPED = re.compile(rf"(?<![\w-])(?:{_KNOWN_SHAPES})")
PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY-----\s[A-Za-z0-9+/=\s:,-]{40,}")
_SCHEME = r"(?:(?:bearer|basic|token|digest|apikey)\s+)?"
_VALUE = r"""(?:"(?P<a>[^"]+)"|'(?P<b>[^']+)'|(?P<c>\S+))"""
_ANNOUNCED = re.compile(
    rf"(?:(?P<strong>pass(?:word|wd|phrase|code)|\bpin|\bpw|密码|口令)|{_NAME}|bearer|令牌|密钥)"
    r"(?:(?P<sign>[\"']?\s*[=:：]\s*|\s+is\s+|\s*[是为]\s*)|\s+(?:(?:to|as|of)\s+)?|(?<=[码令牌钥]))"
    rf"{_SCHEME}{_VALUE}",
    re.IGNORECASE,
)
_ASSIGNED = re.compile(rf"(?<![\w-])(?P<name>[A-Za-z][\w-]{{0,60}})={_VALUE}")
_IN_COMMAND = re.compile(
    r"(?:\s-u|--user)[ =][^\s:]+:([^\s'\"]+)|\b(?:mysql\w*|mariadb)\b[^\n]{0,200}?\s-p([^\s'\"]+)"
    r"|\b(?:(?:sshpass|mongo\w*|7za?|(?:un)?rar|(?:docker|podman|registry|az) login)\b[^\n]{0,200}?\s-p"
    r"|redis-cli\b[^\n]{0,200}?\s-a|(?:(?:un)?zip|sqlcmd|ssh-keygen)\b[^\n]{0,200}?\s-[PN]|(?i:identified by))"
    r"\s*['\"]?([^\s'\"]+)"
    r"|(?<![\w.-])(?!mailto:|npm:)[\w.-]{1,200}:(?!//)([^\s'\"]{1,500})@(?!sha\d)(?=[A-Za-z(/\[]|\d+\.\d+\.\d+\.\d)"
    r"|\bcurl\b[^\n]{0,200}?\s(?:-[a-zA-Z]*b|--cookie)[ =]?(?:'([^']+)'|\"([^\"]+)\"|(\S+=\S+))"
)
_COMMAND_NAME = re.compile(r"(?:^|_)(?:command|cmd|script|arg(?:ument)?s)$")
_RUN_OF_LETTERS = re.compile(r"[A-Za-z0-9]{8,}(?![A-Za-z0-9]|[\w-]*(?:/|\.[a-z]{1,4}\b))")
"""Other than in the name of a folder, a file or a host."""
_PLAIN = re.compile(r"[A-Za-z]+|[a-z]+\d{1,3}(?:sum)?|[\dTZ]+|[\da-f]{8,12}|[\da-f]{40}")
"""A word, one with a version, a number or a time, or a commit."""
_ORDINARY = re.compile(r"[^\W\d_]{1,19}[.,?]?|[\w.-]*/[\w./-]*\.\w{1,4}|[a-z_-]+(?:\.[a-z]{1,4}|/)?")
_CONTENT = r"(?:file_?|new_?|old_?)?(?:contents?|te?xt|str(?:ing)?)|old|new|edits|patch|data|value"
_CONTENT_NAME = re.compile(_CONTENT, re.IGNORECASE)
_FILE_NAME = re.compile(r"(?:file_?)?paths?|file(?:_?name)?", re.IGNORECASE)
_TYPED_CONTENT = re.compile(r"""(\b(?:contents?|old|new)(?:=|"\s*:\s*)).+""", re.DOTALL)


class Secrets:
    """The values that must not leave. Each is passed on to `parent`.

    `words` are hidden only where they stand alone, since one as short as `a` is part of many others.
    """

    def __init__(self, values: Iterable[str] = (), parent: "Secrets | None" = None, words: Iterable[str] = ()) -> None:
        self._parent = parent
        self._words = _as_whole_words(words)
        self._values: set[str] = set()
        self._spelt: tuple[int, list[str]] = 0, []
        self.update(values)

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._values))

    @property
    def is_empty(self) -> bool:
        return not (self._values or self._words)

    def update(self, values: Iterable[str]) -> None:
        values = [value for value in values if value]
        self._values.update(values)
        if self._parent:
            self._parent.update(values)

    def redact(self, value: Any) -> Any:
        """Text or JSON, without these secrets and without the credentials in its URLs."""
        if self._spelt[0] != len(self._values):
            values = list(self._values)
            self._spelt = len(values), sorted({one for v in values for one in _spellings(v)}, key=len, reverse=True)
        known = self._spelt[1]

        def cleaned(item: Any) -> Any:
            if isinstance(item, str):
                for secret in known:
                    item = item.replace(secret, HIDDEN)
                item = self._words.sub(HIDDEN, item) if self._words else item
                return _IN_URL.sub(rf"\1\2\3\4{HIDDEN}", item) if "://" in item else item
            if isinstance(item, (list, tuple)):
                return [cleaned(inner) for inner in item]
            if isinstance(item, (dict, Mapping)):
                return {key: cleaned(inner) for key, inner in item.items()}
            return HIDDEN if known and str(item) in known else item

        return cleaned(value)

    def are_in(self, value: Any) -> bool:
        return json.dumps(self.redact(value), default=str) != json.dumps(value, default=str)


def unfit_to_store(text: str, steps: Iterable[Json], *, is_understood: bool, private: Iterable[str] = ()) -> Secrets:
    """What no store gets, besides the known secrets: those that are suspected, private values and files' contents.

    `steps` are as in a plan's JSON.
    """
    hidden, private = suspected(text, is_understood=is_understood), list(private)
    for step in steps:
        values = step["parameters"]
        hidden += suspected(step.get("edited") or "", [values])
        # Any program may take a secret in a way of its own, so of a command only the plain words are kept.
        commands = texts_in([step.get("edited"), *(values[name] for name in values if _COMMAND_NAME.search(name))])
        hidden += [word for word in _RUN_OF_LETTERS.findall(" ".join(commands)) if not _PLAIN.fullmatch(word)]
        private += texts_in([values.get(name) for name in step.get("private", ())])
        if step.get("effect") != Effect.SAFE:
            contents = texts_in([values[name] for name in file_contents(values)])
            hidden += [one for one in contents if len(one) >= SHORTEST_SUSPECT]
    short = {one for one in private if len(one) <= LONGEST_WORD}
    return Secrets([*hidden, *(one for one in private if one not in short)], words=short)


def suspected(text: str, values: Iterable[Mapping[str, Any]] = (), *, is_understood: bool = True) -> list[str]:
    """What looks like a secret though nothing declares it one. A guess is good enough only for what is stored.

    In a request that was understood, a plain word after "password" is taken to be prose, as in a commit's message.
    """
    found = [*evident(text), *map("".join, _IN_COMMAND.findall(text))]
    for match in _ANNOUNCED.finditer(text):
        value = _value_of(match)
        if match["sign"] or not _ORDINARY.fullmatch(value) or (match["strong"] and not is_understood):
            # In a connection string, the password may turn up again without the settings after it.
            found += [value, value.partition(";")[0]]
    found += [_value_of(match) for match in _ASSIGNED.finditer(text) if is_secret_name(match["name"])]
    found += [secret for mapping in values for secret in _in_values("", mapping)]
    return [one for one in dict.fromkeys(found) if len(one) >= SHORTEST_SUSPECT]


def evident(text: str) -> list[str]:
    """The secrets that their own shape gives away, in text of any length."""
    return [*_SHAPED.findall(text), *PRIVATE_KEY.findall(text)]


def in_environment(env: Mapping[str, str]) -> list[str]:
    return [value for name, value in env.items() if len(value) >= SHORTEST_IN_ENVIRONMENT and is_secret_name(name)]


def is_secret_setting(name: str) -> bool:
    """For a server's variables, headers and options. `--key-file` and `AUTHOR` only sound like one."""
    return bool(SECRET_SETTING.search(name)) and not re.search(rf"{_ABOUT_A_SECRET.pattern}|author(?!iz)", _words(name))


def file_contents(values: Json) -> list[str]:
    """The names of the values that a change would write into a file. Any file may hold secrets."""
    has_file = any(map(_FILE_NAME.fullmatch, values)) or {"old", "new"} <= values.keys()
    return [name for name in values if has_file and _CONTENT_NAME.fullmatch(name)]


def without_typed_contents(line: str) -> str:
    """A typed `call`, cut where the text for a file begins."""
    return _TYPED_CONTENT.sub(rf"\1{HIDDEN}", line) if re.search(r"\bcall\s", line) else line


def texts_in(value: Any) -> Iterator[str]:
    """The strings anywhere in JSON."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(item)


def _in_values(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        label = value.get("name", value.get("key"))  # headers and variables also come as pairs
        for key, item in value.items():
            yield from _in_values(str(label if key == "value" and label else key), item)
    elif isinstance(value, list | tuple):
        yield from suspected(" ".join(item for item in value if isinstance(item, str)))
        if len(value) == 2 and isinstance(value[0], str) and is_secret_name(value[0]):
            yield from _in_values(value[0], value[1])
        for item in value:
            yield from _in_values(name, item)
    elif name != "key" and (is_secret_name(name) or name.lower() == "pwd") and not isinstance(value, bool | None):
        yield from (str(value), re.sub(f"^{_SCHEME}", "", str(value), flags=re.IGNORECASE))
    elif isinstance(value, str):
        yield from suspected(value)


def _value_of(match: re.Match[str]) -> str:
    return match["a"] or match["b"] or match["c"].rstrip("\"',}")


@lru_cache(maxsize=1024)
def is_secret_name(name: str) -> bool:
    words = _words(name)
    return not _ABOUT_A_SECRET.search(words) and bool(_SECRET_ENDING.search(words) or _SECRET_WORD.search(words))


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|\W+", "_", name).lower()


def _as_whole_words(words: Iterable[str]) -> re.Pattern[str] | None:
    spelt = sorted({one for word in words if word.strip() for one in _spellings(word)}, key=len, reverse=True)
    return re.compile(f"(?<![a-zA-Z0-9])(?:{'|'.join(map(re.escape, spelt))})(?![a-zA-Z0-9])") if spelt else None


def _spellings(secret: str) -> tuple[str, ...]:
    """As it is, as it stands within a quoted command, JSON or a URL, and line by line."""
    if secret.isalnum() and secret.isascii():
        return (secret,)
    lines = [line.strip() for line in secret.splitlines() if len(line.strip()) >= SHORTEST_SUSPECT]
    in_json = [json.dumps(secret, ensure_ascii=escapes)[1:-1] for escapes in (False, True)]
    return secret, secret.replace("'", "'\"'\"'"), quote(secret, safe="", errors="replace"), *in_json, *lines
