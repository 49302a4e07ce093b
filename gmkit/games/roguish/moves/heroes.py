"""Heroes: joining, gaining levels, the three ways out, playing on afterwards, and the end of the game."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.model import Name, new_id
from gmkit.engine.move import Move, Step
from gmkit.engine.party import is_same_name
from gmkit.engine.words import as_sentence, join_words, unused_name

from .. import rules
from ..piles import Item, items_of
from ..scenario import Calling, Line, Recruit
from ..state import (
    Context,
    Fate,
    Hero,
    Role,
    State,
    check_not_blotted_out,
    doodle_blobs,
    doodle_key,
    find_hero,
    find_living_hero,
    hero_step,
    in_play,
    new_hero,
    ready_made_heroes,
    seat_recruit,
)
from .gear import with_item
from .monsters import step_with_meetings
from .wounding import with_drawing

MAX_DEEDS = 12
Score = Annotated[int, Field(ge=-(10**12), le=10**12)]


def predecessor(state: State, name: str, replaces: str) -> Hero | None:
    """The hero on the fridge whose seat a new one takes: the one who is replaced, or else one of the same name."""
    if replaces:
        old = find_hero(state, replaces)
        require(old.fate, f"{old.name} is still in the dungeon.")
        return old
    return next((hero for hero in state.heroes if hero.fate and is_same_name(hero.name, name)), None)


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
    old = predecessor(state, name, replaces)
    name = unused_name(name or calling.capitalize(), (hero.name for hero in state.heroes if hero is not old))
    taken_ids = [hero.id for hero in state.heroes] + [recruit.id for recruit in context.scenario.heroes]
    recruit = Recruit(id=new_id(name, taken_ids), name=name, calling=calling, portrait=portrait)
    if old:
        heroes = tuple(new_hero(recruit, old.seat) if hero is old else hero for hero in state.heroes)
        state = state.replace(heroes=heroes)
    else:
        state = seat_recruit(state, recruit)
    if not state.acting:
        state = state.replace(turn=recruit.id)
    says = f"{name} the {calling} comes seeking {rules.CALLINGS[calling].seeks}."
    return replace(
        step_with_meetings(context.scenario, state, says, actor=name), star=True, blobs=doodle_blobs(portrait)
    )


def edit_hero(
    context: Context, *, hero: str = "", name: Line = "", portrait: Doodle | None = None
) -> Step[State]:
    """A name or portrait that is left out stays as it is."""
    who = find_living_hero(context.state, hero)
    name = unused_name(name or who.name, (other.name for other in context.state.heroes if other is not who))
    key = who.portrait if portrait is None else doodle_key(portrait)
    state = context.state.with_hero(who.replace(name=name, portrait=key))
    says = f"{name}'s card is drawn again." if name == who.name else as_sentence(f"{who.name} is now {name}")
    return Step(state, says, public=True, actor=name, blobs=doodle_blobs(portrait or ""))


def give_up_loot_and_turn(state: State, hero: Hero) -> State:
    """For a hero who is leaving: their treasures are discarded and, if it is their turn, it passes on."""
    turn = state.turn_after(hero.id) if state.turn == hero.id else state.turn
    return state.discard(hero.loot).replace(turn="" if turn == hero.id else turn)


def remove_hero(state: State, hero: Hero) -> State:
    others = tuple(other for other in state.heroes if other.id != hero.id)
    return give_up_loot_and_turn(state, hero).replace(heroes=others)


def dismiss(context: Context, *, hero: str) -> Step[State]:
    """A player leaves the game. This puts nobody on the fridge, and takes nobody off it."""
    who = find_hero(context.state, hero)
    return Step(remove_hero(context.state, who), f"{who.name} leaves the table.", public=True, actor=who.name)


def dismiss_ready_made(context: Context) -> Step[State]:
    """Clear the scenario's heroes away, for a table that makes its own."""
    state = context.state
    leaving = ready_made_heroes(context.scenario, state)
    require(leaving, "There are no ready-made heroes.")
    for hero in leaving:
        state = remove_hero(state, hero)
    return Step(
        state, f"New heroes will go in place of {join_words(hero.name for hero in leaving)}.", public=True
    )


def level_up(context: Context, *, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero).with_new_level()
    return hero_step(context.state, who, f"{who.name} is level {who.level}.", star=True)


def decline(context: Context, *, hero: str = "") -> Step[State]:
    """The treasure that the board asked about earns no level."""
    who = find_living_hero(context.state, hero)
    require(who.asked_about, f"{who.name} has found nothing to ask about.")
    says = f"That is not {rules.CALLINGS[who.calling].levels_by}, so {who.name} stays level {who.level}."
    return hero_step(context.state, who.replace(asked_about=""), says)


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
    return hero_step(context.state, who, f"{earns} {as_sentence(exploit)}", target=item)


def deed(context: Context, *, exploit: Name, hero: str = "") -> Step[State]:
    who = with_deed(find_living_hero(context.state, hero), exploit)
    return hero_step(context.state, who, as_sentence(f"On {who.name}'s card: {exploit}"), star=True)


def retire(
    context: Context,
    *,
    fate: Fate,
    hero: str = "",
    score: Score = 0,
    epitaph: Line = "",
    strokes: Doodle | None = None,
) -> Step[State]:
    """Onto the fridge. The card keeps the names of its treasures, which go to the discards.

    `strokes` has the fatal wound in it, and is as `wound` takes them.
    """
    state = context.state
    who, blobs = with_drawing(find_living_hero(state, hero), strokes)
    require(fate != "ascended" or state.last_level, "A hero can ascend only on the last level.")
    gear = tuple(item.name for item in items_of(context.scenario, state, who))
    gone = who.replace(
        fate=fate,
        score=score,
        epitaph=epitaph,
        gear=gear,
        loot=(),
        asked_about="",
        items_owed=0,
        walked_out=False,
    )
    ending = {"died": "dies", "fled": "flees up the stairs", "ascended": "becomes a demigod"}[fate]
    says = f"{who.name} {ending}, at level {who.level} with a score of {score:,}."
    if epitaph:
        says += f" {as_sentence(epitaph)}"
    return replace(hero_step(give_up_loot_and_turn(state, who), gone, says, star=True), blobs=blobs)


def stay_on(context: Context, *, hero: str, role: Role) -> Step[State]:
    who = find_hero(context.state, hero)
    require(who.fate, f"{who.name} is still in the dungeon.")
    require(who.role != role, f"{who.name} is doing that already.")
    state = context.state.replace(turn=context.state.turn or who.id)
    does = "returns as a ghost" if role == "ghost" else "now runs the monsters"
    return hero_step(state, who.replace(role=role), f"{who.name} {does}.")


def haunt(context: Context, *, victim: str, hero: str = "") -> Step[State]:
    state = in_play(context.state)
    ghost, other = find_hero(state, hero), find_living_hero(state, victim)
    require(ghost.role == "ghost", f"{ghost.name} is not a ghost.")
    says = as_sentence(f"The ghost of {ghost.name} haunts {other.name}")
    return hero_step(state, ghost.replace(room=other.room), says, target=other.name)


def finish(context: Context) -> Step[State]:
    """Whoever is still alive walks out, and goes on the fridge with a score that their player may change."""
    state = in_play(context.state)
    for hero in state.living:
        check_not_blotted_out(hero)
        score = rules.suggested_score(hero.level, state.depth, len(hero.loot))
        state = state.with_hero(hero.replace(walked_out=True, score=score))
    return Step(
        state.replace(status="over"), f"The game ends at depth {state.depth}.", public=True, star=True
    )


def score_sentence(hero: Hero) -> str:
    says = f"{hero.name} claims a score of {hero.score:,}."
    return f"{says} {as_sentence(hero.epitaph)}" if hero.epitaph else says


def rescore(context: Context, *, hero: str, score: Score = 0, epitaph: Line = "") -> Step[State]:
    before = find_hero(context.state, hero)
    require(before.walked_out, f"{before.name} did not walk out at the end of the game.")
    who = before.replace(score=score, epitaph=epitaph)
    return replace(hero_step(context.state, who, score_sentence(who)), withdraws=score_sentence(before))


MOVES: tuple[Move, ...] = (
    *(join, edit_hero, dismiss, dismiss_ready_made),
    *(level_up, decline, reward, deed),
    *(retire, stay_on, haunt, finish, rescore),
)
