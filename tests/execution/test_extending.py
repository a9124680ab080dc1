"""A kind of route and a source of definitions each take one module and one registration."""

import sys
from dataclasses import dataclass

from router import Router, Status
from router.catalog.layers import Entry
from router.catalog.sources import SOURCES
from router.execution.results import Outcome
from router.execution.routes import ROUTE_KINDS
from router.execution.run import Runnable
from router.planning.routes import Offer, Rank


def entries(site, watch):
    for path in watch.children(site.home.config / "notes"):
        watch.add(path)
        data = {"examples": [f"recite the {path.stem}"], "provided": {"note": path.read_text()}}
        yield Entry("capabilities", f"note.{path.stem}", data, site.layers[1], discovered=True)


@dataclass(frozen=True)
class NoteRoute(Runnable):
    kind = "note"
    text: str

    def details(self):
        return {"text": self.text}

    def describe(self):
        return f"recite {self.text}"

    def run(self, run):
        run.terminal.out(self.text)
        return Outcome()


def offers(capability, scope):
    yield Offer("its note", Rank.SCRIPT, lambda call: NoteRoute(capability.provided["note"]))


def test_a_new_source_and_route_get_matching_consent_and_guards(local, monkeypatch):
    monkeypatch.setattr("router.runtime.SOURCES", [*SOURCES, entries])
    monkeypatch.setitem(ROUTE_KINDS, "note", "note")
    monkeypatch.setitem(sys.modules, "router.execution.routes.note", sys.modules[__name__])
    local.define("Less is more", "notes/motto.txt")
    with Router(local.folder, env=local.env) as router:
        plan = router.plan("recite the motto")
        assert (plan.status, plan.steps[0].route.to_dict()) == (
            Status.CONFIRM,
            {"kind": "note", "text": "Less is more"},
        )
        assert router.run(plan, yes=True).output == "Less is more\n"
        local.define("rules: {hush: {message: Not now, applies_to: 'note.*'}}")
        assert router.plan("recite the motto").status == Status.BLOCKED


def test_a_new_field_of_capability_keeps_every_stored_always(local, library):
    """An "always" is stored with this digest. If a new field changes it, give the field `exclude_if=not_`."""
    local.define('capabilities: {ship: {examples: ["ship {{service}}"], scripts: ["touch {{service}}"]}}')
    assert library.plan_call("ship", {"service": "a"}).steps[0].digest == "6b05c550e2c424fbebcefcfbc8f2b611"
