"""The read-aloud text and the pictures that are at hand in a caper."""

from gmkit.engine.handouts import Handout, handouts_of, portrait

from .scenario import Scenario
from .state import State, current_caper


def handouts(scenario: Scenario, state: State) -> list[Handout]:
    """The scenario's own are the first caper's, so a sequel has no use for them."""
    criminal = scenario.criminal
    return [
        *handouts_of(state.job.place, current_caper(scenario, state)),
        portrait(criminal.name, criminal.image),
    ]
