"""A fight through its pages. Damage dice show their highest face: a bronze sword does 9."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Campaign
from sheets.models import Entry
from tests.fights.conftest import last, lost
from tests.heroes import refusal, sheet_of, words


def exchange(table, niamh, brigand, hers="42", his="90"):
    assert table.roll(niamh, "melee", brigand, hers).status_code == 204
    assert table.roll(brigand, "melee", niamh, his).status_code == 204
    return f"{niamh.pk}-melee-{brigand.pk}"


def test_a_hit_is_proposed_with_its_working_and_applied_once(table, niamh, duel):
    exchange(table, niamh, duel)
    assert "Niamh hits Brigand 1D8+1 → 9, + 1 for QR 6, − 2 armour = 8" in table.reads()
    assert lost(duel) == 0
    fields = {"apply": "all", **table.listed()}
    for _retry in range(2):
        table.do("fight/settle", key="same", **fields)
    assert "no longer waiting" in refusal(table.post("fight/settle", **fields))
    assert (lost(duel), "8 applied" in table.reads()) == (8, True)


def test_damage_dice_are_thrown_once(table, niamh, duel, monkeypatch):
    exchange(table, niamh, duel)
    monkeypatch.setattr("secrets.randbelow", lambda sides: 0)
    table.apply_all()
    table.undo(last("fight_result"))
    assert (lost(duel), "1D8+1 → 9" in table.reads()) == (0, True)


def test_the_gm_changes_the_figure_or_skips(table, niamh, duel):
    key = exchange(table, niamh, duel)
    assert "Niamh hits Brigand" in refusal(table.post("fight/next"))
    assert "0 to 999" in refusal(table.post("fight/settle", apply=key, **{f"amount-{key}": "-1"}))
    table.do("fight/settle", apply=key, **{f"amount-{key}": " 3 "})
    table.do("fight/next")
    table.do("fight/settle", skip=exchange(table, niamh, duel))
    assert (lost(duel), "changed to 3" in table.reads()) == (3, True)


def test_a_critical_earns_its_points_and_ignores_armour(table, niamh, duel):
    exchange(table, niamh, duel, hers="03")  # QR 13.
    assert sheet_of(niamh).stats["trait.fury"] == 38 + 5
    assert "+ 2 for QR 13, armour ignored = 11" in table.reads()


def test_a_second_roll_raises_the_damage_and_a_stale_figure_is_not_applied(table, niamh, duel):
    exchange(table, niamh, duel)
    stale, test = table.listed(), niamh.entries.latest("pk").pk
    second = {"test": test, "second": "heroic:prowess", "dice": "45"}
    table.cast.owner.act(f"{niamh.url}talamh/second-roll/", **second)
    assert "just changed" in refusal(table.post("fight/settle", apply="all", **stale))
    table.apply_all()
    assert lost(duel) == 9 + (6 + 9) // 5 - 2
    table.undo(last("heroic"))
    assert (lost(duel), "= 8" in table.reads()) == (0, True)


def test_a_player_rolls_from_the_sheet_once_and_a_plain_roll_stays_apart(table, niamh, duel):
    player, url = table.cast.owner, f"{table.url}fight/{niamh.pk}/roll/"
    player.act(f"{niamh.url}roll/", subject="skill.sword", dice="11")
    assert "Niamh against Brigand Niamh Sword 60" in words(player.get(niamh.url))
    sent = {"key": "same", "round": 1, "roll": f"{niamh.pk}-melee-{duel.pk}", "dice": "42"}
    for _retry in range(2):
        answer = player.post(url, sent, headers={"HX-Request": "true", "HX-Target": "result"})
        assert "Success Sword 60 typed dice QR 6" in words(answer)
    assert "already been made" in refusal(table.roll(niamh, "melee", duel, "01", player))
    assert "already rolled" in refusal(table.declare(niamh, "dodge/", person=player))
    assert niamh.entries.filter(kind="test").count() == 2


def test_a_player_can_neither_roll_for_another_nor_set_the_gms_modifier(table, niamh, duel):
    player, his = table.cast.owner, f"{duel.pk}-melee-{niamh.pk}"
    assert table.roll(duel, "melee", niamh, "99", player).status_code == 404
    assert "no longer calls" in refusal(table.post(f"fight/{niamh.pk}/roll", player, roll=his))
    table.declare(niamh, "strike/bronze_sword", duel, modifier="−20")
    table.declare(niamh, "strike/", duel, player, modifier="50")
    assert "Brawling 20 −20 = 0" in table.reads()
    Campaign.objects.update(typed_dice=False)
    assert "server roll" in refusal(table.roll(niamh, "melee", duel, "01", player))


def test_the_melee_is_simultaneous(table, niamh, duel):
    second = table.npc("Thug")
    table.join(second)
    key = exchange(table, niamh, duel, hers="90", his="42")
    assert "still has a roll" in refusal(table.post("fight/settle", apply=key))
    table.roll(niamh, "melee", second, "11")
    table.do("fight/settle", apply=key, **{f"amount-{key}": 12})
    table.roll(second, "melee", niamh, "90")
    table.apply_all()
    assert (lost(niamh), lost(second)) == (12, 9)
    assert "Sword 60 −10 = 50" in table.reads()
    table.do("fight/next")
    assert "Nobody is attacking" in table.reads()


def test_two_blows_on_one_target_are_applied_and_undone_together(table, niamh, conn, duel):
    table.join(conn)
    table.declare(conn, "strike/", duel)
    exchange(table, niamh, duel)
    exchange(table, conn, duel, hers="19")  # A fist does 2, and 2 for QR 10.
    table.apply_all()
    assert lost(duel) == 8 + (2 + 2 - 2)
    table.undo(last("hurt"))
    assert lost(duel) == 0


def test_a_shot_waits_for_the_shield_and_uses_up_an_arrow(table, niamh, high_dice):
    guard = table.npc("Guard", "Spear 50, Shield 40")
    table.start(niamh, guard)
    assert "0 to 80, not 81" in refusal(table.declare(niamh, "shoot/bow", guard, metres=81))
    table.declare(niamh, "shoot/bow", guard, table.cast.owner, metres=12)
    assert "no longer calls" in refusal(table.roll(niamh, "shot", guard, "21"))
    table.roll(guard, "block", niamh, "34")
    assert "Bow 72 −34 = 38" in words(table.cast.owner.get(niamh.url))  # 12 m, shield 15, QR 7.
    table.roll(niamh, "shot", guard, "21")
    table.apply_all()
    assert (lost(guard), sheet_of(niamh).items["bronze_arrow"].quantity) == (7, 9)
    table.undo(guard.entries.get(kind="test"))
    assert (lost(guard), sheet_of(niamh).items["bronze_arrow"].quantity) == (0, 10)


def test_a_skill_that_an_npc_lacks_is_rolled_at_its_base(table, niamh, duel):
    table.declare(duel, "dodge/")
    exchange(table, niamh, duel, his="13")
    assert "Dodge 24 13 Success QR 4 Dodged" in table.reads()
    assert "dodge" not in sheet_of(duel).skills


def test_first_aid_brings_someone_round(table, niamh, conn, duel):
    table.gm.act(f"{niamh.url}talamh/hurt/", amount=12)
    table.join(conn)
    table.declare(duel, "nothing/")
    table.declare(conn, f"aid/{niamh.pk}", person=table.cast.fellow)
    table.roll(conn, "aid", niamh, "19")
    assert "Conn heals Niamh QR 10 ÷ 4, at least 1 = 2" in table.reads()
    table.apply_all()
    table.do("fight/next")
    assert (lost(niamh), "Sword 60 −10 = 50" in table.reads()) == (10, True)


def test_the_gm_rolls_for_the_npcs_then_for_the_absent(table, niamh, duel):
    table.join(table.npc("Thug"))
    for _retry in range(2):
        table.do("fight/roll", key="same")
    assert Entry.objects.filter(kind="test").count() == 2
    assert "nothing to roll" in refusal(table.post("fight/roll"))
    table.do("fight/roll", everyone="1")
    assert niamh.entries.filter(kind="test").count() == 2


def test_a_tap_from_an_earlier_round_is_refused(table, niamh, duel):
    table.do("fight/next")
    assert "round 2" in refusal(table.post("fight/next", round=1))
    assert "round 2" in refusal(table.roll(niamh, "melee", duel, "", round=1))


def test_conditions_count_down_and_read_in_each_language(table, niamh, duel):
    table.do("fight/condition", fighter=duel.pk, name="STUNNED", rounds=2)
    table.do("fight/condition", fighter=niamh.pk, name="<b>Cursed</b>")
    for left in ("Stunned · 2 rounds", "Stunned · 1 round "):
        assert left in table.reads(table.cast.fellow)
        table.do("fight/next")
    assert "Stunned ·" not in table.reads()
    assert "&lt;b&gt;Cursed" in table.cast.owner.get(niamh.url).text
    table.do("fight/condition", fighter=niamh.pk, name="<b>Cursed</b>", remove="1")
    assert table.cast.owner.get(niamh.url).text.count("Cursed") == 2  # The log's two lines.


def test_a_fight_waits_while_the_table_is_paused(table, niamh, duel):
    table.do("pause", paused="1")
    for attempt in (table.roll(niamh, "melee", duel, ""), table.post("fight/next")):
        assert "paused" in refusal(attempt)
    assert "/roll/" not in table.page().text
    table.do("pause")
    exchange(table, niamh, duel)


def test_one_fight_at_a_time_with_at_least_two_fighters(table, niamh, duel):
    assert "already" in refusal(table.post("fight/start", **table.sides([niamh, duel], True)))
    table.do("fight/leave", fighter=duel.pk)
    assert "Nobody is attacking" in table.reads()
    assert table.do("fight/end")["HX-Redirect"] == table.cast.campaign.get_absolute_url()
    assert "fight-card" not in table.cast.owner.get(niamh.url).text
    assert "at least two" in refusal(table.post("fight/start", **table.sides([niamh], True)))


def test_undoing_the_start_takes_back_the_whole_fight(table, niamh, duel):
    before = sheet_of(niamh), sheet_of(duel)
    exchange(table, niamh, duel, hers="03")
    table.apply_all()
    table.do("fight/next")
    table.do("fight/end")
    table.undo(last("fight_ended"))
    assert "Round 2" in table.reads()
    table.undo(last("fight_started"))
    duel.refresh_from_db()
    assert ((sheet_of(niamh), sheet_of(duel)), duel.shown) == (before, False)
    assert "Who fights?" in table.reads()


def test_an_old_blow_is_undone_alone(table, niamh, duel):
    exchange(table, niamh, duel)
    table.apply_all()
    table.do("fight/next")
    table.undo(last("fight_result"))
    assert (lost(duel), table.round) == (0, 2)


def test_a_player_takes_back_a_declaration_until_someone_rolls_on_it(table, niamh, duel):
    player = table.cast.owner
    table.declare(niamh, "dodge/", person=player)
    assert table.undo(last("fight_declared"), player).status_code == 200
    assert "Niamh Sword 60" in table.reads()
    table.declare(niamh, "dodge/", person=player)
    table.roll(duel, "melee", niamh, "42")
    assert "only the GM" in refusal(table.undo(last("fight_declared"), player))


def test_pages_take_the_same_queries_as_a_fight_grows(table, niamh, duel):
    counts = []
    for name in ("Thug", "Bully"):
        table.join(table.npc(name))
        table.do("fight/next")
        table.do("fight/roll", everyone="1")
        for url in (f"{table.url}fight/", niamh.url):
            with CaptureQueriesContext(connection) as queries:
                table.gm.get(url)
            counts.append(len(queries))
    assert counts == [10, 7, 10, 7]  # The second page shares the load of the first.
