from django.apps import AppConfig
from django.utils.translation import gettext_noop


class TransferConfig(AppConfig):
    name = "play.transfer"

    def ready(self) -> None:
        from play.transfer.models import UNSEEN
        from sheets.creation.lines import IMPORTED
        from sheets.log.shared_lines import SHARED_LINES, plain
        from sheets.undo.effects import PERMANENT

        SHARED_LINES[IMPORTED] = plain(gettext_noop("Imported from a file"))
        SHARED_LINES[UNSEEN] = plain(gettext_noop("Changes made elsewhere or in secret"))
        PERMANENT.update((IMPORTED, UNSEEN))
