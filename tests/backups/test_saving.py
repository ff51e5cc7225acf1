import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.apps import apps
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection

from sheets import portraits
from sheets.models import Character
from tablee.backups import progress, tables, uploads
from tests.backups.tools import files_of, run, tables_of

# A snapshot is a transaction of its own.
pytestmark = pytest.mark.django_db(transaction=True)

IN_MEMORY = {"BACKEND": "django.core.files.storage.InMemoryStorage"}


def elsewhere(work):
    """On another connection, as a request is."""

    def closing():
        try:
            work()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(closing).result()


def test_a_backup_holds_every_table_and_the_files_of_any_storage(niamh, tmp_path, settings):
    settings.STORAGES = {**settings.STORAGES, "default": IN_MEMORY}
    portraits.set_portrait(niamh, b"her face")
    default_storage.save("other/deep/note.txt", ContentFile(b"named by no row"))
    path = tmp_path / "été 2027.zip"

    assert str(path) in run("backup", path)

    saved = tables_of(path)
    for model in apps.get_models(include_auto_created=True):
        assert len(saved[model._meta.db_table]) == model._base_manager.count()
    assert saved["sheets_character"][0]["profile"]["clan"] == "Ua Dochartaig"
    assert files_of(path) == {
        niamh.portrait: b"her face",
        "other/deep/note.txt": b"named by no row",
    }
    assert os.name != "posix" or stat.S_IMODE(path.stat().st_mode) == 0o600
    assert "is sound" in run("restore", "--check", path)


def test_play_goes_on_during_a_backup_and_is_not_in_it(cast, niamh, tmp_path, monkeypatch):
    def play_then_save(archive, save=tables.save):
        elsewhere(lambda: cast.owner.act(f"{niamh.url}gear/earn/", coin="5 cp"))
        return save(archive)

    monkeypatch.setattr(tables, "save", play_then_save)
    run("backup", tmp_path / "b.zip")

    saved = tables_of(tmp_path / "b.zip")
    assert [row["value"] for row in saved["sheets_stat"] if row["key"] == "coin"] == [200]
    assert "earned" not in {row["kind"] for row in saved["sheets_entry"]}
    assert niamh.entries.filter(kind="earned").exists()


def test_a_portrait_replaced_just_before_its_copy_is_saved_anew(niamh, tmp_path, monkeypatch):
    portraits.set_portrait(niamh, b"first")
    later = [b"third", b"second"]

    def list_then_replace(in_use=uploads.in_use):
        names = in_use()
        if later:
            elsewhere(lambda: portraits.set_portrait(Character.objects.get(), later.pop()))
        return names

    monkeypatch.setattr(uploads, "in_use", list_then_replace)
    assert "Missing" not in run("backup", tmp_path / "b.zip")

    [row] = tables_of(tmp_path / "b.zip")["sheets_character"]
    assert files_of(tmp_path / "b.zip") == {row["portrait"]: b"third"}


def test_the_columns_said_to_name_files_exist():
    columns = {
        model._meta.db_table: {field.column for field in model._meta.fields}
        for model in apps.get_models()
    }
    for table, names in uploads.NAMED_IN.items():
        assert set(names) <= columns[table]


def test_a_file_lost_long_ago_is_named_and_stops_nothing(niamh, tmp_path):
    portraits.set_portrait(niamh, b"her face")
    default_storage.delete(niamh.portrait)
    assert f"Missing from the uploads: {niamh.portrait}" in run("backup", tmp_path / "b.zip")
    assert tables_of(tmp_path / "b.zip")["sheets_character"]


def test_a_backup_replaces_a_backup_and_no_other_file(cast, tmp_path, settings):
    run("backup", tmp_path)
    [dated] = tmp_path.glob("tablee-20*.zip")
    first = dated.read_bytes()
    run("backup", dated)
    assert dated.read_bytes() != first

    (tmp_path / "thesis.txt").write_text("Ten years of work")
    settings.MEDIA_ROOT.mkdir()
    for path, reason in [
        (tmp_path / "thesis.txt", "exists and is not a backup"),
        (tmp_path / "nowhere" / "b.zip", "There is no folder"),
        (settings.MEDIA_ROOT / "b.zip", "among the uploads"),
    ]:
        with pytest.raises(SystemExit, match=reason):
            run("backup", path)
    assert (tmp_path / "thesis.txt").read_text() == "Ten years of work"


def test_the_wrong_data_folder_gives_a_refusal_and_not_an_empty_backup(tmp_path):
    with pytest.raises(SystemExit, match="nothing to back up"):
        run("backup", tmp_path / "b.zip")
    assert not list(tmp_path.iterdir())


def test_a_long_backup_shows_its_count(cast, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    run("backup", tmp_path / "b.zip")
    rows = sum(map(len, tables_of(tmp_path / "b.zip").values()))
    assert capsys.readouterr().out.splitlines()[-1] == f"Rows saved: {rows}/{rows}"
