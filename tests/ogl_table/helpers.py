from tests.ogl.heroes import YSOLDE, make_hero


def hero(cast, name, person=None, **skills):
    """Ysolde's twin, but for those skills."""
    sheet = YSOLDE
    for key, value in skills.items():
        sheet = sheet.with_skill(key, sheet.skills["dodge"]._replace(value=value))
    return make_hero((person or cast.fellow).user, cast.campaign, name, sheet=sheet)


def reroll(person, who, dice, kind="test"):
    test = who.entries.filter(kind=kind).latest("pk").pk
    return person.act(f"{who.url}ogl/second-roll/", test=test, second="reroll", dice=dice)
