"""Each thing that a sheet can do, by its verb: the fields that it reads, and its one rule."""

from collections.abc import Callable
from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pages.actions import cleaned
from pages.fields import NumberField
from rules import names, redon
from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon import Attack, Defence, Rulebook, Shot, Strike
from rules.redon.blows import Effect
from rules.redon.book import entry
from rules.redon.derived import scale
from rules.redon.hazards import recover
from rules.redon.melee import WhipOption
from rules.refusal import Refusal
from rules.sheet import MAX_VALUE, Sheet
from sheets.games.redon.combat import blows
from sheets.games.redon.perils import USUAL_SAVE
from sheets.games.redon.table import book_of
from sheets.seat import Seat


class Given:
    """A page posts all its fields, and an action answers only for those that it reads."""

    def __init__(self, seat: Seat, posted: QueryDict) -> None:
        self.posted, self.book, self.now = posted, book_of(seat), seat.now
        self.what = self.text("what")

    def text(self, name: str, usual: str = "") -> str:
        return self.posted.get(name, "").strip() or usual

    def flag(self, name: str) -> bool:
        return bool(self.text(name))

    def item(self, name: str) -> str:
        """The key of the stock item that is named. Other text is left for the rule to refuse."""
        key = names.key_for(self.text(name), self.book.items)
        return key if key in self.book.items else self.text(name)

    def number(self, name: str, label: str, usual: int | None = None, least: int = 0) -> int:
        """Required, unless it has a usual value."""
        form = forms.Form(self.posted)
        form.fields[name] = NumberField(
            label=label, required=usual is None, min_value=least, max_value=MAX_VALUE
        )
        value: int | None = cleaned(form)[name]
        return usual or 0 if value is None else value

    def modifier(self, die: int = 20) -> int:
        """The difficulty's and the free one together."""
        step = entry(self.book.difficulties, self.text("difficulty", "ordinary"))
        if step.divisor != 1:
            raise Refusal(_("Only a plain test can be made at a half or a third."))
        free = self.number("modifier", _("Modifier"), 0, -MAX_VALUE)
        return step.modifier * scale(self.book, die) + free


Roll = Callable[[Sheet, Rulebook, Given, Dice], Outcome]
Edit = Callable[[Sheet, Rulebook, Given], Outcome]


def _attack(sheet: Sheet, book: Rulebook, given: Given, dice: Dice, sweep: bool = False) -> Outcome:
    whip = cast(WhipOption, given.text("whip", "double"))
    asked = Attack(given.what, given.modifier(), sweep, whip, given.text("damage_dice"))
    return redon.attack(sheet, book, asked, dice)


def _strike(
    sheet: Sheet, book: Rulebook, given: Given, dice: Dice, series: bool = False
) -> Outcome:
    key, combination = ("", given.what) if series else (given.what, "")
    aimed = given.number("aimed", _("Aimed blow"), 0)
    return redon.strike(sheet, book, Strike(key, given.modifier(), aimed, combination), dice)


def _shoot(sheet: Sheet, book: Rulebook, given: Given, dice: Dice) -> Outcome:
    reach = given.text("range")
    if given.flag("metres"):
        reach = redon.range_at(sheet, book, given.what, given.number("metres", _("Metres")))
    shot = Shot(
        weapon=given.what,
        range=reach,
        size=given.text("size", "medium"),
        movement=given.text("movement", "steady"),
        under_protection=given.flag("under_protection"),
        modifier=given.modifier(),
        damage=given.text("missile_dice"),
    )
    return redon.shoot(sheet, book, shot, dice)


def _defend(sheet: Sheet, book: Rulebook, given: Given, dice: Dice) -> Outcome:
    blow, effect = entry(blows(book), given.what), cast(Effect, given.text("effect"))
    damage = given.number("damage", _("Damage"), 0 if blow.can_parry or effect else None)
    defence = Defence(modifier=given.modifier(), living=not given.flag("lifeless"))
    return redon.defend(sheet, book, [blow._replace(damage=damage, effect=effect)], defence, dice)


def _save(sheet: Sheet, book: Rulebook, given: Given, dice: Dice) -> Outcome:
    damage = given.number("damage", _("Damage"), 0)
    return redon.save(sheet, book, given.what, damage, given.modifier(), dice)


def _gaze(sheet: Sheet, book: Rulebook, given: Given, dice: Dice) -> Outcome:
    category = given.text("category", USUAL_SAVE)
    return redon.face_gaze(sheet, book, bool(given.what), given.modifier(), dice, category)


def _disbelieve(sheet: Sheet, book: Rulebook, given: Given, dice: Dice) -> Outcome:
    level = given.number("level", _("Illusionist’s level"), 1, 1)
    category = given.text("category", USUAL_SAVE)
    return redon.disbelieve(sheet, book, level, dice, category, given.modifier())


def _objects(sheet: Sheet, book: Rulebook, given: Given, dice: Dice) -> Outcome:
    items, chilled = [given.what] if given.what else None, given.flag("chilled")
    threat = given.text("threat")
    return redon.save_objects(sheet, book, threat, items, dice, chilled, given.modifier())


def _hunt(sheet: Sheet, book: Rulebook, given: Given, dice: Dice) -> Outcome:
    die = redon.aptitude_of(sheet, book, "hunting").die
    return redon.hunt(sheet, book, given.modifier(die), dice)


# Open, secret, blind or practice, like any test.
ROLLS: dict[str, Roll] = {
    "initiative": lambda s, book, given, dice: redon.roll_initiative(s, book, dice),
    "attack": _attack,
    "sweep": lambda s, book, given, dice: _attack(s, book, given, dice, sweep=True),
    "strike": _strike,
    "combination": lambda s, book, given, dice: _strike(s, book, given, dice, series=True),
    "shoot": _shoot,
    "net": lambda s, book, given, dice: redon.cast_net(s, book, given.modifier(), dice),
    "break-blade": lambda s, book, given, dice: redon.break_blade(s, book, given.modifier(), dice),
    "defend": _defend,
    "fumble": lambda s, book, given, dice: redon.fumble(s, book, dice),
    "get-up": lambda s, book, given, dice: redon.get_up(s, book, dice, given.modifier()),
    "break-free": lambda s, book, given, dice: redon.break_free(
        s, book, given.what, given.modifier(), dice
    ),
    "end-round": lambda s, book, given, dice: redon.end_rounds(
        s, book, given.number("rounds", pgettext("redon", "Rounds"), 1, 1), dice
    ),
    "treat": lambda s, book, given, dice: redon.treat(
        s, book, given.number("treatment", _("Treatment")), dice
    ),
    "save": _save,
    "resist": lambda s, book, given, dice: redon.resist_magic(
        s, book, bool(given.what), dice, given.modifier(100)
    ),
    "gaze": _gaze,
    "disbelieve": _disbelieve,
    "fumes": lambda s, book, given, dice: redon.breathe_fumes(
        s, book, bool(given.what), given.now, dice, given.modifier()
    ),
    "hunt": _hunt,
    "trap": lambda s, book, given, dice: redon.set_trap(
        s, book, bool(given.what), given.modifier(), dice
    ),
    "search": lambda s, book, given, dice: redon.search(
        s, book, bool(given.what), given.modifier(), dice
    ),
    "objects": _objects,
    "repair": lambda s, book, given, dice: redon.repair(s, book, given.what, dice),
}
ALWAYS_BLIND = {"disbelieve"}

SPENDING: dict[str, Roll] = {
    "level": lambda s, book, given, dice: redon.gain_level(s, book, given.what, dice),
    "raise": lambda s, book, given, dice: redon.raise_aptitude(s, book, given.what),
}


def _amount(given: Given) -> int:
    return given.number("amount", _("Number"), least=1)


def _override(sheet: Sheet, book: Rulebook, given: Given) -> Outcome:
    is_cleared = given.flag("clear") or not given.flag("value")
    value = None if is_cleared else given.number("value", _("New value"))
    return redon.override(sheet, book, given.text("subject"), value)


EDITS: dict[str, Edit] = {
    "hurt": lambda s, book, given: redon.hurt(s, book, _amount(given)),
    "heal": lambda s, book, given: redon.hurt(s, book, -_amount(given)),
    "aim": lambda s, book, given: redon.aim(s, book),
    "jester": lambda s, book, given: redon.start_jester(s, book),
    "condition": lambda s, book, given: redon.set_condition(s, book, given.text("condition")),
    "end-condition": lambda s, book, given: redon.set_condition(s, book, given.what, 0),
    "end-fight": lambda s, book, given: redon.end_fight(s, book),
    "hold-breath": lambda s, book, given: redon.hold_breath(s, book),
    "breathe": lambda s, book, given: redon.breathe(s, book),
    "start": lambda s, book, given: redon.start_hardship(s, book, given.what, given.now),
    "stop": lambda s, book, given: redon.stop_hazard(s, book, given.what),
    "mark": lambda s, book, given: redon.mark_item(
        s, book, given.text("item"), given.text("material"), given.flag("magic"), given.item("like")
    ),
    "override": _override,
    "name-skill": lambda s, book, given: redon.name_skill(
        s, book, given.text("name"), given.text("quality"), given.number("die", _("Die"), 20)
    ),
}

GM_EDITS: dict[str, Edit] = {
    "origin": lambda s, book, given: redon.set_origin(
        s, book, given.text("race"), given.text("profession"), given.text("group")
    ),
    "learn": lambda s, book, given: redon.set_technique(s, book, given.what, True),
    "forget": lambda s, book, given: redon.set_technique(s, book, given.what, False),
    "recover": lambda s, book, given: recover(s, book, given.what, given.now),
}
