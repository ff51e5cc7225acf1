from django.apps import AppConfig


class HouseRulesConfig(AppConfig):
    name = "play.houserules"

    def ready(self) -> None:
        from campaign.signals import rules_changed
        from play.houserules.receivers import refit_characters

        rules_changed.connect(refit_characters)
