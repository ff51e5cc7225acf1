from django.urls import include, path

from play.transfer.out import tables
from play.transfer.views import downloads, importing, leaving

ROLLS, EXPERIENCE = {"rows": tables.rolls}, {"rows": tables.experience}

campaign_urls = [
    path("export.zip", downloads.campaign_file, name="campaign_export"),
    path("rolls.csv", downloads.campaign_table, ROLLS, name="campaign_rolls"),
    path("experience.csv", downloads.campaign_table, EXPERIENCE, name="campaign_experience"),
]
character_urls = [
    path("export.zip", downloads.character_file, name="character_export"),
    path("rolls.csv", downloads.character_table, ROLLS, name="character_rolls"),
    path("experience.csv", downloads.character_table, EXPERIENCE, name="character_experience"),
]

urlpatterns = [
    path("campaigns/<id:campaign_id>/", include(campaign_urls)),
    path("characters/<id:character_id>/", include(character_urls)),
    path("import/", importing.upload, name="file_import"),
    path("import/<slug:digest>/", importing.preview, name="file_preview"),
    path("import/<slug:digest>/progress/", importing.progress, name="file_progress"),
    path("import/<slug:digest>/confirm/", importing.confirm, name="file_confirm"),
    path("import/<slug:digest>/cancel/", importing.cancel, name="file_cancel"),
    path("accounts/export.zip", downloads.account_file, name="account_export"),
    path("accounts/delete/", leaving.delete_account, name="account_delete"),
]
