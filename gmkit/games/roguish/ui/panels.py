"""The panels round the map: the moves, the party, the piles and the cards in this room."""

import htpy as h
from htpy import Node

from gmkit.engine.words import percent
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import cached_view, quiet_text, row, titled_box
from gmkit.ui.meters import meter_button
from gmkit.ui.rulebook import rules_button

from .. import faces, grid, odds
from ..faces import CardFace, HeroFace
from ..moves.exploring import descend, open_door, secret_door, turn
from ..moves.gear import loot
from ..moves.monsters import defeat, hit
from ..piles import card_of, cards_left, discards_of, items_of, next_rooms
from ..scenario import PILES, Pile
from ..state import Foe
from . import art, card_dialogs, dialogs, wound_dialogs
from .choices import PAGE, TARGET, Board, foe_to_defeat, foe_to_hit
from .guide import next_step

POINTS = 110  # in each doodle on a small card
NAME_START, NAME_END = 10, 6  # how much of a long name fits on a button


def moves(board: Board) -> Node:
    """The one that the guide names first is lit."""
    state, suggested = board.state, next_step(board).moves[:1]

    def classes(label: str) -> str:
        return "big primary" if label in suggested else "big"

    def move(label: str, action: Action, key: str, under: str = "") -> Node:
        return move_button(board, label, action, under=under, key=key, classes=classes(label))

    if grid.secret_doors(state.tiles):
        door = move("Secret door", do(secret_door), "o", door_odds(board))
    else:
        door = move("Open a door", do(open_door), "o", door_odds(board))
    action, how = hit_action(board)
    return move_row(
        door,
        move("Hit", action, "h", how),
        defeat_button(board),
        move("Loot", do(loot), "l", loot_odds(board)),
        button(
            "Wound",
            open_dialog(wound_dialogs.draw_wound, id=state.turn),
            key="w",
            classes=classes("Wound"),
            why_not="" if state.acting in state.living else "Only a hero in the dungeon can be wounded.",
        ),
        move("Descend", do(descend), "s"),
        move("Next turn", do(turn), "n"),
    )


@cached_view
def move_row(*buttons: Node) -> Node:
    return h.div(".moves")[buttons, rules_button("Exploring")]


def hit_action(board: Board) -> tuple[Action, str]:
    """What Hit does, and the words under it."""
    state, foe = board.state, foe_to_hit(board)
    if not foe:
        return do(hit), "it hits back"
    name = card_of(board.scenario, state, foe.card).name
    hits_back = open_dialog(wound_dialogs.draw_wound, id=state.turn, attacker=foe.card)
    action = do(hit, monster=name).then(hits_back, TARGET.set(foe.card))
    return action, "it hits back" if foe.room == state.here else "run in and hit"


def defeat_button(board: Board) -> Node:
    if foe := foe_to_defeat(board):
        name = card_of(board.scenario, board.state, foe.card).name
        action = do(defeat, monster=name).then(TARGET.reset())
        return move_button(
            board, "Defeated", action, under=shorten(name), name=f"Defeated: {name}", key="d", classes="big"
        )
    why_not = (
        "Press a monster's card first, to aim at it." if board.state.foes else "There is no monster about."
    )
    return button("Defeated", do(defeat), under="nobody", key="d", classes="big", why_not=why_not)


def shorten(name: str) -> str:
    """Its end is kept, since that is what tells Thug 2 from Thug 3."""
    if len(name) <= NAME_START + 1 + NAME_END:
        return name
    return f"{name[:NAME_START]}…{name[-NAME_END:]}"


def door_odds(board: Board) -> str:
    scenario, state = board.scenario, board.state
    if grid.has_stairs(state.tiles):
        return "the stairs are found"
    rooms = next_rooms(scenario, state, cards_left(scenario, state, "rooms")).values()
    if not rooms:
        return "no rooms left"
    return f"{percent(odds.monster_chance(rooms))} monster · {percent(odds.stairs_chance(rooms))} stairs"


def loot_odds(board: Board) -> str:
    state = board.state
    words = "none left"
    if treasures := cards_left(board.scenario, state, "treasures"):
        safe = odds.safe_chance(treasures.values())
        # A certainty is kept back, since it would tell the players what the chest holds.
        words = f"{percent(safe)} safe" if 0 < safe < 1 else "unknown"
    if state.tiles[state.here].chest and state.has_monster(state.here):
        words += ", watched"
    return words


def party(board: Board) -> Node:
    return hero_list(tuple((hero.id, faces.hero_face(board, hero)) for hero in board.state.heroes))


@cached_view
def hero_list(heroes: tuple[tuple[str, HeroFace], ...]) -> Node:
    return h.section(class_=["party", len(heroes) > 4 and "full"], aria_label="Heroes")[
        h.ul(".scrolls")[[hero_buttons(id, face) for id, face in heroes]],
        row(
            button("+ Hero", open_dialog(dialogs.add_hero), classes="small"),
            button("Fridge", card_dialogs.open_fridge(), classes="small", key="f"),
        ),
    ]


@cached_view
def hero_buttons(id: str, hero: HeroFace) -> Node:
    """A press gives a hero the turn. If they have it already, or have left the dungeon, it turns their card over."""
    turn_over = open_dialog(dialogs.back_of_card, id=id)
    action = turn_over if hero.has_turn or hero.status else do(turn, hero=hero.name)
    return h.li(data_in_view=hero.has_turn)[
        h.button(data_action=action.json)[art.hero_card(hero, POINTS)],
        h.button(".flip", data_action=turn_over.json, aria_label=f"{hero.name}'s card")["⋯"],
    ]


def piles(board: Board) -> Node:
    state = board.state
    counts = tuple(
        (pile, len(cards_left(board.scenario, state, pile)), len(discards_of(state, pile))) for pile in PILES
    )
    return pile_counts(state.depth, len(state.foes), counts)


@cached_view
def pile_counts(depth: int, monsters_alive: int, counts: tuple[tuple[Pile, int, int], ...]) -> Node:
    def card_back(pile: Pile, left: int, used: int) -> Node:
        action = card_dialogs.open_make_card(pile)
        return h.button(class_=["back", pile, not left and "empty"], data_action=action.json)[
            h.b[left], h.span[pile], h.small[f"{used} used"]
        ]

    return h.section(".piles", aria_label="Piles")[
        h.div(".depths")[
            meter_button("depth", depth, "depth"),
            meter_button("monsters about", monsters_alive, "monsters_alive"),
        ],
        h.div(".backs")[[card_back(pile, left, used) for pile, left, used in counts]],
        row(
            button(
                "+ Card", open_dialog(card_dialogs.make_card), classes="small", key="c", name="Make a card"
            ),
            button("Library", open_dialog(card_dialogs.library).then(PAGE.reset()), classes="small"),
        ),
    ]


def here(board: Board) -> Node:
    state, target = board.state, foe_to_hit(board)

    def foe_card(foe: Foe) -> Node:
        return card_button(foe.card, faces.foe_face(board, foe), is_target=foe == foe_to_defeat(board))

    cards: list[Node] = []
    if treasure := faces.treasure_just_found(board):
        cards.append(art.index_card(treasure, POINTS))
    cards += map(foe_card, state.foes_in(state.here))
    room = state.tiles[state.here].card
    cards.append(card_button(room, faces.card_face(board, room), is_target=False))
    elsewhere = foe_card(target) if target and target.room != state.here else None
    gear = None
    if (hero := state.acting) and not hero.fate:
        gear = ", ".join(item.name for item in items_of(board.scenario, state, hero))
    return here_box(tuple(cards), elsewhere, gear)


@cached_view
def here_box(cards: tuple[Node, ...], elsewhere: Node, gear: str | None) -> Node:
    monsters = button("Monsters", open_dialog(card_dialogs.list_monsters), classes="ghost small")
    return titled_box(
        "Here",
        cards,
        elsewhere and [h.h2["Elsewhere"], elsewhere],
        gear and quiet_text(gear),
        tools=monsters,
        classes="here",
    )


@cached_view
def card_button(key: str, face: CardFace, *, is_target: bool) -> Node:
    """A press makes a monster the target. On the target, or on a room, it opens the card to be doodled on."""
    if face.hits is not None and not is_target:
        action, title = TARGET.set(key), "Aim at it"
    else:
        action, title = open_dialog(card_dialogs.doodle_on_card, key=key), "Doodle on it"
    return h.button(
        class_=["laid", is_target and "aimed"],
        data_action=action.json,
        data_id=None if face.hits is None else key,  # one room's card is redrawn as the next's
        data_in_view=is_target,
        title=title,
    )[art.index_card(face, POINTS)]
