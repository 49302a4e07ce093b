"""Monsters, wounds and chests. gmkit keeps the tally, and the table says who falls."""

from collections.abc import Sequence

from gmkit.engine.doodle import Doodle
from gmkit.engine.errors import require
from gmkit.engine.game import Luck, Step
from gmkit.engine.words import as_sentence, match_name, pluralize

from . import rules, wounds
from .scenario import Monster, Scenario, Treasure
from .state import Foe, Hero, Now, State, alive, card_of, keeping, named, room_at, stocked, under_way


def monster_of(scenario: Scenario, state: State, foe: Foe) -> Monster:
    return rules.as_monster(card_of(scenario, state, foe.card))


def summoned(scenario: Scenario, state: State, card: str, room: int) -> tuple[State, str]:
    monster = monster_of(scenario, state, Foe(card, room))
    state = state.with_tile(room, lurking=False).replace(foes=(*state.foes, Foe(card, room)))
    return state, as_sentence(f"A {monster.rank} monster is here: {monster.name}")


def met(scenario: Scenario, state: State) -> tuple[State, str]:
    """A knight gains a level for each legendary monster, the first time that they share a room."""
    says = ""
    for knight in (hero for hero in state.living if hero.calling == "knight"):
        for foe in state.foes_in(knight.room):
            if foe.card not in knight.met and monster_of(scenario, state, foe).rank == "legendary":
                knight = knight.levelled().replace(met=(*knight.met, foe.card))
                state = state.with_hero(knight)
                says += f" {knight.name} meets a legend, and is level {knight.level}."
    return state, says


def in_reach(state: State, room: int) -> Sequence[Foe]:
    """The monsters in a room or, if it has none, those on the rest of the level."""
    return state.foes_in(room) or state.foes


def target(now: Now, monster: str, room: int) -> tuple[Foe, str]:
    """The monster named, or else the first in reach, with its name."""
    among = now.state.foes if monster else in_reach(now.state, room)
    foes = {card_of(now.scenario, now.state, foe.card).name: foe for foe in among}
    require(foes, "There is no monster about.")
    name = match_name(monster, foes, "monster on this level") if monster else next(iter(foes))
    return foes[name], name


def swapped(state: State, old: Foe, new: Foe) -> State:
    return state.replace(foes=tuple(new if foe == old else foe for foe in state.foes))


def hit(now: Now, *, monster: str = "", hero: str = "") -> Step[State]:
    """Every hit is answered, and the exchange ends the turn. A hero in another room runs in first."""
    who = alive(under_way(now.state), hero)
    foe, name = target(now, monster, who.room)
    state = swapped(now.state, foe, foe._replace(hits=foe.hits + 1))
    state, glory = met(now.scenario, state.with_hero(who.replace(room=foe.room)))
    says = f"{who.name} hits {name} ({pluralize(foe.hits + 1, 'hit')} so far), and it hits back."
    return Step(state.replace(turn=state.after(who.name)), says + glory, True, star=bool(glory))


def defeat(now: Now, *, monster: str = "") -> Step[State]:
    state = under_way(now.state)
    foe, name = target(now, monster, state.here)
    legend = monster_of(now.scenario, state, foe).rank == "legendary"
    state = state.replace(foes=tuple(other for other in state.foes if other != foe)).discarding([foe.card])
    after = f", after {pluralize(foe.hits, 'hit')}" if foe.hits else ""
    return Step(state, f"{name} is defeated{after}.", True, star=legend)


def summon(now: Now, *, room: int | None = None) -> Step[State]:
    """Draw a monster for a room that is still owed one, or else as a wanderer where the turn is."""
    state = under_way(now.state)
    if room is None:
        room = next((n for n, tile in enumerate(state.level) if tile.lurking), state.here)
    state, says = summoned(now.scenario, state, now.dice.draw(stocked(now, "monsters")), room_at(state, room))
    state, glory = met(now.scenario, state)
    return Step(state, says + glory, True, star=bool(glory))


def prowl(now: Now, *, monster: str, room: int) -> Step[State]:
    state = under_way(now.state)
    foe, name = target(now, monster, state.here)
    require(foe.room != room_at(state, room), f"{name} is there already.")
    state, glory = met(now.scenario, swapped(state, foe, foe._replace(room=room)))
    where = card_of(now.scenario, state, state.level[room].card).name
    return Step(state, as_sentence(f"{name} prowls to {where}") + glory, True, star=bool(glory))


def harassed(state: State, room: int) -> bool:
    return bool(state.foes_in(room)) or state.level[room].lurking


def loot(now: Now, *, hero: str = "") -> Step[State]:
    """The treasure is drawn only now, so nobody can know what a chest holds."""
    who = alive(under_way(now.state), hero)
    require(now.state.level[who.room].chest, "There is no chest to loot here.")
    cards = stocked(now, "treasures")
    card = now.dice.draw(cards)
    treasure: Treasure = card_of(now.scenario, now.state, card)
    state = now.state.with_tile(who.room, chest=False).replace(found=card, turn=who.name)
    if treasure.kind == "mimic":
        state, says = state.replace(foes=(*state.foes, Foe(card, who.room))), "The chest is a mimic"
    elif treasure.kind == "trap":
        state, says = state.discarding([card]), f"{who.name} springs a trap"
    else:
        asked = card if treasure.kind in rules.CALLINGS[who.calling].asks_about else who.asked
        state = state.with_hero(who.replace(loot=(*who.loot, card), asked=asked))
        says = (
            f"{who.name} {'must wear' if treasure.kind == 'cursed' else 'finds'} a {treasure.kind} treasure"
        )
    warning = " A monster is still in the room, and may make trouble." * harassed(now.state, who.room)
    safe = safe_chance(now.scenario, now.state, cards)
    luck = Luck("a safe chest", safe, is_safe(treasure)) if 0 < safe < 1 else None
    return Step(state, as_sentence(f"{says}: {treasure.name}") + warning, True, luck=luck)


def is_safe(treasure: Treasure) -> bool:
    return treasure.kind in ("mundane", "magical")


def safe_chance(scenario: Scenario, state: State, cards: list[str]) -> float:
    return sum(is_safe(card_of(scenario, state, card)) for card in cards) / len(cards)


def marked(now: Now, hero: Hero, *strokes: str) -> Step[State]:
    says = f"{hero.name}'s card is {f'{hero.covered}% covered' if hero.covered else 'clean'}."
    return Step(now.state.with_hero(hero), says, True, keep=keeping(*strokes))


def wound(now: Now, *, strokes: Doodle = "", hero: str = "") -> Step[State]:
    """`strokes` is all that is drawn over the card, old wounds and new."""
    who = alive(now.state, hero)
    require(named(strokes) != who.wounds, "Scribble on the card first, or let gmkit do it.")
    return marked(now, who.replace(wounds=named(strokes), inked=f"{wounds.patches(strokes):x}"), strokes)


def scratch(now: Now, *, hero: str = "") -> Step[State]:
    who = alive(now.state, hero)
    require(who.scratches < wounds.MAX_SCRATCHES, f"There is no room left on {who.name}'s card.")
    return marked(now, who.replace(scratches=who.scratches + 1))


def heal(now: Now, *, hero: str = "") -> Step[State]:
    who = alive(now.state, hero)
    require(who.wounds or who.scratches, f"{who.name} has no wounds.")
    return marked(now, who.replace(wounds="", inked="0", scratches=0))


MOVES = (hit, defeat, summon, prowl, loot, wound, scratch, heal)
