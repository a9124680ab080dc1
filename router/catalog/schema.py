"""A JSON Schema of the YAML files. It allows the models' short forms, so that an editor flags no good file."""

from typing import Any

from pydantic import TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from router.catalog.layers import SECTIONS
from router.catalog.settings import Settings
from router.core.model import internal_keys
from router.core.types import Json
from router.servers.config import ServerConfig

_SCALAR = {"type": ["string", "number", "boolean"]}
_SCALARS = {"type": "array", "items": _SCALAR}
_SHORT_FORMS = {
    ("Capability", "parameters"): _SCALARS,
    ("Parameter", "type"): {"type": ["string", "array"], "pattern": r"^(list|array)|\[\]$"},
    ("Parameter", "choices"): {"anyOf": [_SCALAR, _SCALARS]},
    ("Parameter", "exists"): {"type": "boolean"},
    ("When", "parameter"): {"anyOf": [_SCALAR, _SCALARS]},
}


class _AsTyped(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> Json:
        """`no` and `3.10` are text to the router, and not to an editor."""
        return super().str_schema(schema) | _SCALAR

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Json:
        """A list may be written as its one item."""
        listed = super().tuple_schema(schema)
        return {"anyOf": [listed, listed["items"]]} if "items" in listed else listed

    def model_schema(self, schema: core_schema.ModelSchema) -> Json:
        """A model that looks at its input first takes text in place of a mapping."""
        full, validators = super().model_schema(schema), schema["cls"].__pydantic_decorators__.model_validators
        if schema["cls"] is ServerConfig:  # other clients' spellings are read too
            return full | {"additionalProperties": True}
        hidden = internal_keys(schema["cls"])
        full["properties"] = {key: one for key, one in full["properties"].items() if key not in hidden}
        if "required" in full:
            full["required"] = [key for key in full["required"] if key not in hidden]
        is_short = any(one.info.mode == "before" for one in validators.values())
        return full | {"type": ["object", "array", *_SCALAR["type"]], "items": _SCALAR} if is_short else full

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def file_schema() -> Json:
    sections: dict[str, Any] = {name: (dict[str, kind | None] | None, None) for name, kind in SECTIONS.items()}  # type: ignore[valid-type]
    schema = TypeAdapter(create_model("File", __base__=Settings, **sections)).json_schema(schema_generator=_AsTyped)
    models = schema["$defs"]
    for (model, key), short in _SHORT_FORMS.items():
        full = models[model]["properties"][key]
        models[model]["properties"][key] = {"anyOf": [full, short], "description": full.get("description", "")}
    heading = {"$schema": _AsTyped.schema_dialect, "title": "A router's config.yaml, capabilities or personas"}
    return schema | heading | {"patternProperties": {r"^(x-|\$)": {}}}
