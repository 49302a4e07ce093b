"""The players' screen."""

import htpy as h
from htpy import Node

from gmkit.ui.draw import cached_view

from ..public import Public, PublicFighter
from .pieces import health, looks, name_and_tags


def size_class(fighters: int) -> str:
    if fighters <= 4:
        return "few"
    if fighters <= 10:
        return "several"
    return "many" if fighters <= 18 else "crowd"


def public_view(fight: Public) -> Node:
    acting = next((each.name for each in fight.fighters if each.when == "now"), "")
    return [
        h.header[
            h.div(".round-shield")[h.small["Round"], h.b[fight.round]],
            h.h2["The fight is over" if fight.is_over else acting and [h.small["Now acting"], acting]],
        ],
        h.ol(class_=size_class(len(fight.fighters)))[[card(each) for each in fight.fighters]],
    ]


@cached_view
def card(fighter: PublicFighter) -> Node:
    return h.li(class_=looks(fighter.when, fighter.condition, is_party=fighter.is_party))[
        h.i(".crest", role="img", aria_label="Party" if fighter.is_party else "Foe"),
        name_and_tags(fighter.name, fighter.when, fighter.tags),
        health(fighter.hp, fighter.max_hp, fighter.condition),
    ]
