"""The panels at the bottom of the board: what the Criminal faces, inspiration, and the Criminal's bag."""

import htpy as h
from htpy import Node

from gmkit.engine.words import as_sentence, truncate
from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import badge, cached_view, markup, quiet_text, row, titled_box
from gmkit.ui.meters import set_meter
from gmkit.ui.prose import prose
from gmkit.ui.rulebook import rules_button

from ..moves.capers import abandon
from ..moves.challenges import describe, inspire, reveal
from ..public import recent_swag
from ..rules import SKILLS, TOP_BAND, Skill
from ..scenario import Criminal
from ..state import Challenge, Item, Method, Prompt, current_caper
from . import dialogs
from .choices import Board
from .drawings import white_dice

WAITING_LISTED = 2
PLACEHOLDERS = {
    "obstacle": "Say where the Criminal is, and what is in the way.",
    "escape": "Discovered! Say by whom. A failure now means capture.",
    "jailbreak": "Captured. Say where the Criminal is held.",
}
RUNAWAY_WARNING = "The pile now grows on average, so this caper may never end. You can abandon it."
PROMPT_TOPICS: dict[Skill, str] = {"stealth": "Cover", "charm": "People", "breaking": "A barrier"}


def obstacle(board: Board) -> Node:
    """The obstacle, escape or jailbreak in play or, once the caper is over, how it ended."""
    state = board.state
    if state.status != "playing":
        return ending_box(state.job.mystery, state.answer, won=state.status == "won")
    is_runaway = state.alert >= TOP_BAND.least
    note = current_caper(board.scenario, state).note_on(state.facing.text)
    return challenge_box(
        state.challenges, state.heading, note, prize_in_hand=state.prize_in_hand, is_runaway=is_runaway
    )


@cached_view
def challenge_box(
    challenges: tuple[Challenge, ...], heading: str, note: str, *, prize_in_hand: bool, is_runaway: bool
) -> Node:
    *waiting, facing = challenges
    tools = [
        button("Describe", open_dialog(dialogs.describe_challenge), classes="ghost small", key="d"),
        button(
            "Shown" if facing.shown else "Hidden",
            do(reveal),
            on=facing.shown,
            classes="small eye",
            key="r",
            name=f"{'Shown to' if facing.shown else 'Hidden from'} the players",
            why_not="" if facing.text else f"Describe the {facing.kind} first.",
        ),
        rules_button("Danger"),
    ]
    return titled_box(
        [heading, " ", badge("prize in hand", "good") if prize_in_hand else None],
        h.p(class_=["description", not facing.text and "unsaid"])[facing.text or PLACEHOLDERS[facing.kind]],
        prose(note),
        barred_methods(facing.barred),
        h.p(".runaway")[RUNAWAY_WARNING] if is_runaway else None,
        waiting_list(waiting) if waiting else None,
        tools=tools,
        classes=f"facing {facing.kind}",
    )


def barred_methods(methods: tuple[Method, ...]) -> Node:
    def method_button(number: int, method: Method) -> Node:
        text = method.text or f"Try {number}: name it"
        label = markup([white_dice(method.skill), h.s[text] if method.text else text])
        name = f"Barred, by {SKILLS[method.skill]}: {text}"
        return button(
            label, open_dialog(dialogs.edit_method, number=number), classes="small method", name=name
        )

    return row(
        h.small["Barred here:" if methods else "No method is barred here."],
        [method_button(number, method) for number, method in enumerate(methods, 1)],
        button("+", open_dialog(dialogs.new_method), classes="ghost small", name="Bar a method"),
    )


def waiting_list(waiting: list[Challenge]) -> Node:
    """The challenges that escapes have interrupted, in the order that they will be met."""
    lines = [
        h.li(class_=each.kind)[h.b[f"Then the {each.kind}"], each.text and f" · {truncate(each.text, 60)}"]
        for each in reversed(waiting[-WAITING_LISTED:])
    ]
    if len(waiting) > WAITING_LISTED:
        lines.append(h.li[f"and {len(waiting) - WAITING_LISTED} more"])
    return h.ol(".waiting-list")[lines]


@cached_view
def ending_box(mystery: str, answer: str | None, *, won: bool) -> Node:
    is_unsolved = won and answer is None
    if is_unsolved:
        story = "Tell the getaway together, then solve the mystery."
    elif won:
        story = answer or "The mystery is solved."
    else:
        story = "The mystery keeps, and so does the Cash."
    solve = button(
        "Solve the mystery",
        open_dialog(dialogs.solve_mystery),
        classes="big primary" if is_unsolved else "big",
        key="v",
    )
    return titled_box(
        "The prize is won" if won else "The job is abandoned",
        h.p(".description")[mystery],
        quiet_text(story),
        row(
            solve if won else None,
            button(
                "Sequel",
                open_dialog(dialogs.plan_sequel),
                classes="big" if is_unsolved else "big primary",
                key="n",
            ),
            button("Reopen it", set_meter("status", "playing"), classes="ghost"),
        ),
        tools=rules_button("The end"),
        classes="facing over",
    )


def inspiration(board: Board) -> Node:
    roll = move_button(board, "Inspire me", do(inspire), classes="small", key="i")
    return inspiration_box(board.state.prompts, board.scenario.notes, roll)


@cached_view
def inspiration_box(prompts: tuple[Prompt, ...], notes: str, roll_button: Node) -> Node:
    inside = prompt_buttons(prompts) if prompts else prompt_legend(notes)
    return titled_box("Inspiration", inside, tools=roll_button, classes="inspiration")


def prompt_legend(notes: str) -> Node:
    lines = [
        h.li[white_dice(skill), h.span[h.small[SKILLS[skill]], PROMPT_TOPICS[skill]]] for skill in SKILLS
    ]
    return [h.ul(".key")[lines], prose(notes) or h.p(".notes")["Stuck? Roll three white dice."]]


def prompt_buttons(prompts: tuple[Prompt, ...]) -> Node:
    buttons = [
        button(
            markup([white_dice(skill), h.span[h.small[PROMPT_TOPICS[skill]], text]]),
            do(describe, text=text),
            classes="prompt",
            name=f"{PROMPT_TOPICS[skill]}: {text}",
            key=str(number),
        )
        for number, (skill, text) in enumerate(prompts, 1)
    ]
    all_three = " ".join(as_sentence(prompt.text) for prompt in prompts)
    return [buttons, button("Use all three", do(describe, text=all_three), classes="ghost small", key="a")]


def criminal(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    bag = bag_buttons(state.unnamed_swag, state.equipment, uses_equipment=scenario.house_rules.equipment)
    swag = " · ".join(recent_swag(board))
    return criminal_box(scenario.criminal, bag, swag, is_playing=state.status == "playing")


@cached_view
def criminal_box(who: Criminal, bag: Node, swag: str, *, is_playing: bool) -> Node:
    change = button(
        "Change", open_dialog(dialogs.edit_criminal), classes="ghost small", name="Change the Criminal"
    )
    return titled_box(
        who.name,
        bag,
        swag and h.p(".swag")[h.small["In the bag: "], swag],
        who.description and h.p(".notes")[who.description],
        h.div(".row.last")[
            button("Optional rules", open_dialog(dialogs.edit_house_rules), classes="ghost small"),
            button("Abandon", do(abandon), classes="ghost small danger") if is_playing else None,
        ],
        tools=change,
        classes="criminal",
    )


@cached_view
def bag_buttons(unnamed_swag: int, equipment: tuple[Item, ...], *, uses_equipment: bool) -> Node:
    name_swag = button(
        f"Name swag ({unnamed_swag})" if unnamed_swag else "Name swag",
        open_dialog(dialogs.choose_swag),
        classes="small name primary" if unnamed_swag else "small name",
        key="w",
    )
    if not uses_equipment:
        return row(name_swag)
    buy = button("Buy", open_dialog(dialogs.buy_equipment), classes="small", name="Buy equipment")
    rerolls = [
        button(
            f"↻ {item.name}",
            open_dialog(dialogs.choose_die, item=item.name),
            classes="small",
            name=f"Reroll with {item.name}",
            why_not=f"{item.name} has had its reroll in this caper." if item.used else "",
        )
        for item in equipment
    ]
    return row(name_swag, buy, rerolls)
