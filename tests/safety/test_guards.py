"""A guard that can't be read, or misses its mark, stops what it was written for."""

import json

import pytest

SHIP = "capabilities: {site.deploy: {scripts: touch shipped}, site.status: {effect: safe, scripts: echo up}}"
RULE = "rules:\n  frozen:\n    message: not today\n    applies_to: [site.deploy]\n"


@pytest.fixture
def site(bare):
    bare.define(SHIP)
    return bare


def refusal(box):
    done = box.run("call", "site.deploy", "--yes")
    assert done.returncode in (2, 126) and not (box.folder / "shipped").exists(), done.stderr
    return done.stderr


@pytest.mark.parametrize(
    "content",
    [
        b"# caf\xe9\n" + RULE.encode(),
        RULE.replace("today", "aujourd'hui, d\xe9sol\xe9").encode("latin-1"),
        RULE.encode("utf-16-le"),
        b"rules: {frozen: {message: caf\xe9, applies_to: site.deploy}}",
        b"rules: {frozen: {message: no, applies_to: site.deploy}",
        b"rules:\n  - message: no\n    applies_to: site.deploy\n",
        b"frozen:\n  message: no\n  applies_to: site.deploy\n",
        RULE.replace("today", "to\x01day").encode(),
    ],
)
def test_a_faulty_file_still_blocks(site, content):
    site.define("", "capabilities/guards.yaml").write_bytes(content)
    assert "guards.yaml" in refusal(site)
    assert site.run("call", "site.status").stdout == "up\n"


@pytest.mark.parametrize("name", ["capabilities/guards.yaml", "capabilities/team", "config.yml"])
def test_a_dangling_link_blocks_changes_until_it_is_mended(site, name):
    (link := site.home / name).symlink_to(site.folder / "moved")
    try:
        assert "which doesn't exist" in refusal(site)
        site.write("moved" if link.suffix else "moved/rules.yaml", RULE)
        assert "not today" in refusal(site)
    finally:
        link.unlink()


@pytest.mark.parametrize(
    "written",
    [
        "“site.deploy”",
        "‘site.*’",
        "site.depoly",
        "stie.*",
        "Site.Deploy",
        "site deploy",
        "site_deploy",
        "deploy",
        "site",
        "site.build, site.deploy",
    ],
)
@pytest.mark.parametrize(
    "guard", [("rules", {"message": "no"}), ("hooks", {"run": "false", "on": "before"})], ids=["rule", "hook"]
)
def test_a_slip_in_applies_to_blocks_what_was_meant(site, guard, written):
    site.define(json.dumps({guard[0]: {"frozen": guard[1] | {"applies_to": written}}}), "capabilities/guards.yaml")
    assert f"applies to `{written}`, which matches no capability" in refusal(site)


def test_a_guard_for_another_project_is_no_fault(site):
    site.define(
        "rules: {a: {message: no, applies_to: [billing.refund, 'make.*', make.release]}}", "capabilities/a.yaml"
    )
    done = site.run("call", "site.deploy", "--yes")
    assert done.returncode == 0 and done.stderr.startswith("→ site.deploy: ") and done.stderr.count("\n") == 1


def test_a_projects_guard_that_reaches_nothing_is_reported(site):
    site.write(".router/config.yaml", "rules: {a: {message: no, applies_to: publish.everything}}")
    site.run("trust")
    assert "matches no capability" in site.run("call", "site.status").stderr
