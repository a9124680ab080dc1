import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from router.intent.scoring import cache

TEXTS = ["water the plants", "feed the goldfish", "lock the shed"]


class Counting:
    def __init__(self, encoder):
        self.encoder, self.identity, self.width, self.seen = encoder, encoder.identity, encoder.width, []

    def read(self, text):
        self.seen.append(text)
        return self.encoder.read(text)


@pytest.fixture
def encoded(encoder, tmp_path):
    """Reads texts through the cache, checks the result, and returns those that had to be encoded."""

    def read(texts, folder=tmp_path, identity=encoder.identity):
        counting = Counting(encoder)
        counting.identity = identity
        found, fresh = (cache.read_all(texts, *how, None) for how in ((counting, folder), (encoder, None)))
        assert np.array_equal(found.vectors, fresh.vectors)
        assert found.tokens.tobytes() == fresh.tokens.tobytes()
        return sorted(counting.seen)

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
    monkeypatch.setattr(cache, "MAX_BYTES", 3500)
    for text in TEXTS:
        encoded([text])
    assert encoded(TEXTS) == TEXTS[:1]
    assert encoded(TEXTS) == []


def test_progress_is_told_of_a_long_index_only(encoder, monkeypatch):
    monkeypatch.setattr(cache, "BATCH", 2)
    told = []
    for texts in (TEXTS[:2], TEXTS):
        cache.read_all(texts, encoder, None, lambda _, done, total: told.append((done, total)))
    assert told == [(0, 3), (2, 3), (3, 3)]


def test_scoring_imports_nothing_heavy(encoder):
    program = """
import sys
from router.catalog.definitions import Capability
from router.intent.scoring import Scorer, load_encoder
Scorer([Capability(id="greet")], load_encoder()).rank("hello")
print(*{"sklearn", "scipy", "huggingface_hub"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""
