import time
from datetime import UTC, datetime

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from tablee.backups import daily, tables
from tablee.environment import backups_kept
from tests.faults.installs import DATABASES
from tests.site import PATIENCE

HASTY = {
    "before": "import tablee.backups.daily as daily; daily.SECONDS_BETWEEN_LOOKS = 0.05",
    "TABLEE_DAILY_BACKUPS": "",
}


@pytest.fixture
def on_day(monkeypatch, settings, transactional_db):
    """Runs the day's job, and gives the days of March that the folder then holds."""
    settings.DAILY_BACKUPS = 3

    def job(day, hour=12):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2031, 3, day, hour, tzinfo=UTC))
        daily.take_if_due()
        return sorted(int(path.name[14:16]) for path in settings.BACKUP_DIR.glob("daily-2031-*"))

    return job


def rename(campaign, name):
    campaign.name = name
    campaign.save()


def test_one_backup_a_day_and_the_latest_are_kept(on_day, cast, settings):
    assert on_day(1) == [1]
    own = settings.BACKUP_DIR / "daily-mine.zip"
    own.touch()
    for day in (2, 3, 4):
        rename(cast.campaign, f"Day {day}")
        on_day(day)
    rename(cast.campaign, "That evening")
    assert on_day(4, hour=23) == [2, 3, 4]
    assert own.exists()
    # Idle days push nothing out.
    assert on_day(5) == [3, 4, 5]
    assert on_day(6) == [3, 4, 6]


def test_a_failed_backup_removes_no_earlier_one(on_day, cast, settings, monkeypatch):
    settings.DAILY_BACKUPS = 1
    on_day(1)
    (settings.BACKUP_DIR / "daily-2031-03-01-130000-000.zip.killed.partial").touch()

    def full(archive):
        raise OSError("No space left on device")

    monkeypatch.setattr(tables, "save", full)
    with pytest.raises(OSError):
        on_day(2)
    assert [p.name for p in settings.BACKUP_DIR.glob("d*")] == ["daily-2031-03-01-120000-000.zip"]


def test_none_is_taken_of_an_empty_install_or_when_they_are_off(on_day, request, settings):
    assert on_day(1) == []
    request.getfixturevalue("cast")
    settings.DAILY_BACKUPS = 0
    assert on_day(2) == []


def test_the_setting_is_read_as_people_type_it():
    assert list(map(backups_kept, ["", " 30 ", "0", "Off", "false"])) == [7, 30, 0, 0, 0]
    with pytest.raises(ImproperlyConfigured, match="TABLEE_DAILY_BACKUPS"):
        backups_kept("-1")


def wait_until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.parametrize("database", DATABASES)
def test_a_running_server_takes_the_day_s_backup_once(install, database):
    with install(database, workers=True, **HASTY).seed() as table:
        wait_until(lambda: list(table.data.glob("backups/daily-*.zip")))
        [first] = table.data.glob("backups/daily-*.zip")
        assert table.gm().act(f"/characters/{table.heroes[0]}/gear/earn/", coin="1 cp").is_done
        assert table.run("backup", "--daily").stdout == ""
        assert "is sound" in table.run("restore", "--check", first).stdout
    assert list(table.data.glob("backups/daily-*")) == [first]


@pytest.mark.slow
def test_a_daily_backup_that_fails_is_logged_and_play_goes_on(install):
    table = install("sqlite", **HASTY).seed()
    (table.data / "backups").write_text("A file, where the folder should be.")
    with table:
        wait_until(lambda: "Daily backup: No backup was made" in table.console)
        assert table.gm().act(f"/characters/{table.heroes[0]}/gear/earn/", coin="1 cp").is_done
    assert "Traceback" not in table.console
