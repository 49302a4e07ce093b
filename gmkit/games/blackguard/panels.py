"""The board's three lists: what the Criminal faces, inspiration, and the Criminal's bag."""

import htpy as h
from htpy import Node

from gmkit.engine.words import clipped, sentence
from gmkit.kit.acts import do, sheet
from gmkit.kit.controls import button, offer, rule
from gmkit.kit.draw import drawn, markup, panel, quiet, row, tag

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


@drawn
def facing(stack: tuple[Challenge, ...], heading: str, in_hand: bool, runaway: bool) -> Node:
    *waiting, top = stack
    tools = [
        button("Describe", sheet("describe"), look="ghost small", key="d"),
        button(
            "Shown" if top.shown else "Hidden",
            do("reveal"),
            on=top.shown,
            look="small eye",
            key="r",
            name=f"{'Shown to' if top.shown else 'Hidden from'} the players",
            why_not="" if top.text else f"Describe the {top.kind} first.",
        ),
        rule("Danger"),
    ]
    return panel(
        [heading, " ", in_hand and tag("prize in hand", "good")],
        h.p(class_=["faced", not top.text and "unsaid"])[top.text or CALLS[top.kind]],
        barred(top.barred),
        runaway and warning(),
        beneath(waiting) if waiting else None,
        tools=tools,
        look=f"scene {top.kind}",
    )


def barred(ways: tuple[Way, ...]) -> Node:
    def chip(number: int, way: Way) -> Node:
        text = way.text or f"Try {number}: name it"
        label = markup([art.white(way.skill), h.s[text] if way.text else text])
        name = f"Barred, by {SKILLS[way.skill]}: {text}"
        return button(label, sheet("method", number=number), look="small way", name=name)

    return row(
        h.small["Barred here:" if ways else "No method is barred here."],
        [chip(number, way) for number, way in enumerate(ways, 1)],
        button("+", sheet("bar"), look="ghost small", name="Bar a method"),
    )


def warning() -> Node:
    return h.div(".runaway")[
        h.p["The pile now grows on average. This caper may never end."],
        button("Abandon the job", do("abandon"), look="small danger"),
    ]


def beneath(waiting: list[Challenge]) -> Node:
    """What each escape broke in on, the nearest first."""
    lines = [
        h.li(class_=each.kind)[h.b[f"Then the {each.kind}"], each.text and f" · {clipped(each.text, 120)}"]
        for each in waiting[: -WAITING_SHOWN - 1 : -1]
    ]
    return h.ol(".beneath")[
        lines, len(waiting) > WAITING_SHOWN and h.li[f"and {len(waiting) - WAITING_SHOWN} more"]
    ]


@drawn
def ending(won: bool, mystery: str, answer: str | None) -> Node:
    unsolved = won and answer is None
    story = (
        "Tell the getaway together, then solve the mystery."
        if unsolved
        else answer or "The mystery is solved."
    )
    return panel(
        "The prize is won" if won else "The job is abandoned",
        h.p(".faced")[mystery],
        quiet(story if won else "The mystery keeps, and so does the Cash."),
        row(
            won and button("Solve the mystery", sheet("solve"), look="big" + " primary" * unsolved, key="v"),
            button("Sequel", sheet("sequel", idea=0), look="big" + " primary" * (not unsolved), key="n"),
            button("Reopen it", do("set", meter="status", value="playing"), look="ghost"),
        ),
        tools=rule("The end"),
        look="scene over",
    )


def inspiration(table: Board) -> Node:
    roll = offer(table, "Inspire me", do("inspire"), look="small", key="i")
    return panel(
        "Inspiration", prompts(table.state.prompts, table.scenario.notes), tools=roll, look="inspiration"
    )


@drawn
def prompts(ways: tuple[Way, ...], notes: str) -> Node:
    if not ways:
        key = [h.li[art.white(skill), h.span[h.small[SKILLS[skill]], SUGGESTS[skill]]] for skill in SKILLS]
        return [h.ul(".key")[key], h.p(".notes")[clipped(notes, 2000) or "Stuck? Roll three white dice."]]
    return [
        [
            button(
                markup([art.white(skill), h.span[h.small[SUGGESTS[skill]], text]]),
                do("describe", text=text),
                look="prompt",
                name=f"{SUGGESTS[skill]}: {text}",
                key=str(n),
            )
            for n, (skill, text) in enumerate(ways, 1)
        ],
        button(
            "Use all three",
            do("describe", text=" ".join(sentence(way.text) for way in ways)),
            look="ghost small",
            key="a",
        ),
    ]


def criminal(table: Board) -> Node:
    state, who, equipped = table.state, table.scenario.criminal, table.scenario.house_rules.equipment
    swag = loot(table)
    return panel(
        who.name,
        bag(state.unnamed_swag, state.equipment if equipped else None),
        h.p(".swag")[h.small["In the bag: "], " · ".join(swag)] if swag else None,
        who.description and h.p(".notes")[who.description],
        footer(state.status == "playing"),
        tools=button("Change", sheet("criminal"), look="ghost small", name="Change the Criminal"),
        look="criminal",
    )


@drawn
def bag(unnamed: int, equipment: tuple[Item, ...] | None) -> Node:
    rerolls = [
        button(
            f"↻ {name}",
            sheet("reroll", item=name),
            look="small",
            name=f"Reroll with {name}",
            why_not=f"{name} has had its reroll in this caper." * used,
        )
        for name, used in equipment or ()
    ]
    label = "Name swag" + f" ({unnamed})" * bool(unnamed)
    return row(
        button(label, sheet("swag"), look="small name" + " primary" * bool(unnamed), key="w"),
        equipment is not None and button("Buy", sheet("buy"), look="small", name="Buy equipment"),
        rerolls,
    )


@drawn
def footer(playing: bool) -> Node:
    return h.div(".row.last")[
        button("Optional rules", sheet("options"), look="ghost small"),
        playing and button("Abandon", do("abandon"), look="ghost small danger"),
    ]
