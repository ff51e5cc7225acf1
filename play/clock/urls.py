from django.urls import path

from play.clock import views

urlpatterns = [
    path("clock/pass/", views.let_pass, name="let_time_pass"),
    path("clock/resolve/", views.resolve, name="resolve_due"),
    path("clock/stop/", views.stop, name="stop_clock"),
]
