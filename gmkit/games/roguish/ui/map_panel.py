"""The map's panel, with the guide above it. When the game is over, the final scores take the map's place."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import CHOOSE, Action, do, open_dialog
from gmkit.ui.controls import button
from gmkit.ui.draw import cached_view

from .. import faces, grid, storage
from ..faces import FridgeFace
from ..moves.exploring import open_door, secret_door, walk
from ..state import State
from . import art, dialogs
from .choices import FIT_MAP, Board
from .guide import Prompt, next_step
from .map_view import map_view

ARROWS = {"w": ("←", "Left"), "n": ("↑", "Up"), "s": ("↓", "Down"), "e": ("→", "Right")}


def dungeon_map(board: Board) -> Node:
    return h.section(".panel.dungeon", aria_label="Map")[
        guide(next_step(board)), ending(board) or floor(board)
    ]


@cached_view
def guide(prompt: Prompt) -> Node:
    classes = "small" if prompt.moves else "small primary"
    buttons = [
        button(answer.label, answer.action, classes=classes if len(prompt.answers) == 1 else "small")
        for answer in prompt.answers
    ]
    return h.div(".guide")[h.p(class_=not prompt.moves and "warm")[prompt.text], buttons]


def floor(board: Board) -> Node:
    state, fit = board.state, board.choices[FIT_MAP]
    return [
        h.div(".floor", tabindex=0)[map_view(faces.map_rooms(board), state.here, pressable=True, fit=fit)],
        map_tools(arrow_actions(state), fit=fit),
    ]


def ending(board: Board) -> Node:
    """A survivor's card can be pressed, to change the score."""
    survivors = {(hero.name, "fled", hero.score): hero.id for hero in storage.survivors(board)}

    def card(face: FridgeFace) -> Node:
        if id := survivors.get((face.hero.name, face.fate, face.score)):
            action = open_dialog(dialogs.change_score, id=id)
            return h.button(".laid", data_action=action.json, title="Change the score")[art.fridge_card(face)]
        return art.fridge_card(face)

    scores = storage.final_scores(board)
    return h.div(".body", tabindex=0)[art.fridge(map(card, scores))] if scores else None


@cached_view
def map_tools(arrows: tuple[Action | None, ...], *, fit: bool) -> Node:
    toggle = button("Fit", FIT_MAP.set(not fit), on=fit, classes="small", key="v", name="Fit the whole map")
    return h.div(".map-tools")[compass(arrows), toggle]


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
