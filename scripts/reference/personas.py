"""The built-in personas."""

from scripts.reference.built_ins import entries
from scripts.reference.markdown import table


def page() -> list[str]:
    rows = [
        (f"`{id_}`", ", ".join(one["nicknames"]), one["description"]) for id_, one in entries("personas", "personas")
    ]
    return [
        "# Built-in personas",
        "[The shell](../shell.md#personas) says how to use one. `router personas show NAME` gives its details.",
        table(("Id", "Nicknames", "Job"), sorted(rows)),
    ]
