"""Doors, rooms, turns and stairs."""

from collections.abc import Sequence
from dataclasses import replace

from gmkit.engine.entry import Luck
from gmkit.engine.errors import require
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, join_words

from .. import grid, odds
from ..piles import cards_left, cards_to_draw, next_rooms, room_name
from ..scenario import Room, Side
from ..state import (
    MAX_DEPTH,
    NO_HEROES,
    Context,
    Hero,
    State,
    check_not_blotted_out,
    check_room,
    find_able_hero,
    find_hero,
    in_play,
    tasks_before_descent,
)
from .monsters import place_monster, step_with_meetings


def find_door(
    state: State, doors: Sequence[grid.Door], room: int | None, side: Side | None, hero: Hero
) -> grid.Door:
    """The nearest to the hero that fits the room and the side, if given. A side alone is of the hero's room."""
    if side and room is None:
        room = hero.room
    if room is not None:
        check_room(state, room)
        doors = [door for door in doors if door.room == room]
    if side:
        doors = [door for door in doors if grid.SIDE_NAMES[door.side] == side]
    require(doors, "There is no door to open there.")
    return grid.nearest_door(state.tiles, doors, hero.room)


def open_door(
    context: Context, *, room: int | None = None, side: Side | None = None, hero: str = ""
) -> Step[State]:
    """With no room or side, the nearest door that is still shut."""
    state = in_play(context.state)
    who = find_able_hero(state, hero)
    if not side:
        require(not grid.has_stairs(state.tiles), "The stairs are found, so every shut door is a dead end.")
        require(grid.shut_doors(state.tiles), "The doors have run out. Look for a secret one.")
    doors = grid.doors(state.tiles) if side else grid.shut_doors(state.tiles)
    door = find_door(state, doors, room, side, who)
    require(door.leads != "dead", "That door is a dead end.")
    if door.leads == "through":
        return walk(context, room=grid.room_beyond(state.tiles, door), hero=who.name)
    return discover_room(context, who, door, f"{who.name} opens the {grid.SIDE_NAMES[door.side]} door")


def secret_door(
    context: Context, *, room: int | None = None, side: Side | None = None, hero: str = ""
) -> Step[State]:
    state = in_play(context.state)
    who, doors = find_able_hero(state, hero), grid.secret_doors(state.tiles)
    require(doors, "A secret door shows only when the doors run out before the stairs are found.")
    door = find_door(state, doors, room, side, who)
    state = state.with_tile(door.room, doors=state.tiles[door.room].doors + door.side)
    return discover_room(context.with_state(state), who, door, f"{who.name} finds a secret door")


def lay_room(state: State, key: str, room: Room, door: grid.Door) -> State:
    x, y = state.tiles[door.room].cell_beyond(door.side)
    sides = "".join(side[0] for side in room.doors)
    tile = grid.Tile(key, x, y, sides, stairs=room.stairs, chest=room.chest, lurking=room.monster)
    return state.replace(
        tiles=(*state.tiles, grid.rotate_to_fit(state.tiles, tile, grid.opposite(door.side)))
    )


def discover_room(context: Context, who: Hero, door: grid.Door, opening: str) -> Step[State]:
    """Draw the room behind a door, and walk the hero in. The sentence starts with `opening`."""
    scenario, state = context.scenario, context.state
    rooms = next_rooms(scenario, state, cards_to_draw(scenario, state, "rooms"))
    key = context.dice.draw(list(rooms))
    room, number = rooms[key], len(state.tiles)
    state = lay_room(state, key, room, door).with_hero(who.replace(room=number)).replace(turn=who.id)

    chest = ", with a chest" if room.chest else ""
    says = as_sentence(f"{opening}: {room.name}{chest}")
    if room.monster and (monsters := cards_left(scenario, state, "monsters")):
        state, arrival = place_monster(scenario, state, context.dice.draw(list(monsters)), number)
        says += f" {arrival}"
    elif room.monster:
        says += " Something lurks here, and the monster pile is empty."
    if room.stairs:
        says += " Stairs lead down, and every shut door is now a dead end."

    chance = odds.stairs_chance(rooms.values())
    luck = Luck("finding the stairs", chance, room.stairs) if 0 < chance < 1 else None
    step = step_with_meetings(scenario, state, says, actor=who.name, target=room.name)
    return replace(step, star=step.star or room.stairs, luck=luck)


def check_takes_turns(hero: Hero) -> None:
    require(hero.takes_turns, f"{hero.name} has {hero.fate}. Choose what that player does next.")


def walk(context: Context, *, room: int, hero: str = "") -> Step[State]:
    """Every room was entered by a door, so there is always a way to it."""
    state = in_play(context.state)
    who = find_hero(state, hero)
    check_room(state, room)
    check_takes_turns(who)
    check_not_blotted_out(who)
    require(who.room != room, f"{who.name} is there already.")
    goes = {None: "goes", "ghost": "drifts", "monsters": "turns"}[who.role]
    place = room_name(context.scenario, state, room)
    says = as_sentence(f"{who.name} {goes} to {place}")
    return step_with_meetings(
        context.scenario,
        state.with_hero(who.replace(room=room)).replace(turn=who.id),
        says,
        actor=who.name,
        target=place,
    )


def turn(context: Context, *, hero: str = "") -> Step[State]:
    """Pass the turn to that hero or, given none, to the next."""
    state = in_play(context.state)
    passed_on = state.replace(turn=state.turn_after(state.turn))
    who = find_hero(passed_on, hero)
    check_takes_turns(who)
    require(who.id != state.turn, f"It is {who.name}'s turn already.")
    return Step(state.replace(turn=who.id), f"It is {who.name}'s turn.", public=True, actor=who.name)


def descend(context: Context) -> Step[State]:
    state = in_play(context.state)
    require(state.living, NO_HEROES)
    for hero in state.living:
        check_not_blotted_out(hero)
    require(not state.last_level and state.depth < MAX_DEPTH, "This is the last level.")
    tasks = tasks_before_descent(state)
    require(not tasks, f"To go down, {join_words(tasks)}.")
    state = state.discard(tile.card for tile in state.tiles[1:]).replace(
        depth=state.depth + 1, tiles=grid.START, heroes=tuple(hero.replace(room=0) for hero in state.heroes)
    )
    return Step(state, f"The party goes down to depth {state.depth}.", public=True, star=True)


def last_level_sentence(state: State) -> str:
    return f"Depth {state.depth} is declared the last level. A great enough feat here makes a demigod."


def last_level(context: Context) -> Step[State]:
    state = in_play(context.state)
    require(not state.last_level, "This is the last level already.")
    require(
        not cards_left(context.scenario, state, "rooms"), "The last level comes when the room pile is empty."
    )
    return Step(state.replace(last_level=True), last_level_sentence(state), public=True, star=True)


MOVES: tuple[Move, ...] = (open_door, secret_door, walk, turn, descend, last_level)
