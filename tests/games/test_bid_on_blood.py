"""Bid on Blood's rules, with values worked out apart from the code."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError
from gmkit.engine.dice import Dice
from gmkit.engine.move import MoveContext
from gmkit.games.bid_on_blood import GAME
from gmkit.games.bid_on_blood.cards import SLOTS, cards_from_bank
from gmkit.games.bid_on_blood.moves.turn import next_step, reveal
from gmkit.games.bid_on_blood.state import draw_pile
from gmkit.games.bid_on_blood.ui.advice import advice, warnings
from gmkit.session import catalog
from gmkit.testing import GameContract
from gmkit.ui.context import AdviceContext
from gmkit.ui.draw import markup
from tests.playing import session_of
from tests.stories.bid_on_blood import story

S1, S2, S3, S4 = SLOTS


class TestContract(GameContract):
    game = GAME
    revealing_moves = (reveal,)

    def begin(self, scenario, seed):
        """Random presses are slow to get every card down, so every other game starts with one left to lay."""
        session = super().begin(scenario, seed)
        if seed % 2:
            for _ in scenario.bosses:
                session.do("face_up", card=1000)
            for _ in scenario.bosses[1:]:
                session.do("face_down", card=S2)
        return session

    def disguise(self, scenario, state, marker):
        """Anyone may read any assassin's card, so the usual `plant_secrets` covers the scenario."""
        return self.plant_secrets(scenario, marker), state.replace(down=dict.fromkeys(state.down, marker))


def start_game(bosses="ABC", *cards, **house_rules):
    """Slot N holds assassin KN, with the Nth of `cards` for its abilities. One more is in the deck."""
    assassins = [{"name": f"K{n}"} | card for n, card in enumerate([*cards, *[{}] * 5][:5], 1)]
    session = session_of(
        game="bid-on-blood", bosses=list(bosses), assassins=assassins, house_rules=house_rules
    )
    for slot in SLOTS:
        name = f"K{slot[-1]}"
        for other in [other for other in SLOTS if session.state.slots[other] == name]:
            session.do("swap_assassin", slot=other)
        session.do("swap_assassin", slot=slot, name=name)
    for slot, card in zip(SLOTS, assassins, strict=False):
        if session.meters[f"{slot}.money"] != card.get("purse", 0):
            session.do("set", meter=f"{slot}.money", value=card.get("purse", 0))
    return session


def play(session, **plays):
    """Bosses left out tip off about a bid that nobody makes."""
    living = session.state.living
    idle = {boss: [S4, living[n - 1]] for n, boss in enumerate(living)}
    session.do("reveal", plays=idle | plays)
    return session


def thousands(session):
    """The bosses' money, then the slots'."""
    return [value // 1000 for name, value in session.meters.items() if name.endswith(".money")]


def generals(session):
    return list(session.state.generals.values())


def test_set_up():
    session = session_of(game="bid-on-blood", bosses=["A", "B", "C"])
    assert session.state.hand("B") == [1000, 2000, 3000, 4000, "A", "C", *SLOTS]
    assert (generals(session), thousands(session)) == ([2, 2, 2], [10, 10, 10, 0, 0, 0, 0])
    assert len(set(session.state.slots.values())) == 4
    assert [play(session).meters["in_town"] for _ in range(4)] == [2, 3, 4, 1]


RICH, PLAIN = {"purse": 5000}, {}
TURNS = {
    "the top bid kills and collects": (
        [PLAIN, RICH], {}, {"A": [3000, S2], "B": [S3, 2000]}, [12, 10, 10, 3, 0, 0, 0], [2, 2, 2]
    ),
    "a bid on the one In Town hires the next slot, and no boss is hit": (
        [RICH], {}, {"A": [S1, 1000], "B": [4000, "C"]}, [14, 10, 10, 0, 1, 0, 0], [2, 2, 2]
    ),
    "bids on one assassin do not add up": (
        [], {}, {"A": [2000, S2], "B": [2000, S2], "C": [3000, S3]}, [10, 10, 7, 3, 0, 0, 0], [2, 2, 2]
    ),
    "tied bids hire nobody": (
        [PLAIN, RICH], {}, {"A": [2000, S2], "B": [2000, S3]}, [10, 10, 10, 0, 5, 0, 0], [2, 2, 2]
    ),
    "or the earliest seat": (
        [PLAIN, RICH], {"ties": "earliest"}, {"B": [2000, S2], "C": [2000, S3]}, [10, 13, 10, 2, 0, 0, 0], [2, 2, 2]
    ),
    "a tied total goes to the earliest buyer": (
        [], {"ties": "earliest"}, {"A": [2000, "C"], "C": [2000, "A"]}, [8, 10, 10, 2, 0, 0, 0], [2, 2, 1]
    ),
    "a tip about a losing bid saves the assassin from the winning one": (
        [PLAIN, RICH], {}, {"A": [4000, S2], "B": [1000, S2], "C": [S2, "B"]}, [6, 10, 15, 4, 0, 0, 0], [2, 2, 2]
    ),
    "a tipster is paid before the fee arrives": (
        [RICH], {}, {"A": [4000, S2], "B": [1000, S1], "C": [S1, "B"]}, [6, 10, 15, 4, 0, 0, 0], [2, 2, 2]
    ),
    "a tip that names the wrong boss saves nobody": (
        [PLAIN, RICH], {}, {"A": [1000, S2], "C": [S2, "B"]}, [14, 10, 10, 1, 0, 0, 0], [2, 2, 2]
    ),
    "the earlier of two tipsters gets the purse": (
        [PLAIN, RICH], {}, {"A": [S2, "C"], "B": [S2, "C"], "C": [1000, S2]}, [15, 10, 9, 1, 0, 0, 0], [2, 2, 2]
    ),
    "hits add up, and all in the total pay": (
        [], {}, {"A": [2000, "C"], "B": [3000, "C"], "C": [4000, "A"]}, [8, 7, 10, 5, 0, 0, 0], [2, 2, 1]
    ),
    "small protection is safe": (
        [], {}, {"A": [4000, "C"], "C": [1000, 2000]}, [6, 10, 7, 7, 0, 0, 0], [2, 2, 2]
    ),
    "equal protection turns nobody": (
        [], {}, {"A": [3000, "C"], "C": [1000, 2000]}, [7, 10, 7, 6, 0, 0, 0], [2, 2, 2]
    ),
    "more turns on the largest buyer": (
        [], {}, {"A": [1000, "C"], "B": [2000, "C"], "C": [1000, 3000]}, [9, 8, 6, 7, 0, 0, 0], [2, 1, 2]
    ),
    "or the earliest of equals": (
        [], {}, {"A": [1000, "C"], "B": [1000, "C"], "C": [1000, 2000]}, [9, 9, 7, 5, 0, 0, 0], [1, 2, 2]
    ),
    "protection is kept if nobody comes": (
        [], {}, {"A": [1000, "B"], "C": [3000, 4000]}, [9, 10, 10, 1, 0, 0, 0], [2, 1, 2]
    ),
    "the earlier of two threats gets a purse": (
        [RICH, RICH, RICH], {}, {"B": [S1, S2], "C": [S2, S3]}, [10, 20, 15, 0, 0, 0, 0], [2, 2, 2]
    ),
    "a threat fails if either was paid": (
        [RICH, RICH], {}, {"A": [1000, "C"], "B": [S1, S2]}, [9, 10, 10, 6, 5, 0, 0], [2, 2, 1]
    ),
    "or is dead": (
        [PLAIN, RICH], {}, {"A": [1000, S3], "B": [S3, S2]}, [9, 10, 10, 1, 5, 0, 0], [2, 2, 2]
    ),
    "unless threats always work": (
        [RICH, RICH], {"threaten": "always"}, {"A": [1000, "C"], "B": [S1, S2]}, [9, 21, 10, 0, 0, 0, 0], [2, 2, 1]
    ),
    "a failed bid and a hit earn a recruit": (
        [PLAIN, {"least_bid": 2000}], {}, {"A": [1000, S2], "B": [1000, "C"], "C": ["A", "B"]},
        [10, 9, 10, 1, 0, 0, 0], [2, 2, 2],
    ),
    "protection earns none": (
        [], {}, {"A": [1000, S2], "B": [1000, 2000], "C": ["A", "B"]}, [9, 10, 10, 1, 0, 0, 0], [2, 2, 2]
    ),
    "losing bids and hits can be forfeited": (
        [], {"losing_bids": "forfeited"}, {"A": [1000, "B"], "B": [2000, "A"], "C": [3000, S2]},
        [9, 8, 7, 6, 0, 0, 0], [1, 2, 2],
    ),
    "but not to the dead": (
        [], {"losing_bids": "forfeited"}, {"A": [4000, S1], "B": [2000, S3], "C": [3000, "A"]},
        [6, 10, 10, 0, 4, 0, 0], [2, 2, 2],
    ),
    "a total under the least fee": (
        [{"least_fee": 4000}], {}, {"A": [1000, "C"], "B": [2000, "C"]}, [10, 10, 10, 0, 0, 0, 0], [2, 2, 2]
    ),
    "a total at the least fee": (
        [{"least_fee": 3000}], {}, {"A": [1000, "C"], "B": [2000, "C"]}, [9, 8, 10, 3, 0, 0, 0], [2, 2, 1]
    ),
    "a bid too small to kill lets a smaller one win": (
        [PLAIN, {"least_bid": 4000}, RICH | {"least_bid": 1000}], {}, {"A": [3000, S2], "B": [1000, S3]},
        [10, 14, 10, 1, 0, 0, 0], [2, 2, 2],
    ),
    "the deaf keep their purse": (
        [RICH | {"deaf": True}, RICH], {}, {"A": [S1, S2]}, [15, 10, 10, 5, 0, 0, 0], [2, 2, 2]
    ),
    "one never turns": (
        [{"turns": "never"}], {}, {"A": [1000, "C"], "C": [3000, 4000]}, [9, 10, 3, 8, 0, 0, 0], [2, 2, 2]
    ),
    "one turns on equal money": (
        [{"turns": "equal"}], {}, {"A": [3000, "C"], "C": [1000, 2000]}, [7, 10, 7, 6, 0, 0, 0], [1, 2, 2]
    ),
}  # fmt: skip


@pytest.mark.parametrize(("cards", "house", "plays", "money", "left"), TURNS.values(), ids=TURNS)
def test_a_turn(cards, house, plays, money, left):
    session = play(start_game("ABC", *cards, **house), **plays)
    assert (thousands(session), generals(session)) == (money, left)


@pytest.mark.parametrize("late", [[S2, S3], ["A", "B"]])
def test_a_boss_who_is_out_takes_no_later_step(late):
    session = start_game("ABC", PLAIN, RICH)
    session.do("set", meter="C.generals", value=1)
    play(session, A=[1000, "C"], B=[2000, "C"], C=late)
    assert (thousands(session), generals(session)) == ([9, 8, 0, 3, 5, 0, 0], [2, 2, 0])
    with pytest.raises(GmkitError, match="C is out of the game"):
        play(session, A=[2000, "C"])


def test_the_dead_return_only_when_the_deck_is_empty():
    session = play(start_game("ABC", PLAIN, PLAIN, PLAIN, PLAIN, {"purse": 6000}), A=[1000, S3])
    assert (session.state.slots[S3], session.state.money[S3], session.state.dead) == (
        "K5",
        (2000, 4000),
        ("K3",),
    )
    play(session, B=[1000, S1])
    assert session.state.slots[S1] in ("K1", "K3")
    assert session.state.dead == ()


def test_a_whole_game_is_won_and_can_be_reopened():
    session = story()
    assert (session.meters["status"], session.meters["turn"], generals(session)) == ("won", 8, [0, 0, 0, 3])
    with pytest.raises(GmkitError, match="Reopen"):
        session.do("face_up", card=S1)
    session.do("set", meter="status", value="playing")
    with pytest.raises(GmkitError, match="Only one boss is standing"):
        session.do("face_up", card=S1)
    with pytest.raises(GmkitError, match="last boss standing"):
        session.do("set", meter="Marchetti.generals", value=0)
    session.do("set", meter="Vesna.generals", value=1)
    assert session.do("face_up", card="marchetti") == "Vesna plays Marchetti face up."


@pytest.mark.parametrize(
    ("move", "args", "why"),
    [
        ("reveal", {"plays": {"A": [1000, 1000], "B": [S1, S2]}}, "A holds only one 1000 card"),
        ("reveal", {"plays": {"A": [S1, "Slot 1"], "B": [S1, S2]}}, "only one slot 1"),
        ("reveal", {"plays": {"A": ["A", 1000], "B": [S1, S2]}}, "none of their own"),
        ("reveal", {"plays": {"A": [5000, "B"], "B": [S1, S2]}}, "No card is worth 5000"),
        ("reveal", {"plays": {"A": ["slot 5", "B"], "B": [S1, S2]}}, "no card called"),
        ("reveal", {"plays": {"A": [1000], "B": [S1, S2]}}, "two cards, not 1"),
        ("reveal", {"plays": {"A": [S1, S2], "a": [S1, S2]}}, "two pairs"),
        ("reveal", {"plays": {"A": [1000, "B"]}}, "two cards from B"),
        ("face_up", {"boss": "B", "card": 1000}, "A plays face up next"),
        ("face_down", {"card": 1000}, "A plays face up next"),
        ("next_step", {}, "No reveal"),
        ("remove_boss", {"who": "A"}, "needs 2 bosses"),
        ("add_boss", {"name": "a"}, "here twice"),
        ("rename_boss", {"who": "A", "name": "Slot 2"}, "name of a card"),
        ("hand_over", {"card": 1000, "giver": S1}, "holds no 1000"),
        ("edit_assassin", {"who": "The Knife", "purse": 1500}, "thousands"),
    ],
)
def test_refusals(move, args, why):
    with pytest.raises(GmkitError, match=why):
        session_of(game="bid-on-blood", bosses=["A", "B"]).do(move, **args)


def test_a_reveal_goes_a_step_at_a_time_and_survives_a_restart():
    session = start_game()
    session.do("reveal", plays={"A": ["4,000", "C"], "B": [1000, "C"], "C": [3000, 4000]}, by_step=True)
    assert thousands(session) == [10, 10, 10, 0, 0, 0, 0]
    assert session.do("next_step") == "A pays K1 4000 to hit C. B pays K1 1000 to hit C."
    session = gmkit.resume(session.path)
    assert session.do("next_step") == "C pays K1 7000 and is safe. K1 turns on A."
    assert (
        session.state.reveal.beats[-1].lines[-1].why
        == "7000 against 5000 is more than the hit, and A paid the most."
    )
    assert session.do("next_step") == "K1 shoots one of A’s generals."
    assert session.last.star
    assert session.do("next_step") == "Turn 2: K2 is In Town."


def test_changes_by_hand_in_mid_reveal_make_no_money():
    session = start_game()
    session.do("reveal", plays={"A": [4000, "C"], "B": [1000, "C"], "C": [S3, S4]}, by_step=True)
    session.do("hand_over", card=4000, giver="A", taker=S3)
    session.do("set", meter="B.generals", value=0)
    session.do("next_step", to_the_end=True)
    assert (thousands(session), generals(session)) == ([6, 0, 14, 0, 0, 0, 0], [2, 0, 1])


def test_setting_a_sum_keeps_the_cards_that_fit():
    session = start_game()
    session.do("set", meter="A.money", value=11000)
    session.do("set", meter="B.money", value=8000)
    assert (session.state.money["A"], session.state.money["B"]) == (
        (1000, 1000, 2000, 3000, 4000),
        (1000, 3000, 4000),
    )
    assert thousands(play(session, A=[1000, 1000], C=[4000, "A"]))[:4] == [9, 8, 6, 6]


@pytest.mark.parametrize(("gone", "due"), [("A", "C"), ("B", "C"), ("C", "D"), ("D", "C")])
def test_removing_a_boss_skips_nobody(gone, due):
    session = start_game("ABCD")
    session.do("face_up", card=1000)
    session.do("face_up", card=S1)
    session.do("remove_boss", who=gone)
    assert session.state.due == ("up", due)


def test_bosses_and_assassins_are_added_and_renamed_in_play():
    session = session_of(game="bid-on-blood", bosses=["A", "B"])
    session.do("face_up", card="B")
    session.do("rename_boss", who="B", name="47")
    session.do("edit_assassin", who=session.state.slots[S1], name="衛兵", least_fee=4000)
    session.do("add_assassin", name="K'tharr")
    session.do("swap_assassin", slot=2, name="k'tharr")
    for _ in range(3):
        session.do("add_boss")
    with pytest.raises(GmkitError, match="5 bosses at most"):
        session.do("add_boss")
    assert (
        session.scenario.bosses == tuple(session.state.generals) == ("A", "47", "Boss 3", "Boss 4", "Boss 5")
    )
    assert (session.state.up, session.state.slots[S2]) == ({"A": "47"}, "K'tharr")
    assert thousands(play(session, A=[3000, "47"]))[0] == 10


def test_a_renamed_boss_keeps_their_seat_and_the_cards_played_on_them():
    session = start_game()
    for move, cards in ("face_up", [1000, "A", "A"]), ("face_down", ["B", S1, 2000]):
        for card in cards:
            session.do(move, card=card)
    session.do("rename_boss", who="A", name="Z")
    session.do("rename_boss", who="B", name="A")
    session = gmkit.resume(session.path)
    session.do("reveal", by_step=True)
    assert session.state.reveal.pairs == (("Z", 1000, "A"), ("A", "Z", S1), ("C", "Z", 2000))


def test_a_dead_assassin_who_is_renamed_stays_dead():
    session = play(start_game(), A=[1000, S3])
    session.do("edit_assassin", who="K3", name="Ghost")
    assert (session.state.dead, draw_pile(session.scenario, session.state)) == (("Ghost",), [])


def test_the_chance_of_a_trick_in_the_first_deal():
    scenario = gmkit.load("the-empty-chair")
    deals = list(combinations(scenario.assassins, 4))
    share = sum(any(card.deaf for card in deal) for deal in deals) / len(deals)
    assert sum(bool(card.abilities) for card in scenario.assassins) == 18
    assert f"Deaf to threats</td><td>4</td><td>{share:.0%}" in markup(
        advice(AdviceContext(scenario, None, None))
    )
    assert warnings(scenario) == []
    fussy = catalog.from_data(
        {"game": GAME.name, "bosses": ["A", "B"], "assassins": [{"name": "K", "least_fee": 5000}]}
    )
    assert "K will never take a hit" in warnings(fussy)[0]


HOUSE_RULES = st.fixed_dictionaries(
    {
        "ties": st.sampled_from(["nobody", "earliest"]),
        "losing_bids": st.sampled_from(["returned", "forfeited"]),
        "threaten": st.sampled_from(["idle", "always"]),
    }
)


@pytest.fixture(scope="module")
def assassins():
    return gmkit.load("the-empty-chair").assassins


@settings(max_examples=60)
@given(seed=st.integers(0, 10**6), bosses=st.integers(2, 5), cards=st.integers(4, 18), house=HOUSE_RULES)
def test_money_comes_only_with_a_new_assassin_and_leaves_only_with_a_fallen_boss(
    assassins, seed, bosses, cards, house
):
    chance = Random(seed)
    data = {
        "bosses": list("ABCDE"[:bosses]),
        "assassins": chance.sample(assassins, cards),
        "house_rules": house,
    }
    scenario = catalog.from_data(data | {"game": GAME.name})
    state = GAME.begin(scenario, Dice(chance))
    for _ in range(80):
        if state.status == "won":
            assert len(state.living) == 1
            break
        before, context = state, MoveContext(GAME, scenario, state, Dice(chance))
        if state.revealing:
            state = next_step(context).state
        else:
            plays = {boss: chance.sample(state.hand(boss), 2) for boss in state.living}
            state = reveal(context, plays=plays, by_step=True).state
        expected = Counter(card for money in before.money.values() for card in money)
        for boss in set(before.living) - set(state.living):
            expected -= Counter(before.money[boss])
        for slot in SLOTS:
            if state.is_alive(slot) and not before.is_alive(slot):
                expected += Counter(cards_from_bank(scenario.assassin(state.slots[slot]).purse))
        assert Counter(card for money in state.money.values() for card in money) == expected
        living = [state.slots[slot] for slot in SLOTS if state.is_alive(slot)]
        everyone = [*living, *state.dead, *(card.name for card in draw_pile(scenario, state))]
        assert sorted(everyone) == sorted(card.name for card in scenario.deck)


def test_the_last_boss_standing_is_not_shot():
    session = start_game("AB")
    session.do("set", meter="A.generals", value=1)
    session.do("reveal", plays={"A": [S4, "B"], "B": [1000, "A"]}, by_step=True)
    while session.state.reveal.hunted != "A":
        session.do("next_step")
    session.do("set", meter="B.generals", value=0)
    assert session.do("next_step", to_the_end=True) == "A takes the throne."
    assert session.state.generals == {"A": 1, "B": 0}
