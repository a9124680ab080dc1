"""Writing CSV, JSON and YAML so that text stays text."""

import csv
import io
import re
from typing import Any

from router.tools.data.documents import Written, json_text
from router.tools.data.tables import as_table, records_in

_FORMULA = re.compile(r"(?!-\d+(?:\.\d+)?(?:e[-+]?\d+)?\Z)(?:\s*[=+\-@]|[\t\r])")


def as_csv(document: Any) -> str:
    # Unwrapped only where the wrapper holds nothing else, which would be lost.
    table = as_table(records_in(document) if isinstance(document, dict) and len(document) == 1 else document)
    text = io.StringIO()
    # The apostrophe keeps a spreadsheet from running a cell as a formula.
    rows = ([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in (table.columns, *table.rows))
    csv.writer(text).writerows(rows)
    return text.getvalue()


def as_json(document: Any) -> str:
    return json_text(_plain(document), indent=2, allow_nan=False) + "\n"


def as_yaml(document: Any) -> str:
    import yaml

    def text(dumper: yaml.SafeDumper, value: str) -> yaml.Node:
        # PyYAML quotes what YAML 1.1 would misread, but not `089` or `1e3`, which 1.2 reads as numbers.
        style = "'" if re.fullmatch(r"[-+.]?\d[\w.+-]*|[yYnN]", value) else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, style)

    def fraction(dumper: yaml.SafeDumper, value: Written) -> yaml.Node:
        return dumper.represent_scalar("tag:yaml.org,2002:float", str(value))

    yaml.SafeDumper.add_representer(str, text)
    yaml.SafeDumper.add_representer(Written, fraction)
    return yaml.safe_dump(_plain(document), sort_keys=False, allow_unicode=True)


def _plain(value: Any) -> Any:
    """Dates and times, which JSON lacks, become text."""
    if isinstance(value, dict):
        return {str(key) if isinstance(key, Written) else _plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    return value.isoformat() if hasattr(value, "isoformat") else value


WRITERS = {"csv": as_csv, "json": as_json, "yaml": as_yaml}
