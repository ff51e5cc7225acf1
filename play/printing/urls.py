from django.urls import include, path

from play.printing.views import hubs, pdfs, shared

campaign_urls = [
    path("files/", hubs.campaign_files, name="campaign_files"),
    path("party.pdf", pdfs.party, name="party_pdf"),
    path("summary.pdf", pdfs.summary, name="summary_pdf"),
    path("blank.pdf", pdfs.campaign_blank, name="blank_pdf"),
]

character_urls = [
    path("files/", hubs.character_files, name="character_files"),
    path("sheet.pdf", pdfs.sheet, name="sheet_pdf"),
    path("share/", hubs.share, name="share_sheet"),
    path("share/revoke/", hubs.revoke, name="revoke_share"),
]

shared_urls = [
    path("", shared.page, name="shared_sheet"),
    path("sheet.pdf", shared.sheet_pdf, name="shared_pdf"),
    path("portrait/", shared.portrait, name="shared_portrait"),
]

urlpatterns = [
    path("campaigns/<id:campaign_id>/", include(campaign_urls)),
    path("characters/<id:character_id>/", include(character_urls)),
    path("shared/<slug:token>/", include(shared_urls)),
    path("blank/<slug:game>.pdf", pdfs.stock_blank, name="stock_blank_pdf"),
]
