import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.utils import translation

from accounts.models import User
from play.demo.sample import SEED, sample_of
from rules import games

NAMES = ["mj", *(f"joueur{number}" for number in range(1, 7)), "visiteur"]


class Command(BaseCommand):
    help = "Create sample accounts and a lived-in campaign of each game."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--password", help="for every sample account (default: a random one)")
        parser.add_argument(
            "--size",
            choices=["small", "large"],
            default="small",
            help="large: 12 characters of 150 skills, 300 NPCs and 100,000 entries",
        )
        parser.add_argument("--game", dest="only", choices=games.NAMES, help="only this game")
        parser.add_argument("--seed", type=int, default=SEED, help="for other characters and rolls")

    @transaction.atomic
    def handle(
        self,
        *args: Any,
        password: str | None,
        size: str,
        only: str | None,
        seed: int,
        **options: Any,
    ) -> None:
        # They may be real people's by now, so their passwords are not ours to replace.
        if taken := list(
            User.objects.filter(name_key__in=NAMES).values_list("username", flat=True)
        ):
            raise CommandError(
                f"These accounts already exist: {', '.join(taken)}. "
                "For a fresh demo, set TABLEE_DATA_DIR to an empty folder."
            )
        password = password or secrets.token_urlsafe(9)
        gm, *players, _outsider = (User.objects.create_user(n, password=password) for n in NAMES)
        with translation.override("fr"):
            for game in [only] if only else games.NAMES:
                campaign = sample_of(game)(gm, players, seed).play(large=size == "large")
                self.stdout.write(f"{games.NAMES[game]}: {campaign.name}")
        self.stdout.write("Accounts: mj (the GM), joueur1 to joueur6, and visiteur (an outsider)")
        self.stdout.write(f"Password: {password}")
