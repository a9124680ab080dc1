"""Tools' schemas in the form that every endpoint accepts."""

from typing import Any

from router.core.types import Json, list_in, mapping_in

_NAMED_SCHEMAS = ("properties", "patternProperties", "$defs", "definitions")
_INNER_SCHEMAS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")


def acceptable(schema: Any) -> Any:
    """One array without `items`, valid as it is, makes OpenAI and Gemini refuse the whole request."""
    if isinstance(schema, list):
        return [acceptable(one) for one in schema]
    if not isinstance(schema, dict):
        return schema
    mended: Json = schema | {key: acceptable(schema[key]) for key in _INNER_SCHEMAS if key in schema}
    for key in filter(schema.__contains__, _NAMED_SCHEMAS):
        mended[key] = {name: acceptable(one) for name, one in mapping_in(schema[key]).items()}
    if schema.get("type") == "array" or "array" in list_in(schema.get("type")):
        items = mended.get("items")
        mended["items"] = {"anyOf": items} if items and isinstance(items, list) else mapping_in(items)
    return mended
