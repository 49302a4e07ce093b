"""The board's three lists: this zone's guards, its obstacles, and the party."""

import htpy as h
from htpy import Node

from gmkit.engine.words import counted
from gmkit.kit.acts import Act, do, sheet
from gmkit.kit.controls import button, counter, rule
from gmkit.kit.draw import drawn, panel, quiet, row

from .scenario import FACTORS, Factor, Guard, Party, Scenario, StatBlock, Zone
from .state import State


def eye(does: Act, name: str, shown: bool) -> Node:
    return button(
        "Shown" if shown else "Hidden",
        does,
        on=shown,
        look="small eye",
        name=f"{'Shown' if shown else 'Hidden'}: {name}",
    )


@drawn
def guards(zone: Zone, blocks: tuple[StatBlock, ...], shown: tuple[int, ...]) -> Node:
    named = {block.name: block for block in blocks}
    cards = [guard(n, each, named.get(each.kind), n - 1 in shown) for n, each in enumerate(zone.guards, 1)]
    tools = [button("+ Add", sheet("guard"), look="ghost small", name="Add a guard"), rule("Guards")]
    return panel("Guards", cards or quiet("Nobody guards this zone."), tools=tools)


@drawn
def guard(number: int, patrol: Guard, block: StatBlock | None, shown: bool) -> Node:
    size = counted(patrol.patrols, "patrol") + (f" of {block.number}" if block else "")
    react = button(
        "React",
        do("react", guard=number),
        look="small",
        name=f"React: {patrol.label}",
        key=str(number) * (number < 10),
    )
    return h.article(".guard")[
        h.header[
            h.h3[patrol.label, (block or patrol.patrols > 1) and h.small[f" {size}"]],
            react if block and block.reaction else None,
            eye(do("reveal", guard=number), patrol.label, shown),
        ],
        patrol.note and h.p[patrol.note],
        block and stats(block),
    ]


def stats(block: StatBlock) -> Node:
    reactions = [("Reacts" if faces == "1-6" else faces, text) for faces, text in block.reaction.items()]
    lines = [*reactions, ("Moves", block.movement), ("Special", block.special)]
    return h.dl[[[h.dt[label], h.dd[text]] for label, text in lines if text]]


@drawn
def obstacles(zone: Zone, passed: tuple[int, ...], shown: tuple[int, ...]) -> Node:
    items = [
        h.div(".item")[
            button(text, do("tick", obstacle=n + 1), on=n in passed, look="tick"),
            eye(do("reveal", obstacle=n + 1), text, n in shown),
        ]
        for n, text in enumerate(zone.obstacles)
    ]
    tools = button("+ Add", sheet("obstacle"), look="ghost small", name="Add an obstacle")
    return panel(
        "Obstacles",
        items or quiet("Nothing is in the way."),
        zone.notes and h.p(".notes")[zone.notes],
        tools=tools,
    )


def party(scenario: Scenario, state: State) -> Node:
    return panel(
        "Party",
        clock(state.round, state.minutes, state.max_hp_lost),
        turns(scenario.party, state.acted),
        factors(state.factors, state.under_way),
        goals(scenario.goal, scenario.side_goals, state.goals_met),
        scenario.notes and h.p(".notes")[scenario.notes],
        tools=[button("Change", sheet("party"), look="ghost small", name="Change the party"), rule("Set-up")],
        look="party",
    )


@drawn
def clock(round: int, minutes: int, max_hp_lost: int) -> Node:
    return h.div(".clock")[
        counter("round", round, "round"),
        counter("minutes", minutes, "minutes"),
        counter("max HP lost", max_hp_lost, "max_hp_lost", "bad" if max_hp_lost else ""),
        button("Next round", do("next_round"), look="small", key="r"),
    ]


@drawn
def turns(party: Party, acted: tuple[str, ...]) -> Node:
    waiting = [pc.name for pc in party.members if pc.name not in acted]
    up = waiting[:1] if party.order == "marching" else []
    return row(
        [
            button(
                f"✓ {name}" if name in acted else f"▸ {name}" if name in up else name,
                do("turn", who=name),
                look="small pc done" if name in acted else "small pc",
                key="t" * (name in up),
                name=f"{name} {'has acted' if name in acted else 'takes a turn'}",
            )
            for name in (pc.name for pc in party.members)
        ]
    )


@drawn
def factors(present: tuple[Factor, ...], under_way: bool) -> Node:
    return h.div(".factors", role="group", aria_label="Factors that lower the Shadow Dice")[
        [
            button(
                label,
                sheet("factor", factor=name) if under_way else do("factor", name=name),
                on=name in present,
                look="small",
            )
            for name, label in FACTORS.items()
        ]
    ]


@drawn
def goals(goal: str, side_goals: tuple[str, ...], met: tuple[str, ...]) -> Node:
    return [
        goal and h.p(".notes")[goal],
        [button(name, do("side_goal", name=name), on=name in met, look="tick") for name in side_goals],
        row(
            button("+ Side goal", sheet("goal"), look="ghost small"),
            button("End the run", sheet("end"), look="ghost small danger"),
        ),
    ]
