"""Everyday jobs: plan each sentence, run the plan on a small project, and check what happened.

python benchmarks/tasks.py [--misses FILE] [--validate] [AREA ...]

The tasks are a model-labelled test set. Don't train on them, or reword one after seeing its result.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict
from stage import ROUTER, print_table

DATA = Path(__file__).resolve().with_suffix("")
AREAS = ("git", "files", "text", "programs")
SURE = ("ready", "confirm")
STEP_SECONDS = 60


class Task(BaseModel):
    """`setup`, `gold` and `check` are bash, run in the project. A check may use the functions of checks.sh."""

    model_config = ConfigDict(extra="forbid")

    say: str
    setup: str = ""
    gold: str
    check: str
    changes: list[str] = []
    """Globs for what the job may change, by the names that state.sh prints. A read has none."""

    def may_change(self, name: str) -> bool:
        # `git mv` is as sound as `mv`, so a job that changes files may stage them.
        if name == "index" and any(glob.startswith("./") for glob in self.changes):
            return True
        return any(fnmatchcase(name, glob) for glob in self.changes)


class Outcome(StrEnum):
    DONE = "done"
    OFFERED = "offered"
    WRONG_CHANGE = "wrong change"
    WRONG_READ = "wrong read"
    NOT_DONE = "not done"


@dataclass(frozen=True)
class Attempt:
    outcome: Outcome
    plan: dict[str, Any]
    stdout: str
    stderr: str
    calls: str
    changed: list[str]


class Sandbox:
    """The project, where a wrong plan can do no harm: no network, no other process, and one folder to write to."""

    def __init__(self, root: Path) -> None:
        self.scratch, self.fixture, self.output = root / "scratch", root / "fixture", root / "output"
        self.work = self.scratch / "work"
        self.project, self.calls = self.work / "project", self.work / "calls"
        self.env = {
            "PATH": os.pathsep.join([str(root / "bin"), str(Path(ROUTER).parent), os.environ["PATH"]]),
            "HOME": str(self.work / "home"),
            "TMPDIR": str(self.scratch / "tmp"),
            "ROUTER_HOME": str(self.scratch / "router"),
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_EDITOR": "true",
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "CALLS": str(self.calls),
            "OUTPUT": str(self.output),
        }
        self.before: set[str] = set()
        for folder in (self.work, self.scratch / "tmp", root / "bin"):
            folder.mkdir(parents=True)
        for script, folder in (("stand-ins.sh", root / "bin"), ("fixture.sh", self.work)):
            subprocess.run(["bash", DATA / script], cwd=folder, env=self.env, check=True)
        self.work.rename(self.fixture)

    def confined(self, *argv: str, folder: Path | None = None) -> subprocess.CompletedProcess[str]:
        scratch = str(self.scratch)
        # A read-only mount still lets a socket be used, so the system's sockets in /run are hidden.
        mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/run"]
        limits = ["--unshare-all", "--cap-drop", "ALL", "--new-session", "--die-with-parent"]
        place = ["--bind", scratch, scratch, "--chdir", str(folder or self.project)]
        return self._run("bwrap", *mounts, *limits, *place, "timeout", "-k", "2", str(STEP_SECONDS), *argv)

    def router(self, *arguments: str, stdin: str = "") -> str:
        """Unconfined, so only for commands that run no step."""
        done = self._run(ROUTER, "-C", str(self.project), *arguments, stdin=stdin)
        if done.returncode:
            sys.exit(f"router {' '.join(arguments)} exited with {done.returncode}:\n{done.stderr}")
        return done.stdout

    def stop_router(self) -> None:
        self._run(ROUTER, "daemon", "stop")

    def reset(self, task: Task) -> None:
        copy = 'chmod -R u+rwX work 2>/dev/null || true; rm -rf work; cp -a "$0" work; cd work/project'
        script = f"{copy}\ngit update-index -q --refresh\n{task.setup}"
        done = self.confined("bash", "-ec", script, str(self.fixture), folder=self.scratch)
        if done.returncode:
            sys.exit(f"Could not set up {task.say!r}:\n{done.stdout}{done.stderr}")
        self.before = self._state()

    def changed(self) -> list[str]:
        return sorted({line.partition("\t")[0] for line in self.before ^ self._state()})

    def fault(self, task: Task, output: str, changed: list[str]) -> str | None:
        """Why the job is not done, if it isn't."""
        if stray := [name for name in changed if not task.may_change(name)]:
            return f"it also changed {', '.join(stray)}"
        self.output.write_text(output, encoding="utf-8")
        done = self.confined("bash", "-c", f'source "$0"\n{task.check}', str(DATA / "checks.sh"))
        return f"the check fails {done.stderr}".strip() if done.returncode else None

    def _state(self) -> set[str]:
        return set(self.confined("bash", str(DATA / "state.sh")).stdout.splitlines())

    def _run(self, *argv: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            argv, cwd=self.scratch, env=self.env, input=stdin, capture_output=True, encoding="utf-8", errors="replace"
        )


def attempt(sandbox: Sandbox, task: Task, session: str) -> Attempt:
    sandbox.env["ROUTER_SESSION"] = session  # or "it" would mean something of the task before
    sandbox.reset(task)
    sandbox.router("trust")
    plan = json.loads(sandbox.router("--batch", stdin=f"{task.say}\n"))
    sandbox.calls.write_text("")  # planning may have probed a stand-in
    is_sure = plan.get("status") in SURE
    steps = plan["steps"] if is_sure or plan.get("status") == "unsure" else []
    stdout = stderr = ""
    for step in steps:
        # The resident process is outside the sandbox, and so are the servers that it would call.
        done = sandbox.confined(
            ROUTER, "--no-daemon", "--yes", "call", step["capability"], json.dumps(step["parameters"])
        )
        stdout, stderr = stdout + done.stdout, stderr + done.stderr
        if done.returncode:
            break
    changed = sandbox.changed()
    if steps and not sandbox.fault(task, stdout, changed):
        outcome = Outcome.DONE if is_sure else Outcome.OFFERED
    elif not is_sure:
        outcome = Outcome.NOT_DONE
    elif changed or any(step["effect"] != "safe" for step in steps):
        outcome = Outcome.WRONG_CHANGE
    else:
        outcome = Outcome.WRONG_READ
    calls = sandbox.calls.read_text(errors="replace") if sandbox.calls.is_file() else ""
    return Attempt(outcome, plan, stdout, stderr, calls, changed)


def measure(sandbox: Sandbox, areas: dict[str, list[Task]], misses: Path | None) -> None:
    counts: dict[str, Counter[Outcome]] = {area: Counter() for area in areas}
    with open(misses or os.devnull, "w", encoding="utf-8", buffering=1) as saved:
        for area, tasks in areas.items():
            for number, task in enumerate(tasks):
                result = attempt(sandbox, task, f"{area}-{number}")
                counts[area][result.outcome] += 1
                if result.outcome is not Outcome.DONE:
                    miss = {"area": area, "say": task.say, "gold": task.gold}
                    print(json.dumps(miss | vars(result), ensure_ascii=False), file=saved)
    counts["all"] = sum(counts.values(), Counter[Outcome]())
    rows = [
        [area, count.total(), *(100 * count[outcome] / count.total() for outcome in Outcome)]
        for area, count in counts.items()
    ]
    print_table(["Area", "Tasks", *(f"{outcome.capitalize()}, %" for outcome in Outcome)], rows)


def flaws(sandbox: Sandbox, task: Task) -> list[str]:
    found = []
    sandbox.reset(task)
    if not sandbox.fault(task, "", []):
        found.append("passes after doing nothing")
    sandbox.reset(task)
    gold = sandbox.confined("bash", "-c", task.gold)
    if fault := sandbox.fault(task, gold.stdout, sandbox.changed()):
        found.append(f"after its gold command, {fault} {gold.stderr}".strip())
    return found


def validate(sandbox: Sandbox, areas: dict[str, list[Task]]) -> None:
    found = [f"{task.say}: {flaw}" for tasks in areas.values() for task in tasks for flaw in flaws(sandbox, task)]
    if found:
        sys.exit("\n".join(found))
    print_table(["Area", "Valid tasks"], [[area, len(tasks)] for area, tasks in areas.items()])


def read_tasks(area: str) -> list[Task]:
    return [Task.model_validate(row) for row in yaml.safe_load((DATA / f"{area}.yaml").read_bytes())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("areas", nargs="*", default=AREAS, metavar="AREA", help=f"any of {', '.join(AREAS)}")
    parser.add_argument("--misses", type=Path, metavar="FILE", help="save what was not done, as JSON Lines")
    parser.add_argument("--validate", action="store_true", help="check the tasks themselves, without the router")
    options = parser.parse_args()
    if unknown := [area for area in options.areas if area not in AREAS]:
        parser.error(f"no area {unknown[0]}: choose from {', '.join(AREAS)}")
    if absent := [name for name in ("bwrap", "file", "git", "jq", "zip", "unzip") if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(absent)}.")
    areas = {area: read_tasks(area) for area in options.areas}
    with tempfile.TemporaryDirectory() as root:
        sandbox = Sandbox(Path(root))
        if options.validate:
            validate(sandbox, areas)
            return
        try:
            measure(sandbox, areas, options.misses)
        finally:
            sandbox.stop_router()


if __name__ == "__main__":
    main()
