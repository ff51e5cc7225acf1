from rules.talamh import Rulebook
from sheets.creation.wizard import Step, Way, Wizard
from sheets.games.talamh.creation import bounds, guided, summary
from sheets.models import Method

GUIDED: Way[Rulebook] = Way(
    steps=[Step("identity", "", "", lambda s, c: {}, lambda s, c, f: guided.edit(guided.read(c)))],
    identity=guided.identity,
    with_identity=guided.with_identity,
    assess=guided.assess,
    account=guided.account,
    complete=guided.complete,
)

WIZARD: Wizard[Rulebook] = Wizard(
    ways={Method.GUIDED: GUIDED, Method.RANDOM: GUIDED},
    summary=summary.summary,
    skill_base=bounds.skill_base,
    settle=bounds.settle,
)
