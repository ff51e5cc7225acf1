from django.urls import path

from play.fights.npcs import views as npcs
from play.fights.views import fighting, running, tracker

urlpatterns = [
    path("npcs/", npcs.npcs, name="npcs"),
    path("npcs/new/", npcs.new_npc, name="new_npc"),
    path("npcs/change/", npcs.change_npc, name="change_npc"),
    path("fight/", tracker.tracker, name="fight"),
    path("fight/start/", running.start, name="fight_start"),
    path("fight/join/", running.join, name="fight_join"),
    path("fight/leave/", running.leave, name="fight_leave"),
    path("fight/next/", running.next_round, name="fight_next"),
    path("fight/end/", running.end, name="fight_end"),
    path("fight/roll/", running.roll_all, name="fight_roll_all"),
    path("fight/settle/", running.settle, name="fight_settle"),
    path("fight/condition/", running.set_condition, name="fight_condition"),
    path("fight/<id:character_id>/declare/", fighting.declare, name="fight_declare"),
    path("fight/<id:character_id>/roll/", fighting.roll, name="fight_roll"),
]
