"""The party's form. Nothing changes until it is saved, and then all of it changes in one move."""

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.actions import do_with_fields
from gmkit.ui.controls import button, dialog, option_row
from gmkit.ui.forms import checkbox, form, select, text_field

from ..moves.party import change_party
from ..scenario import SYSTEM_NAMES, SYSTEMS, Member
from .choices import NEW_ROWS, SYSTEM, Board


def edit_party(board: Board) -> Node:
    party, new_rows = board.scenario.party, board.choices[NEW_ROWS]
    system = next((each for each in SYSTEMS if each == board.choices[SYSTEM]), party.system)
    scores = SYSTEMS[system].scores
    systems = {name: SYSTEM.set(each) for each, name in SYSTEM_NAMES.items()}
    effect = "A refill goes up to that." if board.state.under_way else "The run starts with that."
    titles = [*(score.capitalize() for score in scores), "HP", "AC"]
    pcs = [*party.members, *[None] * new_rows]
    return dialog(
        "The party",
        h.p[
            h.b(".warm")[pluralize(party.pool, "Shadow Die", "Shadow Dice")],
            f", from {party.formula}. {effect}",
        ],
        option_row("System", systems, SYSTEM_NAMES[system]),
        form(
            do_with_fields(change_party, system=system).then(SYSTEM.reset(), NEW_ROWS.reset()),
            select("Turns", "order", {"marching": "Marching order", "popcorn": "Popcorn"}, party.order),
            text_field(
                "Shadow Dice",
                "shadow_dice",
                party.shadow_dice,
                inputmode="numeric",
                placeholder="From the scores",
            ),
            h.table(".whole.party-form")[
                h.tr[h.th["Name"], [h.th(".score")[title] for title in titles], h.td(".score")],
                [pc_row(number, pc, scores) for number, pc in enumerate(pcs, 1)],
            ],
            h.span(".grow")[button("+ Another PC", NEW_ROWS.set(new_rows + 1), classes="ghost")],
            submit="Save",
            keep_as="party",
        ),
        classes="wide",
    )


def pc_row(number: int, pc: Member | None, scores: tuple[str, ...]) -> Node:
    """With no PC, it is a blank row for a newcomer."""
    prefix, who = f"members.{number}", pc.name if pc else f"PC {number}"

    def number_cell(key: str, title: str, field: str, placeholder: str = "") -> Node:
        label, value = f"{title} of {who}", getattr(pc, key) if pc else None
        box = text_field(label, field, value, number=True, label_inside=True, placeholder=placeholder)
        return h.td(data_id=key)[box]

    name = text_field(
        f"Name of {who}", f"{prefix}.name", pc.name if pc else None, label_inside=True, placeholder="A new PC"
    )
    return h.tr[
        h.td[name],
        [number_cell(score, score.capitalize(), f"{prefix}.scores.{score}", "0") for score in scores],
        [number_cell(key, key.upper(), f"{prefix}.{key}") for key in ("hp", "ac")],
        h.td(data_id="leaves")[pc and checkbox("Remove", f"{prefix}.leaves", aria_label=f"Remove {who}")],
    ]
