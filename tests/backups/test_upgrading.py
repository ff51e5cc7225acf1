import pytest

from tests.backups.tools import FIRST_VERSION, assert_holds, files_of, manifest_of, tables_of
from tests.faults.installs import DATABASES, Install

pytestmark = pytest.mark.slow

# Restores the first version's backup and stops there, which leaves what that version left.
UNMIGRATED = """
import django; os.environ["DJANGO_SETTINGS_MODULE"] = "tablee.settings"; django.setup()
from tablee.backups import restoring
restoring.call_command = lambda *arguments, **options: None
"""
LAST_STEP_FAILS = """
from django.core.management.commands import migrate
migrate.emit_post_migrate_signal = lambda *arguments, **options: 1 / 0
"""


def migrations_of(table):
    return sorted(map(list, table.sql("SELECT app, name FROM django_migrations")))


@pytest.fixture(params=DATABASES)
def old(request, install):
    table = install(request.param)
    Install(table.folder, table.database_url, before=UNMIGRATED).run("restore", FIRST_VERSION)
    assert migrations_of(table) == manifest_of(FIRST_VERSION)["migrations"]
    return table


def test_starting_on_old_data_backs_it_up_then_migrates_it_whole(old):
    saved = tables_of(FIRST_VERSION)
    assert len(saved["sheets_entry"]) > 500
    with old:
        [backup] = old.data.glob("backups/before-upgrade-*.zip")
        assert str(backup) in old.console
    assert tables_of(backup) == saved
    assert files_of(backup) == old.files() == files_of(FIRST_VERSION)
    assert manifest_of(backup)["migrations"] == manifest_of(FIRST_VERSION)["migrations"]

    old.run("migrate", "--check")
    contents = old.contents()
    del saved["accounts_setuplink"]  # Starting makes one.
    assert_holds(contents, saved)
    old.run("verify")
    assert list(old.data.glob("backups/*.zip")) == [backup]


def test_migrate_backs_up_first_and_changes_nothing_if_that_or_a_migration_fails(old):
    before = migrations_of(old), old.contents()
    (old.data / "backups").write_text("A file, where the folder should be.")
    refused = old.run("migrate", check=False)
    assert (refused.returncode, "could not be backed up" in refused.stderr) == (1, True)

    (old.data / "backups").unlink()
    failing = Install(old.folder, old.database_url, before=LAST_STEP_FAILS)
    assert "ZeroDivisionError" in failing.run("migrate", check=False).stderr
    assert (migrations_of(old), old.contents()) == before

    assert "Backup before upgrading" in old.run("migrate").stdout
    assert len(migrations_of(old)) > len(before[0])
    # The second attempt's backup took the place of the first, which held the same.
    assert len(list(old.data.glob("backups/*.zip"))) == 1


@pytest.mark.parametrize("database", DATABASES)
def test_newer_data_is_refused_but_can_be_backed_up_and_rolled_back(install, database):
    table = install(database).seed()
    table.sql("ALTER TABLE sheets_character ADD COLUMN mood text DEFAULT 'grim'")
    table.sql(
        "INSERT INTO django_migrations (app, name, applied) "
        "VALUES ('sheets', '0999_mood', CURRENT_TIMESTAMP)"
    )
    for command in (["--port", str(table.port)], ["migrate"], ["verify"]):
        refused = table.run(*command, check=False)
        [sentence] = refused.stderr.splitlines()
        assert refused.returncode == 1
        assert "upgraded by a newer Tablée (sheets.0999_mood)" in sentence

    table.run("restore", FIRST_VERSION)
    [kept] = table.data.glob("backups/before-restore-*.zip")
    assert {row["mood"] for row in tables_of(kept)["sheets_character"]} == {"grim"}
    table.run("verify")
