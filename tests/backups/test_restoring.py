"""The real commands, on real installs."""

import itertools
import os
import pty
from functools import partial

import pytest

from tests.backups.tools import FIRST_VERSION, assert_holds, files_of, rewrite, tables_of
from tests.faults.clients import Device, meanwhile, noise
from tests.faults.installs import DATABASES, Install

pytestmark = pytest.mark.slow

KILL_AFTER = """
import os, {module} as module
def then_die(*arguments, work=module.{name}, **options):
    work(*arguments, **options)
    os.kill(os.getpid(), 9)
module.{name} = then_die
"""


def with_portrait(table):
    code = "portraits.set_portrait(Character.objects.first(), b'a face')"
    table.run("shell", "-c", f"from sheets import portraits; {code}")
    return table


def state_of(table):
    return table.contents(), table.files()


@pytest.mark.parametrize(("source", "target"), [DATABASES, DATABASES[::-1]])
def test_a_backup_taken_under_writes_restores_whole_into_the_other_database(
    install, tmp_path, source, target
):
    table, path, gifts = install(source, workers=True).seed(), tmp_path / "b.zip", []
    pictures = itertools.cycle(map(noise, range(5)))

    def give(giver, taker):
        for one, other in [(giver, taker), (taker, giver)]:
            answer = table.gm().act(f"/characters/{one}/gear/give/", coin="7 cp", to=other)
            assert answer.is_done, answer.text
            gifts.append(answer.filed_as)

    def repaint():
        save = f"/characters/{table.heroes[0]}/portrait/save/"
        assert table.gm().upload(save, "portrait", next(pictures)).is_done

    with table:
        handout = f"{table.campaign}journal/{table.cast['page']}/pictures/add/"
        assert table.gm().upload(handout, "picture", noise(9)).is_done
        repaint()
        give(*table.heroes[:2])
        with meanwhile(
            repaint, *(partial(give, *pair) for pair in itertools.pairwise(table.heroes))
        ):
            before = set(gifts)
            assert table.run("backup", path).stderr == ""

    copy = install(target)
    assert "is restored" in copy.run("restore", path).stdout
    contents, files = state_of(copy)
    assert contents == tables_of(path)
    assert contents["journal_page"] == table.contents()["journal_page"]
    given = {row["key"] for row in contents["sheets_entry"] if row["kind"] == "gave"}
    assert before < given <= set(gifts)
    assert sum(copy.stat("coin").values()) == 6 * 200
    named = {row["name"]: row["size"] for row in contents["accounts_upload"]}
    assert len(named) == 3
    assert named == {name: len(files[name]) for name in named}
    copy.run("verify")
    assert not list(copy.data.glob("backups/*.zip"))  # There was nothing to keep.

    # With the same key, people stay signed in. They play on, so new rows get free ids.
    (copy.data / "secret-key").write_bytes((table.data / "secret-key").read_bytes())
    with copy:
        gm, url = Device(copy.port, *table.cast["gm"]), f"/characters/{table.heroes[0]}/"
        assert gm.act(f"{url}roll/", subject="skill.bow").is_done
        assert gm.act(f"{url}gear/add/", name="Rope").is_done
        assert gm.get(f"{url}portrait/").body in files.values()


def test_three_games_go_to_postgresql_and_back_unchanged_and_no_id_is_given_twice(
    install, tmp_path
):
    first, second, third = map(install, ["sqlite", "postgresql", "sqlite"])
    first.run("restore", FIRST_VERSION)
    [(deleted,)] = first.sql("SELECT MAX(id) FROM sheets_roll")
    first.sql(f"DELETE FROM sheets_roll WHERE id = {deleted}")
    for source, target in [(first, second), (second, third)]:
        source.run("backup", "../move.zip")
        target.run("restore", "../move.zip")
        assert state_of(target) == state_of(first)
    assert second.sql("SELECT nextval('sheets_roll_id_seq')") == [(deleted + 1,)]
    assert third.sql("SELECT seq FROM sqlite_sequence WHERE name = 'sheets_roll'") == [(deleted,)]


@pytest.mark.parametrize("database", DATABASES)
def test_a_restore_keeps_what_it_replaces_and_can_be_undone(install, database):
    table = with_portrait(install(database).seed())
    table.sql("CREATE TABLE neighbour (n integer)")
    before = state_of(table)

    printed = table.run("restore", FIRST_VERSION).stdout
    [kept] = table.data.glob("backups/before-restore-*.zip")
    assert str(kept) in printed
    assert_holds(table.contents(), tables_of(FIRST_VERSION))
    assert table.files() == files_of(FIRST_VERSION)

    table.run("restore", kept)
    assert state_of(table) == before


@pytest.mark.parametrize("database", DATABASES)
def test_a_restore_that_is_killed_or_fails_changes_nothing(install, database, tmp_path):
    table = with_portrait(install(database).seed())
    contents, files = state_of(table)

    orphans = rewrite(
        FIRST_VERSION, tmp_path / "b.zip", {"tables/accounts_user.jsonl": lambda _: ""}
    )
    failed = table.run("restore", orphans, check=False)
    assert (failed.returncode, failed.stderr[:20]) == (1, "Nothing was restored")
    assert state_of(table) == (contents, files)

    for module, name in [
        ("tablee.backups.uploads", "load"),
        ("tablee.backups.tables", "load"),
        ("tablee.backups.upgrade", "refuse_newer_data"),  # All is loaded, and about to migrate.
    ]:
        doomed = Install(
            table.folder, table.database_url, before=KILL_AFTER.format(module=module, name=name)
        )
        assert doomed.run("restore", FIRST_VERSION, check=False).returncode == -9
        assert table.contents() == contents
        assert table.files().items() >= files.items()

    [piece] = files_of(FIRST_VERSION)
    os.truncate(table.data / "uploads" / piece, 10)
    table.run("restore", FIRST_VERSION)
    assert table.files() == files_of(FIRST_VERSION)


@pytest.mark.parametrize("database", DATABASES)
def test_a_restore_is_refused_while_a_server_runs_and_not_once_it_is_dead(install, database):
    table = install(database).seed()
    # On PostgreSQL, from another data folder, as another machine has.
    other = Install(table.folder / "far", table.database_url) if table.database_url else table
    with table:
        before = table.contents()
        refused = other.run("restore", FIRST_VERSION, check=False)
        assert (refused.returncode, "Tablée is running" in refused.stderr) == (1, True)
        assert table.contents() == before
        table.kill()
    other.run("restore", FIRST_VERSION)


def test_a_damaged_database_is_set_aside_and_replaced(install):
    table = install("sqlite").seed()
    database = table.data / "tablee.sqlite3"
    whole = database.read_bytes()
    for damaged in (whole[:8192] + bytes(len(whole) - 8192), b"Not a database at all. " * 99):
        database.write_bytes(damaged)
        table.run("restore", FIRST_VERSION)
        assert max(table.data.glob("backups/damaged-*/*.sqlite3")).read_bytes() == damaged
        assert_holds(table.contents(), tables_of(FIRST_VERSION))


def test_at_a_terminal_it_asks_only_before_replacing_something(install):
    table = install("sqlite")

    def restore(answer):
        ours, theirs = pty.openpty()
        os.write(ours, answer)
        try:
            return table.run("restore", FIRST_VERSION, check=False, stdin=theirs)
        finally:
            os.close(ours)
            os.close(theirs)

    assert "is restored" in restore(b"").stdout
    table.sql("UPDATE campaign_campaign SET name = 'Mine'")
    declined = restore(b"\n")
    assert (declined.returncode, "[y/N]" in declined.stdout) == (1, True)
    assert table.sql("SELECT DISTINCT name FROM campaign_campaign") == [("Mine",)]
    assert "is restored" in restore(b"Oui\n").stdout


def test_a_backup_that_runs_out_of_room_leaves_the_previous_one_as_it_was(install):
    table = install("sqlite").seed()
    table.run("backup", "b.zip")
    previous = (table.folder / "b.zip").read_bytes()
    (table.data / "uploads").mkdir()
    (table.data / "uploads" / "map").write_bytes(bytes(3_000_000))
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, 2_000_000))"

    failed = Install(table.folder, before=limit).run("backup", "b.zip", check=False)

    assert (failed.returncode, failed.stderr[:18]) == (1, "No backup was made")
    assert [path.read_bytes() for path in table.folder.glob("b.zip*")] == [previous]
