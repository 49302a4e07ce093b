"""The sheets that open over the Rogue Game's board."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from gmkit.engine.table import Table
from gmkit.engine.words import counted, percent
from gmkit.kit.acts import choose, do
from gmkit.kit.controls import button, check, dialog, field, form, offer, select
from gmkit.kit.draw import die, drawn, quiet, row

from . import odds, rules
from .moves import why_next_light
from .rules import Breather
from .scenario import FACTORS, SYSTEM_NAMES, SYSTEMS, Member, Scenario
from .state import State, place

Board = Table[Scenario, State]


def assumed(table: Board) -> tuple[int, bool]:
    """How many Light Dice the odds take the GM to spend in a zone, and whether the party helps."""
    spend = min(table.choices.get("spend", odds.USUAL_SPEND), odds.largest_stock(table.scenario))
    return spend, table.choices.get("help", True)


@drawn
def assuming(spend: int, help: bool, most: int) -> Node:
    return h.div(".assuming")[
        button(
            "−",
            choose(spend=max(1, spend - 1)),
            look="small",
            name="Assume fewer Light Dice a zone",
            repeats=True,
        ),
        h.small["if you spend ", h.b[f"{spend} Light"], " a zone", "" if help else ", with no help"],
        button(
            "+",
            choose(spend=min(most, spend + 1)),
            look="small",
            name="Assume more Light Dice a zone",
            repeats=True,
        ),
    ]


def leave(table: Board) -> Node:
    scenario, state = table.scenario, table.state
    following = scenario.zones[place(scenario, state.zone) + 1 :]
    to = table.choices.get("to") or (following[0].name if following else "")
    if not to:
        return dialog(
            "The last zone",
            h.p["Leaving it wins the run."],
            offer(table, "The party gets through", do("next_zone"), look="big primary", key="l"),
        )
    if to in state.visits:
        light = state.visits[to].light
        return dialog(
            f"Back to {to}",
            h.p[f"Its stock resumes at {light.dice} × d{light.die}, and there is no second breather."],
            offer(table, "Go back", do("next_zone", to=to), look="big primary", key="l"),
        )
    interrupted, size, (spend, help) = (
        table.choices.get("interrupted", False),
        rules.next_light(state.light),
        assumed(table),
    )

    def option(breather: Breather, label: str, key: str) -> Node:
        win = table.soon(
            partial(odds.chance_after, scenario, state, to, "none" if interrupted else breather, spend, help)
        )
        move = do("next_zone", breather=breather, interrupted=interrupted, to=to)
        return offer(
            table,
            label,
            move,
            under=f"{'…' if win is None else percent(win)} to get through",
            key=key,
            look="big",
        )

    return dialog(
        f"On to {to}",
        h.div(".next-light")[
            die(size, size, "gold"), h.p[h.b[f"Light there is d{size}"], f": {why_next_light(state.light)}."]
        ],
        h.h2["A ten-minute breather?"],
        h.div(".choices")[
            option(
                "refill", f"Refill to {rules.rested(state.shadow, 'refill', scenario.party.pool).dice}", "r"
            ),
            option("boost", f"Boost to d{rules.stepped(state.shadow.die, +1)}", "b"),
            option("none", "Press on", "p"),
        ],
        row(
            button(
                "Interrupted: it gives nothing",
                choose(interrupted=not interrupted),
                on=interrupted,
                key="i",
                look="small",
            ),
            h.span(".grow"),
            assuming(spend, help, odds.largest_stock(scenario)),
        ),
    )


def dc(table: Board) -> Node:
    average = f"{(table.state.light.die + 1) / 2:g} on average"
    return dialog(
        "Roll a DC",
        h.p[
            f"A d{table.state.light.die}, {average}, sets the DC of a check or a save. No Shadow Die is spent."
        ],
        h.div(".choices")[
            offer(table, "Spend a Light Die", do("set_dc"), key="d", look="big"),
            offer(table, "Free die", do("set_dc", free=True), under="for a shaky plan", key="f", look="big"),
        ],
    )


def ambush(table: Board) -> Node:
    bodies, cost = table.choices.get("bodies", False), f"a Light Die: d{table.state.light.die} off max HP"
    return dialog(
        "Ambush",
        h.p["It just works, unless you contest it first."],
        h.div(".choices")[
            offer(table, "It works", do("ambush", bodies=bodies), key="a", look="big"),
            offer(
                table,
                "It works, at a cost",
                do("ambush", damage=True, bodies=bodies),
                under=cost,
                key="c",
                look="big",
            ),
        ],
        row(
            button("It leaves bodies to hide", choose(bodies=not bodies), on=bodies, key="b"),
            offer(table, "Give back lost hit points", do("give_back")),
        ),
    )


def factor(table: Board) -> Node:
    name, size = table.choices["factor"], table.state.shadow.die
    comes = name not in table.state.factors
    stepped = rules.stepped(size, -1 if comes else +1)
    return dialog(
        f"{FACTORS[name]} {'now counts' if comes else 'no longer counts'}",
        h.div(".choices")[
            stepped != size
            and offer(
                table,
                f"{'Drop' if comes else 'Rise'} to d{stepped}",
                do("factor", name=name),
                look="big primary",
                key="s",
            ),
            offer(table, f"Keep d{size}", do("factor", name=name, step=False), look="big", key="k"),
        ],
    )


def end(table: Board) -> Node:
    reasons = {"alerted": "The complex is alerted"} | {
        why: f"The party is {why}" for why in ("dead", "captured", "incapacitated")
    }
    return dialog(
        "End the run",
        h.div(".stack")[[offer(table, label, do("end_run", why=why)) for why, label in reasons.items()]],
    )


def party(table: Board) -> Node:
    party = table.scenario.party
    effect = "A refill goes up to that." if table.state.under_way else "The run starts with that."

    def member(pc: Member) -> Node:
        scores = [
            field(stat.capitalize(), stat, getattr(pc, stat), number=True)
            for stat in SYSTEMS[party.system][1]
        ]
        remove = button(
            "Remove",
            do("remove_pc", who=pc.name).then(sheet="party"),
            look="ghost danger",
            name=f"Remove {pc.name}",
        )
        return form(
            do("edit_pc", who=pc.name).then(sheet="party"), field("Name", "name", pc.name), scores, remove
        )

    return dialog(
        "The party",
        form(
            do("set_party").then(sheet="party"),
            select("System", "system", SYSTEM_NAMES, party.system),
            select("Turns", "order", {"marching": "Marching order", "popcorn": "Popcorn"}, party.order),
            field("Pool, or blank for the formula", "shadow_dice", party.shadow_dice, inputmode="numeric"),
        ),
        h.p[
            h.b(".warm")[counted(party.pool, "Shadow Die", "Shadow Dice")],
            f", from {party.formula}. {effect}",
        ],
        [member(pc) for pc in party.members],
        form(do("add_pc").then(sheet="party"), field("Another PC", "name"), submit="Add"),
        look="wide",
    )


def adding(title: str, move: str, *more: Node) -> Node:
    return dialog(title, form(do(move), field("Name", "name", autofocus=True), more, submit="Add"))


def new_guard(table: Board) -> Node:
    kinds = [button(block.name, do("add_guard", name=block.name)) for block in table.scenario.guards]
    return dialog(
        "Add a guard",
        form(
            do("add_guard"),
            field("Name", "name", autofocus=True),
            field("Patrols", "patrols", number=True),
            submit="Add",
        ),
        [quiet("Or one more patrol of:"), row(kinds)] if kinds else None,
    )


SHEETS: dict[str, Callable[[Board], Node]] = {
    "leave": leave,
    "dc": dc,
    "ambush": ambush,
    "factor": factor,
    "end": end,
    "party": party,
    "guard": new_guard,
    "obstacle": lambda _: adding("Add an obstacle", "add_obstacle"),
    "goal": lambda _: adding("Add a side goal", "add_side_goal"),
    "zone": lambda _: adding(
        "Add a zone after this one",
        "add_zone",
        field("Light Dice", "light_dice", number=True),
        check("Put it last", "last"),
    ),
}
