"""The persona."""

from router.cli.setup.wizard import Wizard
from router.store.preferences import AUTO


def persona(wizard: Wizard) -> None:
    router = wizard.invocation.router
    catalog, preferences = router.catalog, router.runtime.services.preferences
    chosen, name = preferences.persona(catalog.project) or AUTO, wizard.given.get("persona")
    if name is None and wizard.terminal.screen.can_ask and not wizard.invocation.options.yes:
        manners = [one for one in catalog.personas.values() if one.explain or one.quiet or one.confirm]
        for title, about in [
            (AUTO, "Each capability's domain picks one"),
            *((one.id, one.description) for one in manners),
        ]:
            wizard.note(f"{title:<12}{about}")
        while (name := wizard.ask(f"Which one? [{chosen}] ")) and name.casefold() not in (AUTO, *catalog.nicknames):
            wizard.note(f"there is no persona `{name}`")
    if name:
        chosen = AUTO if name.casefold() == AUTO else catalog.persona_named(name)
        preferences.choose_persona(chosen, catalog.project)
    wizard.done(chosen)
