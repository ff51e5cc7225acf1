from django.urls import path

from sheets.games.ogl import advancement, rolling, views
from sheets.games.ogl.adventure.urls import urlpatterns as adventure

app_name = "ogl"
urlpatterns = [
    path("fight/", rolling.fight, name="fight"),
    path("second-roll/", rolling.second_roll, name="second_roll"),
    path("do/<slug:deed>/", views.do, name="do"),
    path("improve/<slug:what>/", views.improve, name="improve"),
    path("lesson/", advancement.lesson_odds, name="lesson_odds"),
    *adventure,
]
