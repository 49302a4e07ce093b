"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.draw import dice_pool, tag

from ..public import Public


def public_view(run: Public) -> Node:
    guards = [h.li[name] for name in run.guards]
    obstacles = [h.li[h.s[each.name], " ✓"] if each.passed else h.li[each.name] for each in run.obstacles]
    ending = h.p(class_=["ending", "good" if run.status == "won" else "bad"])[f"The run is {run.status}"]
    return [
        h.p(".where")[run.zone],
        None if run.status == "playing" else ending,
        dice_pool(run.dice, run.full_pool, run.die, "violet", most=20),
        h.p(".count")[h.b[pluralize(run.dice, "Shadow Die", "Shadow Dice")], f" at d{run.die}"],
        h.p(".row")[
            tag(f"Round {run.round} · {pluralize(run.minutes, 'minute')}"),
            [tag(f"✓ {pc.name}") if pc.has_acted else tag(pc.name, "cool") for pc in run.party],
            [tag(factor, "warm") for factor in run.factors],
            tag(f"−{run.max_hp_lost} maximum HP", "bad") if run.max_hp_lost else None,
        ],
        h.div(".seen")[
            h.section[h.h2["Guards"], h.ul[guards]] if guards else None,
            h.section[h.h2["Obstacles"], h.ul[obstacles]] if obstacles else None,
        ],
    ]
