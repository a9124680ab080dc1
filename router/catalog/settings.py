"""What `config.yaml` sets, apart from definitions."""

import re
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from router.core.model import FreeForm, Many, Model
from router.core.web import is_loopback
from router.store.history import HistorySettings

USERS_OWN = ("model", "history", "undo", "core", "typed")
"""Settings that a project can't make."""
LONGEST_VARIABLE = 38
"""A longer name is a key that was pasted in its place."""


class ModelSettings(Model):
    base_url: str = Field(description="An OpenAI-compatible endpoint.")
    name: str = Field(min_length=1, description="The model's name at that endpoint.")
    api_key_env: str | None = Field(
        None, description="The variable that holds the key. `OPENAI_*` variables are sent only if named here."
    )
    options: FreeForm = Field(
        {}, description="Sent unchanged with each request. `stream_options: null` stops asking for token counts."
    )
    max_rounds: int = Field(
        10, ge=1, description="Calls to the model for one request. At the limit, the last reply's tool calls don't run."
    )
    max_tools: int = Field(
        30, ge=0, le=30, description="Tools offered at once, up to 30. Use 0 for a model without function calling."
    )
    timeout: float = Field(120, gt=0, description="Seconds that the endpoint may stay silent.")
    retries: int = Field(
        2,
        ge=0,
        description="Further tries of a busy or unreachable endpoint. `Retry-After` is honoured up to two minutes.",
    )
    protocol: str = Field("functions", description="How tools are offered and called: `functions` or `vcp`.")
    allow_remote: bool = Field(False, description="Send to an address that isn't loopback without asking first.")

    @field_validator("base_url")
    @classmethod
    def _is_address(cls, url: str) -> str:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("`base_url` is not a web address\nwrite it like http://127.0.0.1:8080/v1")
        if "@" in parts.netloc:
            raise ValueError("`base_url` holds a credential\nput the key in a variable, and name that in `api_key_env`")
        return parts._replace(path=parts.path.rstrip("/").removesuffix("/chat/completions")).geturl()

    @field_validator("api_key_env")
    @classmethod
    def _is_variable(cls, name: str | None) -> str | None:
        if name and (len(name) > LONGEST_VARIABLE or not re.fullmatch(r"[A-Za-z_]\w*", name)):
            raise ValueError("`api_key_env` must be a variable's name, such as MY_KEY\nexport the key under that name")
        return name

    @property
    def origin(self) -> str:
        parts = urlsplit(self.base_url)
        return f"{parts.scheme}://{parts.netloc.lower()}"

    @property
    def is_loopback(self) -> bool:
        return is_loopback(self.base_url)


class TypedSettings(Model):
    """How the interactive shell tells a command from a sentence."""

    programs: Many[str] = Field(
        (), description="Programs that run as typed even without an option, as in `git status`."
    )
    verbatim: Many[str] = Field((), description="Programs that run as typed with any words, such as `echo`.")
    destructive: Many[str] = Field((), description="Globs of the commands that are asked about first.")


class UndoSettings(Model):
    enabled: bool | None = Field(None, description="False keeps no copies. The default is that of the history.")
    keep_days: float = Field(7, gt=0, description="Older changes can't be undone, and their copies are deleted.")
    max_megabytes: float = Field(500, gt=0, description="For all copies together. The oldest make room.")

    @property
    def seconds(self) -> float:
        return self.keep_days * 86_400

    @property
    def room(self) -> int:
        return int(self.max_megabytes * (1 << 20))


class Settings(Model):
    builtin: bool = Field(True, description="False leaves out the built-in capabilities and servers.")
    core: Many[str] = Field((), description="The built-ins for which `extends` is true unless you say otherwise.")
    model: ModelSettings | None = Field(None, description="The optional language model.")
    history: HistorySettings = Field(
        default_factory=HistorySettings.model_construct, description="What the history keeps."
    )
    typed: TypedSettings = Field(
        default_factory=TypedSettings.model_construct, description="Which lines the interactive shell runs as commands."
    )
    undo: UndoSettings = Field(default_factory=UndoSettings.model_construct, description="What undo keeps.")
