from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pages.wording import say, signed
from play.printing.games import Printer, by_name, in_short, name_in
from play.printing.printable import Figures, Group, Score, Table, Track
from rules import talamh
from rules.sheet import Sheet, Skill
from rules.talamh import Rulebook, arms, combat
from rules.talamh.keys import CHARACTERISTIC
from sheets.games.talamh.roller import trait_of_skill
from sheets.games.talamh.vitals import vitals
from sheets.names import item_name, skill_name


def figures(sheet: Sheet, book: Rulebook, profile: Mapping[str, str]) -> Figures:
    now, worn = vitals(sheet, book), combat.worn(sheet, book)
    traits = [
        Score(name, str(value), hint=in_short(book.traits[key].start, book), mark=key)
        for key, name, value in now.traits
    ]
    wound = f"{now.wound} {signed(now.penalty)}" if now.penalty else now.wound
    return Figures(
        identity=[
            Score(_("People"), name_in(book.peoples, profile.get("people", ""))),
            Score(_("Clan"), profile.get("clan", "")),
            Score(_("Social class"), name_in(book.classes, profile.get("social_class", ""))),
        ],
        characteristics=[Group(_("Characteristics"), list(_characteristics(sheet, book)))],
        vitals=[
            *traits,
            Score(_("Hit points"), f"{now.left}/{now.hit_points}", short=_("HP"), mark="heart"),
            Score(_("Armour"), str(combat.armour(worn))),
            Score(_("Shield"), str(max((item.shield or 0 for item in worn), default=0))),
        ],
        skills_title=_("Skills"),
        skills=_skills(sheet, book),
        weapons=Table(
            _("Weapons"),
            [_("Weapon"), _("Score"), _("Damage"), pgettext("of a weapon", "Range")],
            sorted(_weapons(sheet, book)),
        ),
        tables=[
            Table(
                _("Wound levels"),
                [_("Wound"), _("Hit points lost"), _("Penalty")],
                [
                    [
                        say(one.name),
                        f"≥\u00a0{one.lost}\u00a0%" if one.lost else "≥\u00a01",
                        signed(one.penalty),
                    ]
                    for one in book.wounds.values()
                ],
                printed=3,
            )
        ],
        track=Track(_("Hit points"), now.hit_points, now.hit_points - now.left),
        states=[wound] if wound else [],
    )


def _characteristics(sheet: Sheet, book: Rulebook) -> Iterator[Score]:
    for key, entry in book.characteristics.items():
        line, subject = Score(say(entry.name), "—", short=say(entry.short)), CHARACTERISTIC + key
        if subject in sheet.stats:
            score = f"{talamh.score_of(sheet, book, subject)}\u00a0%"
            line = Score(line.name, str(sheet.stat(subject)), score, short=line.short)
        yield line


def _skills(sheet: Sheet, book: Rulebook) -> list[Group]:
    by_trait: dict[str, list[Score]] = {key: [] for key in book.traits}
    mystic, others = list[Score](), list[Score]()
    for key, skill in sheet.skills.items():
        entry, trait = book.skills.get(key), trait_of_skill(book, key, skill.link)
        place = name_in(book.environments, (entry and entry.environment) or "")
        score = Score(
            skill_name(book, key, skill.name),
            str(skill.value),
            note=place,
            hint=place or (in_short(entry.base, book) if entry else ""),
            mark=trait if place else "",
            chance=skill.value,
        )
        (mystic if place else by_trait.get(trait, others)).append(score)
    return [
        *(Group(name_in(book.traits, key), by_name(own), key) for key, own in by_trait.items()),
        Group(_("Mystic skills"), by_name(mystic), "knot"),
        Group(_("Other skills"), by_name(others)),
    ]


def _weapons(sheet: Sheet, book: Rulebook) -> Iterator[list[str]]:
    for key, item in sheet.items.items():
        if weapon := arms.weapon_of(book, key):
            skill = sheet.skills.get(weapon.skill)
            reach = f"{weapon.range}\u00a0m" if weapon.range else "—"
            score = str(skill.value) if skill else "—"
            yield [item_name(book, key, item.name), score, weapon.damage, reach]


def specimen(book: Rulebook) -> Sheet:
    return Sheet({talamh.HIT_POINTS: 1}, dict.fromkeys(book.skills, Skill(0)))


PRINTER: Printer[Rulebook] = Printer(figures, specimen)
