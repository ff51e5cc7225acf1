from django.apps import AppConfig


class JournalConfig(AppConfig):
    name = "play.journal"

    def ready(self) -> None:
        from play.journal import panels, sharing
        from sheets.log.shared_lines import SHARED_LINES
        from sheets.signals import drawing_dock
        from sheets.undo.effects import EFFECTS

        SHARED_LINES.update(sharing.LINES)
        EFFECTS.update(sharing.EFFECTS)
        drawing_dock.connect(panels.just_shared)
