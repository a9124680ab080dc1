"""Fuzzes the parsers that this project wrote. Any input may be refused with a clear error, and nothing else.

pip install atheris
python benchmarks/fuzz.py PARSER [-max_total_time=600 and other libFuzzer options]

PARSER is a key of `SEEDS`.
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import atheris

with atheris.instrument_imports(include=["router"]):
    from router import Router, RouterError
    from router.catalog.documents import read_front_matter
    from router.catalog.sources.tasks.just import JUST
    from router.catalog.sources.tasks.make import MAKE
    from router.core.context import Context
    from router.core.secrets import Secrets, suspected
    from router.core.templates import Template, Variables
    from router.core.terminal import Process
    from router.core.types import Effect
    from router.intent.parameters import find_values
    from router.intent.parameters.amounts import read_amount
    from router.planning.policy.commands import commands_in
    from router.tools.data.tables import read_table
    from router.tools.program import Failure
    from router.vcp import parse_tool_requests

SEEDS = {
    "request": [
        "hey sensei, stage 'my notes.txt' and b.txt then commit with message \"fix (it)\"; don't push",
        "find *.log files older than 7 days larger than 1.5 MB in ./src, 然后查看最近三次提交",
        "convert 3:30pm on March 3rd from Tokyo to UTC+2 before you download https://example.com/a?b=1",
    ],
    "values": ['3:30pm on March 3rd, 2 weeks ago, 下周一, 1h 30m, two and a half GB, {"a": [1]}, "x y" HEAD~2 a@b.org'],
    "makefile": ["A := x\ninclude *.mk\n.PHONY: a\n## doc\na b: $(A) ## c\n\techo \\\n x\ndefine B\nendef\nrun-%: a\n"],
    "justfile": ["alias b := a\nmod m\nimport 'x'\n# doc\n[arg('p', long)]\n@a p q='1' *r: c\n  echo {{p}}\n"],
    "shell": ['A=1 git -C x log -n 3 -- "$A" | head -1 && sh -c \'cat "$1"\' - a > b; python -m router.tools.find'],
    "table": ['# note\nname;sum;day\n"a;b";1.234,5;03/04/2020\nc;;\n'],
    "secrets": ['log in with password hunter22 at https://u:p@example.com/?token=abc --key=sk-123 {"secret": 1}'],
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


class OneFile(NamedTuple):
    """A project with one file, and no task runner to ask."""

    path: Path
    text: str

    def read(self, path: Path) -> str | None:
        return self.text if path == self.path else None

    def ask(self, *argv: str) -> None:
        return None


def target(name: str, folder: Path) -> Callable[[str], object]:
    file = folder / "capabilities" / "a.yaml"
    file.parent.mkdir()
    (folder / "config.yaml").write_text("" if name == "request" else "builtin: false")
    router = Router(folder, env={"ROUTER_HOME": str(folder), "HOME": str(folder)})

    def template(text: str) -> None:
        values = {"a": text, "list": ["-x", "y"], "none": None}
        variables = Variables(Context(folder, {}), values, [lambda name, _: Template(text[len(name) :])])
        assert variables.command(["--", "{{a}}"]) == ["--", text]
        variables.data({"key": variables.command(text.split())})

    def saved(text: str, path: Path = file) -> Path:
        path.write_text(text)
        return path

    return {
        "request": lambda text: router.plan(text).to_dict(),
        "values": lambda text: (find_values(text, Context(folder, {})), read_amount(text, None)),
        "makefile": lambda text: list(MAKE.tasks(file, OneFile(file, text))),
        "justfile": lambda text: list(JUST.tasks(file, OneFile(file, text))),
        "shell": lambda text: commands_in(Process(["sh", "-c", text], folder, {}), text, Effect.SAFE),
        "table": lambda text: list(read_table(str(saved(text, folder / "a.csv"))).rows),
        "secrets": lambda text: Secrets(suspected(text, is_understood=False)).redact(text),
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
        with suppress(RouterError, Failure):
            parse(data.decode(errors="replace"))

    one(SEEDS[name][0].encode())
    limits = ["-timeout=10", "-rss_limit_mb=1500", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], *limits, *sys.argv[2:], str(corpus)], one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
