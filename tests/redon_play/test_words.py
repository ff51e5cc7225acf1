from tests.heroes import words

FRENCH = {"Accept-Language": "fr"}


def test_in_french_a_round_is_an_assaut_in_the_tracker_the_log_and_the_sheet(arena):
    hero, orc = arena.hero(), arena.foe()
    arena.fight(hero, orc)
    arena.do("fight/condition", fighter=hero.pk, name="Ivre", rounds=3)
    arena.do("fight/next")
    pages = [f"{arena.url}fight/", arena.url, hero.url]
    shown = " ".join(words(arena.gm.get(page, headers=FRENCH)) for page in pages)
    arena.do("fight/end")
    shown += words(arena.gm.get(arena.url, headers=FRENCH))
    for phrase in ("Assaut suivant", "Combat, assaut 2", "Ivre · 2 assauts", "après 2 assauts"):
        assert phrase in shown
    assert "round" not in shown.lower()


def test_a_gm_who_asks_for_a_roll_is_offered_perception_first(arena):
    arena.hero()
    form = arena.gm.get(f"{arena.url}calls/new/").text
    assert form.index('"characteristic.perception"') < form.index('"skill.acrobatics"')
