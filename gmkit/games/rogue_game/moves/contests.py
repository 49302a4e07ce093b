"""Spending Light Dice: contests, DCs and ambushes."""

from dataclasses import replace

from gmkit.engine.entry import Luck
from gmkit.engine.errors import require
from gmkit.engine.model import Text
from gmkit.engine.move import Move, Step
from gmkit.engine.odds import chances
from gmkit.engine.words import as_sentence, find_named, pluralize

from .. import rules
from ..rules import Light, Shadow
from ..scenario import Scenario
from ..state import Context, State, current_zone, in_play
from .guards_and_obstacles import find_obstacle, revise_zone

BODIES = "Bodies to hide"


def in_stock(light: Light) -> Light:
    require(light.dice, "This zone has no Light Dice left. A free die still works.")
    return light


def contest(
    context: Context, *, help: bool = True, free: bool = False, who: str = "", obstacle: int | None = None
) -> Step[State]:
    """`who` and `obstacle` record which PC faced what. They change nothing in the roll."""
    actor = find_named(who, context.scenario.party.members, "PC").name if who else None
    target = None if obstacle is None else find_obstacle(context, obstacle).name
    step = replace(roll_contest(context, help=help, free=free), actor=actor, target=target)
    # The players' sentence never names the obstacle, which may be hidden now or later.
    public_says = f"{actor} tries. {step.says}" if actor else step.says
    if not target:
        return replace(step, says=public_says)
    facing = as_sentence(f"{actor or 'The party'} faces: {target}")
    return replace(step, says=f"{facing} {step.says}", public_says=public_says)


def roll_contest(context: Context, *, help: bool, free: bool) -> Step[State]:
    state, house = in_play(context.state), context.scenario.house_rules
    light = state.light if free else in_stock(state.light)
    if not state.shadow.dice:
        says = "A contest is called with no Shadow Die left. The run is lost."
        return Step(state.replace(status="lost"), says, public=True, star=True)

    dice_left, can_go_on = rules.spend_shadow(state.shadow.dice, house.last_die)
    roll = rules.contest(light.die, state.shadow.die, house.ties, help=help)
    verdict = context.dice.roll(roll)
    die, light, unseen = rules.after_contest(state.shadow.die, light, verdict, free=free)
    status = "playing" if unseen and can_go_on else "lost"

    light_face, *shadow_faces = (rolled.face for rolled in context.dice.rolled)
    ours = f"Shadow {max(shadow_faces)}"
    theirs = f"free Light {light_face}" if free else f"Light {light_face}"
    if verdict == "beaten":
        says = f"{ours} beats {theirs}: they slip past."
    elif verdict == "tied":
        says = f"{ours} ties {theirs}: they get by, but the Light is not beaten."
    elif unseen:
        says = f"{ours} loses to {theirs}: they get by, but drop to d{die}."
    else:
        says = f"{ours} loses to {theirs} on a d4. The run is lost."
    if unseen and not can_go_on:
        says += " That was the last Shadow Die, and the run is lost."

    return Step(
        state.replace(shadow=Shadow(dice_left, die), status=status).replace_here(light=light),
        says,
        public=True,
        star=verdict == "lost" or status == "lost",
        luck=Luck("Contests lost", chances(roll).get("lost", 0), came=verdict == "lost"),
    )


def set_dc(context: Context, *, free: bool = False) -> Step[State]:
    state = in_play(context.state)
    light = state.light if free else rules.spend_light(in_stock(state.light))
    (dc,) = context.dice.throw(rules.light_die(light.die))
    die = "A free Light Die" if free else "A Light Die"
    return Step(state.replace_here(light=light), f"{die} sets the DC at {dc}.", public=True)


def with_bodies(context: Context, state: State) -> tuple[Scenario, State]:
    """They are a new obstacle, which the players see."""
    edited = revise_zone(context, obstacles=[*current_zone(context.scenario, state).obstacles, BODIES])
    added = current_zone(edited, state).obstacles[-1]
    return edited, state.replace_here(obstacles_shown=(*state.here.obstacles_shown, added.id))


def ambush(context: Context, *, damage: bool = False, bodies: bool = False) -> Step[State]:
    state, says = in_play(context.state), "The ambush works"
    lost = edited = None
    if damage:
        light = rules.spend_light(in_stock(state.light))
        (lost,) = context.dice.throw(rules.light_die(light.die))
        state = state.replace(max_hp_lost=state.max_hp_lost + lost).replace_here(light=light)
        says += f", but every PC loses {pluralize(lost, 'maximum hit point')}"
    if bodies:
        edited, state = with_bodies(context, state)
        says += ". There are bodies to hide"
    target = "The party" if damage else None
    return Step(state, f"{says}.", public=True, star=damage, scenario=edited, target=target, damage=lost)


def give_back(context: Context) -> Step[State]:
    lost = context.state.max_hp_lost
    require(lost, "No maximum hit points have been lost.")
    says = f"Every PC gets back {pluralize(lost, 'maximum hit point')}."
    return Step(context.state.replace(max_hp_lost=0), says, public=True)


def skulduggery(context: Context, *, what: Text = "") -> Step[State]:
    return Step(in_play(context.state), f"{what or 'Skulduggery'}: it just works.", public=True)


MOVES: tuple[Move, ...] = (contest, set_dc, ambush, give_back, skulduggery)
