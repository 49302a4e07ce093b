"""Zones that branch: their exits, their odds and their map."""

import sys
from functools import cache
from html import unescape
from itertools import pairwise
from random import Random

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.engine.deferred import PENDING, run_for
from gmkit.engine.dice import Dice
from gmkit.engine.move import MoveContext
from gmkit.games.rogue_game import GAME, best_way, odds
from gmkit.games.rogue_game.moves.contests import contest
from gmkit.games.rogue_game.moves.zones import next_zone
from gmkit.games.rogue_game.ui.map_layout import Spot, lay_out
from gmkit.games.rogue_game.ui.zone_dialogs import leave_zone, read_zone
from gmkit.pages.prepare.draft import Draft
from gmkit.pages.prepare.page import Editor
from gmkit.pages.table.page import TablePage
from gmkit.report.printout import printout
from gmkit.serve.players_view import players_view
from gmkit.session import catalog
from gmkit.ui.actions import open_dialog
from tests.rivals import rogue_game_table

CASTLE = "Ward>Sewers,Battlements Sewers>Chapel Battlements Chapel"
FACTORS = ["armor", "daylight", "no_cover"]


def zones_of(plan):
    """`A>B,C` leads to B and C, and `B!` is final."""
    zones = []
    for word in plan.split():
        name, _, exits = word.partition(">")
        zones.append(
            {"name": name.rstrip("!"), "exits": exits.split(",") if exits else [], "final": "!" in name}
        )
    return zones


def castle(plan=CASTLE, stocks=(), pool=7, factors=(), **more):
    zones = zones_of(plan)
    for zone, stock in zip(zones, stocks, strict=False):
        zone["light_dice"] = stock
    party = {"shadow_dice": pool, "factors": list(factors)}
    return catalog.from_data({"game": "rogue-game", "party": party, "zones": zones, **more})


def leads(scenario):
    """The routes that are played, in the form of a plan."""
    words = []
    for zone in scenario.zones:
        exits = ",".join(each.name for each in scenario.exits_of(zone))
        words.append(f"{zone.name}{'!' if scenario.is_final(zone) else ''}{'>' if exits else ''}{exits}")
    return " ".join(words)


def test_a_castle_counts_as_its_real_routes_and_not_as_four_zones_in_a_row():
    table = gmkit.odds(castle())
    assert list(table.win) == pytest.approx(rogue_game_table(7, 20, (3, 3, 3), best=True), abs=1e-9)
    assert table.set_index(["spend", "help"]).win[3, True] == pytest.approx(0.78, abs=0.05)


def ways_by_listing_paths(scenario):
    """The exits that the manual says the odds count, found by writing out every path."""
    names = [zone.name for zone in scenario.zones]
    finals = {zone.name for zone in scenario.zones if zone.final} | {names[-1]}
    exits = {names[-1]: []}
    for zone, following in pairwise(scenario.zones):
        exits[zone.name] = list(zone.exits) or ([] if zone.final else [following.name])

    def paths(path):
        yield path
        for to in exits[path[-1]]:
            if to not in path:
                yield from paths([*path, to])

    def loops(zone, to):
        return any(path[-1] == zone for path in paths([to]))

    def backs(path):
        return sum(names.index(b) < names.index(a) and loops(a, b) for a, b in pairwise(path))

    def ways(zone):
        wins = [path for path in paths([zone]) if path[-1] in finals]
        fewest = min(map(backs, wins), default=0)
        return {path[1] for path in wins if not loops(zone, path[1]) or backs(path) == fewest}

    return {name: None if name in finals else ways(name) for name in names}


def win_by_playing(scenario, start):
    """With no help, by playing every result of every Light Die, every way and every breather through the moves."""
    ways = ways_by_listing_paths(scenario)

    @cache
    def win(state):
        def after(move, faces=(), **args):
            return win(move(MoveContext(GAME, scenario, state, Dice(Random(0), faces)), **args).state)

        if state.status != "playing":
            return float(state.status == "won")
        if state.light.dice:
            faces = [
                (light, shadow) for light in range(state.light.die) for shadow in range(state.shadow.die)
            ]
            wins, ties = sum(b > a for a, b in faces), sum(b == a for a, b in faces)
            counts = {(1, 2): wins, (1, 1): ties, (2, 1): len(faces) - wins - ties}
            return sum(n * after(contest, rolled, help=False) for rolled, n in counts.items()) / len(faces)
        if ways[state.zone.upper()] is None:
            return after(next_zone)
        breathers = ["none", "refill"] if state.shadow.die == 20 else ["none", "refill", "boost"]
        return max(
            (
                after(next_zone, to=to, breather=breather)
                for to in ways[state.zone.upper()]
                for breather in (["none"] if to.lower() in state.visits else breathers)
            ),
            default=0.0,
        )

    return win(start)


def random_run(seed):
    """Any exits at all, and a party that has wandered anywhere, losing sizes on the way."""
    random = Random(seed)
    words = []
    for name in "ABCDE":
        exits = ",".join(
            random.sample([other for other in "ABCDEF" if other != name], random.choice([0, 1, 2, 2, 3]))
        )
        words.append(
            f"{name}{'!' if name != 'A' and random.random() < 0.08 else ''}{'>' if exits else ''}{exits}"
        )
    stocks = [random.choice([0, 1, 1, 2, 2]) for _ in range(6)]
    session = gmkit.start(castle(" ".join([*words, "F"]), stocks, pool=4, factors=FACTORS[: seed % 4]))
    session.do("set", meter="light_die", value=random.choice([6, 10, 12]))
    for _ in range(random.choice([0, 2, 4, 6])):
        if session.state.light.dice and session.state.shadow.die > 4 and random.random() < 0.5:
            session.do("contest", dice=[4, 1, 1])
            session.do("set", meter="shadow_dice", value=4)
        session.do(
            "next_zone", to=random.choice([name for name in "ABCDE" if name != session.meters["zone"]])
        )
    return session


@pytest.mark.parametrize("seed", range(40))
def test_the_odds_agree_with_playing_out_every_route(seed):
    session = random_run(seed)
    ours = odds.win_chance(session.scenario, session.state, spend=2, help=False)
    assert ours == pytest.approx(win_by_playing(session.scenario, session.state), abs=1e-9)


def test_a_side_room_is_left_by_its_way_back():
    session = gmkit.start(castle("A>B,C B>A C", stocks=[1, 1, 2], factors=FACTORS))
    session.do("next_zone", to="B")
    expected = win_by_playing(session.scenario, session.state)
    assert 0 < expected < 1
    assert odds.win_chance(session.scenario, session.state, help=False) == pytest.approx(expected, abs=1e-9)
    assert session.do("next_zone") == "The party goes back to A."
    session.do("next_zone", to="B")
    assert session.meters["zone"] == "B"


def test_the_chart_follows_the_party_by_its_best_way():
    scenario = castle(stocks=[3, 7, 2, 3], spend=7)
    ward, sewers, battlements, chapel = odds.chances_by_zone(odds.opening_of(scenario))
    assert ward == pytest.approx(1)
    assert sewers is None  # seven contests use up the pool
    assert battlements > chapel == pytest.approx(rogue_game_table(7, 20, (3, 2, 3), best=True)[-2], abs=1e-9)


def diamonds(zones):
    return " ".join(f"A{n}>B{n},C{n} B{n}>A{n + 1},A{n} C{n}" for n in range(zones // 3)) + f" A{zones // 3}"


def test_the_longest_route_needs_little_of_the_stack():
    opening = odds.opening_of(castle(" ".join(f"Z{n}" for n in range(100)), light_dice=1, pool=3))
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(600)
    try:
        chances = odds.chances_by_zone(opening)
    finally:
        sys.setrecursionlimit(limit)
    assert 0 < chances[-1] == pytest.approx(odds.opening_chance(opening))


def test_billions_of_routes_are_worked_out_a_slice_at_a_time():
    opening, slices = odds.opening_of(castle(diamonds(100), pool=12, light_dice=2)), 1
    while (chances := run_for(0.004, lambda: odds.chances_by_zone(opening))) is PENDING:
        slices += 1
        assert slices < 5000
    assert 0 < chances[-1] == pytest.approx(odds.opening_chance(opening))


def test_dice_beyond_the_pool_count_until_they_are_spent():
    session = gmkit.start(castle("A>B,C B>D C D", stocks=[2, 2, 1, 2], pool=3, factors=FACTORS))
    with_the_pool = odds.win_chance(session.scenario, session.state, spend=2, help=False)
    session.do("set", meter="shadow_dice", value=6)
    ours = odds.win_chance(session.scenario, session.state, spend=2, help=False)
    assert with_the_pool < ours == pytest.approx(win_by_playing(session.scenario, session.state), abs=1e-9)


def test_routes_that_meet_do_not_each_work_out_the_zones_beyond():
    words = [f"Z{n}>Z{n + 1},Z{n + 2}" for n in range(58)]
    scenario = castle(" ".join([*words, "Z58 Z59"]), [1, 2, 3, 5] * 15, pool=60, spend=5)
    best_way.win_chances.cache_clear()
    assert 0 < odds.opening_chance(odds.opening_of(scenario)) < 1
    assert best_way.win_chances.cache_info().misses < 80


def test_the_party_must_be_told_its_way_and_any_final_zone_wins():
    session = gmkit.start(castle("Ward>Sewers,Battlements Sewers! Battlements Chapel"))
    with pytest.raises(GmkitError, match="which way the party goes: Sewers or Battlements"):
        session.do("next_zone")
    session.do("next_zone", to="Sewers")
    session.do("next_zone")
    assert session.meters["status"] == "won"


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ("Ward>Sewer Sewers", "Ward leads to “Sewer”.*Did you mean Sewers"),
        ("A>a B", "A cannot lead to itself"),
    ],
)
def test_a_wrong_exit_is_refused(plan, message):
    with pytest.raises(GmkitError, match=message):
        castle(plan)


@pytest.mark.parametrize(
    ("plan", "starts"),
    [
        (CASTLE, []),
        ("A>C,B B! C>A", []),
        ("A>D B C D", ["Nothing leads to B.", "No route from A leads to C."]),
        ("A B>A C", ["The run cannot be won", "Nothing leads to C."]),
        ("A>B,D B C>B D", ["From B there is no way to win.", "From C there is no way to win."]),
    ],
)
def test_broken_routes_are_pointed_out(plan, starts):
    messages = [remark.message for remark in castle(plan).remarks()]
    assert [message[: len(start)] for message, start in zip(messages, starts, strict=True)] == starts


@pytest.mark.parametrize(
    ("plan", "move", "args", "after"),
    [
        ("A>B,C B>D C D", "change_zone", {"zone": "B", "name": "X"}, "A>X,C X>D C>D D!"),
        ("A>B,C B>D C D", "remove_zone", {"zone": "B"}, "A>D,C C>D D!"),
        ("A>B,C B>D C D", "remove_zone", {"zone": "D"}, "A>B,C B! C!"),
        ("A B>D C D", "remove_zone", {"zone": "B"}, "A>D C>D D!"),
        ("A>B,C B>A C", "remove_zone", {"zone": "B"}, "A>C C!"),
        ("A>B,C B>D C D", "add_zone", {"name": "X"}, "A>B,C,X X>B,C B>D C>D D!"),
        ("A>C B C!", "add_zone", {"name": "X", "last": True}, "A>C B>C C>X X!"),
        ("A B C", "set_exits", {"zone": "A", "exits": ["c", "B"]}, "A>C,B B>C C!"),
    ],
)
def test_exits_follow_a_change_in_play(plan, move, args, after):
    session = gmkit.start(castle(plan))
    session.do(move, **args)
    assert leads(session.scenario) == after


def write(path, plan):
    path.write_text(f"game: rogue-game\nparty: {{}}\nzones: {zones_of(plan)}\n")
    return path


def test_exits_follow_renames_on_both_sides_when_changes_are_brought_in(tmp_path):
    path = write(tmp_path / "castle.yaml", CASTLE)
    session = gmkit.start(path)
    session.do("change_zone", zone="Sewers", name="Drains")
    session.do("set_exits", zone="Drains", exits=["Chapel", "Battlements"])
    write(path, "Ward>Sewers,Battlement,Well Well>Sewers Sewers>Chapel Battlement Chapel")
    session.do("update_scenario")
    assert leads(session.scenario) == (
        "Ward>Drains,Battlement,Well Well>Drains Drains>Chapel,Battlement Battlement>Chapel Chapel!"
    )


def test_exits_are_picked_in_prepare_and_follow_a_rename_and_a_removal(tmp_path):
    page = Editor(Draft.of(write(tmp_path / "castle.yaml", "A B C D")))
    for name in "BC":
        page.on_toggle(["zones", 0, "exits"], name)
    for typed in ("", "C", "Cellar"):
        page.on_edit(["zones", 1, "name"], typed)
    assert leads(page.draft.scenario()) == "A>Cellar,C Cellar>C C>D D!"
    page.on_remove(["zones", 1])
    assert leads(page.draft.scenario()) == "A>C C>D D!"
    page.on_undo()
    assert leads(page.draft.scenario()) == "A>Cellar,C Cellar>C C>D D!"


def test_the_board_opens_with_the_spending_that_was_tuned_for():
    html = TablePage(gmkit.start(castle(light_dice=5, spend=5))).html()
    assert "<b>5 Light</b>" in html
    assert "<b>12%</b>" in html


def test_leaving_offers_each_way_with_its_chance_and_a_zone_is_read_from_afar():
    page = TablePage(gmkit.start(castle(stocks=[0, 7, 0, 0], spend=7)))
    page.deferred.patience = float("inf")
    page.press(open_dialog(leave_zone))
    assert "Sewers<small>0% to get through" in page.html()
    assert "Battlements<small>100% to get through" in page.html()
    page.press(open_dialog(read_zone, id="sewers"))
    assert "7 Light Dice. It leads to Chapel." in page.html()
    assert page.session.meters["zone"] == "Ward"


def test_the_players_map_says_nothing_of_what_is_not_shown():
    def seen(plan):
        session = gmkit.start(castle(plan))
        session.do("show_way", to="Sewers")
        session.do("next_zone", to="Sewers")
        session.do("show_way", to="Chapel")
        return players_view(session)

    plain = seen("Ward Sewers Chapel")
    assert "Chapel" in plain
    assert seen("Ward>Roof,Sewers Roof Attic Sewers>Ward,Attic,Chapel Chapel Crypt") == plain


@pytest.mark.parametrize(
    ("move", "args"),
    [
        ("show_way", {"to": "Sewers"}),
        ("remove_zone", {"zone": "Sewers"}),
        ("set_exits", {"zone": "Ward", "exits": ["Chapel"]}),
    ],
)
def test_a_way_that_is_taken_back_leaves_the_players_map(move, args):
    session = gmkit.start(castle())
    before = players_view(session)
    session.do("show_way", to="Sewers")
    assert "Sewers" in players_view(session)
    session.do(move, **args)
    assert players_view(session) == before


@pytest.mark.parametrize("seed", range(20))
def test_the_map_has_every_exit_and_no_two_things_in_one_place(seed):
    exits = random_run(seed).scenario.routes.exits
    layout = lay_out(exits)
    assert len({(spot.step, lane) for spot, lane in layout.lanes.items()}) == len(layout.lanes)

    def sources(spot):
        for before in layout.links[spot]:
            yield from [before.zone] if layout.steps[before.zone] == before.step else sources(before)

    drawn = {(zone, to) for to, step in enumerate(layout.steps) for zone in sources(Spot(step, to))}
    written = {(zone, to) for zone, ways in enumerate(layout.ways_back) for to in ways}
    assert drawn | written == {(zone, to) for zone, ways in enumerate(exits) for to in ways}


def test_the_printed_page_has_the_routes_and_all_that_was_prepared():
    scenario = gmkit.load("the-glass-orchard")
    page = unescape(printout(scenario))
    assert scenario.remarks() == []
    assert "to Boiler Tunnels or to Rain Gutters" in page
    assert page.count('class="zone"') == len(scenario.zones)
    for words in ("Its hinge pins slide out", "Honk until someone comes", "The heat takes", "4, as planned"):
        assert words in page


def test_pasted_notes_give_exits():
    scenario = gmkit.from_notes(
        "# Keep\n## Ward\nExits: the sewers, Bell and Book or the moon\n## Sewers\nExits:\n- Chapel\n- Back to Ward\n"
        "## Bell Tower\nLeads to: [[Chapel]].\n## Chapel\n"
    )
    assert leads(scenario) == "Ward>Sewers Sewers>Chapel,Ward Bell Tower>Chapel Chapel!"
    assert "the moon" in scenario.notes
