"""The steps of `router setup`."""

STEPS = {
    "servers": "router.cli.setup.servers:servers",
    "browser": "router.cli.setup.servers:browser",
    "shell": "router.cli.setup.shell:shell",
    "model": "router.cli.setup.model:model",
    "persona": "router.cli.setup.basics:persona",
}
"""In order. Each function takes a `Wizard`, and changes no file without its `agrees` or an answer to its `ask`."""
