from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from tablee.health import healthz


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # A longer number would overflow the database's integers.


register_converter(IdConverter, "id")

urlpatterns = [
    path("characters/", include("sheets.urls")),
    path("entries/", include("sheets.entry_urls")),
    path("", include("play.urls")),
    path("", include("campaign.urls")),
    path("accounts/", include("accounts.urls")),
    path("healthz", healthz, name="healthz"),
]
