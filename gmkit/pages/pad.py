"""Entering the table's own dice, by tapping faces or by typing them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.dice import Die, Face
from gmkit.kit import controls, draw
from gmkit.kit.acts import act

MOST_BUTTONS = 20


@dataclass
class Pad:
    """A move that is waiting for one throw. `given` is the faces of its earlier throws."""

    move: str
    args: dict[str, Any]
    after: dict[str, Any]
    dice: Sequence[Die]
    given: Sequence[Face]
    tapped: dict[int, int] = field(default_factory=dict)

    def faces(self, typed: str = "") -> list[Face]:
        """What was typed or else what was tapped, with the rest left to gmkit."""
        if words := re.findall(r"[^\s,;]+", typed):
            return [*self.given, *(None if word == "?" else word for word in words)]
        return [*self.given, *(self.tapped.get(index) for index in range(len(self.dice)))]

    def view(self) -> Node:
        rest = "Roll the rest for me" if self.tapped else "Roll for me"
        what = f"all {len(self.dice)} in order" if self.dice[1:] else "the face"
        box = controls.field(
            f"Type {what}, or tap below. A ? leaves a die to gmkit.", "typed", autofocus=True
        )
        return controls.dialog(
            "One more throw" if self.given else "Your dice",
            controls.form(act("throw"), box, submit="Enter"),
            [self.faces_of(index, die) for index, die in enumerate(self.dice)],
            draw.row(controls.button(rest, act("throw"))),
            look="pad",
        )

    def faces_of(self, index: int, die: Die) -> Node:
        buttons = [
            controls.button(
                draw.markup([draw.die(die.sides, face, die.look, symbol), h.small[f"{face} {symbol}"]])
                if symbol
                else str(face),
                act("tap", index, face),
                name=f"Die {index + 1}, {die.showing(face)}",
                on=self.tapped.get(index) == face,
            )
            for face in range(1, die.sides + 1 if die.sides <= MOST_BUTTONS else 0)
            for symbol in [die.showing(face).symbol]
        ]
        return h.div(".faces")[
            h.span[draw.die(die.sides, self.tapped.get(index, ""), die.look), str(die)],
            h.div[buttons or draw.quiet("Type this one above.")],
        ]
