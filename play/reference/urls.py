from django.urls import include, path

from play.reference import views

pages = [
    path("", views.index, name="index"),
    path("articles/<slug:article>/", views.article, name="article"),
    path("odds/<slug:calculator>/", views.odds, name="odds"),
    path("tables/<slug:table>/", views.table, name="table"),
]

urlpatterns = [
    path("campaigns/<id:campaign_id>/rules/", include((pages, "rules"))),
    path("rules/<slug:game>/", include((pages, "stock_rules"))),
]
