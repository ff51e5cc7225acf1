from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play import reversals
        from sheets.undo.effects import EFFECTS

        EFFECTS.update(reversals.EFFECTS)
