"""What the GM can put on the players' screen: read-aloud text, pictures, and notes typed in play.

A `show` move's entry lists the keys of all that is then up. A key is made from the contents, so text that has
been changed since is not shown.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from .entry import Entry
from .model import Model, Scenario
from .picture import picture_key
from .stored import blob_key
from .words import unused_name

if TYPE_CHECKING:
    from .scene import SceneLog

Kind = Literal["read_aloud", "image", "note"]


class Place(Protocol):
    @property
    def read_aloud(self) -> str: ...
    @property
    def image(self) -> str: ...


class Handout(NamedTuple):
    what: Kind
    of: str  # what the GM knows it by, which the players are never told
    content: str  # Markdown, or a Picture
    is_portrait: bool = False
    lasts_the_scene: bool = False  # or else it comes down with the zone, round or other chapter

    @property
    def key(self) -> str:
        return blob_key(self.content)

    @property
    def is_picture(self) -> bool:
        return self.what == "image"


class Shown(Model):
    """All that the players get of any handouts."""

    text: str = ""
    picture: str = ""  # its key, since even the name of a file can give something away


def handouts_of(name: str, place: Place) -> list[Handout]:
    """For a zone or a caper."""
    return [Handout("read_aloud", name, place.read_aloud), Handout("image", name, place.image)]


def portrait(name: str, image: str) -> Handout:
    return Handout("image", name, image, is_portrait=True, lasts_the_scene=True)


def scenario_handouts(scenario: Scenario, _: object = None) -> list[Handout]:
    text, picture = handouts_of(scenario.title, scenario)
    return [text, picture._replace(lasts_the_scene=True)]


def prepared_handouts(scene: "SceneLog[Any, Any]") -> list[Handout]:
    """Those that the game offers now, less blanks and repeats. No two of a kind have one name."""
    found: dict[str, Handout] = {}
    for each in scene.game.handouts(scene.scenario, scene.state):
        if each.content and each.content not in found:
            taken = [other.of for other in found.values() if other.what == each.what]
            found[each.content] = each._replace(of=unused_name(each.of, taken))
    return list(found.values())


def typed_notes(scene: "SceneLog[Any, Any]") -> list[Handout]:
    """The latest first. Each is known by the number of its move."""
    notes = scene.trail.by_move[scene.last.scene, "note"]
    return [Handout("note", str(entry.n), entry.says) for entry in reversed(notes)]


def shows_in_this_chapter(scene: "SceneLog[Any, Any]") -> list[Entry]:
    """The latest first."""
    began = max((start.depth for start in scene.chapter_starts()[-1:]), default=0)
    shows = reversed(scene.trail.by_move[scene.last.scene, "show"])
    return list(takewhile(lambda entry: entry.depth > began, shows))


def note_last_shown(scene: "SceneLog[Any, Any]") -> list[Handout]:
    """In this chapter, if there is one."""
    keys = [key for entry in shows_in_this_chapter(scene) for key in entry.shown]
    notes = {note.key: note for note in typed_notes(scene)} if keys else {}
    return [notes[key] for key in keys if key in notes][:1]


def shown_handouts(scene: "SceneLog[Any, Any]") -> list[Handout]:
    """They all come down when the game ends. An interruption only covers them."""
    shows = scene.trail.by_move[scene.last.scene, "show"]
    if not shows or shows[-1].meters.get("status") != scene.last.meters.get("status"):
        return []
    shown = [
        each for each in [*prepared_handouts(scene), *note_last_shown(scene)] if each.key in shows[-1].shown
    ]
    if shows_in_this_chapter(scene):
        return shown
    return [each for each in shown if each.lasts_the_scene]


def for_players(shown: Iterable[Handout]) -> Shown:
    text = picture = ""
    for each in shown:
        if each.is_picture:
            picture = picture_key(each.content)
        else:
            text = each.content
    return Shown(text=text, picture=picture)
