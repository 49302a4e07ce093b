"""The moves of a caper: inspiration, attempts, spending Cash, and how it ends."""

from dataclasses import replace

from gmkit.engine.errors import require
from gmkit.engine.game import Luck, Step
from gmkit.engine.model import Name, Text
from gmkit.engine.words import as_sentence, match_name, normalize_name, pluralize

from . import ideas, odds, rules
from .rules import PRICE, SKILLS, WHITE, Lying, Outcome
from .scenario import Caper, HouseRule, Line, Scenario, Skill
from .state import (
    UNPREPARED,
    Challenge,
    Item,
    Job,
    Last,
    Now,
    State,
    Way,
    job_of,
    obstacle,
    piled,
    prepared,
    upcoming,
)

# A caper may run for ever, so the oldest escapes and barred methods past these are forgotten. The piles are exact.
MAX_ESCAPES, MAX_BARRED = 20, 12
MAX_ITEMS = 12
TROUBLES = {"danger": "is discovered", "suspicion": "draws suspicion", None: ""}
DEEDS = {
    "obstacle": ("gets past", "fails to get past"),
    "escape": ("escapes", "is captured while escaping"),
    "jailbreak": ("breaks out", "fails to break out"),
}


def playing(now: Now) -> State:
    require(now.state.status == "playing", f"The caper is {now.state.status}. Start a sequel, or reopen it.")
    return now.state


def paid(now: Now, rule: HouseRule) -> State:
    require(getattr(now.scenario.house_rules, rule), f"The optional rule for {rule} is off.")
    require(now.state.cash >= PRICE, f"That costs {PRICE} Cash, and there is none.")
    return now.state.replace(cash=now.state.cash - PRICE, last=None)


def barring(state: State, way: Way) -> State:
    return state.but_facing(barred=(*state.facing.barred, way)[-MAX_BARRED:])


def inspire(now: Now) -> Step[State]:
    state, prompts = playing(now), list[Way]()
    for face in now.dice.throw(WHITE, WHITE, WHITE):
        skill = next(skill for skill in SKILLS if skill == WHITE.landed_on(face).symbol)
        own, taken = ideas.prompts(prepared(now.scenario, state), skill), [way.text for way in prompts]
        fresh = [text for text in own if text not in taken] or ideas.PROMPTS[skill]
        prompts.append(Way(skill, now.dice.draw(fresh)))
    says = as_sentence(f"Inspiration: {' · '.join(way.text for way in prompts)}")
    return Step(state.replace(prompts=tuple(prompts)), says)


def resolved(scenario: Scenario, state: State, way: Way, outcome: Outcome) -> State:
    """Success closes what the Criminal faces, failure bars the method or ends in a cell, and Danger opens an escape."""
    change = rules.change(outcome, rules.band(state.alert))
    if outcome.success and state.facing.kind == "obstacle":
        following = obstacle(prepared(scenario, state), state.passed + 1)
        in_hand = state.in_hand or state.at_the_last
        state = state.replace(stack=(following,), passed=state.passed + 1, prompts=(), in_hand=in_hand)
    elif outcome.success:
        state = state.replace(stack=state.stack[:-1])
    elif state.facing.kind == "escape":
        state = state.replace(stack=(*state.stack[:-1], Challenge("jailbreak")))
    else:
        state = barring(state, way)
    if outcome.trouble == "danger":
        ground, *escapes = *state.stack, Challenge("escape")
        state = state.replace(stack=(ground, *escapes[-MAX_ESCAPES:]))
    return piled(state, state.obstacles + change.obstacles).replace(
        alert=state.alert + change.alert,
        cash=state.cash + change.cash,
        unnamed_swag=state.unnamed_swag + outcome.swag,
        under_way=True,
    )


def turning_points(before: State, after: State) -> list[str]:
    if after.status == "won":
        return ["The caper is won!"]
    band = rules.band(after.alert)
    news = {
        "The prize is in hand!": after.in_hand and not before.in_hand,
        f"{band.guards}.": band != rules.band(before.alert),
        "One last obstacle.": after.at_the_last and not before.at_the_last,
    }
    return [text for text, happened in news.items() if happened]


def narrated(name: str, before: State, way: Way, outcome: Outcome) -> str:
    """This is public, so it never names the obstacle."""
    says = f"{name} {DEEDS[before.facing.kind][not outcome.success]} by {SKILLS[way.skill]}"
    says += f" ({way.text})" * bool(way.text)
    good, bad = "finds swag" * outcome.swag, TROUBLES[outcome.trouble]
    also, but = (good, bad) if outcome.success else (bad, good)
    return says + f" and {also}" * bool(also) + f", but {but}" * bool(but) + "."


def played(now: Now, before: State, way: Way, lying: Lying, outcome: Outcome, chance: float) -> Step[State]:
    after = resolved(now.scenario, before, way, outcome)
    if any(not item.used for item in after.equipment):
        after = after.replace(last=Last(before=before, way=way, lying=lying))
    news = turning_points(before, after)
    says = " ".join([narrated(now.scenario.criminal.name, before, way, outcome), *news])
    captured = before.facing.kind == "escape" and not outcome.success
    luck = Luck("Attempts that succeeded", chance, outcome.success)
    return Step(after, says, public=True, star=bool(news) or captured, luck=luck)


def with_danger_again(lying: Lying, extra: list[int]) -> Lying:
    """A die rolled beyond those picked up is the Danger die's second roll."""
    return lying.turned(lying.attempt.whites, *extra)._replace(rolled_again=True) if extra else lying


def attempt(now: Now, *, skill: Skill, style: bool = False, method: Line = "") -> Step[State]:
    state, taken = playing(now).replace(last=None), now.scenario.attempt(skill, style)
    barred = [normalize_name(way.text) for way in state.facing.barred if way.text]
    require(normalize_name(method) not in barred, f"“{method}” has failed here already. Find another way.")
    outcome = rules.roll(now.dice, taken, rules.band(state.alert))
    faces, count = [die.face for die in now.dice.rolled], len(rules.handful(taken).dice)
    lying = with_danger_again(Lying(taken, tuple(faces[:count])), faces[count:])
    return played(now, state, Way(skill, method), lying, outcome, odds.risk(taken, state.alert).success)


def reroll(now: Now, *, item: str, die: int) -> Step[State]:
    """Put the attempt just made back, and read it again with one die rolled afresh."""
    state = now.state
    require(now.scenario.house_rules.equipment, "The optional rule for equipment is off.")
    item = match_name(item, [item.name for item in state.equipment], "item")
    require(Item(item) in state.equipment, f"{item} has had its reroll in this caper.")
    require(state.last, "Equipment rerolls a die of the attempt just made, and there is none.")
    assert state.last
    before, way, lying = state.last.before, state.last.way, state.last.lying
    require(1 <= die <= len(lying.faces), f"That attempt had {len(lying.faces)} dice, numbered from 1.")
    chance = odds.reroll_risk(lying, die - 1, before.alert).success
    outcome = rules.reroll(now.dice, lying, die - 1, rules.band(before.alert))
    face, *extra = (rolled.face for rolled in now.dice.rolled)
    equipment = tuple(Item(name, used or name == item) for name, used in state.equipment)
    before = before.replace(equipment=equipment, job=state.job)
    step = played(now, before, way, with_danger_again(lying.turned(die - 1, face), extra), outcome, chance)
    return replace(step, says=f"{item} rerolls a die: {step.says}")


def name_swag(now: Now, *, name: Line = "") -> Step[State]:
    """The Cash came with the roll. This only says what it was."""
    state = now.state
    name = name or now.dice.draw(prepared(now.scenario, state).swag or ideas.SWAG)
    state = state.replace(latest_swag=name, unnamed_swag=max(0, state.unnamed_swag - 1), last=None)
    return Step(state, as_sentence(f"Into the bag: {name}"), public=True)


def bribe(now: Now) -> Step[State]:
    require(playing(now).alert, "There is no Alert to buy off.")
    state = paid(now, "bribes").replace(alert=now.state.alert - 1)
    says = f"{now.scenario.criminal.name} pays a bribe. {rules.band(state.alert).guards}."
    return Step(state, says, public=True)


def buy(now: Now, *, item: Name) -> Step[State]:
    state = paid(now, "equipment")
    require(state.status != "playing" or not state.under_way, "Equipment is bought between capers.")
    owned = [normalize_name(name) for name, _ in state.equipment]
    require(normalize_name(item) not in owned, f"{now.scenario.criminal.name} has that already.")
    require(len(owned) < MAX_ITEMS, f"The limit is {pluralize(MAX_ITEMS, 'item')}.")
    says = as_sentence(f"{now.scenario.criminal.name} buys equipment: {item}")
    return Step(state.replace(equipment=(*state.equipment, Item(item))), says, public=True)


def abandon(now: Now) -> Step[State]:
    says = f"{now.scenario.criminal.name} abandons the job, and keeps {now.state.cash} Cash."
    return Step(playing(now).replace(status="abandoned", last=None), says, public=True, star=True)


def solve(now: Now, *, answer: Text = "") -> Step[State]:
    require(now.state.status == "won", "The mystery is solved once the caper is won.")
    answer = answer or now.state.answer or prepared(now.scenario, now.state).answer
    says = as_sentence(f"The mystery is solved. {answer}".strip())
    return Step(now.state.replace(answer=answer, last=None), says, public=True, star=True)


def briefing(job: Job) -> str:
    return " ".join(as_sentence(f"The {part}: {text}") for part, text in job._asdict().items())


def sequel(now: Now, *, place: Line = "", prize: Line = "", mystery: Line = "") -> Step[State]:
    """The scenario's next caper, unless there is none or another prize is named. Cash and equipment carry over."""
    old, plan = now.state, upcoming(now.scenario, now.state)
    require(old.status != "playing", "Win this caper or abandon it first.")
    improvised = plan is None or bool(
        prize and plan.prize and normalize_name(prize) != normalize_name(plan.prize)
    )
    caper = UNPREPARED if improvised or not plan else plan
    wanted = Caper(place=place or caper.place, prize=prize or caper.prize, mystery=mystery or caper.mystery)
    state = State(
        job=job_of(wanted, now.dice, unlike=old.job),
        stack=(obstacle(caper, 0),),
        caper=old.caper + 1,
        plan=old.plan + (not improvised),
        improvised=improvised,
        cash=old.cash,
        equipment=tuple(Item(item.name) for item in old.equipment),
    )
    return Step(state, f"Caper {state.caper} begins. {briefing(state.job)}", public=True, star=True)


MOVES = (attempt, inspire, reroll, name_swag, bribe, buy, abandon, solve, sequel)
