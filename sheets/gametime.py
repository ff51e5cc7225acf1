"""Game time in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.clock import DAY, HOUR


def moment(minute: int) -> str:
    day, rest = divmod(minute, DAY)
    parts = {"day": day + 1, "hour": f"{rest // HOUR:02d}", "minute": f"{rest % HOUR:02d}"}
    return _("Day %(day)s, %(hour)s:%(minute)s") % parts


def duration(minutes: int) -> str:
    days, rest = divmod(minutes, DAY)
    hours, minutes = divmod(rest, HOUR)
    parts = [
        ngettext("%(count)s day", "%(count)s days", days) % {"count": days} if days else "",
        f"{hours}\u00a0h" if hours else "",
        f"{minutes}\u00a0min" if minutes or not (days or hours) else "",
    ]
    return " ".join(filter(None, parts))
