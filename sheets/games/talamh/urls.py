from django.urls import path

from sheets.games.talamh import rolling, views

app_name = "talamh"
urlpatterns = [
    path("second-roll/", rolling.second_roll, name="second_roll"),
    path("hurt/", views.hurt, {"sign": 1}, name="hurt"),
    path("heal/", views.hurt, {"sign": -1}, name="heal"),
    path("rest/", views.rest, name="rest"),
    path("name-skill/", views.name_skill, name="name_skill"),
    path("accord/", views.set_accord, name="accord"),
    path("allow-mystic/", views.allow_mystic, name="allow_mystic"),
    path("raise-skill/", views.raise_skill, name="raise_skill"),
    path("raise-characteristic/", views.raise_characteristic, name="raise_characteristic"),
]
