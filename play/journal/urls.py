from django.urls import path

from play.journal import log

urlpatterns = [path("log/", log.log, name="log")]
