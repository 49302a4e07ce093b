"""The board's three lists: what the Criminal faces, inspiration, and the Criminal's bag."""

import htpy as h
from htpy import Node

from gmkit.engine.words import as_sentence, truncate
from gmkit.ui.actions import do, open_dialog
from gmkit.ui.controls import button, move_button, rules_button
from gmkit.ui.draw import cached_view, markup, quiet_text, row, tag, titled_box

from . import art
from .rules import SKILLS, TOP, Skill
from .sheets import Board
from .state import Challenge, Item, Way, loot

WAITING_SHOWN = 2
CALLS = {
    "obstacle": "Say where the Criminal is, and what is in the way.",
    "escape": "Discovered! Say by whom. A failure now means capture.",
    "jailbreak": "Captured. Say where the Criminal is held.",
}
SUGGESTS: dict[Skill, str] = {"stealth": "Cover", "charm": "People", "breaking": "A barrier"}


def scene(table: Board) -> Node:
    state = table.state
    if state.status != "playing":
        return ending(state.status == "won", state.job.mystery, state.answer)
    return facing(state.stack, state.heading, state.in_hand, state.alert >= TOP.least)


@cached_view
def facing(stack: tuple[Challenge, ...], heading: str, in_hand: bool, runaway: bool) -> Node:
    *waiting, top = stack
    tools = [
        button("Describe", open_dialog("describe"), classes="ghost small", key="d"),
        button(
            "Shown" if top.shown else "Hidden",
            do("reveal"),
            on=top.shown,
            classes="small eye",
            key="r",
            name=f"{'Shown to' if top.shown else 'Hidden from'} the players",
            why_not="" if top.text else f"Describe the {top.kind} first.",
        ),
        rules_button("Danger"),
    ]
    return titled_box(
        [heading, " ", in_hand and tag("prize in hand", "good")],
        h.p(class_=["faced", not top.text and "unsaid"])[top.text or CALLS[top.kind]],
        barred(top.barred),
        runaway and warning(),
        beneath(waiting) if waiting else None,
        tools=tools,
        classes=f"scene {top.kind}",
    )


def barred(ways: tuple[Way, ...]) -> Node:
    def chip(number: int, way: Way) -> Node:
        text = way.text or f"Try {number}: name it"
        label = markup([art.white(way.skill), h.s[text] if way.text else text])
        name = f"Barred, by {SKILLS[way.skill]}: {text}"
        return button(label, open_dialog("method", number=number), classes="small way", name=name)

    return row(
        h.small["Barred here:" if ways else "No method is barred here."],
        [chip(number, way) for number, way in enumerate(ways, 1)],
        button("+", open_dialog("bar"), classes="ghost small", name="Bar a method"),
    )


def warning() -> Node:
    return h.div(".runaway")[
        h.p["The pile now grows on average. This caper may never end."],
        button("Abandon the job", do("abandon"), classes="small danger"),
    ]


def beneath(waiting: list[Challenge]) -> Node:
    """What each escape broke in on, the nearest first."""
    lines = [
        h.li(class_=each.kind)[h.b[f"Then the {each.kind}"], each.text and f" · {truncate(each.text, 120)}"]
        for each in waiting[: -WAITING_SHOWN - 1 : -1]
    ]
    return h.ol(".beneath")[
        lines, len(waiting) > WAITING_SHOWN and h.li[f"and {len(waiting) - WAITING_SHOWN} more"]
    ]


@cached_view
def ending(won: bool, mystery: str, answer: str | None) -> Node:
    unsolved = won and answer is None
    story = (
        "Tell the getaway together, then solve the mystery."
        if unsolved
        else answer or "The mystery is solved."
    )
    return titled_box(
        "The prize is won" if won else "The job is abandoned",
        h.p(".faced")[mystery],
        quiet_text(story if won else "The mystery keeps, and so does the Cash."),
        row(
            won
            and button(
                "Solve the mystery", open_dialog("solve"), classes="big" + " primary" * unsolved, key="v"
            ),
            button(
                "Sequel", open_dialog("sequel", idea=0), classes="big" + " primary" * (not unsolved), key="n"
            ),
            button("Reopen it", do("set", meter="status", value="playing"), classes="ghost"),
        ),
        tools=rules_button("The end"),
        classes="scene over",
    )


def inspiration(table: Board) -> Node:
    roll = move_button(table, "Inspire me", do("inspire"), classes="small", key="i")
    return titled_box(
        "Inspiration", prompts(table.state.prompts, table.scenario.notes), tools=roll, classes="inspiration"
    )


@cached_view
def prompts(ways: tuple[Way, ...], notes: str) -> Node:
    if not ways:
        key = [h.li[art.white(skill), h.span[h.small[SKILLS[skill]], SUGGESTS[skill]]] for skill in SKILLS]
        return [h.ul(".key")[key], h.p(".notes")[truncate(notes, 2000) or "Stuck? Roll three white dice."]]
    return [
        [
            button(
                markup([art.white(skill), h.span[h.small[SUGGESTS[skill]], text]]),
                do("describe", text=text),
                classes="prompt",
                name=f"{SUGGESTS[skill]}: {text}",
                key=str(n),
            )
            for n, (skill, text) in enumerate(ways, 1)
        ],
        button(
            "Use all three",
            do("describe", text=" ".join(as_sentence(way.text) for way in ways)),
            classes="ghost small",
            key="a",
        ),
    ]


def criminal(table: Board) -> Node:
    state, who, equipped = table.state, table.scenario.criminal, table.scenario.house_rules.equipment
    swag = loot(table)
    return titled_box(
        who.name,
        bag(state.unnamed_swag, state.equipment if equipped else None),
        h.p(".swag")[h.small["In the bag: "], " · ".join(swag)] if swag else None,
        who.description and h.p(".notes")[who.description],
        footer(state.status == "playing"),
        tools=button("Change", open_dialog("criminal"), classes="ghost small", name="Change the Criminal"),
        classes="criminal",
    )


@cached_view
def bag(unnamed: int, equipment: tuple[Item, ...] | None) -> Node:
    rerolls = [
        button(
            f"↻ {name}",
            open_dialog("reroll", item=name),
            classes="small",
            name=f"Reroll with {name}",
            why_not=f"{name} has had its reroll in this caper." * used,
        )
        for name, used in equipment or ()
    ]
    label = "Name swag" + f" ({unnamed})" * bool(unnamed)
    return row(
        button(label, open_dialog("swag"), classes="small name" + " primary" * bool(unnamed), key="w"),
        equipment is not None and button("Buy", open_dialog("buy"), classes="small", name="Buy equipment"),
        rerolls,
    )


@cached_view
def footer(playing: bool) -> Node:
    return h.div(".row.last")[
        button("Optional rules", open_dialog("options"), classes="ghost small"),
        playing and button("Abandon", do("abandon"), classes="ghost small danger"),
    ]
