"""The built-in personas."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

import yaml
from builtin_support import ok
from harness import finish
from rapidfuzz.distance import Levenshtein

ROOT = Path(__file__).parents[2]


def defined(section):
    files = (yaml.load(path.read_text(), yaml.CBaseLoader) for path in (ROOT / section).glob("*.yaml"))
    return {name: fields for file in files for name, fields in file[section].items()}


PERSONAS = defined("personas")
CAPABILITIES = {name: one for name, one in defined("capabilities").items() if "examples" in one}


def test_there_are_21_with_nicknames_in_english_and_chinese():
    assert len(PERSONAS) == len({one["prompt"] for one in PERSONAS.values()}) == 21
    assert all({name.isascii() for name in one["nicknames"]} == {True, False} for one in PERSONAS.values())


def test_no_name_collides_with_another_or_with_a_request():
    names = [name for id_, one in PERSONAS.items() for name in (id_, *one["nicknames"])]
    for index, name in enumerate(names):
        assert all(Levenshtein.distance(name, other) > name.isascii() for other in names[:index]), name
    others = (one for id_, one in CAPABILITIES.items() if not id_.startswith("persona."))
    phrases = "\n".join(phrase for one in others for phrase in one["examples"]).casefold()
    # A name addresses a persona where it starts a request.
    assert [name for name in names if re.search(rf"^{name}(?![a-z])", phrases, re.MULTILINE)] == []


def test_each_capability_has_exactly_one_persona():
    for name in CAPABILITIES.keys() - {"persona.switch", "persona.list", "router.help"}:
        fits = [id_ for id_, one in PERSONAS.items() if any(fnmatchcase(name, glob) for glob in one.get("domains", ()))]
        assert len(fits) == 1, (name, fits)


def test_every_nickname_switches_or_addresses(repo):
    wanted = [(id_, name) for id_, one in PERSONAS.items() for name in one["nicknames"]]
    lines = [line for _, name in wanted for line in (name, f"{name}, what changed")]
    plans = list(map(yaml.safe_load, repo.run("--batch", stdin="\n".join(lines)).stdout.splitlines()))
    for (id_, name), alone, addressed in zip(wanted, plans[::2], plans[1::2], strict=True):
        assert (alone["status"], alone["steps"][0]["parameters"]) == ("ready", {"name": id_}), name
        assert (addressed["persona"], addressed["steps"][0]["capability"]) == (id_, "git.status"), name


def test_a_choice_lasts_and_a_project_can_have_its_own(repo):
    assert "guardian" in ok(repo, "persona.list") and "git.status" in ok(repo, "router.help")
    ok(repo, "persona.switch", name="sensie")
    assert repo.run("personas", "use", "zen", "--project").returncode == 0
    assert repo.plan("call", "time.now")["persona"] == "minimalist"
    assert repo.plan("call", "time.now", cwd=repo.folder.parent)["persona"] == "mentor"


def test_manners(repo):
    def screen(persona, capability="git.status"):
        child = repo.spawn("--as", persona, "call", capability)
        assert finish(child) == 0
        return child.before

    assert "git status" in screen("mentor") and "df -h" in screen("mentor", "system.disk")
    assert screen("minimalist").replace("\r", "") == ok(repo, "git.status")
    assert repo.run("--as", "guardian", "call", "git.status").returncode == 125


def test_bare_words_and_briefings_name_reads_and_their_parameters():
    for one in PERSONAS.values():
        reads = [read if isinstance(read, dict) else {"call": read} for read in one.get("briefing", ())]
        reads += [{"call": bare["call"], "with": [bare["parameter"]]}] if (bare := one.get("bare_words")) else []
        for read in reads:
            called = CAPABILITIES[read["call"]]
            assert called["effect"] == "safe" and set(read.get("with", ())) <= set(called.get("parameters", ())), read


def test_a_bare_word_is_searched_for_or_looked_up_in_the_history(repo):
    repo.write("cli.py", "def parse_args(): ...\n")
    repo.git("add", "--all")
    repo.git("commit", "--quiet", "--message=Read the options")
    assert "cli.py:1" in repo.say("sherlock, parse_args").stdout
    commits = repo.say("chronicler, parse_args").stdout
    assert "Read the options" in commits and "first" not in commits
    assert repo.plan("sherlock, status")["steps"][0]["capability"] == "git.status"
    child = repo.spawn("chronicler")
    assert finish(child) == 0 and "Read the options" in child.before
