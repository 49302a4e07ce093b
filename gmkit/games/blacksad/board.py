"""Blacksad's board: the comic page, and beside it the desk where dice are rolled."""

from bisect import bisect_right
from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit.ui.actions import choose, do, open_dialog
from gmkit.ui.controls import button, move_button, rules_button
from gmkit.ui.draw import cached_view

from . import comic, desk, moves, order, rules
from .comic import Strip
from .desk import FRESH
from .scenario import Scenario
from .sheets import SHEETS
from .state import Board, Fighter, State, fallen_side

__all__ = ["SHEETS", "view"]


class Offers(NamedTuple):
    """What can be done from one panel."""

    targeted: bool = False
    drive: bool = False
    step_in: bool = False
    tie: bool = False


def view(table: Board) -> Node:
    first, last = opening(table), len(table.chapters()) - 1
    back = table.choices.get("back")
    # Looking back lasts until the next move, so that play never goes on behind an old page.
    at = min(back[0], last) if back and back[1] == table.last.n else last
    aim = desk.aim(table)
    scenario, state = (table.scenario, table.state) if at == last else earlier(table, at)
    target = aim.target if aim and at == last else ""
    time = clock(state) + f" · the players' {state.public_chapter.lower()}" * state.covert
    return [
        h.section(".comic", aria_label="The comic page")[
            masthead(state.chapter, time, at, first, last, table.last.n if last else 0, bool(scenario.notes)),
            page(table, scenario, state, at, target, live=at == last),
        ],
        h.div(".others")[others(table)],
        desk.view(table, aim),
    ]


def opening(table: Board) -> int:
    """The chapter in which play began. Settling who is surprised leaves empty ones before it."""
    settled = table.past("surprise")
    return bisect_right(table.chapters(), settled[-1].depth, key=comic.DEPTH) - 1 if settled else 0


def earlier(table: Board, chapter: int) -> tuple[Scenario, State]:
    """A page as it ended: its own order, with the wounds of the move that turned it."""
    turn = table.chapters()[chapter + 1]
    before, after = table.scene_at(table.trail.entries[turn.depth - 1]), table.scene_at(turn)
    state, later = before.state, {each.name: each for each in after.state.fighters}
    fighters = tuple(later.get(each.name, each)._replace(aware=each.aware) for each in state.fighters)
    state = order.closed(state) if state.acting else state
    return after.scenario, state.replace(fighters=fighters, status="over")


def clock(state: State) -> str:
    pages = state.page - state.first_page
    least, most = (pages * seconds for seconds in rules.PAGE_SECONDS)
    if not pages:
        return "The first seconds"
    return f"{least} to {most} seconds in" if most < 300 else f"{least // 60} to {-(-most // 60)} minutes in"


@cached_view
def masthead(title: str, time: str, at: int, first: int, last: int, move: int, notes: bool) -> Node:
    def turn(label: str, name: str, to: int, key: str, why_not: str) -> Node:
        why_not = "" if first <= to <= last else why_not
        return button(
            label, choose(back=[to, move]), classes="small", name=name, key=key, repeats=True, why_not=why_not
        )

    return h.header[
        h.h2[title],
        h.p[time],
        at < last and button("Back to now", choose(back=None), classes="small primary"),
        notes and button("Notes", open_dialog("notes"), classes="small"),
        turn("‹", "Earlier page", at - 1, "[", "This is the first page."),
        turn("›", "Later page", at + 1, "]", "This is the latest page."),
    ]


def page(table: Board, scenario: Scenario, state: State, chapter: int, target: str, live: bool) -> Node:
    if not state.fighters:
        return h.div(".tiers.empty")[h.p["An empty street. Add someone, and the trouble starts."]]
    deeds, panels, above = comic.deeds(table, chapter), [], None
    for who, when in comic.timeline(state):
        shown, card = comic.strip(scenario, state, who, when, deeds.get(who.name, ())), who.sheet(scenario)
        # Two of one group are alike, so their tie is offered only on their own sheets.
        tie = when in ("next", "later") and above is not None and above.part != who.part
        offers = offered(scenario, state, who, target, tie) if state.status == "playing" else Offers()
        panels.append(panel(shown, who, rules.resistance(card), rules.initiative(card), offers, live))
        above = above if when == "none" else who
    return comic.tiers(panels)


def offered(scenario: Scenario, state: State, who: Fighter, target: str, tie: bool) -> Offers:
    return Offers(
        targeted=who.name == target,
        drive=who.drive > 0 and not moves.no_drive(state, who),
        step_in=moves.waits(state, who),
        tie=tie and bool(order.tied_above(scenario, state, who.name)),
    )


@cached_view
def panel(shown: Strip, who: Fighter, full: int, initiative: int, offers: Offers, live: bool) -> Node:
    name = who.name
    notes = [who.condition * (who.condition != rules.HEALTH[0]), f"Drive {who.drive}" * (who.drive > 0)]
    figures: list[Node] = [
        comic.gauge(who.resistance, full),
        any(notes) and h.span[" · ".join(filter(None, notes))],
    ]
    if not live:
        return comic.panel(shown, h.footer[figures])
    aim = h.button(
        ".aim",
        aria_label=f"Target {name}",
        aria_pressed=str(offers.targeted).lower(),
        data_action=choose(target=name, defending=None).json,
    )
    opens = h.button(title=f"{name}: Initiative {initiative}", data_action=open_dialog("who", who=name).json)[
        figures
    ]
    look = "unseen-by-players" * who.hidden
    footer = h.footer(data_initiative=initiative)[opens, (who.hidden or not shown.main) and eye(who)]
    return comic.panel(shown, footer, shown.when != "now" and aim, tools(who, offers), classes=look)


def eye(who: Fighter) -> Node:
    name = f"{'Reveal' if who.hidden else 'Hide'} {who.name}"
    return h.button(".eye", aria_label=name, title=name, data_action=do("reveal", who=who.name).json)[
        who.hidden and "Hidden"
    ]


def tools(who: Fighter, offers: Offers) -> Node:
    def tool(label: str, move: str, name: str) -> Node:
        return button(label, do(move, who=who.name), classes="small", name=f"{name}: {who.name}")

    found = [
        offers.drive and tool("Drive", "drive", "Drive, to cut in"),
        offers.step_in and tool("Step in", "step_in", "Step in"),
        offers.tie and tool("Tie ↑", "win_tie", "Tie, go first"),
        who.aspect and tool("★ Aspect", "spend_aspect", f"Aspect “{who.aspect}”, press to use it up"),
        who.known_as not in ("", who.name) and h.small[f"seen as {who.alias}"],
    ]
    return h.div(".asides")[found] if any(found) else None


def others(table: Board) -> Node:
    scenario, state = table.scenario, table.state
    waiting = sum(each.count for each in scenario.cast if each.name not in state.numbered)
    if state.status == "over":
        ending = button("Reopen", do("set", meter="status", value="playing"), name="Reopen the fight")
    else:
        ending = button("End fight", do("end_fight"), classes="primary" * bool(fallen_side(scenario, state)))
    return [
        move_button(table, "Delay", do("delay").then(**FRESH), key="d"),
        move_button(
            table, "Recover", do("recover"), key="r", name="Recover: 1 Drive regains half of what was lost"
        ),
        button("Challenge", open_dialog("challenge", roller=None), key="c"),
        button("Add", open_dialog("add"), key="+", under=f"{waiting} to come" * bool(waiting)),
        move_button(table, "Rest", do("rest"), name="Rest: the main characters regain all Resistance"),
        ending,
        rules_button("Pages and strips"),
    ]
