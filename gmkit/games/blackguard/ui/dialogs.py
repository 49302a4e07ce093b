"""The dialogs that open over the board. Each offers something to press before it offers a box to type in."""

from collections.abc import Callable, Iterable
from random import Random
from typing import get_args

import htpy as h
from htpy import Node

from gmkit.engine.dice import Dice, Die, Rolled
from gmkit.engine.words import humanize, percent
from gmkit.ui.actions import Action, do, do_with_fields, open_dialog
from gmkit.ui.controls import button, dialog, move_button, option_row
from gmkit.ui.draw import die, markup, quiet_text, row
from gmkit.ui.forms import form, select, text_field
from gmkit.ui.game_ui import Dialog
from gmkit.ui.house_rules import keep_button
from gmkit.ui.rulebook import rules_page

from .. import ideas, odds, rules
from ..moves.attempts import reroll
from ..moves.capers import sequel, set_job, solve, suggest
from ..moves.cash import buy, name_swag
from ..moves.challenges import bar, describe, name_method, unbar
from ..moves.setup import house_rule, set_criminal, set_skill
from ..public import recent_swag
from ..rules import PRICE, SKILLS, WHITE_DICE, Skill
from ..scenario import HouseRule, HouseRules, Scenario
from ..state import BLANK_CAPER, Job, State, current_caper, draw_job, next_sequel
from .choices import JOBS_SKIPPED, Board
from .drawings import white_dice


def suggestion_buttons(board: Board, texts: Iterable[str], action_for: Callable[[str], Action]) -> Node:
    buttons = [
        move_button(board, text, action_for(text), key=str(number) if number < 10 else "")
        for number, text in enumerate(texts, 1)
    ]
    return h.div(".choices.blackguard-picks")[buttons]


def job_fields(job: Job) -> Node:
    return [
        h.div(".blackguard-line")[text_field(f"The {part}", part, text)]
        for part, text in job._asdict().items()
    ]


def edit_job(board: Board) -> Node:
    return dialog(
        "The job",
        form(do(set_job), job_fields(board.state.job), submit="Change it"),
        row(move_button(board, "Suggest another job", do(suggest).then(open_dialog(edit_job)), key="g")),
    )


def describe_challenge(board: Board) -> Node:
    facing, caper = board.state.facing, current_caper(board.scenario, board.state)
    prompts = [text for skill in SKILLS for text in ideas.prompts_for(caper, skill)[:2]]
    texts = ideas.TROUBLE.get(facing.kind) or caper.obstacle_names or prompts
    return dialog(
        f"The {facing.kind}",
        h.div(".blackguard-texts")[suggestion_buttons(board, texts, lambda text: do(describe, text=text))],
        form(do(describe), text_field("Or in your own words", "text", facing.text), submit="Describe"),
        quiet_text("It stays off the players' screen until you press Hidden."),
    )


def edit_method(board: Board, *, number: int) -> Node:
    barred = board.state.facing.barred
    if number > len(barred):
        return None
    method = barred[number - 1]
    return dialog(
        f"What failed, by {SKILLS[method.skill]}?",
        suggestion_buttons(
            board, ideas.METHODS[method.skill], lambda text: do(name_method, number=number, method=text)
        ),
        form(
            do_with_fields(name_method, number=number),
            text_field("Or in your own words", "method", method.text),
            submit="Name it",
        ),
        row(
            button("Allow it again", do(unbar, number=number)),
            quiet_text("The method is barred, but not the skill."),
        ),
    )


def new_method(board: Board) -> Node:
    return dialog(
        "Bar a method",
        form(
            do_with_fields(bar),
            text_field("The method", "method", autofocus=True),
            select("Its skill", "skill", SKILLS),
            submit="Bar it",
        ),
        quiet_text("A failed attempt bars its own method."),
    )


def choose_swag(board: Board) -> Node:
    taken, own = recent_swag(board), current_caper(board.scenario, board.state).swag
    names = [name for name in dict.fromkeys((*own, *ideas.SWAG)) if name not in taken][:9]
    return dialog(
        "What is the swag?",
        suggestion_buttons(board, names, lambda name: do(name_swag, name=name)),
        form(do(name_swag), text_field("Or something else", "name"), submit="Name it"),
    )


def buy_equipment(board: Board) -> Node:
    return dialog(
        f"Equipment, at {PRICE} Cash an item",
        quiet_text(
            f"Buy between capers. Each item rerolls one die in every caper. You have {board.state.cash} Cash."
        ),
        suggestion_buttons(board, ideas.EQUIPMENT, lambda name: do(buy, item=name)),
        form(do_with_fields(buy), text_field("Or something else", "item"), submit="Buy"),
    )


def choose_die(board: Board, *, item: str) -> Node:
    """Which die of the last attempt an item rerolls."""
    last = board.state.last_attempt
    if not last:
        return dialog(item, quiet_text("It rerolls one die, straight after an attempt."))

    def die_button(number: int, rolled: Rolled) -> Node:
        success, danger = map(percent, odds.reroll_risk(last.dice, number - 1, last.before.alert))
        label: list[Node] = [
            die(6, color=rolled.color, symbol=rolled.symbol),
            h.small[f"{success} success"],
            h.small[f"{danger} Danger"],
        ]
        name = f"Reroll die {number}, {rolled}: {success} success, {danger} Danger"
        return move_button(
            board, markup(label), do(reroll, item=item, die=number), name=name, key=str(number)
        )

    dice = map(Die.landed_on, rules.roll_for(last.dice.attempt).dice, last.dice.faces)
    return dialog(
        f"{item}: reroll which die?",
        h.div(".blackguard-rerolls")[[die_button(number, rolled) for number, rolled in enumerate(dice, 1)]],
        quiet_text("The attempt is then read again. The odds are for the whole attempt, after the reroll."),
    )


def plan_sequel(board: Board) -> Node:
    state, skipped = board.state, board.choices[JOBS_SKIPPED]
    planned = None if skipped else next_sequel(board.scenario, state)
    # Seeded, so that a redraw suggests the same job.
    job = draw_job(planned or BLANK_CAPER, Dice(Random(f"{state.job}{skipped}")), unlike=state.job)
    return dialog(
        f"Caper {state.caper + 1}",
        state.answer and h.p(".blackguard-answer")[state.answer],
        form(do(sequel).then(JOBS_SKIPPED.reset()), job_fields(job), submit="Start the sequel", key="n"),
        row(
            button("Suggest another job", JOBS_SKIPPED.set(skipped + 1), key="g", repeats=True),
            quiet_text(f"{rules.OBSTACLES} Obstacles and no Alert. The {state.cash} Cash carries over."),
        ),
    )


def solve_mystery(board: Board) -> Node:
    answer = board.state.answer or current_caper(board.scenario, board.state).answer
    return dialog(
        board.state.job.mystery,
        h.p(".blackguard-answer")[
            answer or "Answer it together. The best answer points to something else to steal."
        ],
        form(
            do(solve).then(open_dialog(plan_sequel)),
            h.div(".blackguard-line")[text_field("Or an answer of your own", "answer")],
            move_button(board, "Solve it, and stop here", do(solve), classes="big", sends_form=True),
            submit="Solve it, and on to a sequel",
            classes="blackguard-solve",
            key="v",
        ),
    )


def edit_criminal(board: Board) -> Node:
    criminal, stay_open = board.scenario.criminal, open_dialog(edit_criminal)

    def skill_row(skill: Skill) -> Node:
        name, own_rank = SKILLS[skill], criminal.ranks[skill]
        options: dict[str, Action] = {
            rank: do(set_skill, skill=skill, rank=rank).then(stay_open) for rank in WHITE_DICE
        }
        return h.div(".meter-row")[
            h.span[name], row(option_row(name, options, own_rank), white_dice(skill, WHITE_DICE[own_rank]))
        ]

    return dialog(
        "The Criminal",
        [skill_row(skill) for skill in SKILLS],
        form(
            do(set_criminal),
            text_field("Name", "name", criminal.name),
            text_field("Description", "description", criminal.description, data_sends_blank=True),
            submit="Change",
        ),
    )


def edit_house_rules(board: Board) -> Node:
    def switch(name: HouseRule) -> Node:
        on = getattr(board.scenario.house_rules, name)
        action = do(house_rule, name=name, on=not on).then(open_dialog(edit_house_rules))
        label = f"{humanize(name)}: {'on' if on else 'off'}"
        return h.div(".meter-row")[
            button(label, action, on=on),
            h.div(".house-rule")[
                h.p[HouseRules.model_fields[name].description],
                keep_button(board.scenario, ["house_rules", name], classes="small ghost"),
            ],
        ]

    credit = button(
        "Whose rules these are", open_dialog(rules_page, section="Optional rules"), classes="ghost small"
    )
    return dialog("Optional rules", [switch(name) for name in get_args(HouseRule)], row(credit))


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    edit_job,
    describe_challenge,
    edit_method,
    new_method,
    choose_swag,
    buy_equipment,
    choose_die,
    plan_sequel,
    solve_mystery,
    edit_criminal,
    edit_house_rules,
)
