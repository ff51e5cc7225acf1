from django.urls import include, path

from play.houserules.views import entry, lists, wholesale

_pages = [
    path("", lists.index, name="house_rules"),
    path("change/", wholesale.change, name="house_rules_change"),
    path("export/", wholesale.export, name="house_rules_export"),
    path("import/", wholesale.bring_in, name="house_rules_import"),
    path("<slug:name>/", lists.table, name="house_rules_table"),
    path("<slug:name>/<str:entry>/", entry.edit, name="house_rules_entry"),
]
urlpatterns = [path("campaigns/<id:campaign_id>/house-rules/", include(_pages))]
