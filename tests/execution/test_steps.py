"""A step's hooks, and when another route may take over."""

import json

HOOKED = """
hooks:
  first: {shell: echo first >>trail, applies_to: "*", on: before, order: -1}
  gate: {shell: echo gate >>trail; echo noise; test ! -e shut}
  tell: {shell: echo tell >>trail; cat >event.json}
  mop: {shell: echo mop >>trail; exit 9}
capabilities:
  go:
    parameters: {status: {type: integer, default: 0}}
    scripts: [{shell: echo go >>trail; echo result; exit $ROUTER_ARG_STATUS}]
    hooks: {before: gate, after: tell, on_error: mop}
"""


def test_hooks(bare):
    bare.define(HOOKED)

    def trail(*args):
        path = bare.write("trail")
        done = bare.run("call", "go", "--yes", *args)
        return done.returncode, done.stdout, path.read_text().split()

    assert trail("status=0") == (0, "result\n", ["first", "gate", "go", "tell"])
    event = json.loads((bare.folder / "event.json").read_text())
    assert (event["event"], event["capability"], event["parameters"]) == ("after", "go", {"status": 0})
    assert trail("status=3") == (3, "result\n", ["first", "gate", "go", "mop"])
    status, shown, fired = trail("--dry-run")
    assert (status, fired) == (0, []) and "before hook gate" in shown
    bare.write("shut")
    assert trail() == (126, "", ["first", "gate"])


def test_a_broken_hook_blocks_under_its_own_name(bare):
    bare.define(
        "capabilities: {greet: {description: Greet, scripts: echo hi, hooks: {before: vet}}}\nhooks: {vet: {rnu: x}}"
    )
    done = bare.run("call", "greet", "--yes")
    assert (done.returncode, done.stdout) == (126, "")
    assert bare.errors(done)[-1] == (
        "error: hook `vet` blocks `greet`: it is broken: capabilities/own.yaml:2: unknown key `rnu`"
    )


def test_only_a_step_that_never_started_falls_back(bare):
    bare.write("stillborn", "#!/no/such/shell\n", executable=True)
    bare.write("plain", "echo first; exit 4\n", executable=True)
    bare.define("""
        capabilities:
          stillborn: {scripts: [./stillborn, echo second]}
          failed: {effect: safe, scripts: [./plain, echo second]}
    """)
    assert bare.say("call stillborn --yes").stdout == "second\n"
    bare.run("trust")
    failed = bare.say("call failed")
    assert (failed.returncode, failed.stdout) == (4, "first\n")
