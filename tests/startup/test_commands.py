import os
import shutil
import sys

import polib
import pytest
from django.db import connection

from tests.site import Site
from tests.startup.tools import copy_checkout

pytestmark = pytest.mark.slow

CATALOGUE = "locale/fr/LC_MESSAGES/django.po"


def shell(site, code):
    return site.run("shell", "--no-imports", "--command", code).stdout.strip()


@pytest.fixture
def developer(tmp_path):
    """manage.py in a copy of the checkout, run from another directory."""
    checkout = copy_checkout(tmp_path / "checkout")
    site = Site(tmp_path, command=(sys.executable, checkout / "manage.py"))
    site.catalogue = checkout / CATALOGUE
    return site


def test_a_command_migrates_first_but_one_that_reports_on_migrations_does_not(tmp_path):
    site = Site(tmp_path)
    assert "[X]" not in site.run("showmigrations").stdout
    assert shell(site, "from accounts.models import User; print(User.objects.count())") == "0"


def test_the_database_and_the_mail_server_can_be_given_by_url(tmp_path):
    site = Site(
        tmp_path,
        DATABASE_URL=f"sqlite:///{tmp_path}/other.sqlite3",
        EMAIL_URL="smtp+tls://club:p%40ss@mail.example.org:587",
    )
    code = (
        "from django.conf import settings as s; from django.core.mail import mailers;"
        "m = mailers.default;"
        "print(s.DATABASES['default']['OPTIONS']['transaction_mode'], s.EMAIL_CONFIGURED,"
        "m.host, m.port, m.username, m.password, m.use_tls, m.timeout)"
    )
    assert shell(site, code) == "IMMEDIATE True mail.example.org 587 club p@ss True 10"
    assert (tmp_path / "other.sqlite3").exists()
    assert not (site.data / "tablee.sqlite3").exists()


@pytest.mark.parametrize("name", ["TABLEE_PUBLIC_URL", "DATABASE_URL", "EMAIL_URL"])
def test_a_setting_that_cannot_be_read_is_named_in_one_line(tmp_path, name):
    done = Site(tmp_path, **{name: "nonsense"}).run("shell", check=False)
    assert done.returncode == 1
    assert name in done.stderr and done.stderr.count("\n") == 1


def test_a_data_folder_that_cannot_be_made_is_named_in_one_line(tmp_path):
    site = Site(tmp_path)
    site.data.write_text("a file in the way")
    done = site.run("check", check=False)
    assert str(site.data) in done.stderr and done.stderr.count("\n") == 1


def test_the_tests_use_a_file_with_the_durability_of_production(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)


def test_an_edited_translation_shows_at_the_next_start(developer):
    developer.catalogue.parent.mkdir(parents=True, exist_ok=True)
    code = "from django.utils.translation import *; activate('fr'); print(gettext('A die'))"
    for french in ("Un dé", "Un seul dé"):
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.append(polib.POEntry(msgid="A die", msgstr=french))
        catalogue.save(str(developer.catalogue))
        assert shell(developer, code) == french
    assert not developer.catalogue.with_suffix(".mo").exists()


@pytest.mark.skipif(
    not (shutil.which("xgettext") or os.environ.get("CI")), reason="makemessages needs GNU gettext"
)
def test_makemessages_writes_to_the_checkout_and_skips_the_environment(developer):
    checkout = developer.folder / "checkout"
    (checkout / ".venv").mkdir()
    (checkout / ".venv/library.py").write_text('_("Not ours")')
    (checkout / "tablee/new.py").write_text('_("Ours")')
    developer.run("makemessages", "-l", "fr")
    catalogue = polib.pofile(str(developer.catalogue))
    assert catalogue.find("Ours").occurrences == [("tablee/new.py", "")]
    assert not catalogue.find("Not ours")
