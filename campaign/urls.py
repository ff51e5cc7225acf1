from django.urls import include, path

from campaign.views import join, members, new, settings

one_campaign = [
    path("members/", members.members, name="members"),
    path("members/<id:user_id>/role/", members.set_role, name="member_role"),
    path("members/<id:user_id>/remove/", members.remove, name="member_remove"),
    path("leave/", members.leave, name="campaign_leave"),
    path("invitation/renew/", members.renew_invitation, name="invitation_renew"),
    path("invitation/revoke/", members.revoke_invitation, name="invitation_revoke"),
    path("settings/", settings.campaign_settings, name="campaign_settings"),
    path("archive/", settings.set_archived, {"archived": True}, name="campaign_archive"),
    path("reopen/", settings.set_archived, {"archived": False}, name="campaign_reopen"),
]

urlpatterns = [
    path("campaigns/new/", new.new_campaign, name="campaign_new"),
    path("campaigns/<id:campaign_id>/", include(one_campaign)),
    path("join/<slug:token>/", join.join, name="join"),
]
