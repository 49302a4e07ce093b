"""The sheets for making cards, and for those that are kept between games."""

from collections.abc import Sequence
from typing import TypeVar, get_args

import htpy as h
from htpy import Node

from gmkit.engine import files
from gmkit.engine.errors import GmkitError
from gmkit.engine.words import pluralize
from gmkit.session.log import blob_key
from gmkit.ui.actions import Action, choose, do, open_dialog
from gmkit.ui.controls import (
    button,
    checkbox,
    dialog,
    form,
    move_button,
    option_row,
    rules_button,
    select,
    text_field,
)
from gmkit.ui.doodle import pad
from gmkit.ui.draw import quiet_text, row

from . import art, faces
from .cards import KIND_OF
from .faces import Board, Figure
from .keepsakes import FRIDGE, Fallen, own_cards, shelved
from .scenario import Rank, Worth
from .state import KINDS, Kind, discarded, face_up, pile

T = TypeVar("T")
A_PAGE = 24
LAYOUTS = {
    "north south": "Two, facing",
    "north east": "Two, at a corner",
    "north east west": "Three",
    "north east south west": "Four",
    "north": "One",
}


def spread(title: str, *inside: Node, look: str = "") -> Node:
    return dialog(title, *inside, classes=f"wide roguish-dialog {look}")


def drawing(does: Action, paper: Node, *fields: Node, submit: str) -> Node:
    return form(does, paper, h.div(".stack")[fields], submit=submit, classes="drawing")


def refills(table: Board, kind: Kind) -> Node:
    return [
        button("Make more", open_dialog("make", kind=kind), classes="small"),
        move_button(table, "Shuffle back", do("reshuffle", pile=kind), classes="small"),
        kind == "rooms" and move_button(table, "Last level", do("last_level"), classes="small"),
    ]


def tabs(kind: Kind) -> Node:
    return option_row(
        "Kind of card", {each.title(): choose(kind=each, page=0) for each in KINDS.values()}, kind.title()
    )


def make(table: Board) -> Node:
    kind: Kind = table.choices.get("kind", "rooms")
    fields = {
        "rooms": [
            select("Doors", "doors", LAYOUTS),
            row(
                checkbox("Monster", "monster"), checkbox("Chest", "chest"), checkbox("Stairs down", "stairs")
            ),
            text_field("Feature", "feature"),
        ],
        "monsters": [
            select("Rank", "rank", {rank: rank.title() for rank in get_args(Rank)}),
            text_field("Special attack", "attack"),
            checkbox("It appears here and now", "here"),
        ],
        "treasures": [
            select("Kind", "kind", {worth: worth.title() for worth in get_args(Worth)}),
            text_field("What it does", "effect"),
        ],
    }
    does, left = do(f"make_{kind[:-1]}").then(sheet="make"), len(pile(table.scenario, table.state, kind))
    return spread(
        "Make a card",
        row(tabs(kind), h.span(".grow"), rules_button("Cards")),
        drawing(
            does,
            pad("doodle", "Doodle"),
            text_field("Name", "name"),
            h.div(".stack", data_id=kind)[fields[kind]],
            submit="Shuffle it in",
        ),
        row(
            h.p(".grow", role="status")[
                f"{pluralize(left, kind[:-1])} in the pile, {len(discarded(table.state, kind))} used."
            ],
            move_button(
                table,
                "Shuffle the used ones back",
                do("reshuffle", pile=kind).then(sheet="make"),
                classes="small",
            ),
            kind == "rooms" and move_button(table, "Last level", do("last_level"), classes="small"),
            button("Set by hand", open_dialog("set", meter=f"{kind}_left"), classes="small"),
        ),
    )


def redraw(table: Board) -> Node:
    card = table.choices.get("card")
    if card not in face_up(table.state):
        return None
    face = faces.face(table, str(card))
    paper = pad("doodle", "Doodle", face.strokes)
    return spread(face.name, drawing(do("redraw", card=card), paper, art.index_card(face), submit="Keep it"))


def paged(table: Board, things: Sequence[T]) -> tuple[Sequence[T], Node]:
    pages = range(-(-len(things) // A_PAGE))
    page = min(table.choices.get("page", 0), max(pages, default=0))
    turner = option_row("Page", {str(n + 1): choose(page=n) for n in pages}, str(page + 1))
    return things[page * A_PAGE :][:A_PAGE], len(pages) > 1 and turner


def library(table: Board) -> Node:
    kind: Kind = table.choices.get("kind", "rooms")
    try:
        kept = shelved(files.home())
    except GmkitError as error:
        return spread("The library", h.p(".bad")[str(error)])
    in_play = {*table.state.borrowed.values(), *map(blob_key, getattr(own_cards(table), kind))}
    cards, turner = paged(
        table, [card for card in kept if KIND_OF[type(card)] == kind and blob_key(card) not in in_play]
    )

    def take(*these: object) -> Action:
        return do("borrow", **{str(kind): these}).then(sheet="library")

    shown = [
        h.li[
            h.button(".laid", data_action=take(card).json, title="Shuffle it in")[
                art.index_card(faces.face_of(card, card.doodle))
            ],
            button(
                "Throw out",
                do("throw_out", marks=kept[card]).then(sheet="library"),
                classes="ghost small",
                name=f"Throw out {card.name}",
            ),
        ]
        for card in cards
    ]
    return spread(
        "The library",
        row(
            tabs(kind),
            h.span(".grow"),
            turner,
            bool(cards) and button("Shuffle all these in", take(*cards), classes="primary"),
        ),
        h.ul(".spread")[shown] if shown else h.p[f"No {kind} from other games are waiting."],
        quiet_text(
            "Every card that you make or doodle on is kept here for later games. Press one to shuffle it in."
        ),
    )


def fridge(table: Board) -> Node:
    try:
        shares = FRIDGE.read(files.home()).games.values()
    except GmkitError as error:
        return spread("The fridge", h.p(".bad")[str(error)])
    everyone = dict.fromkeys(hero for share in shares for hero in share.heroes)
    heroes, turner = paged(table, sorted(everyone, key=lambda hero: -hero.score))
    empty = h.p["Nobody yet. Heroes who die, flee or ascend are stuck up here for good."]
    return spread(
        "The fridge",
        h.div(".fridge")[h.ol(".spread")[map(magnet, heroes)] if heroes else empty],
        row(turner, h.span(".grow"), move_button(table, "End the game", do("finish"))),
    )


def magnet(hero: Fallen) -> Node:
    return h.li(".index")[
        h.b[hero.name],
        art.portrait(Figure(hero.name, hero.calling, hero.level, hero.portrait, hero.wounds, 0)),
        h.span(".words")[
            h.strong[f"{hero.score:,}"], h.em[hero.fate], h.span[f"Level {hero.level} {hero.calling}"]
        ],
        h.span(".caption")[
            hero.epitaph and h.q[hero.epitaph],
            [h.span[f"★ {deed}"] for deed in hero.deeds],
            h.span[f"{hero.dungeon}, depth {hero.depth}"],
            h.span[f"{hero.at.day} {hero.at:%B %Y}"],
        ],
    ]
