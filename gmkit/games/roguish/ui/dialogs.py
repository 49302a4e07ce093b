"""The dialogs for heroes. One that takes an `id` is about that hero, and closes if they have gone."""

import htpy as h
from htpy import Node

from gmkit.engine.move import move_name
from gmkit.ui.actions import Action, do, do_with_fields, open_dialog
from gmkit.ui.controls import button, move_button, option_row
from gmkit.ui.doodle import doodle_pad
from gmkit.ui.draw import cached_view, quiet_text, row
from gmkit.ui.forms import form, text_field
from gmkit.ui.game_ui import Dialog
from gmkit.ui.rulebook import rules_button

from .. import faces, rules, wounds
from ..moves.exploring import turn
from ..moves.gear import drop, gain, give, lift_curse
from ..moves.heroes import deed, dismiss, edit_hero, haunt, join, level_up, retire, reward, stay_on
from ..moves.monsters import defeat
from ..moves.wounding import heal, scratch, wound
from ..piles import Item, items_of
from ..scenario import Scenario
from ..state import Fate, Hero, State
from . import art
from .card_dialogs import doodle_on_card, fridge, library, list_monsters, make_card
from .choices import CALLING, GIVING, SCORE, Board
from .dialog_parts import drawing_form, wide_dialog

FATE_LABELS: dict[Fate, str] = {"died": "Dies", "fled": "Flees", "ascended": "Ascends"}
EPITAPH_PROMPTS: dict[Fate, str] = {
    "died": "How did it happen?",
    "fled": "Any parting words?",
    "ascended": "What was the feat?",
}
SCORES = (0, 7, 50, 100, 500, 1000, 9999)


def add_hero(board: Board, *, replaces: str = "") -> Node:
    """`replaces` is the id of a hero on the fridge."""
    old, chosen = board.state.hero(replaces), board.choices[CALLING]
    gear, levels_by = rules.CALLINGS[chosen].gear, rules.CALLINGS[chosen].levels_by
    options = [
        button(
            f"For {each.seeks}", CALLING.set(calling), under=calling, on=calling == chosen, classes="big grow"
        )
        for calling, each in rules.CALLINGS.items()
    ]
    return wide_dialog(
        "A new hero",
        drawing_form(
            do(join, calling=chosen, replaces=old.name if old else ""),
            doodle_pad("portrait", "Portrait"),
            h.h3["What brings you down here?"],
            row(options),
            quiet_text(f"{' and '.join(gear).capitalize()}. Gains a level for {levels_by}."),
            text_field("Name: your own will do", "name"),
            submit="Enter the dungeon",
            keep_as="new hero",
        ),
    )


def back_of_card(board: Board, *, id: str) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    left = [
        art.hero_card(faces.hero_face(board, hero)),
        None if hero.fate else living_hero_buttons(board, hero),
        row(
            None
            if hero.fate
            else button("Portrait and name", open_dialog(edit_portrait, id=id), classes="ghost small"),
            button("Leave the table", do(dismiss, hero=hero.name), classes="ghost small"),
            rules_button("Heroes"),
        ),
    ]
    right = past_hero_options(board, hero) if hero.fate else gear_and_exploits(board, hero)
    return wide_dialog(
        f"{hero.name} the {hero.calling}", h.div(".halves")[h.div(".stack")[left], h.div(".stack")[right]]
    )


def living_hero_buttons(board: Board, hero: Hero) -> Node:
    return h.div(".three")[
        button("Wound", open_dialog(draw_wound, id=hero.id)),
        move_button(board, "Heal", do(heal, hero=hero.name).then(open_dialog(back_of_card, id=hero.id))),
        button("Level up", do(level_up, hero=hero.name).then(open_dialog(make_item, id=hero.id))),
        [retire_button(board, hero, fate) for fate in FATE_LABELS],
    ]


def past_hero_options(board: Board, hero: Hero) -> Node:
    victims = board.state.living if hero.role == "ghost" else []
    return [
        h.p[f"{hero.name} {hero.fate} with a score of {hero.score:,}, and is on the fridge."],
        row(ways_to_play_on(hero.id, hero.name)),
        row([button(f"Haunt {each.name}", do(haunt, hero=hero.name, victim=each.name)) for each in victims]),
        row(
            move_button(board, "Take the turn", do(turn, hero=hero.name)),
            button("Monsters", open_dialog(list_monsters)),
        ),
    ]


@cached_view
def ways_to_play_on(id: str, name: str) -> Node:
    return [
        button("New hero", open_dialog(add_hero, replaces=id), classes="small"),
        button("Be a ghost", do(stay_on, hero=name, role="ghost"), classes="small"),
        button("Run monsters", do(stay_on, hero=name, role="monsters"), classes="small"),
    ]


def gear_and_exploits(board: Board, hero: Hero) -> Node:
    def add_form(action: Action, label: str, field: str) -> Node:
        box = text_field(label, field, label_inside=True)
        return form(action.then(open_dialog(back_of_card, id=hero.id)), box, submit="Add", classes="line")

    return [
        h.h3["Gear"],
        h.ul(".gear")[[item_row(board, hero, item) for item in items_of(board.scenario, board.state, hero)]],
        add_form(do_with_fields(gain, hero=hero.name), "Another item", "item"),
        h.h3["Exploits"],
        h.ul[[h.li[exploit] for exploit in hero.deeds]],
        add_form(do_with_fields(deed, hero=hero.name), "An exploit", "exploit"),
    ]


def item_row(board: Board, hero: Hero, item: Item) -> Node:
    def tool(label: str, action: Action) -> Node:
        return button(label, action.then(open_dialog(back_of_card, id=hero.id)), classes="ghost small")

    picture: Node = None
    description: Node = None
    if item.card:
        face, doodle = faces.card_face(board, item.card), open_dialog(doodle_on_card, key=item.card)
        picture = h.button(data_action=doodle.json, title=f"Doodle on {item.name}")[
            art.picture(face.strokes, face.category)
        ]
        description = h.small[f"{face.category.capitalize()}. {face.note}"]

    others = [other.name for other in board.state.living if other.id != hero.id]
    is_giving = board.choices[GIVING] == item.name
    if board.refusal(move_name(lift_curse), {"hero": hero.name, "item": item.name}):
        toggle = button(
            "Give", GIVING.set("" if is_giving else item.name), on=is_giving, classes="ghost small"
        )
        tools = [toggle if others else None, tool("Drop", do(drop, hero=hero.name, item=item.name))]
    else:
        tools = [tool("Lift the curse", do(lift_curse, hero=hero.name, item=item.name))]
    if is_giving:
        tools.append(
            row([tool(f"To {to}", do(give, hero=hero.name, item=item.name, to=to)) for to in others])
        )
    return h.li[picture, h.span(".grow")[item.name, description], tools]


def edit_portrait(board: Board, *, id: str) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    return wide_dialog(
        "Portrait and name",
        drawing_form(
            do(edit_hero, hero=hero.name),
            doodle_pad("portrait", "Portrait", faces.strokes_of(board, hero.portrait)),
            text_field("Name", "name", hero.name),
            submit="Keep it",
        ),
    )


def draw_wound(board: Board, *, id: str, attacker: str = "") -> Node:
    """`attacker` is the card of the monster that is hitting back."""
    if not (hero := board.state.hero(id)):
        return None
    beside = [
        row(
            move_button(board, "Scribble for me", do(scratch, hero=hero.name), key="w"),
            retire_button(board, hero, "died"),
        )
    ]
    if foe := next((foe for foe in board.state.foes if foe.card == attacker), None):
        monster = faces.foe_face(board, foe)
        defeated = do(defeat, monster=monster.name).then(open_dialog(draw_wound, id=id, attacker=attacker))
        beside += [
            h.h3[f"{monster.name} hits back"],
            art.index_card(monster),
            button("It is defeated", defeated, key="d"),
        ]
    # The pad holds the wounds that can be rubbed out. gmkit's scratches are part of the picture under it.
    under = art.portrait(faces.hero_face(board, hero)._replace(wounds=wounds.scratch_strokes(hero.scratches)))
    label = f"Scribble over {hero.name}: {hero.percent_covered}% covered"
    pad = doodle_pad("strokes", label, faces.wound_strokes(board, hero), under)
    return wide_dialog(
        f"Wound {hero.name}",
        drawing_form(do(wound, hero=hero.name), pad, beside, submit="Keep the wound"),
        classes="wounding",
    )


def card_beside_form(board: Board, hero: Hero, action: Action, *fields: Node, submit: str) -> Node:
    return h.div(".halves")[
        art.hero_card(faces.hero_face(board, hero)), form(action, *fields, submit=submit, classes="column")
    ]


def make_item(board: Board, *, id: str) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    fields = [
        text_field(f"Invent an item fit for a level {hero.level} {hero.calling}", "item", autofocus=True),
        text_field("An exploit for the back of the card", "exploit"),
        quiet_text("Leave either blank, and gmkit writes a plain one."),
    ]
    return wide_dialog(
        f"{hero.name} is level {hero.level}",
        card_beside_form(board, hero, do(reward, hero=hero.name), fields, submit="Award it"),
    )


def open_retire_hero(id: str, fate: Fate) -> Action:
    return open_dialog(retire_hero, id=id, fate=fate).then(SCORE.reset())


def retire_button(board: Board, hero: Hero, fate: Fate) -> Node:
    why_not = board.refusal(move_name(retire), {"hero": hero.name, "fate": fate})
    return button(FATE_LABELS[fate], open_retire_hero(hero.id, fate), classes="danger", why_not=why_not)


def retire_hero(board: Board, *, id: str, fate: Fate) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    score = board.choices[SCORE]
    fields = [
        text_field("Score: whatever you think you deserve", "score", score, number=True),
        option_row("Score", {f"{each:,}": SCORE.set(each) for each in SCORES}, f"{score:,}"),
        text_field(EPITAPH_PROMPTS[fate], "epitaph"),
    ]
    return wide_dialog(
        f"{hero.name} {FATE_LABELS[fate].lower()}",
        card_beside_form(
            board, hero, do(retire, hero=hero.name, fate=fate), fields, submit="Onto the fridge"
        ),
    )


DIALOGS: tuple[Dialog[Scenario, State], ...] = (
    add_hero,
    back_of_card,
    edit_portrait,
    draw_wound,
    make_item,
    retire_hero,
    list_monsters,
    make_card,
    doodle_on_card,
    library,
    fridge,
)
