from play.journal import handouts, writing
from tests.audiences import GM, OWNER_AND_GM, TABLE

GROUPS = [
    (TABLE, "journal journal_page new_page handout recap search luck", "start_page"),
    (OWNER_AND_GM, "edit_page", "save_page archive_page add_handout remove_handout"),
    (GM, "", "share_page pin_page save_recap choose_recap"),
]


def ids(cast, niamh):
    page = writing.start_page(cast.owner.user, cast.campaign, "The ford", "", shared=True)
    handouts.attach(page, handouts.Picture(b"A map", b"A small map", (4, 3)))
    return {"page_id": page.pk, "handout_id": page.handouts.get().pk}
