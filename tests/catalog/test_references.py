import pytest


@pytest.fixture
def resolve(bare):
    bare.define("Do it.", "skills/aid/SKILL.md")
    bare.define("def execute(arguments): pass", "tools/aid.py")
    bare.make_repository()
    (bare.folder / "out").symlink_to(bare.folder.parent)

    def run(word, *values):
        keys = f"description: Show, effect: safe, parameters: [name], scripts: [{{run: [echo, '{word}']}}]"
        bare.define(f"capabilities: {{show: {{{keys}}}}}")
        return bare.run("call", "show", *values)

    return run


def test_each_scheme_has_its_root(bare, resolve):
    assert resolve("@project://a/../b").stdout == f"{bare.folder}/b\n"
    assert resolve("--in=@user://notes/{{name}}", "name=x").stdout == f"--in={bare.home}/notes/x\n"
    assert resolve("@skill://aid/SKILL.md").stdout == f"{bare.home}/skills/aid/SKILL.md\n"
    assert resolve("@tool://aid").stdout == f"{bare.home}/tools/aid.py\n"
    assert "the closest is `aid`" in resolve("@tool://aide").stderr


@pytest.mark.parametrize("name", ["../x", "/x", "out/x"])
def test_a_reference_cannot_leave_its_root(resolve, name):
    for done in (resolve(f"@project://{name}"), resolve("@project://{{name}}", f"name={name}")):
        assert (done.returncode, done.stdout) == (126, "") and "is outside" in done.stderr


def test_a_value_is_never_a_reference(resolve):
    assert resolve("{{name}}", "name=@user://config.yaml").stdout == "@user://config.yaml\n"
