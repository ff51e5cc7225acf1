"""A draft's life: begun, changed, confirmed, reopened. Callers hold the character's lock.

`Draft.data` holds the game's `choices` and the frame's own notes:

    token     names the changes that a browser has still to send
    step      where to resume
    passed    the steps that the player has been through
    last_key  the latest request, so that sending it again does nothing
    adjusted  whether the player has changed anything by hand
    carry     see rebuild.py
"""

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from campaign.access import require_unarchived
from campaign.models import Campaign
from pages.keys import new_key
from rules.dice import Dice
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import ledger
from sheets.creation.lines import CREATED, REOPENED, ROLLED, STARTED
from sheets.creation.rebuild import Rebuilt, rebuild
from sheets.creation.wizard import Choices, Edit, way_of, wizard_of
from sheets.models import Character, Draft, Method, Status
from sheets.seat import Seat

MAX_CHARACTERS = 1000  # For one person, retired ones and abandoned drafts included.
NAME_ATTEMPTS = 8
REVIEW = "review"


@transaction.atomic
def start(
    user: User, campaign: Campaign | None, game: str, method: str, key: str, dice: Dice
) -> Seat:
    """A new draft, or the one that this key has already made. A random one is complete."""
    # There is no character to lock yet, so one person's requests wait for each other.
    User.objects.select_for_update(no_key=True).filter(pk=user.pk).exists()
    role = campaign.memberships.get(user=user).role if campaign else None
    if ledger.is_used(key):
        return Seat(user, Character.objects.get(entries__key=key), role)
    if campaign:
        require_unarchived(campaign)
    theirs = Character.objects.filter(Q(owner=user) | Q(owner=None, campaign=campaign))
    if theirs.exclude(status=Status.NPC).count() >= MAX_CHARACTERS:
        raise Refusal(
            _("One person can make up to %(limit)s characters, drafts included."),
            limit=MAX_CHARACTERS,
        )
    character = Character(game=game, owner=user, campaign=campaign, method=method)
    way, seat = way_of(character), Seat(user, character, role)
    character.profile = {part: text for part, text in way.identity({}).items() if part != "name"}
    character.save()
    data = {"choices": {}, "token": new_key(), "step": way.steps[0].key, "passed": []}
    draft = Draft.objects.create(character=character, data=data)
    ledger.write(user, character, key, lambda sheet: Outcome(STARTED, sheet, {"method": method}))
    if method == Method.RANDOM:
        draft.data |= {"step": REVIEW, "passed": [step.key for step in way.steps]}
        change(seat, draft, completed(seat, {}, dice), new_key())
    return seat


def completed(seat: Seat, choices: Choices, dice: Dice) -> Edit:
    complete = way_of(seat.character).complete
    if complete is None:
        raise Refusal(_("A copied sheet cannot be filled in at random."))
    # The lists of names are short, and two namesakes at one table would be mixed up.
    taken = set() if choices.get("name") else _names_at_table(seat.character)
    for _attempt in range(NAME_ATTEMPTS):
        edit = complete(choices, seat.book, dice)
        if edit.choices["name"] not in taken:
            break
    return edit


def _names_at_table(character: Character) -> set[str]:
    if character.campaign is None:
        return set()
    others = character.campaign.characters.exclude(status=Status.NPC)
    return set(others.values_list("name", flat=True))


def change(seat: Seat, draft: Draft, edit: Edit, key: str) -> None:
    """Save the draft, and the dice that it threw with it."""
    character, identity = seat.character, way_of(seat.character).identity
    before = identity(draft.data["choices"])
    # Only what this edit changes, so that a GM's correction to a sent-back character survives.
    changed = {part: text for part, text in identity(edit.choices).items() if text != before[part]}
    if changed:
        character.name = changed.pop("name", character.name)
        character.profile |= changed
        character.save(update_fields=["name", "profile"])
    draft.data |= {"choices": edit.choices, "last_key": key}
    draft.save(update_fields=["data"])
    if edit.rolls:
        facts = dict(edit.facts)
        ledger.write(
            seat.user, character, key, lambda sheet: Outcome(ROLLED, sheet, facts, edit.rolls)
        )


def outcome_of(seat: Seat, draft: Draft, build: Sheet, current: Sheet) -> Rebuilt:
    """The sheet that confirming this build would write."""
    if not draft.built:
        return Rebuilt(build, {})
    wizard, old = wizard_of(seat.character.game), Sheet().after(draft.built)
    return rebuild(wizard, seat.book, current, old, build, draft.data["carry"])


def confirm(seat: Seat, draft: Draft, key: str) -> None:
    character = seat.character
    build, problems, _warnings = way_of(character).assess(draft.data["choices"], seat.book)
    if problems:
        raise problems[0][1]
    assert build is not None
    if seat.campaign is None:
        character.status, character.played = Status.ACTIVE, True
    elif seat.is_gm:
        character.status, character.owner, character.from_gm = Status.READY, None, True
    else:
        character.status = Status.PENDING
    character.save(update_fields=["status", "played", "owner", "from_gm"])

    def write(current: Sheet) -> Outcome:
        facts = {"method": character.method, "again": bool(draft.built)}
        sheet, draft.data["carry"] = outcome_of(seat, draft, build, current)
        draft.built = Sheet().changes_to(build)
        draft.save()
        return Outcome(CREATED, sheet, facts)

    ledger.write(seat.user, character, key, write)


def reopen(seat: Seat, draft: Draft) -> None:
    """Back to the draft, with the same rolls. The sheet stays as it is until it is confirmed."""
    character = seat.character
    if character.played:
        raise Refusal(
            _("%(name)s has already been in play. Ask the GM to correct the sheet."),
            name=str(character),
        )
    if character.status != Status.RETURNED:
        raise Refusal(_("Only a sheet that the GM has sent back can be reopened."))
    identity = {"name": character.name, **character.profile}
    choices = way_of(character).with_identity(draft.data["choices"], identity)
    draft.data |= {"choices": choices, "step": REVIEW}
    draft.save(update_fields=["data"])
    character.status = Status.DRAFT
    character.save(update_fields=["status"])
    ledger.note(seat.user, character, REOPENED)
