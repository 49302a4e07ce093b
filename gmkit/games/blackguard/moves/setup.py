"""Changing the Criminal and the optional rules, in this session's copy of the scenario."""

from gmkit.engine.model import Text
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, humanize, join_words
from gmkit.scenario.edits import revise, with_changes

from ..rules import SKILLS, WHITE_DICE, Rank
from ..scenario import Criminal, HouseRule, Line, Skill
from ..state import Context, State


def set_criminal(context: Context, *, name: Line = "", description: Text | None = None) -> Step[State]:
    old = context.scenario.criminal
    if description is None:
        description = old.description
    criminal = with_changes(old, name=name or old.name, description=description)
    scenario = revise(context.scenario, criminal=criminal)
    says, earlier = (as_sentence(f"The Criminal is {each.name}") for each in (scenario.criminal, old))
    return Step(context.state, says, public=True, withdraws=earlier, scenario=scenario)


def ranks_sentence(criminal: Criminal) -> str:
    skill_at = {rank: SKILLS[skill] for skill, rank in criminal.ranks.items()}
    return f"{criminal.name} is {join_words(f'{rank} at {skill_at[rank]}' for rank in WHITE_DICE)}."


def set_skill(context: Context, *, skill: Skill, rank: Rank) -> Step[State]:
    """The skill swaps ranks with the one that had this rank."""
    old = context.scenario.criminal
    skill_at = {its_rank: each for each, its_rank in old.ranks.items()}
    skill_at |= {old.ranks[skill]: skill_at[rank], rank: skill}
    scenario = revise(context.scenario, criminal=with_changes(old, **skill_at))
    says = ranks_sentence(scenario.criminal)
    return Step(context.state, says, public=True, withdraws=ranks_sentence(old), scenario=scenario)


def rule_sentence(name: HouseRule, *, on: bool) -> str:
    return f"Optional rule {'on' if on else 'off'}: {humanize(name).lower()}."


def house_rule(context: Context, *, name: HouseRule, on: bool = True) -> Step[State]:
    scenario = revise(context.scenario, house_rules=with_changes(context.scenario.house_rules, **{name: on}))
    says, earlier = rule_sentence(name, on=on), rule_sentence(name, on=not on)
    return Step(context.state, says, public=True, withdraws=earlier, scenario=scenario)


MOVES: tuple[Move, ...] = (set_criminal, set_skill, house_rule)
