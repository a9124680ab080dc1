"""Runs a Python file in an environment of its own, under limits."""

import json
import os
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

from router import tools
from router.catalog.definitions import Capability
from router.catalog.fingerprints import WORDING
from router.catalog.routines import ToolScript
from router.core.terminal import Finished, Process, describe_failure
from router.core.text import call_line
from router.core.types import Json, as_list
from router.execution.results import Outcome
from router.execution.routes.tool_script.checks import Code, check_arguments, failure, with_schema_defaults
from router.execution.routes.tool_script.isolation import confined, find_bubblewrap, python_for
from router.execution.run import Run, Runnable
from router.planning.call import Call
from router.planning.routes import Offer, Rank
from router.planning.scope import Scope

HOST = str(Path(tools.__file__).with_name("tool_host.py"))
HARMLESS_VARIABLES = ("LANG", "LANGUAGE", "LC_*", "TZ", "TERM", "NO_COLOR", "SSL_CERT_FILE", "SSL_CERT_DIR")
_ESCAPING = 6
"""JSON takes up to this many bytes for one."""


@dataclass(frozen=True)
class ToolScriptRoute(Runnable):
    kind = "script"
    tool: ToolScript
    arguments: Json
    bwrap: str | None
    writable: tuple[Path, ...]

    @property
    def signature(self) -> str:
        return self.tool.model_dump_json(exclude=WORDING)

    def details(self) -> Json:
        tool = self.tool
        return {"tool": tool.id, "path": str(tool.path), "arguments": self.arguments, "sandbox": tool.sandbox}

    def describe(self) -> str:
        writing = f", writing only {', '.join(map(str, self.writable))}" if self.writable else ""
        return call_line(str(self.tool.path), self.arguments) + (f"  (sandboxed{writing})" if self.bwrap else "")

    def run(self, run: Run) -> Outcome:
        tool, scope = self.tool, run.step.call.scope
        check_arguments(tool, self.arguments)
        python = python_for(tool, scope, run.terminal)
        with TemporaryDirectory(prefix="router-tool-", ignore_cleanup_errors=True) as folder:
            scratch = Path(folder)
            # Held open, so that it is this file that is read back, whatever the tool puts in its place.
            with (scratch / "call.json").open("w+b", buffering=0) as exchange:
                limits = {"memory": tool.memory << 20, "max_output": tool.max_output}
                exchange.write(json.dumps({"path": str(tool.path), "arguments": self.arguments} | limits).encode())
                argv = [str(python), "-I", "-B", "-u", "-X", "utf8", HOST, exchange.name]
                env = self._environment(scope, python, scratch)
                process = Process(argv, scope.context.cwd, env, timeout=tool.timeout, max_output=tool.max_output)
                box = confined(process, self.bwrap, scratch, self.writable) if self.bwrap else nullcontext(process)
                with box as process:
                    finished = run.terminal.spawn(process, run.terminal.write)
                exchange.seek(0)
                answer = exchange.read(min(os.fstat(exchange.fileno()).st_size, (tool.max_output + 4096) * _ESCAPING))
        result = self._result(process, finished, answer)
        if result is not None:
            run.terminal.out(result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, indent=2))
        return Outcome(data=None if isinstance(result, str) else result)

    def _environment(self, scope: Scope, python: Path, scratch: Path) -> dict[str, str]:
        env = scope.context.env
        path = os.pathsep.join([str(python.parent), env.get("PATH", os.defpath)])
        globs = (*HARMLESS_VARIABLES, *self.tool.env)
        passed = {name: value for name, value in env.items() if any(fnmatchcase(name, glob) for glob in globs)}
        return {"HOME": str(scratch), "TMPDIR": str(scratch)} | passed | {"PATH": path}

    def _result(self, process: Process, finished: Finished, answer: bytes) -> Any:
        tool, name = self.tool, f"`{self.tool.id}`"
        if finished.ending == "interrupted":
            raise KeyboardInterrupt
        if finished.ending == "timed_out":
            raise failure("timeout", f"{name} was stopped after {tool.timeout:g} s", "raise its `timeout`")
        try:
            report = dict(json.loads(answer))
        except (ValueError, TypeError, RecursionError):
            report = {}
        if finished.ending == "overflowed" or report.get("code") == "output_limit":
            raise failure("output_limit", f"{name} gave over {tool.max_output:,} bytes", "raise its `max_output`")
        if report.get("code") == "memory_limit":
            raise failure("memory_limit", f"{name} needs over {tool.memory:,} MB", "raise its `memory`")
        if report.get("code") in get_args(Code):
            raise failure(report["code"], f"{name}: {report.get('message')}")
        if "result" in report and not finished.exit_code:
            return report["result"]
        if self.bwrap and "arguments" in report:  # the call was never read
            raise failure("sandbox_unavailable", "bubblewrap can't make a sandbox here", "it needs user namespaces")
        cause = describe_failure(process, finished) or f"exit status {finished.status}"
        raise failure("crashed", f"{name} ended without an answer: {cause}")


def offers(capability: Capability, scope: Scope) -> Iterator[Offer]:
    if name := capability.provided.get("tool"):
        yield Offer(f"tool script `{name}`", Rank.SCRIPT, _prepare)


def _prepare(call: Call) -> ToolScriptRoute:
    tool: ToolScript = call.scope.catalog.require("tools", call.capability.provided["tool"])
    arguments, context = with_schema_defaults(tool, dict(call.variables.values)), call.scope.context
    if not tool.sandbox:
        return ToolScriptRoute(tool, arguments, None, ())
    paths = call.variables.with_values(arguments).data(tool.writable)
    named = [str(path) for each in paths for path in as_list(each) if path]
    writable = tuple(Path(os.path.realpath(context.cwd / os.path.expanduser(path))) for path in named)
    return ToolScriptRoute(tool, arguments, find_bubblewrap(context), writable)
