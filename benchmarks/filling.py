"""What a person might type into a form."""

import random
from io import BytesIO

from PIL import Image

from benchmarks.markup import Button, Field

# By a word of the field's name. Anything else gets a small number, which also does as a text.
TYPED = {
    "expression": "2D6+1",
    "skills": "Esquive 40",
    "title": "Le gué {number}",
    "name": "Aoife {number}",
    "text": "La brume monte du lac, pour la {number}e fois.",
    "reason": "Erreur de copie",
}
UNTOUCHED = ("hidden", "file", "password")


def fill(button: Button, chance: random.Random, boldness: float) -> dict[str, list[str]]:
    """What is required, and each other field with a probability of `boldness`."""
    sent: dict[str, list[str]] = {}
    for field in button.fields:
        changed = field.kind not in UNTOUCHED and (
            chance.random() < boldness or (field.required and not field.value)
        )
        if field.kind == "radio":
            if changed or field.sent or (field.required and field.name not in sent):
                sent[field.name] = [field.value]
        elif field.kind == "checkbox":
            if field.sent or changed:
                sent.setdefault(field.name, []).append(field.value)
        else:
            value = _another(field, chance) if changed else field.value
            sent.setdefault(field.name, []).append(value)
    return sent | {name: [str(value)] for name, value in button.values.items()}


def _another(field: Field, chance: random.Random) -> str:
    if field.options:
        return chance.choice(field.options)
    if "dice" in field.name or (field.value.strip("0") and not field.required):
        return field.value
    if field.example[:1].isdigit():
        return field.example
    typed = next((text for word, text in TYPED.items() if word in field.name), None)
    return typed.format(number=chance.randrange(10_000)) if typed else str(chance.randint(1, 3))


def picture() -> BytesIO:
    file = BytesIO()
    file.name = "portrait.jpg"
    Image.linear_gradient("L").resize((600, 800)).convert("RGB").save(file)
    file.seek(0)
    return file
