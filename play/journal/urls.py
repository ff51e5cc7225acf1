from django.urls import include, path

from play.journal import log
from play.journal.views import lookup, pages, pictures, recaps

page_urls = [
    path("", pages.read, name="journal_page"),
    path("edit/", pages.edit, name="edit_page"),
    path("save/", pages.save, name="save_page"),
    path("share/", pages.share, name="share_page"),
    path("pin/", pages.pin, name="pin_page"),
    path("archive/", pages.archive, name="archive_page"),
    path("pictures/add/", pictures.add, name="add_handout"),
    path("pictures/<id:handout_id>/", pictures.picture, name="handout"),
    path("pictures/<id:handout_id>/remove/", pictures.remove, name="remove_handout"),
]

urlpatterns = [
    path("log/", log.log, name="log"),
    path("luck/", lookup.dice, name="luck"),
    path("search/", lookup.find, name="search"),
    path("journal/", pages.journal, name="journal"),
    path("journal/new/", pages.new, name="new_page"),
    path("journal/new/save/", pages.start, name="start_page"),
    path("journal/<id:page_id>/", include(page_urls)),
    path("scenarios/<id:scenario_id>/", recaps.recap, name="recap"),
    path("scenarios/<id:scenario_id>/recap/save/", recaps.save, name="save_recap"),
    path("scenarios/<id:scenario_id>/recap/choose/", recaps.choose, name="choose_recap"),
]
