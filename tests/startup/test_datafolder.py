import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablee.datafolder import build_when_changed, secret_key


def test_simultaneous_first_starts_agree_on_one_key(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(secret_key, [tmp_path] * 16))
    assert len(key) >= 50


def test_two_installs_have_different_keys(tmp_path_factory):
    assert secret_key(tmp_path_factory.mktemp("a")) != secret_key(tmp_path_factory.mktemp("b"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_only_its_owner_can_read_the_key(tmp_path):
    secret_key(tmp_path)
    assert (tmp_path / "secret-key").stat().st_mode & 0o777 == 0o600


def test_a_folder_is_rebuilt_only_when_its_sources_change(tmp_path):
    source, built = tmp_path / "source", []
    for text in ("one", "one", "two", "one"):
        source.write_text(text)
        build_when_changed(tmp_path / "out", [source], lambda: built.append(source.read_text()))
    assert built == ["one", "two", "one"]


def test_a_build_that_failed_is_done_again(tmp_path):
    built = []
    with pytest.raises(ZeroDivisionError):
        build_when_changed(tmp_path / "out", [], lambda: 1 / 0)
    build_when_changed(tmp_path / "out", [], lambda: built.append(True))
    assert built == [True]
