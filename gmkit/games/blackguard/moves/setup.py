"""Changing the Criminal and the optional rules, in this session's copy of the scenario."""

from gmkit.engine.model import Text
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, humanize, join_words
from gmkit.scenario.edits import revise, with_changes

from ..rules import SKILLS, WHITE_DICE, Rank
from ..scenario import HouseRule, Line, Skill
from ..state import Context, State


def set_criminal(context: Context, *, name: Line = "", description: Text = "") -> Step[State]:
    old = context.scenario.criminal
    criminal = with_changes(old, name=name or old.name, description=description or old.description)
    scenario = revise(context.scenario, criminal=criminal)
    says = as_sentence(f"The Criminal is {scenario.criminal.name}")
    return Step(context.state, says, public=True, scenario=scenario)


def set_skill(context: Context, *, skill: Skill, rank: Rank) -> Step[State]:
    """The skill swaps ranks with the one that had this rank."""
    old = context.scenario.criminal
    skill_at = {its_rank: each for each, its_rank in old.ranks.items()}
    skill_at |= {old.ranks[skill]: skill_at[rank], rank: skill}
    scenario = revise(context.scenario, criminal=with_changes(old, **skill_at))
    says = f"{old.name} is {join_words(f'{each} at {SKILLS[skill_at[each]]}' for each in WHITE_DICE)}."
    return Step(context.state, says, public=True, scenario=scenario)


def house_rule(context: Context, *, name: HouseRule, on: bool = True) -> Step[State]:
    scenario = revise(context.scenario, house_rules=with_changes(context.scenario.house_rules, **{name: on}))
    says = f"Optional rule {'on' if on else 'off'}: {humanize(name).lower()}."
    return Step(context.state, says, public=True, scenario=scenario)


MOVES: tuple[Move, ...] = (set_criminal, set_skill, house_rule)
