"""The Rogue Game's rules, with fixed dice and values worked out by hand."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.engine.dice import Dice
from gmkit.engine.move import MoveContext
from gmkit.games.rogue_game import GAME, odds
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.games.rogue_game.moves.goals import side_goal
from gmkit.games.rogue_game.moves.party import add_pc, edit_pc, remove_pc, set_party
from gmkit.games.rogue_game.moves.zones import next_zone
from gmkit.games.rogue_game.rules import Light
from gmkit.games.rogue_game.scenario import Guard, Obstacle, StatBlock, Zone
from gmkit.pages.table.page import TablePage
from gmkit.scenario.edits import revise, with_item_changed
from gmkit.serve import players_view
from gmkit.session import catalog
from gmkit.testing import GameContract
from tests.playing import session_of
from tests.rivals import rogue_game_table

WIN, LOSE = [1, 2, 2], [4, 1, 1]
ALL_SIX = ["armor", "daylight", "no_cover", "alerted", "pc_down", "chased"]


class TestContract(GameContract):
    game = GAME
    revealing_moves = (next_zone, side_goal)
    python_only_moves = (set_party, add_pc, edit_pc, remove_pc)

    def begin(self, scenario, seed):
        """Random play comes straight back from a fight, and so leaves no bodies."""
        session = super().begin(scenario, seed)
        session.do("fight_here")
        session.do("add", name="Sentry")
        session.do("knock_down", who="Sentry")
        session.do("return")
        return session

    def plant_secrets(self, scenario, marker):
        zones = tuple(
            zone.replace(
                notes=marker,
                guards=tuple(guard.replace(note=marker) for guard in zone.guards),
                obstacles=tuple(obstacle.replace(note=marker) for obstacle in zone.obstacles),
            )
            for zone in scenario.zones
        )
        blocks = tuple(
            block.replace(reaction={"1-3": marker, "4-6": f"{marker} 2"}, movement=marker, special=marker)
            for block in scenario.guards
        )
        return super().plant_secrets(scenario, marker).replace(zones=zones, guards=blocks)

    def disguise(self, scenario, state, marker):
        here = state.here
        on_their_map = set(state.visits).union(*(visit.ways_shown for visit in state.visits.values()))

        def hide(zone):
            if zone.id != state.zone:
                name = zone.name if zone.id in on_their_map else marker + zone.name
                return Zone(id=zone.id, name=name, exits=[marker], final=True, obstacles=[{"name": marker}])
            guards = [
                Guard(
                    id=guard.id,
                    name=guard.label if guard.id in here.guards_shown else marker,
                    patrols=77,
                    note=marker,
                )
                for guard in zone.guards
            ]
            obstacles = [
                each if each.id in here.obstacles_shown else each.replace(name=marker)
                for each in zone.obstacles
            ]
            return zone.replace(
                guards=(*guards, Guard(id=marker, name=marker)),
                obstacles=(*obstacles, Obstacle(id=marker, name=marker)),
                notes=marker,
                light_dice=9,
                exits=(marker,),
            )

        zones = (Zone(id=marker, name=marker), *map(hide, reversed(scenario.zones)))
        goal = scenario.goal if state.goal_shown else marker
        secret = scenario.replace(
            zones=zones, guards=(StatBlock(name=marker),), goal=goal, side_goals=(marker,)
        )
        return secret, state.replace_here(light=Light(7, 6, 2, False))


def scenario(pool=7, factors=(), zones="ABC", light_dice=3, **more):
    party = {"shadow_dice": pool, "factors": factors, "members": ["Ann", "Bo"]}
    return {"game": "rogue-game", "party": party, "zones": list(zones), "light_dice": light_dice} | more


def run(**options):
    return session_of(**scenario(**options))


def shows(session, **expected):
    assert {name: session.meters[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("system", "members", "pool"),
    [
        ("osr", [{"wisdom": 2, "intelligence": -1, "charisma": 1}, {"wisdom": 3}], 5),
        ("wml", [{"savvy": 39, "athletics": 21}, {"savvy": 9, "athletics": 40}], 9),
        ("5e", [{"proficiency": 2, "dexterity": 4}, {"proficiency": 3, "dexterity": 1}], 7),
    ],
)
def test_the_pool_of_each_system(system, members, pool):
    party = {"system": system, "members": [{"name": f"PC {n}"} | pc for n, pc in enumerate(members)]}
    shows(run(party=party), shadow_dice=pool, shadow_die=20)


def test_a_pool_below_one_says_why():
    with pytest.raises(GmkitError, match=r"comes to -1, from everyone's Wisdom"):
        run(party={"members": [{"name": "Dim", "wisdom": -1}]})


@pytest.mark.parametrize(("count", "die", "status"), [(1, 12, "playing"), (5, 4, "playing"), (6, 4, "lost")])
def test_each_factor_is_a_size_and_all_six_lose(count, die, status):
    shows(run(factors=ALL_SIX[:count]), shadow_die=die, status=status)


def test_a_factor_in_play_offers_one_step_and_recomputes_nothing():
    session = run()
    session.do("contest", dice=LOSE)
    session.do("factor", name="chased")
    shows(session, shadow_die=10)
    session.do("factor", name="alerted", step=False)
    shows(session, shadow_die=10)
    session.do("factor", name="chased")
    shows(session, shadow_die=12)


def test_the_sixth_factor_loses_a_run_under_way():
    session = run(factors=ALL_SIX[:5])
    session.do("skulduggery")
    session.do("factor", name="chased", step=False)
    shows(session, status="lost")


def test_changing_the_party_resets_the_pool_only_before_the_run():
    session = gmkit.start("witchmother")
    session.do("edit_pc", who="bram", name="Bramble", wisdom=3)
    shows(session, shadow_dice=9)
    session.do("contest", dice=WIN)
    session.do("remove_pc", who="Odile")
    shows(session, shadow_dice=8)
    assert session.scenario.party.pool == 7


@pytest.mark.parametrize(
    ("ties", "die", "next_light"), [("stand", 20, 20), ("win", 20, 12), ("lose", 12, 20)]
)
def test_ties(ties, die, next_light):
    session = run(light_dice=1, house_rules={"ties": ties})
    session.do("contest", dice=[7, 7, 3])
    session.do("next_zone")
    shows(session, shadow_die=die, light_die=next_light)


def test_the_last_die():
    strict, kind = run(pool=1), run(pool=1, house_rules={"last_die": "spendable"})
    strict.do("contest", dice=WIN)
    kind.do("contest", dice=WIN)
    shows(strict, status="lost", shadow_dice=0)
    shows(kind, status="playing", shadow_dice=0)
    kind.do("contest")
    shows(kind, status="lost", light_dice=2)


def test_an_empty_stock_leaves_only_free_dice():
    session = run(light_dice=0)
    for move, args in [("contest", {}), ("set_dc", {}), ("ambush", {"damage": True})]:
        with pytest.raises(GmkitError, match="no Light Dice left"):
            session.do(move, **args)
    assert "DC at 13" in session.do("set_dc", free=True, dice=[13])
    session.do("contest", free=True, dice=LOSE)
    shows(session, shadow_dice=6, shadow_die=12, light_dice=0)


@pytest.mark.parametrize(
    ("moves", "light"),
    [
        ([("contest", {}, WIN)] * 2, 6),
        ([("contest", {}, WIN)], 8),
        ([("contest", {}, WIN), ("set_dc", {}, [3])], 8),
        ([("contest", {}, LOSE)] * 2, 12),
        ([("contest", {}, WIN), ("factor", {"name": "chased"}, None)], 10),
        ([("contest", {}, WIN), ("factor", {"name": "chased", "step": False}, None)], 8),
        ([("factor", {"name": "armor"}, None)], 8),  # before the run is under way
        ([("contest", {}, WIN)] * 2 + [("contest", {"free": True}, LOSE)], 8),
    ],
)
def test_the_next_light_size(moves, light):
    session = run(light_dice=2)
    session.do("set", meter="light_die", value=8)
    for move, args, dice in moves:
        session.do(move, dice=dice, **args)
    session.do("next_zone")
    shows(session, light_die=light, light_dice=2)


@pytest.mark.parametrize(
    ("args", "dice", "die", "minutes"),
    [
        ({"breather": "refill"}, 7, 12, 10),
        ({"breather": "boost"}, 6, 20, 10),
        ({"breather": "none"}, 6, 12, 0),
        ({"breather": "refill", "interrupted": True}, 6, 12, 10),
    ],
)
def test_breathers(args, dice, die, minutes):
    session = run()
    session.do("contest", dice=LOSE)
    session.do("next_zone", **args)
    shows(session, zone="B", shadow_dice=dice, shadow_die=die, minutes=minutes)


def test_a_d20_cannot_be_boosted():
    with pytest.raises(GmkitError, match="d20 already"):
        run().do("next_zone", breather="boost")


def test_going_back_resumes_the_stock_and_gives_no_second_breather():
    session = run()
    session.do("contest", dice=WIN)
    session.do("next_zone", to="C")
    with pytest.raises(GmkitError, match="no second breather"):
        session.do("next_zone", to="A", breather="refill")
    session.do("next_zone", to="A")
    shows(session, zone="A", light_dice=2, shadow_dice=6)


def test_a_factor_at_d4_loses_no_size_and_so_raises_nothing():
    session = run(factors=ALL_SIX[:4])
    session.do("set", meter="light_die", value=8)
    session.do("contest", dice=LOSE)
    session.do("factor", name="chased")
    session.do("next_zone")
    shows(session, shadow_die=4, light_die=10)


def wander(path, **options):
    """From A with Light at d6. A letter goes to that zone, and “-” loses a size."""
    session = run(**{"pool": 20, "zones": "ABCDE"} | options)
    session.do("set", meter="light_die", value=6)
    for step in path:
        if step == "-":
            session.do("contest", dice=LOSE)
        else:
            session.do("next_zone", to=step)
    return session


@pytest.mark.parametrize(
    ("path", "light"),
    [
        ("BA-B", 6),  # B resumes as it was
        ("BA-BC", 8),
        ("BA-C", 8),
        ("BA-BA-BC", 10),
        ("BA-BAC", 8),  # it counts once
        ("-BABC", 8),  # A's first loss raised B already
        ("BA-BCBD", 6),  # it raised C, and is done with
    ],
)
def test_a_size_lost_in_a_zone_gone_back_to_raises_the_next_new_zone(path, light):
    shows(wander(path), light_die=light)


@cache
def win_by_playing(scenario, state):
    """The chance of winning with no help, by playing every result of every Light Die through the moves."""

    def after(move, faces=(), **args):
        step = move(MoveContext(GAME, scenario, state, Dice(Random(0), faces)), **args)
        return win_by_playing(scenario, step.state)

    if state.status != "playing":
        return float(state.status == "won")
    if state.light.dice:
        faces = [(light, shadow) for light in range(state.light.die) for shadow in range(state.shadow.die)]
        wins, ties = (
            sum(ours > theirs for theirs, ours in faces),
            sum(ours == theirs for theirs, ours in faces),
        )
        ways = {(1, 2): wins, (1, 1): ties, (2, 1): len(faces) - wins - ties}
        return sum(count * after(contest, rolled, help=False) for rolled, count in ways.items()) / len(faces)
    following = dict(pairwise(zone.id for zone in scenario.zones)).get(state.zone)
    if not following or following in state.visits:
        return after(next_zone)
    breathers = ["refill"] if state.shadow.die == 20 else ["refill", "boost"]
    return max(after(next_zone, breather=breather) for breather in breathers)


@pytest.mark.parametrize("path", ["BA", "BA-", "B-A", "BA-B", "CB", "CAC-A", "BCB-A"])
def test_the_odds_follow_a_party_that_has_gone_back(path):
    session = wander(path, zones="ABCD", light_dice=2, factors=ALL_SIX[:4])
    expected = win_by_playing(session.scenario, session.state)
    assert 0 < expected < 1
    assert odds.win_chance(session.scenario, session.state, spend=2, help=False) == pytest.approx(expected)


def test_leaving_the_last_zone_wins_and_changes_nothing_else():
    session = run(zones="A")
    session.do("contest", dice=LOSE)
    before = session.meters
    session.do("next_zone", breather="refill")
    assert session.meters == before | {"status": "won"}
    with pytest.raises(GmkitError, match="Reopen"):
        session.do("contest")
    session.do("set", meter="status", value="playing")
    assert session.meters == before


def test_an_ambush_leaves_bodies_and_its_cost_can_be_given_back():
    session = run()
    session.do("ambush", damage=True, bodies=True, dice=[6])
    shows(session, max_hp_lost=6, light_dice=2, shadow_dice=7)
    assert [each.name for each in session.scenario.zones[0].obstacles] == ["Bodies to hide"]
    session.do("give_back")
    shows(session, max_hp_lost=0)


def test_the_last_pc_to_act_ends_the_round():
    session = run(round_minutes=10)
    session.do("turn", who="Bo")
    with pytest.raises(GmkitError, match="has acted"):
        session.do("turn", who="Bo")
    session.do("turn", who="Ann")
    shows(session, round=2, minutes=10)


def test_a_zone_added_in_play_comes_next_and_undo_removes_it():
    session = run()
    session.do("add_zone", name="Sewer", light_dice=1)
    session.do("next_zone")
    shows(session, zone="Sewer", light_dice=1)
    session.undo()
    session.undo()
    assert [zone.name for zone in session.scenario.zones] == ["A", "B", "C"]


def test_an_unmet_guard_reacts_unseen_and_shows_once_revealed():
    session = gmkit.start("witchmother")
    session.do("next_zone", to="Interior")
    before = players_view.players_view(session)
    assert session.do("react", guard=3, dice=[5]) == "The Mother's Daemon: Rouses the Witchmother."
    assert players_view.players_view(session) == before
    session.do("reveal", guard=3)
    assert "Daemon" in players_view.players_view(session)
    assert "Rouses" not in players_view.players_view(session)
    session.do("reveal", guard=3)
    assert players_view.players_view(session) == before


@pytest.mark.parametrize(
    ("pool", "expected"),
    [
        (5, [0, 0, 0.536652967]),
        (7, [0.118754900, 0.014852493, 0.782000425]),
        (11, [0.211664785, 0.038668006, 0.910461871]),
    ],
)
def test_the_reference_odds(pool, expected):
    win = gmkit.odds(catalog.from_data(scenario(pool, light_dice=5))).set_index(["spend", "help"]).win
    assert [win[5, True], win[5, False], win[3, True]] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("house", [{}, {"ties": "win", "last_die": "spendable"}, {"ties": "lose"}])
def test_the_odds_agree_with_icepool(house):
    zones = [{"name": "A", "light_dice": 1}, {"name": "B"}, {"name": "C", "light_dice": 0}, {"name": "D"}]
    loaded = catalog.from_data(scenario(4, ["armor", "chased"], zones, house_rules=house))
    theirs = rogue_game_table(4, 10, (1, 3, 0, 3), best=True, **house)
    assert list(gmkit.odds(loaded).win) == pytest.approx(theirs, abs=1e-9)


def test_the_odds_from_mid_zone_count_what_was_spent():
    session = run(zones="A", factors=ALL_SIX[:5], light_dice=2)
    session.do("contest", dice=WIN)
    # One contest is left, and the higher of 2d4 (25/8 on average) must meet a d20.
    assert odds.win_chance(session.scenario, session.state, spend=2) == pytest.approx(25 / 8 / 20)
    assert odds.win_chance(session.scenario, session.state, spend=1) == 1


def test_a_change_to_the_party_keeps_a_typed_pool_and_an_ending_set_by_hand():
    session = run(pool=9)
    session.do("set", meter="status", value="won")
    session.do("set_party", order="popcorn")
    assert (session.scenario.party.pool, session.meters["status"]) == (9, "won")


def test_light_that_cannot_rise_says_so():
    session = run()
    session.do("contest", dice=LOSE)
    assert session.do("next_zone").endswith("Light is d20: as high as it goes.")


def test_the_board_gives_the_notes_a_visited_zone_s_light_and_the_cost_of_the_last_die():
    session = run(pool=1, notes="Ask about the key")
    session.do("next_zone")
    session.do("set", meter="light_die", value="6")
    session.do("next_zone", to="A")
    page = TablePage(session).html()
    for words in ["Ask about the key", "next Light d6", "Free die<small>ends the run"]:
        assert words in page


def test_ids_survive_renaming_reordering_and_removal():
    zones = [{"name": "A", "guards": ["Dog", "Dog", "Cat"], "obstacles": ["Flame: ten feet high"]}, "B"]
    session = run(zones=zones)
    session.do("reveal", guard=2)
    session.do("reveal", obstacle=1)
    old = session.scenario
    _, second_dog, cat = old.zones[0].guards
    guards = with_item_changed([cat, second_dog], second_dog, name="Hound")
    new = revise(old, zones=with_item_changed(old.zones, old.zones[0], name="Yard", guards=guards)[::-1])
    seen = GAME.public(replace(session.scene_log(), scenario=new))
    assert (seen.zone, seen.guards, seen.obstacles[0].name) == ("Yard", ("Hound",), "Flame: ten feet high")


def test_a_file_cannot_give_an_id():
    with pytest.raises(GmkitError, match="There is no key “id”"):
        run(zones=[{"name": "A", "id": "b"}])
