from collections.abc import Iterator, Mapping

from django.template.defaultfilters import floatformat
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pages.wording import say, signed
from play.printing.games import Printer, by_name, in_short, name_in
from play.printing.printable import Figures, Group, Score, Table, Track
from rules import ogl
from rules.ogl import Rulebook, Terms, combat, keys, magic
from rules.ogl.movement import movement_of
from rules.ogl.scores import Burdens
from rules.ogl.skills import entry_of
from rules.sheet import Sheet
from sheets.games.ogl.combat import Part, body_parts, with_sign
from sheets.games.ogl.vitals import vitals
from sheets.games.ogl.wording import CAUSES, damage_dice, number, subject_name, weapon_name


def figures(sheet: Sheet, book: Rulebook, profile: Mapping[str, str]) -> Figures:
    now, attributes = vitals(sheet, book), ogl.attributes_of(sheet, book)
    burdens, body = Burdens(sheet, book).amounts, ogl.body_of(sheet, book)
    parts = list(body_parts(book, body))
    speed = floatformat(movement_of(sheet, book))
    return Figures(
        identity=[
            Score(_("Background"), name_in(book.backgrounds, profile.get("background", ""))),
            Score(_("Profession"), name_in(book.professions, profile.get("profession", ""))),
            Score(_("Improvement rolls"), str(now.improvement_rolls)),
        ],
        characteristics=[Group(_("Characteristics"), list(_characteristics(sheet, book)))],
        vitals=[
            Score(pgettext("points", "Hero"), str(now.hero_points), mark="critical"),
            Score(_("Magic"), f"{now.magic_left}/{now.magic_points}", mark="knot"),
            Score(_("Actions"), str(attributes.actions)),
            Score(_("Strike rank"), signed(attributes.strike_rank), short=_("SR")),
            Score(_("Damage"), with_sign(attributes.damage_modifier)),
            Score(_("Movement"), f"{speed}\u00a0m", short=_("Move")),
            Score(pgettext("carried", "Load"), f"{now.load.enc}/{now.load.capacity}"),
        ],
        skills_title=_("Skills"),
        skills=_skills(sheet, book),
        weapons=Table(
            _("Weapons"),
            [
                _("Weapon"),
                _("Score"),
                _("Damage"),
                pgettext("of a weapon", "Range"),
                _("AP"),
                _("HP"),
            ],
            list(_weapons(sheet, book)),
        ),
        tables=[_body(parts), _spells(sheet, book)],
        track=Track(_("Magic points"), now.magic_points, now.magic_points - now.magic_left),
        states=[
            *now.states,
            *(f"{wound.name} {wound.left}/{wound.maximum}" for wound in now.wounds),
            *(f"{CAUSES[cause]} {signed(amount)}" for cause, amount in burdens.items()),
        ],
        defences=[
            Score(
                part.name,
                f"{part.left}/{part.maximum}",
                note=_("AP %(points)s") % {"points": part.armour} if part.armour else "",
            )
            for part in parts
        ],
    )


def _characteristics(sheet: Sheet, book: Rulebook) -> Iterator[Score]:
    burdens, values = Burdens(sheet, book), ogl.current_characteristics(sheet, book)
    for key, entry in book.characteristics.items():
        score = f"{number(burdens.subject(keys.CHARACTERISTIC + key).effective)}\u00a0%"
        yield Score(say(entry.name), str(values[key]), score, short=say(entry.short))


def _skills(sheet: Sheet, book: Rulebook) -> list[Group]:
    basic, weapon, advanced = list[Score](), list[Score](), list[Score]()
    groups = {"basic": basic, "variant": basic, "close": weapon, "ranged": weapon}
    for key, (base, effective, _penalties) in ogl.skill_scores(sheet, book).items():
        entry = entry_of(book, key)
        groups.get(entry.kind if entry else "", advanced).append(
            Score(
                subject_name(book, keys.SKILL + key, sheet.own_name(key)),
                number(effective),
                note="" if base == effective else f"{base}\u00a0{signed(effective - base)}",
                hint=in_short(entry.base, book) if entry else "",
                chance=effective,
            )
        )
    return [
        Group(_("Basic skills"), by_name(basic)),
        Group(_("Weapon skills"), by_name(weapon)),
        Group(_("Advanced skills"), by_name(advanced)),
    ]


def _weapons(sheet: Sheet, book: Rulebook) -> Iterator[list[str]]:
    for arm in combat.arsenal(sheet, book):
        score = "—"
        if arm.hit_points != 0:
            attack = combat.Attack(arm.weapon, arm.use)
            score = number(combat.attack_check(sheet, book, attack, Terms()).score)
        yield [
            weapon_name(book, arm.weapon, arm.use),
            score,
            damage_dice(arm.figures, arm.damage_modifier),
            f"{arm.figures.range}\u00a0m" if arm.figures.range else "—",
            str(arm.item.armour_points or "—"),
            "—" if arm.hit_points is None else str(arm.hit_points),
        ]


def _body(parts: list[Part]) -> Table:
    return Table(
        _("Hit points"),
        [_("Location"), "D20", _("AP"), _("HP")],
        [[one.name, one.faces, str(one.armour), f"{one.left}/{one.maximum}"] for one in parts],
        printed=2,
        drawing=render_to_string("play/printing/body.svg", {"parts": parts}),
    )


def _spells(sheet: Sheet, book: Rulebook) -> Table:
    rows = []
    for key in magic.spells_of(sheet, book):
        spell = book.spells[key]
        castable = spell.skill in sheet.skills
        score = number(magic.casting_check(sheet, book, key).score) if castable else "—"
        rows.append([say(spell.name), score, str(spell.cost)])
    return Table(_("Spells"), [_("Spell"), _("Score"), _("Cost")], sorted(rows))


def specimen(book: Rulebook) -> Sheet:
    values = {keys.CHARACTERISTIC + key: one.ordinary for key, one in book.characteristics.items()}
    return Sheet(values)


PRINTER: Printer[Rulebook] = Printer(figures, specimen)
