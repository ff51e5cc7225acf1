from play.demo.ogl import Sample
from rules import ogl
from rules.ogl.ailments import in_effect
from sheets import store


def test_the_sample_has_wounds_an_illness_and_spent_improvement(cast):
    sample = Sample(cast.gm.user, [cast.owner.user, cast.fellow.user])
    campaign, book = sample.play(), ogl.load()
    sheets = [store.load_sheet(character.pk) for character in sample.party]
    levels = {spot.level for sheet in sheets for spot in ogl.body_of(sheet, book).values()}
    assert {"hurt", "serious"} <= levels
    assert any(in_effect(sheet, book) for sheet in sheets)
    assert campaign.entries.filter(kind="skill_raised").exists()
    for page in [campaign, *sample.party]:
        assert cast.gm.get(page.get_absolute_url()).status_code == 200
