from play.imports.models import Upload
from tests.audiences import GM

GROUPS = [(GM, "imports import import_template import_preview", "import_send import_confirm")]


def ids(cast, niamh):
    upload = Upload.objects.create(
        campaign=cast.campaign, user=cast.gm.user, kind="gear", data=b"Name;Price\nRope;3 sp"
    )
    return {"kind": "gear", "extension": "csv", "upload_id": upload.pk}
