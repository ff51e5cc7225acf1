from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pages.wording import say, signed
from play.printing.games import Printer, by_name, name_in
from play.printing.printable import Figures, Group, Score, Table, Track
from rules import redon
from rules.redon import Attack, Rulebook, Strike, keys
from rules.redon.kun_to import strength_bonus
from rules.redon.origin import knows
from rules.sheet import Sheet
from sheets.games.redon.combat import usual_shot
from sheets.games.redon.vitals import vitals
from sheets.games.redon.wording import joined, plain_number
from sheets.names import item_name, skill_name


def figures(sheet: Sheet, book: Rulebook, profile: Mapping[str, str]) -> Figures:
    now, saves = vitals(sheet, book), _saves(sheet, book)
    height = sheet.stat(keys.HEIGHT)
    protection = sum(redon.base_of(sheet, book, k) for k in (keys.ARMOUR, keys.NATURAL_PROTECTION))
    majors, minors = list[Score](), list[Score]()
    for key, entry in book.characteristics.items():
        score = _rolled(sheet, book, keys.CHARACTERISTIC + key, say(entry.name), say(entry.short))
        (majors if entry.major else minors).append(score)
    return Figures(
        identity=[
            Score(_("Race"), name_in(book.races, profile.get("race", ""))),
            Score(_("Métier"), name_in(book.professions, profile.get("profession", ""))),
            Score(_("Class group"), name_in(book.groups, profile.get("group", ""))),
            Score(_("Height"), f"{height}\u00a0cm" if height else ""),
        ],
        characteristics=[Group(_("Major qualities"), majors), Group(_("Minor qualities"), minors)],
        vitals=[
            Score(_("Hit points"), f"{now.left}/{now.hit_points}", short=_("HP"), mark="heart"),
            _rolled(sheet, book, keys.ATTACK, _("Attack"), mark="fury"),
            _rolled(sheet, book, keys.PARRY, _("Parry"), mark="insight"),
            Score(_("Protection"), str(protection)),
            Score(_("Level"), str(now.level), mark="prowess"),
            Score(_("XP"), f"{now.experience}/{now.needed}"),
        ],
        skills_title=_("Aptitudes"),
        skills=[Group("", by_name(_aptitudes(sheet, book)))],
        weapons=Table(
            _("Weapons"),
            [_("Weapon"), _("Attack"), _("Damage"), pgettext("of a weapon", "Range")],
            [*_weapons(sheet, book), *_strikes(sheet, book)],
        ),
        tables=[saves, _techniques(sheet, book)],
        track=Track(_("Hit points"), now.hit_points, now.hit_points - now.left),
        states=list(now.troubles),
        defences=[Score(name, value) for name, value in saves.rows],
    )


def _rolled(
    sheet: Sheet, book: Rulebook, subject: str, name: str, short: str = "", mark: str = ""
) -> Score:
    score = redon.score_of(sheet, book, subject)
    note = f"{score.base}\u00a0{signed(score.penalty)}" if score.penalty else ""
    return Score(name, plain_number(score.value), note, short=short, mark=mark)


def _written(score: redon.Score) -> str:
    return plain_number(score.value) + ("\u00a0%" if score.sides == 100 else "")


def _aptitudes(sheet: Sheet, book: Rulebook) -> Iterator[Score]:
    for key in {**book.skills, **sheet.skills}:
        rank, quality, die = redon.aptitude_of(sheet, book, key)
        score = redon.score_of(sheet, book, keys.SKILL + key)
        short = say(book.characteristics[quality].short) if quality in book.characteristics else ""
        yield Score(
            skill_name(book, key, sheet.own_name(key)),
            _written(score),
            note=joined(short, _("rank %(rank)s") % {"rank": rank} if rank > 1 else ""),
            hint=joined(short, "D100" if die == 100 else ""),
            chance=score.odds.success,
        )
    yield Score(
        name_in(book.derived, keys.SEARCH), _written(redon.score_of(sheet, book, keys.SEARCH))
    )


def _damage(dice: str, bonus: int) -> str:
    return dice + signed(bonus) if bonus else dice


def _weapons(sheet: Sheet, book: Rulebook) -> Iterator[list[str]]:
    """Each as if it were in hand: paper outlasts a change of weapon, and being disarmed."""
    sheet = sheet.with_stat(keys.CONDITION + "disarmed", None)
    bonus = redon.base_of(sheet, book, keys.DAMAGE_BONUS)
    for key, held in sorted(sheet.items.items(), key=lambda row: (not row[1].equipped, row[0])):
        item = redon.figures_of(sheet, book, key)
        if not (item and item.weapon):
            continue
        name, dice = item_name(book, key, held.name), item.weapon.damage
        armed = sheet.with_item(key, held._replace(equipped=True))
        if key in redon.wielded(armed, book):
            score = redon.attack_score(armed, book, Attack(key))
            yield [name, _written(score), _damage(dice, bonus), "—"]
        if item.missile and key in redon.missile_weapons(armed, book):
            shot = usual_shot(key, book.missile_tables[item.missile.table].penalties)
            yield [
                f"{name} ({name_in(book.ranges, shot.range)})",
                _written(redon.shot_score(armed, book, shot)),
                _damage(dice, bonus if item.missile.thrown else 0),
                "/".join(map(str, item.missile.metres)) + "\u00a0m",
            ]
    fist = _written(redon.attack_score(sheet, book, Attack("")))
    yield [_("Bare hands"), fist, _damage(book.melee_defaults.unarmed_damage, bonus), "—"]


def _strikes(sheet: Sheet, book: Rulebook) -> Iterator[list[str]]:
    for key, strike in book.strikes.items() if knows(sheet, "kun_to") else ():
        score = _written(redon.strike_score(sheet, book, Strike(key)))
        yield [say(strike.name), score, _damage(strike.damage, strength_bonus(sheet, book)), "—"]


def _saves(sheet: Sheet, book: Rulebook) -> Table:
    names = {keys.SAVE + key: say(save.name) for key, save in book.saves.items()}
    names[keys.MAGIC_RESISTANCE] = name_in(book.derived, keys.MAGIC_RESISTANCE)
    if redon.base_of(sheet, book, keys.TALISMAN):
        names[keys.TALISMAN] = name_in(book.derived, keys.TALISMAN)
    rows = [[name, _written(redon.score_of(sheet, book, key))] for key, name in names.items()]
    return Table(_("Saves"), [_("Against"), _("Score")], rows, printed=1)


def _techniques(sheet: Sheet, book: Rulebook) -> Table:
    rows = [[name_in(book.techniques, key)] for key in redon.techniques_of(sheet, book)]
    return Table(_("Techniques"), [_("Name")], rows)


PRINTER: Printer[Rulebook] = Printer(figures, specimen=lambda book: Sheet())
