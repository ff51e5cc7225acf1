from play.demo import sample
from play.demo.redon import Sample
from sheets.models import Status
from tests.heroes import sheet_of, words


def test_the_sample_party_has_gained_levels_and_goblins_wait(cast):
    campaign = Sample(cast.gm.user, [cast.owner.user]).play()
    party = campaign.characters.filter(status=Status.ACTIVE)
    assert [sheet_of(hero).stat("level") > 1 for hero in party] == [True] * 6
    assert "Throwing axe" in words(
        cast.gm.get(f"{party.get(name='Ulrich').get_absolute_url()}combat/")
    )
    assert "Goblin 3" in words(cast.gm.get(campaign.get_absolute_url()))
    assert "Goblin 3" not in words(cast.owner.get(campaign.get_absolute_url()))
    assert all(cast.owner.get(hero.get_absolute_url()).status_code == 200 for hero in party)


def test_the_large_sample_has_twelve_characters_of_150_aptitudes(cast, monkeypatch):
    monkeypatch.setattr(sample, "LARGE_SCENARIOS", 1)
    campaign = Sample(cast.gm.user, [cast.owner.user]).play(large=True)
    party = campaign.characters.filter(status=Status.ACTIVE)
    assert [len(sheet_of(hero).skills) for hero in party] == [150] * 12
