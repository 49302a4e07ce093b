"""The comic page, and the row of moves under it. The panel beside them is in attack_panel.py."""

from bisect import bisect_right
from math import ceil
from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.controls import button, move_button, pager
from gmkit.ui.draw import cached_view, markup

from .. import order, rules, strips
from ..moves.cast import reveal
from ..moves.health import recover, rest
from ..moves.results import spend_aspect
from ..moves.turns import can_step_in, delay, drive, end_fight, step_in, surprise, why_no_drive, win_tie
from ..scenario import Scenario
from ..state import Fighter, State, is_one_side_down
from ..strips import Strip
from . import dialogs
from .choices import EARLIER_PAGE, Board, aim_at, throw_to_show
from .comic import lettering, resistance_gauge, strip_frame, tiers
from .forecast_view import forecast_button


class StripControls(NamedTuple):
    """What can be done from one strip."""

    can_drive: bool = False
    can_step_in: bool = False
    can_win_tie: bool = False


def initiative_page(board: Board) -> Node:
    chapters = range(first_chapter(board), len(board.chapter_starts()))
    chapter = latest = chapters[-1]
    # Looking back lasts until the next move, so that play never goes on behind an old page.
    if earlier := board.choices[EARLIER_PAGE]:
        wanted, picked_after = earlier
        if picked_after == board.last.n:
            chapter = min(wanted, latest)
    scenario, state = (board.scenario, board.state) if chapter == latest else earlier_page(board, chapter)
    time = time_passed(state)
    if state.covert:
        time += f" · the players' {state.public_chapter.lower()}"
    # With one page there is nowhere to turn, and leaving out the move lets the heading stay cached.
    move = board.last.n if len(chapters) > 1 else 0
    return h.section(".comic", aria_label="The comic page")[
        page_heading(state.chapter, time, chapter, chapters, move, has_notes=bool(scenario.notes)),
        page_strips(board, scenario, state, chapter, is_latest=chapter == latest),
    ]


def first_chapter(board: Board) -> int:
    """The chapter in which play began. Settling who is surprised leaves empty ones before it."""
    surprises = board.entries_of(surprise)
    if not surprises:
        return 0
    return bisect_right(board.chapter_starts(), surprises[-1].depth, key=strips.DEPTH) - 1


def earlier_page(board: Board, chapter: int) -> tuple[Scenario, State]:
    """A page as it ended: its own order, with the wounds of the move that turned it."""
    turn = board.chapter_starts()[chapter + 1]
    state, after = board.scene_after(board.trail.entries[turn.depth - 1]).state, board.scene_after(turn)
    later = {each.id: each for each in after.state.fighters}
    fighters = tuple(later.get(each.id, each)._replace(aware=each.aware) for each in state.fighters)
    if state.acting:
        state = state.close_turn()
    return after.scenario, state.replace(fighters=fighters, status="over")


def time_passed(state: State) -> str:
    pages = state.page - state.first_page
    if not pages:
        return "The first seconds"
    least, most = (pages * seconds for seconds in rules.PAGE_SECONDS)
    if most < 300:
        return f"{least} to {most} seconds in"
    return f"{least // 60} to {ceil(most / 60)} minutes in"


@cached_view
def page_heading(title: str, time: str, chapter: int, chapters: range, move: int, *, has_notes: bool) -> Node:
    return h.header[
        h.h2[title],
        h.p[time],
        chapter < chapters[-1] and button("Back to now", EARLIER_PAGE.reset(), classes="small primary"),
        has_notes and button("Notes", open_dialog(dialogs.read_notes), classes="small"),
        pager("page", chapter, chapters, lambda to: EARLIER_PAGE.set([to, move]), keys=("[", "]")),
    ]


def page_strips(board: Board, scenario: Scenario, state: State, chapter: int, *, is_latest: bool) -> Node:
    if not state.fighters:
        return h.div(".tiers.empty")[h.p["An empty street. Add someone, and the trouble starts."]]
    throw, deeds = throw_to_show(board), strips.deeds_by_fighter(board, chapter)
    tied, frames = order.equals_above(scenario, state), []
    above: Fighter | None = None
    for fighter, when in strips.page_order(state):
        character, controls = fighter.character(scenario), StripControls()
        if state.status == "playing":
            # Two of one group are alike, so their tie is offered only in their own dialogs.
            may_tie = when in ("next", "later") and above is not None and above.character_id != character.id
            controls = StripControls(
                can_drive=fighter.drive > 0
                and not why_no_drive(state, fighter)
                and order.would_act_sooner(state, fighter.id),
                can_step_in=can_step_in(state, fighter),
                can_win_tie=may_tie and fighter.id in tied,
            )
        strip = strips.strip_of(scenario, state, fighter, when, deeds.get(fighter.id, ()))
        full_resistance, initiative = rules.resistance(character), rules.initiative(character)
        if is_latest:
            aim = None
            if state.acting not in ("", fighter.id):
                is_target = throw is not None and throw.target == fighter.id
                aim = aim_button(fighter.id, fighter.name, is_target=is_target)
            inside = live_strip(strip, fighter, full_resistance, initiative, controls)
            frames.append(
                strip_frame(strip, inside, aim, classes="unseen-by-players" if fighter.hidden else "")
            )
        else:
            frames.append(past_strip(strip, fighter, full_resistance))
        if when != "none":
            above = fighter
    return tiers(frames)


def strip_figures(fighter: Fighter, full_resistance: int) -> Node:
    notes = []
    if fighter.condition != rules.HEALTH[0]:
        notes.append(fighter.condition)
    if fighter.drive:
        notes.append(f"Drive {fighter.drive}")
    return [
        resistance_gauge(fighter.resistance, full_resistance),
        h.span[" · ".join(notes)] if notes else None,
    ]


@cached_view
def past_strip(strip: Strip, fighter: Fighter, full_resistance: int) -> Node:
    return strip_frame(
        strip, markup(lettering(strip, h.div(".vitals")[strip_figures(fighter, full_resistance)]))
    )


@cached_view
def aim_button(target: str, name: str, *, is_target: bool) -> Node:
    action = aim_at(target)
    return h.button(
        ".aim", aria_label=f"Target {name}", aria_pressed=str(is_target).lower(), data_action=action.json
    )


@cached_view
def live_strip(
    strip: Strip, fighter: Fighter, full_resistance: int, initiative: int, controls: StripControls
) -> Node:
    figures = h.button(
        ".vitals",
        title=f"{fighter.name}: Initiative {initiative}",
        data_action=open_dialog(dialogs.edit_fighter, id=fighter.id).json,
    )[strip_figures(fighter, full_resistance)]
    eye = eye_button(fighter) if fighter.hidden or not strip.is_main else None
    corner = h.b(".initiative")[initiative]
    return lettering(strip, [figures, eye], corner=corner, buttons=strip_buttons(fighter, controls))


def eye_button(fighter: Fighter) -> Node:
    name = f"{'Reveal' if fighter.hidden else 'Hide'} {fighter.name}"
    action = do(reveal, who=fighter.name)
    return h.button(".eye", aria_label=name, title=name, data_action=action.json)[fighter.hidden and "Hidden"]


def strip_buttons(fighter: Fighter, controls: StripControls) -> Node:
    who = fighter.name

    def small_button(label: str, action: Action, name: str) -> Node:
        return button(label, action, classes="small", name=f"{name}: {who}")

    found = []
    if controls.can_drive:
        found.append(small_button("Drive", do(drive, who=who), "Drive, to cut in"))
    if controls.can_step_in:
        found.append(small_button("Step in", do(step_in, who=who), "Step in"))
    if controls.can_win_tie:
        found.append(small_button("Tie ↑", do(win_tie, who=who), "Tie, go first"))
    if fighter.aspect:
        name = f"Aspect “{fighter.aspect}”, press to use it up"
        found.append(small_button("★ Aspect", do(spend_aspect, who=who), name))
    if fighter.known_as not in ("", who):
        found.append(h.small[f"seen as {fighter.alias}"])
    return h.div(".asides")[found] if found else None


def moves(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    to_come = sum(each.count for each in scenario.cast if each.id not in state.last_number)
    is_decided = state.status == "playing" and is_one_side_down(scenario, state)
    return h.div(".others")[
        move_button(board, "Delay", do(delay), key="d"),
        move_button(
            board, "Recover", do(recover), key="r", name="Recover: 1 Drive regains half of what was lost"
        ),
        button("Challenge", open_dialog(dialogs.roll_challenge), key="c"),
        button(
            "Add", open_dialog(dialogs.add_to_fight), key="+", under=f"{to_come} to come" if to_come else ""
        ),
        move_button(board, "Rest", do(rest), name="Rest: the main characters regain all Resistance"),
        move_button(board, "End fight", do(end_fight), classes="primary" if is_decided else ""),
        forecast_button(board),
    ]
