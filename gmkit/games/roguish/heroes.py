"""Heroes: joining, levels, gear, and the three ways out."""

from typing import Annotated, Literal

from pydantic import Field

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.game import Step
from gmkit.engine.model import Name
from gmkit.engine.words import as_sentence, match_name

from . import rules
from .encounters import met
from .scenario import MAX_HEROES, Calling, Line, Recruit, Scenario
from .state import Fate, Hero, Now, State, alive, card_of, fresh, keeping, named, new_hero, seat, under_way

MAX_GEAR, MAX_DEEDS = 40, 12
Score = Annotated[int, Field(ge=-(10**12), le=10**12)]


def join(
    now: Now, *, name: Line = "", calling: Calling = "knight", portrait: Doodle = "", replaces: str = ""
) -> Step[State]:
    """`replaces` is a hero on the fridge, whose place at the table the new one takes."""
    state = under_way(now.state)
    old = seat(state, replaces) if replaces else None
    require(not old or old.fate, f"{replaces} is still in the dungeon.")
    require(old or len(state.heroes) < MAX_HEROES, f"The limit is {MAX_HEROES} at the table.")
    name = fresh(name or calling.capitalize(), (hero.name for hero in state.heroes))
    free = old.seat if old else min(set(range(MAX_HEROES)) - {hero.seat for hero in state.heroes})
    hero = new_hero(Recruit(name=name, calling=calling, portrait=portrait), free)
    state = state.with_hero(hero, old.name) if old else state.replace(heroes=(*state.heroes, hero))
    state, glory = met(now.scenario, state if state.acting else state.replace(turn=name))
    says = f"{name} the {calling} comes seeking {rules.CALLINGS[calling].seeks}."
    return Step(state, says + glory, True, star=True, keep=keeping(portrait))


def edit_hero(now: Now, *, hero: str = "", name: Line = "", portrait: Doodle = "") -> Step[State]:
    """A name or portrait that is left out stays as it is."""
    who = alive(now.state, hero)
    name = fresh(name or who.name, (other.name for other in now.state.heroes if other != who))
    state = now.state.with_hero(who.replace(name=name, portrait=named(portrait) or who.portrait), who.name)
    says = (
        f"{who.name}'s card is drawn again." if name == who.name else as_sentence(f"{who.name} is now {name}")
    )
    return Step(state if state.acting else state.replace(turn=name), says, True, keep=keeping(portrait))


def passing(state: State, who: Hero) -> State:
    """Without this hero's treasures, and with the turn moved on if it was theirs."""
    following = state.after(who.name) if state.turn == who.name else state.turn
    return state.discarding(who.loot).replace(turn="" if following == who.name else following)


def dismiss(now: Now, *, hero: str) -> Step[State]:
    """A player leaves the table. This puts nobody on the fridge, and takes nobody off it."""
    who = seat(now.state, hero)
    state = passing(now.state, who).replace(heroes=tuple(other for other in now.state.heroes if other != who))
    return Step(state, f"{who.name} leaves the table.", True)


def level_up(now: Now, *, hero: str = "") -> Step[State]:
    who = alive(now.state, hero).levelled()
    return Step(now.state.with_hero(who), f"{who.name} is level {who.level}.", True, star=True)


def decline(now: Now, *, hero: str = "") -> Step[State]:
    who = alive(now.state, hero)
    require(who.asked, f"{who.name} has found nothing to ask about.")
    says = f"That is not {rules.CALLINGS[who.calling].levels_by}, so {who.name} stays level {who.level}."
    return Step(now.state.with_hero(who.replace(asked="")), says, True)


def equipped(hero: Hero, item: str) -> Hero:
    require(len(hero.gear) < MAX_GEAR, f"The limit is {MAX_GEAR} pieces of gear. Drop one first.")
    return hero.replace(gear=(*hero.gear, item))


def famed(hero: Hero, exploit: str) -> Hero:
    """The back of a card has room for the latest exploits. The log has them all."""
    return hero.replace(deeds=(*hero.deeds, exploit)[-MAX_DEEDS:])


def reward(now: Now, *, hero: str = "", item: Line = "", exploit: Line = "") -> Step[State]:
    who = alive(now.state, hero)
    require(who.owed, f"{who.name} has no new level to make an item for.")
    level = max(1, who.level - who.owed + 1)
    item = item or f"A level {level} {who.calling}'s keepsake"
    exploit = exploit or f"Reached level {level} at depth {now.state.depth}"
    who = famed(equipped(who, item), exploit).replace(owed=who.owed - 1)
    says = f"{as_sentence(f'{who.name} earns a new item: {item}')} {as_sentence(exploit)}"
    return Step(now.state.with_hero(who), says, True)


def deed(now: Now, *, exploit: Name, hero: str = "") -> Step[State]:
    who = famed(alive(now.state, hero), exploit)
    return Step(now.state.with_hero(who), as_sentence(f"On {who.name}'s card: {exploit}"), True, star=True)


def gain(now: Now, *, item: Name, hero: str = "") -> Step[State]:
    who = equipped(alive(now.state, hero), item)
    return Step(now.state.with_hero(who), as_sentence(f"{who.name} gains {item}"), True)


def carried(scenario: Scenario, state: State, hero: Hero) -> list[tuple[str, str]]:
    """Each thing's name, and its card if it is a treasure."""
    treasures = [(card_of(scenario, state, card).name, card) for card in hero.loot]
    return [(name, "") for name in hero.gear] + treasures


def parted(now: Now, hero: str, item: str, curse: bool = False) -> tuple[Hero, str, str]:
    """The hero without an item, then its name and card. A cursed one comes off only as its curse is lifted."""
    who = alive(now.state, hero)
    things = dict(carried(now.scenario, now.state, who))
    name = match_name(item, things, f"item of {who.name}'s")
    card = things[name]
    cursed = bool(card) and card_of(now.scenario, now.state, card).kind == "cursed"
    require(
        cursed == curse, f"{name} is cursed, and will not come off." if cursed else f"{name} is not cursed."
    )
    if card:
        return who.replace(loot=tuple(other for other in who.loot if other != card)), name, card
    at = who.gear.index(name)
    return who.replace(gear=who.gear[:at] + who.gear[at + 1 :]), name, card


def drop(now: Now, *, item: str, hero: str = "") -> Step[State]:
    who, name, card = parted(now, hero, item)
    return Step(
        now.state.with_hero(who).discarding([card] if card else []),
        as_sentence(f"{who.name} drops {name}"),
        True,
    )


def give(now: Now, *, item: str, to: str, hero: str = "") -> Step[State]:
    (who, name, card), other = parted(now, hero, item), alive(now.state, to)
    require(other.name != who.name, f"{who.name} has it already.")
    other = other.replace(loot=(*other.loot, card)) if card else equipped(other, name)
    return Step(
        now.state.with_hero(who).with_hero(other),
        as_sentence(f"{who.name} gives {name} to {other.name}"),
        True,
    )


def lift_curse(now: Now, *, item: str, hero: str = "") -> Step[State]:
    who, name, card = parted(now, hero, item, curse=True)
    return Step(
        now.state.with_hero(who).discarding([card]),
        as_sentence(f"{who.name} is free of {name}"),
        True,
        star=True,
    )


def retire(now: Now, *, fate: Fate, hero: str = "", score: Score = 0, epitaph: Line = "") -> Step[State]:
    """Onto the fridge. The card keeps the names of its treasures, which go to the discards."""
    state, who = now.state, alive(now.state, hero)
    require(fate != "ascended" or state.last_level, "A hero can ascend only on the last level.")
    gear = tuple(name for name, _ in carried(now.scenario, state, who))
    gone = who.replace(fate=fate, score=score, epitaph=epitaph, gear=gear, loot=(), asked="", owed=0)
    ending = {"died": "dies", "fled": "flees up the stairs", "ascended": "becomes a demigod"}[fate]
    says = f"{who.name} {ending}, at level {who.level} with a score of {score:,}. {epitaph and as_sentence(epitaph)}"
    return Step(passing(state, who).with_hero(gone), says.strip(), True, star=True)


def stay_on(now: Now, *, hero: str, role: Literal["ghost", "monsters"]) -> Step[State]:
    who = seat(now.state, hero)
    require(who.fate, f"{who.name} is still in the dungeon.")
    require(who.role != role, f"{who.name} is doing that already.")
    state = now.state.with_hero(who.replace(role=role)).replace(turn=now.state.turn or who.name)
    return Step(
        state, f"{who.name} {'returns as a ghost' if role == 'ghost' else 'now runs the monsters'}.", True
    )


def haunt(now: Now, *, victim: str, hero: str = "") -> Step[State]:
    ghost, other = seat(under_way(now.state), hero), alive(now.state, victim)
    require(ghost.role == "ghost", f"{ghost.name} is not a ghost.")
    says = as_sentence(f"The ghost of {ghost.name} haunts {other.name}")
    return Step(now.state.with_hero(ghost.replace(room=other.room)), says, True)


MOVES = (
    *(join, edit_hero, dismiss, level_up, decline, reward, deed),
    *(gain, drop, give, lift_curse, retire, stay_on, haunt),
)
