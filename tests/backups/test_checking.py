import json
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.backups.tools import FIRST_VERSION, rewrite, run

WHOLE = FIRST_VERSION.read_bytes()


def refusal_of(path):
    # These tests have no database, so each also shows that a bad file never gets near it.
    with pytest.raises(SystemExit) as refusal:
        run("restore", path)
    return str(refusal.value)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("checking") / "b.zip"


def test_the_first_format_is_still_read():
    assert "The backup of 2027-01-02" in run("restore", "--check", FIRST_VERSION)


@given(length=st.integers(43, len(WHOLE) - 1) | st.integers(len(WHOLE) - 100, len(WHOLE) - 1))
def test_a_file_cut_anywhere_is_refused(path, length):
    path.write_bytes(WHOLE[:length])
    assert "damaged" in refusal_of(path)


@given(
    place=st.integers(0, len(WHOLE) - 1) | st.integers(len(WHOLE) - 3000, len(WHOLE) - 1),
    bit=st.integers(0, 7),
)
def test_one_changed_bit_anywhere_is_refused(path, place, bit):
    changed = bytearray(WHOLE)
    changed[place] ^= 1 << bit
    path.write_bytes(changed)
    assert ("not a Tablée backup" if 30 <= place < 43 else "damaged") in refusal_of(path)


def test_half_a_file_is_called_cut_short(path):
    path.write_bytes(WHOLE[: len(WHOLE) // 2])
    assert "cut short" in refusal_of(path)


def test_other_files_are_told_apart_from_damaged_backups(tmp_path):
    with ZipFile(tmp_path / "other.zip", "w") as other:
        other.writestr("manifest.json", "{}")
    (tmp_path / "empty").touch()
    for name in ("other.zip", "empty", "."):
        assert "is not a Tablée backup" in refusal_of(tmp_path / name)
    assert "There is no file" in refusal_of(tmp_path / "absent.zip")


def with_a_later_migration(text):
    manifest = json.loads(text)
    manifest["migrations"].append(["sheets", "0999_from_the_future"])
    return json.dumps(manifest)


@pytest.mark.parametrize(
    "changes", [{"tablee-backup": lambda _: "2"}, {"manifest.json": with_a_later_migration}]
)
def test_a_newer_version_s_backup_is_refused_as_such(path, changes):
    assert "made by a newer Tablée" in refusal_of(rewrite(FIRST_VERSION, path, changes))
