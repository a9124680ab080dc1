"""`router mcp resources`, `read`, `prompts`, `prompt`, `complete` and `info`."""

import time
from typing import Annotated

import typer

from router.catalog.resources import prompt_parameters, template_parameters
from router.cli.commands.mcp.lookup import Name, approved
from router.cli.invocation import Invocation
from router.cli.values import Output, Values, read_values, with_output
from router.core.errors import RouterError
from router.core.templates import as_text
from router.core.terminal import printable
from router.execution.routes.mcp.files import Files
from router.execution.routes.resource import ServerReader, check_values, filled_uri


def _open(context: typer.Context, name: str, output: str | None = None) -> tuple[Invocation, ServerReader]:
    invocation: Invocation = context.obj
    scope = with_output(invocation.router.scope(), output)
    return invocation, ServerReader(scope, approved(name, scope, invocation), invocation.terminal)


def resources(context: typer.Context, server: Name) -> None:
    """List a server's resources, and the templates of further ones."""
    invocation, reader = _open(context, server)
    (invocation.print_json if invocation.options.json else reader.print_resources)(reader.resources())


def read(context: typer.Context, server: Name, uri: str, values: Values = None, output: Output = None) -> None:
    """Print a resource. Values fill in a template. A binary resource is saved, and its path is printed."""
    invocation, reader = _open(context, server, output)
    given = read_values(values, invocation.terminal)
    check_values(uri, template_parameters(uri), given)
    answer = reader.read(filled_uri(uri, given))
    if not invocation.options.json:
        reader.print_contents(answer, Files.of(reader.scope, server))
    elif output:
        invocation.print_json({"files": list(map(Files.of(reader.scope, server).save, answer["contents"]))})
    else:
        invocation.print_json(answer)


def prompts(context: typer.Context, server: Name) -> None:
    """List a server's prompts, with their arguments."""
    invocation, reader = _open(context, server)
    (invocation.print_json if invocation.options.json else reader.print_prompts)(reader.prompts())


def prompt(context: typer.Context, server: Name, name: str, values: Values = None, output: Output = None) -> None:
    """Print a prompt, filled in."""
    invocation, reader = _open(context, server, output)
    given = {key: value for key, value in read_values(values, invocation.terminal).items() if value is not None}
    check_values(name, prompt_parameters(reader.find_prompt(name)), given)
    answer = reader.prompt(name, given)
    if invocation.options.json:
        invocation.print_json(answer)
    else:
        reader.print_messages(answer, Files.of(reader.scope, server))


def complete(
    context: typer.Context,
    server: Name,
    target: Annotated[str, typer.Argument(metavar="PROMPT | TEMPLATE")],
    values: Annotated[list[str], typer.Argument(metavar="[NAME=VALUE]... NAME=START")],
) -> None:
    """List the server's suggestions for the last argument, given the others."""
    invocation, reader = _open(context, server)
    given = {key: as_text(value) for key, value in read_values(values, invocation.terminal).items()}
    if not given:
        raise RouterError("no argument was named", hint="end with NAME=, or with the start of its value")
    name, start = given.popitem()
    is_template = bool(template_parameters(target))
    question = {
        "ref": {"type": "ref/resource", "uri": target} if is_template else {"type": "ref/prompt", "name": target},
        "argument": {"name": name, "value": start},
        "context": {"arguments": given},
    }
    answer = reader.ask("completion/complete", target, question)
    if invocation.options.json:
        invocation.print_json(answer)
    else:
        invocation.terminal.out("\n".join(map(printable, answer["completion"]["values"])))


def info(context: typer.Context, server: Name) -> None:
    """Check that a server answers, and show its version, what it offers, and its instructions."""
    invocation, reader = _open(context, server)
    reader.scope.services.pool.tools(reader.server, cancelled=invocation.terminal.cancelled, afresh=True)
    started = time.monotonic()
    answer = reader.ask("ping")
    answer["seconds"] = round(time.monotonic() - started, 4)
    if invocation.options.json:
        invocation.print_json(answer)
        return
    about = answer["serverInfo"]
    facts = {
        "server": f"{about.get('title') or about.get('name', server)} {about.get('version', '')}".strip(),
        "protocol": answer["protocolVersion"],
        "offers": ", ".join(answer["capabilities"]),
        "answers in": f"{answer['seconds'] * 1000:.1f} ms",
    }
    invocation.print_facts(facts.items())
    if instructions := answer["instructions"]:
        invocation.terminal.out("\n" + printable(instructions, lines=True))
