import unicodedata

import pytest
from django.db import IntegrityError
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import User
from accounts.names import name_key, tidy
from tests.accounts.helpers import sign_in, signed_in_as
from tests.conftest import PASSWORD

NAME = "Éloïse d'Arc"
SPELLINGS = [
    "éloïse d'arc",
    "ÉLOÏSE D'ARC",
    "  Éloïse  d'Arc ",
    "Éloïse\u00a0d’Arc",
    "E\u0301loi\u0308se d'Arc",
    "\u200eÉloïse d'Arc",
]


@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_name_signs_in_however_it_is_typed(db, client, typed):
    User.objects.create_user(NAME, password=PASSWORD)
    sign_in(client, typed)
    assert signed_in_as(client) == NAME


@pytest.mark.parametrize("typed", SPELLINGS)
def test_the_database_refuses_a_second_spelling_of_a_name(db, typed):
    User.objects.create_user(NAME)
    with pytest.raises(IntegrityError):
        User.objects.create_user(typed)


def test_accents_tell_names_apart():
    assert name_key("René") != name_key("Rene")


@given(st.text("aeéèêçœßÉÔñ -'", max_size=30))
def test_case_spaces_and_unicode_form_never_change_the_key(name):
    assert name_key(f" {unicodedata.normalize('NFD', name.upper())}\t") == name_key(name)


@given(st.text(max_size=30))
def test_a_stored_name_has_the_key_of_what_was_typed(name):
    assert name_key(tidy(name)) == name_key(name)
