"""What the Criminal faces: finding ideas for it, describing it, showing it, and the methods barred at it."""

from gmkit.engine.errors import require
from gmkit.engine.model import Name, Text
from gmkit.engine.move import Move, Step
from gmkit.engine.words import as_sentence, pluralize

from .. import ideas
from ..rules import SKILLS, WHITE
from ..scenario import Skill
from ..state import Context, Method, Prompt, State, bar_method, current_caper, in_play


def inspire(context: Context) -> Step[State]:
    state = in_play(context.state)
    caper = current_caper(context.scenario, state)
    prompts: list[Prompt] = []
    for face in context.dice.throw(WHITE, WHITE, WHITE):
        skill = next(skill for skill in SKILLS if skill == WHITE.landed_on(face).symbol)
        taken = [prompt.text for prompt in prompts]
        fresh = [text for text in ideas.prompts_for(caper, skill) if text not in taken]
        prompts.append(Prompt(skill, context.dice.draw(fresh or ideas.PROMPTS[skill])))
    says = as_sentence(f"Inspiration: {' · '.join(prompt.text for prompt in prompts)}")
    return Step(state.replace(prompts=tuple(prompts)), says)


def describe(context: Context, *, text: Text = "") -> Step[State]:
    """New words are hidden until they are revealed."""
    state = in_play(context.state).replace_facing(text=text, shown=False)
    return Step(state, as_sentence(f"The {state.facing.kind}: {text or 'not described'}"))


def reveal(context: Context) -> Step[State]:
    """Show the description on the players' screen, or hide it again."""
    facing = in_play(context.state).facing
    require(facing.text, f"Describe the {facing.kind} first.")
    # The sentence stays private, so that hiding the thing again leaves no trace on the players' screen.
    says = as_sentence(f"{'Hidden from' if facing.shown else 'Shown to'} the players: {facing.text}")
    return Step(context.state.replace_facing(shown=not facing.shown), says)


def barred_sentence(method: str) -> str:
    return as_sentence(f"Barred here: {method}")


def bar(context: Context, *, method: Name, skill: Skill = "stealth") -> Step[State]:
    state = bar_method(in_play(context.state), Method(skill, method))
    return Step(state, barred_sentence(method), public=True)


def split_barred(state: State, number: int) -> tuple[tuple[Method, ...], Method, tuple[Method, ...]]:
    """The barred methods before that number, the one that has it, and those after."""
    barred = in_play(state).facing.barred
    require(1 <= number <= len(barred), f"There are {pluralize(len(barred), 'barred method')} here, from 1.")
    return barred[: number - 1], barred[number - 1], barred[number:]


def name_method(context: Context, *, number: int, method: Name) -> Step[State]:
    earlier, old, later = split_barred(context.state, number)
    state = context.state.replace_facing(barred=(*earlier, Method(old.skill, method), *later))
    return Step(state, barred_sentence(method), public=True, withdraws=barred_sentence(old.text))


def unbar(context: Context, *, number: int) -> Step[State]:
    earlier, method, later = split_barred(context.state, number)
    name = method.text or f"that way by {SKILLS[method.skill]}"
    state = context.state.replace_facing(barred=(*earlier, *later))
    says = as_sentence(f"No longer barred: {name}")
    return Step(state, says, public=True, withdraws=barred_sentence(method.text))


MOVES: tuple[Move, ...] = (inspire, describe, reveal, bar, name_method, unbar)
