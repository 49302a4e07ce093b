"""The dialogs for heroes, and the list of all the game's dialogs.

One that takes an `id` is about that hero, and closes if they have gone.
"""

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action, do, do_with_fields, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.doodle import doodle_pad
from gmkit.ui.draw import quiet_text, row
from gmkit.ui.forms import form, text_field
from gmkit.ui.game_ui import Dialog
from gmkit.ui.rulebook import rules_button

from .. import faces, rules
from ..moves.exploring import turn
from ..moves.gear import drop, gain, give, lift_curse
from ..moves.heroes import deed, dismiss, edit_hero, haunt, join, level_up, rescore, reward, stay_on
from ..moves.wounding import heal
from ..piles import Item, items_of
from ..scenario import Scenario
from ..state import Hero, State
from . import art
from .card_dialogs import doodle_on_card, fridge, library, list_monsters, make_card, out_of_cards
from .choices import CALLING, ITEM, SCORE, Board
from .dialog_parts import drawing_form, wide_dialog
from .wound_dialogs import FATE_LABELS, draw_wound, retire_button, retire_hero, score_fields


def add_hero(board: Board, *, replaces: str = "") -> Node:
    """`replaces` is the id of a hero on the fridge."""
    old, chosen = board.state.hero(replaces), board.choices[CALLING]
    gear, levels_by = rules.CALLINGS[chosen].gear, rules.CALLINGS[chosen].levels_by
    options = [
        button(
            f"For {each.seeks}", CALLING.set(calling), under=calling, on=calling == chosen, classes="big grow"
        )
        for calling, each in rules.CALLINGS.items()
    ]
    return wide_dialog(
        "A new hero",
        drawing_form(
            do(join, calling=chosen, replaces=old.name if old else "").then(CALLING.reset()),
            doodle_pad("portrait", "Portrait"),
            h.h3["What brings you down here?"],
            row(options),
            quiet_text(f"{' and '.join(gear).capitalize()}. Gains a level for {levels_by}."),
            text_field("Name: your own will do", "name"),
            submit="Enter the dungeon",
            keep_as="new hero",
        ),
    )


def back_of_card(board: Board, *, id: str) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    edit = button("Portrait and name", open_dialog(edit_portrait, id=id), classes="ghost small")
    left = [
        art.hero_card(faces.hero_face(board, hero)),
        None if hero.fate else living_hero_buttons(board, hero),
        row(
            None if hero.fate else edit,
            button("Leave the table", do(dismiss, hero=hero.name), classes="ghost small"),
            rules_button("Heroes"),
        ),
    ]
    right = past_hero_options(board, hero) if hero.fate else gear_and_exploits(board, hero)
    return wide_dialog(
        f"{hero.name} the {hero.calling}", h.div(".halves")[h.div(".stack")[left], h.div(".stack")[right]]
    )


def living_hero_buttons(board: Board, hero: Hero) -> Node:
    return h.div(".three")[
        button("Wound", open_dialog(draw_wound, id=hero.id)),
        move_button(board, "Heal", do(heal, hero=hero.name).then(open_dialog(back_of_card, id=hero.id))),
        button("Level up", do(level_up, hero=hero.name).then(open_dialog(make_item, id=hero.id))),
        [retire_button(board, hero, fate) for fate in FATE_LABELS],
    ]


def past_hero_options(board: Board, hero: Hero) -> Node:
    victims = board.state.living if hero.role == "ghost" else []
    return [
        h.p[f"{hero.name} {hero.fate} with a score of {hero.score:,}, and is on the fridge."],
        row(
            button("New hero", open_dialog(add_hero, replaces=hero.id)),
            move_button(board, "Be a ghost", do(stay_on, hero=hero.name, role="ghost")),
            move_button(board, "Run monsters", do(stay_on, hero=hero.name, role="monsters")),
        ),
        row([button(f"Haunt {each.name}", do(haunt, hero=hero.name, victim=each.name)) for each in victims]),
        row(
            move_button(board, "Take the turn", do(turn, hero=hero.name)),
            button("Monsters", open_dialog(list_monsters)),
        ),
    ]


def gear_and_exploits(board: Board, hero: Hero) -> Node:
    def add_form(action: Action, label: str, field: str) -> Node:
        box = text_field(label, field, label_inside=True)
        return form(action.then(open_dialog(back_of_card, id=hero.id)), box, submit="Add", classes="line")

    return [
        h.h3["Gear"],
        item_tools(board, hero),
        h.ul(".gear")[[item_row(board, hero, item) for item in items_of(board.scenario, board.state, hero)]],
        add_form(do_with_fields(gain, hero=hero.name), "Another item", "item"),
        h.h3["Exploits"],
        h.ul[[h.li[exploit] for exploit in hero.deeds]],
        add_form(do_with_fields(deed, hero=hero.name), "An exploit", "exploit"),
    ]


def item_tools(board: Board, hero: Hero) -> Node:
    """They act on the item that is picked, and use the pick up, so a second press cannot take the next item."""
    pick = ITEM.of(hero.id)
    item = board.choices[pick]

    def tool(label: str, action: Action) -> Node:
        if not item:
            return button(label, action, classes="small", why_not="Press an item first.")
        return move_button(
            board, label, action.then(pick.reset(), open_dialog(back_of_card, id=hero.id)), classes="small"
        )

    others = [other.name for other in board.state.living if other.id != hero.id]
    return row(
        tool("Drop", do(drop, hero=hero.name, item=item)),
        tool("Lift the curse", do(lift_curse, hero=hero.name, item=item)),
        [tool(f"Give to {to}", do(give, hero=hero.name, item=item, to=to)) for to in others],
    )


def item_row(board: Board, hero: Hero, item: Item) -> Node:
    picture: Node = None
    description = ""
    if item.card:
        face, doodle = faces.card_face(board, item.card), open_dialog(doodle_on_card, key=item.card)
        picture = h.button(data_action=doodle.json, title=f"Doodle on {item.name}")[
            art.picture(face.strokes, face.category)
        ]
        description = f"{face.category.capitalize()}. {face.note}"
    pick = ITEM.of(hero.id)
    is_picked = board.choices[pick] == item.name
    return h.li[
        button(item.name, pick.set(item.name), under=description, on=is_picked, classes="ghost grow"), picture
    ]


def edit_portrait(board: Board, *, id: str) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    return wide_dialog(
        "Portrait and name",
        drawing_form(
            do(edit_hero, hero=hero.name),
            doodle_pad("portrait", "Portrait", faces.strokes_of(board, hero.portrait)),
            text_field("Name", "name", hero.name),
            submit="Keep it",
        ),
    )


def card_beside_form(board: Board, hero: Hero, action: Action, *fields: Node, submit: str) -> Node:
    return h.div(".halves")[
        art.hero_card(faces.hero_face(board, hero)), form(action, *fields, submit=submit, classes="column")
    ]


def make_item(board: Board, *, id: str) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    fields = [
        text_field(f"Invent an item fit for a level {hero.level} {hero.calling}", "item", autofocus=True),
        text_field("An exploit for the back of the card", "exploit"),
        quiet_text("Leave either blank, and gmkit writes a plain one."),
    ]
    return wide_dialog(
        f"{hero.name} is level {hero.level}",
        card_beside_form(board, hero, do(reward, hero=hero.name), fields, submit="Award it"),
    )


def change_score(board: Board, *, id: str) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    action = do(rescore, hero=hero.name).then(SCORE.of(id).reset())
    return wide_dialog(
        f"{hero.name} walks out",
        card_beside_form(board, hero, action, score_fields(board, hero, "fled"), submit="Keep the score"),
    )


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    add_hero,
    back_of_card,
    edit_portrait,
    draw_wound,
    make_item,
    retire_hero,
    change_score,
    out_of_cards,
    list_monsters,
    make_card,
    doodle_on_card,
    library,
    fridge,
)
