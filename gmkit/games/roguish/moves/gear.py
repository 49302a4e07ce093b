"""What heroes carry: looting chests, and gaining, dropping and giving items."""

from gmkit.engine.entry import Luck
from gmkit.engine.errors import require
from gmkit.engine.model import Name
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, find_named

from .. import odds, rules
from ..piles import Item, card_of, cards_to_draw, items_of
from ..state import Context, Foe, Hero, State, find_able_hero, find_living_hero, hero_step, in_play

MAX_GEAR = 40


def loot(context: Context, *, hero: str = "") -> Step[State]:
    """The treasure is drawn only now, so nobody can know what a chest holds."""
    state = in_play(context.state)
    who = find_able_hero(state, hero)
    require(state.tiles[who.room].chest, "There is no chest to loot here.")
    treasures = cards_to_draw(context.scenario, state, "treasures")
    key = context.dice.draw(list(treasures))
    treasure, kind = treasures[key], rules.treasure_kind(treasures[key])
    state = state.with_tile(who.room, chest=False).replace(last_found=key, turn=who.id)
    if kind == "mimic":
        state, event = state.replace(foes=(*state.foes, Foe(key, who.room))), "The chest is a mimic"
    elif kind == "trap":
        state, event = state.discard([key]), f"{who.name} springs a trap"
    else:
        if kind in rules.CALLINGS[who.calling].asks_about:
            who = who.replace(asked_about=key)
        state = state.with_hero(who.replace(loot=(*who.loot, key)))
        event = f"{who.name} {'must wear' if kind == 'cursed' else 'finds'} a {kind} treasure"
    says = as_sentence(f"{event}: {treasure.name}")
    if context.state.has_monster(who.room):
        says += " A monster is still in the room, and may make trouble."
    safe = odds.safe_chance(treasures.values())
    luck = Luck("a safe chest", safe, rules.is_safe(treasure)) if 0 < safe < 1 else None
    return Step(state, says, public=True, luck=luck, actor=who.name, target=treasure.name)


def with_item(hero: Hero, item: Item) -> Hero:
    if item.card:
        return hero.replace(loot=(*hero.loot, item.card))
    require(len(hero.gear) < MAX_GEAR, f"The limit is {MAX_GEAR} pieces of gear. Drop one first.")
    return hero.replace(gear=(*hero.gear, item.name))


def without_item(hero: Hero, item: Item) -> Hero:
    if item.card:
        return hero.replace(loot=tuple(key for key in hero.loot if key != item.card))
    place = hero.gear.index(item.name)
    return hero.replace(gear=hero.gear[:place] + hero.gear[place + 1 :])


def discard_item(state: State, item: Item) -> State:
    return state.discard([item.card]) if item.card else state


def is_cursed(context: Context, item: Item) -> bool:
    if not item.card:
        return False
    return rules.treasure_kind(card_of(context.scenario, context.state, item.card)) == "cursed"


def find_item(context: Context, hero: Hero, name: str) -> Item:
    return find_named(name, items_of(context.scenario, context.state, hero), f"item of {hero.name}'s")


def find_removable_item(context: Context, hero: Hero, name: str) -> Item:
    item = find_item(context, hero, name)
    require(not is_cursed(context, item), f"{item.name} is cursed, and will not come off.")
    return item


def gain(context: Context, *, item: Name, hero: str = "") -> Step[State]:
    who = with_item(find_living_hero(context.state, hero), Item(item))
    return hero_step(context.state, who, as_sentence(f"{who.name} gains {item}"), target=item)


def drop(context: Context, *, item: str, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero)
    thing = find_removable_item(context, who, item)
    says = as_sentence(f"{who.name} drops {thing.name}")
    return hero_step(discard_item(context.state, thing), without_item(who, thing), says, target=thing.name)


def give(context: Context, *, item: str, to: str, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero)
    thing, other = find_removable_item(context, who, item), find_living_hero(context.state, to)
    require(other.id != who.id, f"{who.name} has it already.")
    state = context.state.with_hero(with_item(other, thing))
    says = as_sentence(f"{who.name} gives {thing.name} to {other.name}")
    return hero_step(state, without_item(who, thing), says, target=other.name)


def lift_curse(context: Context, *, item: str, hero: str = "") -> Step[State]:
    who = find_living_hero(context.state, hero)
    thing = find_item(context, who, item)
    require(is_cursed(context, thing), f"{thing.name} is not cursed.")
    says = as_sentence(f"{who.name} is free of {thing.name}")
    state = discard_item(context.state, thing)
    return hero_step(state, without_item(who, thing), says, target=thing.name, star=True)


MOVES: tuple[Move, ...] = (loot, gain, drop, give, lift_curse)
