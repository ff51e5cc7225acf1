from django.apps import AppConfig


class PrintingConfig(AppConfig):
    name = "play.printing"

    def ready(self) -> None:
        from play.printing import links  # noqa: F401  # Connects its receivers.
