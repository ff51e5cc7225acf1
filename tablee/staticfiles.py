"""Static files, served from the data folder under hashed names, compressed and long-cached."""

from pathlib import Path
from typing import Any

import brotli
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

from tablee.datafolder import build_when_changed

# What no page here loads. Compressing it would add seconds to a first start.
UNUSED = [
    *("admin/*/vendor/*", "admin/js/admin/*", "admin/img/gis/*", "admin/css/*rtl.css"),
    *("django_htmx/ext/*", "django_htmx/*-4.*", "django_htmx/htmx-2.js"),
]


class QuickCompressor(Compressor):  # type: ignore[misc]
    @staticmethod
    def compress_brotli(data: bytes) -> bytes:
        # The best quality, 11, takes seconds of every upgrade to save a few kilobytes once.
        return bytes(brotli.compress(data, quality=6))


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Pages also render before anything is collected, as in a shell or a test."""

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))

    def create_compressor(self, **options: Any) -> QuickCompressor:
        return QuickCompressor(**options)


def collect() -> None:
    build_when_changed(
        settings.STATIC_ROOT,
        (Path(place.path(name)) for each in get_finders() for name, place in each.list(UNUSED)),
        lambda: call_command(
            "collectstatic", clear=True, interactive=False, verbosity=0, ignore_patterns=UNUSED
        ),
    )
