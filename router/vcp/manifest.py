"""`plugin-manifest.json`. Manifests are written for other hosts, so unknown fields are ignored."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from router.core.errors import Location, RouterError
from router.core.types import Effect, Json, mapping_in

Kind = Literal[
    "synchronous",
    "asynchronous",
    "static",
    "messagePreprocessor",
    "service",
    "hybridservice",
    "internal",
    "distributed",
]
DEFAULT_SECONDS = 60
_SECONDS = {"asynchronous": 1800, "internal": 5}


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, value: Any) -> Any:
        return {key: item for key, item in value.items() if item is not None} if isinstance(value, dict) else value


class EntryPoint(_Part):
    command: str = ""
    script: str = ""


class Communication(_Part):
    protocol: str = ""
    timeout: float = Field(0, ge=0, allow_inf_nan=False)


class InvocationCommand(_Part):
    command: str = ""
    command_identifier: str = ""
    description: str = ""
    example: Any = ""
    parameters: Any = None

    @property
    def name(self) -> str:
        return self.command or self.command_identifier

    @property
    def text(self) -> str:
        return f"{self.description}\n{self.example}".strip()


class Placeholder(_Part):
    placeholder: str = Field("", validation_alias=AliasChoices("placeholder", "name"))


class Capabilities(_Part):
    invocation_commands: list[InvocationCommand] = []
    system_prompt_placeholders: list[Placeholder] = []


class Push(_Part):
    enabled: bool = False
    message_type: str = "plugin_callback_notification"
    target_client_type: str = "VCPLog"
    use_plugin_result_as_message: bool = False


class DeclaredParameter(_Part):
    """The keys of a `Parameter` that a manifest may set: none of them runs a command or reads a file."""

    type: Literal["string", "integer", "number", "boolean", "path", "url", "object"] = "string"
    is_list: bool = Field(False, alias="list")
    description: str = ""
    required: bool = False
    format: Literal["text", "word", "date", "time", "date-time", "timezone", "glob", "size", "email"] | None = None
    choices: dict[str, list[str]] | list[str] = {}
    secret: bool = False


class RouterSection(_Part):
    """The router's addition to a manifest."""

    examples: list[str] = []
    parameters: dict[str, DeclaredParameter] | None = None
    open_parameters: bool = False
    effect: Effect = Effect.WRITE


def _by_key(settings: Any) -> Any:
    """Some manifests have a list of settings that hold their own names."""
    return {str(mapping_in(one).get("key")): one for one in settings} if isinstance(settings, list) else settings


class Manifest(_Part):
    name: str = Field(min_length=1, max_length=200)
    plugin_type: Kind
    entry_point: EntryPoint
    display_name: str = ""
    description: str = ""
    communication: Communication = Field(default_factory=Communication.model_construct)
    config_schema: Annotated[Json, BeforeValidator(_by_key)] = {}
    capabilities: Capabilities = Field(default_factory=Capabilities.model_construct)
    refresh_interval_cron: str = ""
    web_socket_push: Push = Field(default_factory=Push.model_construct)
    router: RouterSection = Field(default_factory=RouterSection.model_construct)

    @property
    def seconds(self) -> float:
        return self.communication.timeout / 1000 or _SECONDS.get(self.plugin_type, DEFAULT_SECONDS)

    @property
    def placeholders(self) -> list[str]:
        return [one.placeholder.strip("{} ") for one in self.capabilities.system_prompt_placeholders]

    @property
    def is_tool(self) -> bool:
        if self.plugin_type in ("static", "messagePreprocessor", "service", "hybridservice"):
            return self.plugin_type != "static" and bool(self.capabilities.invocation_commands)
        return True


def validated(data: Any, where: Location | None = None) -> Manifest:
    try:
        return Manifest.model_validate(data)
    except ValidationError as error:
        detail = error.errors()[0]
        name = f"`{'.'.join(map(str, detail['loc']))}`" if detail["loc"] else "a manifest"
        faults = {"missing": "is missing", "model_type": "must be a JSON object"}
        fault = faults.get(detail["type"]) or detail["msg"].removeprefix("Input ")
        raise RouterError(f"{name} {fault}", where=where, hint="docs/vcp.md describes the manifest") from None
