"""Doors, rooms, turns and stairs."""

from collections.abc import Sequence

from gmkit.engine.errors import require
from gmkit.engine.game import Luck, Step
from gmkit.engine.words import as_sentence, join_words, pluralize

from . import grid, rules
from .encounters import met, summoned
from .scenario import Room, Scenario, Side
from .state import MAX_DEPTH, Hero, Now, State, alive, card_of, pile, room_at, seat, stocked, under_way


def next_rooms(scenario: Scenario, state: State) -> dict[str, Room]:
    """The cards that the next door may turn up, each as likely as another."""
    rooms = {card: card_of(scenario, state, card) for card in pile(scenario, state, "rooms")}
    others = {card: room for card, room in rooms.items() if not room.stairs}
    early = rules.stairs_go_back(len(state.level) - 1, scenario.house_rules.rooms_before_stairs, len(others))
    return others if early else rooms


def chosen(
    state: State, doors: Sequence[grid.Door], room: int | None, side: Side | None, hero: Hero
) -> grid.Door:
    if room is not None or side:
        room = hero.room if room is None else room_at(state, room)
        doors = [door for door in doors if door.room == room and (not side or door.side == side[0])]
    require(doors, "There is no door to open there.")
    return grid.nearest(state.level, doors, hero.room)


def open_door(now: Now, *, room: int | None = None, side: Side | None = None, hero: str = "") -> Step[State]:
    """With no room or side, the nearest door that is still shut."""
    state = under_way(now.state)
    who = alive(state, hero)
    if not side:
        require(not grid.has_stairs(state.level), "The stairs are found, so every shut door is a dead end.")
        require(grid.shut(state.level), "The doors have run out. Look for a secret one.")
    door = chosen(state, grid.doors(state.level) if side else grid.shut(state.level), room, side, who)
    require(door.leads != "dead", "That door is a dead end.")
    if door.leads == "through":
        return walk(
            now, room=grid.cells(state.level)[state.level[door.room].beyond(door.side)], hero=who.name
        )
    return discover(now, state, who, door, f"{who.name} opens the {grid.SIDE_NAMES[door.side]} door")


def secret_door(
    now: Now, *, room: int | None = None, side: Side | None = None, hero: str = ""
) -> Step[State]:
    state = under_way(now.state)
    who, walls = alive(state, hero), grid.secret_walls(state.level)
    require(walls, "A secret door shows only when the doors run out before the stairs are found.")
    door = chosen(state, walls, room, side, who)
    state = state.with_tile(door.room, doors=state.level[door.room].doors + door.side)
    return discover(now, state, who, door, f"{who.name} finds a secret door")


def discover(now: Now, state: State, who: Hero, door: grid.Door, opening: str) -> Step[State]:
    stocked(now, "rooms")
    rooms = next_rooms(now.scenario, state)
    card = now.dice.draw(list(rooms))
    room, here = rooms[card], len(state.level)
    sides, cell = "".join(side[0] for side in room.doors), state.level[door.room].beyond(door.side)
    tile = grid.Tile(card, *cell, sides, room.stairs, room.chest, room.monster)
    state = state.replace(level=(*state.level, grid.fitted(state.level, tile, grid.turned(door.side, 2))))
    state = state.with_hero(who.replace(room=here)).replace(turn=who.name)
    says = as_sentence(f"{opening}: {room.name}{', with a chest' * room.chest}")
    if room.monster and (monsters := pile(now.scenario, state, "monsters")):
        state, arrival = summoned(now.scenario, state, now.dice.draw(monsters), here)
        says += f" {arrival}"
    elif room.monster:
        says += " Something lurks here, and the monster pile is empty."
    says += " Stairs lead down, and every shut door is now a dead end." * room.stairs
    state, glory = met(now.scenario, state)
    stairs = sum(other.stairs for other in rooms.values()) / len(rooms)
    luck = Luck("finding the stairs", stairs, room.stairs) if 0 < stairs < 1 else None
    return Step(state, says + glory, True, star=room.stairs or bool(glory), luck=luck)


def walk(now: Now, *, room: int, hero: str = "") -> Step[State]:
    """Every room was entered by a door, so there is always a way to it."""
    state = under_way(now.state)
    who, name = seat(state, hero), card_of(now.scenario, state, state.level[room_at(state, room)].card).name
    require(who.plays, f"{who.name} has {who.fate}. Choose what that player does next.")
    require(who.room != room, f"{who.name} is there already.")
    state, glory = met(now.scenario, state.with_hero(who.replace(room=room)).replace(turn=who.name))
    goes = {None: "goes", "ghost": "drifts", "monsters": "turns"}[who.role]
    return Step(state, as_sentence(f"{who.name} {goes} to {name}") + glory, True, star=bool(glory))


def turn(now: Now, *, hero: str = "") -> Step[State]:
    """To the one named, or else round the table."""
    who = seat(under_way(now.state), hero or now.state.after(now.state.turn))
    require(who.plays, f"{who.name} has {who.fate}. Choose what that player does next.")
    require(who.name != now.state.turn, f"It is {who.name}'s turn already.")
    return Step(now.state.replace(turn=who.name), f"It is {who.name}'s turn.", True)


def in_the_way(state: State) -> list[str]:
    """What still blocks the descent."""
    monsters = len(state.foes) + sum(tile.lurking for tile in state.level)
    stairs = [] if grid.has_stairs(state.level) else ["find the stairs"]
    return stairs + [f"defeat {pluralize(monsters, 'monster')}"] * bool(monsters)


def descend(now: Now) -> Step[State]:
    state = under_way(now.state)
    require(state.living, "Nobody is in the dungeon. Add a hero.")
    require(not state.last_level and state.depth < MAX_DEPTH, "This is the last level.")
    require(not in_the_way(state), f"To go down, {join_words(in_the_way(state))}.")
    state = state.discarding(tile.card for tile in state.level[1:]).replace(
        depth=state.depth + 1, level=grid.START, heroes=tuple(hero.replace(room=0) for hero in state.heroes)
    )
    return Step(state, f"The party goes down to depth {state.depth}.", True, star=True)


def last_level(now: Now) -> Step[State]:
    state = under_way(now.state)
    require(not state.last_level, "This is the last level already.")
    require(not pile(now.scenario, state, "rooms"), "The last level comes when the room pile is empty.")
    says = f"Depth {state.depth} is the last level. A great enough feat here makes a demigod."
    return Step(state.replace(last_level=True), says, True, star=True)


def finish(now: Now) -> Step[State]:
    state = under_way(now.state)
    return Step(state.replace(status="over"), f"The game ends at depth {state.depth}.", True, star=True)


MOVES = (open_door, secret_door, walk, turn, descend, last_level, finish)
