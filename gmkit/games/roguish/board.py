"""Roguish's board. Whoever holds it is a player too, so it shows no card that is in a pile."""

import htpy as h
from htpy import Node

from gmkit.engine.words import join_words, percent, pluralize
from gmkit.ui.actions import Action, choose, do, open_dialog
from gmkit.ui.controls import button, meter_button, move_button, rules_button
from gmkit.ui.draw import cached_view, titled_box

from . import art, faces, grid, rules
from .chart import chart
from .encounters import harassed, in_reach, safe_chance
from .exploring import in_the_way, next_rooms
from .faces import Board, Face, Figure
from .heroes import carried
from .sheets import SHEETS, next_steps, refills
from .state import KINDS, Foe, Kind, State, card_of, discarded, pile

__all__ = ["SHEETS", "view"]
POINTS = 110
ARROWS = {"w": ("←", "Left"), "n": ("↑", "Up"), "s": ("↓", "Down"), "e": ("→", "Right")}
END = button("End the game", do("finish"), classes="small")


def view(table: Board) -> Node:
    state, whole = table.state, bool(table.choices.get("whole"))
    piles = {kind: pile(table.scenario, state, kind) for kind in KINDS.values()}
    return [
        h.div(".moves")[moves(table, piles), rules_button("Exploring")],
        party(tuple(faces.figure(table, hero) for hero in state.heroes)),
        h.section(".panel.dungeon", aria_label="Map")[
            h.div(".guide")[guide(table, piles), compass(ways(state)), zoom(whole)],
            h.div(".floor", tabindex=0)[chart(faces.spots(table), state.here, live=True, whole=whole)],
        ],
        h.div(".aside")[
            stock(
                state.depth,
                len(state.foes),
                tuple((kind, len(cards), len(discarded(state, kind))) for kind, cards in piles.items()),
            ),
            here(table),
        ],
    ]


@cached_view
def zoom(whole: bool) -> Node:
    return button(
        "Fit", choose(whole=not whole), on=whole, classes="small", key="v", name="Fit the whole map"
    )


def ways(state: State) -> tuple[Action | None, ...]:
    """The move behind each arrow, from the turn's room, where there is one."""
    level, here = state.level, state.here
    found: dict[str, Action] = {}
    for move, doors in ("open_door", grid.doors(level)), ("secret_door", grid.secret_walls(level)):
        for room, side, leads in doors:
            if room == here and leads == "through":
                found[side] = do("walk", room=grid.cells(level)[level[here].beyond(side)])
            elif room == here and leads == "shut":
                found[side] = do(move, side=grid.SIDE_NAMES[side])
    return tuple(map(found.get, ARROWS))


@cached_view
def compass(moves: tuple[Action | None, ...]) -> Node:
    def arrow(side: str, move: Action | None) -> Node:
        (sign, key), way = ARROWS[side], grid.SIDE_NAMES[side]
        why_not = "" if move else f"There is no way {way} from here."
        return button(
            sign,
            move or choose(),
            why_not=why_not,
            classes="ghost small",
            key=f"Arrow{key}",
            name=f"Go {way}",
        )

    return h.div(".compass")[map(arrow, ARROWS, moves)]


@cached_view
def party(heroes: tuple[Figure, ...]) -> Node:
    return h.section(class_=["party", len(heroes) > 4 and "full"], aria_label="Heroes")[
        h.ul[[seat(hero) for hero in heroes]],
        h.div(".row")[
            button("+ Hero", open_dialog("join", replaces=""), classes="small"),
            button("Fridge", open_dialog("fridge", page=0), classes="small", key="f"),
        ],
    ]


@cached_view
def seat(hero: Figure) -> Node:
    """A press takes the turn. For whoever has it, or has none to take, it turns the card over."""
    back = open_dialog("hero", hero=hero.name)
    does = do("turn", hero=hero.name) if not hero.acting and not hero.standing else back
    return h.li(data_in_view=hero.acting)[
        h.button(data_action=does.json)[art.hero_card(hero, POINTS)],
        h.button(".flip", data_action=back.json, aria_label=f"{hero.name}'s card")["⋯"],
    ]


@cached_view
def stock(depth: int, alive: int, piles: tuple[tuple[Kind, int, int], ...]) -> Node:
    def back(kind: Kind, left: int, spent: int) -> Node:
        return h.button(
            class_=["back", kind, not left and "empty"], data_action=open_dialog("make", kind=kind).json
        )[h.b[left], h.span[kind], h.small[f"{spent} used"]]

    return h.section(".stock", aria_label="Piles")[
        h.div(".depths")[
            meter_button("depth", depth, "depth"), meter_button("monsters about", alive, "monsters_alive")
        ],
        h.div(".backs")[[back(*each) for each in piles]],
        h.div(".row")[
            button("+ Card", open_dialog("make"), classes="small", key="c", name="Make a card"),
            button("Library", open_dialog("library", page=0), classes="small"),
        ],
    ]


def guide(table: Board, piles: dict[Kind, list[str]]) -> Node:
    """The one thing that the table should settle next."""
    state = table.state
    if state.status == "over":
        return h.p["The game is over."], button(
            "Reopen it", do("set", meter="status", value="playing"), classes="small"
        )
    for hero in state.heroes:
        if hero.owed:
            make = button("Make an item", open_dialog("reward", hero=hero.name), classes="small primary")
            return h.p(".warm")[f"{hero.name} is level {hero.level}!"], make
        if hero.asked:
            found = card_of(table.scenario, state, hero.asked).name
            return (
                h.p(".warm")[f"Is {found} {rules.CALLINGS[hero.calling].levels_by}?"],
                button(
                    "Yes: level up",
                    do("level_up", hero=hero.name).then(sheet="reward", hero=hero.name),
                    classes="small",
                ),
                button("No", do("decline", hero=hero.name), classes="small"),
            )
        if not hero.plays:
            return (
                h.p(".warm")[f"{hero.name} has {hero.fate}."],
                next_steps(hero.name),
                button("Leave", do("dismiss", hero=hero.name), classes="small") if state.living else END,
            )
    if not state.heroes:
        return h.p["Who dares?"], button(
            "Make a hero", open_dialog("join", replaces=""), classes="small primary"
        )
    return shortage(table, piles) or prospects(table)


def shortage(table: Board, piles: dict[Kind, list[str]]) -> Node:
    state = table.state
    lurking = any(tile.lurking for tile in state.level)
    if lurking and piles["monsters"]:
        return h.p(".warm")["A room is still owed its monster."], button(
            "Draw it", do("summon"), classes="small"
        )
    wanted: dict[Kind, bool] = {
        "monsters": lurking,
        "treasures": state.level[state.here].chest,
        "rooms": not state.last_level and not grid.has_stairs(state.level),
    }
    empty = next((kind for kind, needed in wanted.items() if needed and not piles[kind]), None)
    return empty and [h.p(".warm")[f"No {empty} are left."], refills(table, empty)]


def prospects(table: Board) -> Node:
    state = table.state
    if state.last_level:
        ascend = button(
            "Ascend", open_dialog("retire", hero=state.turn, fate="ascended", score=0), classes="small"
        )
        return (
            h.p["The last level. Do something magnificent."],
            ascend,
            END,
        )
    if grid.secret_walls(state.level):
        return h.p(".warm")["The doors have run out, but any outside wall may hide one."]
    blocks = in_the_way(state)
    return h.p[f"To go down, {join_words(blocks)}."] if blocks else h.p(".good")["The way down is clear."]


def aimed(table: Board) -> Foe | None:
    foes = in_reach(table.state, table.state.here)
    return next((foe for foe in foes if foe.card == table.choices.get("foe")), foes[0] if foes else None)


def here(table: Board) -> Node:
    state, found, aim = table.state, faces.just_found(table), aimed(table)
    room, hero = state.level[state.here].card, state.acting
    return titled_box(
        "Here",
        found and art.index_card(found, POINTS),
        [laid(foe.card, faces.foe_face(table, foe), foe == aim) for foe in state.foes_in(state.here)],
        laid(room, faces.face(table, room), True),
        aim
        and aim.room != state.here
        and [h.h2["Elsewhere"], laid(aim.card, faces.foe_face(table, aim), True)],
        hero
        and not hero.fate
        and h.p(".quiet")[", ".join(name for name, _ in carried(table.scenario, state, hero))],
        tools=button("Monsters", open_dialog("monsters"), classes="ghost small"),
        classes="here",
    )


@cached_view
def laid(card: str, face: Face, chosen: bool) -> Node:
    """A press aims at a monster. On the one aimed at, or on the room, it opens the card to be doodled on."""
    does = open_dialog("redraw", card=card) if chosen else choose(foe=card)
    look = ["laid", chosen and face.hits is not None and "aimed"]
    return h.button(class_=look, data_action=does.json, title="Doodle on it" if chosen else "Aim at it")[
        art.index_card(face, POINTS)
    ]


def risk(table: Board, treasures: list[str]) -> str:
    """A certainty is kept back, since it would tell the table what the chest holds."""
    if not treasures:
        return "none left"
    safe = safe_chance(table.scenario, table.state, treasures)
    return f"{percent(safe)} safe" if 0 < safe < 1 else "unknown"


def moves(table: Board, piles: dict[Kind, list[str]]) -> Node:
    scenario, state, aim = table.scenario, table.state, aimed(table)
    monster = card_of(scenario, state, aim.card).name if aim else ""
    rooms = list(next_rooms(scenario, state).values())
    ahead = "no rooms left"
    if rooms:
        fight, stairs = (
            sum(getattr(room, has) for room in rooms) / len(rooms) for has in ("monster", "stairs")
        )
        ahead = f"{percent(fight)} monster · {percent(stairs)} stairs"
    secret = bool(grid.secret_walls(state.level))
    return [
        move_button(
            table,
            "Secret door" if secret else "Open a door",
            do("secret_door" if secret else "open_door"),
            under="the stairs are found" if grid.has_stairs(state.level) else ahead,
            key="o",
            classes="big primary",
        ),
        move_button(
            table,
            "Hit",
            do("hit", monster=monster).then(sheet="wound", hero=state.turn, foe=aim and aim.card),
            under="run in and hit" if aim and aim.room != state.here else "it hits back",
            key="h",
            classes="big",
        ),
        move_button(
            table,
            "Defeated",
            do("defeat", monster=monster),
            under=pluralize(aim.hits if aim else 0, "hit"),
            key="d",
            classes="big",
        ),
        move_button(
            table,
            "Loot",
            do("loot"),
            under=risk(table, piles["treasures"])
            + ", watched" * (state.level[state.here].chest and harassed(state, state.here)),
            key="l",
            classes="big",
        ),
        button(
            "Wound",
            open_dialog("wound", hero=state.turn, foe=None),
            key="w",
            classes="big",
            why_not=table.refusal("scratch", {}),
        ),
        move_button(table, "Descend", do("descend"), key="s", classes="big"),
        move_button(table, "Next turn", do("turn"), key="n", classes="big"),
    ]
