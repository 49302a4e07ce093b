"""The dialogs for cards: the monsters on the map, making and doodling, the library and the fridge."""

from typing import get_args

import htpy as h
from htpy import Node

from gmkit.engine import files
from gmkit.engine.errors import GmkitError
from gmkit.engine.stored import blob_key
from gmkit.engine.words import pluralize
from gmkit.ui.actions import CHOOSE, Action, do, do_with_fields, open_dialog
from gmkit.ui.controls import button, dialog, move_button, option_row, paginate
from gmkit.ui.doodle import doodle_pad
from gmkit.ui.draw import quiet_text, row
from gmkit.ui.forms import checkbox, form, select, text_field
from gmkit.ui.meters import set_by_hand
from gmkit.ui.rulebook import rules_button

from .. import faces, grid, storage
from ..moves.cards import borrow, make_monster, make_room, make_treasure, redraw, reshuffle, throw_out
from ..moves.exploring import descend, last_level
from ..moves.heroes import finish
from ..moves.monsters import defeat, prowl, summon
from ..piles import SINGULAR, cards_left, discards_of, face_up_cards, room_name
from ..scenario import PILE_OF, PILES, Card, Pile, Rank, TreasureKind
from ..state import Foe
from . import art
from .choices import PAGE, PILE, Board
from .dialog_parts import drawing_form, wide_dialog

PAGE_SIZE = 24
DOOR_LAYOUTS = {
    "north south": "Two, facing",
    "north east": "Two, at a corner",
    "north east west": "Three",
    "north east south west": "Four",
    "north": "One",
}


def list_monsters(board: Board) -> Node:
    state, stay_open = board.state, open_dialog(list_monsters)
    rooms = {room: f"{room} · {room_name(board.scenario, state, room)}" for room in range(len(state.tiles))}

    def monster(foe: Foe) -> Node:
        face = faces.foe_face(board, foe)
        return h.li(".stack", data_id=foe.card)[
            art.index_card(face),
            form(
                do_with_fields(prowl, monster=face.name).then(stay_open),
                select("Prowls to", "room", rooms, foe.room),
            ),
            button("Defeated", do(defeat, monster=face.name), classes="small"),
        ]

    return wide_dialog(
        "Monsters on this level",
        h.ul(".spread")[map(monster, state.foes)] if state.foes else quiet_text("None, for now."),
        row(
            move_button(board, "Draw a wandering monster", do(summon)),
            button("Make one", open_make_card("monsters")),
            rules_button("Monsters and treasure"),
        ),
    )


def open_make_card(pile: Pile) -> Action:
    return open_dialog(make_card).then(PILE.set(pile))


def out_of_cards(board: Board, *, pile: Pile) -> Node:
    """The ways on from an empty pile. Those that the rules would refuse are dimmed."""

    def way_on(label: str, action: Action, under: str) -> Node:
        return move_button(board, label, action, under=under, classes="big")

    used = pluralize(len(discards_of(board.state, pile)), f"used {SINGULAR[pile]}")
    ways = [
        button("Make more", open_make_card(pile), under="doodle new cards", classes="big"),
        way_on("Shuffle back", do(reshuffle, pile=pile), used),
    ]
    if pile == "rooms":
        ways.append(way_on("Last level", do(last_level), "where a great feat makes a demigod"))
        if grid.has_stairs(board.state.tiles):
            ways.append(way_on("Descend", do(descend), "then this level's rooms can be shuffled back"))
    return dialog(f"No {pile} are left", h.div(".stack")[ways])


def pile_tabs(chosen: Pile) -> Node:
    tabs = {pile.title(): PILE.set(pile).then(PAGE.reset()) for pile in PILES}
    return option_row("Kind of card", tabs, chosen.title())


def new_card_form(pile: Pile) -> tuple[Action, Node]:
    """The move that makes a card for that pile, and the fields that only such a card has."""
    if pile == "rooms":
        return do(make_room), [
            select("Doors", "doors", DOOR_LAYOUTS),
            row(
                checkbox("Monster", "monster"), checkbox("Chest", "chest"), checkbox("Stairs down", "stairs")
            ),
            text_field("Feature", "feature"),
        ]
    if pile == "monsters":
        return do(make_monster), [
            select("Rank", "rank", {rank: rank.title() for rank in get_args(Rank)}),
            text_field("Special attack", "attack"),
            checkbox("It appears here and now", "here"),
        ]
    return do(make_treasure), [
        select("Kind", "kind", {kind: kind.title() for kind in get_args(TreasureKind)}),
        text_field("What it does", "effect"),
    ]


def make_card(board: Board) -> Node:
    pile, stay_open = board.choices[PILE], open_dialog(make_card)
    make, fields = new_card_form(pile)
    left, used = len(cards_left(board.scenario, board.state, pile)), len(discards_of(board.state, pile))
    return wide_dialog(
        "Make a card",
        row(pile_tabs(pile), h.span(".grow"), rules_button("Cards")),
        drawing_form(
            make.then(stay_open),
            doodle_pad("doodle", "Doodle"),
            text_field("Name", "name"),
            h.div(".stack", data_id=pile)[fields],
            submit="Shuffle it in",
            keep_as="new card",
        ),
        row(
            h.p(".grow", role="status")[f"{pluralize(left, SINGULAR[pile])} in the pile, {used} used."],
            move_button(
                board, "Shuffle the used ones back", do(reshuffle, pile=pile).then(stay_open), classes="small"
            ),
            move_button(board, "Last level", do(last_level), classes="small") if pile == "rooms" else None,
            button("Set by hand", open_dialog(set_by_hand, meter=f"{pile}_left"), classes="small"),
        ),
    )


def doodle_on_card(board: Board, *, key: str) -> Node:
    if key not in face_up_cards(board.state):
        return None
    face = faces.card_face(board, key)
    pad = doodle_pad("doodle", "Doodle", face.strokes)
    return wide_dialog(
        face.name, drawing_form(do(redraw, card=key), pad, art.index_card(face), submit="Keep it")
    )


def library(board: Board) -> Node:
    """A card that is taken or thrown out keeps its place, so that no other slides under the finger."""
    state, pile, stay_open = board.state, board.choices[PILE], open_dialog(library)
    try:
        marks = storage.library_cards(files.home(), sparing=state.thrown_out)
    except GmkitError as error:
        return wide_dialog("The library", h.p(".bad")[str(error)])
    made_here = storage.own_cards(board, pile)
    from_other_games = [card for card in marks if PILE_OF[type(card)] == pile and card not in made_here]
    cards, pager = paginate(from_other_games, PAGE_SIZE, board.choices, PAGE, "cards")

    def why_gone(card: Card) -> str:
        if blob_key(card) in state.borrowed.values():
            return "In this game"
        return "Thrown out" if set(marks[card]) <= set(state.thrown_out) else ""

    def take(*these: Card) -> Action:
        return do_with_fields(borrow, **{str(pile): these}).then(stay_open)

    def offer(card: Card) -> Node:
        picture = art.index_card(faces.face_of(card, card.doodle))
        if why := why_gone(card):
            return h.li(".taken")[
                picture, button(why, CHOOSE, classes="ghost small", why_not=f"{why} already.")
            ]
        discard = do(throw_out, marks=tuple(marks[card])).then(stay_open)
        return h.li[
            h.button(".laid", data_action=take(card).json, title="Shuffle it in")[picture],
            button("Throw out", discard, classes="ghost small", name=f"Throw out {card.name}"),
        ]

    waiting = [card for card in cards if not why_gone(card)]
    why_not = "" if waiting else f"No {pile} on this page are waiting."
    take_all = button("Shuffle all these in", take(*waiting), classes="primary", why_not=why_not)
    return wide_dialog(
        "The library",
        row(pile_tabs(pile), h.span(".grow"), pager, take_all),
        h.ul(".spread")[map(offer, cards)] if cards else h.p[f"No {pile} from other games are waiting."],
        quiet_text(
            "Every card that you make or doodle on is kept here for later games. Press one to shuffle it in."
        ),
    )


def open_fridge() -> Action:
    return open_dialog(fridge).then(PAGE.reset())


def fridge(board: Board) -> Node:
    try:
        everyone = storage.past_heroes(files.home())
    except GmkitError as error:
        return wide_dialog("The fridge", h.p(".bad")[str(error)])
    heroes, pager = paginate(everyone, PAGE_SIZE, board.choices, PAGE, "heroes")
    cards = [
        art.fridge_card(hero.face, (f"{hero.dungeon}, depth {hero.depth}", f"{hero.at.day} {hero.at:%B %Y}"))
        for hero in heroes
    ]
    empty = h.p["Nobody yet. Heroes who die, flee or ascend are stuck up here for good."]
    return wide_dialog(
        "The fridge",
        row(pager, h.span(".grow"), move_button(board, "End the game", do(finish))),
        art.fridge(cards or [empty]),
    )
