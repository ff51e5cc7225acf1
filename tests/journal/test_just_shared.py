"""A handout reaches a player who is looking at their skills."""

import re

from play.journal.models import Page


def pinned(person, character, tab=""):
    page = person.get(character.get_absolute_url() + tab).text
    return re.findall(r'just-shared" href="([^"]+)"', page)


def test_a_page_just_shared_is_pinned_until_play_moves_on(cast, niamh, write):
    page = write(cast.gm, shared="1")
    assert pinned(cast.owner, niamh) == [page]
    assert pinned(cast.owner, niamh, "table/") == pinned(cast.gm, niamh) == []
    for expected in ([page], [page], []):
        cast.owner.act(f"{niamh.get_absolute_url()}talamh/hurt/", amount=1)
        assert pinned(cast.owner, niamh) == expected


def test_a_page_taken_back_is_not_pinned(cast, niamh, write):
    write(cast.gm, shared="1")
    Page.objects.update(shared=False)
    assert pinned(cast.owner, niamh) == []


def test_a_page_is_pinned_for_the_other_players_but_not_its_author(cast, niamh, conn, write):
    page = write(cast.owner)
    assert (pinned(cast.owner, niamh), pinned(cast.fellow, conn)) == ([], [page])
