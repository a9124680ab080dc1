"""What the maps of services send, against their recorded tool lists. The memory server is run for real."""

import json

import pytest
from mcp_support import RECORDED, configure, node_server, replay

PAGE = "5f1c0e7a9b2d4c6e8f0a1b3c5d7e9f21"
SENT = {
    "slack": [
        ("slack.history", {"channel": "C024BE91L"}, "slack_get_channel_history", {"channel_id": "C024BE91L"}),
        (
            "slack.react",
            {"channel": "C024BE91L", "message": "1712345678.000100", "emoji": ":tada:"},
            "slack_add_reaction",
            {"channel_id": "C024BE91L", "timestamp": "1712345678.000100", "reaction": "tada"},
        ),
    ],
    "google-maps": [
        ("maps.places", {"query": "tea"}, "maps_search_places", {"query": "tea"}),
        (
            "maps.elevation",
            {"latitude": [1.5, -2], "longitude": [3, 4.25]},
            "maps_elevation",
            {"locations": [{"latitude": 1.5, "longitude": 3}, {"latitude": -2, "longitude": 4.25}]},
        ),
    ],
    "notion": [
        ("notion.search", {"query": "plan"}, "API-post-search", {"query": "plan"}),
        ("notion.search", {"kind": "page"}, "API-post-search", {"filter": {"property": "object", "value": "page"}}),
        ("notion.page", {"page": f"https://notion.so/Plan-{PAGE}?pvs=4"}, "API-retrieve-a-page", {"page_id": PAGE}),
        ("notion.update_page", {"page": PAGE, "trash": False}, "API-patch-page", {"page_id": PAGE, "in_trash": False}),
        ("notion.query", {"source": PAGE}, "API-query-data-source", {"data_source_id": PAGE}),
        (
            "notion.query",
            {"source": PAGE, "sort": "Due"},
            "API-query-data-source",
            {"data_source_id": PAGE, "sorts": [{"property": "Due", "direction": "ascending"}]},
        ),
    ],
    "jira": [
        (
            "jira.create",
            {"project": "OPS", "title": "Disk"},
            "jira_create_issue",
            {"project_key": "OPS", "summary": "Disk", "issue_type": "Task"},
        ),
        (
            "jira.update",
            {"issue": "OPS-1", "title": 'Say "hi"', "labels": ["a", "b"]},
            "jira_update_issue",
            {"issue_key": "OPS-1", "fields": '{"summary": "Say \\"hi\\"", "labels": ["a", "b"]}'},
        ),
        (
            "jira.update",
            {"issue": "OPS-1", "changes": {"customfield_1": 5}},
            "jira_update_issue",
            {"issue_key": "OPS-1", "fields": '{"customfield_1": 5}'},
        ),
        ("jira.to_backlog", {"issues": ["A-1", "B-2"]}, "jira_move_issues_to_backlog", {"issue_keys": "A-1,B-2"}),
    ],
    "sentry": [
        (
            "sentry.show",
            {"id": "WEB-3F", "organization": "acme"},
            "get_sentry_resource",
            {"resourceType": "issue", "resourceId": "WEB-3F", "organizationSlug": "acme"},
        ),
        ("sentry.teams", {}, "find_teams", {"organizationSlug": "usual"}),
    ],
    "postgres": [("postgres.query", {"sql": "select 1"}, "query", {"sql": "select 1"})],
    "postgres-mcp": [
        ("postgres.list", {}, "list_objects", {"schema_name": "public", "object_type": "table"}),
        ("postgres.table", {"table": "a.b"}, "get_object_details", {"schema_name": "a", "object_name": "b"}),
        ("postgres.suggest_indexes", {}, "analyze_workload_indexes", {}),
    ],
}


def served(box, entry):
    configure(box, builtin=True, work=entry, git={"disabled": True}, time={"disabled": True})
    box.run("mcp", "list")


def answering(box, kind, **answers):
    tools = json.loads((RECORDED / f"{kind}.json").read_bytes())
    tools = [tool | {"x-answer": answers[tool["name"]]} if tool["name"] in answers else tool for tool in tools]
    served(box, replay(box.write("tools.json", json.dumps(tools))))


def call(box, capability, **values):
    done = box.run("call", capability, json.dumps(values), "--yes")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("kind", SENT)
def test_a_tool_is_sent_what_was_said_and_no_more(box, kind):
    served(box, replay(kind))
    for capability, values, tool, arguments in SENT[kind]:
        route = box.plan("call", capability, json.dumps(values), env={"SENTRY_ORG": "usual"})["steps"][0]["route"]
        assert (route["server"], route["tool"], route["arguments"]) == ("work", tool, arguments)


def test_a_slack_channel_is_found_by_its_name(box):
    channels = [{"id": "C01", "name": "general-chat"}, {"id": "C02", "created": 1, "name": "general"}]
    answering(box, "slack", slack_list_channels={"channels": channels})
    assert json.loads(call(box, "slack.post", channel="#general", text="hi")) == {"channel_id": "C02", "text": "hi"}


@pytest.mark.parametrize("status", ["done", "31"])
def test_a_jira_transition_is_found_by_its_name_or_id(box, status):
    answering(box, "jira", jira_get_transitions=[{"id": 11, "name": "Not Done"}, {"id": 31, "name": "Done"}])
    assert json.loads(call(box, "jira.transition", issue="OPS-1", status=status))["transition_id"] == "31"


def test_a_library_s_name_stands_for_its_best_match(box):
    found = "".join(f"- Title: Next.js\n- Context7-compatible library ID: {one}\n" for one in ("/vercel/next", "/a/b"))
    answering(box, "context7", **{"resolve-library-id": found})
    assert json.loads(call(box, "context7.docs", library="next.js", query="routes"))["libraryId"] == "/vercel/next"


def test_rows_that_are_printed_as_python_become_a_table(box):
    answering(box, "sqlite", read_query=str([{"t.id": 1, "name": "it's"}, {"t.id": 2, "name": None}]))
    assert call(box, "sqlite.select", sql="select * from t") == "1\tit's\n2\t\n"


def test_a_statement_for_a_named_database_never_goes_to_the_server(box):
    served(box, replay("postgres-mcp"))
    step = box.plan("call", "postgres.query", "sql=select 1", "database=other")["steps"][0]
    assert (step.get("route") or {}).get("server") is None


def test_another_server_with_a_query_tool_is_not_taken_for_postgres(box):
    tools = [
        *json.loads((RECORDED / "postgres.json").read_bytes()),
        {"name": "ping", "inputSchema": {"type": "object"}},
    ]
    served(box, replay(box.write("tools.json", json.dumps(tools))))
    assert "work.query" in {one["id"] for one in box.json("capabilities", "list")["capabilities"]}


def test_memory_remembers_finds_and_forgets(box):
    served(box, node_server("mcp-server-memory", env={"MEMORY_FILE_PATH": str(box.home / "memory.jsonl")}))
    call(box, "memory.create", names=["Ada"], kind="person")
    assert call(box, "memory.create", names=["Ada"], kind="person") == "That is there already.\n"
    assert call(box, "memory.remember", name="Ada", facts=["likes tea", "sails"]) == "Ada\n  likes tea\n  sails\n"
    call(box, "memory.relate", source="Ada", relation="works at", target="Acme")
    call(box, "memory.forget", name="Ada", facts=["sails"])
    assert call(box, "memory.search", query="tea") == "Ada (person)\n  likes tea\nAda works at Acme\n"
    assert call(box, "memory.search", query="coffee") == "Nothing is remembered.\n"
    call(box, "memory.unrelate", source="Ada", relation="works at", target="Acme")
    call(box, "memory.delete", names=["Ada"])
    call(box, "memory.remember", name="Bo", facts=['says "hi"'])
    assert call(box, "memory.graph") == 'Acme (unknown)\nBo (unknown)\n  says "hi"\n'
