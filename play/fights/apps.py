from django.apps import AppConfig


class FightsConfig(AppConfig):
    name = "play.fights"
