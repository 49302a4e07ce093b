"""Trying to get past a challenge, and rerolling a die of that attempt with equipment."""

from dataclasses import replace

from gmkit.engine.entry import Luck
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.move import Move, Step
from gmkit.engine.words import find_named, normalize_name

from .. import odds, rules
from ..rules import SKILLS, AttemptDice, Outcome
from ..scenario import Line, Scenario, Skill
from ..state import (
    MAX_ESCAPES,
    Challenge,
    ChallengeKind,
    Context,
    LastAttempt,
    Method,
    State,
    bar_method,
    current_caper,
    in_play,
    next_obstacle,
    with_obstacles,
)

SUCCESS_WORDS = {"obstacle": "gets past", "escape": "escapes", "jailbreak": "breaks out"}
FAILURE_WORDS = {
    "obstacle": "fails to get past",
    "escape": "is captured while escaping",
    "jailbreak": "fails to break out",
}
TROUBLE_WORDS = {"danger": "is discovered", "suspicion": "draws suspicion", None: ""}


def after_success(scenario: Scenario, state: State) -> State:
    """An escape or a jailbreak goes back to what it interrupted. An obstacle gives way to the next."""
    if state.facing.kind != "obstacle":
        return state.replace(challenges=state.challenges[:-1])
    passed = state.obstacles_passed + 1
    return state.replace(
        challenges=(next_obstacle(current_caper(scenario, state), passed),),
        obstacles_passed=passed,
        prompts=(),
        prize_in_hand=state.prize_in_hand or state.is_at_last_obstacle,
    )


def after_failure(state: State, method: Method) -> State:
    """A failed escape becomes a jailbreak. Any other failure bars its method."""
    if state.facing.kind == "escape":
        return state.replace(challenges=(*state.challenges[:-1], Challenge("jailbreak")))
    return bar_method(state, method)


def apply_outcome(scenario: Scenario, state: State, method: Method, outcome: Outcome) -> State:
    changes = rules.pile_changes(outcome, rules.band_at(state.alert))
    state = after_success(scenario, state) if outcome.success else after_failure(state, method)
    if outcome.trouble == "danger":
        obstacle, *escapes = *state.challenges, Challenge("escape")
        state = state.replace(challenges=(obstacle, *escapes[-MAX_ESCAPES:]))
    return with_obstacles(state, state.obstacles + changes.obstacles).replace(
        alert=state.alert + changes.alert,
        cash=state.cash + changes.cash,
        unnamed_swag=state.unnamed_swag + changes.cash,
        under_way=True,
    )


def turning_points(before: State, after: State) -> list[str]:
    if after.status == "won":
        return ["The caper is won!"]
    news = []
    if after.prize_in_hand and not before.prize_in_hand:
        news.append("The prize is in hand!")
    if rules.band_at(after.alert) != rules.band_at(before.alert):
        news.append(f"{rules.band_at(after.alert).guards}.")
    if after.is_at_last_obstacle and not before.is_at_last_obstacle:
        news.append("One last obstacle.")
    return news


def attempt_sentence(criminal: str, kind: ChallengeKind, method: Method, outcome: Outcome) -> str:
    """The players get this sentence, so it never names the obstacle."""
    swag, trouble = "finds swag" if outcome.swag else "", TROUBLE_WORDS[outcome.trouble]
    if outcome.success:
        result, also, but = SUCCESS_WORDS[kind], swag, trouble
    else:
        result, also, but = FAILURE_WORDS[kind], trouble, swag
    says = f"{criminal} {result} by {SKILLS[method.skill]}"
    if method.text:
        says += f" ({method.text})"
    if also:
        says += f" and {also}"
    if but:
        says += f", but {but}"
    return f"{says}."


def finish_attempt(scenario: Scenario, made: LastAttempt, outcome: Outcome, chance: float) -> Step[State]:
    before = made.before
    after = apply_outcome(scenario, before, made.method, outcome)
    news = turning_points(before, after)
    sentence = attempt_sentence(scenario.criminal.name, before.facing.kind, made.method, outcome)
    says = " ".join([sentence, *news])
    if any(not item.used for item in after.equipment):
        after = after.replace(last_attempt=made.replace(says=says))
    is_captured = before.facing.kind == "escape" and not outcome.success
    return Step(
        after,
        says,
        public=True,
        star=bool(news) or is_captured,
        luck=Luck("Attempts that succeeded", chance, outcome.success),
        actor=scenario.criminal.name,
        target=before.facing.text or before.heading,
    )


def with_second_danger(thrown: AttemptDice, extra_faces: list[int]) -> AttemptDice:
    """A die rolled beyond those picked up is the Danger die's second roll."""
    if not extra_faces:
        return thrown
    danger_index = thrown.attempt.whites  # it comes straight after the white dice
    return thrown.with_face(danger_index, extra_faces[0])._replace(rolled_again=True)


def attempt(context: Context, *, skill: Skill, style: bool = False, method: Line = "") -> Step[State]:
    state = in_play(context.state).replace(last_attempt=None)
    barred = [normalize_name(each.text) for each in state.facing.barred if each.text]
    require(normalize_name(method) not in barred, f"“{method}” has failed here already. Find another way.")

    chosen = context.scenario.attempt_with(skill, style=style)
    outcome = rules.roll_attempt(context.dice, chosen, rules.band_at(state.alert))
    faces, count = [die.face for die in context.dice.rolled], len(rules.roll_for(chosen).dice)
    thrown = with_second_danger(AttemptDice(chosen, tuple(faces[:count])), faces[count:])
    made = LastAttempt(before=state, method=Method(skill, method), dice=thrown)
    return finish_attempt(context.scenario, made, outcome, odds.attempt_risk(chosen, state.alert).success)


def reroll(context: Context, *, item: str, die: int) -> Step[State]:
    """Take back the attempt just made, and read it again with one die rolled afresh."""
    state, last = context.state, context.state.last_attempt
    require(context.scenario.house_rules.equipment, "The optional rule for equipment is off.")
    tool = find_named(item, state.equipment, "item")
    require(not tool.used, f"{tool.name} has had its reroll in this caper.")
    if not last:
        raise GmkitError("Equipment rerolls a die of the attempt just made, and there is none.")
    count, index, alert = len(last.dice.faces), die - 1, last.before.alert
    require(1 <= die <= count, f"That attempt had {count} dice, numbered from 1.")

    chance = odds.reroll_risk(last.dice, index, alert).success
    outcome = rules.reroll(context.dice, last.dice, index, rules.band_at(alert))
    face, *extra_faces = (rolled.face for rolled in context.dice.rolled)
    equipment = tuple(each._replace(used=True) if each is tool else each for each in state.equipment)
    made = last.replace(
        before=last.before.replace(equipment=equipment, job=state.job),
        dice=with_second_danger(last.dice.with_face(index, face), extra_faces),
    )
    step = finish_attempt(context.scenario, made, outcome, chance)
    return replace(step, says=f"{tool.name} rerolls a die: {step.says}", withdraws=last.says)


MOVES: tuple[Move, ...] = (attempt, reroll)
