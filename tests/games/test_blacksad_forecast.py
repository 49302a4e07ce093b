"""The forecast of a whole fight, against sums done by hand and against the real moves."""

import subprocess
import sys
from itertools import count
from math import inf, sqrt
from random import Random
from statistics import mean, stdev
from threading import Event

import pytest

import gmkit
from gmkit.cli import main
from gmkit.engine import deferred
from gmkit.engine.dice import Dice
from gmkit.engine.forecast import Tactics
from gmkit.engine.move import MoveContext
from gmkit.engine.words import percent
from gmkit.games.blacksad import GAME, order
from gmkit.games.blacksad.forecast import forecast, largest_group, play_out
from gmkit.games.blacksad.forecast.line_up import line_up
from gmkit.games.blacksad.moves.attacks import attack
from gmkit.games.blacksad.moves.health import recover
from gmkit.games.blacksad.moves.results import resolve
from gmkit.games.blacksad.moves.turns import end_strip
from gmkit.games.blacksad.ui.advice import AS_THEY_STAND
from gmkit.pages.table.page import TablePage
from gmkit.session import catalog, latest_party
from gmkit.session.history import History
from gmkit.session.latest_party import with_latest_party
from tests.games import blacksad_rival
from tests.playing import session_of
from tests.prepare import blank

# Any hit knocks either out. Five action dice and a complementary one beat a Defense of 2 half the time.
GLASS = {"reflexes": 5, "defense": 2, "resistance": 1, "drive": 0, "endurance": 50}
DUEL = [GLASS | {"name": "Vera", "role": "main"}, GLASS | {"name": "Thug"}]
BRAWL = [
    {"name": "Vera", "role": "main", "reflexes": 4, "drive": 1, "traits": {"Boxer": 2}, "attack": "pistol"},
    {"name": "Moss", "role": "main", "reflexes": 3, "drive": 1, "aware": False, "attack": "rifle"},
    {"name": "Boss", "reflexes": 4, "protection": 2, "drive": 1, "traits": {"Mean": 1}, "attack": "shotgun"},
    {"name": "Thug", "count": 2, "reflexes": 2, "resistance": 6, "attack": "knife"},
]


def fight(*cast):
    return catalog.from_data({"game": "blacksad", "cast": list(cast)})


def test_a_duel_goes_as_its_geometric_series_says():
    found = gmkit.forecast(fight(*DUEL), fights=100_000)
    assert list(found.index) == ["win", "down", "dying", "pages", "error"]
    assert list(found) == pytest.approx([2 / 3, 1 / 3, 0, 4 / 3, 0.0029], abs=0.006)


def test_the_surprised_neither_act_nor_defend():
    # Against 0 Vera misses in 10 throws of 192, and then leads an even duel.
    found = gmkit.forecast(fight(DUEL[0], DUEL[1] | {"aware": False}), fights=100_000)
    assert found.win == pytest.approx(1 - 10 / 192 / 3, abs=0.002)


def test_a_session_is_forecast_from_where_it_stands():
    session = session_of(game="blacksad", cast=DUEL)
    session.do("attack", target="Thug", kind="fists", dice=[1] * 6)
    assert gmkit.forecast(session).win == pytest.approx(1 / 3, abs=0.015)
    session.undo()
    session.do("attack", target="Thug", kind="fists", dice=[6] * 6)
    assert list(gmkit.forecast(session)) == [1, 0, 0, 0, 0]


def play_by_the_moves(scenario, tactics, random):
    def play(move, state, **args):
        return move(MoveContext(GAME, scenario, state, Dice(random)), **args).state

    def side(state, *, is_main):
        in_order = sorted(state.fighters, key=lambda each: order.rank(scenario, each))
        return [each for each in in_order if each.character(scenario).is_main == is_main]

    def fights_on(fighters):
        return any(
            each.health < 4 and (each.resistance or (tactics.drive and each.drive)) for each in fighters
        )

    state, went_down = order.begin(scenario), False
    while fights_on(side(state, is_main=True)) and fights_on(side(state, is_main=False)):
        pages, character = state.page - state.first_page + 1, state.fighter(state.acting).character(scenario)
        if state.fighter(state.acting).is_down and tactics.drive:
            state = play(recover, state)
        standing = [each for each in side(state, is_main=not character.is_main) if not each.is_down]
        if state.fighter(state.acting).is_down or not standing:
            state = play(end_strip, state)
            continue
        weakest = min(standing, key=lambda each: each.resistance)
        target = weakest if tactics.targets == "focus" else random.choice(standing)
        trait = max(character.traits.values(), default=0) if tactics.traits else 0
        state = play(attack, state, target=target.name, kind=character.attack, trait=trait)
        state = play(resolve, state, end=True)
        went_down |= any(each.is_down for each in side(state, is_main=True))
    mains = side(state, is_main=True)
    return fights_on(mains), went_down, any(each.health == 4 for each in mains), pages


@pytest.mark.parametrize("tactics", [Tactics(), Tactics("focus", drive=False, traits=True)])
def test_the_real_moves_agree_within_the_margin(tactics):
    scenario, random = fight(*BRAWL), Random(1)
    played = [play_by_the_moves(scenario, tactics, random) for _ in range(400)]
    found = forecast(scenario, order.begin(scenario), tactics)
    for ours, theirs in zip(found[:4], zip(*played, strict=True), strict=True):
        assert ours == pytest.approx(mean(theirs), abs=3 * stdev(theirs) / sqrt(len(played)))


def test_a_plain_loop_over_the_same_tables_agrees():
    scenario = fight(*BRAWL)
    theirs = blacksad_rival.win_chance(line_up(scenario, order.begin(scenario), Tactics()), 5000)
    assert gmkit.forecast(scenario).win == pytest.approx(theirs, abs=0.025)


def test_a_position_always_gives_the_same_figures_unless_the_seed_differs():
    first = gmkit.forecast(fight(*BRAWL))
    play_out.cache_clear()
    assert first.equals(gmkit.forecast(gmkit.start(fight(*BRAWL))))
    assert not first.equals(gmkit.forecast(fight(*BRAWL), seed=2))


def test_a_fight_that_cannot_end_says_so():
    scenario = fight(*(each | {"protection": 99} for each in DUEL))
    found = gmkit.forecast(scenario)
    assert (found.win, found.pages, found.attrs["endless"]) == (0, inf, 1)
    assert "cannot end" in forecast(scenario, order.begin(scenario), Tactics()).length


def test_a_fight_with_one_side_is_already_over():
    assert list(gmkit.forecast(fight(DUEL[0]))) == [1, 0, 0, 0, 0]
    assert gmkit.forecast(fight(DUEL[1])).win == gmkit.forecast(fight()).win == 0


@pytest.mark.parametrize("slip", [{"targets": "all"}, {"fights": 0}, {"fights": 2.5}, {"drive": "no"}])
def test_a_slip_is_refused_by_its_name(slip):
    with pytest.raises(gmkit.GmkitError, match=next(iter(slip))):
        gmkit.forecast(fight(*DUEL), **slip)


def test_another_game_has_no_forecast():
    with pytest.raises(gmkit.GmkitError, match="no forecast"):
        gmkit.forecast("witchmother")


@pytest.mark.parametrize("wanted", [0.1, 0.5, 0.99])
def test_the_group_suggested_is_the_largest_that_leaves_the_chance(wanted):
    def win(thugs):
        return gmkit.forecast(fight(*BRAWL[:2], BRAWL[3] | {"count": thugs})).win

    scenario = fight(*BRAWL[:2], BRAWL[3])
    thugs, chance = largest_group(
        line_up(scenario, order.begin(scenario), Tactics()), "thug", wanted, Tactics()
    )
    assert chance == win(thugs) >= wanted > win(thugs + 1)


def test_the_party_is_taken_as_the_latest_session_left_it():
    assert with_latest_party(fight(*BRAWL)) is None
    session_of(game="blacksad", cast=BRAWL).do("hurt", who="Vera", damage=5)
    gmkit.start("witchmother")
    assert with_latest_party(fight(*BRAWL)).state.find_fighter("Vera").resistance == 7


def test_the_party_follows_an_edit_to_the_file_that_it_was_played_from(tmp_path):
    file = tmp_path / "pier.yaml"
    file.write_text("game: blacksad\ncast: [{name: Vera, role: main}, {name: Thug}]\n")
    gmkit.start(file)
    assert "Wren" not in with_latest_party(fight(*BRAWL)).scenario.model_dump_json()
    file.write_text(file.read_text().replace("[", "[{name: Wren, role: main}, "))
    assert "Wren" in with_latest_party(fight(*BRAWL)).scenario.model_dump_json()


def test_the_board_draws_without_it_and_fills_it_in_a_slice_at_a_time(monkeypatch):
    session = session_of(game="blacksad", cast=[BRAWL[0] | {"count": 10}, BRAWL[3] | {"count": 20}])
    whole = percent(gmkit.forecast(session).win)
    play_out.cache_clear()
    ticks = count()
    monkeypatch.setattr(deferred, "perf_counter", lambda: next(ticks) / 10_000)
    page = TablePage(session)
    assert "… to win" in page.html()
    assert next(slices for slices in count() if page.work()) > 5
    assert f"{whole} to win".replace(">", "&gt;") in page.html()


def test_the_odds_command_prints_it_under_the_table_but_not_in_a_spreadsheet(capsys):
    main(["odds", "fog-on-pier-nine"])
    assert f"win {percent(gmkit.forecast('fog-on-pier-nine').win)}, give or take" in capsys.readouterr().out
    main(["odds", "fog-on-pier-nine", "--csv"])
    assert "Forecast" not in capsys.readouterr().out


def test_numpy_is_not_loaded_until_a_forecast_is_wanted():
    code = "import sys, gmkit.games.blacksad.ui; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_prepare_draws_before_the_latest_log_is_open(monkeypatch):
    session_of(game="blacksad", cast=BRAWL).do("hurt", who="Vera", damage=5)
    may_open = Event()
    monkeypatch.setattr(latest_party, "History", lambda path: may_open.wait(20) and History(path))
    page = blank("blacksad")
    page.press(AS_THEY_STAND.set(True))
    assert 'aria-busy="true"' in page.html()
    may_open.set()
    while 'aria-busy="true"' in page.html():
        page.work()
    assert "Vera" in str(page.with_latest_party().state)
