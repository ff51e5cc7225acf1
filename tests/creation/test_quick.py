from rules.dice import SeededDice
from sheets import ledger, store
from sheets.creation.quick import random_character
from sheets.models import Roll, Status


def test_a_players_random_character_waits_for_approval_with_its_rolls_logged(cast):
    character = random_character(cast.owner.user, cast.campaign, SeededDice(1), "Niamh")
    character.refresh_from_db()
    assert (character.name, character.status, character.played) == ("Niamh", Status.PENDING, False)
    assert all(character.profile[part] for part in ("people", "clan", "social_class"))
    assert list(character.entries.order_by("pk").values_list("kind", "visibility")) == [
        ("creation_started", "private"),
        ("creation_roll", "private"),
        ("created", "table"),
    ]
    sheet = store.load_sheet(character.pk)
    assert ledger.replay(character) == sheet
    rolled = Roll.objects.get(character=character, subject="characteristic.strength")
    assert sheet.stats["characteristic.strength"] == rolled.value
    page = cast.gm.get(cast.campaign.get_absolute_url()).text
    assert f"Strength: {rolled.value} (4D6, keep the best 3" in page


def test_a_gms_character_is_ready_to_hand_out(cast):
    character = random_character(cast.gm.user, cast.campaign, SeededDice(2))
    character.refresh_from_db()
    assert (character.status, character.owner, character.from_gm) == (Status.READY, None, True)
    assert not character.entries.filter(visibility="table").exists()


def test_a_character_with_no_campaign_is_in_play_at_once(cast):
    character = random_character(cast.stranger.user, None, SeededDice(3))
    character.refresh_from_db()
    assert (character.status, character.played) == (Status.ACTIVE, True)
    assert character.owner == cast.stranger.user


def test_a_random_character_does_not_take_a_name_that_is_at_the_table(cast):
    elsewhere = random_character(cast.stranger.user, None, SeededDice(4))
    first = random_character(cast.owner.user, cast.campaign, SeededDice(4))
    second = random_character(cast.fellow.user, cast.campaign, SeededDice(4))
    assert elsewhere.name == first.name != second.name
