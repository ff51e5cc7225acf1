import pytest
from django.core.management import call_command

from sheets.models import Entry, Item, Skill, Stat
from tests.backups.tools import run

pytestmark = pytest.mark.django_db(transaction=True)


def test_verify_names_each_row_that_was_changed_behind_the_ledger(cast, niamh, conn, capsys):
    cast.owner.act(f"{niamh.url}gear/give/", coin="30 cp", to=conn.pk)
    assert "Every sheet agrees with its ledger (2 checked)." in run("verify")

    Stat.objects.filter(character=niamh, key="coin").update(value=999)
    Skill.objects.filter(character=niamh, key="bow").delete()
    Item.objects.create(character=niamh, key="crown", quantity=1)
    with pytest.raises(SystemExit, match="disagree with their ledger: 1 of 2"):
        call_command("verify")
    title, coin, bow, crown = capsys.readouterr().out.splitlines()
    assert title == f"Niamh, The mists of Navel (/characters/{niamh.pk}/)"
    assert coin == "  stats/coin: the sheet has 999, the ledger gives 170"
    assert "skills/bow: the sheet has nothing, the ledger gives {'value': 72" in bow
    assert crown.startswith("  items/crown") and crown.endswith("the ledger gives nothing")

    Entry.objects.filter(character=conn).update(changes=[{"part": "mood"}])
    with pytest.raises(SystemExit, match="2 of 2"):
        call_command("verify")
    assert "an entry cannot be read" in capsys.readouterr().out
