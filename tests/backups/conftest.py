import pytest

from tests.faults.installs import install, own_postgresql, own_redis  # noqa: F401


@pytest.fixture(autouse=True)
def own_folders(settings, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    settings.BACKUP_DIR, settings.MEDIA_ROOT = tmp_path / "shelf", tmp_path / "uploads"
