from pathlib import Path

import pytest

from router.catalog.definitions import McpTool
from router.core.terminal import Capture, LocalTerminal
from router.execution.routes.mcp.files import Files
from router.execution.routes.mcp.output import print_result
from router.execution.routes.mcp.paths import with_absolute_paths
from router.servers.calls import ToolResult
from router.servers.config import Server, ServerConfig


def printed(folder, content, structured=None):
    terminal = Capture(LocalTerminal())
    print_result(
        ToolResult(content, structured), McpTool(server="ops", tool="../tool"), terminal, Files("../tool", folder)
    )
    return terminal.text()


@pytest.mark.parametrize(
    ("text", "structured", "shown"),
    [
        ("hi", {"result": "hi"}, "hi\n"),
        ("5", {"result": 5}, "5\n"),
        ("hi", {"content": "hi"}, "hi\n"),
        ("done", {}, "done\n"),
        ('{"degrees": 5}', {"degrees": 5}, '{\n  "degrees": 5\n}\n'),
        ("[1]", {"rows": [1]}, '{\n  "rows": [\n    1\n  ]\n}\n'),
        ("It is 5 degrees", {"degrees": 5}, 'It is 5 degrees\n{\n  "degrees": 5\n}\n'),
        ("", {"id": "é"}, '{\n  "id": "é"\n}\n'),
    ],
)
def test_a_structured_result_and_its_text_are_both_shown_unless_one_repeats_the_other(
    tmp_path, text, structured, shown
):
    assert printed(tmp_path, [{"type": "text", "text": text}], structured) == shown


def test_files_get_new_names_of_the_routers_own(tmp_path):
    blob = {"type": "resource", "resource": {"uri": "file:///../../report.pdf", "blob": "aGk"}}
    link = {"type": "resource_link", "uri": "demo://a", "name": "a"}
    *paths, uri = printed(tmp_path, [blob, blob, link]).splitlines()
    assert uri == "demo://a"
    assert sorted(map(Path, paths)) == sorted(tmp_path.glob("tool-*.pdf"))
    assert [Path(path).read_bytes() for path in paths] == [b"hi", b"hi"]


@pytest.mark.parametrize(
    ("properties", "argv", "is_local"),
    [
        ({"path": {}}, ["server"], True),
        ({"path": {}}, ["server", "HERE"], True),
        ({"path": {}}, ["server", "ELSEWHERE"], False),
        ({"path": {}}, [], False),
        ({"path": {}, "owner": {}, "repo": {}}, ["server"], False),
        ({"path": {"description": "Relative to the vault"}}, ["server"], False),
    ],
)
def test_only_a_path_to_a_local_file_is_made_absolute(tmp_path, properties, argv, is_local):
    here, elsewhere = tmp_path / "HERE", tmp_path / "ELSEWHERE"
    here.mkdir()
    elsewhere.mkdir()
    server = Server("s", ServerConfig(command="x"), tuple(str(tmp_path / word) for word in argv))
    tool = {"name": "read", "inputSchema": {"properties": properties}}
    arguments = with_absolute_paths({"path": "a.txt", "text": "b.txt"}, tool, server, here)
    assert arguments == {"path": str(here / "a.txt") if is_local else "a.txt", "text": "b.txt"}
