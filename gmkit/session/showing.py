"""Putting a handout on the players' screen, or taking it down. One text and one picture can be up at once."""

from typing import Any

from gmkit.engine.errors import require
from gmkit.engine.handouts import Handout, Kind, prepared_handouts, shown_handouts, typed_notes
from gmkit.engine.move import Step
from gmkit.engine.picture import not_found, picture_key
from gmkit.engine.scene import SceneLog
from gmkit.engine.words import as_sentence, match_name, truncate
from gmkit.scenario.markdown import as_one_line

NOUNS: dict[Kind, str] = {"read_aloud": "read-aloud text", "image": "picture", "note": "note"}


def find_handout(scene: SceneLog[Any, Any], what: Kind, of: str) -> Handout:
    """With no name, the one that is up, or else the first. A portrait may be a secret, so it must be named."""
    offered = [each for each in [*prepared_handouts(scene), *typed_notes(scene)] if each.what == what]
    if not of:
        shown = [each for each in shown_handouts(scene) if each.what == what]
        offered = shown or [each for each in offered if not each.is_portrait]
    require(offered, f"There is no {NOUNS[what]} to show here.")
    by_name = {each.of: each for each in offered}
    return by_name[match_name(of, by_name, NOUNS[what])] if of else offered[0]


def describe(handout: Handout) -> str:
    if handout.what == "note":
        return f"the note “{truncate(handout.content)}”"
    return f"the {NOUNS[handout.what]} of {handout.of}"


def show_step(scene: SceneLog[Any, Any], what: Kind, of: str) -> Step[Any]:
    handout, shown = find_handout(scene, what, of), shown_handouts(scene)
    others = tuple(each.key for each in shown if each.is_picture != handout.is_picture)
    if handout.key in (each.key for each in shown):
        return Step(scene.state, as_sentence(f"Taken down: {describe(handout)}"), shown=others)
    says = as_sentence(f"Shown to the players: {describe(handout)}")
    if handout.is_picture:
        require(picture_key(handout.content), not_found(handout.content))
        return Step(scene.state, says, shown=(*others, handout.key))
    shown_before = any(handout.key in entry.shown for entry in scene.trail.by_move[scene.last.scene, "show"])
    for_recap = None if shown_before else as_one_line(handout.content)
    return Step(scene.state, says, public_says=for_recap, shown=(*others, handout.key))
