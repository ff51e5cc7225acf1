from pathlib import Path

import polib
from django.apps import AppConfig
from django.conf import settings
from django.utils.autoreload import BaseReloader, autoreload_started

from tablee.datafolder import build_when_changed

CATALOGUES = "locale/*/LC_MESSAGES/*.po"


class TableeConfig(AppConfig):
    name = "tablee"

    def ready(self) -> None:
        compile_translations(settings.BASE_DIR, settings.DATA_DIR)
        autoreload_started.connect(watch_translations)


def compile_translations(base: Path, data: Path) -> None:
    """Compile into the data folder: the install may be read-only, and gettext absent."""
    sources = list(base.glob(CATALOGUES))

    def build() -> None:
        for source in sources:
            compiled = data / source.relative_to(base).with_suffix(".mo")
            compiled.parent.mkdir(parents=True, exist_ok=True)
            polib.pofile(str(source)).save_as_mofile(str(compiled))

    build_when_changed(data / "locale", sources, build)


def watch_translations(sender: BaseReloader, **kwargs: object) -> None:
    sender.watch_dir(settings.BASE_DIR, CATALOGUES)
