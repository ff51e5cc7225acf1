from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext as _

from pages.wording import say
from rules.ogl import Attributes, Rulebook, attributes_of, characteristics_of
from rules.ogl.body import hit_points
from rules.ogl.keys import CHARACTERISTIC, DAMAGE, HERO_POINTS, IMPROVEMENT_ROLLS
from rules.sheet import COIN, Sheet
from sheets.memory.games import Derived, Group, Layout


def layout(book: Rulebook) -> Layout:
    wounds = {DAMAGE + key: "heart" for key in book.locations}
    return Layout(
        groups=[
            Group(_("Experience"), {k: k for k in (HERO_POINTS, IMPROVEMENT_ROLLS)}, charted=True),
            Group(_("Health and coin"), {**wounds, COIN: ""}),
            Group(_("Characteristics"), {CHARACTERISTIC + key: "" for key in book.characteristics}),
        ],
        totals={},
        derived=lambda sheet: {
            _("Main values"): _attributes(book),
            _("Maximum hit points"): {
                f"hit_points.{key}": Derived(say(entry.name), partial(_hit_points, book, key))
                for key, entry in book.locations.items()
            },
        },
    )


def _attributes(book: Rulebook) -> dict[str, Derived]:
    def on(read: Callable[[Attributes], int]) -> Callable[[Sheet], int]:
        return lambda sheet: read(attributes_of(sheet, book))

    dice = [one for _top, one in sorted(book.attributes.damage_modifiers.items())]
    scale = [one.replace("-", "−") if one[0] in "-0" else f"+{one}" for one in dice]
    return {
        "actions": Derived(_("Combat actions"), on(lambda a: a.actions)),
        "damage_modifier": Derived(
            _("Damage modifier"), on(lambda a: dice.index(a.damage_modifier)), scale
        ),
        "strike_rank": Derived(_("Strike rank"), on(lambda a: a.strike_rank)),
        "magic_points": Derived(_("Magic points"), on(lambda a: a.magic_points)),
    }


def _hit_points(book: Rulebook, location: str, sheet: Sheet) -> int:
    return hit_points(book, characteristics_of(sheet, book))[location]
