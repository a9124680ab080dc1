import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import numpy as np
import pytest

from router.intent import cache
from router.intent.model import shipped_model

TEXTS = ["water the plants", "feed the goldfish", "lock the shed"]
_models = count()


class Counting:
    def __init__(self, identity):
        self.identity, self.seen, self.encode = identity, [], shipped_model().encode

    def tokenise(self, text):
        self.seen.append(text)
        return shipped_model().tokenise(text)


@pytest.fixture
def encoded(tmp_path):
    """Reads texts through the cache, checks the result, and returns those that had to be encoded."""

    def read(texts, folder=tmp_path, identity=f"model {next(_models)}"):  # noqa: B008
        model = Counting(identity)
        found, fresh = (cache.Records(*how).phrases(texts) for how in ((model, folder), (shipped_model(), None)))
        assert all(np.array_equal(*pair) for pair in zip(found, fresh, strict=True))
        return sorted(model.seen)

    return read


def test_only_new_text_is_encoded(encoded):
    assert encoded(TEXTS + TEXTS) == sorted(TEXTS)
    assert encoded(["mow the lawn", *TEXTS]) == ["mow the lawn"]
    assert encoded(TEXTS, identity="another model") == sorted(TEXTS)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda _: b"junk" * 999, lambda whole: whole[: len(whole) // 2]])
def test_a_damaged_file_is_replaced(encoded, tmp_path, damage):
    encoded(TEXTS)
    path = tmp_path / cache.FILE_NAME
    path.write_bytes(damage(path.read_bytes()))
    assert encoded(TEXTS)
    assert encoded(TEXTS) == []


def test_a_damaged_record_is_encoded_again(encoded, tmp_path):
    encoded(TEXTS)
    with closing(sqlite3.connect(tmp_path / cache.FILE_NAME)) as database, database:
        database.execute("UPDATE phrases SET record = zeroblob(length(record)) WHERE rowid = 1")
    assert encoded(TEXTS) == TEXTS[:1]


def test_a_folder_that_cannot_be_written(encoded, tmp_path):
    (tmp_path / "file").touch()
    assert encoded(TEXTS, tmp_path / "file/index") == sorted(TEXTS)


def test_writers_at_once(encoded):
    lists = [[*TEXTS, f"chore {n}"] for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(encoded, lists))
    assert encoded(TEXTS) == []


def test_the_oldest_phrases_make_room(encoded, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 8000)
    for text in TEXTS:
        encoded([text])
    assert encoded(TEXTS) == TEXTS[:1]
    assert encoded(TEXTS) == []


def test_progress_is_told_of_a_long_index_only(monkeypatch):
    monkeypatch.setattr(cache, "BATCH", 2)
    told = []
    for texts in (TEXTS[:2], TEXTS):
        cache.Records(Counting("new"), None).phrases(texts, lambda _, done, total: told.append((done, total)))
    assert told == [(0, 3), (2, 3), (3, 3)]


def test_a_built_in_is_encoded_only_when_it_is_read(tmp_path):
    script = "from router import Router; print(Router().plan('how much disk space is left').steps[0].capability.id)"
    env = {"ROUTER_HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    assert subprocess.check_output([sys.executable, "-c", script], env=env, cwd=tmp_path, text=True) == "system.disk\n"
    with closing(sqlite3.connect(tmp_path / "cache/index" / cache.FILE_NAME)) as database:
        assert database.execute("SELECT count(*) FROM phrases").fetchone()[0] < 100


def test_reading_imports_nothing_of_training():
    program = """
import sys
from router import Router
Router.from_tools([{"name": "greet"}]).plan("hello there")
print(*{"sklearn", "scipy", "huggingface_hub", "torch", "tokenizers"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
