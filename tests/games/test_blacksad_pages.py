"""Blacksad's order of strips, its board, and what the players see of both."""

import gc
import re
import weakref
from contextlib import suppress
from html import unescape
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError
from gmkit.engine.dice import Dice
from gmkit.engine.entry import public_entry
from gmkit.engine.move import MoveContext
from gmkit.games.blacksad import GAME
from gmkit.games.blacksad.moves import turns
from gmkit.games.blacksad.moves.cast import add, remove
from gmkit.games.blacksad.moves.results import resolve
from gmkit.games.blacksad.ui.choices import EARLIER_PAGE, TARGET
from gmkit.pages.table.page import TablePage
from gmkit.scenario.edits import revise, with_item_changed
from gmkit.serve import players_view
from gmkit.session import catalog
from gmkit.session.history import History
from gmkit.testing.presses import ParsedPage
from gmkit.ui.actions import Action
from tests.released import FROZEN

from .test_blacksad import THUG, VERA, fight, refused, shows, strike

HIT = [6, 6, 6, 1, 2, 2]


def cast(**initiatives):
    return [{"name": name, "initiative": n, "drive": 2} for name, n in initiatives.items()]


def four():
    return fight(*cast(A=8, B=6, C=4, D=2))


def strips(session, many):
    """Who has the next strips, with a bar where the page turns."""
    had = ""
    for _ in range(many):
        had, page = had + session.meters["acting"], session.meters["page"]
        session.do("end_strip")
        had += "|" * (session.meters["page"] - page)
    return had


def test_only_the_aware_act_on_the_surprise_page():
    session = four()
    session.do("surprise", who="A")
    session.do("surprise", who="C")
    assert session.meters["page"] == 0
    refused(session, "surprised", "drive", who="C")
    assert strips(session, 7) == "BD|ABCD|A"
    refused(session, "everyone is aware", "surprise", who="A")


def test_drive_cuts_in_by_declaration_and_never_gives_a_second_strip():
    session = four()
    session.do("drive", who="D")
    session.do("drive", who="C")
    refused(session, "cut in already", "drive", who="C")
    assert strips(session, 1) == "D"
    refused(session, "never grants a second", "drive", who="D")
    assert strips(session, 7) == "CAB|ABCD|"
    shows(session, "D", 12, 0, 1)


def test_drive_waits_for_a_strip_that_has_begun():
    session = four()
    session.do("attack", target="B", kind="fists", dice=[1] * 6)
    session.do("drive", who="D")
    session.do("resolve")
    refused(session, "acted", "delay")
    assert strips(session, 4) == "ADBC|"


def test_whoever_delays_steps_in_or_gets_a_last_call():
    session = four()
    session.do("delay")
    session.do("delay")
    refused(session, "for nothing", "drive", who="A")
    refused(session, "not waiting", "step_in", who="D")
    assert strips(session, 1) == "C"
    session.do("step_in", who="B")
    assert strips(session, 2) == "BD"
    refused(session, "last strip", "delay")
    assert strips(session, 3) == "A|AB"


@pytest.mark.parametrize(
    ("gone", "then"), [("A", "BCD|BCD|"), ("B", "CD|ACD|A"), ("C", "BD|ABD|A"), ("D", "BC|ABC|A")]
)
def test_removing_anyone_skips_and_repeats_nobody(gone, then):
    session = four()
    session.do("end_strip")
    session.do("remove", who=gone)
    assert strips(session, 6) == then


def test_removing_the_last_on_the_page_as_they_act_turns_it():
    session = four()
    strips(session, 3)
    session.do("attack", target="A", kind="fists")
    session.do("remove", who="D")
    assert session.meters["page"] == 2
    assert strips(session, 3) == "ABC|"


def test_a_latecomer_acts_if_their_place_is_still_to_come():
    late = [each | {"late": True} for each in cast(X=7, Y=5)]
    session = fight(*cast(A=8, B=6, C=4, D=2), *late)
    session.do("end_strip")
    session.do("drive", who="D")
    session.do("add", name="X")
    session.do("add", name="y")
    assert strips(session, 10) == "DBYC|AXBYCD|"


def test_a_three_way_tie_holds_through_a_reload():
    session = fight(*cast(A=5, B=5, C=5, D=4))
    session.do("win_tie", who="C")
    session.do("win_tie", who="C")
    refused(session, "no equal", "win_tie", who="D")
    assert strips(gmkit.resume(session.path), 8) == "CABD|CABD|"


def test_a_tie_is_between_those_who_can_act():
    session = fight(*cast(A=6, B=5, C=5, D=5))
    session.do("surprise", who="C")
    session.do("win_tie", who="D")
    assert strips(session, 3) == "ADB|"


def test_a_player_chooses_a_tie_afresh_on_each_page():
    session = fight(*cast(S=5), *(each | {"role": "main"} for each in cast(M=5)))
    session.do("win_tie", who="S")
    assert strips(session, 4) == "SM|MS|"


def test_labels_stay_put_on_both_screens():
    session = fight(VERA)
    session.do("add", name="Thug", count=5)
    session.do("hurt", who="Thug 3", damage=4)
    session.do("remove", who="Thug 2")
    session.do("add", name="Thug")
    assert session.state.names == ["Vera", "Thug 1", "Thug 3", "Thug 4", "Thug 5", "Thug 6"]
    shows(session, "Thug 3", 8, 1)
    public = GAME.public(session.scene_log()).fighters
    assert [each.strip.name for each in public] == session.state.names
    assert [each.strip.name for each in public if each.condition == "bruised"] == ["Thug 3"]


def test_a_fight_goes_on_when_a_fighter_is_renamed_and_the_cast_is_reordered():
    session = fight(VERA, THUG)
    session.do("attack", target="Thug", kind="fists", dice=HIT)
    old, state = session.scenario, session.state
    scenario = revise(old, cast=with_item_changed(old.cast, old.cast[1], name="Goon")[::-1])
    state = state.with_fighter(state.find_fighter("Thug"), name="Bruno")
    step = resolve(MoveContext(GAME, scenario, state, Dice(Random(0))), end=True)
    assert step.says == "Vera hits Bruno for 2. Bruno is up."
    step = add(MoveContext(GAME, scenario, step.state, Dice(Random(0))), name="Thug")
    assert step.state.names == ["Vera", "Bruno", "Thug"]
    assert len(set(step.state.ids)) == 3


@pytest.mark.parametrize("name", ["blacksad-1", "blacksad-2", "story-blacksad"])
def test_ids_are_the_same_at_every_move_of_a_released_log(name):
    history, ids = History(FROZEN / "home" / "sessions" / f"{name}.jsonl"), {}
    for entry in list(history.log.entries.values()):
        history.move_to(entry)
        scene = history.stack[0]
        for each in (*scene.scenario.cast, *scene.state.fighters):
            assert ids.setdefault((type(each), each.name), each.id) == each.id


def test_nobody_there_and_everybody_down_are_said_plainly():
    session = gmkit.start(catalog.from_data({"game": "blacksad"}))
    refused(session, "Nobody is in the fight", "end_strip")
    assert "An empty street" in TablePage(session).html()
    session.do("add", name="Thug")
    assert (session.meters["page"], session.meters["acting"]) == (1, "Thug")
    session.do("hurt", who="Thug", damage=12)
    refused(session, "Everyone is down", "end_strip")
    assert "Everyone is down" in TablePage(session).html()
    session.do("end_fight")
    refused(session, "Reopen", "end_strip")
    session.do("set", meter="status", value="playing")
    session.do("rest", who="Thug")
    assert session.meters["acting"] == "Thug"


def test_a_strip_can_be_handed_to_anyone():
    session = four()
    strips(session, 2)
    session.do("set", meter="acting", value="A")
    assert strips(session, 4) == "ACD|A"


ORDERS = st.sampled_from([turns.drive, turns.step_in, turns.win_tie, turns.delay, remove, add, None, None])


@given(st.lists(st.tuples(ORDERS, st.sampled_from("ABCDE")), max_size=40))
def test_everyone_on_a_whole_page_has_exactly_one_strip(plays):
    scenario = catalog.from_data({"game": "blacksad", "cast": cast(A=6, B=4, C=4, D=4, E=1)})
    state = GAME.begin(scenario, None)
    had, throughout = [], set(state.ids)
    for move, who in plays:
        args = {} if move in (None, turns.delay) else {"name" if move is add else "who": who}
        with suppress(GmkitError):
            after = (move or turns.end_strip)(
                MoveContext(GAME, scenario, state, Dice(Random(0))), **args
            ).state
            if move is None:
                had.append(state.acting)
            had = [id for id in had if id in after.ids]
            throughout &= set(after.ids)
            assert len(had) == len(set(had))
            assert sorted(after.done + after.queue) == sorted(after.ids)
            if after.page != state.page:
                assert throughout <= set(had)
                had, throughout = [], set(after.ids)
            state = after


@pytest.mark.parametrize("aware", [True, False])
@pytest.mark.parametrize("initiative", [9, 6, 1])
def test_a_hidden_ambusher_leaves_no_trace(initiative, aware):
    sniper = {"name": "Sniper", "initiative": initiative, "hidden": True, "aware": aware}
    alone, watched = fight(), fight(VERA, THUG, sniper)
    for _ in range(5):
        assert players_view.players_view(watched) == players_view.players_view(alone)
        if watched.meters["acting"] == "Sniper":
            watched.do("attack", target="Vera", kind="pistol", dice=[1] * 6)
            assert players_view.players_view(watched) == players_view.players_view(alone)
            watched.do("resolve", end=True)
            assert players_view.players_view(watched) == players_view.players_view(alone)
        alone.do("end_strip")
        watched.do("end_strip")


def test_a_surprise_page_of_the_hidden_alone_is_not_seen():
    unaware = [VERA | {"aware": False}, THUG | {"aware": False}]
    session = fight(*unaware, {"name": "Sniper", "hidden": True})
    assert players_view.players_view(session) == players_view.players_view(fight())
    strike(session, [4, 1, 2, 2, 2, 2], "fists", "Vera")
    assert "Vera takes 2 damage" in players_view.players_view(session)
    assert "Sniper" not in players_view.players_view(session)


def test_revealing_the_unaware_shows_the_surprise_page():
    session = fight(VERA, THUG | {"aware": False, "hidden": True})
    assert "Page 1" in players_view.players_view(session)
    assert "the players&#39; page 1" in TablePage(session).html()
    session.do("reveal", who="Thug")
    assert "Surprise page" in players_view.players_view(session)
    session.do("end_strip")
    assert "Page 1" in players_view.players_view(session)


def test_the_fight_opens_where_play_began():
    assert "The first seconds" in TablePage(fight(VERA | {"aware": False}, THUG | {"aware": False})).html()
    session = fight()
    session.do("surprise", who="Thug")
    assert "This is the first page." in TablePage(session).html()


def test_a_revealed_label_gives_no_count_of_the_hidden():
    many, one = fight(VERA, THUG | {"count": 3, "hidden": True}), fight(VERA, THUG | {"hidden": True})
    for session, who in ((many, "Thug 3"), (one, "Thug")):
        session.do("reveal", who=who)
        strike(session, HIT, target=who)
    assert players_view.players_view(many) == players_view.players_view(one)
    assert "seen as Thug" in TablePage(many).html()


def test_the_same_dice_tell_the_same_story_against_other_figures():
    def story(**figures):
        session = fight(VERA, THUG | figures)
        session.do("attack", target="Thug", kind="fists", dice=HIT)
        session.do("resolve", scratch=figures["defense"] == 3, end=True)
        session.do("hurt", who="Thug", damage=3)
        session.do("recover")
        session.do("attack", target="Vera", kind="fists", dice=[1, 1, 1, 1, 2, 2])
        shown = [public_entry(entry) for entry in session.trail.entries]
        return shown, players_view.players_view(session)

    assert story(defense=3, drive=1) == story(defense=1, drive=5, protection=1, endurance=9, reflexes=1)


def press(page, words):
    """The first act on the board whose text has these words."""
    action = next(each.action for each in ParsedPage(page.html()).controls if words in each.action.json)
    assert page.press(action) is not False


def test_a_plain_attack_is_three_presses():
    page = TablePage(fight(VERA, THUG | {"count": 2}))
    press(page, '"target":"thug 2"')
    assert all(figure in page.html() for figure in ("35%", "30%", "house values"))
    press(page, '["attack"]')
    assert page.session.state.throw.target == "thug 2"
    press(page, '["resolve"]')
    assert (page.session.meters["acting"], page.session.state.throw) == ("Thug 1", None)


def test_one_key_goes_round_the_opponents_who_stand():
    page = TablePage(fight(VERA, VERA | {"name": "Ally"}, THUG | {"count": 3}))
    page.session.do("hurt", who="Thug 2", damage=99)
    for target in ("Thug 3", "Thug 1"):
        (act,) = re.findall(r'data-action="([^"]*)" data-key="o"', page.html())
        page.press(Action(unescape(act)))
        assert page.session.state.fighter(page.choices[TARGET.of("vera")]).name == target


def test_one_press_hides_and_one_reveals():
    page = TablePage(fight())
    for is_shown in (False, True):
        press(page, '["reveal"]')
        assert ('data-id="Thug"' in players_view.players_view(page.session)) == is_shown


def test_each_die_of_a_failed_roll_has_the_chance_that_its_reroll_saves_it():
    session = fight(VERA, THUG | {"defense": 1})
    session.do("attack", target="Thug", kind="fists", dice=[4, 5, 2, 3, 1, 3])
    # Balance 0: a failed action die needs 4 to 6, the white 1 anything else, and the white 3 a 6.
    found = re.findall(r'aria-label="Reroll die (\d)[^"%]*, (\d+)%', TablePage(session).html())
    assert found == [("3", "50"), ("4", "50"), ("5", "83"), ("6", "17")]


def test_earlier_pages_can_be_looked_back_at_across_an_interruption():
    def comic():
        return page.html().partition('class="comic"')[2].partition("</section>")[0]

    page = TablePage(session := fight())
    session.do("end_strip")
    session.do("attack", target="Vera", kind="fists", dice=[6, 6, 6, 2, 2, 2])
    session.do("resolve", end=True)
    strike(session, HIT, "club")
    session.do("interrupt", scenario="the-toll-house")
    session.do("return")
    assert all(words in comic() for words in ("Page 2", "5 to 10 seconds in", "Hits Thug for 3."))
    assert "Hits Vera" not in comic()
    page.press(EARLIER_PAGE.set([0, session.last.n]))
    assert all(words in comic() for words in ("Page 1", "Hits Vera for 2.", "Back to now"))
    assert "Hits Thug" not in comic()
    session.do("end_strip")
    assert "Page 2" in comic()


def test_a_page_that_was_drawn_does_not_keep_its_log_in_memory():
    session = fight()
    strike(session, HIT)
    TablePage(session).html()
    log = weakref.ref(session.log)
    del session
    gc.collect()
    assert log() is None
