"""Requests that lean on the one before: follow-ups, pointers and corrections."""

import json

import pexpect
import pytest
from harness import finish

from router import Router
from router.execution.learning import phrase_to_teach
from router.intent.analysis import Intent, Span
from router.intent.pointers import NOTHING_NAMED

MAP = """
capabilities:
  ops.restart:
    description: Restart a service
    examples: ["restart the {{service}} service"]
    parameters: {service: {required: true, description: The service}}
    scripts: "echo restarted {{service}}"
  ops.deploy:
    description: Deploy the app
    examples: ["deploy to {{env}}"]
    parameters: {env: {choices: [staging, production], required: true}, replicas: integer}
    scripts: "echo deployed {{env}} {{replicas}}"
  ops.health:
    description: Show whether the services are healthy
    effect: safe
    examples: [check the health]
    threshold: 0.999  # so that only an example is sure
    scripts: echo healthy
"""


@pytest.fixture
def desk(repo, tmp_path):
    repo.env["ROUTER_SESSION"] = str(tmp_path)
    for name in ("a.txt", "b.txt", "CHANGES.md", "src/one.py", "backup/kept"):
        repo.write(name, "text\n")
    return repo


@pytest.fixture
def ops(bare, tmp_path):
    bare.define(MAP)
    bare.env["ROUTER_SESSION"] = str(tmp_path)
    return bare


def call(box, capability, **values):
    done = box.run("call", capability, json.dumps(values), "--yes")
    assert done.returncode == 0, done.stderr


def calls(box, request, **keywords):
    """Of a plan that is sure."""
    plan = box.plan(*request.split(), **keywords)
    assert plan["status"] in ("ready", "confirm"), plan
    return [(step["capability"], step["parameters"]) for step in plan["steps"]]


def asks(box, request, **keywords):
    return box.plan(*request.split(), **keywords)["status"] in ("unsure", "incomplete", "no_match")


@pytest.mark.parametrize(
    ("request_", "changed"),
    [
        ("again", {}),
        ("make that 4", {"count": 4}),
        ("now CHANGES.md", {"path": "CHANGES.md"}),
        ("the same for b.txt", {"path": "b.txt"}),
        ("what about b.txt?", {"path": "b.txt"}),
        ("no, I meant b.txt", {"path": "b.txt"}),
        ("7", {"count": 7}),
    ],
)
def test_a_follow_up_keeps_the_other_values(desk, request_, changed):
    call(desk, "files.head", path="a.txt", count=3)
    assert calls(desk, request_) == [("files.head", {"path": "a.txt", "count": 3} | changed)]


def test_follow_ups_add_up_and_a_whole_request_starts_afresh(desk):
    call(desk, "git.log", count=3)
    assert desk.say("make that 4").returncode == 0
    assert calls(desk, "only by Ada") == [("git.log", {"count": 4, "author": "Ada"})]
    assert calls(desk, "show the last 2 commits") == [("git.log", {"count": 2})]


@pytest.mark.parametrize("request_", ["again", "make that 4", "same for src", "no, I meant staging"])
def test_with_nothing_before_it_says_so(desk, request_):
    done = desk.say(request_, "--yes")
    assert done.returncode and "nothing has run" in done.stderr and not done.stdout


def test_another_terminal_another_folder_and_a_batch_have_no_context(desk):
    call(desk, "files.head", path="a.txt", count=3)
    assert asks(desk, "make that 4", env={"ROUTER_SESSION": "another"})
    assert asks(desk, "again", cwd=desk.folder / "src")
    lines = desk.run("--batch", stdin="again\nstage it\n").stdout.splitlines()
    assert [json.loads(line)["status"] for line in lines] == ["no_match", "unsure"]


def test_the_other_file(desk):
    call(desk, "files.head", path="a.txt", count=3)
    assert asks(desk, "same for the other file")
    call(desk, "files.read", path="b.txt")
    call(desk, "files.head", path="a.txt", count=3)
    assert calls(desk, "same for the other file") == [("files.head", {"path": "b.txt", "count": 3})]


def test_it_is_the_file_that_was_named(desk):
    call(desk, "files.read", path="a.txt")
    assert calls(desk, "stage it") == [("git.stage", {"paths": ["a.txt"]})]
    assert calls(desk, "delete it") == [("files.delete", {"paths": ["a.txt"]})]
    assert calls(desk, "copy it to backup") == [("files.copy", {"source": "a.txt", "destination": "backup"})]
    assert desk.plan("commit", "it")["steps"][0]["parameters"] == {}
    assert "“it” means `a.txt`" in desk.say("stage it", "--yes").stderr
    assert desk.git("diff", "--staged", "--name-only") == "a.txt\n"


def test_them_is_all_that_was_found_and_it_asks_which(desk):
    logs = ["logs/a b.log", "logs/one.log", "logs/two.log"]
    for name in logs:
        desk.write(name)
    call(desk, "files.find", pattern="*.log")
    ((capability, values),) = calls(desk, "delete them")
    assert (capability, sorted(values["paths"])) == ("files.delete", logs)
    assert asks(desk, "delete it")
    call(desk, "files.find", pattern="*.nothing")
    assert asks(desk, "delete them") and asks(desk, "stage them")


def test_it_is_the_branch_that_was_named(desk):
    call(desk, "git.create_branch", name="spike")
    desk.git("switch", "--quiet", "main")
    assert calls(desk, "switch to it") == [("git.switch", {"branch": "spike"})]
    assert calls(desk, "delete that branch") == [("git.delete_branch", {"branch": "spike"})]
    assert asks(desk, "stage it")


def test_a_pointer_takes_an_earlier_step_before_an_earlier_request(desk):
    call(desk, "files.read", path="a.txt")
    steps = desk.plan("format", "src/one.py", "and", "stage", "it")["steps"]
    assert steps[-1]["parameters"] == {"paths": ["src/one.py"]}


@pytest.mark.parametrize(
    "request_",
    ["stage it", "stage them", "unstage that file", "discard it", "delete them", "stash it", "move them to backup"],
)
def test_a_pointer_to_nothing_never_takes_everything(desk, request_):
    desk.write("README.md", "edited\n")
    before = desk.git("status", "--short")
    assert asks(desk, request_)
    assert desk.say(request_, "--yes").returncode and desk.git("status", "--short") == before


def test_nor_does_it_in_the_library(desk):
    with Router(desk.folder, env=desk.env) as router:
        assert router.plan("stage it").status == "unsure"
        for request_, capability in ("push it", "git.push"), ("commit it", "git.commit"):
            (step,) = router.plan(request_).steps
            assert step.capability.id == capability and NOTHING_NAMED not in step.doubts


def test_a_correction_changes_a_value_and_says_what_has_run(ops):
    call(ops, "ops.deploy", env="production", replicas=2)
    done = ops.say("no, I meant staging", "--yes")
    assert done.stdout == "deployed staging 2\n"
    assert "`ops.deploy` already ran" in done.stderr and "undo that" in done.stderr


def test_a_correction_of_what_was_declined(ops):
    assert ops.say("restart the web service").returncode
    done = ops.say("no, I meant staging", "--yes")
    assert done.stdout == "restarted staging\n" and "already ran" not in done.stderr


def test_a_correction_can_be_a_new_request_or_a_prohibition(ops):
    ops.say("restart the web service")
    assert calls(ops, "no, I meant check the health") == [("ops.health", {})]
    assert asks(ops, "no, don't restart the web service")


def test_a_correction_offers_to_remember_the_first_wording(ops):
    assert ops.say("show whether the services are healthy").returncode
    child = ops.spawn("no, I meant check the health")
    child.expect_exact("Remember “show whether the services are healthy” as ops.health?")
    child.sendline("y")
    assert finish(child) == 0
    assert ops.say("show whether the services are healthy").stdout == "healthy\n"


@pytest.mark.parametrize(
    "first", ["deploy to staging", "how are things in production since 2024-01-01", "don't check anything", "again"]
)
def test_but_not_one_that_would_mislead(ops, first):
    ops.say(first)
    child = ops.spawn("no, I meant check the health")
    assert child.expect_exact(["Remember", pexpect.EOF]) == 1
    assert "healthy" in child.before and finish(child) == 0


@pytest.mark.parametrize("request_", ["stage all the markdown files", "what did I change this morning"])
def test_a_whole_new_request_is_no_value_of_the_last_change(desk, request_):
    call(desk, "text.replace", old="text", new="prose", path="a.txt")
    assert "text.replace" not in [step["capability"] for step in desk.plan(*request_.split())["steps"]]


def test_a_follow_up_never_surely_copies_over_the_file_that_it_names(desk):
    call(desk, "files.copy", source="a.txt", destination="c.txt")
    request = "src/one.py too"
    assert asks(desk, request) or calls(desk, request)[0][1]["destination"] != "src/one.py"


def test_a_value_goes_where_one_like_it_stood(desk):
    call(desk, "files.move", source="a.txt", destination="backup")
    assert calls(desk, "b.txt too") == [("files.move", {"source": "b.txt", "destination": "backup"})]
    assert calls(desk, "no, I meant src") == [("files.move", {"source": "backup/a.txt", "destination": "src"})]
    desk.write("app.yaml", "port: 1\n")
    call(desk, "data.set", path="app.yaml", key="port", value="9000")
    assert calls(desk, "no, I meant 9001") == [("data.set", {"path": "app.yaml", "key": "port", "value": "9001"})]


def test_a_correction_of_a_commit_amends_it(desk):
    call(desk, "git.commit", all=True, message="Publish the gide")
    done = desk.run('no, I meant "Publish the guide"', "--yes")
    assert desk.git("log", "--format=%s") == "Publish the guide\nfirst\n" and "already ran" not in done.stderr


def test_a_mistaken_name_is_offered_as_its_closest_and_can_be_corrected(desk):
    desk.git("branch", "feature/export")
    call(desk, "git.stash", message="half done", untracked=True)
    plan = desk.plan("switch to branch feature/exprot")
    assert (plan["status"], plan["steps"][0]["parameters"]) == ("unsure", {"branch": "feature/export"})
    desk.run("switch to branch feature/exprot")
    assert calls(desk, "no, I meant feature/export") == [("git.switch", {"branch": "feature/export"})]


def test_it_is_what_was_just_made(desk):
    call(desk, "files.mkdir", path="keep")
    assert calls(desk, "move a.txt into it") == [("files.move", {"source": "a.txt", "destination": "keep"})]
    call(desk, "files.archive", path="src")
    assert calls(desk, "copy it to backup") == [("files.copy", {"source": "src.zip", "destination": "backup"})]
    assert asks(desk, "delete it")
    call(desk, "files.extract", path="src.zip", destination="restored")
    assert calls(desk, "delete that folder") == [("files.delete", {"paths": ["restored"]})]


def test_a_pointer_takes_a_place_in_a_list(desk):
    desk.write("logs/big.log", "x" * 20), desk.write("logs/small.log", "x")
    call(desk, "files.largest", path="logs")
    assert calls(desk, "delete the second file") == [("files.delete", {"paths": ["logs/small.log"]})]


def test_a_stated_value_is_never_displaced(desk):
    desk.git("branch", "fix/a")
    call(desk, "git.delete_branch", branch="fix/a")
    assert calls(desk, "tag this as v0.5.0") == [("git.tag", {"name": "v0.5.0"})]


@pytest.mark.parametrize("request_", ["delete it", "stage it", "lint it", "same for b.txt", "make that 4"])
def test_what_reaches_past_the_last_turn_asks(desk, request_):
    call(desk, "files.head", path="a.txt", count=3)
    call(desk, "git.current_branch")
    assert asks(desk, request_)


def test_again_after_a_miss_asks(desk):
    call(desk, "files.head", path="a.txt", count=3)
    assert desk.say("don't push").returncode
    assert asks(desk, "again")


@pytest.mark.parametrize("words", ["thanks", "never mind", "ok, thank you!"])
def test_a_closing_word_is_no_error_and_no_turn(desk, words):
    call(desk, "files.head", path="a.txt", count=3)
    assert desk.say(words).returncode == 0
    assert calls(desk, "again") == [("files.head", {"path": "a.txt", "count": 3})]


def test_text_is_not_replaced_everywhere_for_want_of_a_referent(desk):
    assert asks(desk, "replace colour with color in them")
    call(desk, "files.find", pattern="*.txt")
    steps = calls(desk, "replace colour with color in them")
    assert sorted(values["path"] for _, values in steps) == ["a.txt", "b.txt"]


@pytest.mark.parametrize(
    ("text", "name", "value", "is_offered"),
    [
        ("big rows of a.txt", "path", "a.txt", True),
        ("rows over 30", "below", 30, False),
        ("rows of a.txt and of them", "path", "a.txt", False),
    ],
)
def test_a_pick_is_remembered_only_if_its_words_settle_its_values(desk, text, name, value, is_offered):
    start = text.index(str(value))
    pick = Intent("data.select", 0.5, text, {name: value}, (Span(name, start, start + len(str(value))),))
    with Router(desk.folder, env=desk.env) as router:
        assert bool(phrase_to_teach(pick, router.scope())) == is_offered


def test_a_place_is_in_the_last_list_though_one_of_its_items_was_named_since(desk):
    desk.write("logs/big.log", "x" * 20), desk.write("logs/small.log", "x")
    call(desk, "files.largest", path="logs")
    call(desk, "files.head", path="logs/big.log", count=3)
    assert calls(desk, "no, I meant the last one") == [("files.head", {"path": "logs/small.log", "count": 3})]


def test_it_is_the_key_that_was_read(desk):
    desk.write("settings.json", '{"db": {"port": 1}}')
    call(desk, "data.get", path="settings.json", key="db.port")
    step = desk.plan("set it to 6543")["steps"][0]
    assert step["parameters"] == {"path": "settings.json", "key": "db.port", "value": "6543"}


def test_it_is_not_the_branch_that_one_is_on(desk):
    call(desk, "git.create_branch", name="fix/a")
    call(desk, "git.switch", branch="main")
    plan = desk.plan("merge it")
    assert (plan["status"], plan["steps"][0]["parameters"]) == ("unsure", {"branch": "fix/a"})


def test_a_corrected_verb_is_not_taken_for_a_name(desk):
    call(desk, "files.copy", source="a.txt", destination="backup")
    plan = desk.plan("no, I meant move")
    assert plan["steps"][0]["capability"] == "files.move"
    assert plan["steps"][0]["parameters"] == {"source": "a.txt", "destination": "backup"}


def test_a_missing_value_comes_from_the_last_call_and_is_asked_about_if_that_was_unsure(desk):
    call(desk, "files.read", path="a.txt")
    assert calls(desk, "show the last 2 lines") == [("files.tail", {"path": "a.txt", "count": 2})]
    assert desk.run("show the first 3 lines of CHANGES.mf").returncode == 125
    assert asks(desk, "show the last 2 lines")


@pytest.mark.parametrize(("output", "is_offered"), [("echo a.txt", True), ("'true'", False)])
def test_an_empty_search_teaches_nothing(ops, output, is_offered):
    ops.define(f"{MAP}    finds: {output}\n")
    ops.say("show whether the services are healthy")
    child = ops.spawn("no, I meant check the health")
    assert child.expect_exact([pexpect.EOF, "Remember"]) == is_offered
    child.close(force=True)


@pytest.mark.parametrize(("words", "is_offered"), [("check that flaky service", False), ("check each service", True)])
def test_words_that_point_teach_nothing(ops, words, is_offered):
    ops.say(words)
    child = ops.spawn("no, I meant check the health")
    assert child.expect_exact([pexpect.EOF, "Remember"]) == is_offered
    child.close(force=True)


def test_a_bare_name_is_found_beside_the_last_file(desk):
    desk.write("logs/app.log", "timeout\n")
    desk.write("logs/worker.log", "timeout\n")
    call(desk, "files.search", text="timeout", path="logs/app.log")
    assert calls(desk, "same for worker.log") == [("files.search", {"text": "timeout", "path": "logs/worker.log"})]


def test_a_missing_file_is_the_one_just_made(desk):
    assert desk.say("zip the src folder", "--yes").returncode == 0
    [step] = desk.plan("whats", "in", "the", "zip")["steps"]
    assert (step["capability"], step["parameters"]) == ("files.archive_list", {"path": "src.zip"})


@pytest.mark.parametrize("values", [{}, {"path": "src"}])
def test_a_fix_covers_what_was_checked(desk, values):
    call(desk, "files.list", path="src")
    desk.run("call", "code.lint", json.dumps(values), "--yes")
    step = desk.plan("fix those")["steps"][0]
    assert (step["capability"], step["parameters"]) == ("code.fix", values)
    assert NOTHING_NAMED not in step.get("doubts", ())
    assert calls(desk, "lint it") == [("code.lint", values)]


def test_a_summary_is_not_surely_its_file(desk):
    desk.write("sales.csv", "product,qty\na,1\n")
    call(desk, "data.aggregate", path="sales.csv", function="sum", column="qty", group_by="product")
    assert asks(desk, "save that to backup/qty.csv")


def test_a_guess_at_every_value_is_no_follow_up(desk):
    call(desk, "text.replace", old="text", new="prose", path="a.txt")
    assert "text.replace" not in [step["capability"] for step in desk.plan("whats 15% of 5148")["steps"]]


def test_a_plural_does_not_reach_back_to_one_branch(desk):
    call(desk, "git.create_branch", name="spike")
    call(desk, "git.switch", branch="main")
    call(desk, "git.log", count=1)
    assert "spike" not in json.dumps([desk.plan(words)["steps"] for words in ("delete those", "fix those")])


def test_a_word_reaches_an_older_request_only_in_the_place_of_a_text(desk):
    call(desk, "git.blame", path="README.md")
    call(desk, "code.todos")
    assert "is no value that `code.todos` takes" in desk.say("same for FIXME").stderr
    call(desk, "files.search", text="text")
    call(desk, "git.current_branch")
    assert desk.plan("same for FIXME")["steps"][0]["parameters"] == {"text": "FIXME"}


def test_a_corrected_message_that_sounds_like_a_request_is_offered_first(desk):
    call(desk, "git.commit", all=True, message="Fix rounding test")
    step = desk.plan("no, I meant Fix rounding test and imports")["steps"][0]
    assert (step["capability"], step["parameters"]) == ("git.amend", {"message": "Fix rounding test and imports"})
    assert calls(desk, "no, I meant list tags") == [("git.tags", {})]


@pytest.mark.parametrize("request_", ["only in app.log", "same for app.log"])
def test_a_bare_name_is_found_inside_the_last_folder(desk, request_):
    desk.write(".gitignore", "*.log\n"), desk.write("logs/app.log", "timeout\n")
    desk.run("call", "files.search", "text=timeout", "path=logs")
    assert desk.plan(request_)["steps"][0]["parameters"] == {"text": "timeout", "path": "logs/app.log"}


def test_it_is_the_table_that_was_saved_and_not_its_source(desk):
    desk.write("all.csv", "name,age\nAl,25\nBo,30\n")
    desk.run("call", "data.save_rows", "path=all.csv", "where=age", "above=26", "destination=old.csv", "--yes")
    [(_, values)] = calls(desk, "sum the age column in it")
    assert values["path"] == "old.csv"
