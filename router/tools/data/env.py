"""Files of KEY=value lines, such as `.env`. Nothing in them is expanded."""

import re

from router.tools.changes import Text
from router.tools.program import Failure

NAME = re.compile(r".*\.env|\.env\..+")
_KEY = r"[\w.-]+"
_ENTRY = re.compile(
    rf"(?m)^(?P<lead>[ \t]*(?:export[ \t]+)?(?P<key>{_KEY})[ \t]*=(?:[ \t]+(?=[^\s#]))?)"
    r"""(?P<value>(?P<quoted>"(?:\\[\s\S]|[^"\\])*"|'[^']*')|[^\r\n]*?)"""
    r"(?P<rest>(?:[ \t]+#[^\r\n]*|[ \t]*)(?:\r?\n|\Z))"
)


def read(content: str) -> dict[str, str]:
    return {entry["key"]: _unquoted(entry) for entry in _ENTRY.finditer(content)}


def with_key(text: Text, key: str, value: str | None) -> str:
    """A key that stands twice changes in both places, since programs differ on which counts."""

    def changed(entry: re.Match[str]) -> str:
        if entry["key"] != key:
            return entry[0]
        return "" if value is None else entry["lead"] + _quoted(value, (entry["quoted"] or "")[:1]) + entry["rest"]

    if key in read(text.content):
        return _ENTRY.sub(changed, text.content)
    if value is None or not re.fullmatch(_KEY, key):
        raise Failure(f"{text.path} has no place `{key}`, so nothing was changed")
    return text.content + text.line_break * (text.content[-1:] not in "\n") + f"{key}={_quoted(value)}{text.line_break}"


def _unquoted(entry: re.Match[str]) -> str:
    value = entry["value"]
    if not entry["quoted"]:
        return value
    return re.sub(r'\\(["\\])', r"\1", value[1:-1]) if value[0] == '"' else value[1:-1]


def _quoted(value: str, old_quote: str = "") -> str:
    """Without escapes, on which shells and dotenv libraries disagree."""
    fits = {"": re.fullmatch(r"[\w@%+=:,./-]*", value), "'": "'" not in value, '"': not re.search(r'["$`\\]', value)}
    if (quote := next((one for one in (old_quote, "'", '"') if fits[one]), None)) is None:
        raise Failure("that value can't be quoted so that every program reads it alike", "edit the file by hand")
    return quote + value + quote
