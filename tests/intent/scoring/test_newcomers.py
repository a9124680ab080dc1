"""A user's capability with two examples holds its own among the built-ins, which have dozens each."""

import json

from router.core.types import Effect
from router.intent.scoring.scorer import THRESHOLDS

DEFINED = """
capabilities:
  database.backup:
    examples: [back up the database, dump postgres to a file]
    effect: safe
    scripts: ["true"]
  oncall.who:
    examples: [who is on call, show the pager rotation]
    effect: safe
    scripts: ["true"]
  lunch.order:
    examples: [order lunch for the team, get us some pizza]
    effect: safe
    scripts: ["true"]
  plants.water:
    examples: [water the plants, turn on the sprinklers]
    scripts: ["true"]
"""

MEANT = {
    "make a safety copy of our db": "database.backup",
    "snapshot the sql data": "database.backup",
    "who has pager duty": "oncall.who",
    "buy sandwiches for everybody": "lunch.order",
    "irrigate the garden": "plants.water",
    "make a copy of README.md called old.md": "files.copy",
    "who wrote README.md": "git.blame",
}


def test_newcomers_are_sure_in_other_words_and_take_nothing_from_built_ins(repo):
    repo.define(DEFINED)
    plans = map(json.loads, repo.run("--batch", stdin="\n".join(MEANT)).stdout.splitlines())
    best = [plan["candidates"][0] for plan in plans]
    assert [each["capability"] for each in best] == list(MEANT.values())
    assert all(each["confidence"] >= THRESHOLDS[Effect.SAFE] for each in best), [each["confidence"] for each in best]
