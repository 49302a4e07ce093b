"""The guide: what the players should do next, for a table that has not read the rules."""

from typing import NamedTuple

from gmkit.engine.move import move_name
from gmkit.engine.words import pluralize
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.meters import set_meter

from .. import faces, grid, rules
from ..moves.gear import MAX_GEAR
from ..moves.heroes import decline, dismiss_ready_made, finish, level_up
from ..moves.monsters import hit, summon
from ..piles import card_of, cards_left, monster_of
from ..scenario import MAX_HEROES, Pile
from ..state import MAX_DEPTH, Foe, Hero, ready_made_heroes
from . import card_dialogs, dialogs, wound_dialogs
from .choices import Board, foe_to_defeat, foe_to_hit

FEWEST_PLAYERS = 3


class Answer(NamedTuple):
    label: str
    action: Action


class Prompt(NamedTuple):
    """`answers` are buttons beside the text. `moves` are the labels of those that it names in the row of moves.

    The everyday moves stay in that row, so that none of them comes to be where an answer has just been pressed.
    """

    text: str
    answers: tuple[Answer, ...] = ()
    moves: tuple[str, ...] = ()


MAKE_A_HERO = Answer("Make a hero", open_dialog(dialogs.add_hero))
END_THE_GAME = Answer("End the game", do(finish))


def next_step(board: Board) -> Prompt:
    state = board.state
    if state.status == "over":
        return game_over(board)
    if not state.heroes:
        return Prompt("Who dares? Each player makes a hero.", (MAKE_A_HERO,))
    for hero in state.living:
        if question := hero_question(board, hero):
            return question
    if not state.living:
        new_hero = Answer("New hero", open_dialog(dialogs.add_hero, replaces=state.heroes[0].id))
        return Prompt(
            "Nobody is left in the dungeon. Send in a new hero, or end here.", (new_hero, END_THE_GAME)
        )
    return (
        after_harm(board)
        or fallen_player(board)
        or setting_out(board)
        or in_this_room(board)
        or onward(board)
    )


def game_over(board: Board) -> Prompt:
    text = "The game is over."
    if any(hero.walked_out for hero in board.state.heroes):
        text += " Press a survivor's card to choose their score."
    reopen = Answer("Reopen it", set_meter("status", "playing"))
    return Prompt(text, (reopen, Answer("Past heroes", card_dialogs.open_fridge())))


def hero_question(board: Board, hero: Hero) -> Prompt | None:
    turn_over = open_dialog(dialogs.back_of_card, id=hero.id)
    make_item = open_dialog(dialogs.make_item, id=hero.id)
    if hero.is_blotted_out:
        dies = Answer("Dies", open_dialog(wound_dialogs.retire_hero, id=hero.id, fate="died"))
        return Prompt(f"{hero.name}'s card is blotted out, which is fatal.", (dies,))
    if hero.items_owed and len(hero.gear) >= MAX_GEAR:
        return Prompt(
            f"{hero.name} has no room for a new level's item.", (Answer("Drop an item", turn_over),)
        )
    if hero.items_owed:
        return Prompt(
            f"{hero.name} is level {hero.level}, and earns an item!", (Answer("Make an item", make_item),)
        )
    if hero.asked_about:
        treasure = card_of(board.scenario, board.state, hero.asked_about)
        no = Answer("No", do(decline, hero=hero.name))
        yes = Answer("Yes: level up", do(level_up, hero=hero.name).then(make_item))
        return Prompt(f"Is {treasure.name} {rules.CALLINGS[hero.calling].levels_by}?", (no, yes))
    return None


def after_harm(board: Board) -> Prompt | None:
    """A blow or a trap from the last move, whose wound is still to be drawn."""
    last, treasure = board.last, faces.treasure_just_found(board)
    if treasure and treasure.category == "trap":
        return Prompt("A trap! Say what it does. If it hurts, press Wound.", moves=("Wound",))
    for hero in board.state.living:
        if last.move == move_name(hit) and last.actor == hero.name:
            draw = Answer("Scribble it", open_dialog(wound_dialogs.draw_wound, id=hero.id))
            return Prompt(f"{hero.name} was hit back, and has a wound to draw.", (draw,))
    return None


def fallen_player(board: Board) -> Prompt | None:
    """For a player whose hero is on the fridge: choosing how to play on, and then their turns."""
    for hero in board.state.heroes:
        turn_over = open_dialog(dialogs.back_of_card, id=hero.id)
        if not hero.takes_turns:
            return Prompt(
                f"{hero.name} has {hero.fate}, but their player plays on.", (Answer("Choose how", turn_over),)
            )
        if hero.id == board.state.turn and hero.role == "ghost":
            text = f"{hero.name} is a ghost. Haunt someone, then press Next turn."
            return Prompt(text, (Answer("Haunt", turn_over),), ("Next turn",))
        if hero.id == board.state.turn and hero.role == "monsters":
            text = f"{hero.name} may move or add a monster. Then press Next turn."
            return Prompt(
                text, (Answer("Monsters", open_dialog(card_dialogs.list_monsters)),), ("Next turn",)
            )
    return None


def setting_out(board: Board) -> Prompt | None:
    """Before the first door is opened."""
    scenario, state = board.scenario, board.state
    if state.depth > 1 or state.tiles != grid.START or state.foes or not cards_left(scenario, state, "rooms"):
        return None
    if len(ready_made_heroes(scenario, state)) == len(state.heroes):
        our_own = Answer("Make our own", do(dismiss_ready_made).then(MAKE_A_HERO.action))
        return Prompt("First, each player makes a hero. To borrow these instead, open a door.", (our_own,))
    if len(state.heroes) < FEWEST_PLAYERS:
        return Prompt("Each player makes a hero. When all are in, open a door.", (MAKE_A_HERO,))
    answers = (MAKE_A_HERO,) if len(state.heroes) < MAX_HEROES else ()
    return Prompt("When every player has a hero, press Open a door.", answers, ("Open a door",))


def in_this_room(board: Board) -> Prompt | None:
    scenario, state = board.scenario, board.state
    if any(tile.lurking for tile in state.tiles):
        if not cards_left(scenario, state, "monsters"):
            return empty_pile("monsters")
        return Prompt("A room is still owed its monster.", (Answer("Draw it", do(summon)),))
    if (foe := foe_to_hit(board)) and foe.room == state.here:
        return fight(board, foe)
    if state.tiles[state.here].chest:
        if not cards_left(scenario, state, "treasures"):
            return empty_pile("treasures")
        return Prompt("There is a chest here. Press Loot, if you dare.", moves=("Loot",))
    return None


def fight(board: Board, foe: Foe) -> Prompt:
    monster = monster_of(board.scenario, board.state, foe.card)
    if foe != foe_to_defeat(board):
        return Prompt(
            f"{monster.name} is still standing. Press Hit, or its card to aim at it.", moves=("Hit",)
        )
    if monster.rank == "legendary":
        text = f"{monster.name} is legendary: plain blows will not do. Hit it cleverly, then press Defeated."
        return Prompt(text, moves=("Hit", "Defeated"))
    takes = f"{monster.name} takes {rules.HINTS[monster.rank]}"
    if not foe.hits:
        return Prompt(f"{takes}. Say how you attack, and press Hit.", moves=("Hit",))
    return Prompt(f"{takes}, and has had {foe.hits}. Press Hit or Defeated.", moves=("Hit", "Defeated"))


def empty_pile(pile: Pile) -> Prompt:
    return Prompt(f"No {pile} are left.", (what_now(pile),))


def what_now(pile: Pile) -> Answer:
    return Answer("What now?", open_dialog(card_dialogs.out_of_cards, pile=pile))


def onward(board: Board) -> Prompt:
    """With nothing to settle here: to the stairs, and then down them or to the end."""
    state = board.state
    has_rooms = bool(cards_left(board.scenario, state, "rooms"))
    if state.last_level:
        ascend = Answer("Ascend", open_dialog(wound_dialogs.retire_hero, id=state.turn, fate="ascended"))
        return Prompt("The last level. Do something magnificent, and ascend.", (ascend, END_THE_GAME))
    if not grid.has_stairs(state.tiles):
        if not has_rooms:
            return empty_pile("rooms")
        if grid.secret_doors(state.tiles):
            return Prompt(
                "The doors have run out. Press Secret door, or an outside wall.", moves=("Secret door",)
            )
        return Prompt("Find the stairs down. Press Open a door, or a gold door.", moves=("Open a door",))
    if state.foes:
        text = f"To go down, defeat {pluralize(len(state.foes), 'monster')} elsewhere. Press Hit to run in."
        return Prompt(text, moves=("Hit",))
    if not has_rooms:
        return Prompt("The stairs were the last room in the pile.", (what_now("rooms"),))
    if state.depth == MAX_DEPTH:
        return Prompt("The dungeon goes no deeper.", (END_THE_GAME,))
    return Prompt("The way down is clear. Press Descend.", (END_THE_GAME,), ("Descend",))
