"""Blacksad at the table's speed: counted dice, the players' dice alone, and a group in one press."""

import pytest

import gmkit
from gmkit.engine.entry import public_entry
from gmkit.games.blacksad import strips
from gmkit.games.blacksad.moves.attacks import attack, challenge, reroll
from gmkit.games.blacksad.moves.groups import group_attack
from gmkit.games.blacksad.moves.results import resolve
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.pages.addresses import route_to
from gmkit.pages.routes import open_page
from gmkit.pages.table.page import TablePage
from gmkit.ui.actions import call, do
from tests.playing import session_of

VERA = {"name": "Vera", "role": "main", "reflexes": 4, "initiative": 9, "drive": 0}
MOSS = {"name": "Moss", "role": "main", "initiative": 1, "drive": 0}
THUGS = {"name": "Thug", "count": 3, "reflexes": 3}
HIT, MISS = [6, 6, 6, 2, 2, 2], [1, 1, 1, 1, 2, 2]
SHOOT = do(attack, target="Thug 1", kind="pistol")


def pressing(session, *actions):
    page = TablePage(session)
    for action in (call(TablePage.on_own_dice), *actions):
        page.press(action)
    return page


def fight(*cast):
    return session_of(game="blacksad", cast=list(cast or (VERA, THUGS, MOSS)))


def thugs_to_act(*cast):
    session = fight(*cast)
    session.do("end_strip")
    return session


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("3 successes, 1 failure", (3, 1)),
        ("1 Failure and 1 success.", (1, 1)),
        ("3s1f", (3, 1)),
        ("no successes", (0, 0)),
        ("552316", (3, 1)),
    ],
)
def test_a_count_can_be_typed(typed, count):
    page = pressing(fight(), SHOOT, call(TablePage.on_throw, typed))
    assert gmkit.resume(page.session.path).state.throw.tally == count


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("7 successes", "cannot come to 7"),
        ("3 hits", "such as “3 successes, 1 failure”"),
        ("1s 2s", "such as"),
    ],
)
def test_a_wrong_count_is_refused_and_the_pad_stays_open(typed, refusal):
    page = pressing(fight(), SHOOT, call(TablePage.on_throw, typed))
    assert refusal in page.html()
    assert (page.is_waiting, page.session.state.throw) == (True, None)


def test_a_count_is_final_and_no_faces_are_made_up_for_it():
    page = pressing(fight(), SHOOT, call(TablePage.on_count, [4, 1]))
    session = page.session
    assert (session.last.says, session.last.dice) == ("Vera attacks with pistol: 4 successes, 1 failure.", ())
    for move, args in (("reroll", {"die": 1}), ("use_trait", {"trait": 1})):
        with pytest.raises(gmkit.GmkitError, match="counted at the table"):
            session.do(move, **args)
    page.press(do(resolve))
    assert session.meters["Thug 1.resistance"] == 12 - (4 - 1 - 2) * 5


def test_a_challenge_can_be_counted_too():
    roll = do(challenge, characteristic="intellect", difficulty=1)
    page = pressing(fight(), roll, call(TablePage.on_throw, "2 successes"), do(resolve))
    assert page.session.last.says == "Vera succeeds at Intellect, by 1."


def test_with_only_the_players_dice_gmkit_rolls_for_the_opponents():
    page = pressing(thugs_to_act(), do(attack, target="Vera", kind="fists"))
    assert page.is_waiting
    page.press(call(TablePage.on_players_dice_only))
    for action in (do(reroll, die=1), do(resolve, end=True), do(group_attack, target="Moss", kind="fists")):
        assert page.session.last.move != "end_strip"
        assert page.press(action) is not False
        assert not page.is_waiting
    assert [die.typed for die in page.session.last.dice] == [False] * 12
    page.session.do("set", meter="acting", value="Vera")
    page.poll()
    page.press(SHOOT)
    assert page.is_waiting


def test_with_only_the_players_dice_the_pad_asks_for_shadow_and_not_for_light():
    page = pressing(gmkit.start("witchmother"), do(contest), call(TablePage.on_players_dice_only))
    assert [die.name for die in page.waiting_move.dice] == ["Shadow Die"] * 2
    page.press(call(TablePage.on_throw, "11 4"))
    assert [die.face if die.typed else None for die in page.session.last.dice] == [None, 11, 4]


def test_a_group_is_rolled_in_one_move_with_each_result_shown():
    session = thugs_to_act()
    before = session.state
    assert session.do("group_attack", target="Vera", kind="club", dice=HIT + MISS + HIT) == (
        "Thug: 2 of 3 hit. Vera takes 3 and 3 damage. Moss is up."
    )
    public = "Thug 1 hits Vera for 3. Thug 3 hits Vera for 3. 1 attack misses."
    assert public_entry(session.last)[:2] == (public, ())
    deeds = strips.deeds_by_fighter(TablePage(session).board())
    assert [deed.result for each in deeds.values() for deed in each] == ["hit", "miss", "hit"]
    session.undo()
    assert session.state == before


def test_each_attack_of_a_group_counts_in_replay_s_luck():
    together, singly = thugs_to_act(), thugs_to_act()
    together.do("group_attack", target="Vera", kind="club", dice=HIT + MISS + HIT)
    for dice in (HIT, MISS, HIT):
        singly.do("attack", target="Vera", kind="club", dice=dice)
        singly.do("resolve", end=True)
    (tally,), (one_by_one,) = (
        open_page(route_to("replay", each.path)).timeline.tallies for each in (together, singly)
    )
    assert (tally.rolls, tally.came) == (3, 2)
    assert tally == one_by_one


def test_a_group_turns_on_the_next_opponent_and_stops_when_none_stands():
    session = thugs_to_act(VERA | {"resistance": 1}, THUGS, MOSS | {"resistance": 1})
    session.do("group_attack", target="Vera", kind="fists", dice=HIT + HIT)
    assert [session.meters[name] for name in ("Vera.resistance", "Moss.resistance", "acting")] == [
        0,
        0,
        "Thug 3",
    ]


def test_the_players_learn_nothing_of_a_hidden_member_of_the_group():
    session = thugs_to_act()
    session.do("reveal", who="Thug 2")
    session.do("group_attack", target="Vera", kind="club", dice=MISS + HIT + MISS)
    assert public_entry(session.last).says == "Vera takes 3 damage. 2 attacks miss."
    session.undo()
    session.do("group_attack", target="Vera", kind="club", dice=MISS * 3)
    assert public_entry(session.last).says == "2 attacks miss."


def test_one_who_is_alone_leads_no_group():
    with pytest.raises(gmkit.GmkitError, match="does not lead a group"):
        fight().do("group_attack", target="Thug 1", kind="club")
