from django.urls import path

from play.finder import views

urlpatterns = [
    path("find/", views.find, name="quick_find"),
    path("shortcuts/", views.shortcuts, name="shortcuts"),
]
