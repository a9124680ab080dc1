"""The secrets that a project is known to have, and the signs of them in a file."""

import os
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from router.core.context import Context
from router.core.repository import unquoted
from router.core.secrets import PRIVATE_KEY, SHORTEST_IN_ENVIRONMENT, in_environment
from router.planning.policy.names import is_named_like_a_secret
from router.tools.walk import lines_of

MOST_LINES_READ, MOST_BYTES_READ = 5000, 8 << 20
_DOTENV_FILES = (".env*", "*.env", "*/.env*")
_PASSWORD_IN_ADDRESS = re.compile(r"\b(\w+)://([^\s/@:]*):([^\s/]+)@")
_PATCHED = re.compile(r'\n(?:---|\+\+\+) ("?[ab]/[^\0\t\r\n]{1,255})')


def in_settings(context: Context) -> Iterator[str]:
    """Of the `.env` files, and the passwords in the addresses that they or the environment hold."""
    texts = list(context.env.values())
    places = {(folder, glob) for folder in (context.code_root, context.cwd) for glob in _DOTENV_FILES}
    for path in {path for folder, glob in places for path in folder.glob(glob)}:
        if is_named_like_a_secret(path.name) and os.path.isfile(path):
            from dotenv import dotenv_values

            texts.append("".join(first_lines(path)))
            values = dotenv_values(stream=StringIO(texts[-1]), interpolate=False)
            yield from in_environment({name: value or "" for name, value in values.items()})
    for scheme, user, password in _PASSWORD_IN_ADDRESS.findall("\n".join(texts)):
        if len(password) >= SHORTEST_IN_ENVIRONMENT and password not in (scheme, user):
            yield from (password, unquote(password))


def first_lines(path: Path) -> Iterator[str]:
    return islice(lines_of(str(path)) if os.access(path, os.R_OK) else (), MOST_LINES_READ)


def start_of(path: Path) -> str:
    """Empty for all but a plain file that can be read."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return ""
    with open(path, "rb") as file:
        return file.read(MOST_BYTES_READ).decode(errors="replace")


def holds_one_of(text: str, secrets: Iterable[str]) -> bool:
    """Or a private key."""
    return any(secret in text for secret in secrets) or bool(PRIVATE_KEY.search(text))


def patched(text: str) -> set[str]:
    """The files that a patch changes."""
    return {unquoted(name)[2:] for name in _PATCHED.findall(f"\n{text}")}
