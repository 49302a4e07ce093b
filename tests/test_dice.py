from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError
from gmkit.engine import notation, odds
from gmkit.engine.deferred import PENDING, pausable_cache, run_for
from gmkit.engine.dice import Dice, Die, Hand, Roll

D6 = Die("Test die")


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("1D20+4", [11], 15),
        (" 2d6 + 3 ", [2, 5], 10),
        ("d%", [100], 100),
        ("d%", [1], 1),
        ("2d20kh1", [4, 17], 17),
        ("2d20kl1", [4, 17], 4),
        ("4d6k3", [1, 6, 3, 4], 13),
        ("d8 − d4 - 1", [2, 4], -3),
        ("3d6*10", [1, 2, 4], 70),
        ("3d6 x 10", [1, 2, 4], 70),
        ("1d20 + -2", [9], 7),
        ("4d6dl1", [1, 6, 3, 4], 13),
        ("4d6dh1", [1, 6, 3, 4], 8),
        ("3d6!", [6, 2, 6, 6, 1, 3], 24),
        ("d2!", [2] * 21, 42),
        ("4dF", ["+", "-", "0", 6], 1),
        ("2d6+3 fire", [2, 5], 10),
        ("d66", [3, 5], 35),
        ("d10", [0], 10),
        ("d%", [40, 7], 47),
        ("d%", ["00", "0"], 100),
        ("d%", ["00", 7], 7),
        ("d100", [40, 0], 40),
        ("2d100", [40, 7], 47),
        ("2d100", [40, 7, 10, 3], 60),
        ("d% + d6", [40, 5], 45),
    ],
)
def test_free_dice(typed, faces, total):
    assert notation.total(notation.parse(typed).terms, Dice(Random(), faces)) == total


@pytest.mark.parametrize(
    "typed",
    [
        "1d6 1d20",
        "2d",
        "999999d6",
        "",
        "7",
        "d0",
        "0d6",
        "2d6kh3",
        "2d6+",
        "1 0d6",
        "1d6 d20",
        "2d6*",
        "4d6dl4",
        "d20 advantage",
        "d20 to hit +5",
        "2d6 fire + 1d4 cold",
        "d66!",
    ],
)
def test_unclear_dice_are_never_guessed_at(typed):
    with pytest.raises(GmkitError):
        notation.parse(typed)


def test_the_words_after_the_dice_are_their_label():
    assert (
        gmkit.start("witchmother").do("roll", expression="2D6 + 3 Fire", dice=[2, 5])
        == "2d6+3 (Fire) rolls 10."
    )


@given(st.text("0123456789dD%khlxf+- ", max_size=14) | st.text(max_size=300))
def test_any_text_rolls_within_its_range_or_is_refused(typed):
    try:
        terms = notation.parse(typed).terms
    except GmkitError:
        return
    most = sum(abs(term.times) * max(1, term.number) * max(66, term.sides) for term in terms)
    assert abs(notation.total(terms, Dice(Random(0)))) <= most


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ([21, 1, 1], r"Light Die \(d20\) cannot show 21"),
        ([1, 0, 1], r"Shadow Die \(d20\) cannot show 0"),
        ([1, True, 1], "cannot show True"),
        ([1, 2.5, 1], "cannot show 2.5"),
        ([1, 2], r"Shadow Die \(d20\) is missing"),
        ([1, None], r"Shadow Die \(d20\) is missing"),
        ([], r"Light Die \(d20\) is missing"),
        ([1, 2, 3, 4], "4 faces given, and this rolls Light Die"),
        ("123", "as a list"),
    ],
)
def test_wrong_faces_name_the_die_and_log_nothing(dice, message):
    session = gmkit.start("witchmother")
    before = session.path.read_bytes()
    with pytest.raises(GmkitError, match=message):
        session.do("contest", dice=dice)
    assert session.path.read_bytes() == before


def test_some_dice_can_be_left_to_gmkit():
    session = gmkit.start("witchmother")
    session.do("contest", dice=[9, None, "11"])
    assert [(die.typed, die.typed and die.face) for die in session.last.dice] == [
        (True, 9),
        (False, False),
        (True, 11),
    ]


def test_a_seed_repeats_the_dice_and_no_seed_stores_none():
    rolls = [gmkit.start("witchmother", seed).do("roll", expression="20d1000") for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]
    assert gmkit.start("witchmother").log.seed is None


def test_chances_match_counting_every_throw():
    roll = Roll(lambda best, total: best * 2 > total, (Hand(D6, 2, max), Hand(Die("", 4), 3, sum)))
    throws = list(product(*(range(1, die.sides + 1) for die in roll.dice)))
    assert odds.chances(roll)[True] == float(Fraction(sum(map(roll.read, throws)), len(throws)))


def test_outcomes_follow_a_second_roll():
    six = Roll(lambda face: face == 6, (Hand(D6),))
    assert odds.outcomes(lambda dice: dice.roll(six) or dice.roll(six))[True] == pytest.approx(11 / 36)


def test_work_that_runs_out_of_time_picks_up_where_it_stopped():
    calls = []
    square = pausable_cache(lambda n: calls.append(n) or n * n)
    square(2)
    assert run_for(-1, lambda: square(2) + square(3)) is PENDING
    assert run_for(60, lambda: square(2) + square(3)) == 13
    assert calls == [2, 3]
