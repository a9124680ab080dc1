"""Python files that bring their own dependencies."""

from pathlib import Path

from pydantic import Field

from router.catalog.routines import Routine
from router.catalog.tool_schemas import parameters_from_schema
from router.core.model import FreeForm, Many
from router.core.types import Json


class ToolScript(Routine):
    """What `[tool.router]` sets in a script's metadata. YAML under `tools:` overrides it."""

    prefix = "tool."

    path: Path = Field(description="The script. The loader fills it in.")
    checksum: str = Field("", description="Of the script. The loader fills it in.")
    requirements: FreeForm = Field({}, description="What its environment is built from. The loader fills it in.")
    input_schema: FreeForm = Field({"type": "object"}, alias="schema", description="Its arguments, as a JSON schema.")
    timeout: float = Field(60, gt=0, description="Seconds.")
    memory: int = Field(1024, ge=32, le=1 << 30, description="Megabytes.")
    max_output: int = Field(1 << 20, gt=0, description="Bytes, of what it prints and of what it returns.")
    env: Many[str] = Field((), description="The environment variables that it may see. Globs work.")
    sandbox: bool = Field(False, description="No network, and no writing but to `writable`. Needs bubblewrap.")
    writable: Many[str] = Field((), description="Paths, from the caller's folder. They may name parameters.")

    @classmethod
    def route(cls, name: str) -> Json:
        return {"provided": {"tool": name}}

    def stated(self) -> Json:
        return super().stated() | {"parameters": self.parameters | parameters_from_schema(self.input_schema)}
