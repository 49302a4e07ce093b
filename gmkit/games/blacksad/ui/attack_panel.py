"""The panel where a roll is set up, with its odds. Once the dice are rolled, roll_result.py draws them."""

import htpy as h
from htpy import Node

from gmkit.engine.deferred import PENDING, Pending
from gmkit.engine.move import Move
from gmkit.engine.words import percent
from gmkit.ui.actions import CHOOSE, Action, do, open_dialog
from gmkit.ui.controls import button, move_button
from gmkit.ui.draw import cached_view, chance_figure, die, quiet_text
from gmkit.ui.meters import set_meter
from gmkit.ui.prose import prose
from gmkit.ui.rulebook import rules_button

from .. import odds, rules
from ..moves.attacks import attack
from ..moves.groups import group_attack, group_to_act
from ..moves.results import resolve
from ..moves.turns import end_strip
from ..odds import RollOdds
from ..rules import Pool
from ..scenario import Scenario
from ..state import DICE_ON_TABLE, State, Throw, standing_opponents
from .choices import (
    KIND,
    SCRATCH,
    TENSION,
    TRAIT,
    Board,
    aim_at,
    forget_picks,
    is_defending,
    set_defending,
    throw_to_show,
)
from .dialogs import edit_chart
from .roll_result import is_scratch, roll_result, rolled_tray
from .scales import TOO_LATE, tension_scale, trait_scale


def damage_roll(board: Board) -> Node:
    scenario, state, throw = board.scenario, board.state, throw_to_show(board)
    if not throw:
        return h.section(".panel.roller")[
            nothing_to_roll(state), h.div(".main-moves")[end_strip_button(board)]
        ]
    fighter, is_rolled = state.fighter(throw.who), throw.is_rolled
    if throw.target:
        title = heading(fighter.name, "attacks", state.fighter(throw.target).name)
    else:
        title = heading(fighter.name, "rolls", throw.of.capitalize())
    traits = tuple(fighter.character(scenario).traits.items())
    return h.section(".panel.roller", aria_label="The roll")[
        title,
        h.div(".set-up.scrolls", tabindex=0)[
            difficulty_row(board, throw),
            attack_kinds(fighter.id, tuple(scenario.damage.items()), throw.of, is_rolled=is_rolled),
            tension_scale(TENSION.of(fighter.id), throw.pool.tension, is_rolled=is_rolled),
            trait_scale(TRAIT.of(fighter.id), throw.pool.trait, traits, is_rolled=is_rolled),
        ],
        rolled_tray(throw, fighter.health) if is_rolled else unrolled_tray(throw.pool),
        roll_result(board, throw) if is_rolled else attack_odds(board, throw),
        h.div(".main-moves")[apply_buttons(board, throw) if is_rolled else attack_buttons(board, throw)],
    ]


def nothing_to_roll(state: State) -> Node:
    if state.status == "over":
        # Not in the place of End fight, where a second press would take the ending back.
        reopen = button("Reopen the fight", set_meter("status", "playing"))
        return h.div(".nothing-to-roll")[h.h3["The end"], reopen]
    if not state.fighters:
        title, hint = "Nobody here", "Press Add. A name is enough."
    elif state.acting and len(state.fighters) > 1:
        title = f"No opponent stands against {state.acting_name}"
        hint = "End the fight, add someone, or press a panel to aim at it."
    elif state.acting:
        title, hint = f"{state.acting_name} is alone", "Add an opponent, or roll a challenge."
    else:
        title, hint = "Everyone is down", "Rest, add someone, or end the fight."
    return h.div(".nothing-to-roll")[h.h3[title], quiet_text(hint)]


@cached_view
def heading(who: str, does: str, what: str) -> Node:
    return h.header[h.h3[who, " ", h.small[does], " ", what], rules_button("A roll")]


def next_target(scenario: Scenario, state: State, throw: Throw) -> str:
    """The id of the next opponent who still stands, going round from the target. Empty if there is no other."""
    opponents = {each.id for each in standing_opponents(scenario, state, state.fighter(throw.who))}
    ids, place = state.ids, state.ids.index(throw.target)
    return next((id for id in ids[place + 1 :] + ids[:place] if id in opponents), "")


def difficulty_row(board: Board, throw: Throw) -> Node:
    scenario, state, is_rolled = board.scenario, board.state, throw.is_rolled
    if not throw.target:
        label, on = f"Difficulty {throw.difficulty}", True
    else:
        on = throw.difficulty > 0 if is_rolled else is_defending(board, state.fighter(throw.target))
        label = f"Defense {throw.difficulty}" if on else "Not defending"
    other = "" if is_rolled else next_target(scenario, state, throw)
    return difficulty_buttons(
        label,
        set_defending(throw.who, throw.target, defending=not on),
        aim_at(other) if other else None,
        on=on,
        is_rolled=is_rolled,
        has_house_values=bool(scenario.house_kinds),
    )


@cached_view
def difficulty_buttons(
    label: str,
    toggle: Action,
    aim_at_other: Action | None,
    *,
    on: bool,
    is_rolled: bool,
    has_house_values: bool,
) -> Node:
    chart = "Chart: house values" if has_house_values else "Damage chart"
    switch = aim_at_other and button(
        "⇄", aim_at_other, classes="small switch", name="Aim at another opponent", key="o", repeats=True
    )
    return h.div(".defense-row")[
        button(
            label,
            toggle,
            on=on,
            classes="small",
            key="g",
            why_not=TOO_LATE if is_rolled else "",
        ),
        switch,
        button(chart, open_dialog(edit_chart), classes="small ghost house"),
    ]


@cached_view
def attack_kinds(attacker: str, chart: tuple[tuple[str, int], ...], chosen: str, *, is_rolled: bool) -> Node:
    buttons = [
        button(
            kind,
            KIND.of(attacker).set(kind),
            under=str(per_success),
            on=kind == chosen,
            classes="small",
            key=str(number) if number < 10 and not is_rolled else "",
            why_not=TOO_LATE if is_rolled else "",
        )
        for number, (kind, per_success) in enumerate(chart, 1)
    ]
    return h.div(".kinds", role="group", aria_label="Kind of attack")[buttons]


@cached_view
def unrolled_tray(pool: Pool) -> Node:
    dice = [h.span[die(6, "?", each.color, name=each.name)] for each in rules.roll(pool).dice]
    return h.div(".tray")[dice]


def notes_box(notes: str) -> Node:
    return h.div(".acting-notes.scrolls", tabindex=0)[prose(notes)] if notes else None


def attack_odds(board: Board, throw: Throw) -> Node:
    attacker, target = board.state.fighter(throw.who), board.state.fighter(throw.target)
    per_success, protection = board.scenario.damage[throw.of], target.character(board.scenario).protection
    found = board.deferred.result_or_defer(
        lambda: odds.roll_odds(throw.pool, attacker.health, throw.difficulty, per_success, protection)
    )
    return odds_chart(found, target.resistance, attacker.character(board.scenario).notes)


@cached_view
def odds_chart(found: RollOdds | Pending, resistance: int, notes: str) -> Node:
    """The attacker's notes, if they have any, take the place of the columns."""
    spread = () if found is PENDING else found.spread
    tallest = max((chance for _, chance in spread), default=1)
    columns = [
        h.li(class_=damage >= resistance and "out", title=f"{damage} damage: {percent(chance)}")[
            h.small[percent(chance)], h.i(style=f"--share:{chance / tallest:.2f}"), h.b[damage]
        ]
        for damage, chance in spread
    ]
    return h.div(".attack-odds")[
        h.div(".chances")[
            chance_figure(PENDING if found is PENDING else found.hit, "hit"),
            chance_figure(PENDING if found is PENDING else found.scratch, "scratch"),
            chance_figure(PENDING if found is PENDING else found.knock_out(resistance), "knock-out"),
        ],
        notes_box(notes) or h.ol(".spread", aria_label="The chance of each amount of damage")[columns],
        h.small["…" if found is PENDING else f"{found.mean_damage:.1f} damage on average, before rerolls"],
    ]


def end_strip_button(board: Board) -> Node:
    action = do(end_strip).then(forget_picks(board.state.acting))
    return move_button(board, "End strip", action, key="n", classes="big end-strip")


def attack_buttons(board: Board, throw: Throw) -> Node:
    target, group = board.state.fighter(throw.target), group_to_act(board.state)

    def as_set_up(move: Move) -> Action:
        return do(
            move,
            target=target.name,
            kind=throw.of,
            tension=throw.pool.tension,
            trait=throw.pool.trait,
            defending=is_defending(board, target),
        ).then(forget_picks(throw.who))

    # It is not tried first, as a `move_button` would be, since that would roll for the whole group on every press.
    all_attack = len(group) > 1 and button(f"All {len(group)} attack", as_set_up(group_attack), key="w")
    return [
        all_attack,
        move_button(board, "Attack", as_set_up(attack), key="a", classes="big primary attack"),
        end_strip_button(board),
    ]


def apply_buttons(board: Board, throw: Throw) -> Node:
    """Attack and End strip keep their places, dimmed, so that a second press on one plays nothing else."""
    scratch, classes = is_scratch(board, throw), "big primary apply"
    stay = do(resolve, scratch=scratch).then(SCRATCH.of(throw.who).reset())
    if throw.who == board.state.acting:
        end = do(resolve, scratch=scratch, end=True).then(forget_picks(throw.who))
        apply = [
            button("Apply", end, under="and end the strip", key="a", classes=classes),
            button("Apply", stay, under="and keep acting", name="Apply and keep acting", key="k"),
        ]
    else:
        apply = [button("Apply", stay, key="a", classes=classes)]
    return [
        apply,
        button("Attack", CHOOSE, classes="big attack", why_not=DICE_ON_TABLE),
        button("End strip", CHOOSE, classes="big end-strip", why_not=DICE_ON_TABLE),
    ]
