"""A plain fight, with fixed dice and values worked out by hand."""

from random import Random

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.engine.dice import Dice
from gmkit.games.fight import GAME, rules
from gmkit.games.fight.scenario import Character
from gmkit.games.fight.ui.dialogs import enter_initiative
from gmkit.pages.table.page import TablePage
from gmkit.serve.players_view import players_view
from gmkit.session import catalog
from gmkit.testing import GameContract
from gmkit.ui.actions import open_dialog
from tests.games.disguises import with_newcomer_in_line, with_secret_tags
from tests.playing import session_of

ANN = {"name": "Ann", "side": "party", "hp": 12, "ac": 15, "initiative": 15}
ORC = {"name": "Orc", "hp": 10, "initiative": 10}


class TestContract(GameContract):
    game = GAME

    def scenarios(self):
        """In the second, all are tied."""
        cast = [{"name": "Ann", "side": "party"}, {"name": "Rat", "count": 8}]
        by_side = {"game": "fight", "by_side": True, "initiative": 3, "cast": cast}
        return [*super().scenarios(), catalog.from_data(by_side)]

    def plant_secrets(self, scenario, marker):
        cast = tuple(each.replace(notes=marker) for each in scenario.cast)
        return super().plant_secrets(scenario, marker).replace(cast=cast)

    def disguise(self, scenario, state, marker):
        """Other figures for every foe, other names for the hidden, secret tags, and one more ambusher."""

        def alter(fighter):
            fighter = fighter._replace(initiative=2 * fighter.initiative + 1, ac=77)
            if fighter.hidden:
                return fighter._replace(name=marker + fighter.name, alias=marker, max_hp=7, damage=1)
            if fighter.is_party:
                return fighter
            return fighter._replace(max_hp=fighter.max_hp and fighter.max_hp * 3, damage=fighter.damage * 3)

        ambusher = Character(id=marker, name=marker)
        other = scenario.replace(cast=(*(each.replace(notes=marker) for each in scenario.cast), ambusher))
        secret = with_secret_tags(state.replace(fighters=tuple(map(alter, state.fighters))), marker)
        secret = rules.add_fighters(other, secret, ambusher, 1, Dice(Random(0)), hidden=True)
        return other, with_newcomer_in_line(secret, is_acting=len(state.done) % 2 == 1)


def fight(*cast, **more):
    return session_of(game="fight", cast=list(cast or (ANN, ORC)), **more)


def ranked(**initiatives):
    return [{"name": name, "initiative": initiative} for name, initiative in initiatives.items()]


def turns(session, count):
    """Who takes each of the next turns."""
    acting = []
    for _ in range(count):
        acting.append(session.meters["acting"])
        session.do("next_turn")
    return "".join(acting)


def seen(session):
    return GAME.public(session.scene_log())


def test_hit_points_are_a_number_or_dice_for_each_and_a_group_rolls_initiative_once():
    session = fight(ANN, {"name": "Rat", "count": 3, "hp": "1d4-1", "initiative": "d20+2", "late": True})
    session.do("add", name="Rat", dice=[14, 4, 1, 3])
    figures = [(each.name, each.hp, each.initiative) for each in session.state.fighters]
    assert figures == [("Ann", 12, 15), ("Rat 1", 3, 16), ("Rat 2", 1, 16), ("Rat 3", 2, 16)]
    with pytest.raises(GmkitError, match="“lots” is not a number"):
        fight(ORC | {"hp": "lots"})


def test_each_side_rolls_once_and_the_party_wins_a_tie():
    cast = ["X", {"name": "A", "side": "party", "initiative": 20}, "Y", {"name": "B", "side": "party"}]
    session = fight(*cast, by_side=True, initiative="d6")
    session.do("initiative", dice=[5, 2])
    assert turns(session, 4) == "XYAB"
    session.do("initiative", totals={"B": 3}, dice=[3])
    assert turns(session, 4) == "ABXY"


def test_a_new_initiative_in_mid_round_gives_nobody_a_second_turn():
    session = fight(*ranked(A=9, B=7, C=5))
    turns(session, 1)
    session.do("initiative", totals={"A": 1, "C": 8}, roll=False)
    assert turns(session, 5) == "CBCBA"


def test_a_group_that_was_added_in_play_is_asked_for_one_initiative_by_its_name():
    session = fight()
    session.do("add", name="Wight", count=2)
    page = TablePage(session)
    page.press(open_dialog(enter_initiative))
    assert "<span>Wight</span>" in page.html()


def test_a_delayed_turn_comes_last():
    session = fight(*ranked(A=9, B=7, C=5))
    session.do("delay")
    assert turns(session, 6) == "BCAABC"


def test_too_much_damage_is_undone_exactly_and_healing_stops_at_the_maximum():
    session = fight(ANN, ORC | {"initiative": 20})
    before = session.state
    assert session.do("hurt", who="Ann", damage=25) == "Ann takes 25 damage, and is down."
    assert (session.last.actor, session.last.target, session.last.damage) == ("Orc", "Ann", 25)
    assert session.meters["Ann.hp"] == 0
    session.undo()
    assert session.state == before
    session.redo()
    assert session.do("heal", who="Ann", points=99) == "Ann heals 12, and is up again."


def test_one_of_the_party_keeps_their_turn_while_down_and_a_foe_does_not():
    session = fight(ANN, ORC, *ranked(B=5))
    for who in ("Ann", "Orc"):
        session.do("hurt", who=who, damage=50)
    assert "Ann is down</h3>" in TablePage(session).html()
    assert turns(session, 4) == "AnnBAnnB"
    assert GAME.aftermath(session.state).party_standing == 0


def test_with_no_hit_points_damage_is_counted_until_the_gm_says_down():
    session = fight(ANN, "Ghost")
    session.do("hurt", who="Ghost", damage=500)
    assert (session.meters["Ghost.damage"], seen(session).fighters[0].condition != "down") == (500, True)
    session.do("knock_down", who="Ghost")
    assert turns(session, 2) == "AnnAnn"


@pytest.mark.parametrize(
    ("acted", "leaves", "order"), [(1, "A", "BCBC"), (1, "B", "CACA"), (1, "C", "BABA"), (2, "C", "ABAB")]
)
def test_nobody_is_skipped_or_acts_twice_when_someone_leaves(acted, leaves, order):
    session = fight(*ranked(A=9, B=7, C=5))
    turns(session, acted)
    session.do("remove", who=leaves)
    assert turns(session, 4) == order


@pytest.mark.parametrize(("initiative", "order"), [(10, "BCNAB"), (8, "BCANB"), (6, "BNCAB"), (1, "BCNAB")])
def test_nobody_is_skipped_or_acts_twice_when_someone_joins(initiative, order):
    session = fight(*ranked(A=9, B=7, C=5))
    turns(session, 1)
    session.do("add", name="N", dice=[initiative])
    assert turns(session, 5) == order


def test_a_three_way_tie_stays_as_it_was_settled():
    session = fight(*ranked(A=5, B=5, C=5))
    for who in "CCB":
        session.do("win_tie", who=who)
    assert turns(gmkit.resume(session.path), 6) == "CBACBA"


def test_labels_stay_put_and_unique_on_both_screens():
    session = fight(ANN)
    session.do("add", name="Thug", count=5, hp=8, dice=[3])
    session.do("hurt", who="Thug 3", damage=2)
    session.do("remove", who="Thug 2")
    session.do("add", name="thug")
    names = ["Ann", "Thug 1", "Thug 3", "Thug 4", "Thug 5", "Thug 6"]
    assert session.state.names == [each.name for each in seen(session).fighters] == names
    assert [each.hp for each in session.state.fighters] == [12, 8, 6, 8, 8, 8]


def test_nobody_or_everyone_down_gets_a_plain_message():
    empty, fallen = session_of(game="fight"), fight(ORC)
    fallen.do("hurt", who="Orc", damage=50)
    for session, words in ((empty, "Nobody"), (fallen, "Everyone is down")):
        assert words in TablePage(session).html()
        with pytest.raises(GmkitError, match=words):
            session.do("next_turn")


def test_a_hidden_ambusher_leaves_no_name_roll_gap_or_count():
    plain = fight()
    ambushed = fight(ANN, {"name": "Lurker", "hidden": True, "hp": "3d6", "initiative": 12}, ORC)
    assert players_view(ambushed) == players_view(plain)
    for session in (plain, ambushed):
        session.do("next_turn")
    ambushed.do("add_tag", who="Lurker", tag="aiming")
    ambushed.do("hurt", who="Lurker", damage=1)
    assert ambushed.meters["acting"] == "Lurker"
    assert players_view(ambushed) == players_view(plain)
    ambushed.do("reveal", who="Lurker")
    ambushed.do("reveal", who="Lurker")
    assert "Lurker" not in players_view(ambushed)


def test_the_players_learn_a_foe_s_condition_but_no_number():
    session = fight()
    told = []
    for damage in (2, 2, 1, 5):
        session.do("hurt", who="Orc", damage=damage)
        told.append(session.last.public_says)
    assert told == ["Orc is hurt.", None, "Orc is badly hurt.", "Orc is down."]


def test_a_corrected_name_keeps_its_place_wounds_and_tags():
    session = fight()
    session.do("hurt", who="Orc", damage=4)
    session.do("add_tag", who="Orc", tag="prone")
    session.do("change", who="Orc", name="Ogre", initiative=10, max_hp=30, ac=11)
    ogre = seen(session).fighters[1]
    assert (ogre.name, ogre.tags, session.meters["Ogre.hp"]) == ("Ogre", ("prone",), 26)


@pytest.mark.parametrize(
    ("rest", "hp", "tags"), [(False, 7, {"cursed": None, "dazed": 2}), (True, 12, {"cursed": None})]
)
def test_the_party_goes_on_with_its_hit_points_and_tags(rest, hp, tags):
    session = fight()
    session.do("hurt", who="Ann", damage=5)
    session.do("add_tag", who="Ann", tag="cursed")
    session.do("add_tag", who="Ann", tag="dazed", lasts=3)
    turns(session, 2)
    session.do("next_scene", scenario="ambush-at-the-ford", rest=rest)
    assert (session.party_names, session.meters["Ann.hp"]) == (("Ann",), hp)
    assert {tag.name: tag.last_round for tag in session.state.tags} == tags


def test_a_member_who_left_can_join_the_next_fight():
    session = fight(ANN, ANN | {"name": "Bo"}, ORC)
    session.do("remove", who="Bo")
    session.do("next_scene", scenario="ambush-at-the-ford")
    session.do("add", name="Bo")
    assert session.party_names == ("Ann", "Bo")


def test_the_players_hear_of_someone_who_is_got_up_by_hand():
    session = fight()
    session.do("hurt", who="Orc", damage=10)
    session.do("set", meter="Orc.hp", value=3)
    assert session.last.public_says == "Orc is up again."
