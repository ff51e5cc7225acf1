from django.urls import path

from sheets.games.redon import actions, views
from sheets.games.redon.objects import objects_panel
from sheets.games.redon.perils import perils_panel
from sheets.games.redon.values import values_panel

# Each with the tab of the sheet that it is under.
_PAGES = {
    "perils": ("skills", perils_panel),
    "values": ("skills", values_panel),
    "objects": ("gear", objects_panel),
}
_VERBS = [
    (views.roll, [*actions.ROLLS]),
    (views.edit, [*actions.EDITS, *actions.GM_EDITS]),
    (views.spend, [*actions.SPENDING]),
]

app_name = "redon"
urlpatterns = [
    *(
        path(f"{name}/", views.page, {"name": name, "tab": tab, "panel": panel}, name=name)
        for name, (tab, panel) in _PAGES.items()
    ),
    *(
        path(f"do/{verb}/", view, {"verb": verb}, name=f"do-{verb}")
        for view, verbs in _VERBS
        for verb in verbs
    ),
]
