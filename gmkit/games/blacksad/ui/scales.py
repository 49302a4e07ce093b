"""The rows of numbers that set up a roll, in the attack panel and in the dialog for a challenge."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action, do
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view

from ..moves.attacks import use_trait
from ..rules import MAX_TENSION, MAX_TRAIT

TOO_LATE = "The dice are rolled. Undo the roll to change this."


def scale(
    label: str, actions: Sequence[Action], chosen: int, *, sign: str = "", why_not: str = "", key: str = ""
) -> Node:
    """A button for each number from 0 up. The key picks the next one."""
    following = (chosen + 1) % len(actions)
    buttons = [
        button(
            f"{sign}{number}",
            action,
            on=number == chosen,
            classes="small",
            name=f"{label} {sign}{number}",
            why_not=why_not,
            key=key if number == following else "",
        )
        for number, action in enumerate(actions)
    ]
    return h.div(".scale", role="group", aria_label=label)[h.span[label], buttons]


@cached_view
def tension_scale(choice: Choice[int], chosen: int, *, is_rolled: bool = False) -> Node:
    actions = [choice.set(dice) for dice in range(MAX_TENSION + 1)]
    return scale("Tension", actions, chosen, why_not=TOO_LATE if is_rolled else "", key="e")


@cached_view
def trait_scale(
    choice: Choice[int], chosen: int, traits: tuple[tuple[str, int], ...], *, is_rolled: bool = False
) -> Node:
    actions = [do(use_trait, trait=n) if is_rolled else choice.set(n) for n in range(MAX_TRAIT + 1)]
    reminder = " · ".join(f"{name} +{points}" for name, points in traits)
    return [scale("Trait", actions, chosen, sign="+", key="t"), h.small(".traits")[reminder]]
