"""Static files, served from the data folder under hashed names, compressed and long-cached."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from tablee.datafolder import build_when_changed

# What the admin's pages here never load. Compressing it would add seconds to a first start.
UNUSED = ["admin/*/vendor/*", "admin/js/admin/*", "admin/img/gis/*", "admin/css/*rtl.css"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Pages also render before anything is collected, as in a shell or a test."""

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))


def collect() -> None:
    build_when_changed(
        settings.STATIC_ROOT,
        (Path(place.path(name)) for finder in get_finders() for name, place in finder.list([])),
        lambda: call_command(
            "collectstatic", clear=True, interactive=False, verbosity=0, ignore_patterns=UNUSED
        ),
    )
