"""The sheets for heroes and monsters, which open over the board."""

from collections.abc import Callable
from functools import wraps

import htpy as h
from htpy import Node

from gmkit.ui.actions import choose, do, open_dialog
from gmkit.ui.controls import button, form, move_button, option_row, rules_button, select, text_field
from gmkit.ui.doodle import pad
from gmkit.ui.draw import cached_view, quiet_text, row

from . import art, faces, rules, wounds
from .faces import Board
from .heroes import carried
from .state import Hero, card_of
from .workshop import drawing, fridge, library, make, redraw, refills, spread

__all__ = ["SHEETS", "next_steps", "refills"]
FATES = {"died": "Dies", "fled": "Flees", "ascended": "Ascends"}


def of_a_hero(view: Callable[[Board, Hero], Node]) -> Callable[[Board], Node]:
    """The sheet of the hero who was picked, for as long as they are at the table."""

    @wraps(view)
    def opened(table: Board) -> Node:
        return next(
            (view(table, hero) for hero in table.state.heroes if hero.name == table.choices.get("hero")), None
        )

    return opened


@cached_view
def next_steps(name: str) -> Node:
    return [
        button("New hero", open_dialog("join", replaces=name), classes="small"),
        button("Be a ghost", do("stay_on", hero=name, role="ghost"), classes="small"),
        button("Run monsters", do("stay_on", hero=name, role="monsters"), classes="small"),
    ]


def join(table: Board) -> Node:
    calling = table.choices.get("calling", "knight")
    path = rules.CALLINGS[calling]
    options = [
        button(f"For {each.seeks}", choose(calling=name), under=name, on=name == calling, classes="big grow")
        for name, each in rules.CALLINGS.items()
    ]
    return spread(
        "A new hero",
        drawing(
            do("join", calling=calling, replaces=table.choices.get("replaces", "")),
            pad("portrait", "Portrait"),
            h.h3["What brings you down here?"],
            row(options),
            quiet_text(f"{' and '.join(path.gear).capitalize()}. Gains a level for {path.levels_by}."),
            text_field("Name: your own will do", "name"),
            submit="Enter the dungeon",
        ),
    )


def leaving(table: Board, hero: Hero, fate: str) -> Node:
    why_not = table.refusal("retire", {"hero": hero.name, "fate": fate})
    return button(
        FATES[fate],
        open_dialog("retire", hero=hero.name, fate=fate, score=0),
        classes="danger",
        why_not=why_not,
    )


@of_a_hero
def back_of_card(table: Board, hero: Hero) -> Node:
    name = hero.name
    if hero.fate:
        victims = [other.name for other in table.state.living if hero.role == "ghost"]
        doings = [
            h.p[f"{name} {hero.fate} with a score of {hero.score:,}, and is on the fridge."],
            row(next_steps(name)),
            row([button(f"Haunt {victim}", do("haunt", hero=name, victim=victim)) for victim in victims]),
            row(
                move_button(table, "Take the turn", do("turn", hero=name)),
                button("Monsters", open_dialog("monsters")),
            ),
        ]
    else:
        doings = [
            h.h3["Gear"],
            h.ul(".gear")[[item(table, hero, *each) for each in carried(table.scenario, table.state, hero)]],
            form(
                do("gain", hero=name).then(sheet="hero"),
                text_field("Another item", "item", label_inside=True),
                submit="Add",
                classes="line",
            ),
            h.h3["Exploits"],
            h.ul[[h.li[deed] for deed in hero.deeds]],
            form(
                do("deed", hero=name).then(sheet="hero"),
                text_field("An exploit", "exploit", label_inside=True),
                submit="Add",
                classes="line",
            ),
        ]
    card = h.div(".stack")[
        art.hero_card(faces.figure(table, hero)),
        not hero.fate
        and h.div(".three")[
            button("Wound", open_dialog("wound", foe=None)),
            move_button(table, "Heal", do("heal", hero=name).then(sheet="hero")),
            button("Level up", do("level_up", hero=name).then(sheet="reward")),
            [leaving(table, hero, fate) for fate in FATES],
        ],
        row(
            not hero.fate and button("Portrait and name", open_dialog("portrait"), classes="ghost small"),
            button("Leave the table", do("dismiss", hero=name), classes="ghost small"),
            rules_button("Heroes"),
        ),
    ]
    return spread(f"{name} the {hero.calling}", h.div(".halves")[card, h.div(".stack")[doings]])


def item(table: Board, hero: Hero, name: str, card: str) -> Node:
    def move(label: str, does: str, **more: str) -> Node:
        return button(
            label, do(does, hero=hero.name, item=name, **more).then(sheet="hero"), classes="ghost small"
        )

    face = faces.face(table, card) if card else None
    others = [other.name for other in table.state.living if other != hero]
    handing = table.choices.get("giving") == name
    if not table.refusal("lift_curse", {"hero": hero.name, "item": name}):
        tools = [move("Lift the curse", "lift_curse")]
    else:
        give = button("Give", choose(giving=None if handing else name), on=handing, classes="ghost small")
        tools = [bool(others) and give, move("Drop", "drop")]
    return h.li[
        face
        and h.button(data_action=open_dialog("redraw", card=card).json, title=f"Doodle on {name}")[
            art.art(face.strokes, face.sort, 0)
        ],
        h.span(".grow")[name, face and h.small[f"{face.sort.capitalize()}. {face.note}"]],
        tools,
        handing and row([move(f"To {other}", "give", to=other) for other in others]),
    ]


@of_a_hero
def portrait(table: Board, hero: Hero) -> Node:
    paper = pad("portrait", "Portrait", faces.ink(table, hero.portrait))
    return spread(
        "Portrait and name",
        drawing(
            do("edit_hero", hero=hero.name), paper, text_field("Name", "name", hero.name), submit="Keep it"
        ),
    )


@of_a_hero
def wound(table: Board, hero: Hero) -> Node:
    foe = next((foe for foe in table.state.foes if foe.card == table.choices.get("foe")), None)
    monster = foe and faces.foe_face(table, foe)
    under = art.portrait(faces.figure(table, hero)._replace(wounds=wounds.scratches(hero.scratches)))
    return spread(
        f"Wound {hero.name}",
        drawing(
            do("wound", hero=hero.name),
            pad(
                "strokes",
                f"Scribble over {hero.name}: {hero.covered}% covered",
                faces.ink(table, hero.wounds),
                under,
            ),
            row(
                move_button(table, "Scribble for me", do("scratch", hero=hero.name), key="w"),
                leaving(table, hero, "died"),
            ),
            monster and [h.h3[f"{monster.name} hits back"], art.index_card(monster)],
            monster
            and button("It is defeated", do("defeat", monster=monster.name).then(sheet="wound"), key="d"),
            submit="Keep the wound",
        ),
        classes="wounding",
    )


@of_a_hero
def reward(table: Board, hero: Hero) -> Node:
    return spread(
        f"{hero.name} is level {hero.level}",
        h.div(".halves")[
            art.hero_card(faces.figure(table, hero)),
            form(
                do("reward", hero=hero.name),
                text_field(
                    f"Invent an item fit for a level {hero.level} {hero.calling}", "item", autofocus=True
                ),
                text_field("An exploit for the back of the card", "exploit"),
                quiet_text("Leave either blank, and gmkit writes a plain one."),
                submit="Award it",
                classes="column",
            ),
        ],
    )


@of_a_hero
def retire(table: Board, hero: Hero) -> Node:
    fate, score = table.choices.get("fate", "died"), table.choices.get("score", 0)
    asks = {"died": "How did it happen?", "fled": "Any parting words?", "ascended": "What was the feat?"}
    return spread(
        f"{hero.name} {FATES[fate].lower()}",
        h.div(".halves")[
            art.hero_card(faces.figure(table, hero)),
            form(
                do("retire", hero=hero.name, fate=fate),
                text_field("Score: whatever you think you deserve", "score", score, number=True),
                option_row(
                    "Score",
                    {f"{n:,}": choose(score=n) for n in (0, 7, 50, 100, 500, 1000, 9999)},
                    f"{score:,}",
                ),
                text_field(asks[fate], "epitaph"),
                submit="Onto the fridge",
                classes="column",
            ),
        ],
    )


def monsters(table: Board) -> Node:
    state = table.state
    rooms = {
        n: f"{n} · {card_of(table.scenario, state, tile.card).name}" for n, tile in enumerate(state.level)
    }
    cards = [
        h.li(".stack", data_id=foe.card)[
            art.index_card(face),
            form(
                do("prowl", monster=face.name).then(sheet="monsters"),
                select("Prowls to", "room", rooms, foe.room),
            ),
            button("Defeated", do("defeat", monster=face.name).then(sheet="monsters"), classes="small"),
        ]
        for foe in state.foes
        for face in [faces.foe_face(table, foe)]
    ]
    return spread(
        "Monsters on this level",
        h.ul(".spread")[cards] if cards else quiet_text("None, for now."),
        row(
            move_button(table, "Draw a wandering monster", do("summon")),
            button("Make one", open_dialog("make", kind="monsters")),
            rules_button("Monsters and treasure"),
        ),
    )


SHEETS = {
    "hero": back_of_card,
    **{view.__name__: view for view in (join, portrait, wound, reward, retire, monsters)},
    **{view.__name__: view for view in (make, redraw, library, fridge)},
}
