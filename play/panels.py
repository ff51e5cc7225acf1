from typing import NamedTuple


class Panels(NamedTuple):
    """The HTML that a feature adds to each place of the dashboard."""

    actions: str = ""  # Buttons beside the title.
    top: str = ""  # What is going on, above the party. A shared screen shows this one too.
    side: str = ""  # Above the log.
    bottom: str = ""
