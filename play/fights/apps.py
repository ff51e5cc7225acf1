from django.apps import AppConfig


class FightsConfig(AppConfig):
    name = "play.fights"

    def ready(self) -> None:
        from play.fights import lines, receivers, reversals, steps  # noqa: F401
        from sheets import latest
        from sheets.log.shared_lines import SHARED_LINES
        from sheets.undo import effects, rights

        SHARED_LINES.update(lines.LINES)
        effects.EFFECTS.update(reversals.EFFECTS)
        effects.DEPENDENTS.append(steps.dependents)
        rights.DICELESS.add("fight_declared")
        latest.OUTDATING.update(("fight_round", "fight_ended"))
