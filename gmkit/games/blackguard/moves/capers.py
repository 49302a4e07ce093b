"""Choosing the job, ending a caper, and starting the next."""

from gmkit.engine.errors import require
from gmkit.engine.model import Text
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, normalize_name

from ..scenario import Caper, Line
from ..state import (
    BLANK_CAPER,
    Context,
    Item,
    Job,
    State,
    current_caper,
    draw_job,
    in_play,
    next_obstacle,
    next_sequel,
)


def briefing(job: Job) -> str:
    return " ".join(as_sentence(f"The {part}: {text}") for part, text in job._asdict().items())


def set_job(context: Context, *, place: Line = "", prize: Line = "", mystery: Line = "") -> Step[State]:
    old = context.state.job
    job = Job(place or old.place, prize or old.prize, mystery or old.mystery)
    return Step(context.state.replace(job=job), briefing(job), public=True, withdraws=briefing(old))


def suggest(context: Context) -> Step[State]:
    """Draw another place, prize and mystery. Nothing that was prepared applies to them."""
    state = in_play(context.state)
    require(not state.under_way, "The caper is under way. Its parts can still be changed one by one.")
    job = draw_job(BLANK_CAPER, context.dice, unlike=state.job)
    state = state.replace_facing(text="", shown=False).replace(job=job, improvised=True, prompts=())
    return Step(state, briefing(job), public=True, withdraws=briefing(context.state.job))


def abandon(context: Context) -> Step[State]:
    state = in_play(context.state).replace(status="abandoned", last_attempt=None)
    criminal = context.scenario.criminal.name
    says = f"{criminal} abandons the job, and keeps {state.cash} Cash."
    return Step(state, says, public=True, star=True, actor=criminal)


def solved_sentence(answer: str) -> str:
    return as_sentence(f"The mystery is solved. {answer}".strip())


def solve(context: Context, *, answer: Text = "") -> Step[State]:
    state = context.state
    require(state.status == "won", "The mystery is solved once the caper is won.")
    answer = answer or state.answer or current_caper(context.scenario, state).answer
    earlier = None if state.answer is None else solved_sentence(state.answer)
    state = state.replace(answer=answer, last_attempt=None)
    return Step(state, solved_sentence(answer), public=True, star=True, withdraws=earlier)


def sequel(context: Context, *, place: Line = "", prize: Line = "", mystery: Line = "") -> Step[State]:
    """The scenario's next caper, unless there is none or another prize is named. Cash and equipment carry over."""
    old, planned = context.state, next_sequel(context.scenario, context.state)
    require(old.status != "playing", "Win this caper or abandon it first.")
    if planned and planned.prize and prize and normalize_name(prize) != normalize_name(planned.prize):
        planned = None  # it waits for a later sequel
    caper = planned or BLANK_CAPER
    wanted = Caper(place=place or caper.place, prize=prize or caper.prize, mystery=mystery or caper.mystery)
    state = State(
        job=draw_job(wanted, context.dice, unlike=old.job),
        challenges=(next_obstacle(caper, 0),),
        caper=old.caper + 1,
        latest_sequel=planned.id if planned else old.latest_sequel,
        improvised=planned is None,
        cash=old.cash,
        equipment=tuple(Item(item.name) for item in old.equipment),
    )
    return Step(state, f"Caper {state.caper} begins. {briefing(state.job)}", public=True, star=True)


MOVES: tuple[Move, ...] = (set_job, suggest, abandon, solve, sequel)
