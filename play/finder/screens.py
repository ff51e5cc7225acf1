from django.utils.translation import gettext as _

from campaign.viewer import Viewer


def screens(viewer: Viewer) -> list[tuple[str, str]]:
    """A GM's screens: their names, and their paths under the campaign's address."""
    to_read = [
        (_("Party"), ""),
        (_("Fight"), "fight/"),
        (_("NPCs"), "npcs/"),
        (_("Journal"), "journal/"),
        (_("Log"), "log/"),
        (_("Scenarios"), "scenarios/"),
        (_("Rules"), "rules/"),
        (_("House rules"), "house-rules/"),
        (_("Members"), "members/"),
        (_("Files"), "files/"),
        (_("Settings"), "settings/"),
        (_("Are the dice fair?"), "luck/"),
        (_("Shared screen"), "table/"),
    ]
    if not viewer.can_run:
        return to_read
    return [
        *to_read,
        (_("Invite"), "members/"),
        (_("New page"), "journal/new/"),
        (_("Import"), "import/"),
        (_("End the scenario"), f"scenarios/{viewer.campaign.scenario_id}/award/"),
    ]
