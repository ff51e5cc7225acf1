"""How the rules say no, in words that the web layer can translate."""


def _(message: str) -> str:
    """Mark a message for translation. It is translated when shown, not here."""
    return message


class Refusal(ValueError):
    """An English message with `%(name)s` blanks, and what goes in them.

    A value may be a `Text` or a `Price`, which is then shown in the reader's language,
    or a list of values. A list may hold other refusals, as clauses of this one.
    """

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def __str__(self) -> str:
        return self.message % {
            name: ", ".join(map(str, value)) if isinstance(value, list) else value
            for name, value in self.values.items()
        }


def check_range(value: int, lowest: int, highest: int, what: object = None) -> None:
    """`what` names the value where there are several: a `Text`, or a player's own words."""
    if not lowest <= value <= highest:
        raise Refusal(
            _("%(what)s must be from %(lowest)s to %(highest)s, not %(value)s.")
            if what
            else _("Give a number from %(lowest)s to %(highest)s, not %(value)s."),
            what=what,
            value=value,
            lowest=lowest,
            highest=highest,
        )


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise Refusal(
            _("This is too long: %(length)s characters, where the limit is %(limit)s."),
            length=len(text),
            limit=limit,
        )
