"""What `config.yaml` sets, apart from definitions."""

from pydantic import Field

from router.core.model import FreeForm, Model

USERS_OWN = ("model", "encoder")
"""Settings that a project can't make."""


class ModelSettings(Model):
    base_url: str = Field(description="An OpenAI-compatible endpoint.")
    name: str
    api_key_env: str | None = Field(None, description="The environment variable that holds the key.")
    options: FreeForm = Field({}, description="Sent with each request, as they are.")


class Settings(Model):
    builtin: bool = Field(True, description="False leaves out the built-in capabilities and servers.")
    encoder: str | None = Field(None, description="An ONNX sentence encoder: a name on the hub, or a folder.")
    model: ModelSettings | None = None
