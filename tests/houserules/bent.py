"""Campaigns whose every open table has an entry of the GM's own."""

from contextlib import suppress

from campaign import rulebooks
from play.houserules.book import tables_of
from rules import games
from rules.overrides import overlay

OWN = "house_own"
# What a character is. Only the GM's entry is left there, so that a random one has it.
ORIGINS = ("peoples", "classes", "backgrounds", "professions", "races", "archetypes", "spells")


def bend(campaign, gm):
    """Each added entry is a copy of the table's last, called "Zz" and the table's name."""
    game, overrides = campaign.game, {}

    def attempt(change):
        nonlocal overrides
        with suppress(ValueError):
            games.load(game, tried := overlay(overrides, change))
            overrides = tried

    for table in tables_of(game, games.load(game, {})):
        if not table.is_open:
            continue
        entry = table.content(list(table.entries)[0 if table.name == "skills" else -1])
        entry["name"] = {"fr": f"Zz {table.name} (fr)", "en": f"Zz {table.name}"}
        if "short" in entry:
            entry["short"] = {"fr": f"Z{table.name[:2]}", "en": f"Z{table.name[:2]}"}
        key = f"{OWN}_{table.name[:6]}"
        attempt({table.name: {key: entry}})
        if table.name in ORIGINS and table.name in overrides:
            for other in table.entries:
                attempt({"removed": {table.name: {other: True}}})
    rulebooks.adopt(campaign, overrides, gm)
    return overrides
