"""A test and its second rolls, as the panel that shows them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from pages import fragments
from rules import talamh
from rules.outcome import Grade
from rules.sheet import Sheet
from sheets.games.talamh.lines import trait_moves
from sheets.games.talamh.table import book_of, environment_of
from sheets.games.talamh.wording import faces, score_sum, subject_name
from sheets.log.feed import Logged
from sheets.log.line import GRADES, Facts
from sheets.models import Character, Entry, State
from sheets.rolling import PRACTICE, SECRET
from sheets.seat import Seat

SECOND_ROLLS = ("heroic", "mystic")
SHOWN_FOR = timedelta(minutes=10)  # After a reload; last week's roll would only be in the way.


class Trial(NamedTuple):
    entry_id: int
    first: Facts
    seconds: dict[str, Facts]  # By kind, in the order they were rolled.
    wrapper: str = ""  # SECRET or PRACTICE, for a test that has had no effect.

    @classmethod
    def of(cls, entry_id: int, kind: str, facts: Facts, seconds: dict[str, Facts]) -> "Trial":
        if kind == "test":
            return cls(entry_id, facts, seconds)
        return cls(entry_id, facts["facts"], {}, kind)

    @property
    def test(self) -> talamh.Test:
        quality = self.first["quality"] + sum(second["added"] for second in self.seconds.values())
        grade = Grade(self.first["grade"])
        return talamh.Test(self.first["subject"], grade, quality, frozenset(self.seconds))


class OfferRow(NamedTuple):
    value: str
    mark: str
    name: str
    score: int
    chance: int
    leading: bool
    barred: bool


def stored_trial(character_id: int, entry_id: int) -> tuple[Trial | None, bool]:
    """The character's open test of that id with its second rolls, and whether it is the latest."""
    standing = Entry.objects.filter(character=character_id).exclude(state=State.UNDONE)
    since = standing.filter(pk__gte=entry_id, kind__in=("test", SECRET, *SECOND_ROLLS))
    rows = list(since.order_by("pk").values_list("pk", "kind", "facts")[: len(SECOND_ROLLS) + 2])
    if not rows or rows[0][:2] != (entry_id, "test"):
        return None, False
    trial = Trial(entry_id, rows[0][2], {})
    for _pk, kind, facts in rows[1:]:
        if kind not in SECOND_ROLLS:
            return trial, False
        trial.seconds[kind] = facts
    return trial, True


def recent_trial(character: Character, log: Sequence[Logged]) -> Trial | None:
    """Read from the log that the page already has, which saves a query."""
    seconds: dict[str, Facts] = {}
    for row in log:
        if row.kind == "scenario_ended":
            break
        if row.character_id != character.pk or row.state == State.UNDONE:
            continue
        if row.kind in SECOND_ROLLS:
            seconds = {row.kind: row.facts, **seconds}
        elif row.kind in ("test", SECRET, PRACTICE):
            is_fresh = timezone.now() - row.created_at < SHOWN_FOR
            return Trial.of(row.pk, row.kind, row.facts, seconds) if is_fresh else None
    return None


def result_of_entry(seat: Seat, sheet: Sheet, entry: Entry) -> str:
    if entry.kind in SECOND_ROLLS:
        trial, _is_latest = stored_trial(seat.character.pk, entry.about_id or 0)
    else:
        trial = Trial.of(entry.pk, entry.kind, entry.facts, {})
    return result(seat, sheet, trial) if trial else ""


def result(seat: Seat, sheet: Sheet, trial: Trial) -> str:
    book, first, test = book_of(seat), trial.first, trial.test
    notes = [(first["trait"], move) for move in trait_moves(first, book) if not trial.wrapper]
    for kind, second in trial.seconds.items():
        rolled = f"{subject_name(book, second['subject'])} {second['score']}"
        parts = [
            f"{rolled} → {faces(second['roll'])} {GRADES[second['grade']]}",
            _("QR +%(added)s") % second,
            *trait_moves(second, book),
        ]
        notes.append((kind if kind == "mystic" else second["trait"], " · ".join(parts)))
    is_open = seat.can_play and not trial.wrapper and not (seat.campaign and seat.campaign.paused)
    offers = talamh.offers(sheet, book, test, environment_of(seat)) if is_open else []
    rows = [
        OfferRow(
            value=f"{offer.purpose}:{offer.key}",
            mark=offer.key if offer.purpose == "heroic" else "mystic",
            name=subject_name(
                book, ("trait." if offer.purpose == "heroic" else "skill.") + offer.key
            ),
            score=offer.score,
            chance=offer.chance,
            leading=offer.key == first["trait"],
            barred=offer.obstacle is not None,
        )
        for offer in offers
    ]
    flags = {
        _("typed dice"): first["typed"],
        _("practice"): trial.wrapper == PRACTICE,
        _("secret"): trial.wrapper == SECRET,
    }
    shown = {
        "id": str(trial.entry_id),
        "dice": faces(first["roll"]),
        "grade": first["grade"],
        "grade_name": str(GRADES[test.grade]),
        "sum": score_sum(book, first),
        "flags": [flag for flag, applies in flags.items() if applies],
        "quality": str(test.quality),
        "notes": notes,
        "offers": fragments.rows("sheets/talamh/offer.html", rows),
        "asks_dice": first["typed"] and seat.can_type_dice,
    }
    context = {"result": shown, "url": seat.character.get_absolute_url()}
    return render_to_string("sheets/talamh/result.html", context)
