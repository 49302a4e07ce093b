"""The desk: an attack being set up, with its odds, or the dice on the table, with their sum."""

import htpy as h
from htpy import Node

from gmkit.engine.dice import Die
from gmkit.engine.words import percent
from gmkit.ui.actions import Action, choose, do, open_dialog
from gmkit.ui.controls import button, move_button, rules_button
from gmkit.ui.draw import cached_view, chance_figure, die, markup, quiet_text

from . import odds, order, rolls, rules
from .odds import Forecast
from .reckoning import reckoning, scratching
from .rules import MAX_TENSION, MAX_TRAIT, Pool
from .scenario import Scenario
from .state import Board, Fighter, State, Throw, fallen_side

# What is picked for one attack is forgotten after it.
FRESH = {"target": None, "kind": None, "tension": 0, "trait": 0, "defending": None, "scratch": False}
WORTHS = {-1: "✗", 1: "✓", 2: "✓✓"}


def likeliest(scenario: Scenario, state: State, by: Fighter) -> Fighter | None:
    """Their last target while it stands, or else the first opponent who does."""
    role = by.sheet(scenario).role
    return min(
        (each for each in state.fighters if each is not by),
        key=lambda each: (each.down, each.name != by.target, each.sheet(scenario).role == role, each.hidden),
        default=None,
    )


def aim(table: Board) -> Throw | None:
    """The dice on the table, or else the attack that the main button would roll."""
    scenario, state, picked = table.scenario, table.state, FRESH | dict(table.choices)
    if state.throw or state.status == "over" or not state.acting:
        return state.throw
    by = state.fighter(state.acting)
    chosen = (each for each in state.fighters if each.name == picked["target"] and each is not by)
    if not (at := next(chosen, None) or likeliest(scenario, state, by)):
        return None
    kinds = (table.choices.get("kind"), by.kind, scenario.usual(by.sheet(scenario)))
    kind = next(str(kind) for kind in kinds if kind in scenario.damage)
    tension, trait = (table.choices.get(name, 0) for name in ("tension", "trait"))
    return rolls.aimed(scenario, by, at, kind, tension, trait, defending(table, at))


def defending(table: Board, at: Fighter) -> bool:
    chosen = table.choices.get("defending")
    return rolls.defends(at) if chosen is None else bool(chosen)


def view(table: Board, throw: Throw | None) -> Node:
    scenario, state = table.scenario, table.state
    if not throw:
        return h.section(".panel.roller")[lull(table), h.div(".main-moves")[end_strip(table)]]
    traits = tuple(state.fighter(throw.who).sheet(scenario).traits.items())
    rolled = bool(throw.faces)
    return h.section(".panel.roller", aria_label="The roll")[
        heading(throw.who, throw.target, throw.of),
        h.div(".set-up", tabindex=0)[
            against(table, throw),
            kinds(tuple(scenario.damage.items()), throw.of, rolled),
            tension_row(throw.pool.tension, rolled),
            trait_row(throw.pool.trait, traits, rolled),
        ],
        faces(throw, state.fighter(throw.who).health) if rolled else hand(throw.pool),
        reckoning(table, throw) if rolled else outlook(table, throw),
        h.div(".main-moves")[applying(table, throw) if rolled else attacking(table, throw)],
    ]


def lull(table: Board) -> Node:
    state = table.state
    if state.status == "over":
        title, more = "The end", "Reopen the fight to play on."
    elif not state.fighters:
        title, more = "Nobody here", "Press Add. A name is enough."
    elif state.acting:
        title, more = f"{state.acting} is alone", "Add an opponent, or roll a challenge."
    else:
        title, more = "Everyone is down", "Rest, add someone, or end the fight."
    return h.div(".lull")[h.h3[title], quiet_text(more)]


def next_target(scenario: Scenario, state: State, throw: Throw) -> str:
    """The opponents who still stand, in turn."""
    role, at = state.fighter(throw.who).sheet(scenario).role, state.names.index(throw.target)
    others = state.fighters[at + 1 :] + state.fighters[:at]
    return next((each.name for each in others if each.sheet(scenario).role != role and not each.down), "")


@cached_view
def heading(who: str, target: str, of: str) -> Node:
    return h.header[
        h.h3[h.span[who], h.small["attacks" if target else "rolls"], h.span[target or of.capitalize()]],
        rules_button("A roll"),
    ]


def against(table: Board, throw: Throw) -> Node:
    if not throw.target:
        return guard(f"Difficulty {throw.difficulty}", True, True, "", table.scenario.house_chart)
    at = table.state.fighter(throw.target)
    on = throw.difficulty > 0 if throw.faces else defending(table, at)
    label = f"Defense {throw.difficulty}" if on else "Not defending"
    other = "" if throw.faces else next_target(table.scenario, table.state, throw)
    return guard(label, on, bool(throw.faces), other, table.scenario.house_chart)


def too_late(rolled: bool) -> str:
    return "The dice are rolled. Undo the roll to change this." * rolled


@cached_view
def guard(label: str, on: bool, rolled: bool, other: str, house: bool) -> Node:
    turn = choose(target=other, defending=None)
    return h.div(".guard")[
        button(label, choose(defending=not on), on=on, classes="small", key="g", why_not=too_late(rolled)),
        other and button("⇄", turn, classes="small", name="Aim at another opponent", key="o", repeats=True),
        button(
            "Chart: house values" if house else "Damage chart",
            open_dialog("chart"),
            classes="small ghost house",
        ),
    ]


@cached_view
def kinds(chart: tuple[tuple[str, int], ...], chosen: str, rolled: bool) -> Node:
    return h.div(".kinds", role="group", aria_label="Kind of attack")[
        [
            button(
                kind,
                choose(kind=kind),
                under=str(each),
                on=kind == chosen,
                classes="small",
                key=str(n) * (n < 10 and not rolled),
                why_not=too_late(rolled),
            )
            for n, (kind, each) in enumerate(chart, 1)
        ]
    ]


def scale(
    label: str, acts: list[Action], chosen: int, sign: str = "", why_not: str = "", key: str = ""
) -> Node:
    """A row of numbers from 0 up. Its key picks the next one."""
    numbers = [
        button(
            f"{sign}{n}",
            does,
            on=n == chosen,
            classes="small",
            name=f"{label} {sign}{n}",
            why_not=why_not,
            key=key * (n == (chosen + 1) % len(acts)),
        )
        for n, does in enumerate(acts)
    ]
    return h.div(".scale", role="group", aria_label=label)[h.span[label], numbers]


@cached_view
def tension_row(chosen: int, rolled: bool) -> Node:
    acts = [choose(tension=n) for n in range(MAX_TENSION + 1)]
    return scale("Tension", acts, chosen, why_not=too_late(rolled), key="e")


@cached_view
def trait_row(chosen: int, traits: tuple[tuple[str, int], ...], rolled: bool) -> Node:
    acts = [do("use_trait", trait=n) if rolled else choose(trait=n) for n in range(MAX_TRAIT + 1)]
    known = " · ".join(f"{name} +{points}" for name, points in traits)
    return [scale("Trait", acts, chosen, "+", key="t"), h.small(".traits")[known]]


@cached_view
def hand(pool: Pool) -> Node:
    dice = [h.span[die(6, "?", each.color, name=each.name)] for each in rules.roll(pool).dice]
    return h.div(".tray")[dice]


@cached_view
def faces(throw: Throw, health: int) -> Node:
    """Under a roll that falls short, each die has the chance that rerolling it saves the roll."""
    short = not rules.hits(rules.balance(throw.tally, health, throw.difficulty))
    dice = zip(rules.roll(throw.pool).dice, throw.faces, rules.raised(throw.pool, throw.faces), strict=True)
    buttons = []
    for index, fell in enumerate(dice):
        why_not, saves = rolls.no_reroll(throw, index), 0.0
        if short and not why_not:
            saves = odds.after_reroll(throw.pool, throw.faces, index, health, throw.difficulty)
        buttons.append(face(index + 1, *fell, index in throw.rerolled, saves, why_not))
    return h.div(".tray", role="group", aria_label="Press a die to reroll it")[buttons]


@cached_view
def face(number: int, kind: Die, fell: int, raised: int, rerolled: bool, saves: float, why_not: str) -> Node:
    worth = WORTHS.get(rules.worth(kind, raised), "" if saves else "·")
    marks = f"{f'→{raised} ' * (raised != fell)}{worth}{' ↻' * rerolled}"
    label = markup([die(6, fell, kind.color), h.small[marks, saves > 0 and h.b[f" {percent(saves)}"]]])
    name = f"Reroll die {number}: {kind.landed_on(fell)}" + f", {percent(saves)} to succeed" * (saves > 0)
    return button(label, do("reroll", die=number), name=name, why_not=why_not, key=str(number % 10))


def outlook(table: Board, throw: Throw) -> Node:
    scenario, by, at = table.scenario, table.state.fighter(throw.who), table.state.fighter(throw.target)
    figures = (
        throw.pool,
        by.health,
        throw.difficulty,
        scenario.damage[throw.of],
        at.sheet(scenario).protection,
    )
    return forecast(table.soon(lambda: odds.forecast(*figures)), at.resistance)


@cached_view
def forecast(known: Forecast | None, left: int) -> Node:
    spread = known.spread if known else ()
    tallest = max((p for _, p in spread), default=1)
    columns = [
        h.li(class_=damage >= left and "out", title=f"{damage} damage: {percent(p)}")[
            h.small[percent(p)], h.i(style=f"--share:{p / tallest:.2f}"), h.b[damage]
        ]
        for damage, p in spread
    ]
    return h.div(".outlook")[
        h.div(".chances")[
            chance_figure(known and known.hit, "hit"),
            chance_figure(known and known.scratch, "scratch"),
            chance_figure(known and known.knock_out(left), "knock-out"),
        ],
        h.ol(".spread", aria_label="The chance of each amount of damage")[columns],
        h.small[f"damage, {known.mean_damage:.1f} on average, before rerolls" if known else "…"],
    ]


def end_strip(table: Board) -> Node:
    scenario, state = table.scenario, table.state
    after = order.ended(scenario, state) if state.acting and state.status == "playing" else None
    under = "" if not after else f"next: {after.acting}" if after.page == state.page else "turns the page"
    under = "one side is down" if after and fallen_side(scenario, state) else under
    return move_button(table, "End strip", do("end_strip").then(**FRESH), under=under, key="n", classes="big")


def attacking(table: Board, throw: Throw) -> Node:
    guarded = defending(table, table.state.fighter(throw.target))
    extras = {"tension": throw.pool.tension, "trait": throw.pool.trait, "defending": guarded}
    move = do("attack", target=throw.target, kind=throw.of, **extras).then(**FRESH)
    return [move_button(table, "Attack", move, key="a", classes="big primary"), end_strip(table)]


def applying(table: Board, throw: Throw) -> Node:
    scratch, own = scratching(table, throw), throw.who == table.state.acting
    move, under = do("resolve", scratch=scratch, end=own).then(**FRESH), "and end the strip" * own
    stay = do("resolve", scratch=scratch).then(**FRESH)
    return [
        button("Apply", move, under=under, key="a", classes="big primary"),
        button("Apply", stay, under="and keep acting", name="Apply and keep acting", key="k", classes="big")
        if own
        else end_strip(table),
    ]
