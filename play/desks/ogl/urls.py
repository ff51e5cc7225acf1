from django.urls import path

from play.desks.ogl import views

urlpatterns = [
    path("", views.desk, name="ogl_desk"),
    path("travel/", views.travel, name="ogl_travel"),
    path("set-off/", views.set_off, name="ogl_set_off"),
    path("inflict/", views.inflict, name="ogl_inflict"),
]
