from django.utils import translation


def test_a_failed_parry_and_its_wound_read_differently():
    with translation.override("fr"):
        told = [translation.gettext(line) for line in ("Is hit", "Takes the blow")]
    assert told == ["N’évite pas le coup", "Encaisse le coup"]
