"""What is shown of a caper, and can be set by hand."""

from gmkit.engine.meter import Meter
from gmkit.engine.words import pluralize

from .scenario import Scenario
from .state import State, Status, with_obstacles


def pile_range(count: int) -> range:
    """The rules put no limit on a pile, so its meter always reaches as far as play has gone."""
    return range(max(1000, count + 1))


def meters(_: Scenario, state: State) -> list[Meter[State]]:
    def set_by_hand(**changes: object) -> State:
        # A reroll starts from the state before the attempt, which would undo this change.
        return state.replace(last_attempt=None, **changes)

    def set_status(status: Status) -> State:
        return with_obstacles(set_by_hand(status=status), 0 if status == "won" else max(1, state.obstacles))

    def set_obstacles(count: int) -> State:
        # Each escape is one of the Obstacles, and so is the way to a prize not yet taken. The oldest escapes go.
        obstacle, *escapes = state.challenges
        needed = len(escapes) if state.prize_in_hand else len(escapes) + 1
        excess = max(0, needed - count)
        return with_obstacles(set_by_hand(challenges=(obstacle, *escapes[excess:])), count)

    return [
        Meter("status", state.status, ("playing", "won", "abandoned"), set_status),
        Meter("obstacles", state.obstacles, pile_range(state.obstacles), set_obstacles),
        Meter("alert", state.alert, pile_range(state.alert), lambda alert: set_by_hand(alert=alert)),
        Meter("cash", state.cash, pile_range(state.cash), lambda cash: set_by_hand(cash=cash)),
    ]


def chapter(_: Scenario, state: State) -> str:
    return f"Caper {state.caper}"


def status_line(_: Scenario, state: State) -> str:
    if state.status != "playing":
        return f"Caper {state.caper} {state.status}, with {state.cash} Cash: {state.job.prize}"
    obstacles = pluralize(state.obstacles, "Obstacle")
    return f"Caper {state.caper}, {obstacles} at Alert {state.alert}: {state.job.prize}"


def elapsed(before: State, after: State) -> dict[str, int]:
    return {"caper": after.caper - before.caper}
