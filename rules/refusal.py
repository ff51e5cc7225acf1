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
