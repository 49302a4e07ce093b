"""Monsters. gmkit counts the hits, and the players say when one falls."""

from gmkit.engine.errors import require
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, match_name, pluralize

from ..piles import card_of, cards_to_draw, monster_of, room_name
from ..scenario import Scenario
from ..state import Context, Foe, State, check_room, find_able_hero, in_play


def place_monster(scenario: Scenario, state: State, key: str, room: int) -> tuple[State, str]:
    """The state with a monster's card in a room, and a sentence that says so."""
    monster = monster_of(scenario, state, key)
    state = state.with_tile(room, lurking=False).replace(foes=(*state.foes, Foe(key, room)))
    return state, as_sentence(f"A {monster.rank} monster is here: {monster.name}")


def meet_legends(scenario: Scenario, state: State) -> tuple[State, list[str]]:
    """A knight gains a level for each legendary monster, the first time that they share a room."""
    sentences = []
    for knight in (hero for hero in state.living if hero.calling == "knight"):
        for foe in state.foes_in(knight.room):
            if (
                foe.card not in knight.legends_met
                and monster_of(scenario, state, foe.card).rank == "legendary"
            ):
                knight = knight.with_new_level().replace(legends_met=(*knight.legends_met, foe.card))
                state = state.with_hero(knight)
                sentences.append(f"{knight.name} meets a legend, and is level {knight.level}.")
    return state, sentences


def step_with_meetings(
    scenario: Scenario, state: State, says: str, *, actor: str | None = None, target: str | None = None
) -> Step[State]:
    """The step for any move that may bring a knight and a legendary monster together."""
    state, meetings = meet_legends(scenario, state)
    return Step(
        state, " ".join([says, *meetings]), public=True, star=bool(meetings), actor=actor, target=target
    )


def find_foe(context: Context, name: str, room: int) -> tuple[Foe, str]:
    """The monster with that name or, given none, the first in reach of the room. Its own name comes with it."""
    among = context.state.foes if name else context.state.foes_in_reach(room)
    foes = {card_of(context.scenario, context.state, foe.card).name: foe for foe in among}
    require(foes, "There is no monster about.")
    name = match_name(name, foes, "monster on this level") if name else next(iter(foes))
    return foes[name], name


def hit(context: Context, *, monster: str = "", hero: str = "") -> Step[State]:
    """Every hit is answered, and the exchange ends the turn. A hero in another room runs in first."""
    state = in_play(context.state)
    who = find_able_hero(state, hero)
    foe, name = find_foe(context, monster, who.room)
    state = state.with_foe(foe._replace(hits=foe.hits + 1)).with_hero(who.replace(room=foe.room))
    says = f"{who.name} hits {name} ({pluralize(foe.hits + 1, 'hit')} so far), and it hits back."
    return step_with_meetings(
        context.scenario, state.replace(turn=state.turn_after(who.id)), says, actor=who.name, target=name
    )


def defeat(context: Context, *, monster: str = "") -> Step[State]:
    state = in_play(context.state)
    foe, name = find_foe(context, monster, state.here)
    is_legend = monster_of(context.scenario, state, foe.card).rank == "legendary"
    state = state.replace(foes=tuple(other for other in state.foes if other != foe)).discard([foe.card])
    after = f", after {pluralize(foe.hits, 'hit')}" if foe.hits else ""
    return Step(state, f"{name} is defeated{after}.", public=True, star=is_legend, target=name)


def summon(context: Context, *, room: int | None = None) -> Step[State]:
    """Draw a monster. Given no room, it goes to one that is owed a monster, or else to the hero who has the turn."""
    scenario, state = context.scenario, in_play(context.state)
    if room is None:
        room = next((number for number, tile in enumerate(state.tiles) if tile.lurking), state.here)
    key = context.dice.draw(list(cards_to_draw(scenario, state, "monsters")))
    check_room(state, room)
    state, says = place_monster(scenario, state, key, room)
    return step_with_meetings(scenario, state, says, actor=card_of(scenario, state, key).name)


def prowl(context: Context, *, monster: str, room: int) -> Step[State]:
    state = in_play(context.state)
    foe, name = find_foe(context, monster, state.here)
    check_room(state, room)
    require(foe.room != room, f"{name} is there already.")
    place = room_name(context.scenario, state, room)
    says = as_sentence(f"{name} prowls to {place}")
    return step_with_meetings(
        context.scenario, state.with_foe(foe._replace(room=room)), says, actor=name, target=place
    )


MOVES: tuple[Move, ...] = (hit, defeat, summon, prowl)
