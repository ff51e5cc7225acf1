from rules import redon
from rules.dice import TypedDice
from rules.sheet import Item, Sheet

BOOK = redon.load()


def hero(*items, stats=(), knows=(), **qualities):
    """A first-level fighter with every quality at 12: Attaque 10, Parade 8, 26 hit points."""
    values = dict.fromkeys(BOOK.characteristics, 12) | qualities
    own = {f"characteristic.{key}": value for key, value in values.items()}
    own |= {"level": 1, "group.fighter": 1} | {f"technique.{key}": 1 for key in knows}
    return Sheet(own | dict(stats), {}, {key: Item(1, equipped=True) for key in items})


def play(action, sheet, *arguments, dice, book=BOOK, **options):
    """Typed dice refuse a face too many or too few, so each call also checks what is thrown."""
    return action(sheet, book, *arguments, dice=TypedDice(dice), **options)


def scores(outcome):
    return [step["score"] for step in outcome.facts["steps"] if step["step"] == "test"]


def states(outcome):
    return redon.conditions_of(outcome.sheet, BOOK)


def value(sheet, subject):
    return redon.score_of(sheet, BOOK, subject).value
