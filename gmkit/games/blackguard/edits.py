"""Naming and changing things in play. None of these moves a penny."""

from gmkit.engine.errors import require
from gmkit.engine.game import Step
from gmkit.engine.model import Name, Text
from gmkit.engine.words import as_sentence, humanize, join_words, pluralize
from gmkit.scenario.reading import revise

from .moves import barring, briefing, playing
from .rules import SKILLS, WHITE_DICE, Rank
from .scenario import HouseRule, Line, Skill
from .state import UNPREPARED, Job, Now, State, Way, job_of


def describe(now: Now, *, text: Text = "") -> Step[State]:
    """What the Criminal faces. New words are hidden until they are revealed."""
    state = playing(now).but_facing(text=text, shown=False)
    return Step(state, as_sentence(f"The {state.facing.kind}: {text or 'not described'}"))


def reveal(now: Now) -> Step[State]:
    facing = playing(now).facing
    require(facing.text, f"Describe the {facing.kind} first.")
    # The sentence stays private, so that hiding the thing again leaves no trace on the players' screen.
    says = as_sentence(f"{'Hidden from' if facing.shown else 'Shown to'} the players: {facing.text}")
    return Step(now.state.but_facing(shown=not facing.shown), says)


def bar(now: Now, *, method: Name, skill: Skill = "stealth") -> Step[State]:
    return Step(barring(playing(now), Way(skill, method)), as_sentence(f"Barred here: {method}"), public=True)


def around(now: Now, number: int) -> tuple[tuple[Way, ...], Way, tuple[Way, ...]]:
    barred = playing(now).facing.barred
    require(1 <= number <= len(barred), f"There are {pluralize(len(barred), 'barred method')} here, from 1.")
    return barred[: number - 1], barred[number - 1], barred[number:]


def name_method(now: Now, *, number: int, method: Name) -> Step[State]:
    earlier, way, later = around(now, number)
    state = now.state.but_facing(barred=(*earlier, Way(way.skill, method), *later))
    return Step(state, as_sentence(f"What failed: {method}"), public=True)


def unbar(now: Now, *, number: int) -> Step[State]:
    earlier, way, later = around(now, number)
    says = as_sentence(f"No longer barred: {way.text or f'that way by {SKILLS[way.skill]}'}")
    return Step(now.state.but_facing(barred=(*earlier, *later)), says, public=True)


def set_job(now: Now, *, place: Line = "", prize: Line = "", mystery: Line = "") -> Step[State]:
    old = now.state.job
    job = Job(place or old.place, prize or old.prize, mystery or old.mystery)
    return Step(now.state.replace(job=job), briefing(job), public=True)


def suggest(now: Now) -> Step[State]:
    """Another place, prize and mystery, to which nothing that was prepared applies."""
    require(not playing(now).under_way, "The caper is under way. Its parts can still be changed one by one.")
    job = job_of(UNPREPARED, now.dice, unlike=now.state.job)
    state = now.state.but_facing(text="", shown=False).replace(job=job, improvised=True, prompts=())
    return Step(state, briefing(job), public=True)


def set_criminal(now: Now, *, name: Line = "", description: Text = "") -> Step[State]:
    old = now.scenario.criminal
    criminal = old.replace(name=name or old.name, description=description or old.description)
    says = as_sentence(f"The Criminal is {criminal.name}")
    return Step(now.state, says, public=True, scenario=revise(now.scenario, criminal=criminal))


def set_skill(now: Now, *, skill: Skill, rank: Rank) -> Step[State]:
    """The skill that had this rank takes the other's."""
    old = now.scenario.criminal
    skills = {was: each for each, was in old.ranks.items()}
    skills |= {old.ranks[skill]: skills[rank], rank: skill}
    says = f"{old.name} is {join_words(f'{each} at {SKILLS[skills[each]]}' for each in WHITE_DICE)}."
    return Step(now.state, says, public=True, scenario=revise(now.scenario, criminal=old.replace(**skills)))


def house_rule(now: Now, *, name: HouseRule, on: bool = True) -> Step[State]:
    scenario = revise(now.scenario, house_rules=now.scenario.house_rules.replace(**{name: on}))
    says = f"Optional rule {'on' if on else 'off'}: {humanize(name).lower()}."
    return Step(now.state, says, public=True, scenario=scenario)


MOVES = (describe, reveal, bar, name_method, unbar, set_job, suggest, set_criminal, set_skill, house_rule)
