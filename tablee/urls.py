from django.urls import include, path

urlpatterns = [
    path("characters/", include("sheets.urls")),
    path("", include("play.urls")),
    path("", include("campaign.urls")),
    path("accounts/", include("accounts.urls")),
]
