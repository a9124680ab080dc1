"""The Python API."""


def test_the_four_stages(local, library):
    local.define("""
        capabilities:
          count:
            examples: ["count to {{limit}}", count upwards]
            parameters: {limit: integer}
            effect: safe
            scripts: ["seq {{limit}}"]
          note: {examples: [make a note], scripts: [touch note]}
    """)
    intent = library.parse_intent("count to 3 then make a note")
    assert (intent.primary_intent.capability, intent.parameters) == ("count", {"limit": 3})
    capabilities = library.map_capabilities(intent)
    assert [capability.id for capability in capabilities] == ["count", "note"]
    plan = library.orchestrate_execution(capabilities)
    assert library.execute_plan(plan).exit_code == 125 and not (local.folder / "note").exists()
    assert library.execute_plan(plan, yes=True).output == "1\n2\n3\n" and (local.folder / "note").exists()
