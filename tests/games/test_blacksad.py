"""Blacksad's dice, damage, health and odds, with fixed dice and values worked out apart from the code."""

import re
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError
from gmkit.engine.deferred import DeferredWork
from gmkit.games.blacksad import GAME, odds, order, rules
from gmkit.games.blacksad.rules import Pool
from gmkit.games.blacksad.scenario import Character
from gmkit.games.blacksad.ui.advice import ATTACKER, advice
from gmkit.games.blacksad.ui.printout import printout
from gmkit.session import catalog
from gmkit.testing import GameContract
from gmkit.ui.choices import Choices
from gmkit.ui.context import AdviceContext
from gmkit.ui.draw import markup
from tests.games.disguises import with_newcomer_in_line, with_secret_tags
from tests.playing import session_of

VERA = {"name": "Vera", "role": "main", "fortitude": 3, "reflexes": 4, "willpower": 2, "intellect": 3}
THUG = {"name": "Thug", "fortitude": 2, "reflexes": 3, "willpower": 2, "intellect": 2}


class TestContract(GameContract):
    game = GAME

    def begin(self, scenario, seed):
        """Random play seldom wounds someone who has Drive before their strip comes."""
        session = super().begin(scenario, seed)
        for fighter in session.state.fighters:
            if fighter.drive:
                session.do("set", meter=f"{fighter.name}.resistance", value=fighter.resistance // 2)
        return session

    def plant_secrets(self, scenario, marker):
        cast = tuple(each.replace(notes=marker, traits={marker: 2}) for each in scenario.cast)
        return super().plant_secrets(scenario, marker).replace(cast=cast)

    def disguise(self, scenario, state, marker):
        """Other figures for every enemy, other names for the hidden, and one more ambusher."""

        def recast(character):
            # Doubling every Initiative keeps the order, which the players do see.
            character = character.replace(initiative=2 * rules.initiative(character) + 1, notes=marker)
            if character.is_main:
                return character
            figures = {"protection": 9, "defense": 9, "endurance": 77, "resistance": 300, "drive": 9}
            return character.replace(
                reflexes=6 - character.reflexes, traits={marker: 3}, attack=marker, **figures
            )

        def alter(fighter):
            fighter = fighter._replace(aspect=marker, last_kind=marker, last_target=marker)
            if fighter.hidden:
                return fighter._replace(name=marker + fighter.name, resistance=1, health=3, alias=marker)
            if fighter.character(scenario).is_main:
                return fighter
            return fighter._replace(
                resistance=fighter.resistance and fighter.resistance + 50, drive=fighter.drive + 3
            )

        ambusher = Character(id=marker, name=marker)
        chart = dict.fromkeys([*scenario.damage, marker], 9)
        other = scenario.replace(cast=(*map(recast, scenario.cast), ambusher), damage=chart)
        secret = state.replace(fighters=tuple(map(alter, state.fighters)), deed=None)
        secret = with_secret_tags(secret, marker)
        secret = order.add_fighters(other, secret, ambusher, 1, hidden=True)
        return other, with_newcomer_in_line(secret, is_acting=len(state.done) % 2 == 1)


def fight(*cast, **more):
    return session_of(game="blacksad", cast=list(cast or (VERA, THUG)), **more)


def shows(session, name, *figures):
    """Resistance, health and Drive, or as many of them as are given."""
    meters = [session.meters[f"{name}.{meter}"] for meter in ("resistance", "health", "drive")]
    assert meters[: len(figures)] == list(figures)


def refused(session, words, move, **args):
    before = session.last
    with pytest.raises(GmkitError, match=words):
        session.do(move, **args)
    assert session.last is before


def strike(session, dice, kind="pistol", target="Thug", scratch=False, **more):
    session.do("attack", target=target, kind=kind, dice=dice, **more)
    return session.do("resolve", scratch=scratch)


def test_figures_are_derived_unless_given():
    def figures(**keys):
        return [derive(Character(**keys)) for derive in rules.DERIVED.values()]

    assert figures(**VERA) == [7, 2, 5, 15, 5]
    assert figures(**THUG) == [5, 2, 4, 12, 0]
    assert figures(**THUG, initiative=0, defense=0, endurance=10, drive=2) == [0, 0, 10, 30, 2]
    assert figures(**VERA, resistance=1, drive=0) == [7, 2, 5, 1, 0]


@pytest.mark.parametrize(
    ("pool", "faces", "count"),
    [
        (Pool(3), (2, 2, 5, 1, 3, 3), (1, 1)),  # the publisher's example
        (Pool(3), (1, 4, 6, 4, 5, 6), (3, 0)),
        (Pool(1, 5), (3, 1, 3, 4, 5, 6), (4, 1)),
        (Pool(5, 2), (1, 1, 1, 1, 1, 6, 6), (4, 0)),
        (Pool(3, trait=3), (1, 3, 2, 5, 5, 5), (2, 0)),
        (Pool(2, 1, trait=2), (1, 1, 3, 5, 5, 5), (0, 0)),
        (Pool(2, trait=2, trait_rule="successes"), (3, 6, 2, 2, 2, 2), (3, 0)),
    ],
)
def test_reading_the_dice(pool, faces, count):
    assert len(rules.roll(pool).dice) == len(faces)
    assert rules.roll(pool).read(faces) == count


@given(st.lists(st.integers(1, 6), min_size=1, max_size=5), st.integers(0, 3))
def test_no_other_placing_of_a_trait_does_better(faces, trait):
    placings = (adds for adds in product(range(trait + 1), repeat=len(faces)) if sum(adds) == trait)
    best = max(sum(face + add >= 4 for face, add in zip(faces, adds, strict=True)) for adds in placings)
    assert rules.tally_with_trait(Pool(len(faces), trait=trait), tuple(faces)).successes == best


def test_a_tension_six_is_not_doubled_twice_and_nothing_is_applied_until_resolved():
    session = fight()
    session.do("attack", target="thug", kind="Fists", tension=1, dice=[4, 1, 1, 1, 6, 2])
    shows(session, "Thug", 12)
    refused(session, "dice on the table", "end_strip")
    refused(session, "balance 0", "resolve", scratch=True)
    resumed = gmkit.resume(session.path)
    assert resumed.state.throw.faces == (4, 1, 1, 1, 6, 2)
    assert resumed.do("resolve") == "Vera hits Thug for 2."
    refused(resumed, "no dice on the table", "resolve")


def test_rerolls_come_once_and_before_the_trait():
    session = fight()
    session.do("attack", target="Thug", kind="fists", tension=1, trait=1, dice=[4, 4, 1, 1, 1, 1])
    refused(session, "never rerolled", "reroll", die=5)
    refused(session, "1 to 6", "reroll", die=7)
    session.do("reroll", die=3, dice=[3])
    session.do("reroll", die=6, dice=[6])
    refused(session, "once at most", "reroll", die=3)
    assert session.state.balance(session.state.throw) == 4 - 1 - 2
    session.do("use_trait", trait=0)
    assert session.state.balance(session.state.throw) == 0


def test_balance_zero_is_an_aspect_or_a_scratch():
    session, dice = fight(VERA, THUG | {"protection": 1, "endurance": 2, "resistance": 9}), [4, 4, 1, 1, 2, 2]
    assert strike(session, dice) == "Vera misses Thug, but gains an aspect: The upper hand."
    session.do("spend_aspect", who="Vera")
    refused(session, "no temporary aspect", "spend_aspect", who="Vera")
    strike(session, dice, "shotgun", scratch=True)
    shows(session, "Thug", 9 - (3 - 1), 1)


def test_who_defends():
    session, dice = fight(VERA, THUG | {"aware": False}), [4, 1, 1, 1, 2, 2]
    assert "hits Thug for 2" in strike(session, dice, "fists")
    assert strike(session, dice, defending=True) == "Vera misses Thug."
    session.do("end_strip")
    assert strike(session, dice) == "Vera misses Thug."
    assert "hits Thug for 2" in strike(session, dice, "fists", defending=False)


@pytest.mark.parametrize(("health", "says"), [(1, "by 2"), (2, "by 1"), (3, "but gains")])
def test_injuries_add_failures_to_a_challenge(health, says):
    session = fight()
    session.do("set", meter="Vera.health", value=health)
    session.do("challenge", characteristic="intellect", difficulty=1, dice=[4, 5, 6, 2, 2, 2])
    assert says in session.do("resolve")


def test_a_challenge_out_of_turn_leaves_the_strip_alone():
    session = fight()
    session.do("challenge", who="Thug", characteristic="willpower", dice=[1, 1, 1, 2, 2, 2])
    refused(session, "not the strip", "resolve", end=True)
    assert session.do("resolve") == "Thug fails at Willpower."
    session.do("delay")
    assert session.meters["acting"] == "Thug"


@pytest.mark.parametrize(
    ("damage", "left", "health"), [(3, 9, 0), (4, 8, 1), (11, 1, 2), (12, 0, 3), (99, 0, 4)]
)
def test_each_whole_endurance_costs_a_level(damage, left, health):
    session = fight()
    session.do("hurt", who="Thug", damage=damage)
    shows(session, "Thug", left, health)


def test_undo_after_overkill_restores_everything():
    session = fight()
    session.do("attack", target="Thug", kind="pistol", tension=1, dice=[6, 6, 6, 6, 6, 6])
    before = session.state
    assert "for 25" in session.do("resolve")
    shows(session, "Thug", 0, 4)
    assert session.last.star
    session.undo()
    assert session.state == before
    shows(session, "Thug", 12, 0)


def test_no_hit_heals_and_no_healing_overflows():
    session = fight(VERA, THUG | {"protection": 9})
    session.do("set", meter="Thug.resistance", value=10)
    strike(session, [4, 4, 4, 1, 2, 2])
    session.do("hurt", who="Thug", damage=1)
    shows(session, "Thug", 10, 0)
    session.do("heal", who="Thug", points=50)
    shows(session, "Thug", 12)
    refused(session, "0 to 12", "set", meter="Thug.resistance", value=13)


def test_the_unconscious_keep_a_strip_while_they_have_drive():
    session = fight(VERA | {"drive": 1}, THUG)
    refused(session, "too little", "recover")
    session.do("hurt", who="Vera", damage=15)
    refused(session, "out cold", "attack", target="Thug", kind="fists")
    session.do("recover")
    shows(session, "Vera", 7, 3, 0)
    session.do("set", meter="Vera.resistance", value=0)
    assert session.meters["acting"] == "Thug"
    session.do("rest")
    shows(session, "Vera", 15, 3, 0)


def test_editing_keeps_what_was_lost():
    session = fight(VERA, THUG | {"count": 2})
    session.do("hurt", who="Thug 1", damage=3)
    session.do("edit", who="Thug 1", figure="fortitude", value=3)
    shows(session, "Thug 1", 12)
    shows(session, "Thug 2", 15)
    session.do("edit", who="Thug 2", figure="initiative", value=9)
    assert session.meters["acting"] == "Thug 1"
    session.do("edit", who="Thug 2", figure="initiative")
    assert session.meters["acting"] == "Vera"
    refused(session, "limit is 5", "edit", who="Vera", figure="reflexes", value=6)


def test_each_line_of_the_chart_is_ours_until_it_changes():
    session = fight(VERA | {"attack": "Knife"}, THUG)
    refused(session, "(?i)damage is missing", "set_damage", kind="chair")
    session.do("set_damage", kind="chair", damage=2)
    session.do("drop_damage", kind="knife")
    assert session.scenario.house_kinds == ["fists", "club", "pistol", "shotgun"]
    session.do("set_damage", kind="Pistol", damage=6)
    assert session.scenario.house_kinds == ["fists", "club", "shotgun"]
    assert "for 6" in strike(session, [4, 4, 4, 1, 2, 2])


@pytest.mark.parametrize(
    ("cast", "words"),
    [
        ([{"name": "A", "attack": "pistle"}], "Did you mean pistol"),
        (["Al", "al"], "here twice"),
        ([{"name": "Thug", "count": 2}, "Thug 2"], "one of the group"),
        ([{"name": name, "count": 50} for name in "ABC"], "limit is 100"),
    ],
)
def test_a_cast_that_disagrees_is_refused(cast, words):
    with pytest.raises(GmkitError, match=words):
        catalog.from_data({"game": "blacksad", "cast": cast})


def balance_by_icepool(action, tension=0, trait=0, outright=False):
    def best(*faces):
        costs = sorted(max(0, 4 - face) for face in faces)
        return max(n for n in range(len(costs) + 1) if sum(costs[:n]) <= trait)

    black = (
        action @ (icepool.d6 >= 4) + trait
        if outright
        else icepool.d6.pool(action).expand().map(best, star=True)
    )
    red, white = icepool.Die([-1, 0, 0, 1, 1, 2]), icepool.Die([-1, 0, 0, 0, 0, 1])
    return black + tension @ red + max(0, 6 - action - tension) @ white


def test_the_odds_table_agrees_with_the_reference_and_with_icepool():
    cast = [VERA, THUG | {"count": 2, "protection": 3}, {"name": "Boss", "reflexes": 5, "late": True}]
    table = gmkit.odds(
        catalog.from_data({"game": "blacksad", "cast": cast, "damage": {"fists": 2, "gun": 5}})
    )
    assert list(table.columns) == ["attacker", "target", "kind", "hit", "scratch", "mean_damage"]
    assert len(table) == 2 * 3 * 2
    assert [table.hit[0], table.scratch[0]] == pytest.approx([0.348958333, 0.302083333], abs=1e-9)
    figures = {"Vera": (4, 2, 0), "Thug": (3, 2, 3), "Boss": (5, 3, 0)}
    for row in table.itertuples():
        (reflexes, *_), (_, defense, protection) = figures[row.attacker[:4]], figures[row.target[:4]]
        balance = balance_by_icepool(reflexes) - defense
        damage = (balance * {"fists": 2, "gun": 5}[row.kind] - protection).clip(0)
        theirs = [balance.probability(">", 0), balance.probability(0), damage.mean()]
        assert [row.hit, row.scratch, row.mean_damage] == pytest.approx(theirs, abs=1e-9)


@pytest.mark.parametrize("pool", [Pool(4, 1, 2), Pool(5, 5, 3), Pool(1, 0, 1), Pool(3, 2, 2, "successes")])
def test_the_live_odds_agree_with_icepool(pool):
    balance = balance_by_icepool(*pool[:3], outright=pool.trait_rule == "successes") - 1 - 2
    damage, ours = (balance * 4 - 1).clip(0), odds.roll_odds(pool, 2, 2, 4, 1)
    assert dict(ours.spread) == pytest.approx({n: damage.probability(n) for n in damage}, abs=1e-9)
    assert ours.knock_out(7) == pytest.approx(damage.probability(">=", 7), abs=1e-9)


def test_attacks_to_knock_out():
    half = Fraction(1, 2)
    assert odds.attacks_to_knock_out(odds.RollOdds(half, 0, ((0, half), (3, half))), 7) == 6
    assert odds.attacks_to_knock_out(odds.RollOdds(1, 0, ((1, half), (2, half))), 2) == 1.5


def test_advice_weighs_the_chosen_attacker():
    def advise(*cast, attacker=""):
        scenario, choices = catalog.from_data({"game": "blacksad", "cast": list(cast)}), Choices()
        choices[ATTACKER] = attacker
        return markup(advice(AdviceContext(scenario, choices, DeferredWork())))

    assert "35%" in advise(VERA, THUG)
    assert "22%" in advise(VERA, THUG, attacker="thug")
    assert "never" in advise(VERA, THUG | {"protection": 99})
    assert "Give the cast" in advise()


def test_on_paper_every_figure_is_worked_out():
    paper = str(markup(printout(gmkit.load("fog-on-pier-nine"))))
    words = " ".join(re.sub("<[^>]*>", " ", paper).split())
    assert "Docker secondary Initiative 4 · Defense 1 · Endurance 3 · Protection 0" in words
    assert "Fortitude 2 · Reflexes 2 · Willpower 1 · Intellect 2" in words
    assert "Nora Sable 35% · 2.5" in words  # Reflexes 4 against Magpie's Defense of 2
    assert "house values" in words
