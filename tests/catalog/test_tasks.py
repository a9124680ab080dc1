import json
import re
import shutil
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from router import Router
from router.catalog.sources.tasks import RUNNERS
from router.core.errors import RouterError

MAKEFILE = """\
TRAP := $(shell touch parsed)
URL = http://example.com
include extra.mk
.PHONY: test docs/site

# Fill the database
# with sample rows
.PHONY: seed
seed: CFLAGS = -g
seed: one \\
      two
\t@echo seeded: yes
one two: ; @true
test: ## Run the tests
\t@echo tested
build lint clean install format status docs:
docs/site:
main.o: main.c
%.o: %.c
_private:
define TEMPLATE
hidden: thing
endef
ifeq ($(URL),a:b)
$(TRAP):
endif
"""
JUSTFILE = """\
set export
trap := `touch parsed`
text := '''
hidden:
'''
alias g := greet
import 'more.just'

# Say hello to someone
greet name="world" mark='x' *rest:
    @echo hello {{name}} {{mark}} {{rest}}

[doc('Ship the site')]
[group('private matters')]
@ship target: greet
    echo {{target}}

[private]
helper:
_other:
"""
TASKFILE = """\
version: '3'
vars:
  TRAP: {sh: touch parsed}
includes:
  db: ./db
tasks:
  bake: {desc: Bake the image, cmds: [echo baked]}
  short: echo short
  helper: {internal: true}
"""
SCRIPTS = {"prebuild:css": "touch parsed", "build:css": "echo css", "preview": "true", "//preview": "Look", "-x": "1"}
FILES = {
    "Makefile": MAKEFILE,
    "extra.mk": "include Makefile\nextra:\n",
    "justfile": JUSTFILE,
    "more.just": "more:\n",
    "Taskfile.yml": TASKFILE,
    "db/Taskfile.yml": "version: '3'\ntasks: {reset: echo reset}\n",
    "package.json": json.dumps({"scripts": SCRIPTS}),
}


def fill(box, files=FILES):
    for name, text in files.items():
        box.write(name).write_text(text)
    return box


def test_tasks_are_found_and_described_without_running_anything(bare):
    with Router(fill(bare).folder, env=bare.env) as router:
        found = {name: one.description for name, one in router.catalog.capabilities.items()}
    assert set(found) == {
        *(f"make.{name}" for name in ["extra", "seed", "one", "two", "test", "build", "lint", "clean", "install"]),
        *("make.format", "make.status", "make.docs", "make.docs.site", "just.more", "just.greet", "just.ship"),
        *("task.bake", "task.short", "task.db.reset", "npm.prebuild.css", "npm.build.css", "npm.preview"),
    }
    assert [
        found[name] for name in ("make.seed", "make.test", "just.greet", "just.ship", "task.bake", "npm.preview")
    ] == [
        "Fill the database with sample rows",
        "Run the tests",
        "Say hello to someone",
        "Ship the site",
        "Bake the image",
        "Look",
    ]
    step = bare.plan("call", "make.seed")["steps"][0]
    assert (step["effect"], step["unapproved"]) == ("write", ["project/code"])
    refused = bare.run("call", "make.seed")
    assert refused.returncode == 125 and "off until" not in refused.stderr
    assert not (bare.folder / "parsed").exists()


@pytest.mark.parametrize(
    ("program", "call", "output"),
    [
        ("make", ["make.seed"], "seeded: yes"),
        ("just", ["just.greet", "mark=y", "rest=a,b"], "hello world y a b"),
        ("task", ["task.db.reset"], "reset"),
        ("npm", ["npm.build.css"], "css"),
    ],
)
def test_a_task_runs_in_its_files_folder_without_trust(bare, program, call, output):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    fill(bare, FILES | {"extra.mk": ""})
    done = bare.run("call", *call, "--yes", cwd=bare.folder / "db", env={"NPM_CONFIG_UPDATE_NOTIFIER": "false"})
    assert done.stdout.splitlines()[-1] == output, done.stderr


def test_the_users_yaml_overrides_a_task_wherever_there_is_one(bare):
    bare.define("capabilities: {make.clean: {effect: destructive}}")
    assert "warning" not in bare.run("trust", "show").stderr
    bare.write("Makefile").write_bytes("# Détruire\r\nclean:\r\n".encode("latin-1"))
    assert bare.plan("call", "make.clean")["steps"][0]["effect"] == "destructive"


def test_a_recipe_gets_no_value_that_just_would_paste_into_a_shell(bare):
    assert fill(bare).run("call", "just.ship", "target=a;touch X", "--yes").returncode == 2


def test_the_projects_package_manager_runs_its_scripts(bare):
    fill(bare, {"package.json": FILES["package.json"], "pnpm-lock.yaml": ""})
    bare.write("bin/pnpm", '#!/bin/sh\necho "pnpm $*"\n', executable=True)
    path = {"PATH": f"{bare.folder}/bin:{bare.env['PATH']}"}
    assert bare.run("call", "npm.build.css", "--yes", env=path).stdout == "pnpm run build:css\n"


def test_tasks_take_no_request_from_the_built_ins(repo):
    def read(requests):
        plans = map(json.loads, repo.run("--batch", stdin="\n".join(requests)).stdout.splitlines())
        return [[(step["capability"], "doubts" in step) for step in plan["steps"]] for plan in plans]

    common = ["run the tests", "test", "build the project", "lint", "format the code", "install the dependencies"]
    common += ["status", "make a folder called docs", "run the tests then show the status"]
    before = read(common)
    fill(repo, {"Makefile": MAKEFILE})
    assert read(common) == before and not any(is_unsure for steps in before for _, is_unsure in steps)
    assert read(["make test", "make docs", "fill the database with sample rows", "run the tests then make seed"]) == [
        [("make.test", False)],
        [("make.docs", False)],
        [("make.seed", False)],
        [("test.run", False), ("make.seed", False)],
    ]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([*"a:=#\\\n\t []{}'\"$*,", "tasks", "include ", "mod ", "$(", ")", "%", '"scripts"']),
        max_size=30,
    )
)
def test_no_text_breaks_a_reader(tmp_path_factory, pieces):
    first = tmp_path_factory.getbasetemp() / "file"
    for runner in RUNNERS:
        project = SimpleNamespace(read=lambda path: "".join(pieces) if path == first else None, ask=lambda *_: None)
        with suppress(RouterError):
            tasks = runner.tasks(first, project)
            assert all(task.name in "".join(pieces) for task in tasks if task.name.isalnum())


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def catalog(box, **env):
    with Router(box.folder, env=box.env | env) as router:
        return dict(router.catalog.capabilities)


def names(box, **env):
    """As each is typed after its runner."""
    return {re.sub(r"\{\{\w+\}\}", "*", one.scripts[-1].run[1]) for one in catalog(box, **env).values()}


def native(box, *argv):
    return subprocess.run(argv, cwd=box.folder, env=box.env, check=True, capture_output=True, text=True).stdout


def last_line(box, capability, **values):
    done = box.run("call", capability, json.dumps(values), "--yes", env={"NPM_CONFIG_UPDATE_NOTIFIER": "false"})
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


RICH_JUST = {
    "justfile": """\
trap := `touch parsed`
mod db
mod? absent
mod ops 'tools/ops.just'
alias b := build

# Build one part
build target \\
      mode="debug" *rest:
    @echo {{target}} {{mode}} {{rest}}

[arg("name", long="who")]
[arg("loud", long, value="LOUD")]
greet name="world" loud="quiet":
    @echo {{name}} {{loud}}

[windows]
only-there:
[windows]
open:
    @echo start
[unix]
open:
    @echo xdg-open
""",
    "db/mod.just": "# Migrate it\nmigrate:\n    @echo migrated\n_hidden:\n",
    "tools/ops.just": "mod deep\npage:\n",
    "tools/deep.just": "down:\n",
}
RECIPES = {"build", "greet", "open", "db::migrate", "ops::page", "ops::deep::down"}


def test_recipes_are_known_without_just(bare):
    found = catalog(fill(bare, RICH_JUST), PATH="")
    assert names(bare, PATH="") == RECIPES
    assert list(found["just.build"].parameters) == ["target", "mode", "rest"]
    assert [one.flag for one in found["just.greet"].parameters.values()] == ["--who", "--loud"]
    assert "just b {{target}}" in found["just.build"].examples


@needs("just")
def test_recipes_are_those_that_just_lists(bare):
    asked, read = catalog(fill(bare, RICH_JUST)), catalog(bare, PATH="")
    assert names(bare) == set(native(bare, "just", "--summary").split()) == RECIPES
    assert {name: (one.description, one.parameters, one.origin) for name, one in asked.items()} == {
        name: (one.description, one.parameters, one.origin) for name, one in read.items()
    }
    assert not (bare.folder / "parsed").exists()
    assert last_line(bare, "just.build", target="web", rest=["--fast"]) == "web debug --fast"
    assert last_line(bare, "just.greet", name="ada", loud=True) == "ada LOUD"
    assert (last_line(bare, "just.open"), last_line(bare, "just.db.migrate")) == ("xdg-open", "migrated")
    bare.write("db/mod.just", "seed:\n    @echo seeded\n")
    assert last_line(bare, "just.db.seed") == "seeded"


@needs("just")
def test_just_knows_what_the_text_does_not_tell(bare):
    fill(bare, {"justfile": "import x'${NO_SUCH_NAME:-more}.just'\n", "more.just": "more:\n"})
    assert (names(bare), names(bare, PATH="")) == ({"more"}, set())


def test_a_project_cannot_supply_the_just_that_is_asked(bare):
    fill(bare, {"justfile": "one:\n"}).write("bin/just", f"#!/bin/sh\n: > {bare.folder}/parsed\n", executable=True)
    assert names(bare, PATH=f"{bare.folder}/bin:bin") == {"one"}
    assert not (bare.folder / "parsed").exists()


RICH_TASK = {
    "Taskfile.dist.yaml": """\
version: '3'
vars: {SHARED: shared}
includes:
  api: {taskfile: ./shared, aliases: [a]}
  web: {taskfile: './{{.SHARED}}/Taskfile.yml', excludes: [lint]}
  gone: {taskfile: ./none.yml, optional: true}
tasks:
  deploy: {aliases: [d], cmd: 'echo {{.ENV}} {{.CLI_ARGS}}'}
  release: echo all
  release:*: echo releasing {{index .MATCH 0}}
  _odd: echo odd
""",
    "shared/Taskfile.yml": "version: '3'\ntasks: {default: echo default, lint: echo lint, up: {aliases: [u]}}\n",
}


@needs("task")
def test_tasks_are_those_that_task_lists(bare):
    listed = json.loads(native(fill(bare, RICH_TASK), "task", "--list-all", "--json"))["tasks"]
    assert names(bare) == {one["name"] for one in listed}
    examples = {example for one in catalog(bare).values() for example in one.examples}
    assert {f"task {alias}" for one in listed for alias in one["aliases"]} <= examples
    assert last_line(bare, "task.deploy", variables=["ENV=staging"], arguments=["--fast"]) == "staging --fast"
    assert (last_line(bare, "task.release"), last_line(bare, "task.release-2", name="v2")) == ("all", "releasing v2")


RICH_MAKE = {
    "GNUmakefile": """\
HERE := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
PARTS = one two
include $(CURDIR)/x.mk $(HERE)mk/y.mk $(wildcard mk/*.mak) $(shell touch parsed)
.PHONY: clean ## Clear caches
clean: ; @echo cleaned
lint test: ; @echo $@ ran
$(PARTS): ; @echo $@
deploy: ; @echo to $(ENV)
common-build: ; @echo built
%: common-% ; @true
""",
    "x.mk": "from-x:\n",
    "mk/y.mk": "from-y:\n",
    "mk/z.mak": "from-z:\n",
}


@needs("make")
def test_targets_are_those_that_make_can_run(bare):
    found = catalog(fill(bare, RICH_MAKE))
    targets = {"from-x", "from-y", "from-z", "clean", "lint", "test", "one", "two", "deploy", "common-build", "build"}
    assert names(bare) == targets and not (bare.folder / "parsed").exists()
    assert found["make.clean"].description == "Clear caches"
    native(bare, "make", *targets)
    assert (last_line(bare, "make.build"), last_line(bare, "make.test")) == ("built", "test ran")
    assert last_line(bare, "make.deploy", variables=["ENV=staging"], jobs=2) == "to staging"
    for value in ("ENV=$(shell touch X)", "ENV=a;touch X", "clean", "-fx.mk"):
        assert bare.run("call", "make.deploy", json.dumps({"variables": [value]}), "--yes").returncode == 2


@needs("make")
def test_the_built_ins_find_the_same_targets(box):
    fill(box, RICH_MAKE)
    assert (last_line(box, "test.run"), last_line(box, "project.build")) == ("test ran", "built")


@pytest.mark.parametrize(
    "lock", [pytest.param("package-lock.json", marks=needs("npm")), pytest.param("pnpm-lock.yaml", marks=needs("pnpm"))]
)
def test_a_script_takes_arguments(bare, lock):
    fill(bare, {"package.json": json.dumps({"scripts": {"web": "printf '[%s]'"}}), lock: ""})
    assert last_line(bare, "npm.web", arguments=["--port=4000", "a; touch X"]) == "[--port=4000][a; touch X]"


@needs("npm")
def test_scripts_are_those_that_npm_lists(bare):
    scripts = dict.fromkeys(["build", "prebuild", "postinstall", "a:b", "a.b", "_inner"], "true")
    fill(bare, {"package.json": json.dumps({"scripts": scripts})})
    assert {one.scripts[-1].run[2] for one in catalog(bare).values()} == set(
        json.loads(native(bare, "npm", "run", "--json"))
    )
