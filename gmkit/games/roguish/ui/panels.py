"""The panels round the map: the moves, the party, the piles and the cards in this room."""

import htpy as h
from htpy import Node

from gmkit.engine.move import move_name
from gmkit.engine.words import percent, pluralize
from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import cached_view, quiet_text, row, titled_box
from gmkit.ui.meters import meter_button
from gmkit.ui.rulebook import rules_button

from .. import faces, grid, odds
from ..faces import CardFace, HeroFace
from ..moves.exploring import descend, open_door, secret_door, turn
from ..moves.gear import loot
from ..moves.monsters import defeat, hit
from ..moves.wounding import scratch
from ..piles import card_of, cards_left, discards_of, items_of, next_rooms
from ..scenario import PILES, Pile
from ..state import Foe
from . import art, card_dialogs, dialogs
from .choices import PAGE, TARGET, Board

POINTS = 110  # in each doodle on a small card


def target_foe(board: Board) -> Foe | None:
    """The monster that was picked if it is in reach, or else the first that is."""
    foes = board.state.foes_in_reach(board.state.here)
    picked = [foe for foe in foes if foe.card == board.choices[TARGET]]
    return next(iter(picked or foes), None)


def moves(board: Board) -> Node:
    has_secret_doors = bool(grid.secret_doors(board.state.tiles))
    return h.div(".moves")[
        move_button(
            board,
            "Secret door" if has_secret_doors else "Open a door",
            do(secret_door if has_secret_doors else open_door),
            under=door_odds(board),
            key="o",
            classes="big primary",
        ),
        fight_buttons(board),
        move_button(board, "Loot", do(loot), under=loot_odds(board), key="l", classes="big"),
        button(
            "Wound",
            open_dialog(dialogs.draw_wound, id=board.state.turn),
            key="w",
            classes="big",
            why_not=board.refusal(move_name(scratch), {}),
        ),
        move_button(board, "Descend", do(descend), key="s", classes="big"),
        move_button(board, "Next turn", do(turn), key="n", classes="big"),
        rules_button("Exploring"),
    ]


def fight_buttons(board: Board) -> Node:
    state, foe = board.state, target_foe(board)
    name, action, how = "", do(hit), "it hits back"
    if foe:
        name = card_of(board.scenario, state, foe.card).name
        hits_back = open_dialog(dialogs.draw_wound, id=state.turn, attacker=foe.card)
        action = do(hit, monster=name).then(hits_back, TARGET.set(foe.card))
        if foe.room != state.here:
            how = "run in and hit"
    hits = pluralize(foe.hits if foe else 0, "hit")
    return [
        move_button(board, "Hit", action, under=how, key="h", classes="big"),
        move_button(board, "Defeated", do(defeat, monster=name), under=hits, key="d", classes="big"),
    ]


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
        h.ul[[hero_buttons(id, face) for id, face in heroes]],
        row(
            button("+ Hero", open_dialog(dialogs.add_hero), classes="small"),
            button("Fridge", open_dialog(card_dialogs.fridge).then(PAGE.reset()), classes="small", key="f"),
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
    state, target = board.state, target_foe(board)

    def foe_card(foe: Foe) -> Node:
        return card_button(foe.card, faces.foe_face(board, foe), is_target=foe == target)

    inside: list[Node] = []
    if treasure := faces.treasure_just_found(board):
        inside.append(art.index_card(treasure, POINTS))
    inside += map(foe_card, state.foes_in(state.here))
    room = state.tiles[state.here].card
    inside.append(card_button(room, faces.card_face(board, room), is_target=False))
    if target and target.room != state.here:
        inside += [h.h2["Elsewhere"], foe_card(target)]
    if (hero := state.acting) and not hero.fate:
        inside.append(quiet_text(", ".join(item.name for item in items_of(board.scenario, state, hero))))
    monsters = button("Monsters", open_dialog(card_dialogs.list_monsters), classes="ghost small")
    return titled_box("Here", inside, tools=monsters, classes="here")


@cached_view
def card_button(key: str, face: CardFace, *, is_target: bool) -> Node:
    """A press makes a monster the target. On the target, or on a room, it opens the card to be doodled on."""
    if face.hits is not None and not is_target:
        action, title = TARGET.set(key), "Aim at it"
    else:
        action, title = open_dialog(card_dialogs.doodle_on_card, key=key), "Doodle on it"
    return h.button(class_=["laid", is_target and "aimed"], data_action=action.json, title=title)[
        art.index_card(face, POINTS)
    ]
