"""What the players see of a fight: the page as it would be if nobody were hidden."""

import htpy as h
from htpy import Node

from gmkit.engine.model import Model
from gmkit.ui.draw import cached_view

from . import comic, order, rules
from .comic import Strip
from .scenario import Scenario
from .state import Board, State


class Figures(Model):
    resistance: int
    full: int
    drive: int


class Seen(Model):
    """Only a main character has figures."""

    strip: Strip
    condition: str
    figures: Figures | None


class Public(Model):
    over: bool
    page: str
    now: str
    next: str
    cast: tuple[Seen, ...]


def apparent(scenario: Scenario, state: State) -> State:
    """While the hidden act, the players see whoever comes after, on the next page if need be.

    An enemy's Drive is taken away too, or one who kept a strip while unconscious would be seen to have some.
    """
    state = order.without(state, [each.name for each in state.fighters if each.hidden])
    fighters = (each if each.sheet(scenario).main else each._replace(drive=0) for each in state.fighters)
    state = order.settled(scenario, state.replace(fighters=tuple(fighters)))
    # The last in sight can delay only behind somebody unseen.
    return state.replace(delayed=order.less(state.delayed, state.acting))


def public(table: Board) -> Public:
    scenario, state = table.scenario, apparent(table.scenario, table.state)
    deeds = comic.deeds(table) if state.page == table.state.page else {}
    cast = []
    for who, when in comic.timeline(state):
        sheet = who.sheet(scenario)
        told = [deed._replace(caption=deed.told) for deed in deeds.get(who.name, ()) if deed.told]
        strip = comic.strip(scenario, state, who, "none" if who.down and not sheet.main else when, told)
        own = Figures(resistance=who.resistance, full=rules.resistance(sheet), drive=who.drive)
        figures = own if sheet.main else None
        cast.append(Seen(strip=strip._replace(name=who.alias), condition=who.condition, figures=figures))
    over = state.status == "over"
    turns = [] if over or not state.acting else [state.acting, order.ended(scenario, state).acting]
    now, following = [state.fighter(name).alias for name in turns] or ["", ""]
    return Public(over=over, page=state.public_chapter, now=now, next=following, cast=tuple(cast))


@cached_view
def panel(seen: Seen) -> Node:
    own = seen.figures
    figures: Node = [comic.gauge(own.resistance, own.full), h.span[f"Drive {own.drive}"]] if own else None
    word = "" if own and seen.condition == rules.HEALTH[0] else seen.condition
    return comic.panel(seen.strip, h.footer[figures, word and h.span(".condition")[word]])


def view(seen: Public) -> Node:
    turns = [h.p[h.em[mark], name] for mark, name in (("Now", seen.now), ("Next", seen.next)) if name]
    return h.div(".comic")[
        h.header[h.h2["The end" if seen.over else seen.page], turns],
        comic.tiers([panel(each) for each in seen.cast], wide=True),
    ]
