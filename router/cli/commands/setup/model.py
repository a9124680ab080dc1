"""The optional model."""

from pydantic import ValidationError

from router.catalog.editing import edit_yaml
from router.catalog.layers import config_path
from router.catalog.settings import ModelSettings
from router.cli.commands.setup.wizard import Wizard
from router.core.errors import RouterError
from router.execution.routes.model import check_usable

EXAMPLES = {
    "llama.cpp": "http://127.0.0.1:8080/v1",
    "Ollama": "http://127.0.0.1:11434/v1",
    "OpenAI": "https://api.openai.com/v1",
}
MODELS_SHOWN = 12


def model(wizard: Wizard) -> None:
    scope = wizard.invocation.router.scope()
    current, path = scope.catalog.settings.model, config_path(scope.services.home.config)
    question = "Change the model?" if current else "Add a model for open-ended work? The router needs none."
    if wizard.agrees(question, default=False) and (fields := _ask_for_model(wizard)):
        with edit_yaml(path) as document:
            for key, value in fields.items():
                document.set(["model", key], value)
            # Neither a key nor a permission is carried over to another address.
            for key in {"api_key_env", "allow_remote"} - fields.keys():
                document.remove(["model", key])
        current = ModelSettings.model_validate(fields)
    wizard.done(f"{current.name} at {current.origin}" if current else "no model")


def _ask_for_model(wizard: Wizard) -> dict[str, str] | None:
    for name, address in EXAMPLES.items():
        wizard.note(f"{name:<12}{address}")
    if not (address := _ask_for(wizard, "base_url", "Its OpenAI-compatible address: ")):
        return None
    fields = {"base_url": address}
    if variable := _ask_for(wizard, "api_key_env", "The name of the variable with its key, or Enter for none: "):
        fields["api_key_env"] = variable
    served = _served(wizard, ModelSettings.model_validate(fields | {"name": "any"}))
    if served:
        wizard.note(f"it serves {', '.join(served[:MODELS_SHOWN])}{', …' * (len(served) > MODELS_SHOWN)}")
    default = served[0] if 0 < len(served) <= MODELS_SHOWN else ""
    name = wizard.ask(f"The model's name{f' [{wizard.terminal.paint(default)}]' if default else ''}: ") or default
    return fields | {"name": name} if name else None


def _ask_for(wizard: Wizard, field: str, prompt: str) -> str:
    while answer := wizard.ask(prompt):
        try:
            settings = ModelSettings.model_validate({"base_url": "http://localhost", "name": "any", field: answer})
        except ValidationError as error:
            wizard.note(error.errors()[0]["msg"].removeprefix("Value error, ").replace("\n", "; "))
        else:
            return str(getattr(settings, field))
    return ""


def _served(wizard: Wizard, settings: ModelSettings) -> list[str]:
    scope = wizard.invocation.router.scope()
    try:
        check_usable(settings, scope)
        from router.agent.provider import Provider

        return Provider(settings, scope.context.env, wizard.terminal).models()
    except RouterError as error:
        wizard.terminal.report(RouterError(error.message, hint=error.hint), "warning")
        return []
