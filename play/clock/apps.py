from django.apps import AppConfig


class ClockConfig(AppConfig):
    name = "play.clock"

    def ready(self) -> None:
        from play.clock import passing, reversals
        from sheets.log.shared_lines import SHARED_LINES
        from sheets.undo import effects

        SHARED_LINES[passing.KIND] = reversals.describe
        effects.EFFECTS[passing.KIND] = reversals.EFFECT
        effects.DEPENDENTS.append(reversals.passages)
