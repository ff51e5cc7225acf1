from importlib import import_module

from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "play.live"

    def ready(self) -> None:
        from play.live import throws
        from sheets.log.shared_lines import SHARED_LINES

        SHARED_LINES[throws.KIND] = throws.line
        import_module("play.live.panels")
        import_module("play.live.receivers")
