"""What the GM can pick on the board before playing a move, and the attack that those picks come to."""

from gmkit.ui.actions import Action
from gmkit.ui.choices import Choice
from gmkit.ui.context import BoardContext

from ..moves.attacks import defends, set_up_attack
from ..scenario import Scenario
from ..state import Fighter, State, Throw

Board = BoardContext[Scenario, State]

# For a roll. A fighter is picked by id, and a choice left empty takes the likeliest value.
TARGET = Choice("target", default="")
KIND = Choice("kind", default="")
DEFENDING = Choice[bool | None]("defending", default=None)
TENSION = Choice("tension", default=0)
TRAIT = Choice("trait", default=0)
SCRATCH = Choice("scratch", default=False)
# What is picked for one roll is forgotten after it.
RESET_ROLL = TARGET.reset().then(
    KIND.reset(), DEFENDING.reset(), TENSION.reset(), TRAIT.reset(), SCRATCH.reset()
)

# For a challenge
ROLLER = Choice("roller", default="")
DIFFICULTY = Choice("difficulty", default=0)

# For adding to the fight
HOW_MANY = Choice("how_many", default=0)  # 0 is as many as the scenario has
ARRIVE_HIDDEN = Choice("arrive_hidden", default=False)

# The chapter that the GM has turned back to, and the number of the latest move when they did.
EARLIER_PAGE = Choice[list[int] | None]("earlier_page", default=None)


def aim_at(id: str) -> Action:
    return TARGET.set(id).then(DEFENDING.reset())


def is_defending(board: Board, target: Fighter) -> bool:
    chosen = board.choices[DEFENDING]
    return defends(target) if chosen is None else chosen


def likeliest_target(scenario: Scenario, state: State, attacker: Fighter) -> Fighter | None:
    """Their last target while it stands, or else the first opponent who does."""
    role = attacker.character(scenario).role

    def drawbacks(each: Fighter) -> tuple[bool, ...]:
        is_ally = each.character(scenario).role == role
        return each.is_down, each.id != attacker.last_target, is_ally, each.hidden

    return min((each for each in state.fighters if each is not attacker), key=drawbacks, default=None)


def throw_to_show(board: Board) -> Throw | None:
    """The dice that have been rolled, or else the attack that the main button would roll."""
    scenario, state, choices = board.scenario, board.state, board.choices
    if state.throw or state.status == "over" or not state.acting:
        return state.throw
    attacker, chosen = state.fighter(state.acting), choices[TARGET]
    if chosen != attacker.id and chosen in state.ids:
        target: Fighter | None = state.fighter(chosen)
    else:
        target = likeliest_target(scenario, state, attacker)
    if not target:
        return None
    kinds = (choices[KIND], attacker.last_kind, scenario.usual_attack(attacker.character(scenario)))
    return set_up_attack(
        scenario,
        attacker,
        target,
        next(kind for kind in kinds if kind in scenario.damage),
        tension=choices[TENSION],
        trait=choices[TRAIT],
        defending=is_defending(board, target),
    )
