"""Filling a capability that has example patterns."""

import pytest

REQUIRED = {"required": True}


@pytest.fixture
def deploy(mapped):
    env = {"choices": {"staging": ["测试环境"], "production": ["live"]}}
    return mapped(
        "deploy {{service}} to {{env}}", "ship {{service}}", "把 {{service}} 部署到 {{env}}", service=REQUIRED, env=env
    )


@pytest.mark.parametrize(
    ("text", "service", "env"),
    [
        ("deploy billing to production", "billing", "production"),
        ("put billing on production", "billing", "production"),
        ("could you roll out auth-api on staging please", "auth-api", "staging"),
        ("deploy the billing service to prod", "billing", "production"),
        ("deploy web to prodution", "web", "production"),
        ("Deploy Web to LIVE", "Web", "production"),
        ("ship billing quickly", "billing", None),
        ("deploy billing to production at 5pm", "billing", "production"),
        ("deploy billing but not to production", "billing", None),
        ("deploy to staging", None, "staging"),
        ("ship it", None, None),
        ("deploy everything", None, None),
        ("请把billing部署到测试环境吧", "billing", "staging"),
        ("部署订单到测试环境", "订单", "staging"),
    ],
)
def test_patterns_and_sentences_that_resemble_them(deploy, text, service, env):
    filling = deploy(text)
    assert (filling.parameters.get("service"), filling.parameters.get("env")) == (service, env)


def test_each_value_has_its_span(deploy):
    text = "deploy billing to staging"
    filling = deploy(text)
    assert [(span.parameter, text[span.start : span.end]) for span in filling.spans] == [
        ("service", "billing"),
        ("env", "staging"),
    ]


def test_a_choice_that_is_not_allowed_is_named(deploy):
    filling = deploy("deploy billing to qa")
    assert filling.parameters == {"service": "billing"}
    assert filling.doubts == ("`env` must be one of staging, production, not `qa`",)


def test_the_order_of_a_pattern_beats_the_order_of_the_parameters(mapped):
    fill = mapped("link {{second}} {{first}}", first=REQUIRED, second=REQUIRED)
    assert fill("link alpha beta").parameters == {"second": "alpha", "first": "beta"}


@pytest.fixture
def record(mapped):
    examples = (
        "record {{message}}",
        "record with message {{message}}",
        "record my changes",
        "记录，信息是 {{message}}",
    )
    return mapped(*examples, message={"format": "text", "required": True})


@pytest.mark.parametrize(
    "message",
    [
        "run the tests",
        "Fix the bug.",
        "a  b   c",
        "don't crash on 2025-02-30",
        "move a.txt to lib, then record it",
        "close #12 (again)",
        "$(touch Y); {{ENV_HOME}}",
        "say thanks",
        "修复登录的问题",
    ],
)
@pytest.mark.parametrize(
    "wording", ["record with message {}", "ok now record this one saying {}", 'record "{}"', "记录，信息是{}"]
)
def test_free_text_is_kept_as_typed(record, wording, message):
    assert record(wording.format(message)).parameters == {"message": message}


@pytest.mark.parametrize(
    "text",
    [
        "record",
        "record my changes",
        "record everything now",
        "record with a message",
        "record a.txt",
        "record inputs/outputs",
        "record my latest tweaks",
        "record my work so far",
    ],
)
def test_no_text_is_invented(record, text):
    assert record(text).parameters == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("record handle missing changes", "handle missing changes"),
        ("record a quick fix", "a quick fix"),
        ("record with message: list it", "list it"),
        ("record with message fix it, please", "fix it"),
    ],
)
def test_a_last_placeholder_takes_the_rest(record, text, message):
    assert record(text).parameters == {"message": message}


def test_a_comparison_picks_its_bound(mapped):
    size = {"type": "integer", "format": "size"}
    fill = mapped("files of {{larger_than}}", larger_than=size, smaller_than=size, older_than={"format": "date"})
    assert fill("any files under 2kb").parameters == {"smaller_than": 2048}
    assert fill("files older than 7 days").parameters == {"older_than": "2025-06-11"}


def test_two_texts(mapped):
    text = {"format": "text", "required": True}
    fill = mapped("type {{text}} into {{field}}", "type {{text}} in the {{field}} box", text=text, field=text)
    assert fill("type good morning in the greeting box").parameters == {"text": "good morning", "field": "greeting"}
    assert fill('put "in the box" into Notes').parameters == {"text": "in the box", "field": "Notes"}


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        ('pack "old plan.txt" and b.txt', ["old plan.txt", "b.txt"]),
        ("pack old plan.txt", ["old plan.txt"]),
        ("pack a.txt b.txt lib", ["a.txt", "b.txt", "lib"]),
        ("pack a.txt, b.txt and the readme", ["a.txt", "b.txt", "README.md"]),
        ("pack intro.md from manual", ["manual/intro.md"]),
        ("pack a.txt but not b.txt", ["a.txt"]),
        ("pack everything except a.txt and b.txt", None),
        ("now pack up the parent folder", [".."]),
        ("pack -rf", ["-rf"]),
        ("打包报告.md和a.txt", ["报告.md", "a.txt"]),
    ],
)
def test_lists_of_paths(mapped, text, paths):
    fill = mapped("pack {{paths}}", paths={"type": "list[path]", "exists": True})
    assert fill(text).parameters.get("paths") == paths


def test_a_path_that_must_exist_is_refused_with_the_closest(mapped):
    filling = mapped("pack {{path}}", path={"type": "path", "exists": True})("now pack README.txt up")
    assert filling.parameters == {}
    assert "`README.txt`" in filling.doubts[0]
    assert "`README.md`" in filling.doubts[0]


def test_source_and_destination(mapped):
    path = {"type": "path", "required": True}
    fill = mapped("copy {{source}} to {{destination}}", source=path | {"exists": True}, destination=path)
    assert fill("copy a.txt to spare").parameters == {"source": "a.txt", "destination": "spare"}
    assert fill("just copy a.txt over to copies").parameters == {"source": "a.txt", "destination": "copies"}
    assert fill("into lib, copy from a.txt").parameters == {"source": "a.txt", "destination": "lib"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("install rich, typer and httpx", {"packages": ["rich", "typer", "httpx"]}),
        ("install rich typer", {"packages": ["rich", "typer"]}),
        ("install numpy>=2 and httpx[http2]", {"packages": ["numpy>=2", "httpx[http2]"]}),
        ("install pytest as dev", {"packages": ["pytest"], "dev": True}),
        ("install pytest --dev", {"packages": ["pytest"], "dev": True}),
        ("install pytest without dev", {"packages": ["pytest"], "dev": False}),
    ],
)
def test_lists_of_words_and_flags(mapped, text, expected):
    fill = mapped("install {{packages}}", packages={"type": "list[string]", "required": True}, dev="boolean")
    assert fill(text).parameters == expected


def test_branches_are_real(mapped):
    fill = mapped("switch to {{branch}}", branch={"format": "branch", "required": True})
    assert fill("hop from trunk to ui/menu").parameters == {"branch": "ui/menu"}
    assert "`preview`" in fill("switch to preveiw").doubts[0]


def test_choices_listed_by_a_command(mapped):
    fill = mapped("use {{pool}}", pool={"choices_from": ["printf", "blue\\ngreen-2\\n"], "required": True})
    assert fill("I would use green-2 here").parameters == {"pool": "green-2"}
    assert fill("use green-3").doubts


def test_choices_are_listed_only_for_a_sentence_that_may_name_one(mapped, tmp_path):
    listed = tmp_path / "listed"
    fill = mapped("send to {{pool}}", pool={"choices_from": ["sh", "-c", 'touch "$0"; echo data', str(listed)]})
    assert fill("send my work").parameters == {}
    assert not listed.exists()
    assert fill("send my work to data").parameters == {"pool": "data"}


def test_personas(mapped):
    assert mapped("call {{name}}", name={"format": "persona"})("call the owl").parameters == {"name": "scholar"}


@pytest.fixture
def history(mapped):
    examples = ("last {{count}} entries", "entries since {{since}}", "entries by {{author}}")
    return mapped(*examples, count={"type": "integer", "minimum": 1}, since={"format": "date-time"}, author={})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("last twenty-five entries", {"count": 25}),
        ("最近三条", {"count": 3}),
        ("entries -5", {"count": 5}),
        ("entries today", {"since": "2025-06-18T00:00:00+02:00"}),
        ("entries since friday", {"since": "2025-06-13T00:00:00+02:00"}),
        ("entries since December 3", {"since": "2024-12-03T00:00:00+01:00"}),
        ("entries since March", {"since": "2025-03-01T00:00:00+01:00"}),
        ("entries since yesterday at 9am", {"since": "2025-06-17T09:00:00+02:00"}),
        ("entries within 2 weeks", {"since": "2025-06-04T00:00:00+02:00"}),
        (
            "4 entries by Jean Luc since 2025-01-05",
            {"count": 4, "author": "Jean Luc", "since": "2025-01-05T00:00:00+01:00"},
        ),
        ("entries until friday", {}),
        ("show me the entries please", {}),
    ],
)
def test_numbers_dates_and_names(history, text, expected):
    filling = history(text)
    assert (filling.parameters, filling.doubts) == (expected, ())


@pytest.mark.parametrize("value", ["blursday", "2025-02-30", "February 31", "2025-13-01"])
def test_a_nonsense_date_is_refused(history, value):
    filling = history(f"entries since {value}")
    assert filling.parameters == {}
    assert f"`since` must be a date, not `{value}`" in filling.doubts[0]


@pytest.mark.parametrize(("value", "wanted"), [("0", "at least 1"), ("2.5", "a whole number")])
def test_a_number_out_of_bounds_is_refused(history, value, wanted):
    assert history(f"last {value} entries").doubts == (f"`count` must be {wanted}, not `{value}`",)


@pytest.mark.parametrize(("said", "size"), [("2 kb", 2048), ("10MB", 10 * 2**20), ("1G", 2**30)])
def test_sizes(mapped, said, size):
    fill = mapped("files over {{size}}", size={"type": "integer", "format": "size"})
    assert fill(f"any files bigger than {said}").parameters == {"size": size}


def test_times_and_zones(mapped):
    zone = {"format": "timezone", "required": True}
    fill = mapped("convert {{time}} from {{source}} to {{target}}", time={"format": "time"}, source=zone, target=zone)
    assert fill("give me 4pm to Lisbon from new york").parameters == {
        "time": "16:00",
        "source": "America/New_York",
        "target": "Europe/Lisbon",
    }


def test_globs_and_urls(mapped):
    find = mapped("find {{pattern}}", "all {{pattern}} files", pattern={"format": "glob", "required": True})
    assert find("all rust files").parameters == {"pattern": "*.rs"}
    assert find("find test_*.py").parameters == {"pattern": "test_*.py"}
    visit = mapped("visit {{url}}", url={"type": "url"})
    assert visit("have a look at example.org/a?b=1.").parameters == {"url": "https://example.org/a?b=1"}
