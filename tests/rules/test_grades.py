from itertools import product

import pytest

from rules import talamh
from tests.rules.common import BOOK, faces, niamh, refused

DIFFICULTIES = {"very_easy": 30, "easy": 10, "ordinary": 0, "hard": -20, "very_hard": -50}

# Written out from the book: scores from, scores to, last critical, first fumble.
BANDS = [
    (-100, 9, 0, 91), (10, 19, 1, 92), (20, 29, 2, 93), (30, 39, 3, 94), (40, 49, 4, 95),
    (50, 59, 5, 96), (60, 69, 6, 97), (70, 79, 7, 98), (80, 89, 8, 99), (90, 99, 9, 100),
    (100, 109, 10, None), (110, 119, 11, None), (120, 129, 12, None), (130, 139, 13, None),
    (140, 149, 14, None), (150, 159, 15, None), (160, 169, 16, None), (170, 179, 17, None),
    (180, 189, 18, None), (190, 199, 19, None), (200, 209, 20, None), (210, 219, 21, None),
    (220, 229, 22, None), (230, 239, 23, None),
]  # fmt: skip
PAIRS = [tens + units for tens, units in product("0123456789", repeat=2)]
PAIRS = [*PAIRS[1:], "00"]


def column(score, equal_succeeds=False, double_zero_fumbles=False):
    """Grade and QR for the dice 01 to 00, painted range by range."""
    [(critical, fumble)] = [band[2:] for band in BANDS if band[0] <= score <= band[1]]
    successes = len([n for n in range(1, 101) if n < score or (equal_succeeds and n == score)])
    grades = ["success"] * successes + ["failure"] * (100 - successes)
    grades[:critical] = ["critical"] * critical
    if fumble:
        grades[fumble - 1 :] = ["fumble"] * (101 - fumble)
    if double_zero_fumbles:
        grades[-1] = "fumble"
    units = dict(zip("1234567890", range(1, 11), strict=True))
    tens = {"critical": units, "fumble": units}
    return [
        (grade, tens.get(grade, units | {"0": 0})[pair[0]] + units[pair[1]])
        for grade, pair in zip(grades, PAIRS, strict=True)
    ]


@pytest.mark.parametrize(("equal", "double_zero"), list(product([False, True], repeat=2)))
def test_every_roll_at_every_score_and_difficulty_matches_the_table(equal, double_zero):
    switches = talamh.Switches(equal_succeeds=equal, double_zero_fumbles=double_zero)
    table = {score: column(score, equal, double_zero) for score in range(-100, 231)}
    for score, (key, step) in product(range(-50, 201), DIFFICULTIES.items()):
        modifier = BOOK.difficulties[key].modifier
        results = [talamh.resolve(score, roll, modifier, switches)[:2] for roll in range(1, 101)]
        assert results == table[score + step], (score, key)
    for score, expected in table.items():
        count = [grade for grade, _quality in expected].count
        odds = (count("success") + count("critical"), count("critical"), count("fumble"))
        assert talamh.odds(score, switches) == odds


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_test_from_a_sheet_matches_the_table(difficulty):
    sheet = niamh()
    facts = [
        talamh.test(sheet, BOOK, "skill.bow", difficulty, 3, faces(n)).facts for n in range(1, 101)
    ]
    assert [(f["grade"], f["quality"]) for f in facts] == column(75 + DIFFICULTIES[difficulty])


@pytest.mark.parametrize(
    ("score", "roll", "grade", "quality"),
    [
        (85, 57, "success", 12),
        (85, 85, "failure", 13),
        (85, 8, "critical", 18),
        (85, 9, "success", 9),
        (85, 40, "success", 14),
        (85, 98, "failure", 17),
        (85, 99, "fumble", 18),
        (85, 100, "fumble", 20),
        (9, 1, "success", 1),
        (100, 100, "failure", 10),
    ],
)
def test_the_worked_examples_hold(score, roll, grade, quality):
    assert talamh.resolve(score, roll) == (grade, quality, score)


@pytest.mark.parametrize("roll", [0, 101, -1])
def test_a_roll_that_no_d100_shows_is_refused(roll):
    with refused(f"1 to 100, not {roll}"):
        talamh.resolve(50, roll)
