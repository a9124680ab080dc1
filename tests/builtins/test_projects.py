"""Project commands on real toolchains, each skipped where it isn't installed. Dependencies come from local files."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from builtin_support import call, fails, ok

TESTS = "def test_good():\n    pass\n\n\ndef test_bad():\n    assert False\n"
PYPROJECT = '[project]\nname = "demo"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = []\n'
COMMANDS = [
    "test.run",
    "code.lint",
    "code.typecheck",
    "code.format",
    "project.build",
    "project.install",
    "project.outdated",
]


def need(box, *programs):
    for program in programs:
        if not shutil.which(program, path=box.env["PATH"]):
            pytest.skip(f"{program} is not installed")


def planned(box, capability, *values, **keywords):
    step = box.plan("call", capability, *values, **keywords)["steps"][0]
    return step["route"] and step["route"]["command"]


@pytest.fixture
def wheels(box, tmp_path):
    """Versions 1 and 2 of `tiny`, as the only packages that there are."""
    folder = tmp_path / "wheels"
    folder.mkdir()
    for version in "12":
        with zipfile.ZipFile(folder / f"tiny-{version}-py3-none-any.whl", "w") as wheel:
            info = f"tiny-{version}.dist-info"
            wheel.writestr("tiny.py", "")
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: tiny\nVersion: {version}\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", f"tiny.py,,\n{info}/METADATA,,\n{info}/WHEEL,,\n{info}/RECORD,,\n")
    (tmp_path / "uv.toml").write_text(f'no-index = true\nfind-links = ["{folder}"]\n')
    box.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(folder), "UV_CONFIG_FILE": str(tmp_path / "uv.toml")}
    box.env |= {"UV_OFFLINE": "1", "UV_PYTHON": sys.executable, "VIRTUAL_ENV": "", "CONDA_PREFIX": ""}
    return folder


def has_tiny(box):
    return bool(list(box.folder.glob(".venv/lib/*/site-packages/tiny.py")))


@pytest.mark.parametrize(
    ("files", "manager"),
    [
        (["pyproject.toml", "uv.lock"], "uv"),
        (["pyproject.toml", "poetry.lock"], "poetry"),
        (["package.json"], "npm"),
        (["package.json", "yarn.lock"], "yarn"),
        (["package.json", "../pnpm-lock.yaml"], "pnpm"),
        (["package.json", "bun.lock"], "bun"),
        (["Cargo.toml"], "cargo"),
        (["go.mod"], "go"),
    ],
)
def test_the_projects_own_manager_is_chosen_or_named_as_missing(repo, files, manager):
    for name in files:
        repo.write(f"package/{name}")
    plan = repo.plan("call", "project.add_dependency", "package=x", cwd=repo.folder / "package")["steps"][0]
    assert plan["route"]["command"].startswith(manager) if plan["route"] else f"`{manager}` is not" in plan["reason"]


def test_without_a_project_it_says_what_it_knows(box):
    assert "pytest" in fails(box, "test.run", status=126)


def test_a_projects_code_is_not_run_unasked(box):
    box.write("Makefile", "test:\n\ttouch ran\n")
    assert box.run("call", "test.run").returncode == 125
    assert not (box.folder / "ran").exists()


def test_a_projects_environment_comes_first_and_paths_keep_their_meaning(box):
    box.write("requirements.txt")
    box.write(".venv/bin/ruff", '#!/bin/sh\necho "$PWD" "$@"\n', executable=True)
    inner = box.write("src/a.py").parent
    assert ok(box, "code.lint", path="a.py", cwd=inner) == f"{box.folder} check --no-fix --no-fix-only src/a.py\n"


def test_python_tests(box):
    box.write("requirements.txt")
    inner = box.write("tests/test_a.py", TESTS).parent
    assert "1 failed, 1 passed" in fails(box, "test.run", cwd=box.write("src/a.py").parent)
    assert " 1 failed" in (again := fails(box, "test.failed")) and "passed" not in again
    assert "1 passed, 1 deselected" in ok(box, "test.run", target="test_good")
    assert planned(box, "test.run", "target=test_a.py::test_good", cwd=inner) == "pytest test_a.py::test_good"
    assert "TOTAL" in fails(box, "test.coverage")


def test_options_of_a_test_run(box):
    box.write("requirements.txt")
    box.write("tests/test_a.py", f"{TESTS}\n\ndef test_last():\n    print('hello')\n")
    assert "1 failed, 1 passed" in fails(box, "test.run", fail_fast=True)
    assert "1 failed, 2 passed" in fails(box, "test.run", target="test_a.py", slowest=True)
    assert "test_good PASSED" in ok(box, "test.run", target="tests/test_a.py", name="good", verbose=True)
    assert "hello" in ok(box, "test.run", target="test_a.py", name="last", show_output=True)
    assert "3 deselected" in fails(box, "test.run", name="absent", status=5)
    assert "3 tests collected" in ok(box, "test.list")


def test_without_pytest_a_run_of_no_tests_is_no_pass(box, tmp_path):
    (programs := tmp_path / "programs").mkdir()
    (programs / "python3").symlink_to(os.path.realpath(sys.executable))
    (programs / "test").symlink_to(shutil.which("test"))
    env = {"PATH": str(programs)}
    box.write("tests/test_a.py", TESTS)
    box.write("tests/test_b.py", "import unittest\nclass B(unittest.TestCase):\n    def test_b(self): pass\n")
    assert "Ran 0 tests" in fails(box, "test.run", target="tests/test_a.py", env=env, status=None)
    done = call(box, "test.run", target="tests/test_b.py", env=env)
    assert (done.returncode, "Ran 1 test" in done.stderr) == (0, True)


def test_fixing_and_checking_python(box):
    need(box, "ruff")
    box.write("pyproject.toml", PYPROJECT)
    source = box.write("a.py", "import sys\nimport os\nimport re\nprint( sys, os)\n")
    assert "+print(sys, os)" in fails(box, "code.check_format", diff=True) and "( sys" in source.read_text()
    ok(box, "code.fix", only="import_order")
    assert source.read_text().startswith("import os\nimport re\nimport sys\n")
    ok(box, "code.fix", path="a.py")
    assert "import re" not in source.read_text()


def test_pyright_checks_what_its_settings_include(box):
    need(box, "pyright")
    box.write("pyproject.toml", '[tool.pyright]\ninclude = ["src"]\n')
    box.write("src/a.py", "x: int = 1\n")
    box.write("scratch/b.py", "x: int = 'a'\n")
    assert "0 errors" in ok(box, "code.typecheck")
    assert "1 error" in fails(box, "code.typecheck", path="scratch")


def test_tsc_follows_references(box):
    need(box, "tsc")
    box.write("package.json", "{}")
    box.write("tsconfig.json", '{"files": [], "references": [{"path": "./tsconfig.app.json"}]}')
    box.write("tsconfig.app.json", '{"compilerOptions": {"noEmit": true, "lib": ["es5"]}, "files": ["a.ts"]}')
    box.write("a.ts", "let x: number = 'a'")
    assert "TS2322" in fails(box, "code.typecheck", status=None)


@pytest.mark.parametrize(
    ("runner", "script", "lock"),
    [
        ("jest", "jest", "package-lock.json"),
        ("jest", "jest", "yarn.lock"),
        ("vitest", "vitest --globals", "package-lock.json"),
        ("vitest", "vitest --globals", "pnpm-lock.yaml"),
        ("bun", None, "bun.lock"),
    ],
)
def test_javascript_tests_by_name_and_by_file(box, runner, script, lock):
    need(box, runner, {"yarn.lock": "yarn", "pnpm-lock.yaml": "pnpm"}.get(lock, "npm"))
    box.write("package.json", json.dumps({"scripts": {"test": script} if script else {}}))
    box.write(lock)
    box.write("src/a.test.js", 'test("login works", () => {}); test("other", () => { throw Error("boom") });')
    box.write("src/b.test.js", 'test("fine", () => {});')
    for values in ({"target": "login"}, {"target": "b.test.js"}, {"target": "src/a.test.js", "name": "login works"}):
        done = call(box, "test.run", **values)
        assert done.returncode == 0 and "1 pass" in done.stdout + done.stderr, done.stdout + done.stderr
    assert "boom" in fails(box, "test.run", fail_fast=True)
    assert "boom" not in fails(box, "test.run", target="absent")
    assert runner != "vitest" or "--run" in planned(box, "test.run")


@pytest.mark.parametrize("setting", ["fix", "fix-only"])
def test_python_code(box, setting):
    need(box, "ruff", "mypy")
    box.write("pyproject.toml", f"[tool.ruff]\n{setting} = true\n")
    source = box.write("a.py", "import os\nx: int='a'\n")
    assert "F401" in fails(box, "code.lint") and "import os" in source.read_text()
    assert "[assignment]" in fails(box, "code.typecheck")
    ok(box, "code.format")
    assert 'x: int = "a"' in source.read_text()


def test_pip(box, wheels):
    box.write("requirements.txt", "tiny==1")
    assert "no environment" in fails(box, "project.outdated")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", box.folder / ".venv"], check=True)
    ok(box, "project.install")
    assert has_tiny(box)
    box.write("requirements.txt", "# none")
    ok(box, "project.add_dependency", package="tiny")
    assert (box.folder / "requirements.txt").read_text() == "# none\ntiny\n"


def test_pip_keeps_the_requirements_in_step(box, wheels):
    listed = box.write("requirements.txt", "# kept\ntiny==2  # why\n")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", box.folder / ".venv"], check=True)
    ok(box, "project.add_dependency", package="tiny", version="1")
    assert listed.read_text() == "# kept\ntiny==1  # why\n"
    assert "Version: 1" in ok(box, "project.dependencies", package="tiny")
    ok(box, "project.upgrade", package="tiny")
    assert "tiny v2" in ok(box, "project.why", package="tiny")
    ok(box, "project.remove_dependency", package="tiny")
    assert (listed.read_text(), has_tiny(box)) == ("# kept\n", False)
    ok(box, "project.add_dependency", package="tiny", dev=True)
    assert (box.folder / "requirements-dev.txt").read_text() == "tiny\n"


@pytest.mark.parametrize("manager", ["uv", "poetry", "pip"])
def test_the_python_loop(box, wheels, manager):
    need(box, "uv" if manager == "pip" else manager)
    box.env |= {"POETRY_VIRTUALENVS_IN_PROJECT": "true", "POETRY_KEYRING_ENABLED": "false"}
    marker = {"uv": "[tool.uv]\n", "poetry": "[tool.poetry]\npackage-mode = false\n", "pip": ""}[manager]
    manifest = box.write("pyproject.toml", PYPROJECT.replace('"1"', '"1.0.0"') + marker)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", box.folder / ".venv"], check=True)
    package = wheels / "tiny-1-py3-none-any.whl" if manager == "poetry" else "tiny"
    ok(box, "project.add_dependency", package=package, dev=True)
    assert has_tiny(box) and "dependencies = []" in manifest.read_text()
    ok(box, "project.upgrade")
    ok(box, "project.upgrade", package="tiny")
    assert "tiny" in ok(box, "project.dependencies", tree=True) and "tiny" in ok(box, "project.why", package="tiny")
    ok(box, "project.remove_dependency", package="tiny", dev=True)
    assert not has_tiny(box) and "tiny" not in manifest.read_text()
    ok(box, "project.bump_version", part="minor")
    assert ok(box, "project.version") == "1.1.0\n"
    if manager != "pip":
        ok(box, "project.lock")
        ok(box, "project.install", frozen=True)
        ok(box, "project.install", production=True)


@pytest.mark.parametrize("manager", ["npm", "pnpm", "yarn", "bun"])
def test_the_node_loop_with_the_manager_that_is_named(box, manager):
    need(box, "npm", manager)
    box.env |= {"npm_config_offline": "true", "npm_config_audit": "false", "npm_config_update_notifier": "false"}
    box.env |= {"YARN_DISABLE_SELF_UPDATE_CHECK": "true", "COREPACK_ENABLE_NETWORK": "0"}
    box.write("requirements.txt")
    box.write("tiny/package.json", '{"name": "tiny", "version": "1.0.0"}')
    manifest = box.write("package.json", '{"name": "demo", "version": "1.0.0", "scripts": {"dev": "vite"}}')
    ok(box, "project.add_dependency", package="file:./tiny", dev=True, manager=manager)
    assert list(json.loads(manifest.read_text())["devDependencies"]) == ["tiny"]
    ok(box, "project.upgrade", manager=manager)
    ok(box, "project.install", frozen=True, manager=manager)
    assert "tiny" in ok(box, "project.dependencies", manager=manager)
    assert "tiny" in ok(box, "project.why", package="tiny", manager=manager)
    assert planned(box, "project.audit", f"manager={manager}") == f"{manager} audit"
    if manager != "yarn":
        ok(box, "project.lock", manager=manager)
    ok(box, "project.remove_dependency", package="tiny", manager=manager)
    assert "tiny" not in manifest.read_text()
    ok(box, "project.bump_version", version="2.5.0", manager=manager)
    assert (ok(box, "project.version"), ok(box, "project.scripts").split()[-2:]) == ("2.5.0\n", ["dev", "vite"])


def test_pip_never_installs_outside_the_project(box, wheels):
    box.write("pyproject.toml", PYPROJECT)
    ok(box, "project.add_dependency", package="tiny==1")
    assert has_tiny(box) and "tiny==1" in (box.folder / "pyproject.toml").read_text()
    assert ok(box, "project.outdated").split()[-4:-1] == ["tiny", "1", "2"]
    assert not Path(sysconfig.get_path("purelib"), "tiny.py").exists()


def test_uv(box, wheels):
    need(box, "uv", "ruff")
    ok(box, "project.create", kind="python", name="demo")
    assert "that name" in fails(box, "project.create", kind="python", name="demo", status=126)
    box.folder /= "demo"
    box.write("pyproject.toml", f'{PYPROJECT}[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n')
    box.write("src/demo/__init__.py", "import os\n")
    subprocess.run(["uv", "lock"], cwd=box.folder, env=box.env, check=True)
    ok(box, "project.add_dependency", package="tiny")
    shutil.rmtree(box.folder / ".venv")
    ok(box, "project.install")
    assert has_tiny(box) and "tiny" in ok(box, "project.outdated")
    assert "F401" in fails(box, "code.lint")
    ok(box, "project.build")
    assert list(box.folder.glob("dist/*.whl"))
    assert all(planned(box, capability).startswith("uv ") for capability in COMMANDS)


def test_poetry(box, wheels):
    need(box, "poetry")
    box.env |= {"POETRY_VIRTUALENVS_IN_PROJECT": "true", "POETRY_KEYRING_ENABLED": "false"}
    box.write("pyproject.toml", f"{PYPROJECT}[tool.poetry]\npackage-mode = false\n")
    ok(box, "project.add_dependency", package=wheels / "tiny-1-py3-none-any.whl")
    assert has_tiny(box)
    box.write("test_a.py", TESTS)
    assert "1 passed" in ok(box, "test.run", target="test_good")
    assert all(planned(box, capability).startswith("poetry ") for capability in COMMANDS)


@pytest.mark.parametrize("manager", ["npm", "pnpm", "yarn"])
def test_node(box, manager):
    need(box, "node", manager)
    box.env |= {"npm_config_offline": "true", "npm_config_audit": "false", "npm_config_update_notifier": "false"}
    box.env |= {"YARN_DISABLE_SELF_UPDATE_CHECK": "true", "COREPACK_ENABLE_NETWORK": "0"}
    scripts = {"test.run": "test", "code.lint": "lint", "code.format": "format", "project.build": "build"}
    box.write("tiny/package.json", '{"name": "tiny", "version": "1.0.0"}')
    manifest = {"name": "demo", "scripts": {name: f"echo ran-$(echo {name})" for name in scripts.values()}}
    box.write("package.json", json.dumps(manifest, indent=2))
    box.write({"npm": "README", "pnpm": "pnpm-lock.yaml", "yarn": "yarn.lock"}[manager])
    ok(box, "project.add_dependency", package="file:./tiny")
    shutil.rmtree(box.folder / "node_modules")
    ok(box, "project.install")
    assert (box.folder / "node_modules/tiny/package.json").exists()
    for capability, name in scripts.items():
        assert f"ran-{name}" in ok(box, capability)
    # yarn can't tell a local package's latest version, so it lists it.
    outdated = call(box, "project.outdated")
    assert ("tiny" in outdated.stdout, outdated.returncode) == ((True, 1) if manager == "yarn" else (False, 0))


def test_node_without_scripts_uses_its_tools(box):
    need(box, "tsc", "prettier", "eslint")
    box.write("package.json", "{}")
    box.write("tsconfig.json", '{"compilerOptions": {"lib": ["es5"], "skipLibCheck": true}, "files": ["a.ts"]}')
    box.write("eslint.config.js", 'module.exports = [{rules: {"no-debugger": "error"}}];')
    box.write("b.js", "debugger;")
    source = box.write("a.ts", "let x:number='a'")
    assert "TS2322" in fails(box, "code.typecheck", status=None)
    assert "no-debugger" in fails(box, "code.lint")
    ok(box, "code.format", path="a.ts")
    assert source.read_text() == 'let x: number = "a";\n'


def test_a_new_node_project(box):
    need(box, "npm")
    ok(box, "project.create", kind="js", name="demo", env={"npm_config_update_notifier": "false"})
    assert json.loads((box.folder / "demo/package.json").read_text())["name"] == "demo"


@pytest.mark.parametrize(
    ("scripts", "command"),
    [
        ({"lint": "eslint . --fix"}, "eslint"),
        ({"lint": "npm run a", "a": "yarn b", "b": "eslint . --fix"}, "eslint"),
        ({"lint": "eslint .", "prelint": "prettier -w ."}, "eslint"),
        ({"lint": "run-p lint:*", "lint:css": "stylelint --fix ."}, "eslint"),
        ({"lint": "concurrently npm:tidy", "tidy": "biome check --write"}, "eslint"),
        ({"lint": "bash tidy.sh"}, "eslint"),
        ({"lint": "true && sh tidy.sh"}, "eslint"),
        ({"lint": "pnpm -r run lint"}, "eslint"),
        ({"lint": "eslint . && npm run lint", "lint:fix": "eslint . --fix"}, "npm run lint"),
        ({"lint": "eslint --fix-dry-run . && prettier --check ."}, "npm run lint"),
    ],
)
def test_a_lint_script_that_fixes_is_passed_over(box, scripts, command):
    need(box, "npm")
    box.write("package.json", json.dumps({"scripts": scripts}))
    box.write("tidy.sh", "eslint --fix .")
    box.write("packages/a/package.json", '{"scripts": {"lint": "eslint --fix ."}}')
    box.write("node_modules/.bin/eslint", "#!/bin/sh\n", executable=True)
    assert planned(box, "code.lint") == command


@pytest.mark.parametrize(
    ("makefile", "command"),
    [
        ("lint test:\n\tblack --check .\nfmt:\n\tblack .\n", "make lint"),
        ("lint: fmt\n\tflake8\nfmt:\n\tblack .\n", None),
        ("lint:\n\t$(MAKE) fmt\nfmt:\n\tgofmt -w .\n", None),
        ("FLAGS := --fix\nlint:\n\teslint $(FLAGS)\n", None),
        ("lint:\n\truff check .\n", None),
    ],
)
def test_a_lint_target_that_fixes_is_passed_over(box, makefile, command):
    need(box, "make")
    box.write("GNUmakefile", makefile)
    box.write("ruff.toml", "fix = true")
    assert planned(box, "code.lint") == command


def test_rust(box):
    need(box, "cargo", "cargo-clippy", "rustfmt")
    if subprocess.run(["cargo", "clippy", "--version"], env=box.env, capture_output=True).returncode:
        pytest.skip("rustup has no toolchain with clippy")
    ok(box, "project.create", kind="rust", name="demo")
    box.folder /= "demo"
    box.write(
        ".cargo/config.toml", '[source.crates-io]\nreplace-with = "local"\n[source.local]\ndirectory = "vendor"\n'
    )
    box.write("vendor/tiny/Cargo.toml", '[package]\nname = "tiny"\nversion = "1.0.0"\nedition = "2021"\n')
    box.write("vendor/tiny/.cargo-checksum.json", '{"files": {}}')
    box.write("vendor/tiny/src/lib.rs")
    source = box.write("src/main.rs", "fn main(){}\n#[test]\nfn good(){}\n")
    ok(box, "project.add_dependency", package="tiny@1")
    printed = {capability: ok(box, capability) for capability in COMMANDS}
    assert "1 passed" in printed["test.run"]
    assert "fn main() {}" in source.read_text() and (box.folder / "target/debug/demo").exists()
    assert "tiny" in (box.folder / "Cargo.lock").read_text()
    assert "no test ran" in fails(box, "test.run", target="absent")
    assert "good" in ok(box, "test.list") and not ok(box, "code.check_format")
    assert "demo" in ok(box, "project.why", package="tiny") and "tiny v1" in ok(box, "project.dependencies")
    for capability in ("project.upgrade", "project.lock", "code.fix"):
        ok(box, capability)
    ok(box, "project.remove_dependency", package="tiny")
    assert "tiny" not in (box.folder / "Cargo.toml").read_text() and ok(box, "project.version") == "0.1.0\n"


def test_go(box):
    need(box, "go", "gofmt")
    cache = subprocess.check_output(["go", "env", "GOCACHE"], text=True).strip()
    box.env |= {"GOPROXY": "off", "GOTOOLCHAIN": "local", "GOCACHE": cache, "GOFLAGS": "-buildvcs=false"}
    ok(box, "project.create", kind="go", name="demo")
    box.folder /= "demo"
    source = box.write("main_test.go", 'package main\nimport "testing"\nfunc TestGood(t *testing.T){}\n')
    box.write("tiny/go.mod", "module example.com/tiny\n")
    box.write("tiny/tiny.go", "package tiny\n")
    with open(box.folder / "go.mod", "a") as manifest:
        manifest.write("replace example.com/tiny => ./tiny\n")
    printed = {capability: ok(box, capability) for capability in (*COMMANDS, "test.coverage")}
    assert printed["test.run"].startswith("ok") and "coverage" in printed["test.coverage"]
    assert "T) {}" in source.read_text() and os.access(box.folder / "demo", os.X_OK)
    ok(box, "project.add_dependency", package="example.com/tiny@v0.0.0")
    assert "require example.com/tiny" in (box.folder / "go.mod").read_text()
    assert "no test ran" in fails(box, "test.run", target="TestAbsent")
    assert "PASS: TestGood" in ok(box, "test.run", target="TestGood", verbose=True, fail_fast=True)
    assert "TestGood" in ok(box, "test.list") and not ok(box, "code.check_format")
    assert "tiny v0.0.0" in ok(box, "project.dependencies")
    assert "tiny" in ok(box, "project.why", package="example.com/tiny")
    ok(box, "project.remove_dependency", package="example.com/tiny")
    assert "require" not in (box.folder / "go.mod").read_text()


def test_make(box):
    need(box, "make")
    targets = {"project.build": "all", "test.run": "test", "code.lint": "lint", "project.install": "deps"}
    box.write("Makefile", "".join(f"{target}:\n\t@echo {target}\n" for target in (*targets.values(), "install")))
    for capability, target in targets.items():
        assert ok(box, capability, env={"MAKELEVEL": "0"}) == f"{target}\n"
