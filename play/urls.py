from django.urls import URLPattern, URLResolver, include, path

from play.view_as import view_as
from play.views import dashboard, home, scenarios

scenario_urls = [
    path("award/", scenarios.award_grid, name="award_grid"),
    path("award/save/", scenarios.award, name="award"),
    path("title/", scenarios.retitle, name="retitle"),
    path("close/", scenarios.close_spending, name="close_spending"),
    path("reopen/", scenarios.reopen_spending, name="reopen_spending"),
]

campaign_urls: list[URLPattern | URLResolver] = [
    path("", dashboard.dashboard, name="dashboard"),
    path("my-sheet/", dashboard.my_sheet, name="my_sheet"),
    path("scene/", dashboard.set_scene, name="set_scene"),
    path("pause/", dashboard.set_paused, name="set_paused"),
    path("view-as/", view_as, name="view_as"),
    *(
        path("", include(f"play.{part}.urls"))
        for part in ("calls", "clock", "desks", "fights", "finder", "journal", "live")
    ),
    path("scenarios/", scenarios.scenario_list, name="scenarios"),
    path("scenarios/<id:scenario_id>/", include(scenario_urls)),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("sample/", home.sample, name="sample"),
    path("campaigns/<id:campaign_id>/", include(campaign_urls)),
    *(
        path("", include(f"play.{part}.urls"))
        for part in ("houserules", "imports", "printing", "reference", "transfer")
    ),
]
