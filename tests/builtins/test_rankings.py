"""Files, ranked by age or size."""

import os

import pytest
from builtin_support import ok

NAMES = ("first.txt", "second.txt", "third.txt")


@pytest.mark.parametrize(
    ("capability", "wanted"),
    [("files.oldest", "first.txt"), ("files.smallest", "second.txt"), ("files.recent", "third.txt")],
)
def test_the_top_of_a_ranking(box, capability, wanted):
    for age, (name, size) in enumerate(zip(NAMES, (20, 10, 30), strict=True)):
        os.utime(box.write(name, "x" * size), (1e9 + age, 1e9 + age))
    printed = ok(box, capability, count=1)
    assert [name for name in NAMES if name in printed] == [wanted]
