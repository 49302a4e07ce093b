"""Heroes: joining, gaining levels, the three ways out, and playing on afterwards."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.model import Name, new_id
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, unused_name

from .. import rules
from ..piles import Item, items_of
from ..scenario import MAX_HEROES, Calling, Line, Recruit
from ..state import (
    Context,
    Fate,
    Hero,
    Role,
    State,
    doodle_blobs,
    doodle_key,
    find_hero,
    find_living_hero,
    in_play,
    new_hero,
)
from .gear import with_item
from .monsters import step_with_meetings

MAX_DEEDS = 12
Score = Annotated[int, Field(ge=-(10**12), le=10**12)]


def join(
    context: Context,
    *,
    name: Line = "",
    calling: Calling = "knight",
    portrait: Doodle = "",
    replaces: str = "",
) -> Step[State]:
    """`replaces` is a hero on the fridge, whose seat the new one takes."""
    state = in_play(context.state)
    name = unused_name(name or calling.capitalize(), (hero.name for hero in state.heroes))
    taken_ids = [hero.id for hero in state.heroes] + [recruit.id for recruit in context.scenario.heroes]
    recruit = Recruit(id=new_id(name, taken_ids), name=name, calling=calling, portrait=portrait)
    if replaces:
        old = find_hero(state, replaces)
        require(old.fate, f"{replaces} is still in the dungeon.")
        heroes = tuple(new_hero(recruit, old.seat) if hero is old else hero for hero in state.heroes)
    else:
        require(len(state.heroes) < MAX_HEROES, f"The limit is {MAX_HEROES} at the table.")
        free_seat = min(set(range(MAX_HEROES)) - {hero.seat for hero in state.heroes})
        heroes = (*state.heroes, new_hero(recruit, free_seat))
    state = state.replace(heroes=heroes)
    if not state.acting:
        state = state.replace(turn=recruit.id)
    says = f"{name} the {calling} comes seeking {rules.CALLINGS[calling].seeks}."
    return replace(step_with_meetings(context.scenario, state, says), star=True, blobs=doodle_blobs(portrait))


def edit_hero(context: Context, *, hero: str = "", name: Line = "", portrait: Doodle = "") -> Step[State]:
    """A name or portrait that is left out stays as it is."""
    who = find_living_hero(context.state, hero)
    name = unused_name(name or who.name, (other.name for other in context.state.heroes if other is not who))
    state = context.state.with_hero(who.replace(name=name, portrait=doodle_key(portrait) or who.portrait))
    says = f"{name}'s card is drawn again." if name == who.name else as_sentence(f"{who.name} is now {name}")
    return Step(state, says, public=True, blobs=doodle_blobs(portrait))


def give_up_loot_and_turn(state: State, hero: Hero) -> State:
    """For a hero who is leaving: their treasures are discarded and, if it is their turn, it passes on."""
    turn = state.turn_after(hero.id) if state.turn == hero.id else state.turn
    return state.discard(hero.loot).replace(turn="" if turn == hero.id else turn)


def dismiss(context: Context, *, hero: str) -> Step[State]:
    """A player leaves the game. This puts nobody on the fridge, and takes nobody off it."""
    who = find_hero(context.state, hero)
    others = tuple(other for other in context.state.heroes if other is not who)
    state = give_up_loot_and_turn(context.state, who).replace(heroes=others)
    return Step(state, f"{who.name} leaves the table.", public=True)


def level_up(context: Context, *, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero).with_new_level()
    return Step(context.state.with_hero(who), f"{who.name} is level {who.level}.", public=True, star=True)


def decline(context: Context, *, hero: str = "") -> Step[State]:
    """The treasure that the board asked about earns no level."""
    who = find_living_hero(context.state, hero)
    require(who.asked_about, f"{who.name} has found nothing to ask about.")
    says = f"That is not {rules.CALLINGS[who.calling].levels_by}, so {who.name} stays level {who.level}."
    return Step(context.state.with_hero(who.replace(asked_about="")), says, public=True)


def with_deed(hero: Hero, exploit: str) -> Hero:
    """The back of a card has room for the latest exploits. The log has them all."""
    return hero.replace(deeds=(*hero.deeds, exploit)[-MAX_DEEDS:])


def reward(context: Context, *, hero: str = "", item: Line = "", exploit: Line = "") -> Step[State]:
    who = find_living_hero(context.state, hero)
    require(who.items_owed, f"{who.name} has no new level to make an item for.")
    level = max(1, who.level - who.items_owed + 1)
    item = item or f"A level {level} {who.calling}'s keepsake"
    exploit = exploit or f"Reached level {level} at depth {context.state.depth}"
    who = with_deed(with_item(who, Item(item)), exploit).replace(items_owed=who.items_owed - 1)
    earns = as_sentence(f"{who.name} earns a new item: {item}")
    return Step(context.state.with_hero(who), f"{earns} {as_sentence(exploit)}", public=True)


def deed(context: Context, *, exploit: Name, hero: str = "") -> Step[State]:
    who = with_deed(find_living_hero(context.state, hero), exploit)
    says = as_sentence(f"On {who.name}'s card: {exploit}")
    return Step(context.state.with_hero(who), says, public=True, star=True)


def retire(
    context: Context, *, fate: Fate, hero: str = "", score: Score = 0, epitaph: Line = ""
) -> Step[State]:
    """Onto the fridge. The card keeps the names of its treasures, which go to the discards."""
    state, who = context.state, find_living_hero(context.state, hero)
    require(fate != "ascended" or state.last_level, "A hero can ascend only on the last level.")
    gear = tuple(item.name for item in items_of(context.scenario, state, who))
    gone = who.replace(
        fate=fate, score=score, epitaph=epitaph, gear=gear, loot=(), asked_about="", items_owed=0
    )
    ending = {"died": "dies", "fled": "flees up the stairs", "ascended": "becomes a demigod"}[fate]
    says = f"{who.name} {ending}, at level {who.level} with a score of {score:,}."
    if epitaph:
        says += f" {as_sentence(epitaph)}"
    return Step(give_up_loot_and_turn(state, who).with_hero(gone), says, public=True, star=True)


def stay_on(context: Context, *, hero: str, role: Role) -> Step[State]:
    who = find_hero(context.state, hero)
    require(who.fate, f"{who.name} is still in the dungeon.")
    require(who.role != role, f"{who.name} is doing that already.")
    state = context.state.with_hero(who.replace(role=role)).replace(turn=context.state.turn or who.id)
    does = "returns as a ghost" if role == "ghost" else "now runs the monsters"
    return Step(state, f"{who.name} {does}.", public=True)


def haunt(context: Context, *, victim: str, hero: str = "") -> Step[State]:
    state = in_play(context.state)
    ghost, other = find_hero(state, hero), find_living_hero(state, victim)
    require(ghost.role == "ghost", f"{ghost.name} is not a ghost.")
    says = as_sentence(f"The ghost of {ghost.name} haunts {other.name}")
    return Step(state.with_hero(ghost.replace(room=other.room)), says, public=True)


MOVES: tuple[Move, ...] = (join, edit_hero, dismiss, level_up, decline, reward, deed, retire, stay_on, haunt)
