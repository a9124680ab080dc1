"""A workflow's graph, with the exact commands. Steps under one number can run at the same time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from router.core.types import Effect
from router.execution.display import guard_lines
from router.execution.routes.workflow.expansion import Expansion, Job, Stage

WIDEST_NAME = 20


def draw(expansion: Expansion) -> str:
    levels = _levels(expansion.stages)
    digits = len(str(len(levels)))
    width = min(max(len(stage.node.name) for stage in expansion.stages), WIDEST_NAME)
    lines = []
    for number, level in enumerate(levels):
        above = {stage.node.name for stage in levels[number - 1]} if number else set()
        for index, stage in enumerate(level):
            is_first, is_last = index == 0, index == len(level) - 1
            joint = ("─" if is_last else "┬") if is_first else "└" if is_last else "├"
            first, *rest = _stage_lines(stage, above)
            lines.append(f"{number + 1 if is_first else '':>{digits}} {joint} {stage.node.name:<{width}}  {first}")
            lines += [f"{'':>{digits}} {' ' if is_last else '│'} {'':<{width}}  {line}" for line in rest]
    lines += _labelled("on failure", expansion.handlers)
    if timeout := expansion.workflow.timeout:
        lines.append(f"all within {timeout:g} s")
    return "\n".join(lines)


def _levels(stages: Sequence[Stage]) -> list[list[Stage]]:
    depths: dict[str, int] = {}
    levels = defaultdict(list)
    for stage in stages:
        depth = depths[stage.node.name] = 1 + max((depths[need] for need in stage.node.needs), default=0)
        levels[depth].append(stage)
    return [levels[depth] for depth in sorted(levels)]


def _stage_lines(stage: Stage, above: set[str]) -> Iterator[str]:
    yield from job_lines(stage.job, stage.node.name)
    # Waiting for the whole level above goes without saying.
    if not above <= set(stage.node.needs):
        yield f"  after {', '.join(stage.node.needs)}"
    yield from (f"  {line}" for line in _labelled("on failure", stage.handlers))
    if stage.node.step.continues:
        yield "  may fail"
    yield from (f"  {line}" for line in _labelled("undo", stage.undo))


def _labelled(label: str, jobs: Sequence[Job]) -> Iterator[str]:
    for job in jobs:
        first, *rest = job_lines(job)
        yield from (f"{label}: {first}", *(f"  {line}" for line in rest))


def job_lines(job: Job, name: str = "") -> Iterator[str]:
    action = job.action
    if job.skipped:
        yield f"skipped: {job.skipped}"
        return
    first, *rest = job.route.describe().split("\n") if job.route else ["(no route)"]
    if action.call and rest:
        heading, rest = f"{action.call}:", [first, *rest]
    else:
        heading = first if action.call in (None, name) else f"{action.call}: {first}"
    yield heading + ("  (destructive)" if job.effect == Effect.DESTRUCTIVE else "")
    yield from (f"  {line}" for line in (*rest, *_notes(job)))


def _notes(job: Job) -> Iterator[str]:
    action = job.action
    if action.when:
        yield f"only if {action.when}"
    if job.problem:
        yield f"not possible yet: {job.problem.message}"
    limits = [f"up to {action.retries + 1} attempts"] if action.retries else []
    limits += [f"within {action.timeout:g} s"] if action.timeout else []
    if limits:
        yield ", each ".join(limits)
    if job.step:
        yield from (f"{one.kind} {one.rule} blocks it: {one.message}" for one in job.step.said("block"))
        yield from (f"rule {one.rule} is checked first" for one in job.step.said("later"))
        yield from (line for line, _ in guard_lines(job.step))
