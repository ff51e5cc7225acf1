from django.urls import path

from sheets.memory import views

urlpatterns = [
    path("growth/", views.growth, name="growth"),
    path("growth/<slug:part>/<str:key>/", views.explain, name="explain"),
    path("past/<id:scenario_id>/", views.past_sheet, name="past_sheet"),
]
