"""The dialogs that open over the board."""

import htpy as h
from htpy import Node

from gmkit.engine.model import by_id
from gmkit.ui.actions import do, do_with_fields, open_dialog
from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import quiet_text, row
from gmkit.ui.forms import form, select, text_field
from gmkit.ui.game_ui import Dialog
from gmkit.ui.prose import prose
from gmkit.ui.tags import tag_editor

from .. import rules
from ..moves.cast import add, change, remove
from ..moves.turns import initiative
from ..scenario import Character, Scenario
from ..state import Fighter, State

Board = BoardContext[Scenario, State]
ARRIVE_HIDDEN = Choice("arrive hidden", default=False)
USUAL_TAGS = ("prone", "held", "stunned", "poisoned", "blinded", "afraid", "fleeing")


def edit_tags(board: Board, *, id: str) -> Node:
    if id not in board.state.ids:
        return None
    fighter = board.state.fighter(id)
    editor = tag_editor(board.state, fighter, USUAL_TAGS, open_dialog(edit_tags, id=id))
    return dialog(f"Tags on {fighter.name}", editor)


def edit_fighter(board: Board, *, id: str) -> Node:
    if id not in board.state.ids:
        return None
    fighter = board.state.fighter(id)
    who = fighter.name
    return dialog(
        who,
        form(
            do_with_fields(change, who=who),
            text_field("Name", "name", who),
            text_field("Initiative", "initiative", fighter.initiative, number=True),
            text_field("Max HP", "max_hp", fighter.max_hp, number=True),
            text_field("AC", "ac", fighter.ac, number=True),
            submit="Save",
        ),
        row(button("Remove from the fight", do(remove, who=who), classes="danger")),
    )


def enter_initiative(board: Board) -> Node:
    scenario = board.scenario
    rollers: dict[str, Fighter] = {}  # by the name of each side or group, one of it
    for each in sorted(board.state.fighters, key=lambda each: not each.is_party):
        character = by_id(scenario.cast, each.character_id)
        if not any(rules.rolls_with(scenario, other, character) for other in rollers.values()):
            label = character.name if board.state.is_numbered(character.id) else each.name
            rollers[f"The {character.side}" if scenario.by_side else label] = each
    fields = [
        text_field(label, f"totals.{each.id}", inputmode="numeric", placeholder=f"{each.initiative} now")
        for label, each in rollers.items()
    ]
    return dialog(
        "Initiative",
        quiet_text("Type the totals that the table calls out. Nobody gets a second turn in this round."),
        form(
            do_with_fields(initiative, roll=False),
            h.div(".whole.initiative-totals")[fields],
            button("Set these, and roll the rest", do(initiative), key="i", sends_form=True),
            submit="Set these alone",
        ),
    )


def add_to_fight(board: Board) -> Node:
    state, hidden = board.state, board.choices[ARRIVE_HIDDEN]
    present = {each.character_id for each in state.fighters}

    def add_button(character: Character) -> Node:
        count = state.usual_count(character.id, character.count)
        label = f"{count} × {character.name}" if count > 1 else character.name
        under = "one more" if character.id in state.last_number else "latecomer"
        action = do(add, name=character.name, hidden=hidden).then(ARRIVE_HIDDEN.reset())
        return button(label, action, under=f"{under}, hidden" if character.hidden else under, classes="big")

    cast = [each for each in board.scenario.cast if each.side == "foes" or each.id not in present]
    return dialog(
        "Add to the fight",
        row(button("They arrive hidden", ARRIVE_HIDDEN.set(not hidden), on=hidden, classes="small")),
        h.div(".choices")[[add_button(each) for each in cast]],
        form(
            do_with_fields(add, hidden=hidden).then(ARRIVE_HIDDEN.reset()),
            text_field("Or anyone, by name", "name"),
            text_field("Count", "count", number=True),
            text_field("HP, like 9 or 2d8", "hp"),
            text_field("AC", "ac", number=True),
            select("Side", "side", {"foes": "Foes", "party": "Party"}),
            submit="Add",
            keep_as="add",
        ),
        classes="wide",
    )


def read_notes(board: Board) -> Node:
    return dialog("Notes", prose(board.scenario.notes))


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    edit_tags,
    edit_fighter,
    enter_initiative,
    add_to_fight,
    read_notes,
)
