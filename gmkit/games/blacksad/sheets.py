"""The sheets that open over Blacksad's board."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from gmkit.engine.words import percent
from gmkit.ui.actions import Action, choose, do
from gmkit.ui.controls import (
    button,
    checkbox,
    dialog,
    form,
    meter_button,
    move_button,
    option_row,
    rules_button,
    select,
    text_field,
)
from gmkit.ui.draw import quiet_text, row, tag

from . import desk, edits, odds, rolls, rules
from .desk import FRESH
from .scenario import ANIMALS, CHARACTERISTICS, Character
from .state import Board, Fighter

AMOUNTS = (1, 2, 3, 5, 10)
MAX_DIFFICULTY = 5
EXTRAS = ("Thug", "Cop", "Bystander")


def named(table: Board, choice: str) -> Fighter | None:
    wanted = table.choices.get(choice) or table.state.acting
    return next((each for each in table.state.fighters if each.name == wanted), None)


def stepper(label: str, value: int, to: Callable[[int], Action], *more: Node) -> Node:
    return h.div(".figure")[
        h.span[label],
        more,
        button("−", to(value - 1), classes="small", name=f"Lower {label}", repeats=True),
        h.b[value],
        button("+", to(value + 1), classes="small", name=f"Raise {label}", repeats=True),
    ]


def character(table: Board) -> Node:
    if not (who := named(table, "who")):
        return None
    card, name = who.sheet(table.scenario), who.name

    def move(move: str, **args: object) -> Action:
        return do(move, who=name, **args).then(sheet="who")

    def amounts(label: str, does: str, argument: str) -> Node:
        quick = [button(str(n), move(does, **{argument: n}), name=f"{label} {n}") for n in AMOUNTS]
        other = form(
            move(does),
            text_field("Other", argument, number=True, label_inside=True),
            submit=label,
            classes="line",
        )
        return row(h.span(".lead")[label], quick, other)

    return dialog(
        name,
        h.div(".dossier")[
            h.div(class_=["mugshot", card.drawn_as()]),
            meter_button(f"Resistance, of {rules.resistance(card)}", who.resistance, f"{name}.resistance"),
            meter_button(f"Health: {rules.HEALTH[who.health]}", who.health, f"{name}.health"),
            meter_button("Drive", who.drive, f"{name}.drive"),
            h.div(".stack.grow")[amounts("Hurt", "hurt", "damage"), amounts("Heal", "heal", "points")],
        ],
        row(
            button(
                "Hidden from the players" if who.hidden else "Hide from the players",
                move("reveal"),
                on=who.hidden,
            ),
            move_button(table, "Unaware", move("surprise"), on=not who.aware),
            move_button(table, "Take the tie", move("win_tie")),
            move_button(table, "Rest", move("rest")),
            who.aspect and button(f"Use up: {who.aspect}", move("spend_aspect")),
            h.span(".grow"),
            button("Remove from the fight", do("remove", who=name), classes="danger"),
            rules_button("Health"),
        ),
        card.notes and h.p(".case-notes")[card.notes],
        row([tag(f"{trait} +{points}", "warm") for trait, points in card.traits.items()])
        if card.traits
        else None,
        h.h2[f"Figures of {card.name}"],
        figures(card, lambda figure, value: move("edit", figure=figure, value=value)),
        classes="wide blacksad-dialog",
    )


def figures(card: Character, to: Callable[[str, object], Action]) -> Node:
    def line(name: str) -> Node:
        outright = name in rules.DERIVED and getattr(card, name) is not None
        reset = outright and button("↺", to(name, None), classes="small ghost", name=f"Work out {name} again")
        return stepper(name.capitalize(), rules.figure(card, name), lambda value: to(name, value), reset)

    return [
        h.div(".figures")[[line(name) for name in (*CHARACTERISTICS, "protection", *rules.DERIVED)]],
        row(
            option_row("Role", {role: to("role", role) for role in ("main", "secondary")}, card.role),
            h.span(".grow"),
            option_row("Drawn as", {animal: to("animal", animal) for animal in ANIMALS}, card.drawn_as()),
        ),
    ]


def challenge(table: Board) -> Node:
    if not (who := named(table, "roller")):
        return dialog("A challenge", quiet_text("Nobody can roll just now."))
    picked = {name: table.choices.get(name, 0) for name in ("difficulty", "tension", "trait")}
    card = who.sheet(table.scenario)

    def option(name: str) -> Node:
        throw = rolls.tested(table.scenario, who, name, **picked)
        known = table.soon(lambda: odds.forecast(throw.pool, who.health, throw.difficulty))
        under = f"{percent(known.hit)} yes · {percent(known.scratch)} no, but" if known else "…"
        move = do("challenge", who=who.name, characteristic=name, **picked).then(**FRESH)
        return move_button(
            table, f"{name.capitalize()} {throw.pool.action}", move, under=under, key=name[0], classes="big"
        )

    standing = {each.name: choose(roller=each.name) for each in table.state.fighters if not each.down}
    return dialog(
        "A challenge",
        option_row("Who rolls", standing, who.name),
        desk.scale(
            "Difficulty", [choose(difficulty=n) for n in range(MAX_DIFFICULTY + 1)], picked["difficulty"]
        ),
        desk.tension_row(picked["tension"], False),
        desk.trait_row(picked["trait"], tuple(card.traits.items()), False),
        h.div(".characteristics")[[option(name) for name in CHARACTERISTICS]],
        classes="blacksad-dialog",
    )


def add(table: Board) -> Node:
    scenario, state = table.scenario, table.state
    many, hidden = table.choices.get("many"), table.choices.get("lurking") or None
    present = {each.part for each in state.fighters}

    def one(name: str, count: int, under: str) -> Node:
        move = do("add", name=name, count=count, hidden=hidden).then(many=None, lurking=None)
        return button(f"{count} × {name}" if count > 1 else name, move, under=under, classes="big")

    def standing(part: int, card: Character) -> str:
        where = "more" if part in present else "returns" if card.name in state.numbered else "latecomer"
        return where + ", hidden" * card.hidden

    cast = [
        one(card.name, many or edits.arriving(scenario, state, part), standing(part, card))
        for part, card in enumerate(scenario.cast)
        if not (card.main and part in present)
    ]
    known = {card.name.casefold() for card in scenario.cast}
    extras = [one(name, many or 1, "an extra") for name in EXTRAS if name.casefold() not in known]
    return dialog(
        "Add to the fight",
        row(
            h.span["How many"],
            option_row(
                "How many",
                {str(n or "As written"): choose(many=n) for n in range(6)},
                str(many or "As written"),
            ),
            h.span(".grow"),
            button("Hidden", choose(lurking=not hidden), on=bool(hidden), classes="small"),
        ),
        h.div(".choices")[cast, extras],
        form(
            do("add"),
            text_field("Or anyone, by name", "name"),
            text_field("How many", "count", number=True),
            select("Role", "role", {"secondary": "Secondary", "main": "Main"}),
            checkbox("Hidden", "hidden"),
            submit="Add",
        ),
        quiet_text(
            "A new name starts with 2 in everything. Press their Resistance on the page to change that."
        ),
        classes="wide blacksad-dialog",
    )


def chart(table: Board) -> Node:
    def line(kind: str, each: int) -> Node:
        drop = do("drop_damage", kind=kind).then(sheet="chart")
        remove = move_button(table, "Remove", drop, classes="small ghost danger", name=f"Remove {kind}")
        return stepper(
            kind, each, lambda n: do("set_damage", kind=kind, damage=n).then(sheet="chart"), remove
        )

    house = (
        "These are gmkit's, since the book's chart is not public. If you have the book, put its values in."
    )
    return dialog(
        "Damage for each success",
        table.scenario.house_chart and h.p[tag("House values", "cool"), f" {house}"],
        [line(kind, each) for kind, each in table.scenario.damage.items()],
        form(
            do("set_damage").then(sheet="chart"),
            text_field("Kind of attack", "kind"),
            text_field("Damage", "damage", number=True),
            submit="Set",
        ),
        quiet_text(
            "This changes the chart for this session. To keep it, put it in the scenario on the Prepare page."
        ),
        classes="blacksad-dialog",
    )


SHEETS: dict[str, Callable[[Board], Node]] = {
    "who": character,
    "challenge": challenge,
    "add": add,
    "chart": chart,
    "notes": lambda table: dialog(
        "Notes", h.p(".case-notes")[table.scenario.notes], classes="blacksad-dialog"
    ),
}
