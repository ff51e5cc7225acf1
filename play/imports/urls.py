from django.urls import include, path

from play.imports import views

_of_campaign = [
    path("", views.index, name="imports"),
    path("<slug:kind>/", views.start, name="import"),
    path("<slug:kind>/template.<slug:extension>", views.blank, name="import_template"),
    path("<slug:kind>/send/", views.send, name="import_send"),
    path("<slug:kind>/<id:upload_id>/", views.preview, name="import_preview"),
    path("<slug:kind>/<id:upload_id>/confirm/", views.confirm, name="import_confirm"),
]
urlpatterns = [path("campaigns/<id:campaign_id>/import/", include(_of_campaign))]
