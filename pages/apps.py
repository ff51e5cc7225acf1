from django.apps import AppConfig
from django.urls import register_converter
from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # A longer number would overflow the database's integers.


class PagesConfig(AppConfig):
    name = "pages"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
