"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.ui.draw import cached_view, markup

from ..public import Public, PublicFighter
from ..rules import HEALTH
from .comic import lettering, resistance_gauge, strip_frame, tiers


def public_view(fight: Public) -> Node:
    turns = [h.p[h.em[mark], name] for mark, name in (("Now", fight.acting), ("Next", fight.up_next)) if name]
    return h.div(".comic")[
        h.header[h.h2["The end" if fight.is_over else fight.page], turns],
        tiers([public_strip(each) for each in fight.fighters], wide=True),
    ]


@cached_view
def public_strip(fighter: PublicFighter) -> Node:
    figures = fighter.figures
    footer: list[Node] = []
    if figures:
        footer += [
            resistance_gauge(figures.resistance, figures.full_resistance),
            h.span[f"Drive {figures.drive}"],
        ]
    if not figures or fighter.condition != HEALTH[0]:
        footer.append(h.span(".condition")[fighter.condition])
    return strip_frame(fighter.strip, markup(lettering(fighter.strip, h.div(".vitals")[footer])))
