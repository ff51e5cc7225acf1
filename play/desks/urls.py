from django.urls import include, path

from play.desks import DESKS

urlpatterns = [path(f"{game}/", include(f"{package}.urls")) for game, package in DESKS.items()]
