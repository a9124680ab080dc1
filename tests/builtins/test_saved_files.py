"""A file as people really save it works like a clean one, or the message names the cause."""

import gzip
import io
import tarfile

import pytest
from builtin_support import fails, ok


def put(box, name, data):
    (path := box.folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


@pytest.mark.parametrize(("name", "size"), [("a.tar", 2148), ("a.tar", 2048), ("a.tar", 2562), ("a.tar.gz", 2148)])
def test_a_cut_tar_is_refused(box, name, size):
    with tarfile.open(fileobj=(whole := io.BytesIO()), mode="w", format=tarfile.GNU_FORMAT) as archive:
        for member in "xyz":
            archive.add(box.write("../member", "text"), member)
    packed = gzip.compress if name.endswith(".gz") else bytes
    put(box, name, packed(whole.getvalue()))
    assert "no damage" in ok(box, "files.archive_list", path=name, test=True)
    put(box, name, packed(whole.getvalue()[:size]))
    assert "can't be unpacked" in fails(box, "files.archive_list", path=name, test=True)
    assert "can't be unpacked" in fails(box, "files.extract", status=None, path=name)
    fails(box, "files.archive_list", status=None, path=name)
    assert [path.name for path in box.folder.iterdir()] == [name]
