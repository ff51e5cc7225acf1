from tests.heroes import words


def test_the_logs_filters_find_a_fumbled_parry_and_the_wound_after_it(arena, cast):
    ulrich, orc = arena.hero(), arena.foe()
    arena.fight(orc, ulrich)
    arena.throws(orc, "turn", ulrich, "9 6")
    arena.throws(ulrich, "guard", orc, "20 2 2")
    arena.applies()
    log = f"{cast.campaign.get_absolute_url()}log/"
    assert "Fumble table" in words(cast.owner.get(log, {"sort": "notable"}))
    assert "Takes the blow" in words(cast.owner.get(log, {"sort": "wounds"}))
    assert "Takes the blow" not in words(cast.owner.get(log, {"sort": "notable"}))
