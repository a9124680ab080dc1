"""Resources, prompts, roots and tasks, against the reference server."""

import json
from pathlib import Path

import pytest
from mcp.server import MCPServer
from mcp_support import configure, faulty, node_server
from mcp_support.web import serving

TEXT = "demo://resource/dynamic/text/{resourceId}"
DOCUMENT = "demo://resource/static/document/architecture.md"


@pytest.fixture
def demo(bare):
    return configure(bare, demo=node_server("mcp-server-everything", "stdio"))


def test_resources_are_listed_and_read(demo):
    listed = [line.split("\t")[0] for line in demo.run("mcp", "resources", "demo").stdout.splitlines()]
    assert {TEXT, DOCUMENT} <= set(listed)
    assert demo.run("mcp", "read", "demo", DOCUMENT).stdout.startswith("# ")
    assert demo.run("mcp", "read", "demo", TEXT, "resourceId=7").stdout.startswith("Resource 7:")
    assert demo.json("mcp", "read", "demo", DOCUMENT)["contents"][0]["uri"] == DOCUMENT
    assert "needs `resourceId`" in demo.run("mcp", "read", "demo", TEXT).stderr
    missing = demo.run("mcp", "read", "demo", "demo://nothing")
    assert (missing.returncode, missing.stdout) == (1, "")
    assert missing.stderr.endswith("hint: `router mcp resources demo` lists them\n")


def test_files_stay_out_of_the_folder_unless_a_place_is_named(demo):
    blob = Path(demo.run("mcp", "read", "demo", "demo://resource/dynamic/blob/2").stdout.strip())
    assert blob.read_text().startswith("Resource 2:") and blob.is_relative_to(demo.home)
    [image] = demo.json("call", "demo.get-tiny-image", "--yes")["results"][0]["files"]
    assert Path(image).read_bytes().startswith(b"\x89PNG")
    assert list(demo.folder.iterdir()) == []

    demo.run("call", "demo.get-tiny-image", "--yes", "--output", "logo.png")
    demo.run("mcp", "read", "demo", DOCUMENT, "-o", "notes.md")
    assert "no file came back" in demo.run("call", "demo.echo", "message=hi", "--yes", "-o", "echo.txt").stderr
    assert sorted(path.name for path in demo.folder.iterdir()) == ["logo.png", "notes.md"]
    again = demo.run("mcp", "read", "demo", DOCUMENT, "-o", "logo.png")
    assert "exists already" in again.stderr
    assert (demo.folder / "logo.png").read_bytes() == Path(image).read_bytes()


def test_prompts_are_listed_filled_in_and_completed(demo):
    assert "args-prompt\tcity [state]\t" in demo.run("mcp", "prompts", "demo").stdout
    assert demo.run("mcp", "prompt", "demo", "args-prompt", "city=Oslo").stdout == "What's weather in Oslo?\n"
    assert "needs `city`" in demo.run("mcp", "prompt", "demo", "args-prompt").stderr
    assert "`args-prompt`" in demo.run("mcp", "prompt", "demo", "arg-prompt").stderr
    assert demo.run("mcp", "complete", "demo", "completable-prompt", "department=Eng").stdout == "Engineering\n"


def test_each_is_a_safe_capability(demo):
    demo.run("mcp", "tools", "demo")
    assert demo.run("call", "demo.prompt.args-prompt", "city=Oslo").stdout == "What's weather in Oslo?\n"
    assert demo.run("call", "demo.resource.Dynamic_Text_Resource", "resourceId=3").stdout.startswith("Resource 3:")
    assert demo.run("call", "demo.resources.read", f"uri={DOCUMENT}").stdout.startswith("# ")
    assert demo.say("list the prompts of demo").stdout == demo.run("mcp", "prompts", "demo").stdout
    [step] = (plan := demo.plan("read the architecture.md resource"))["steps"]
    assert (plan["status"], step["effect"], step["route"]["uri"]) == ("ready", "safe", DOCUMENT)


def test_the_newest_protocol_has_them_too(bare):
    server = MCPServer("notes", instructions="Be brief.", log_level="CRITICAL")

    @server.resource("note://{title}")
    def note(title: str) -> str:
        return f"about {title}"

    @server.prompt()
    def review(code: str) -> list[dict[str, str]]:
        return [{"role": "user", "content": code}, {"role": "assistant", "content": "Fine."}]

    with serving(lambda _: server.streamable_http_app()) as url:
        configure(bare, notes={"url": f"{url}/mcp"})
        assert bare.run("call", "notes.resource.note", "title=a b/c").stdout == "about a b/c\n"
        assert bare.run("mcp", "prompt", "notes", "review", "code=x=1").stdout == "user: x=1\n\nassistant: Fine.\n"
        info = bare.json("mcp", "info", "notes")
        assert (info["protocolVersion"], info["instructions"]) == ("2026-07-28", "Be brief.")
        assert bare.run("mcp", "info", "notes").stdout.endswith("\nBe brief.\n")


def test_a_server_without_any_says_so(bare):
    done = configure(bare, plain=faulty()).run("mcp", "resources", "plain")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "server `plain` has no resources\n")


def test_a_tool_that_requires_a_task_runs(demo):
    done = demo.run("call", "demo.simulate-research-query", "topic=tea", "--yes")
    assert (done.returncode, "Research Report: tea" in done.stdout) == (0, True), done.stderr


def test_roots_never_replace_the_folders_that_a_server_was_given(bare, tmp_path):
    (given := tmp_path / "given").mkdir()
    (named := tmp_path / "named").mkdir()
    configure(
        bare.make_repository(),
        given=node_server("mcp-server-filesystem", given, scope="project"),
        named=node_server("mcp-server-filesystem", roots=[str(named)]),
        here=node_server("mcp-server-filesystem", scope="project"),
    )
    for name, folder in {"given": given, "named": named, "here": bare.folder}.items():
        bare.run("mcp", "tools", name)
        assert bare.run("call", f"{name}.list_allowed_directories", "--yes").stdout.splitlines()[1:] == [str(folder)]


def test_values_come_from_standard_input(bare):
    configure(bare, tools=faulty())
    assert bare.run("call", "tools.echo", "-", "--yes", stdin=json.dumps({"text": "a\nb"})).stdout == "a\nb\n"
    assert "standard input is empty" in bare.run("call", "tools.echo", "-").stderr
    assert "must be one JSON object" in bare.run("call", "tools.echo", "-", stdin="[1]").stderr


CHAINED = """
workflows:
  chain:
    parameters: {result: object}
    steps:
      - {id: find, call: tools.reply, with: {result: "{{result}}"}}
      - {id: use, run: "echo {{steps.find.output.items.0.id}} {{steps.find.output.items.-1.tags}}"}
"""
FOUND = {"items": [{"id": 7}, {"tags": ["a b", "$(c)"]}]}


@pytest.mark.parametrize(
    ("result", "printed", "complaint"),
    [
        ({"content": [{"type": "text", "text": "Two were found"}], "structuredContent": FOUND}, "7 a b $(c)\n", ""),
        ({"content": [{"type": "text", "text": json.dumps(FOUND)}]}, "7 a b $(c)\n", ""),
        ({"structuredContent": {"items": []}}, "", "the result of step `find` has no `items."),
        ({"content": [{"type": "text", "text": "none"}]}, "", "step `find` printed no JSON"),
    ],
)
def test_a_field_of_one_steps_result_is_the_next_ones_input(bare, result, printed, complaint):
    configure(bare, tools=faulty()).define(CHAINED)
    done = bare.run("call", "chain", json.dumps({"result": result}), "--yes")
    assert (done.stdout, done.returncode, complaint in done.stderr) == (printed, int(bool(complaint)), True), (
        done.stderr
    )
