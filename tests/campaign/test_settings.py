import pytest

from campaign import switches
from campaign.models import Campaign, Revision
from campaign.rulebooks import rulebook_of
from rules import games


@pytest.fixture
def open_form(cast, home):
    """Open the page as the GM, and return a function that saves it with some edits."""

    def opened():
        page = cast.gm.get(home + "settings/")
        shown = page.context["table"].initial | page.context["rules"].initial
        assert all(f'name="initial-{name}"' in page.text for name in shown)
        hidden = {f"initial-{name}": value for name, value in shown.items()}

        def save(**edits):
            # A browser leaves out a box that is not ticked.
            sent = {name: value for name, value in (shown | edits).items() if value is not False}
            return cast.gm.post(home + "settings/", {"key": "k", **hidden, **sent})

        return save

    return opened


@pytest.mark.parametrize("game", games.NAMES)
def test_every_game_has_a_field_for_each_switch(game):
    assert set(switches.FORMS[game].base_fields) == set(games.load(game, {}).switches.model_dump())


def test_the_name_and_the_dice_are_saved_without_a_new_revision(open_form):
    open_form()(name=" Sléibhte Fuar ", typed_dice=False, typed_growth_dice=True)
    campaign = Campaign.objects.get()
    assert campaign.name == "Sléibhte Fuar"
    assert (campaign.typed_dice, campaign.typed_growth_dice) == (False, True)
    assert campaign.revision is None


def test_only_the_changed_switches_become_overrides(open_form):
    open_form()(equal_succeeds=True, characteristic_multiplier=" 4 ")
    open_form()()
    assert Revision.objects.get().overrides == {
        "switches": {"equal_succeeds": True, "characteristic_multiplier": 4}
    }


def test_every_choice_offered_is_one_that_the_rules_take(open_form):
    fields = switches.TalamhSwitches.base_fields
    for name in ("characteristics_method", "class_method"):
        for value, _ in fields[name].choices:
            open_form()(**{name: value})
            assert getattr(rulebook_of(Campaign.objects.get()).switches, name) == value


def test_a_switch_can_be_turned_off_again(open_form):
    for value in (True, False):
        open_form()(own_trait_only=value)
        assert rulebook_of(Campaign.objects.get()).switches.own_trait_only is value


def test_a_second_editor_does_not_undo_the_first(open_form):
    first, second = open_form(), open_form()
    first(name="Navel", equal_succeeds=True)
    second(typed_dice=False, class_method="roll")
    campaign = Campaign.objects.get()
    assert (campaign.name, campaign.typed_dice) == ("Navel", False)
    assert campaign.revision.overrides == {
        "switches": {"equal_succeeds": True, "class_method": "roll"}
    }


def test_one_bad_value_saves_nothing_and_keeps_the_typing(open_form):
    page = open_form()(name="Navel", characteristic_multiplier=11).text
    assert "less than or equal to 10" in page
    assert 'value="Navel"' in page
    assert Campaign.objects.get().name == "The mists of Navel"


def test_an_archived_campaign_is_read_only_until_it_is_reopened(cast, home, open_form, archive):
    save = open_form()
    archive()
    save(name="Navel")
    assert Campaign.objects.get().name == "The mists of Navel"
    cast.gm.act(home + "reopen/")
    save(name="Navel")
    assert Campaign.objects.get().name == "Navel"
