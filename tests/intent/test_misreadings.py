"""Kinds of sentence that are easy to be sure and wrong about. None of these is in the corpus: a test checks that."""

import pytest

from router.catalog.tool_schemas import capability_from_tool
from router.core.context import Context
from router.intent.parser import Parser

OPERATIONS = """
app.restart:
  description: Restart a service
  examples: ["restart {{service}}"]
  parameters: {service: {required: true}}
app.deploy:
  description: Deploy a service
  examples: ["deploy {{service}} to {{env}}"]
  parameters: {service: {required: true}, env: {required: true}}
app.scale:
  description: Scale a service
  examples: ["scale {{service}} to {{replicas}}"]
  parameters: {service: {required: true}, replicas: {type: integer, required: true}, env: {choices: [staging, prod]}}
access.revoke:
  description: Revoke a person's access to a service
  examples: ["revoke {{user}} from {{service}}"]
  parameters: {user: {required: true}, service: {required: true}}
job.hold:
  description: Put a job on hold
  examples: ["hold job {{id}}"]
  parameters: {id: {type: integer, required: true}}
job.release:
  description: Release a held job
  examples: ["release job {{id}}"]
  parameters: {id: {type: integer, required: true}}
job.cancel:
  description: Cancel a job
  examples: ["cancel job {{id}}"]
  parameters: {id: {type: integer, required: true}}
alert.silence:
  description: Silence an alert
  examples: ["silence {{alert}} for {{minutes}} minutes"]
  parameters: {alert: {required: true}, minutes: integer}
ticket.backlog:
  description: Move a ticket to the backlog
  examples: ["backlog {{ticket}}"]
  parameters: {ticket: {required: true}}
timer.start:
  description: Start a timer
  examples: ["set a timer for {{seconds}}"]
  parameters: {seconds: {type: integer, required: true}}
freezer.set:
  description: Set the freezer's temperature
  examples: ["set the freezer to {{temperature}}"]
  parameters: {temperature: {type: number, required: true, description: In degrees Celsius}}
sum: {description: Add two numbers, examples: ["add {{a}} and {{b}}"], parameters: {a: number, b: number}, effect: safe}
sql: {description: Run a SQL query, examples: ["sql {{query}}"], parameters: {query: {required: true}}}
db.seed: {description: Fill the database with sample data}
console.reset: {description: Reset the console, examples: [press reset, hit the reset button]}
pods: {description: List the pods, examples: [list the pods], effect: safe}
"""


@pytest.fixture(scope="module")
def operations(with_built_ins):
    return with_built_ins(OPERATIONS)


def tool(description, **properties):
    schema = {"properties": properties, "required": [name for name in properties if name in ("owner", "repo", "name")]}
    parser = Parser(
        [capability_from_tool({"name": description, "description": description, "inputSchema": schema}, None)]
    )
    return lambda said: parser.parse(said, Context()).primary_intent


@pytest.mark.parametrize(
    ("said", "capability", "parameters"),
    [
        ("restart the gateway deployment", "app.restart", {"service": "gateway"}),
        ("roll out billing on prod", "app.deploy", {"service": "billing", "env": "prod"}),
        ("scale api to 0 replicas in staging", "app.scale", {"service": "api", "replicas": 0, "env": "staging"}),
        ("a 5-minute timer", "timer.start", {"seconds": 300}),
        ("set a timer for 1h30m", "timer.start", {"seconds": 5400}),
        ("set a timer for 1/2 an hour", "timer.start", {"seconds": 1800}),
        ("set a timer for three and a half minutes", "timer.start", {"seconds": 210}),
        ("set the freezer to negative 18", "freezer.set", {"temperature": -18}),
        ("set the freezer to −18", "freezer.set", {"temperature": -18}),
        ("set the freezer to 0 degrees fahrenheit", "freezer.set", {"temperature": pytest.approx(-17.78, abs=0.01)}),
        ("sql SELECT name FROM users", "sql", {"query": "SELECT name FROM users"}),
        ("fill the database with sample data", "db.seed", {}),
        ("hit reset", "console.reset", {}),
        ("kill job 481516", "job.cancel", {"id": 481516}),
        ("silence NodeDown 45 mins", "alert.silence", {"alert": "NodeDown", "minutes": 45}),
        ("get pods", "pods", {}),
    ],
)
def test_a_users_own_map_is_understood(operations, said, capability, parameters):
    assert operations.sure(said) == [(capability, parameters)]


@pytest.mark.parametrize(
    ("said", "capability", "parameters"),
    [
        ("amend, same message", "git.amend", {}),
        ("port 8000 is already in use and I want to know what has it", "system.port", {"port": 8000}),
        ("grep for TODO in python files", "files.search", {"text": "TODO"}),
    ],
)
def test_a_built_in_is_understood(hear, said, capability, parameters):
    ((found, values),) = hear.sure(said)
    assert found == capability and values.items() >= parameters.items()


@pytest.mark.parametrize(
    ("said", "steps"),
    [
        ("revoke access on billing from bob", [("access.revoke", {"user": "bob", "service": "billing"})]),
        ("take job 7 off hold", [("job.release", {"id": 7})]),
        ("move WEB-1, WEB-2 to the backlog", [("ticket.backlog", {"ticket": key}) for key in ("WEB-1", "WEB-2")]),
        ("merge this branch into main", [("git.merge_into", {"target": "main"})]),
        ('commit "x" and after push', [("git.commit", {"message": "x"}), ("git.push", {})]),
        ("stage evrything", [("git.stage", {})]),
        ("run tets", [("test.run", {})]),
    ],
)
def test_it_is_read_as_said_or_asked_about(operations, said, steps):
    assert operations.holds_back(said) or operations.sure(said) == steps


@pytest.mark.parametrize(
    "said",
    [
        "restart gateway if tests pass",
        "restart gateway, no wait",
        "copy a.txt from backup",
        "divide 10 by 2",
        "kill the slowest process",
        "files larger than 1,5 MB",
        "task db:migrate",
    ],
)
def test_it_asks(operations, said):
    assert operations.holds_back(said)


@pytest.mark.parametrize("said", ["remind me to push", "# git push", "maybe delete a.txt", "commit hook errored"])
def test_a_remark_plans_nothing(hear, said):
    assert hear(said).intents == ()


def test_a_misspelt_question_is_no_order(hear):
    assert hear.holds_back("shoud i rebase on develop")


@pytest.mark.parametrize(
    ("said", "wrong"),
    [
        ("undo the git reset --hard I just did", "git.discard"),
        ("kill 4242", "system.kill_port"),
        ("squash the last 3 commits", "git.log"),
    ],
)
def test_a_lookalike_is_not_taken(hear, said, wrong):
    assert hear.holds_back(said) or wrong not in hear.steps(said)


def test_a_stated_value_is_used_or_named(hear):
    said = "commit everything with message x"
    assert hear.holds_back(said) or hear.sure(said) != [("git.commit", {"message": "x"})]
    intent = tool("Apply a manifest", name={"type": "string"}, dryRun={})("apply the manifest web as a dry run")
    assert intent.doubts or intent.parameters == {"name": "web", "dryRun": True}


def test_a_year_is_no_count(hear):
    assert 2024 not in hear("commits from 2024").parameters.values()


def test_one_token_fills_two_parameters():
    text = {"type": "string"}
    intent = tool("List pull requests", owner=text, repo=text, head=text, base=text)(
        "list pull requests in acme/widgets against main"
    )
    assert intent.parameters == {"owner": "acme", "repo": "widgets", "base": "main"}
