"""The map's panel, with the line above it that says what to settle next."""

import htpy as h
from htpy import Node

from gmkit.engine.words import join_words
from gmkit.ui.actions import CHOOSE, Action, do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import cached_view
from gmkit.ui.meters import set_meter

from .. import faces, grid, rules
from ..moves.cards import reshuffle
from ..moves.exploring import finish, open_door, secret_door, walk
from ..moves.heroes import decline, dismiss, level_up
from ..moves.monsters import summon
from ..piles import card_of, cards_left
from ..scenario import Pile
from ..state import Hero, State, tasks_before_descent
from . import card_dialogs, dialogs
from .choices import FIT_MAP, Board
from .map_view import map_view

ARROWS = {"w": ("←", "Left"), "n": ("↑", "Up"), "s": ("↓", "Down"), "e": ("→", "Right")}
END_BUTTON = button("End the game", do(finish), classes="small")


def dungeon_map(board: Board) -> Node:
    state, fit = board.state, board.choices[FIT_MAP]
    return h.section(".panel.dungeon", aria_label="Map")[
        h.div(".guide")[guide(board), compass(arrow_actions(state)), fit_button(fit=fit)],
        h.div(".floor", tabindex=0)[map_view(faces.map_rooms(board), state.here, pressable=True, fit=fit)],
    ]


@cached_view
def fit_button(*, fit: bool) -> Node:
    return button("Fit", FIT_MAP.set(not fit), on=fit, classes="small", key="v", name="Fit the whole map")


def arrow_actions(state: State) -> tuple[Action | None, ...]:
    """What each arrow does for the hero who has the turn, or None where there is no way."""
    tiles, here = state.tiles, state.here
    actions: dict[str, Action] = {}
    for move, doors in (open_door, grid.doors(tiles)), (secret_door, grid.secret_doors(tiles)):
        for door in doors:
            if door.room == here and door.leads == "through":
                actions[door.side] = do(walk, room=grid.room_beyond(tiles, door))
            elif door.room == here and door.leads == "shut":
                actions[door.side] = do(move, side=grid.SIDE_NAMES[door.side])
    return tuple(map(actions.get, ARROWS))


@cached_view
def compass(actions: tuple[Action | None, ...]) -> Node:
    def arrow(side: str, action: Action | None) -> Node:
        (sign, key), way = ARROWS[side], grid.SIDE_NAMES[side]
        why_not = "" if action else f"There is no way {way} from here."
        return button(
            sign,
            action or CHOOSE,
            why_not=why_not,
            classes="ghost small",
            key=f"Arrow{key}",
            name=f"Go {way}",
        )

    return h.div(".compass")[map(arrow, ARROWS, actions)]


def guide(board: Board) -> Node:
    """The one thing that the players should settle next."""
    state = board.state
    if state.status == "over":
        return [
            h.p["The game is over."],
            button("Reopen it", set_meter("status", "playing"), classes="small"),
        ]
    if not state.heroes:
        return [
            h.p["Who dares?"],
            button("Make a hero", open_dialog(dialogs.add_hero), classes="small primary"),
        ]
    for hero in state.heroes:
        if question := hero_question(board, hero):
            return question
    return card_shortage(board) or next_goal(state)


def hero_question(board: Board, hero: Hero) -> Node:
    if hero.items_owed:
        return [
            h.p(".warm")[f"{hero.name} is level {hero.level}!"],
            button("Make an item", open_dialog(dialogs.make_item, id=hero.id), classes="small primary"),
        ]
    if hero.asked_about:
        treasure = card_of(board.scenario, board.state, hero.asked_about)
        yes = do(level_up, hero=hero.name).then(open_dialog(dialogs.make_item, id=hero.id))
        return [
            h.p(".warm")[f"Is {treasure.name} {rules.CALLINGS[hero.calling].levels_by}?"],
            button("Yes: level up", yes, classes="small"),
            button("No", do(decline, hero=hero.name), classes="small"),
        ]
    if not hero.takes_turns:
        return [
            h.p(".warm")[f"{hero.name} has {hero.fate}."],
            dialogs.ways_to_play_on(hero.id, hero.name),
            button("Leave", do(dismiss, hero=hero.name), classes="small")
            if board.state.living
            else END_BUTTON,
        ]
    return None


def card_shortage(board: Board) -> Node:
    """What to do about a card that is needed and has not been drawn, if there is one."""
    scenario, state = board.scenario, board.state
    if any(tile.lurking for tile in state.tiles):
        if not cards_left(scenario, state, "monsters"):
            return empty_pile(board, "monsters")
        return [
            h.p(".warm")["A room is still owed its monster."],
            button("Draw it", do(summon), classes="small"),
        ]
    if state.tiles[state.here].chest and not cards_left(scenario, state, "treasures"):
        return empty_pile(board, "treasures")
    needs_rooms = not state.last_level and not grid.has_stairs(state.tiles)
    if needs_rooms and not cards_left(scenario, state, "rooms"):
        return empty_pile(board, "rooms")
    return None


def empty_pile(board: Board, pile: Pile) -> Node:
    return [
        h.p(".warm")[f"No {pile} are left."],
        button("Make more", card_dialogs.open_make_card(pile), classes="small"),
        move_button(board, "Shuffle back", do(reshuffle, pile=pile), classes="small"),
        card_dialogs.last_level_button(board) if pile == "rooms" else None,
    ]


def next_goal(state: State) -> Node:
    if state.last_level:
        ascend = button("Ascend", dialogs.open_retire_hero(state.turn, "ascended"), classes="small")
        return [h.p["The last level. Do something magnificent."], ascend, END_BUTTON]
    if grid.secret_doors(state.tiles):
        return h.p(".warm")["The doors have run out, but any outside wall may hide one."]
    if tasks := tasks_before_descent(state):
        return h.p[f"To go down, {join_words(tasks)}."]
    return h.p(".good")["The way down is clear."]
