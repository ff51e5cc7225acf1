import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets import ledger
from sheets.models import Character
from tests.fights.conftest import last, lost
from tests.heroes import refusal, sheet_of, words


def names(**which):
    return list(Character.objects.filter(**which).order_by("pk").values_list("name", flat=True))


def test_an_npc_is_hidden_ownerless_and_written_in_the_ledger(table):
    table.do("npcs/new", name=" Le  guetteur ", skills="Remarquer 45")
    npc = Character.objects.get()
    assert (npc.name, npc.status, npc.owner, npc.shown) == ("Le guetteur", "npc", None, False)
    assert (npc.entries.get().kind, ledger.replay(npc)) == ("created", sheet_of(npc))
    assert "Le guetteur Hit points 12/12 Notice 45" in words(table.gm.get(f"{table.url}npcs/"))


def test_a_refused_npc_leaves_nothing_and_a_repeated_one_is_made_once(table):
    assert "“arc”" in refusal(table.post("npcs/new", name="Bran", skills="Épée 5, arc"))
    assert "name" in refusal(table.post("npcs/new", skills="Épée 5"))
    assert "0 to 30" in refusal(table.post("npcs/new", name="Bran", copies=31))
    for _twice in range(2):
        table.do("npcs/new", name="Bran", key="same")
    assert names() == ["Bran"]


def test_copies_are_unhurt_in_the_scene_and_their_numbers_go_on(table):
    table.npc(copies=6)
    third = Character.objects.get(name="Brigand 3")
    table.gm.act(f"{third.get_absolute_url()}talamh/hurt/", amount=5)
    table.do("npcs/change", npc=third.pk, change="copy", copies=2)
    assert names(in_scene=True) == [f"Brigand {number}" for number in range(1, 9)]
    assert (lost(third), lost(Character.objects.latest("pk"))) == (5, 0)
    table.undo(last("npcs_made"))
    assert names(retired=True) == ["Brigand 7", "Brigand 8"]


def test_a_full_npc_is_generated_with_a_name_of_its_own(table):
    table.do("npcs/new", generate="1", calling="hunter")
    npc = Character.objects.get()
    assert npc.name and npc.profile["people"] and len(sheet_of(npc).skills) >= 60
    assert "calling" in refusal(table.post("npcs/new", generate="1", calling="pirate"))


def test_players_know_only_of_shown_npcs_in_the_scene_and_only_by_a_word(table, cast):
    npc = table.npc("Spriggan", hit_points=37)
    table.gm.act(f"{npc.url}talamh/hurt/", amount=20)

    def seen():
        return [words(cast.owner.get(table.url)), words(table.gm.get(f"{table.url}table/"))]

    assert "Spriggan Hit points 17/37" in words(table.gm.get(table.url))
    assert not any("Spriggan" in page for page in seen())
    table.do("npcs/change", npc=npc.pk, change="show")
    assert all("Spriggan Serious wound" in page and "/37" not in page for page in seen())
    table.do("npcs/change", change="exit")
    assert not any("Spriggan" in page for page in seen())


def test_an_open_page_follows_a_shown_npc_and_is_told_nothing_of_a_hidden_one(table, cast):
    def stamp():
        return cast.owner.get(table.url).context["stamp"]

    stamps = [stamp()]
    npc = table.npc()
    for change in (
        lambda: table.gm.act(f"{npc.url}talamh/hurt/", amount=1),
        lambda: table.do("npcs/change", npc=npc.pk, change="show"),
        lambda: table.undo(last("npc_placed")),
        lambda: table.do("npcs/change", npc=npc.pk, change="show"),
        lambda: table.gm.act(f"{npc.url}talamh/hurt/", amount=8),
        lambda: table.do("npcs/change", npc=npc.pk, change="hide"),
    ):
        change()
        stamps.append(stamp())
    assert stamps[0] == stamps[1] and len(set(stamps)) == 6


def test_a_gift_does_not_name_a_hidden_npc(table, cast, niamh):
    npc = table.npc("Spriggan")
    table.gm.act(f"{npc.url}gear/give/", item="bronze_sword", to=niamh.pk)
    assert "Receives Bronze sword from ?" in words(cast.owner.get(table.url))


def test_only_this_campaigns_npcs_can_be_changed(table, niamh):
    assert "no longer" in refusal(table.post("npcs/change", npc=niamh.pk, change="retire"))


def test_the_library_is_searched_paged_and_takes_the_same_queries_as_it_grows(table):
    npc = table.npc("Équarrisseur")
    counts = []
    for _doubling in range(2):
        table.npc(copies=15)
        with CaptureQueriesContext(connection) as queries:
            page = table.gm.get(f"{table.url}npcs/")
        counts.append(len(queries))
    assert (counts[0], page.text.count('<li id="npc-')) == (counts[1], 20)
    assert words(page).index("Brigand 9") < words(page).index("Brigand 10")
    assert table.gm.get(f"{table.url}npcs/?q=equar").text.count('<li id="npc-') == 1
    table.do("npcs/change", npc=npc.pk, change="retire")
    assert "Équarrisseur" not in table.gm.get(f"{table.url}npcs/?q=equar").text
    assert "Équarrisseur" in table.gm.get(f"{table.url}npcs/?retired").text


TABS = "combat gear shop story table history growth advance correct manage approval"


@pytest.mark.parametrize("page", ["", *(f"{tab}/" for tab in TABS.split())])
def test_every_page_of_a_sheet_opens_for_the_gm_alone(table, cast, page):
    wolf = table.npc("Wolf", "Bite 45 (1D6+1)", armour="1")
    assert "Wolf" in words(table.gm.get(wolf.url + page))
    assert cast.owner.get(wolf.url + page).status_code == 404


def test_an_npcs_sheet_shows_its_own_attack_and_needs_no_people(table):
    wolf = table.npc("Wolf", "Bite 45 (1D6+1)", armour="1")
    page = words(table.gm.get(f"{wolf.url}combat/"))
    assert ("Bite Damage 1D6+1 45" in page, "Armour 1" in page) == (True, True)
    assert "Experience" not in page
    assert table.gm.act(f"{wolf.url}profile/", name="Grey wolf").status_code == 200
    assert names() == ["Grey wolf"]
