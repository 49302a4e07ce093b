"""The sheets that open over Blackguard's board. Each offers something to press before it offers a box to type in."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

import htpy as h
from htpy import Node

from gmkit.engine.dice import Dice, Die, Rolled
from gmkit.engine.scene import BoardContext
from gmkit.engine.words import humanize, percent
from gmkit.ui.actions import Action, choose, do, open_dialog
from gmkit.ui.controls import button, dialog, form, move_button, option_row, select, text_field
from gmkit.ui.draw import die, markup, quiet_text, row

from . import art, ideas, odds, rules
from .rules import PRICE, SKILLS, WHITE_DICE
from .scenario import HouseRules, Scenario
from .state import UNPREPARED, Job, State, job_of, loot, prepared, upcoming

Board = BoardContext[Scenario, State]


def picks(table: Board, texts: Iterable[str], move: Callable[[str], Action]) -> Node:
    offers = [move_button(table, text, move(text), key=str(n) * (n < 10)) for n, text in enumerate(texts, 1)]
    return h.div(".choices.blackguard-picks")[offers]


def job_fields(job: Job) -> Node:
    return [
        h.div(".blackguard-line")[text_field(f"The {part}", part, text)]
        for part, text in job._asdict().items()
    ]


def job(table: Board) -> Node:
    return dialog(
        "The job",
        form(do("set_job"), job_fields(table.state.job), submit="Change it"),
        row(move_button(table, "Suggest another job", do("suggest").then(sheet="job"), key="g")),
    )


def describe(table: Board) -> Node:
    facing, caper = table.state.facing, prepared(table.scenario, table.state)
    prompts = [text for skill in SKILLS for text in ideas.prompts(caper, skill)[:2]]
    offered = ideas.TROUBLE.get(facing.kind) or caper.obstacles or prompts
    return dialog(
        f"The {facing.kind}",
        h.div(".blackguard-texts")[picks(table, offered, lambda text: do("describe", text=text))],
        form(do("describe"), text_field("Or in your own words", "text", facing.text), submit="Describe"),
        quiet_text("It stays off the players' screen until you press Hidden."),
    )


def method(table: Board) -> Node:
    number, barred = table.choices.get("number", 1), table.state.facing.barred
    if number > len(barred):
        return None
    way = barred[number - 1]
    return dialog(
        f"What failed, by {SKILLS[way.skill]}?",
        picks(table, ideas.METHODS[way.skill], lambda text: do("name_method", number=number, method=text)),
        form(
            do("name_method", number=number),
            text_field("Or in your own words", "method", way.text),
            submit="Name it",
        ),
        row(
            button("Allow it again", do("unbar", number=number)),
            quiet_text("The method is barred, but not the skill."),
        ),
    )


def bar(_: Board) -> Node:
    return dialog(
        "Bar a method",
        form(
            do("bar"),
            text_field("The method", "method", autofocus=True),
            select("Its skill", "skill", SKILLS),
            submit="Bar it",
        ),
        quiet_text("A failed attempt bars its own method."),
    )


def swag(table: Board) -> Node:
    taken, own = loot(table), prepared(table.scenario, table.state).swag
    offered = [name for name in dict.fromkeys((*own, *ideas.SWAG)) if name not in taken][:9]
    return dialog(
        "What is the swag?",
        picks(table, offered, lambda name: do("name_swag", name=name)),
        form(do("name_swag"), text_field("Or something else", "name"), submit="Name it"),
    )


def buy(table: Board) -> Node:
    return dialog(
        f"Equipment, at {PRICE} Cash an item",
        quiet_text(
            f"Buy between capers. Each item rerolls one die in every caper. You have {table.state.cash} Cash."
        ),
        picks(table, ideas.EQUIPMENT, lambda name: do("buy", item=name)),
        form(do("buy"), text_field("Or something else", "item"), submit="Buy"),
    )


def reroll(table: Board) -> Node:
    item, last = table.choices.get("item", ""), table.state.last
    if not last:
        return dialog(item, quiet_text("It rerolls one die, straight after an attempt."))

    def option(index: int, rolled: Rolled) -> Node:
        success, danger = map(percent, odds.reroll_risk(last.lying, index, last.before.alert))
        label: list[Node] = [
            die(6, color=rolled.color, symbol=rolled.symbol),
            h.small[f"{success} success"],
            h.small[f"{danger} Danger"],
        ]
        name = f"Reroll die {index + 1}, {rolled}: {success} success, {danger} Danger"
        return move_button(
            table, markup(label), do("reroll", item=item, die=index + 1), name=name, key=str(index + 1)
        )

    lying = map(Die.landed_on, rules.handful(last.lying.attempt).dice, last.lying.faces)
    return dialog(
        f"{item}: reroll which die?",
        h.div(".blackguard-rerolls")[[option(index, rolled) for index, rolled in enumerate(lying)]],
        quiet_text("The attempt is then read again. The odds are for the whole attempt, after the reroll."),
    )


def solve(table: Board) -> Node:
    answer = table.state.answer or prepared(table.scenario, table.state).answer
    return dialog(
        table.state.job.mystery,
        h.p(".blackguard-answer")[
            answer or "Answer it together. The best answer points to something else to steal."
        ],
        h.div(".choices")[
            move_button(
                table,
                "Solve it, and on to a sequel",
                do("solve").then(sheet="sequel", idea=0),
                classes="big primary",
                key="v",
            ),
            move_button(table, "Solve it, and stop here", do("solve"), classes="big"),
        ],
        form(
            do("solve").then(sheet="sequel", idea=0),
            text_field("Or an answer of your own", "answer"),
            submit="Solve",
        ),
    )


def sequel(table: Board) -> Node:
    state, idea = table.state, table.choices.get("idea", 0)
    plan = None if idea else upcoming(table.scenario, state)
    offered = job_of(plan or UNPREPARED, Dice(Random(f"{state.job}{idea}")), unlike=state.job)
    return dialog(
        f"Caper {state.caper + 1}",
        state.answer and h.p(".blackguard-answer")[state.answer],
        form(do("sequel"), job_fields(offered), submit="Start the sequel", key="n"),
        row(
            button("Suggest another job", choose(idea=idea + 1), key="g", repeats=True),
            quiet_text(f"{rules.OBSTACLES} Obstacles and no Alert. The {state.cash} Cash carries over."),
        ),
    )


def criminal(table: Board) -> Node:
    who = table.scenario.criminal

    def ranks(skill: rules.Skill) -> Mapping[str, Action]:
        return {rank: do("set_skill", skill=skill, rank=rank).then(sheet="criminal") for rank in WHITE_DICE}

    return dialog(
        "The Criminal",
        [
            h.div(".dial")[
                h.span[name],
                row(
                    option_row(name, ranks(skill), who.ranks[skill]),
                    [art.white(skill)] * WHITE_DICE[who.ranks[skill]],
                ),
            ]
            for skill, name in SKILLS.items()
        ],
        form(
            do("set_criminal"),
            text_field("Name", "name", who.name),
            text_field("Description", "description", who.description),
            submit="Change",
        ),
    )


def options(table: Board) -> Node:
    def switch(name: str, on: bool) -> Node:
        turn = do("house_rule", name=name, on=not on).then(sheet="options")
        label = f"{humanize(name)}: {'on' if on else 'off'}"
        return h.div(".dial")[button(label, turn, on=on), h.p[HouseRules.model_fields[name].description]]

    return dialog(
        "Optional rules",
        [switch(name, on) for name, on in table.scenario.house_rules],
        row(
            button(
                "Whose rules these are", open_dialog("rules", section="Optional rules"), classes="ghost small"
            )
        ),
    )


SHEETS = {
    view.__name__: view
    for view in (job, describe, method, bar, swag, buy, reroll, solve, sequel, criminal, options)
}
