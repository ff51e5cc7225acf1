from django.urls import include, path

from tablee import admin
from tablee.health import healthz

handler500 = "tablee.outages.server_error"

urlpatterns = [
    path("characters/", include("sheets.urls")),
    path("entries/", include("sheets.entry_urls")),
    path("", include("play.urls")),
    path("", include("campaign.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
]
