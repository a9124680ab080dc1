"""Writes docs/reference/ from the code and the built-in YAML. Run `python -m scripts.reference`."""

from pathlib import Path

from scripts.reference import built_ins, commands, keys, personas

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "reference"
NOTICE = "<!-- Written by `python -m scripts.reference`. Edit the source, then run that. -->"


def pages() -> dict[Path, str]:
    blocks = built_ins.pages() | {"commands": commands.page(), "personas": personas.page(), "yaml": keys.page()}
    return {FOLDER / f"{name}.md": "\n\n".join(filter(None, [NOTICE, *page])) + "\n" for name, page in blocks.items()}
