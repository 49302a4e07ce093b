"""The board's panels: the order of turns, the moves under it, and the pad for damage."""

import htpy as h
from htpy import Node

from gmkit.engine.model import by_id
from gmkit.engine.tags import tag_labels
from gmkit.engine.turns import When
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.choices import Choice
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import cached_view, quiet_text
from gmkit.ui.meters import meter_button, set_meter
from gmkit.ui.prose import prose
from gmkit.ui.rulebook import rules_button

from .. import rules
from ..moves.cast import reveal
from ..moves.health import heal, hurt, knock_down
from ..moves.turns import delay, end_fight, next_turn, win_tie
from ..state import MAX_HP, Fighter, State
from . import dialogs
from .dialogs import Board
from .pieces import health, looks, name_and_tags

TARGET = Choice("target", default="")
AMOUNT = Choice("amount", default=0)
MOST_TALL_ROWS = 8


def turn_order(board: Board) -> Node:
    state, target = board.state, board.choices[TARGET]
    rows = [
        fighter_row(fighter, when, tag_labels(state, fighter), is_target=fighter.id == target)
        for fighter, when in state.running_order(rules.can_act)
    ]
    return h.section(".panel.turn-order", aria_label="The order of turns")[
        h.header[meter_button("Round", state.round, "round", "round-shield"), headline(board)],
        h.div(class_=["body", len(rows) > MOST_TALL_ROWS and "crowd"], tabindex=0)[rows],
    ]


def headline(board: Board) -> Node:
    state = board.state
    title, notes = state.acting_name, ""
    if state.status == "over":
        title = "The fight is over"
    elif not state.fighters:
        title, notes = "Nobody here", "Press Add. A name is enough."
    elif not state.acting:
        title, notes = "Everyone is down", "Heal someone, add someone, or end the fight."
    else:
        fighter = state.fighter(state.acting)
        notes = by_id(board.scenario.cast, fighter.character_id).notes
        if fighter.is_down:
            title, notes = (
                f"{title} is down",
                "Time for a death save, if your game has them.",
            )
    reopen = state.status == "over" and button("Reopen the fight", set_meter("status", "playing"))
    read = board.scenario.notes and button("Notes", open_dialog(dialogs.read_notes), classes="ghost small")
    return [h.div(".headline.scrolls", tabindex=0)[h.h3[title], prose(notes)], reopen, read]


@cached_view
def fighter_row(fighter: Fighter, when: When, tags: tuple[str, ...], *, is_target: bool) -> Node:
    aside = None
    if fighter.hidden or fighter.alias != fighter.name:
        aside = h.small["hidden" if fighter.hidden else f"seen as {fighter.alias}"]
    words = f"{fighter.damage} damage" if fighter.condition == "hurt" else fighter.condition
    return h.button(
        class_=[*looks(when, fighter.condition, is_party=fighter.is_party), fighter.hidden and "concealed"],
        aria_pressed=str(is_target).lower(),
        data_action=TARGET.set(fighter.id).json,
        data_id=fighter.id,
        data_in_view=when == "now",
    )[
        h.b(".initiative", title="Initiative")[fighter.initiative],
        h.i(".crest", title="Party" if fighter.is_party else "Foe"),
        name_and_tags(fighter.name, when, tags, aside),
        health(fighter.hp, fighter.max_hp, words),
        h.span(".armor")[fighter.ac is not None and [h.small["AC "], h.b[fighter.ac]]],
    ]


def is_decided(state: State) -> bool:
    standing = {each.is_party for each in state.fighters if not each.is_down}
    return state.status == "playing" and standing != {each.is_party for each in state.fighters}


def moves(board: Board) -> Node:
    state = board.state
    to_come = sum(each.count for each in board.scenario.cast if each.id not in state.last_number)
    return h.div(".fight-moves")[
        move_button(board, "Next turn", do(next_turn), key="n", classes="big primary", repeats=True),
        move_button(board, "Delay", do(delay), key="d", classes="big"),
        button("Initiative", open_dialog(dialogs.enter_initiative), key="i", classes="big"),
        button(
            "Add",
            open_dialog(dialogs.add_to_fight),
            under=f"{to_come} to come" if to_come else "",
            key="+",
            classes="big",
        ),
        move_button(
            board,
            "End fight",
            do(end_fight),
            under="a side is down" if is_decided(state) else "",
            classes="big",
        ),
        rules_button("Turns"),
    ]


@cached_view
def keypad(amount: int) -> Node:
    def pad_button(label: str, new: int, key: str = "", name: str = "") -> Node:
        action = AMOUNT.set(new if new <= MAX_HP else amount)
        return button(label, action, repeats=True, key=key or label, name=name)

    return h.div(".keypad")[
        [pad_button(str(digit), amount * 10 + digit) for digit in range(1, 10)],
        pad_button("½", amount // 2, key="v", name="Halve it"),
        pad_button("0", amount * 10),
        pad_button("⌫", amount // 10, key="Backspace", name="Delete a digit"),
    ]


def damage_pad(board: Board) -> Node:
    state, target, amount = board.state, board.choices[TARGET], board.choices[AMOUNT]
    fighter = state.fighter(target) if target in state.ids else None
    who = fighter.name if fighter else ""

    def act(label: str, action: Action, key: str, classes: str) -> Node:
        if fighter and amount:
            return move_button(board, label, action.then(AMOUNT.reset()), key=key, classes=classes)
        why_not = "Enter a number first." if fighter else "Press somebody's name first."
        return button(label, action, key=key, classes=classes, why_not=why_not)

    return h.section(".panel.damage-pad", aria_label="Damage and healing")[
        target_card(board, fighter),
        h.output(aria_label="The amount")[amount],
        keypad(amount),
        h.div(".hurt-or-heal")[
            act("Hurt", do(hurt, who=who, damage=amount), "Enter", "big hurts"),
            act("Heal", do(heal, who=who, points=amount), "h", "big heals"),
        ],
    ]


def target_card(board: Board, fighter: Fighter | None) -> Node:
    if not fighter:
        hint = quiet_text("Press a name, then a number, then Hurt or Heal.")
        return h.div(".target.nobody")[h.i(".crest"), hint]
    who, notes = fighter.name, by_id(board.scenario.cast, fighter.character_id).notes
    if fighter.max_hp:
        figure = meter_button(f"of {fighter.max_hp} HP", fighter.hp, f"{who}.hp")
    else:
        figure = meter_button("damage", fighter.damage, f"{who}.damage")
    return [
        h.div(".target.scrolls", tabindex=0)[figure, h.h3[who], prose(notes)],
        h.div(".target-moves")[
            move_button(board, "Act now", set_meter("acting", who), classes="small"),
            move_button(board, "Take the tie", do(win_tie, who=who), classes="small"),
            button("Tags", open_dialog(dialogs.edit_tags, id=fighter.id), key="t", classes="small"),
            button("Change", open_dialog(dialogs.edit_fighter, id=fighter.id), key="c", classes="small"),
            button("Down", do(knock_down, who=who), on=fighter.is_down, classes="small"),
            button("Hidden", do(reveal, who=who), on=fighter.hidden, classes="small"),
        ],
    ]
