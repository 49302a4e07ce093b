"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.draw import dice_pool, tag

from ..public import Public
from .ladder import ladder

MOST_DICE_DRAWN = 23  # three rows of eight, with a place left for “+4”
ROOMY_LINES = 6  # with more than these in the lists, their type is smaller


def public_view(run: Public) -> Node:
    return [heading(run), h.div(".cards")[pool_card(run), seen_card(run)], party_row(run)]


def heading(run: Public) -> Node:
    ending = h.p(class_=["ending", "good" if run.status == "won" else "bad"])[f"The run is {run.status}"]
    return h.header[
        h.p(".where")[run.zone],
        run.goal and h.p(".goal")[run.goal],
        None if run.status == "playing" else ending,
    ]


def pool_card(run: Public) -> Node:
    places = min(max(run.dice, run.full_pool), MOST_DICE_DRAWN + 1)
    columns = places if places <= 8 else min(8, (places + 1) // 2)
    return h.section(class_=["shadow", places > 8 and "many"], style=f"--columns:{columns}")[
        dice_pool(run.dice, run.full_pool, run.die, "violet", most=MOST_DICE_DRAWN),
        h.p(".count")[h.b[pluralize(run.dice, "Shadow Die", "Shadow Dice")], f" at d{run.die}"],
        ladder(run.die, "violet"),
        h.p(".tags")[
            tag(f"Round {run.round} · {pluralize(run.minutes, 'minute')}"),
            [tag(factor, "warm") for factor in run.factors],
            tag(f"−{run.max_hp_lost} maximum HP", "bad") if run.max_hp_lost else None,
        ],
    ]


def seen_card(run: Public) -> Node:
    lists = {
        "Guards": [h.li[name] for name in run.guards],
        "Obstacles": [
            h.li[h.s[each.name], " ✓"] if each.passed else h.li[each.name] for each in run.obstacles
        ],
        "Side goals met": [h.li(".good")[name, " ✓"] for name in run.goals_met],
    }
    lines = sum(map(len, lists.values()))
    if not lines:
        return None
    return h.section(class_=["seen", lines > ROOMY_LINES and "many"])[
        [h.div[h.h2[title], h.ul[items]] for title, items in lists.items() if items]
    ]


def party_row(run: Public) -> Node:
    pcs = [h.li(".done")[f"✓ {pc.name}"] if pc.has_acted else h.li[pc.name] for pc in run.party]
    return h.ul(class_=["pcs", len(pcs) > 5 and "many"])[pcs] if pcs else None
