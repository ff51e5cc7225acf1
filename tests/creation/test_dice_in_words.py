import pytest
from django.utils import translation

from pages.wording import dice_in_words


@pytest.mark.parametrize(
    ("notation", "said"),
    [
        ("4D6kh3", "4D6, keep the best 3"),
        ("3D6kh2+6", "3D6, keep the best 2, add 6"),
        ("2D6+6", "2D6+6"),
    ],
)
def test_the_dice_to_keep_are_spelt_out(notation, said):
    with translation.override("en"):
        assert dice_in_words(notation) == said
