from django.urls import path

from play.live import dice_box, screen

urlpatterns = [
    path("table/", screen.table_view, name="table_view"),
    path("dice/", dice_box.roll, name="roll_dice"),
    path("dice/odds/", dice_box.odds, name="dice_odds"),
]
