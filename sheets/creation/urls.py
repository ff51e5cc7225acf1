from django.urls import include, path

from sheets.creation.views import approval, new, steps

character_urls = [
    path("create/", steps.resume, name="creation"),
    path("create/<slug:step>/", steps.show, name="creation_step"),
    path("create/<slug:step>/save/", steps.save, name="save_step"),
    path("confirm/", steps.confirm, name="confirm_character"),
    path("abandon/", steps.abandon, name="abandon_draft"),
    path("approval/", approval.approval, name="approval"),
    path("approval/approve/", approval.approve, name="approve"),
    path("approval/send-back/", approval.send_back, name="send_back"),
    path("approval/ask-again/", approval.ask_again, name="ask_again"),
    path("approval/reopen/", approval.reopen, name="reopen_creation"),
]

urlpatterns = [
    path("new/", new.new_character, name="new_character"),
    path("new/start/", new.start, name="start_character"),
    path("<id:character_id>/", include(character_urls)),
]
