"""The dialogs with the wound pad: scribbling a wound over a hero's card, and sending that card to the fridge."""

import htpy as h
from htpy import Node

from gmkit.engine.move import move_name
from gmkit.ui.actions import Action, do, open_dialog
from gmkit.ui.controls import button, move_button, option_row
from gmkit.ui.doodle import doodle_pad
from gmkit.ui.draw import row
from gmkit.ui.forms import text_field

from .. import faces, wounds
from ..moves.heroes import retire
from ..moves.monsters import defeat
from ..moves.wounding import scratch, wound
from ..piles import face_up_cards
from ..state import Fate, Foe, Hero
from . import art
from .choices import SCORE, Board
from .dialog_parts import drawing_form, wide_dialog

FATE_LABELS: dict[Fate, str] = {"died": "Dies", "fled": "Flees", "ascended": "Ascends"}
EPITAPH_PROMPTS: dict[Fate, str] = {
    "died": "How did it happen?",
    "fled": "Any parting words?",
    "ascended": "What was the feat?",
}
SCORES = (0, 7, 50, 100, 500, 1000, 9999)


def wound_form(board: Board, hero: Hero, action: Action, *beside: Node, submit: str) -> Node:
    """Every such form for a hero shares one drawing, so a wound that proves fatal goes on to the fridge."""
    # The pad holds the wounds that can be rubbed out. Any others are part of the picture under it.
    under = art.portrait(faces.hero_face(board, hero)._replace(wounds=wounds.scratch_strokes(hero.scratches)))
    label = f"Scribble over {hero.name}: {hero.percent_covered}% covered"
    pad = doodle_pad("strokes", label, faces.wound_strokes(board, hero), under)
    return drawing_form(action, pad, *beside, submit=submit, keep_as=f"wounds of {hero.id}")


def draw_wound(board: Board, *, id: str, attacker: str = "") -> Node:
    """`attacker` is the card of the monster that is hitting back."""
    if not (hero := board.state.hero(id)):
        return None
    ways_out = row(
        move_button(board, "Scribble for me", do(scratch, hero=hero.name), key="w", sends_form=True),
        retire_button(board, hero, "died"),
    )
    monster = attacker_card(board, hero, attacker) if attacker else None
    return wide_dialog(
        f"Wound {hero.name}",
        wound_form(board, hero, do(wound, hero=hero.name), ways_out, monster, submit="Keep the wound"),
        classes="wounding",
    )


def attacker_card(board: Board, hero: Hero, card: str) -> Node:
    """It stays when the monster is defeated, so that the buttons below it do not move."""
    state = board.state
    if card not in (*face_up_cards(state), *state.discards):
        return None
    monster = faces.foe_face(
        board, next((foe for foe in state.foes if foe.card == card), Foe(card, hero.room))
    )
    defeated = do(defeat, monster=monster.name).then(open_dialog(draw_wound, id=hero.id, attacker=card))
    why_not = f"{monster.name} is defeated already." if card in state.discards else ""
    return [
        h.h3[f"{monster.name} hits back"],
        art.index_card(monster),
        button("It is defeated", defeated, key="d", why_not=why_not),
    ]


def retire_button(board: Board, hero: Hero, fate: Fate) -> Node:
    why_not = board.refusal(move_name(retire), {"hero": hero.name, "fate": fate})
    return button(
        FATE_LABELS[fate], open_dialog(retire_hero, id=hero.id, fate=fate), classes="danger", why_not=why_not
    )


def score_fields(board: Board, hero: Hero, fate: Fate) -> Node:
    pick = SCORE.of(hero.id)
    picked = board.choices[pick]
    score = hero.score if picked is None else picked
    return [
        text_field("Score: whatever you think you deserve", "score", score, number=True),
        option_row("Score", {f"{each:,}": pick.set(each) for each in SCORES}, f"{score:,}"),
        text_field(EPITAPH_PROMPTS[fate], "epitaph", hero.epitaph),
    ]


def retire_hero(board: Board, *, id: str, fate: Fate) -> Node:
    if not (hero := board.state.hero(id)):
        return None
    action = do(retire, hero=hero.name, fate=fate).then(SCORE.of(id).reset())
    return wide_dialog(
        f"{hero.name} {FATE_LABELS[fate].lower()}",
        wound_form(board, hero, action, score_fields(board, hero, fate), submit="Onto the fridge"),
        classes="wounding",
    )
