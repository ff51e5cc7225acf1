from django.urls import URLPattern, URLResolver, include, path

from rules.games import NAMES
from sheets.views import corrections, experience, gear, manage, panels, portrait, roll, story, trade

character_urls: list[URLPattern | URLResolver] = [
    path("", panels.skills, name="sheet"),
    path("roll/", roll.roll, name="roll"),
    path("combat/", panels.combat, name="combat"),
    path("table/", panels.table, name="table"),
    path("history/", panels.history, name="history"),
    path("gear/", gear.pack, name="gear"),
    path("shop/", gear.shop, name="shop"),
    path("gear/give/", trade.give, name="give"),
    path("gear/<slug:verb>/", trade.trade, name="trade"),
    path("story/", story.story, name="story"),
    path("story/save/", story.save_writing, {"private": False}, name="save_story"),
    path("notes/save/", story.save_writing, {"private": True}, name="save_notes"),
    path("profile/", manage.save_profile, name="save_profile"),
    path("portrait/", portrait.portrait, name="portrait"),
    path("portrait/save/", portrait.save_portrait, name="save_portrait"),
    path("advance/", panels.advance, name="advance"),
    path("advance/award/", experience.award_alone, name="award_alone"),
    path("advance/done/", experience.set_done, name="done_spending"),
    path("correct/", corrections.corrections, name="corrections"),
    path("correct/save/", corrections.correct, name="correct"),
    path("manage/", manage.manage, name="manage"),
    path("join/", manage.join, name="join_campaign"),
    path("leave/", manage.leave, name="leave_with_character"),
    path("hand-over/", manage.hand_over, name="hand_over"),
    path("retire/", manage.retire, name="retire"),
    path("", include("sheets.memory.urls")),
    *(path(f"{game}/", include(f"sheets.games.{game}.urls")) for game in NAMES),
]

urlpatterns = [
    path("<id:character_id>/", include(character_urls)),
    path("", include("sheets.creation.urls")),
]
