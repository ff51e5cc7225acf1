from django.http import HttpRequest
from django.utils.module_loading import import_string

from campaign.viewer import Viewer
from play.desks import DESKS
from play.panels import Panels


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    package = DESKS.get(viewer.campaign.game)
    if not (package and viewer.can_run):
        return Panels()
    panels: Panels = import_string(f"{package}.panel.draw")(viewer)
    return panels
