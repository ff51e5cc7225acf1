"""Forcing and breaking things. An object's hit points live in the log: each blow says `left`."""

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pages.fields import NumberField
from pages.wording import say, signed
from rules.dice import Dice
from rules.ogl.combat import objects, weapons
from rules.outcome import Outcome
from sheets import access
from sheets.games.ogl.adventure.feats import plain
from sheets.games.ogl.adventure.fields import pick
from sheets.games.ogl.adventure.procedure import (
    Attempt,
    Fields,
    Preview,
    Procedure,
    Setting,
    tested,
)
from sheets.games.ogl.adventure.words import object_left
from sheets.models import Entry, State
from sheets.undo.effects import EFFECTS, Effect


def _forceable(setting: Setting) -> Fields:
    options = {
        key: f"{say(entry.name)} · {signed(entry.force)}"
        for key, entry in setting.book.objects.items()
        if entry.force is not None
    }
    return {"object": pick(_("Object"), options, "wooden_door")}


def _strike_fields(setting: Setting) -> Fields:
    row = _("%(name)s · %(armour)s AP, %(points)s HP")
    targets = {
        key: row % {"name": say(one.name), "armour": one.armour_points, "points": one.hit_points}
        for key, one in setting.book.objects.items()
    }
    arms = {
        f"{arm.weapon}:{arm.use}": " · ".join(
            [say(arm.item.name), _damage(arm)]
            + [f"{arm.figures.range}\u00a0m"] * bool(arm.figures.range)
        )
        for arm in weapons.arsenal(setting.sheet, setting.book)
    }
    hint = _("If empty, it carries on from the party's last blow at such an object.")
    left = NumberField(label=_("Its hit points"), required=False, min_value=1, help_text=hint)
    left.widget.attrs["form"] = "procedure"  # Typed once: the next blow carries on from this one.
    return {
        "object": pick(_("Object"), targets, "wooden_door"),
        "weapon": pick(_("Weapon"), arms),
        "left": left,
    }


def _damage(arm: weapons.Wielded) -> str:
    bonus = "" if arm.damage_modifier == "0" else f"+{arm.damage_modifier}".replace("+-", "−")
    return arm.figures.damage.replace("-", "−") + bonus


def _left(a: Attempt) -> int:
    """Once one is broken, the next is whole."""
    key, viewer = a.values["object"], a.seat.viewer
    entries = access.campaign_entries(viewer) if viewer else access.character_entries(a.seat)
    blows = entries.filter(kind="struck_object", facts__object=key).exclude(state=State.UNDONE)
    if campaign := a.seat.campaign:
        blows = blows.filter(scenario=campaign.scenario_id)
    last = blows.order_by("-pk").values_list("facts", flat=True).first()
    return int(a.values["left"] or (last and last["left"]) or a.book.objects[key].hit_points)


def _carrying_on(blow: Entry) -> Q:
    """The later blows that counted from what this one left, and so are undone with it."""
    if not blow.facts["left"]:
        return Q(pk__in=[])
    same = Q(kind=blow.kind, facts__object=blow.facts["object"], scenario=blow.scenario_id)
    return same if blow.campaign_id else same & Q(character=blow.character_id)


EFFECTS["struck_object"] = Effect(lambda _blow: None, _carrying_on)


def _strike_preview(a: Attempt) -> Preview:
    target = a.book.objects[a.values["object"]]
    arm = weapons.wield(a.sheet, a.book, *a.values["weapon"].split(":"))
    sums = {"dice": _damage(arm), "armour": target.armour_points}
    notes = [object_left(target, _left(a)), _("%(dice)s damage, less %(armour)s") % sums]
    if objects.wears(target, arm):
        wear = _("It is hard enough to damage the weapon. Its hit points: %(left)s")
        notes.append(wear % {"left": arm.hit_points})
    return Preview(notes=tuple(notes))


def _strike(a: Attempt, dice: Dice) -> Outcome:
    weapon, use = a.values["weapon"].split(":")
    return objects.strike_object(a.sheet, a.book, a.values["object"], _left(a), weapon, use, dice)


OBJECTS = [
    tested(
        "force",
        gettext_lazy("Force a door or a bond"),
        gettext_lazy("Brute Force, with the object's modifier."),
        "brute_force",
        lambda a: objects.force_check(a.sheet, a.book, a.values["object"], a.terms),
        _forceable,
    ),
    Procedure(
        "break",
        gettext_lazy("Break an object"),
        gettext_lazy("A blow always hits a door, a wall or a chain. It may damage the weapon."),
        _strike_preview,
        _strike,
        _strike_fields,
        dice_order=gettext_lazy("The weapon's dice, then the damage modifier's."),
        verb=gettext_lazy("Strike"),
    ),
    tested(
        "heave",
        gettext_lazy("Push, lift or drag"),
        gettext_lazy("Brute Force: Athletics counted from STR and SIZ."),
        "brute_force",
        plain("brute_force"),
    ),
]
