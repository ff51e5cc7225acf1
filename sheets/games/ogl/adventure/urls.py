from django.urls import path

from sheets.games.ogl.adventure import views

urlpatterns = [
    path("adventure/", views.adventure, name="adventure"),
    path("adventure/<slug:procedure>/", views.procedure_page, name="procedure"),
    path("adventure/<slug:procedure>/odds/", views.odds, name="procedure_odds"),
    path("adventure/<slug:procedure>/do/", views.attempt, name="attempt"),
]
