"""The dialogs that open over the board."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING
from gmkit.engine.move import Move
from gmkit.engine.words import percent
from gmkit.ui.actions import Action, do, do_with_fields, open_dialog
from gmkit.ui.controls import button, dialog, move_button, option_row, stepper
from gmkit.ui.draw import badge, quiet_text, row
from gmkit.ui.forms import checkbox, form, select, text_field
from gmkit.ui.game_ui import Dialog
from gmkit.ui.house_rules import keep_button
from gmkit.ui.meters import meter_button
from gmkit.ui.prose import prose
from gmkit.ui.rulebook import rules_button
from gmkit.ui.tags import tag_editor

from .. import odds, rules
from ..moves.attacks import challenge
from ..moves.cast import Editable, add, edit, remove, reveal, set_trait
from ..moves.damage_chart import drop_damage, set_damage
from ..moves.health import heal, hurt, rest
from ..moves.names import rename
from ..moves.results import spend_aspect
from ..moves.turns import surprise, win_tie
from ..rules import FigureName
from ..scenario import ANIMALS, CHARACTERISTICS, Character, Characteristic, Scenario
from ..state import Fighter, State
from .choices import ARRIVE_HIDDEN, CHALLENGE_TENSION, CHALLENGE_TRAIT, DIFFICULTY, HOW_MANY, ROLLER, Board
from .scales import scale, tension_scale, trait_scale

USUAL_AMOUNTS = (1, 2, 3, 5, 10)
MAX_DIFFICULTY = 5
USUAL_TAGS = ("disarmed", "held", "in cover", "prone")
EXTRAS = ("Thug", "Cop", "Bystander")
FIGURES: tuple[FigureName, ...] = (*CHARACTERISTICS, "protection", *rules.DERIVED)


def figure_row(label: str, value: int, set_to: Callable[[int], Action], extra: Node) -> Node:
    return h.div(".figure")[
        h.span[label], extra, stepper(label, h.b[value], set_to(value - 1), set_to(value + 1))
    ]


def edit_fighter(board: Board, *, id: str) -> Node:
    if id not in board.state.ids:
        return None
    fighter, stay_open = board.state.fighter(id), open_dialog(edit_fighter, id=id)
    character, who = fighter.character(board.scenario), fighter.name

    def amounts(label: str, move: Move, field: str) -> Node:
        usual = [
            button(str(n), do_with_fields(move, who=who, **{field: n}).then(stay_open), name=f"{label} {n}")
            for n in USUAL_AMOUNTS
        ]
        box = text_field("Other", field, number=True, label_inside=True)
        other = form(do_with_fields(move, who=who).then(stay_open), box, submit=label, classes="line")
        return row(h.span(".lead")[label], usual, other)

    return dialog(
        who,
        h.div(".dossier")[
            h.div(class_=["mugshot", character.drawn_as]),
            meter_button(
                f"Resistance, of {rules.resistance(character)}", fighter.resistance, f"{who}.resistance"
            ),
            meter_button(f"Health: {rules.HEALTH[fighter.health]}", fighter.health, f"{who}.health"),
            meter_button("Drive", fighter.drive, f"{who}.drive"),
            h.div(".stack.grow")[amounts("Hurt", hurt, "damage"), amounts("Heal", heal, "points")],
        ],
        row(
            button("Hidden from the players", do(reveal, who=who).then(stay_open), on=fighter.hidden),
            move_button(board, "Unaware", do(surprise, who=who).then(stay_open), on=not fighter.aware),
            move_button(board, "Take the tie", do(win_tie, who=who).then(stay_open)),
            move_button(board, "Rest", do(rest, who=who).then(stay_open)),
            fighter.aspect and button(f"Use up: {fighter.aspect}", do(spend_aspect, who=who).then(stay_open)),
            h.span(".grow"),
            button("Remove from the fight", do(remove, who=who), classes="danger"),
            rules_button("Health"),
        ),
        tag_editor(board.state, fighter, USUAL_TAGS, stay_open),
        prose(character.notes, "case-notes"),
        h.h2[f"Figures of {character.name}"],
        figure_editor(character, who, stay_open),
        h.div(".name-and-traits")[
            name_editor(board.state, fighter, stay_open),
            trait_editor(fighter, character, stay_open),
        ],
        classes="wide blacksad-dialog",
    )


def name_editor(state: State, fighter: Fighter, stay_open: Action) -> Node:
    return form(
        do_with_fields(rename, who=fighter.name).then(stay_open),
        text_field("Name", "name", fighter.name),
        state.is_numbered(fighter.character_id) and checkbox("Whole group", "group"),
        submit="Rename",
    )


def trait_editor(fighter: Fighter, character: Character, stay_open: Action) -> Node:
    def remove_button(trait: str, points: int) -> Node:
        action = do(set_trait, who=fighter.name, trait=trait, points=0).then(stay_open)
        return button(f"{trait} +{points} ×", action, classes="small", name=f"Remove the trait {trait}")

    return [
        form(
            do_with_fields(set_trait, who=fighter.name).then(stay_open),
            text_field("Trait", "trait"),
            select("Worth", "points", {points: f"+{points}" for points in range(1, rules.MAX_TRAIT + 1)}),
            submit="Set",
        ),
        row([remove_button(trait, points) for trait, points in character.traits.items()]),
    ]


def figure_editor(character: Character, who: str, stay_open: Action) -> Node:
    def change(figure: Editable, value: int | str | None) -> Action:
        return do(edit, who=who, figure=figure, value=value).then(stay_open)

    def line(name: FigureName) -> Node:
        reset = None
        if name in rules.DERIVED and getattr(character, name) is not None:
            reset = button("↺", change(name, None), classes="small ghost", name=f"Work out {name} again")
        return figure_row(
            name.capitalize(), rules.figure(character, name), lambda to: change(name, to), reset
        )

    return [
        h.div(".figures")[[line(name) for name in FIGURES]],
        row(
            option_row(
                "Role", {role: change("role", role) for role in ("main", "secondary")}, character.role
            ),
            h.span(".grow"),
            option_row("Drawn as", {each: change("animal", each) for each in ANIMALS}, character.drawn_as),
        ),
    ]


def roll_challenge(board: Board) -> Node:
    scenario, state, choices = board.scenario, board.state, board.choices
    roller = ROLLER.of(state.acting)
    id = choices[roller] if choices[roller] in state.ids else state.acting
    if not id:
        return dialog("A challenge", quiet_text("Nobody can roll just now."))
    fighter, own_tension, own_trait = state.fighter(id), CHALLENGE_TENSION.of(id), CHALLENGE_TRAIT.of(id)
    difficulty, tension, trait = choices[DIFFICULTY], choices[own_tension], choices[own_trait]

    def option(name: Characteristic) -> Node:
        pool = fighter.pool(scenario, name, tension=tension, trait=trait)
        found = board.deferred.result_or_defer(lambda: odds.roll_odds(pool, fighter.health, difficulty))
        under = "…" if found is PENDING else f"{percent(found.hit)} yes · {percent(found.scratch)} no, but"
        action = do(
            challenge,
            who=fighter.name,
            characteristic=name,
            difficulty=difficulty,
            tension=tension,
            trait=trait,
        ).then(roller.reset(), own_tension.reset(), own_trait.reset())
        label = f"{name.capitalize()} {pool.action}"
        return move_button(board, label, action, under=under, key=name[0], classes="big")

    standing = {each.name: roller.set(each.id) for each in state.fighters if not each.is_down}
    return dialog(
        "A challenge",
        option_row("Who rolls", standing, fighter.name),
        scale("Difficulty", [DIFFICULTY.set(n) for n in range(MAX_DIFFICULTY + 1)], difficulty),
        tension_scale(own_tension, tension),
        trait_scale(own_trait, trait, tuple(fighter.character(scenario).traits.items())),
        h.div(".characteristics")[[option(name) for name in CHARACTERISTICS]],
        classes="blacksad-dialog",
    )


def add_to_fight(board: Board) -> Node:
    scenario, state = board.scenario, board.state
    how_many, hidden = board.choices[HOW_MANY], board.choices[ARRIVE_HIDDEN]
    used_up = HOW_MANY.reset().then(ARRIVE_HIDDEN.reset())
    present = {each.character_id for each in state.fighters}

    def add_button(name: str, usual: int, under: str) -> Node:
        count = how_many or usual
        action = do(add, name=name, count=count, hidden=hidden or None)  # with None, the scenario decides
        label = f"{count} × {name}" if count > 1 else name
        return button(label, action.then(used_up), under=under, classes="big")

    def describe(character: Character) -> str:
        if character.id in present:
            words = "more"
        elif character.id in state.last_number:
            words = "returns"
        else:
            words = "latecomer"
        return f"{words}, hidden" if character.hidden else words

    cast = [
        add_button(each.name, state.usual_count(each.id, each.count), describe(each))
        for each in scenario.cast
        if not (each.is_main and each.id in present)
    ]
    known = {each.name.casefold() for each in scenario.cast}
    extras = [add_button(name, 1, "an extra") for name in EXTRAS if name.casefold() not in known]
    counts = {str(n or "As written"): HOW_MANY.set(n) for n in range(6)}
    return dialog(
        "Add to the fight",
        row(
            h.span["How many"],
            option_row("How many", counts, str(how_many or "As written")),
            h.span(".grow"),
            button("Hidden", ARRIVE_HIDDEN.set(not hidden), on=hidden, classes="small"),
        ),
        h.div(".choices")[cast, extras],
        form(
            do_with_fields(add, hidden=hidden or None).then(used_up),
            text_field("Or anyone, by name", "name"),
            text_field("Count", "count", how_many or None, number=True),
            select("Role", "role", {"secondary": "Secondary", "main": "Main"}),
            submit="Add",
            keep_as="add",
        ),
        quiet_text(
            "A new name starts with 2 in everything. Press their Resistance on the page to change that."
        ),
        classes="wide blacksad-dialog",
    )


def edit_chart(board: Board) -> Node:
    stay_open, ours = open_dialog(edit_chart), board.scenario.house_kinds

    def line(kind: str, per_success: int) -> Node:
        action = do(drop_damage, kind=kind).then(stay_open)
        drop = move_button(board, "Remove", action, classes="small ghost danger", name=f"Remove {kind}")
        extra = [badge("House value", "cool") if kind in ours else None, drop]
        return figure_row(
            kind, per_success, lambda to: do(set_damage, kind=kind, damage=to).then(stay_open), extra
        )

    house = (
        "A house value is gmkit's, since the book's chart is not public. If you have it, put its values in."
    )
    return dialog(
        "Damage for each success",
        quiet_text(house),
        [line(kind, per_success) for kind, per_success in board.scenario.damage.items()],
        form(
            do_with_fields(set_damage).then(stay_open),
            text_field("Kind of attack", "kind"),
            text_field("Damage", "damage", number=True),
            submit="Set",
        ),
        row(
            keep_button(board.scenario, ["damage"], classes=""),
            quiet_text("Until then, changes are for this fight."),
        ),
        classes="blacksad-dialog",
    )


def read_notes(board: Board) -> Node:
    return dialog("Notes", prose(board.scenario.notes, "case-notes"), classes="blacksad-dialog")


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    edit_fighter,
    roll_challenge,
    add_to_fight,
    edit_chart,
    read_notes,
)
