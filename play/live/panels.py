from django.http import HttpRequest

from campaign.viewer import Viewer
from play.panels import Panels


def dashboard(request: HttpRequest, viewer: Viewer) -> Panels:
    return Panels()
