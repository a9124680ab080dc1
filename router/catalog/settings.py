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
    name: str = Field(min_length=1)
    api_key_env: str | None = Field(None, description="The environment variable that holds the key.")
    options: FreeForm = Field({}, description="Sent with each request, as they are.")
    max_rounds: int = Field(10, ge=1, description="How often the model is called for one request.")
    max_tools: int = Field(30, ge=0, le=30, description="How many tools are offered at once. 0 offers none.")
    timeout: float = Field(120, gt=0, description="Seconds that the endpoint may stay silent.")
    retries: int = Field(2, ge=0, description="How often a busy or unreachable endpoint is tried again.")
    protocol: str = Field("functions", description="How tools are offered, and calls are read.")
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

    programs: Many[str] = Field((), description="Programs whose names start no sentence.")
    verbatim: Many[str] = Field((), description="Programs that take any words.")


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
    model: ModelSettings | None = None
    history: HistorySettings = Field(default_factory=HistorySettings.model_construct)
    typed: TypedSettings = Field(default_factory=TypedSettings.model_construct)
    undo: UndoSettings = Field(default_factory=UndoSettings.model_construct)
