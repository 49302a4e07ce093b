"""Showing a fighter's tags, and putting them on and taking them off."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.tags import add_tag, remove_tag, tag_label
from gmkit.engine.turns import Combatant, Tag, Turns
from gmkit.engine.words import pluralize

from .actions import Action, do, do_with_fields
from .controls import button
from .draw import row
from .forms import checkbox, form, select, text_field

USUAL_ROUNDS = (1, 2, 3, 4, 5, 6, 10)
MOST_OFFERED = 10


def tag_list(labels: Sequence[str]) -> Node:
    return h.ul(".tags")[[h.li[label] for label in labels]] if labels else None


def tag_editor(state: Turns[Any], fighter: Combatant, usual: Sequence[str], then: Action) -> Node:
    """Each of the `usual` tags, and of those that anybody has, is a button that puts it on or takes it off."""
    own = {tag.name: tag for tag in state.tags_of(fighter)}
    # A secret one is not offered for others, or a slip would show it to the players.
    in_use = sorted(tag.name for tag in state.tags if not tag.is_secret)
    offered = list(dict.fromkeys([*usual, *in_use]))[:MOST_OFFERED]

    def toggle(name: str) -> Node:
        if name in own:
            return button(
                name, do(remove_tag, who=fighter.name, tag=name).then(then), on=True, classes="small"
            )
        action = do(add_tag, who=fighter.name, tag=name).then(then)
        return button(name, action, on=False, classes="small", sends_form=True)

    def remove_button(tag: Tag) -> Node:
        action = do(remove_tag, who=fighter.name, tag=tag.name).then(then)
        return button(f"{tag_label(state, tag)} ×", action, classes="small", name=f"Take off {tag.name}")

    lengths = {0: "For good"} | {rounds: pluralize(rounds, state.round_word) for rounds in USUAL_ROUNDS}
    return [
        form(
            do_with_fields(add_tag, who=fighter.name).then(then),
            select("A tag lasts", "lasts", lengths),
            checkbox("Keep it from the players", "secret"),
            h.div(".row.whole")[[toggle(name) for name in offered]],
            text_field("Any other tag", "tag", label_inside=True),
            submit="Tag",
        ),
        row([remove_button(tag) for tag in own.values()]) if own else None,
    ]
