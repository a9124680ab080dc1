"""What the router adds to a script, to a cached tool script, and to each step of a workflow."""

import json

from stage import ROUTER, Stage, print_table, race, stage

ROUNDS = 30
WORKFLOW_ROUNDS = 7
SIZES = (25, 50, 100, 200)
TOOL = '''\
# /// script
# dependencies = ["packaging"]
# [tool.router]
# effect = "safe"
# sandbox = {sandbox}
# ///
"""Normalise a version number."""
from packaging.version import Version

def execute(arguments):
    return str(Version("v1.0"))

if __name__ == "__main__":
    print(execute({{}}))
'''


def scripts(made: Stage) -> None:
    script = made.write("greet.sh", "#!/bin/sh\necho hello\n")
    script.chmod(0o755)
    greet = {"examples": ["greet the team"], "effect": "safe", "scripts": str(script)}
    made.define("capabilities/greet.yaml", {"capabilities": {"greet": greet}})
    commands = {
        "the script itself": [str(script)],
        "`router call greet`": [ROUTER, "call", "greet"],
        "`router greet the team`": [ROUTER, "greet", "the", "team"],
    }
    _compare(made, commands, "hello\n", limit=25)


def tool_scripts(made: Stage) -> None:
    path = made.define("tools/plain.py", TOOL.format(sandbox="false"))
    made.router("call", "tool.plain")
    python = next(made.home.glob("cache/tools/*/bin/python"))
    commands = {
        "the tool script itself, in its environment": [str(python), str(path)],
        "`router call tool.plain`": [ROUTER, "call", "tool.plain"],
    }
    made.define("tools/boxed.py", TOOL.format(sandbox="true"))
    if made.router("call", "tool.boxed", allowed=(0, 126)):
        commands["the same, sandboxed"] = [ROUTER, "call", "tool.boxed"]
    _compare(made, commands, "1.0\n", limit=100)


def workflows(made: Stage) -> None:
    command = {"run": "true", "effect": "safe"}
    shapes = {
        "commands, in order": lambda _: command,
        "calls, in order": lambda _: {"call": "nothing"},
        "commands, in four chains": lambda at: command | {"id": f"s{at}", "needs": [f"s{at - 4}"] if at > 3 else []},
    }
    nothing = {"description": "Do nothing", "effect": "safe", "scripts": "true"}
    rows = []
    for shape, step in shapes.items():
        defined = {f"w{size}": [step(at) for at in range(size)] for size in SIZES}
        made.define("capabilities/flows.yaml", {"workflows": defined, "capabilities": {"nothing": nothing}})
        for name, steps in defined.items():
            ran = json.loads(made.router("call", name, "--json"))["results"][0]["data"]["steps"]
            assert [one["status"] for one in ran] == ["succeeded"] * len(steps)
        times = race({name: lambda _, name=name: made.router("call", name) for name in defined}, WORKFLOW_ROUNDS)
        rows.append([shape, *(f"{times[f'w{size}']:,.0f} ({times[f'w{size}'] / size:.1f})" for size in SIZES)])
    print_table(["workflow: ms (a step)", *(f"{size} steps" for size in SIZES)], rows)


def _compare(made: Stage, commands: dict[str, list[str]], output: str, limit: int) -> None:
    """The first command is what the others are measured against."""
    for argv in commands.values():
        assert made.run(*argv) == output
    times = race({name: lambda _, argv=argv: made.run(*argv) for name, argv in commands.items()}, ROUNDS)
    direct = next(iter(times.values()))
    print_table(["", "ms", f"added (limit {limit})"], [[name, ms, ms - direct] for name, ms in times.items()])


def main() -> None:
    with stage() as made:
        scripts(made)
        tool_scripts(made)
        workflows(made)


if __name__ == "__main__":
    main()
