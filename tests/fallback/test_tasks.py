import json
import shutil
from contextlib import suppress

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
        *("task.bake", "task.short", "task.db.reset", "npm.build.css", "npm.preview"),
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
@given(st.lists(st.sampled_from([*"a:=#\\\n\t []{}'\"$*,", "tasks", "include ", "define ", '"scripts"']), max_size=30))
def test_no_text_breaks_a_reader(tmp_path_factory, pieces):
    first = tmp_path_factory.getbasetemp() / "file"
    for runner in RUNNERS:
        tasks = runner.tasks(first, lambda path: "".join(pieces) if path == first else None)
        with suppress(RouterError):
            assert all(task.name in "".join(pieces) for task in tasks if task.name.isalnum())
