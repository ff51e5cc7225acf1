from django.apps import AppConfig


class CallsConfig(AppConfig):
    name = "play.calls"

    def ready(self) -> None:
        from play.calls import lines, receivers, reversals  # noqa: F401
        from sheets.log.shared_lines import SHARED_LINES
        from sheets.undo.effects import DEPENDENTS, EFFECTS

        SHARED_LINES.update(lines.LINES)
        EFFECTS.update(reversals.EFFECTS)
        DEPENDENTS.append(reversals.dependents)
