"""What the GM can pick on the board before playing a move, and the attack that those picks come to."""

from functools import lru_cache

from gmkit.ui.actions import Action
from gmkit.ui.choices import Choice, for_whoever_acts
from gmkit.ui.context import BoardContext

from ..moves.attacks import defends, set_up_attack
from ..scenario import Scenario
from ..state import Fighter, State, Throw, standing_opponents

Board = BoardContext[Scenario, State]

# For an attack. Each is the attacker's own, as in `KIND.of(id)`, so whoever takes the strip inherits nothing.
# A fighter is picked by id, and a choice left empty takes the likeliest value.
TARGET = Choice("target", default="")
KIND = Choice("kind", default="")
DEFENDING = Choice[bool | None]("defending", default=None)
TENSION = Choice("tension", default=0)
TRAIT = Choice("trait", default=0)
SCRATCH = Choice("scratch", default=False)

# For a challenge. Who rolls is picked for one strip, and the tension and trait are that roller's own.
ROLLER = Choice("roller", default="")
DIFFICULTY = Choice("difficulty", default=0)
CHALLENGE_TENSION = Choice("challenge_tension", default=0)
CHALLENGE_TRAIT = Choice("challenge_trait", default=0)

# For adding to the fight
HOW_MANY = Choice("how_many", default=0)  # 0 is as many as the scenario has
ARRIVE_HIDDEN = Choice("arrive_hidden", default=False)

# The chapter that the GM has turned back to, and the number of the latest move when they did.
EARLIER_PAGE = Choice[list[int] | None]("earlier_page", default=None)


@lru_cache(256)
def forget_picks(id: str) -> Action:
    """What was picked for someone is used up by their attack, or by the end of their strip."""
    first, *others = (
        each.of(id).reset() for each in (TARGET, KIND, DEFENDING, TENSION, TRAIT, SCRATCH, ROLLER)
    )
    return first.then(*others)


def aim_at(target: str) -> Action:
    return for_whoever_acts(TARGET.set(target).then(DEFENDING.reset()))


def set_defending(attacker: str, target: str, *, defending: bool) -> Action:
    return TARGET.of(attacker).set(target).then(DEFENDING.of(attacker).set(defending))


def is_defending(board: Board, target: Fighter) -> bool:
    attacker = board.state.acting
    chosen = board.choices[DEFENDING.of(attacker)]
    if chosen is None or board.choices[TARGET.of(attacker)] != target.id:
        return defends(target)
    return chosen


def likeliest_target(scenario: Scenario, state: State, attacker: Fighter) -> Fighter | None:
    """Their last target while it stands, or else the first opponent who does. Only the GM aims at a friend."""
    opponents = standing_opponents(scenario, state, attacker)
    return min(opponents, key=lambda each: (each.id != attacker.last_target, each.hidden), default=None)


def throw_to_show(board: Board) -> Throw | None:
    """The dice that have been rolled, or else the attack that the main button would roll."""
    scenario, state, choices = board.scenario, board.state, board.choices
    if state.throw or state.status == "over" or not state.acting:
        return state.throw
    attacker, chosen = state.fighter(state.acting), choices[TARGET.of(state.acting)]
    if chosen != attacker.id and chosen in state.ids:
        target: Fighter | None = state.fighter(chosen)
    else:
        target = likeliest_target(scenario, state, attacker)
    if not target:
        return None
    kinds = (
        choices[KIND.of(attacker.id)],
        attacker.last_kind,
        scenario.usual_attack(attacker.character(scenario)),
    )
    return set_up_attack(
        scenario,
        attacker,
        target,
        next(kind for kind in kinds if kind in scenario.damage),
        tension=choices[TENSION.of(attacker.id)],
        trait=choices[TRAIT.of(attacker.id)],
        defending=is_defending(board, target),
    )
