from django.utils import translation

from sheets.games.ogl.wording import item_figures
from tests.ogl.heroes import BOOK


def test_armour_does_not_read_as_silver_pieces():
    with translation.override("fr"):
        figures = item_figures(BOOK, "heavy_leather_hauberk")
    assert "armure 2" in figures and "PA" not in figures
