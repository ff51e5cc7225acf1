"""In French, a round of R.E.D.O.N. is an « assaut »."""

from django.utils.translation import npgettext_lazy, pgettext_lazy

from play.fights.rounds import RoundWords

ROUNDS = RoundWords(
    title=pgettext_lazy("redon", "Round %(number)s"),
    fight=pgettext_lazy("redon", "Fight, round %(number)s"),
    next=pgettext_lazy("redon", "Next round"),
    label=pgettext_lazy("redon", "Rounds"),
    moved_on=pgettext_lazy("redon", "The fight has moved on to round %(number)s."),
    count=npgettext_lazy("redon", "%(rounds)s round", "%(rounds)s rounds", "rounds"),
    ended=npgettext_lazy(
        "redon",
        "The fight ends after %(rounds)s round",
        "The fight ends after %(rounds)s rounds",
        "rounds",
    ),
)
