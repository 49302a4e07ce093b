"""Blackguard's rules, with fixed dice and values worked out apart from the code."""

from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError
from gmkit.engine.deferred import PENDING, DeferredWork
from gmkit.games.blackguard import GAME, odds
from gmkit.games.blackguard.moves.attempts import attempt
from gmkit.games.blackguard.moves.capers import sequel, solve
from gmkit.games.blackguard.moves.cash import name_swag
from gmkit.games.blackguard.scenario import Caper, Sequel
from gmkit.games.blackguard.state import Prompt, current_caper, next_sequel
from gmkit.games.blackguard.ui import UI, dialogs
from gmkit.games.blackguard.ui.advice import ALWAYS_STYLE, advice
from gmkit.games.blackguard.ui.choices import JOBS_SKIPPED, STYLE
from gmkit.pages.table.page import TablePage
from gmkit.scenario.edits import revise, with_item_changed
from gmkit.serve import players_view
from gmkit.session import catalog
from gmkit.testing import GameContract
from gmkit.testing.presses import AWKWARD_NAMES, ParsedPage
from gmkit.ui.actions import CLOSE_DIALOG, call, do, open_dialog
from gmkit.ui.choices import Choices
from gmkit.ui.context import AdviceContext
from gmkit.ui.draw import markup
from tests.playing import session_of
from tests.stories.blackguard import busy, crowded, story

from . import blackguard_rival

DANGER, SUSPICION, BLANK, SWAG = 1, 2, 3, 5
HIT, MISS = 5, 1  # for the bad skill, which rolls one white die


class TestContract(GameContract):
    game = GAME
    revealing_moves = (name_swag, solve, sequel)

    def scenarios(self):
        every_rule = {"equipment": True, "bribes": True, "safe_style": True}
        return [*super().scenarios(), catalog.from_data({"game": "blackguard", "house_rules": every_rule})]

    def begin(self, scenario, seed):
        """With equipment, the Criminal starts rich and one roll from the prize, with items to reroll it."""
        session = super().begin(scenario, seed)
        if scenario.house_rules.equipment:
            for meter, value in {"cash": 20, "alert": 3, "obstacles": 2}.items():
                session.do("set", meter=meter, value=value)
            for item in ("Rope", "Hook", "Lamp"):
                session.do("buy", item=item)
            session.do("attempt", skill=scenario.criminal.good_skill, dice=[1, 3, 5, SWAG])
        return session

    def plant_secrets(self, scenario, marker):
        criminal = scenario.criminal.replace(description=marker)
        obstacles = tuple(obstacle.replace(note=marker) for obstacle in scenario.obstacles)
        return super().plant_secrets(scenario, marker).replace(criminal=criminal, obstacles=obstacles)

    def disguise(self, scenario, state, marker):
        lists = dict.fromkeys(("cover", "people", "barriers", "swag"), (marker,))
        lists["obstacles"] = ({"name": marker, "note": marker},)
        secret = dict(Caper(place=marker, prize=marker, mystery=marker, answer=marker, **lists))
        sequels = (Sequel(id=marker, **secret), Sequel(id=f"{marker} 2", **secret))

        def hide(state):
            *waiting, facing = state.challenges
            last = state.last_attempt
            return state.replace(
                challenges=(
                    *(each._replace(text=marker) for each in waiting),
                    facing if facing.shown else facing._replace(text=marker),
                ),
                prompts=(Prompt("charm", marker),),
                latest_sequel=marker,
                improvised=False,
                last_attempt=last and last.replace(before=hide(last.before)),
            )

        return scenario.replace(**secret, sequels=sequels), hide(state)


def caper(*house, obstacles=5, alert=0, cash=0):
    session = session_of(game="blackguard", house_rules=dict.fromkeys(house, True))
    for meter, value in {"obstacles": obstacles, "alert": alert, "cash": cash}.items():
        if session.meters[meter] != value:
            session.do("set", meter=meter, value=value)
    return session


def roll(session, *dice, **args):
    return session.do("attempt", skill="breaking", dice=list(dice), **args)


def piles(session):
    return tuple(session.meters[name] for name in ("obstacles", "alert", "cash"))


def kinds(session):
    return [challenge.kind for challenge in session.state.challenges]


def assert_refused(session, why, move, **args):
    before = session.last
    with pytest.raises(GmkitError, match=why):
        session.do(move, **args)
    assert session.last is before


def test_a_caper_starts_from_nothing_and_can_be_drawn_again():
    session = caper()
    first = session.state.job
    assert all(first)
    assert piles(session) == (5, 0, 0)
    session.do("suggest")
    assert not set(first) & set(session.state.job)
    roll(session, HIT, BLANK)
    assert_refused(session, "under way", "suggest")
    session.do("set_job", prize="A hat")
    assert session.state.job.prize == "A hat"


@pytest.mark.parametrize(
    ("alert", "dice", "expected"),
    [
        (1, [BLANK], (5, 1, 0)),
        (2, [BLANK, SWAG], (5, 2, 1)),
        (4, [BLANK, BLANK], (5, 4, 0)),
        (4, [BLANK, DANGER], (6, 5, 0)),
        (5, [BLANK], (5, 6, 0)),
        (7, [BLANK], (5, 8, 0)),
        (8, [BLANK], (6, 9, 0)),
        (10, [BLANK], (6, 11, 0)),
        (11, [BLANK], (7, 12, 0)),
        (11, [SUSPICION], (5, 12, 0)),
    ],
)
def test_a_blank_is_read_by_the_band_before_the_roll(alert, dice, expected):
    session = caper(alert=alert)
    roll(session, MISS, *dice)
    assert piles(session) == expected


@pytest.mark.parametrize(
    ("house", "dice", "expected"),
    [
        ([], ["stealth", "blank", "success"], (4, 0, 0)),
        ([], ["breaking", "blank", "success"], (4, 0, 0)),
        ([], ["charm", "swag", "swag"], (5, 0, 1)),
        ([], ["charm", "danger", "danger"], (6, 1, 0)),
        ([], ["breaking", "suspicion", "danger"], (5, 1, 0)),
        (["safe_style"], [MISS, BLANK, 1], (5, 0, 0)),
    ],
)
def test_each_symbol_counts_once(house, dice, expected):
    session = caper(*house)
    roll(session, *dice, style=True)
    assert piles(session) == expected


def test_the_safe_style_blank_is_not_the_danger_dies_blank():
    session = caper("safe_style", alert=9)
    roll(session, MISS, SWAG, 1, style=True)
    assert piles(session) == (5, 9, 1)


def test_wrong_dice_are_refused_by_name():
    session = caper(alert=2)
    assert_refused(session, "Danger die .* cannot show 7", "attempt", skill="breaking", dice=[1, 7])
    assert_refused(session, "cannot show success", "attempt", skill="breaking", dice=[1, "success"])
    assert_refused(session, "Danger die .* is missing", "attempt", skill="breaking", dice=[1, BLANK])
    assert_refused(session, "Too many dice", "attempt", skill="breaking", dice=[1, SWAG, 1])
    assert_refused(session, "Skill cannot be", "attempt", skill="fighting")


def test_the_board_asks_for_the_reroll_and_style_lasts_one_attempt():
    page = TablePage(caper(alert=3))
    page.press(call(TablePage.on_own_dice))
    page.press(STYLE.set(True))
    page.press(do(attempt, skill="breaking", style=True).then(STYLE.reset()))
    page.press(call(TablePage.on_throw), {"typed": "charm blank success"})
    assert "One more throw" in page.html()
    page.press(call(TablePage.on_tap, 0, str(SUSPICION)))
    assert piles(page.session) == (4, 4, 0)
    assert page.choices[STYLE] is False


def test_a_failure_bars_the_method_at_this_obstacle_only():
    session = caper()
    roll(session, MISS, BLANK, method="Pick the lock")
    assert_refused(session, "failed here already", "attempt", skill="breaking", method="pick the  LOCK")
    roll(session, MISS, DANGER)
    roll(session, HIT, BLANK, method="Pick the lock")
    session.do("name_method", number=2, method="Kick it")
    session.do("bar", method="Ask nicely", skill="charm")
    session.do("unbar", number=1)
    assert session.state.facing.barred == (("breaking", "Kick it"), ("charm", "Ask nicely"))
    assert_refused(session, "2 barred methods", "unbar", number=3)
    roll(session, HIT, BLANK)
    assert session.state.facing.barred == ()


def test_escapes_stack_and_a_failed_one_is_a_jailbreak():
    session = caper()
    session.do("describe", text="A gate")
    roll(session, MISS, DANGER)
    assert "captured" in roll(session, MISS, DANGER)
    assert (kinds(session), piles(session)) == (["obstacle", "jailbreak", "escape"], (7, 2, 0))
    roll(session, HIT, SWAG)
    roll(session, MISS, SWAG)
    assert kinds(session) == ["obstacle", "jailbreak"]
    roll(session, HIT, SWAG)
    assert (session.state.facing.text, piles(session)) == ("A gate", (5, 2, 3))


@pytest.mark.parametrize(("alert", "left"), [(0, 1), (11, 2)])
def test_success_with_danger_on_the_last_obstacle_leaves_the_escape(alert, left):
    session = caper(obstacles=1, alert=alert)
    assert "The prize is in hand!" in roll(session, HIT, DANGER)
    assert (session.meters["obstacles"], kinds(session)) == (left, ["obstacle", "escape"])
    for _ in range(left):
        assert_refused(session, "once the caper is won", "solve")
        says = roll(session, HIT, SWAG)
        assert "last obstacle" not in says
    assert says.endswith("The caper is won!")


def test_the_mystery_is_solved_into_the_prepared_sequel():
    session = gmkit.start("the-drowned-bell")
    assert_refused(session, "Win this caper", "sequel")
    for meter, value in {"alert": 6, "cash": 3, "obstacles": 0}.items():
        session.do("set", meter=meter, value=value)
    assert "twin" not in players_view.players_view(session)
    assert "answering its twin" in session.do("solve")
    session.do("sequel", prize="A hat")
    assert (piles(session), session.state.facing.text) == ((5, 0, 3), "")
    session.do("abandon")
    assert_refused(session, "abandoned", "attempt", skill="charm")
    session.do("sequel")
    assert (session.last.chapter, session.state.job.prize) == ("Caper 3", "The bell's twin")
    assert session.state.facing.text.startswith("Half a mile")


def test_meters_set_by_hand_stay_consistent():
    session = caper()
    for _ in range(2):
        roll(session, MISS, DANGER)
    session.do("set", meter="obstacles", value=2)
    assert kinds(session) == ["obstacle", "escape"]
    session.do("set", meter="status", value="won")
    assert session.meters["obstacles"] == 0
    session.do("set", meter="status", value="playing")
    assert (session.meters["obstacles"], session.state.heading) == (1, "The last obstacle")


def test_bribes():
    assert_refused(caper(alert=2, cash=1), "is off", "bribe")
    assert_refused(caper("bribes", cash=1), "no Alert", "bribe")
    session = caper("bribes", alert=2, cash=1)
    session.do("bribe")
    assert piles(session) == (5, 1, 0)
    assert_refused(session, "there is none", "bribe")


def test_equipment_rerolls_one_die_once_a_caper_and_survives_a_restart():
    session = caper("equipment", alert=10, cash=3)
    session.do("buy", item="Rope")
    assert_refused(session, "has that already", "buy", item="rope")
    assert_refused(session, "there is none", "reroll", item="Rope", die=1)
    roll(session, HIT, BLANK)
    assert piles(session) == (5, 11, 2)
    assert_refused(session, "between capers", "buy", item="Hook")
    session = gmkit.resume(session.path)
    assert_refused(session, "had 2 dice", "reroll", item="Rope", die=3)
    session.do("reroll", item="Rope", die=2, dice=[SWAG])
    assert (piles(session), kinds(session)) == ((4, 10, 3), ["obstacle"])
    roll(session, MISS, SWAG)
    assert_refused(session, "has had its reroll", "reroll", item="Rope", die=1)
    session.do("abandon")
    session.do("sequel")
    roll(session, MISS, BLANK)
    session.do("reroll", item="Rope", die=1, dice=[HIT])
    assert piles(session) == (4, 0, 4)
    assert session.last.luck.chance == pytest.approx(1 / 3)


def test_the_band_gives_one_second_roll_however_the_blank_came():
    session = caper("equipment", alert=2, cash=3)
    for item in "ABC":
        session.do("buy", item=item)
    roll(session, MISS, DANGER)
    session.do("reroll", item="A", die=2, dice=[BLANK, SWAG])
    session.do("reroll", item="B", die=1, dice=[HIT])
    assert piles(session) == (4, 2, 1)
    session.do("reroll", item="C", die=2, dice=[BLANK])
    assert piles(session) == (4, 2, 0)


def test_inspiration_and_unshown_obstacles_leave_the_players_screen_alone():
    session = gmkit.start("the-drowned-bell")
    before, scenario = players_view.players_view(session), session.scenario
    session.do("inspire", dice=["stealth", "stealth", "breaking"])
    one, other, barrier = (prompt.text for prompt in session.state.prompts)
    assert len({one, other} & set(scenario.cover)) == 2
    assert barrier in scenario.barriers
    session.do("describe", text=barrier)
    assert players_view.players_view(session) == before
    session.do("reveal")
    assert barrier in players_view.players_view(session)
    session.do("reveal")
    assert players_view.players_view(session) == before


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_names_are_shown_as_typed(name):
    session = caper()
    session.do("set_criminal", name=name)
    session.do("name_swag", name=name)
    session.do("bar", method=name)
    for html in (TablePage(session).html(), players_view.players_view(session)):
        assert html.count(str(markup(name))) >= 3
        assert "script" not in ParsedPage(html).tags


def test_skills_are_read_as_people_write_them_and_can_be_swapped():
    session = session_of(game="Blackguard", criminal={"Bad": "STEALTH", "good": "Breaking & Entering"})
    assert list(session.scenario.criminal.ranks) == ["breaking", "charm", "stealth"]
    session.do("set_skill", skill="stealth", rank="good")
    assert list(session.scenario.criminal.ranks) == ["stealth", "charm", "breaking"]
    with pytest.raises(GmkitError, match="Charm is both good and bad"):
        session_of(game="blackguard", criminal={"good": "charm", "bad": "charm"})


def test_a_runaway_caper_says_so_and_its_state_stops_growing():
    session = caper(obstacles=998, alert=11)
    for _ in range(40):
        roll(session, MISS, DANGER)
    assert (piles(session), len(session.state.challenges)) == ((1078, 51, 0), 21)
    assert "may never end" in TablePage(session).html()
    session.do("set", meter="alert", value=0)
    assert 0 < odds.win_chance(session.scenario, session.state) < 1e-12


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 12), st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), max_size=12))
def test_every_escape_is_one_of_the_obstacles(alert, throws):
    session = caper(obstacles=2, alert=alert)
    for white, red in throws:
        state = session.state
        if state.status == "playing":
            roll(session, white, red, *[red] * (red in (3, 4) and 2 <= state.alert <= 4))
            assert len(state.challenges) - state.prize_in_hand <= state.obstacles
            assert session.state.alert - state.alert in (0, 1)
            assert (session.state.obstacles == 0) == (session.state.status == "won")


def test_the_reference_odds():
    table = gmkit.odds("a-caper-from-nothing").set_index(["skill", "style"])
    expected = {
        ("stealth", False): [0.703703704, 0.955467653, 0.070701898],
        ("stealth", True): [0.851851852, 0.926479212, 0.116405648],
        ("breaking", False): [0.333333333, 0.331997681, 0.687236555],
    }
    for row, figures in expected.items():
        assert list(table.loc[row]) == pytest.approx(figures, abs=1e-9)


@pytest.mark.parametrize("safe", [False, True])
def test_the_odds_agree_with_icepool(safe):
    data = {"game": "blackguard", "criminal": {"good": "charm"}, "house_rules": {"safe_style": safe}}
    scenario = catalog.from_data(data)
    assert odds.odds_table(scenario) == [
        pytest.approx(row, abs=1e-9) for row in blackguard_rival.table(scenario)
    ]


@pytest.mark.parametrize("alert", [7, 10, 11])
def test_the_chance_from_here_is_the_mean_of_the_chances_one_played_roll_later(alert):
    session, after = caper(obstacles=2, alert=alert), 0
    for (whites, chance), red in product([([1, 1, 1], 19 / 27), ([3, 3, 3], 8 / 27)], range(1, 7)):
        session.do("attempt", skill="stealth", dice=[*whites, red])
        after += chance / 6 * odds.win_chance(session.scenario, session.state)
        session.undo()
    assert odds.win_chance(session.scenario, session.state) == pytest.approx(after, abs=1e-12)


@pytest.mark.parametrize(("obstacles", "alert"), [(5, 0), (1, 0), (3, 6), (2, 9), (1, 14)])
@pytest.mark.parametrize("style", [False, True])
@pytest.mark.parametrize(("skill", "whites"), [("stealth", 3), ("charm", 2)])
def test_the_likely_rolls_agree_with_icepool(skill, whites, style, obstacles, alert):
    chosen = catalog.from_data({"game": "blackguard"}).attempt_with(skill, style=style)
    ended = blackguard_rival.ended_by_each_roll(whites, obstacles, alert, style=style, rolls=16)
    ours = [odds.chances_within(chosen, n).get((obstacles, min(alert, 11)), 0) for n in range(17)]
    assert ours == pytest.approx(ended, abs=1e-12)
    median = odds.median_rolls(chosen, obstacles, alert)
    if ended[-1] >= 0.5:
        assert ended[median - 1] < 0.5 <= ended[median]
    else:
        assert median is None or median > 16


def test_the_board_says_how_many_rolls_are_likely_and_owns_up_to_a_caper_that_may_never_end():
    # 19/27 to succeed and 5/6 for no Danger is 59% to end it at once.
    assert "<b>1</b><small>more roll likely, on Stealth alone" in TablePage(caper(obstacles=1)).html()
    assert "<b>9</b><small>more rolls likely" in TablePage(caper()).html()
    assert (
        "<b>100+</b><small>rolls on Stealth alone: &gt;99% never end"
        in TablePage(caper(obstacles=900, alert=11)).html()
    )


def test_the_board_gives_each_skills_odds():
    page = TablePage(caper(alert=2))
    # Danger comes on the first roll 1 time in 6, and after a blank 1 time in 18: 2/9.
    assert "Charm: 56% success, 22% Danger" in page.html()
    page.press(STYLE.set(True))
    assert "Charm: 78% success, 35% Danger" in page.html()


def test_the_advice_follows_the_choices():
    scenario, choices = catalog.from_data({"game": "blackguard", **GAME.blank}), Choices()
    context = AdviceContext(scenario, choices, DeferredWork())
    assert "96%" in markup(advice(context))
    assert "place, prize and mystery will be suggested" in markup(advice(context))
    choices[ALWAYS_STYLE] = True
    assert "96%" not in markup(advice(context))


def test_odds_that_are_not_ready_are_drawn_as_dots(monkeypatch):
    monkeypatch.setattr(DeferredWork, "result_or_defer", lambda *_: PENDING)
    session = caper()
    assert TablePage(session).html().count("<b>…</b>") == 4  # the outlook, and each skill
    assert markup(advice(AdviceContext(session.scenario, Choices(), DeferredWork()))).count("…") == 2


def test_the_story_is_won_and_its_sequel_can_be_suggested_again():
    page = TablePage(story())
    assert page.session.meters == {"status": "won", "obstacles": 0, "alert": 0, "cash": 5}
    page.press(open_dialog(dialogs.plan_sequel))
    first = page.html()
    page.press(JOBS_SKIPPED.set(1))
    second = page.html()
    assert ParsedPage(second).controls[-2].fields != ParsedPage(first).controls[-2].fields
    page.press(CLOSE_DIALOG)
    page.press(open_dialog(dialogs.plan_sequel))
    assert page.html() == second


def test_the_dialog_for_a_method_goes_when_the_method_does():
    page = TablePage(caper())
    roll(page.session, MISS, BLANK)
    page.press(open_dialog(dialogs.edit_method, number=1))
    assert "What failed, by Breaking and Entering?" in page.html()
    page.session.undo()
    assert 'role="dialog"' not in page.html()


def test_a_sequel_in_play_survives_being_renamed_and_moved():
    session = session_of(game="blackguard", sequels=[{"prize": "A hat", "answer": "The butler"}, "A coat"])
    session.do("abandon")
    session.do("sequel")
    hat, coat = session.scenario.sequels
    assert next_sequel(session.scenario, session.state) is coat
    moved = revise(session.scenario, sequels=with_item_changed([coat, hat], hat, prize="A cap"))
    assert current_caper(moved, session.state).answer == "The butler"
    assert next_sequel(moved, session.state) is None


def test_the_panels_have_their_public_names():
    assert {"alert_meter", "piles", "skills", "obstacle"} <= set(UI.panels)


def test_a_busy_table_stays_in_play():
    session = crowded()
    for _ in range(4):
        busy(session)
    assert session.meters["status"] == "playing"
    assert len(TablePage(session).html()) < 40_000
