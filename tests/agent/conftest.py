import pytest

NOTES = """
capabilities:
  notes.read:
    description: Read the notes
    effect: safe
    examples: [read my notes, show the notes]
    scripts: cat notes.txt
  notes.add:
    description: Add a note
    examples: ["add the note {{text}}"]
    parameters: {text: {format: text, required: true}, times: {type: integer, maximum: 3}}
    scripts:
      - shell: echo "$ROUTER_ARG_TEXT" >> notes.txt; echo "added $ROUTER_ARG_TIMES"
  notes.burn:
    description: Burn the notes
    effect: destructive
    scripts: rm notes.txt
"""


@pytest.fixture
def desk(bare, model):
    """A model and three capabilities, one of each effect."""
    bare.configure = lambda **settings: bare.define(f"builtin: false\n{model.config(**settings)}", "config.yaml")
    bare.configure()
    bare.define(NOTES)
    bare.notes = bare.write("notes.txt", "milk\n")
    yield bare
    (bare.home / "state/model.json").unlink(missing_ok=True)


@pytest.fixture
def project(repo, model):
    """A model and the built-ins, in a repository."""
    repo.define(model.config(), "config.yaml")
    yield repo
    (repo.home / "state/model.json").unlink(missing_ok=True)
