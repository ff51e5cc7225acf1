from django.urls import include, path

from pages import guides
from tablee import admin, install
from tablee.health import healthz

handler500 = "tablee.outages.server_error"

urlpatterns = [
    path("characters/", include("sheets.urls")),
    path("entries/", include("sheets.entry_urls")),
    path("", include("play.urls")),
    path("", include("campaign.urls")),
    path("accounts/", include("accounts.urls")),
    path("guides/<slug:guide>/", guides.page, name="guide"),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
    path("tablee.<slug:language>.webmanifest", install.manifest, name="manifest"),
    path("service-worker.js", install.service_worker, name="service_worker"),
]
