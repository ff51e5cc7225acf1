from django.urls import path

from play.printing.views import hubs

urlpatterns = [
    path("campaigns/<id:campaign_id>/files/", hubs.campaign_files, name="campaign_files"),
    path("characters/<id:character_id>/files/", hubs.character_files, name="character_files"),
    path("characters/<id:character_id>/share/", hubs.share, name="share_sheet"),
    path("characters/<id:character_id>/share/revoke/", hubs.revoke, name="revoke_share"),
]
