import pytest

from campaign.models import Campaign


@pytest.fixture
def open_form(cast, home):
    """Open the page as the GM, and return a function that saves it with some edits."""

    def opened():
        page = cast.gm.get(home + "settings/")
        shown = page.context["table"].initial
        assert all(f'name="initial-{name}"' in page.text for name in shown)
        hidden = {f"initial-{name}": value for name, value in shown.items()}

        def save(**edits):
            # A browser leaves out a box that is not ticked.
            sent = {name: value for name, value in (shown | edits).items() if value is not False}
            return cast.gm.post(home + "settings/", {"key": "k", **hidden, **sent})

        return save

    return opened


def test_the_name_and_the_dice_are_saved_without_a_new_revision(open_form):
    open_form()(name=" Sléibhte Fuar ", typed_dice=False, typed_growth_dice=True)
    campaign = Campaign.objects.get()
    assert campaign.name == "Sléibhte Fuar"
    assert (campaign.typed_dice, campaign.typed_growth_dice) == (False, True)
    assert campaign.revision is None


def test_a_second_editor_does_not_undo_the_first(open_form):
    first, second = open_form(), open_form()
    first(name="Navel")
    second(typed_dice=False)
    campaign = Campaign.objects.get()
    assert (campaign.name, campaign.typed_dice) == ("Navel", False)


def test_one_bad_value_saves_nothing_and_keeps_the_typing(open_form):
    page = open_form()(name="Navel" * 20, typed_dice=False).text
    assert "at most 80 characters" in page
    assert f'value="{"Navel" * 20}"' in page
    assert Campaign.objects.get().name == "The mists of Navel"


def test_an_archived_campaign_is_read_only_until_it_is_reopened(cast, home, open_form, archive):
    save = open_form()
    archive()
    save(name="Navel")
    assert Campaign.objects.get().name == "The mists of Navel"
    cast.gm.act(home + "reopen/")
    save(name="Navel")
    assert Campaign.objects.get().name == "Navel"
