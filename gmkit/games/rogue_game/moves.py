"""The moves of a run: spending Light, taking turns, changing zones."""

from typing import Literal, TypeVar

from gmkit.engine.dice import Die
from gmkit.engine.errors import require
from gmkit.engine.game import Luck, Step
from gmkit.engine.model import Text, by_face
from gmkit.engine.odds import chances
from gmkit.engine.reading import revised
from gmkit.engine.words import counted, pick, sentence

from . import rules
from .rules import BREATHER_MINUTES, LADDER, Breather, Light, Shadow
from .scenario import FACTORS, Factor, Scenario, Zone
from .state import Now, State, entered, fresh_pool, place, zone_of

T = TypeVar("T")
BODIES = "Bodies to hide"


def running(now: Now) -> State:
    require(now.state.status == "playing", f"The run is {now.state.status}. Reopen it to play on.")
    return now.state if now.state.under_way else now.state.but(under_way=True)


def in_stock(light: Light) -> Light:
    require(light.dice, "This zone has no Light Dice left. A free die still works.")
    return light


def toggled(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    return tuple(other for other in items if other != item) if item in items else (*items, item)


def numbered(items: tuple[T, ...], number: int, what: str) -> T:
    require(1 <= number <= len(items), f"This zone has {counted(len(items), what)}, numbered from 1.")
    return items[number - 1]


def with_zone(scenario: Scenario, zone: Zone, **changes: object) -> Scenario:
    return revised(scenario, zones=[dict(z) | changes if z is zone else z for z in scenario.zones])


def contest(now: Now, *, help: bool = True, free: bool = False) -> Step[State]:
    state, house = running(now), now.scenario.house_rules
    light = state.light if free else in_stock(state.light)
    dice, can_go_on = rules.pay(state.shadow.dice, house.last_die)
    if not state.shadow.dice:
        says = "A contest is called with no Shadow Die left. The run is lost."
        return Step(state.but(status="lost"), says, public=True, star=True)
    roll = rules.contest(light.die, state.shadow.die, help, house.ties)
    verdict = now.dice.roll(roll)
    die, light, unseen = rules.fare(state.shadow.die, light, verdict, free)
    theirs, *ours = (rolled.face for rolled in now.dice.rolled)
    versus = f"Shadow {max(ours)} {{}} {'free ' * free}Light {theirs}"
    says = {
        "beaten": f"{versus.format('beats')}: they slip past",
        "tied": f"{versus.format('ties')}: they get by, but the Light is not beaten",
        "lost": f"{versus.format('loses to')}: they get by, but drop to d{die}",
    }[verdict]
    if not unseen:
        says = f"{versus.format('loses to')} on a d4. The run is lost"
    elif not can_go_on:
        says += ". That was the last Shadow Die, and the run is lost"
    state = state.but(shadow=Shadow(dice, die), status="playing" if unseen and can_go_on else "lost")
    luck = Luck("Contests lost", chances(roll).get("lost", 0), verdict == "lost")
    star = verdict == "lost" or state.status == "lost"
    return Step(state.but_here(light=light), f"{says}.", public=True, star=star, luck=luck)


def set_dc(now: Now, *, free: bool = False) -> Step[State]:
    state = running(now)
    light = state.light if free else rules.spend(in_stock(state.light))
    (dc,) = now.dice.throw(rules.light_die(light.die))
    return Step(state.but_here(light=light), f"A {'free ' * free}Light Die sets the DC at {dc}.", public=True)


def ambush(now: Now, *, damage: bool = False, bodies: bool = False) -> Step[State]:
    state, says, scenario = running(now), "The ambush works", None
    if damage:
        light = rules.spend(in_stock(state.light))
        (lost,) = now.dice.throw(rules.light_die(light.die))
        state = state.but(max_hp_lost=state.max_hp_lost + lost).but_here(light=light)
        says += f", but every PC loses {counted(lost, 'maximum hit point')}"
    if bodies:
        zone = zone_of(now.scenario, state)
        scenario = with_zone(now.scenario, zone, obstacles=[*zone.obstacles, BODIES])
        state = state.but_here(obstacles_shown=(*state.here.obstacles_shown, len(zone.obstacles)))
        says += ". There are bodies to hide"
    return Step(state, f"{says}.", public=True, star=damage, scenario=scenario)


def give_back(now: Now) -> Step[State]:
    lost = now.state.max_hp_lost
    require(lost, "No maximum hit points have been lost.")
    return Step(
        now.state.but(max_hp_lost=0), f"Every PC gets back {counted(lost, 'maximum hit point')}.", public=True
    )


def skulduggery(now: Now, *, what: Text = "") -> Step[State]:
    return Step(running(now), f"{what or 'Skulduggery'}: it just works.", public=True)


def turn(now: Now, *, who: str) -> Step[State]:
    """Mark a PC as having acted. The last to act ends the round."""
    state, party = running(now), [pc.name for pc in now.scenario.party.members]
    who = pick(who, party, "PC")
    require(who not in state.acted, f"{who} has acted this round.")
    if set(party) - {who, *state.acted}:
        return Step(state.but(acted=(*state.acted, who)), f"{who} takes a turn.", public=True)
    step = next_round(now)
    return Step(step.state, f"{who} takes a turn. {step.says}", public=True)


def next_round(now: Now) -> Step[State]:
    state = running(now)
    state = state.but(round=state.round + 1, minutes=state.minutes + now.scenario.round_minutes, acted=())
    return Step(state, f"Round {state.round} begins.", public=True)


def factor(now: Now, *, name: Factor, step: bool = True) -> Step[State]:
    """A factor comes or goes. Once the run is under way that offers one size, and never recomputes it."""
    state, comes = now.state, name not in now.state.factors
    factors = toggled(state.factors, name)
    if state.under_way:
        state = running(now)
        die = rules.stepped(state.shadow.die, (-1 if comes else +1) * step)
        state = state.but(factors=factors, shadow=state.shadow._replace(die=die))
    else:
        state = state.but(**fresh_pool(now.scenario.party.pool, factors))
    says = f"{FACTORS[name]} {'now counts' if comes else 'no longer counts'}: the Shadow Dice are d{state.shadow.die}."
    if len(factors) == len(FACTORS):
        return Step(
            state.but(status="lost"), "All six factors count. The run is lost.", public=True, star=True
        )
    return Step(state, says, public=True)


def why_next_light(light: Light) -> str:
    reasons = [f"up {counted(light.slips, 'size')} for the Shadow lost"] * bool(light.slips)
    reasons += ["down one as the whole stock was beaten"] * rules.swept(light)
    size = rules.next_light(light)
    if light.slips != rules.swept(light) and size == light.die:
        return f"as {'high' if size == LADDER[0] else 'low'} as it goes"
    return ", ".join(reasons) or "unchanged"


def next_zone(
    now: Now, *, breather: Breather = "none", interrupted: bool = False, to: str = ""
) -> Step[State]:
    state, names = running(now), [zone.name for zone in now.scenario.zones]
    if not to and state.zone == names[-1]:
        return Step(state.but(status="won"), "The party is through. The run is won.", public=True, star=True)
    to = pick(to, names, "zone") if to else names[place(now.scenario, state.zone) + 1]
    require(to != state.zone, f"The party is in {to} already.")
    if to in state.visits:
        require(breather == "none", f"The party has been in {to} before, so there is no second breather.")
        return Step(entered(now.scenario, state, to), f"The party goes back to {to}.", public=True, star=True)
    require(breather != "boost" or state.shadow.die < LADDER[0], "The Shadow Dice are d20 already.")
    shadow = state.shadow if interrupted else rules.rested(state.shadow, breather, now.scenario.party.pool)
    rest = {
        "refill": f"A breather refills the pool to {shadow.dice}. ",
        "boost": f"A breather boosts the pool to d{shadow.die}. ",
    }
    told = "The breather is interrupted. " if interrupted and breather in rest else rest.get(breather, "")
    told += f"The party enters {to}"
    says = f"{told}, where Light is d{rules.next_light(state.light)}: {why_next_light(state.light)}."
    state = entered(now.scenario, state, to).but(
        shadow=shadow, minutes=state.minutes + BREATHER_MINUTES * (breather in rest)
    )
    return Step(state, says, public=sentence(told), star=True)


def end_run(now: Now, *, why: Literal["alerted", "dead", "captured", "incapacitated"]) -> Step[State]:
    what = "The whole complex is alerted" if why == "alerted" else f"The party is {why}"
    return Step(running(now).but(status="lost"), f"{what}. The run is lost.", public=True, star=True)


def react(now: Now, *, guard: int) -> Step[State]:
    met = numbered(zone_of(now.scenario, now.state).guards, guard, "guard")
    block = now.scenario.block(met.kind)
    require(block and block.reaction, f"{met.label} has no reaction written down.")
    assert block
    (face,) = now.dice.throw(Die("Reaction die")) if len(block.reaction) > 1 else (1,)
    return Step(now.state, sentence(f"{met.label}: {by_face(block.reaction)[face - 1]}"))


def reveal(now: Now, *, guard: int | None = None, obstacle: int | None = None) -> Step[State]:
    """Show a guard or an obstacle on the players' screen, or hide it again."""
    zone, here = zone_of(now.scenario, now.state), now.state.here
    require((guard is None) != (obstacle is None), "Reveal one guard or one obstacle, by its number.")
    if guard is not None:
        name, shown = numbered(zone.guards, guard, "guard").label, toggled(here.guards_shown, guard - 1)
        state, seen = now.state.but_here(guards_shown=shown), guard - 1 in shown
    else:
        assert obstacle is not None
        name, shown = (
            numbered(zone.obstacles, obstacle, "obstacle"),
            toggled(here.obstacles_shown, obstacle - 1),
        )
        state, seen = now.state.but_here(obstacles_shown=shown), obstacle - 1 in shown
    # The sentence stays private: the screen shows the thing itself, and hiding it again leaves no trace there.
    return Step(state, sentence(f"{'Shown to' if seen else 'Hidden from'} the players: {name}"))


def tick(now: Now, *, obstacle: int) -> Step[State]:
    name = numbered(zone_of(now.scenario, now.state).obstacles, obstacle, "obstacle")
    passed = toggled(now.state.here.passed, obstacle - 1)
    return Step(
        now.state.but_here(passed=passed),
        sentence(f"{'Passed' if obstacle - 1 in passed else 'Not passed'}: {name}"),
    )


def side_goal(now: Now, *, name: str) -> Step[State]:
    name = pick(name, now.scenario.side_goals, "side goal")
    met = toggled(now.state.goals_met, name)
    says = sentence(f"Side goal {'met' if name in met else 'not met'}: {name}")
    return Step(now.state.but(goals_met=met), says, public=name in met, star=name in met)


MOVES = (
    *(contest, set_dc, ambush, give_back, skulduggery, turn, next_round, factor),
    *(next_zone, end_run, react, reveal, tick, side_goal),
)
