"""Whatever the editor accepts, the game can still be played."""

import random
import re
from collections import defaultdict
from contextlib import suppress
from functools import reduce

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from campaign import rulebooks
from campaign.founding import found_campaign
from campaign.models import Membership, Role
from pages.keys import new_key
from play.fights.games import tactics_of
from play.houserules.book import tables_of
from rules import games
from rules.dice import SeededDice
from rules.overrides import overlay
from sheets import ledger, lifecycle, store
from sheets.creation import drafts
from sheets.creation.quick import random_character
from sheets.creation.wizard import way_of
from sheets.models import Method
from tests.houserules.editor import Editor, words

TABS = ("", "combat/", "gear/", "shop/", "advance/", "history/", "story/", "growth/", "table/")
OWN_TABS = {"talamh": (), "ogl": ("ogl/adventure/",), "redon": ("redon/perils/", "redon/values/")}
NUMBERS = ["0", "1", "1", "2", "7", "19", "99", "100", "1000", "-1", "-1000", "1000000"]
DICE = ["0", "1", "1D2", "99", "1D1000", "3D6+2", "1D6-6", "100D10"]
FORMULAS = ["0", "CON", "0 - CON", "CON*CON*CON*CON*1000000", "1000000", "(CON + 3) / 4"]


def at_table(cast, game):
    campaign = found_campaign(cast.gm.user, "Elsewhere", game)
    Membership.objects.create(campaign=campaign, user=cast.owner.user, role=Role.PLAYER)
    return Editor(cast, campaign)


def in_play(cast, campaign, seed):
    hero = random_character(cast.owner.user, campaign, SeededDice(seed))
    lifecycle.approve(cast.gm.user, hero)
    return hero


def any_value(form, name, chance):
    if name in form.options:
        return chance.choice(form.options[name])
    if name in form.boxes:
        return "" if form.values[name] else "on"
    shown = form.values[name]
    if name.endswith((".en", ".fr")):
        return "".join(chance.choices("abcdeéf", k=6))
    if re.search(r"\dD\d", shown):
        return chance.choice(DICE)
    if re.fullmatch(r"-?\d+", shown):
        return chance.choice(NUMBERS)
    return chance.choice([*NUMBERS[:4], *DICE[:4], *FORMULAS, "9000 gp", shown + ", 3"])


def meddle(editor, table, chance):
    """Remove, change or add an entry. A new one starts as a copy. True if it was accepted."""
    key, before = chance.choice(list(table.offered)), editor.campaign.revision_id
    path = f"{table.name}/{key}".rstrip("/")
    step = chance.choice(["remove", "add", "change"]) if table.is_open else "change"
    if step == "remove":
        response = editor.do("remove", table.name, key)
    else:
        form = editor.open(path)
        names = [n for n, v in form.values.items() if n in form.boxes or v or "." not in n][3:]
        edits = {
            name: any_value(form, name, chance) for name in chance.sample(names, min(2, len(names)))
        }
        if step == "add":
            path = f"{table.name}/new"
            named = (name for name in form.values if name.startswith(("name.", "short.")))
            edits |= {name: any_value(form, name, chance) for name in named}
        response = editor.save(path, edits, form)
    assert response.status_code in (200, 302, 422)
    return editor.campaign.revision_id != before


def check_play(cast, campaign, heroes, draft):
    pages = [f"{campaign.get_absolute_url()}{page}" for page in ("", "log/", "npcs/", "rules/")]
    for hero in heroes:
        url = hero.get_absolute_url()
        sheet = store.load_sheet(hero.pk)
        subjects = [key for key in sheet.stats if key.startswith("characteristic.")]
        for subject in (*subjects[-1:], *(f"skill.{key}" for key in sorted(sheet.skills)[:2])):
            assert cast.owner.act(url + "roll/", subject=subject).status_code in (200, 422)
        assert ledger.replay(hero) == store.load_sheet(hero.pk)
        pages += [url + tab for tab in (*TABS, *OWN_TABS[campaign.game], "correct/")]
    assert cast.gm.act(f"{campaign.get_absolute_url()}clock/pass/", minutes=1440).status_code < 500
    for page in pages:
        assert cast.gm.get(page).status_code == 200, page
    for step in (*(step.key for step in way_of(draft).steps), "review"):
        assert cast.owner.get(f"{draft.get_absolute_url()}create/{step}/").status_code == 200


def pushed(table, key, end):
    """Overrides that each take one field of an entry to its "lowest" or its "highest"."""

    def extreme(shape, value):
        if shape.kind == "group":
            return {name: extreme(shape.fields[name], part) for name, part in value.items()}
        if shape.kind == "map":
            return {name: extreme(shape.of, part) for name, part in value.items()}
        if shape.kind == "list":
            return [extreme(shape.of, part) for part in value]
        bound = getattr(shape, end)
        words = {"dice": str(bound), "formula": str(bound), "flag": end == "highest"}
        return ({"number": bound, "money": bound} | words).get(shape.kind, value)

    for name, value in table.content(key).items():
        if (far := extreme(table.shape.fields[name], value)) != value:
            yield name, {table.name: {key: {name: far}} if key else {name: far}}


def accepted_of(game, candidates):
    """What the rulebook takes of them, trying each table's changes to one field together."""
    overrides = {}
    for _field, batch in sorted(candidates.items()):
        with suppress(ValueError):
            games.load(game, tried := reduce(overlay, batch, overrides))
            overrides = tried
    return overrides


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("end", ["lowest", "highest", "bare"])
def test_the_game_is_playable_at_every_limit_and_with_all_removed_that_can_be(cast, game, end):
    editor = at_table(cast, game)
    campaign, dice = editor.campaign, SeededDice(1)
    veteran = in_play(cast, campaign, 1)
    draft = drafts.start(cast.owner.user, campaign, game, Method.RANDOM, new_key(), dice).character
    entries = [(table, key) for table in tables_of(game, editor.book) for key in table.entries]
    candidates = defaultdict(list)
    for place, (table, key) in enumerate(entries):
        if end != "bare":
            for name, change in pushed(table, key, end):
                candidates[table.name, name].append(change)
        elif table.is_open:
            candidates[-place] = [{"removed": {table.name: {key: True}}}]
    overrides = accepted_of(game, candidates)
    assert len(overrides.get("removed", overrides)) > 5
    rulebooks.adopt(campaign, overrides, cast.gm.user)
    check_play(cast, campaign, [veteran, in_play(cast, campaign, 2)], draft)
    for calling in ("", *list(tactics_of(game).callings(editor.book))[:1]):
        response = cast.gm.act(
            f"{campaign.get_absolute_url()}npcs/new/", generate=1, calling=calling
        )
        assert response.status_code in (204, 422)
    assert cast.gm.get(f"{campaign.get_absolute_url()}npcs/").status_code == 200


def play_after_edits(cast, game, seed, count):
    chance, editor = random.Random(seed), at_table(cast, game)
    campaign, dice = editor.campaign, SeededDice(seed)
    veteran = in_play(cast, campaign, seed)
    draft = drafts.start(cast.owner.user, campaign, game, Method.RANDOM, new_key(), dice).character
    had, accepted = store.load_sheet(veteran.pk), 0
    while accepted < count:
        tables = tables_of(game, editor.book)
        central = [t for t in tables if t.name in ("characteristics", "skills", "creation")]
        accepted += meddle(editor, chance.choice(tables + central * 3), chance)
    has = store.load_sheet(veteran.pk)
    assert had.items == has.items and had.skills.items() <= has.skills.items()
    check_play(cast, campaign, [veteran, in_play(cast, campaign, seed + 1)], draft)
    assert "HX-Redirect" in editor.do("reset").headers
    check_play(cast, campaign, [veteran], draft)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
@settings(
    max_examples=3,
    phases=[Phase.generate],
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(seed=st.integers(0, 10**6))
def test_after_any_accepted_edits_creation_sheets_log_and_dashboard_work(cast, game, seed):
    with transaction.atomic():
        play_after_edits(cast, game, seed, 12)
        transaction.set_rollback(True)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_every_table_opens_and_an_untouched_form_changes_nothing(cast, game):
    editor = at_table(cast, game)
    for table in tables_of(game, editor.book):
        assert editor.gm.get(f"{editor.url}{table.name}/").status_code == 200
        if table.is_open:
            assert "Fill this in" in words(editor.preview(f"{table.name}/new", {}))
        fullest = max(table.entries, key=lambda key: len(str(table.content(key))))
        page = editor.preview(f"{table.name}/{fullest}".rstrip("/"), {})
        assert "The rules are already so" in words(page), (table.name, fullest)
