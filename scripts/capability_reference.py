"""Writes docs/capabilities.md from the built-in YAML: `python scripts/capability_reference.py`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from router.catalog.definitions import Capability
from router.catalog.documents import parse

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "capabilities.md"

INTRODUCTION = """\
# Built-in capabilities

<!-- Written by scripts/capability_reference.py from capabilities/*.yaml. Edit those, then run it. -->

Ask in your own words, or by id: `router call git.log count=3`. A `?` marks an optional parameter. `safe` runs at
once, `write` asks first, and `destructive` asks with no as the default. "Runs" lists the routes in the order in which
they are tried; `--explain` shows which one fits where you are.
"""

GROUPS = {
    "git": (
        "Git",
        "The git server answers only where it gives git's own answer. "
        "Diffs and all changes go to git, so signing, hooks and skip-worktree flags hold. Unresolved conflicts "
        "block a commit, and only `git.force_push` forces, with a lease.",
    ),
    "test": (
        "Tests",
        "Test, code and project commands pick the project's own tool by its lock file or manifest, and run in its "
        "root, with `.venv/bin` and `node_modules/.bin` first on PATH. They ask once in a folder that isn't trusted.",
    ),
    "code": ("Code", "Notes and line counts leave out what git ignores."),
    "project": (
        "Projects",
        "A Python project without uv or Poetry gets its dependencies in `.venv`, `venv` or the active environment. "
        "With none of those, `.venv` is made.",
    ),
    "files": (
        "Files",
        "If a name is taken, the step fails: nothing is overwritten, and what is deleted goes to the trash. A copy, "
        "an archive or an edit is written beside its place and then renamed, so it is whole or absent. A rename to a "
        "bare name stays in the file's own folder; a move takes the name as `mv` does.\n\n"
        "Finding and searching go into subfolders, but not into version control's, caches or installed dependencies "
        "unless you name them. A plain word finds any name that contains it; in a change, it must be the whole name or "
        "the extension. Searched text is literal, and its case counts only if it has a capital. Where it stands "
        "nowhere and looks like a regular expression, it is read as one, with a note. UTF-8, UTF-16, UTF-32 and "
        "Windows-1252 are searched. Rankings show ten files, or all within a stated age or size. A KB is 1,024 bytes. "
        "Tables become tab-separated text in a pipe.\n\n"
        "An archive is unpacked only inside its destination, and a link that leads outside is skipped. The preview "
        "starts with any member that could run code later, such as one under `.git/` or `.router/`.",
    ),
    "text": (
        "Text",
        "Reads print, and leave the file as it is. Changes show their diff first, and keep the file's encoding, line "
        "breaks and mode. In a folder, they pass over binary files and what git ignores. Regular expressions are "
        "Python's, and match within one line.",
    ),
    "data": (
        "Data",
        "Files are UTF-8 or UTF-16. A CSV is streamed, and other formats may be up to 100 MB. Commas, semicolons, tabs "
        "and bars, a BOM, title lines, a row of units, a second header row, empty rows, decimal commas and dates such "
        "as `31/01/2025` are all read, with a note for each line that is left out. Columns and keys answer to their "
        "names in any case, singular or plural, and a key is found at any depth.\n\n"
        "A conversion is written beside the original, unless a name is given. A value becomes a number only if it "
        "would not change, so `007` and `3.10` stay text. In a converted CSV, a cell that a spreadsheet would run as a "
        "formula gets a leading apostrophe, with a note.",
    ),
    "random": ("Random values", "They come from the system's secure generator."),
    "docs": ("Documents", "Each Chinese or Japanese character counts as a word."),
    "system": (
        "System",
        "A process is stopped with SIGTERM, or SIGKILL with `force`, and reported if it still runs after five seconds. "
        "The shell and terminal that you asked from are never stopped.",
    ),
    "time": ("Time", "A time is converted for the day that it is now at its source."),
    "web": ("Web", "A server named `fetch` is tried first, if you have one. A page may be up to 20 MB."),
    "browser": (
        "Browser",
        "`router setup` adds the Playwright server, which needs Node.js and Chromium or Chrome. The page lasts from "
        "one request to the next. A click needs the element's whole label, in any case; a field also answers to some "
        "words of its label. Where several fit, nothing happens, and the error lists their references, which work as "
        "targets too.",
    ),
    "http": ("HTTP requests", "The groups from here to Go need their program, and say what to install without it."),
    "net": ("Network", ""),
    "ssh": (
        "SSH, scp and rsync",
        "A copy can replace files, so it is `destructive`. A sync copies a folder's contents.",
    ),
    "service": ("Services", "A change to one of the system's services runs with `sudo`, unless you are root."),
    "packages": ("System packages", "apt is tried before Homebrew, and runs with `sudo` unless you are root."),
    "cron": ("Cron", ""),
    "tmux": ("tmux", ""),
    "docker": ("Docker", ""),
    "compose": ("Docker Compose", "Services start in the background, unless you say otherwise."),
    "kube": ("Kubernetes", "The current context and namespace apply, unless you name others."),
    "helm": ("Helm", ""),
    "terraform": (
        "Terraform",
        "To apply or destroy, Terraform shows its plan and asks again, unless `auto_approve` is set.",
    ),
    "aws": ("AWS", "`aws.login` and `aws.logs` need version 2 of the CLI."),
    "github": ("GitHub", "The repository is this folder's, unless `repo` names another."),
    "postgres": ("PostgreSQL", "What you leave unsaid comes from `PGHOST`, `PGDATABASE` and the like."),
    "media": ("Video and audio", "The result is a new file beside the original. A name that is taken is refused."),
    "image": ("Images", "As for video. Only `image.convert_all` replaces files, and lists them first."),
    "node": ("npm and pnpm", ""),
    "uv": ("uv", ""),
    "cargo": ("Cargo", ""),
    "go": ("Go", ""),
    "memory": ("Memory server", "The groups from here to Context7 are there only with their [MCP server](mcp.md)."),
    "filesystem": ("Filesystem server", "What a `files` capability does too goes to the server if you name it."),
    "sqlite": ("SQLite", ""),
    "slack": ("Slack", ""),
    "jira": ("Jira", ""),
    "confluence": ("Confluence", ""),
    "notion": ("Notion", ""),
    "gitlab": ("GitLab", ""),
    "sentry": ("Sentry", ""),
    "maps": ("Google Maps", ""),
    "awsdocs": ("AWS documentation", ""),
    "context7": ("Context7", ""),
    "shell": (
        "Shell",
        "No sentence reaches this, nor `files.write`, `files.edit` and `files.overwrite`. They are a "
        "[model's](model.md) tools, and run with `router call` too.",
    ),
    "ai": ("With a model", "These are unavailable until `config.yaml` names a model."),
    "persona": ("Personas", "See [personas](personas.md)."),
    "router": ("Help", ""),
}


def built_ins() -> dict[str, Capability]:
    return {
        name: Capability.model_validate(fields | {"id": name})
        for path in sorted((ROOT / "capabilities").glob("*.yaml"))
        for name, fields in parse(path.read_text("utf-8"), path)[0]["capabilities"].items()
    }


def page() -> str:
    def group(capability: Capability) -> str:
        return capability.id.partition(".")[0]

    lines = [INTRODUCTION]
    ordered = sorted(built_ins().values(), key=lambda each: (list(GROUPS).index(group(each)), each.id))
    for name, capabilities in groupby(ordered, group):
        title, notes = GROUPS[name]
        lines += [f"## {title}\n", *([f"{notes}\n"] if notes else [])]
        lines += ["| id | does | parameters | effect | runs |", "|---|---|---|---|---|", *map(_row, capabilities), ""]
    return "\n".join(lines)


def _row(capability: Capability) -> str:
    parameters = (name + "?" * (not one.required) for name, one in capability.parameters.items())
    routes = ", ".join(dict.fromkeys(_routes(capability)))
    return (
        f"| `{capability.id}` | {capability.description} | {', '.join(parameters)} | {capability.effect} | {routes} |"
    )


def _routes(capability: Capability) -> Iterator[str]:
    yield from (f"MCP `{tool.server}.{tool.tool}`" for tool in capability.mcp_tools)
    for script in capability.scripts:
        needed = script.when.program if script.when else ()
        program = (next(iter(script.commands), None) or needed or (script.shell or "").split())[0]
        yield "built in" if program == "{{Python}}" else f"`{program}`"
    if capability.prompt:
        yield "the model"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
