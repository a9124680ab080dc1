"""What is taken out of all that a model, a client or a hub gets back."""

import os
from collections.abc import Iterator
from typing import Any

from router.core.context import Context
from router.core.secrets import Secrets, evident, in_environment, texts_in
from router.planning.policy.files import is_named_like_a_secret


def for_program(value: Any, secrets: Secrets, context: Context, said: Any = None) -> Any:
    """Also without keys, and the secrets in the project's `.env` files, which a test or a log may repeat.

    `said` is what the program itself sent. That comes back as it was, or the mask would confirm a guess.
    """
    own = "\n".join(texts_in(said))
    found = [*_in_dotenv_files(context), *(secret for text in texts_in(value) for secret in evident(text))]
    return Secrets([*secrets, *(secret for secret in found if secret not in own)]).redact(value)


def _in_dotenv_files(context: Context) -> Iterator[str]:
    from dotenv import dotenv_values

    for path in {path for folder in (context.code_root, context.cwd) for path in folder.glob(".env*")}:
        if is_named_like_a_secret(path.name) and path.is_file() and os.access(path, os.R_OK):
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                values = dotenv_values(stream=file, interpolate=False)
            yield from in_environment({name: value or "" for name, value in values.items()})
