"""Fitting a caper in progress to a scenario that has changed."""

from gmkit.engine.errors import require

from .scenario import Caper, Scenario
from .state import Job, State, current_caper, next_obstacle


def fit_job(job: Job, old: Caper, new: Caper) -> Job:
    """A part that the scenario has changed is taken, unless it was changed at the table too."""

    def part(name: str) -> str:
        now, was, wanted = (str(getattr(each, name)) for each in (job, old, new))
        return wanted if wanted and wanted != was and was in ("", now) else now

    return Job(*map(part, Job._fields))


def fit_obstacle(state: State, old: Caper, new: Caper) -> State:
    """The obstacle in hand stays in hand. If it is reworded, it is off the players' screen until it is shown again."""
    obstacle, prepared = state.challenges[0], next_obstacle(old, state.obstacles_passed).text
    if state.under_way and prepared in new.obstacle_names:
        return state.replace(obstacles_passed=new.obstacle_names.index(prepared))
    text = next_obstacle(new, state.obstacles_passed).text
    if state.status != "playing" or obstacle.text != prepared or text == prepared:
        return state
    return state.replace(challenges=(obstacle._replace(text=text, shown=False), *state.challenges[1:]))


def fit_state(old: Scenario, new: Scenario, state: State) -> State:
    sequels = [sequel.id for sequel in new.sequels]
    require(state.latest_sequel in (None, *sequels), "That sequel has been started.")
    was, caper = current_caper(old, state), current_caper(new, state)
    fitted = state.replace(job=fit_job(state.job, was, caper))
    if caper.obstacle_names != was.obstacle_names:
        fitted = fit_obstacle(fitted, was, caper)
    # A reroll plays the last attempt again, from the position and the skills that it had.
    is_same = (fitted, new.criminal.ranks, new.house_rules) == (state, old.criminal.ranks, old.house_rules)
    return state if is_same else fitted.replace(last_attempt=None)
