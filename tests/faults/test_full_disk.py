"""A real file system of 48 MB, filled to the brim under a running server."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from pages.keys import new_key
from tests.faults.clients import noise
from tests.faults.installs import DATABASES, Install

pytestmark = pytest.mark.slow

FULL = "The server’s disk is full"


@pytest.fixture
def disk():
    # Not under pytest's own folder, which PostgreSQL's account cannot enter.
    with tempfile.TemporaryDirectory(prefix="tablee-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=48m", "tmpfs", folder]
        if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("this account may not mount a tmpfs")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture(params=DATABASES)
def table(request, disk, tmp_path):
    """Its tables, uploads and temporary files are on the small disk, and its log is not."""
    (tmp_path / "data").symlink_to(disk, target_is_directory=True)
    if request.param == "sqlite":
        yield Install(tmp_path, TMPDIR=str(disk)).seed()
        return
    service = request.getfixturevalue("own_postgresql")
    (disk / "tables").mkdir()
    if service.user:
        shutil.chown(disk / "tables", service.user)
    owner = Install(tmp_path, service.url())
    owner.sql(f"CREATE TABLESPACE small LOCATION '{disk / 'tables'}'")
    owner.sql("CREATE DATABASE cramped TABLESPACE small")
    try:
        yield Install(tmp_path, service.url("cramped"), TMPDIR=str(disk)).seed()
    finally:
        owner.sql("DROP DATABASE cramped WITH (FORCE)")
        owner.sql("DROP TABLESPACE small")


def fill(disk, leaving=0):
    with suppress(OSError), (disk / "ballast").open("ab", buffering=0) as ballast:
        while True:
            ballast.write(bytes(4096))
    os.truncate(disk / "ballast", (disk / "ballast").stat().st_size - leaving)


def test_on_a_full_disk_an_action_is_refused_whole_and_works_once_there_is_room(table, disk):
    giver, taker = table.heroes[:2]
    device, give = table.player_of(giver), f"/characters/{giver}/gear/give/"
    with table:
        assert device.act(f"/characters/{giver}/gear/earn/", coin="100 gp").is_done
        fill(disk)
        # A database has some room left in the files that it already holds.
        for given in range(2000):  # noqa: B007
            fields = {"key": new_key(), "coin": "1 cp", "to": taker}
            if not (answer := device.act(give, **fields)).is_done:
                break
        assert answer.status == 503
        assert FULL in answer.text
        assert device.get(f"/characters/{giver}/").status == 200
        assert device.get(table.campaign).status == 200
        assert not table.sql(f"SELECT 1 FROM sheets_entry WHERE key = '{answer.filed_as}'")

        (disk / "ballast").unlink()
        assert device.act(give, **fields).is_done
        assert device.act(give, **fields).is_done
    purses = table.stat("coin")
    assert (purses[giver], purses[taker]) == (10_200 - given - 1, 200 + given + 1)
    table.run("verify")


def test_on_a_full_disk_an_upload_is_refused_and_leaves_no_piece_behind(table, disk):
    hero = table.heroes[0]
    device, url = table.player_of(hero), f"/characters/{hero}/portrait/"
    with table:
        assert device.upload(f"{url}save/", "portrait", noise(1)).is_done
        portrait, files = device.get(url).body, table.files()
        # Room for a part of the picture, then of a request too large to be kept in memory, then
        # for that request but not for Django's copy of its file.
        for leaving, side in [(8192, 512), (8192, 1000), (4_000_000, 1000)]:
            fill(disk, leaving)
            answer = device.upload(f"{url}save/", "portrait", noise(2, side))
            assert (answer.status, FULL in answer.text) == (503, True), (side, table.console)
            assert table.files() == files
            assert device.get(url).body == portrait

        (disk / "ballast").unlink()
        assert device.upload(f"{url}save/", "portrait", noise(2, 1000)).is_done
        assert device.get(url).body != portrait
        assert list(table.files().values()) == [device.get(url).body]
