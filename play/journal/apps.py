from django.apps import AppConfig


class JournalConfig(AppConfig):
    name = "play.journal"
