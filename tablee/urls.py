from django.urls import include, path

from tablee.health import healthz

urlpatterns = [
    path("characters/", include("sheets.urls")),
    path("entries/", include("sheets.entry_urls")),
    path("", include("play.urls")),
    path("", include("campaign.urls")),
    path("accounts/", include("accounts.urls")),
    path("healthz", healthz, name="healthz"),
]
