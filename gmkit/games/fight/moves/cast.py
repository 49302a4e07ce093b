"""Who is in the fight: adding, removing, revealing and changing them."""

from gmkit.engine.errors import require
from gmkit.engine.model import Name, by_id
from gmkit.engine.move import Move, Step
from gmkit.engine.notation import NumberOrDice
from gmkit.engine.words import as_sentence, join_words, normalize_name
from gmkit.scenario.edits import revise

from .. import rules
from ..scenario import ArmorClass, Character, Group, Side
from ..state import Context, State
from .health import Points
from .turns import Initiative


def usual_count(state: State, character: Character) -> int:
    """A group that has yet to arrive comes whole. After that they come one at a time."""
    return 1 if character.id in state.last_number else character.count


def announce_arrival(names: list[str]) -> str:
    return f"{join_words(names)} {'joins' if len(names) == 1 else 'join'} the fight."


def add(
    context: Context,
    *,
    name: Name,
    count: Group | None = None,
    side: Side = "foes",
    hp: NumberOrDice = "",
    ac: ArmorClass | None = None,
    hidden: bool = False,
) -> Step[State]:
    """A name from the cast keeps its side, and any figures that are not given. Any other is added to the cast."""
    scenario = context.scenario
    character = next(
        (each for each in scenario.cast if normalize_name(each.name) == normalize_name(name)), None
    )
    if not character:
        stranger = {"name": name, "side": side, "hp": hp, "ac": ac, "late": True}
        scenario = revise(scenario, cast=[*scenario.cast, stranger])
        character = scenario.cast[-1]
    character = character.replace(hp=hp or character.hp, ac=character.ac if ac is None else ac)
    count, hidden = count or usual_count(context.state, character), hidden or character.hidden
    state = rules.add_fighters(scenario, context.state, character, count, context.dice, hidden=hidden)
    newcomers = state.fighters[-count:]
    entrance = "" if hidden else announce_arrival([each.alias for each in newcomers])
    for each in newcomers:
        state = state.with_fighter(each, entrance=entrance)
    says = announce_arrival([each.name for each in newcomers])
    return Step(rules.settle(state), says, public_says=entrance or None, scenario=scenario)


def remove(context: Context, *, who: str) -> Step[State]:
    fighter = context.state.find_fighter(who)
    return Step(
        rules.settle(context.state.without_fighters([fighter.id])),
        f"{fighter.name} leaves the fight.",
        public_says=None if fighter.hidden else f"{fighter.alias} leaves the fight.",
        target=fighter.name,
    )


def reveal(context: Context, *, who: str) -> Step[State]:
    """Put someone on the players' screen, or take them off it."""
    state, fighter = context.state, context.state.find_fighter(who)
    if not fighter.hidden:
        state = state.with_fighter(fighter, hidden=True, entrance="")
        says = f"{fighter.name} is hidden from the players."
        return Step(state, says, withdraws=fighter.entrance or None, target=fighter.name)
    if not fighter.alias:
        group = by_id(context.scenario.cast, fighter.character_id)
        state = state.introduce(group.id, group.name, [fighter])
        fighter = state.fighter(fighter.id)
    entrance = f"{fighter.alias} comes into sight."
    seen_as = f", as {fighter.alias}" if fighter.alias != fighter.name else ""
    state = state.with_fighter(fighter, hidden=False, entrance=entrance)
    says = as_sentence(f"{fighter.name} comes into sight{seen_as}")
    return Step(state, says, public_says=entrance, star=True, target=fighter.name)


def change(
    context: Context,
    *,
    who: str,
    name: Name,
    initiative: Initiative,
    max_hp: Points | None = None,
    ac: ArmorClass | None = None,
) -> Step[State]:
    """Write one fighter's name and figures afresh. Private, since the old name may have given something away."""
    old = context.state.find_fighter(who)
    new = rules.with_max_hp(old, max_hp)._replace(name=name, initiative=initiative, ac=ac)
    withdraws = None
    if name != old.name:
        new, withdraws = new._replace(alias=name, entrance=""), old.entrance or None
    require(new != old, f"That would change nothing about {old.name}.")
    state = context.state.with_fighter(new)
    state.require_unique_names()
    if initiative != old.initiative:
        state = rules.reorder(state)
    says = f"{old.name} is now called {name}" if name != old.name else f"The figures of {name} are changed"
    return Step(state, as_sentence(says), withdraws=withdraws, target=name)


MOVES: tuple[Move, ...] = (add, remove, reveal, change)
