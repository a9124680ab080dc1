"""Fuzzes the parsers that this project wrote. Any input may be refused with a `RouterError`, and nothing else.

pip install atheris
python benchmarks/fuzz.py request|template|yaml|front-matter|vcp [-max_total_time=60 and other libFuzzer options]
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["router"]):
    from router import Router, RouterError
    from router.catalog.documents import read_front_matter
    from router.core.context import Context
    from router.core.templates import Template, Variables
    from router.vcp import parse_tool_requests

SEEDS = {
    "request": [
        "hey sensei, stage 'my notes.txt' and b.txt then commit with message \"fix (it)\"; don't push",
        "find *.log files older than 7 days larger than 1.5 MB in ./src, 然后查看最近三次提交",
        "convert 3:30pm on March 3rd from Tokyo to UTC+2 before you download https://example.com/a?b=1",
    ],
    "template": ["{{a}} {{ b }}-{{list}} --x={{none}} {{self}}"],
    "yaml": [
        "x-a: &a {effect: safe}\ncapabilities:\n  a.b:\n    <<: *a\n    examples:\n      - go {{n}}\n"
        "    parameters: {n: {type: 'list[integer]', choices: [1], default: 1}}\n    rules: r\n    workflows: [w]\n"
        "    scripts: [{run: 'echo {{n}}', when: {any: [{file: x}], not: {os: macos}}}]\n"
        "rules:\n  r: {when: {parameter: n}, applies_to: '*'}\nhooks: {h: {run: ls, on: after}}\n"
        "workflows: {w: {steps: [{id: s, run: ls}, {call: c, needs: s}]}}\nvariables: {v: x}\n"
        "personas: {p: {nicknames: q}}\n"
    ],
    "front-matter": ["---\nname: a\nglobs: *.py\ndescription: >\n  b: c\nmetadata: {x: [1]}\n---\ntext"],
    "vcp": ["<<<[TOOL_REQUEST]>>>\ntool_name:「始」A「末」,\nb:「始ESCAPE」c「末ESCAPE」\n<<<[END_TOOL_REQUEST]>>>"],
}


def target(name: str, folder: Path) -> Callable[[str], object]:
    file = folder / "capabilities" / "a.yaml"
    file.parent.mkdir()
    (folder / "config.yaml").write_text("builtin: false" if name == "yaml" else "")
    router = Router(folder, env={"ROUTER_HOME": str(folder), "HOME": str(folder)})

    def template(text: str) -> None:
        values = {"a": text, "list": ["-x", "y"], "none": None}
        variables = Variables(Context(folder, {}), values, [lambda name, _: Template(text[len(name) :])])
        assert variables.command(["--", "{{a}}"]) == ["--", text]
        variables.data({"key": variables.command(text.split())})

    def saved(text: str) -> Path:
        file.write_text(text)
        return file

    return {
        "request": lambda text: router.plan(text).to_dict(),
        "template": template,
        "yaml": lambda text: saved(text) and router.catalog,
        "front-matter": lambda text: read_front_matter(saved(text)),
        "vcp": parse_tool_requests,
    }[name]


def main() -> None:
    name, folder = sys.argv[1], Path(tempfile.mkdtemp())
    parse, corpus = target(name, folder), folder / "corpus"
    corpus.mkdir()
    for number, seed in enumerate(SEEDS[name]):
        (corpus / str(number)).write_text(seed)

    def one(data: bytes) -> None:
        with suppress(RouterError):
            parse(data.decode(errors="replace"))

    one(SEEDS[name][0].encode())
    limits = ["-timeout=10", "-rss_limit_mb=1500", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], *limits, *sys.argv[2:], str(corpus)], one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
