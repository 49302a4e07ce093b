"""The file that a scene came from, and what has changed in it since.

The move that begins a scene, and each `update_scenario`, keeps two arguments. `file` is the file's address.
`as_read` names a blob: the patch from the scene's scenario to the file's, if they differ. Play needs neither.
"""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from gmkit.engine.addresses import address_of, path_at
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.files import file_version, read_cached
from gmkit.engine.model import Scenario
from gmkit.engine.scene import Scene
from gmkit.engine.stored import blob_key, to_data
from gmkit.scenario.includes import SCENARIO_SUFFIXES
from gmkit.scenario.pictures import pictures_in
from gmkit.scenario.updating import Update, update

from . import catalog
from .history import History
from .log import BAD_DATA
from .patches import apply_patch, make_patch
from .positions import PositionReader


class Origin(NamedTuple):
    scenario: Scenario  # as it was read
    file: Path | None = None

    def for_log(self, played: Scenario) -> tuple[dict[str, Any], tuple[Any, ...]]:
        """A move's arguments, and the blobs that they name."""
        if not self.file:
            return {}, ()
        args = {"file": address_of(self.file)}
        if played == self.scenario:
            return args, ()
        patch = make_patch(to_data(played), to_data(self.scenario))
        return args | {"as_read": blob_key(patch)}, (patch,)

    def following_file(self) -> Path | None:
        """The file beside this one that has the next number, as `heist-2-the-vault` does for `heist-1-the-roof`."""
        if not self.file or not (found := re.match(r"(\D*)(\d+)", self.file.stem)):
            return None
        wanted = re.compile(rf"{re.escape(found[1])}0*{int(found[2]) + 1}(?!\d)")
        with suppress(GmkitError):
            beside = catalog.list_files(self.file.parent, *SCENARIO_SUFFIXES)
            return min((path for path in beside if wanted.match(path.stem)), default=None)
        return None


def read(source: catalog.Source) -> Origin:
    if isinstance(source, Scenario):
        return Origin(source)
    path = catalog.locate(source).absolute()
    return Origin(catalog.load(path), path)


def stored_origin(history: History, entry: Entry) -> Origin | None:
    args, log = history.args_of(entry), history.log
    try:
        file = path_at(args["file"])
        if "as_read" not in args:
            return Origin(history.scene_after(entry).scenario, file)
        scenarios, scenes = log.stored_position(entry)
        data = apply_patch(scenarios[len(scenes) - 1], log.blobs[args["as_read"]])
        return Origin(PositionReader(log).read_scene(scenes[-1], data).scenario, file)
    except (*BAD_DATA, GmkitError):  # the scene had no file, or what was kept of it is damaged
        return None


def fitted_state(scene: Scene[Any, Any], scenario: Scenario) -> Any:
    """Refuses if the state would point to something that the scenario no longer has."""
    game = scene.game
    state = game.fit_state(scene.scenario, scenario, scene.state)
    try:
        game.meters(scenario, state)
        game.status_line(scenario, state)
    except LookupError:
        raise GmkitError("It is in play.") from None
    return state


def has_news(read: Scenario, played: Scenario, saved: Scenario) -> bool:
    """A change in the file is no news if the same one was made in play."""
    if saved == read or saved.game != read.game:
        return False
    changes = update(read, played, saved, lambda _: None)
    return bool(changes.taken or changes.left)


def last_reading(history: History, scene_id: int) -> Entry | None:
    """The move that last read a scene's file."""
    updates = history.trail.by_move[scene_id, "update_scenario"]
    return updates[-1] if updates else history.trail.all_entries.get(scene_id)


def with_file_changes(history: History, scene: Scene[Any, Any]) -> Scene[Any, Any]:
    """A scene as Bring in changes would leave it. If its file has gone or has a fault, it is as it was."""
    entry = last_reading(history, scene.id)
    origin = stored_origin(history, entry) if entry else None
    if not origin or not origin.file:
        return scene
    with suppress(GmkitError):
        saved = load_with_pictures(origin.file)
        if saved != origin.scenario and saved.game == scene.game.name:
            changes = update(origin.scenario, scene.scenario, saved, partial(fitted_state, scene))
            return replace(scene, scenario=changes.scenario, state=fitted_state(scene, changes.scenario))
    return scene


def picture_files(path: Path) -> list[Path]:
    scenario = catalog.load_cached(path)
    pictures = pictures_in(type(scenario), scenario).values()
    return list(map(catalog.read_own_file(path).picture_file, pictures)) if pictures else []


def load_with_pictures(path: Path) -> Scenario:
    """It is read again only when one of its files changes, be that a picture."""
    pictures = read_cached(picture_files, path, catalog.scenario_version)
    if not pictures:
        return catalog.load_cached(path)
    version = (catalog.scenario_version(path), *map(file_version, pictures))
    return read_cached(catalog.load, path, lambda _: version)


class SceneFile:
    """Follows the file of whichever scene is on a history's table."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._read_at: Entry | None = None
        self._origin: Origin | None = None
        self._looked_for: Origin | None = None
        self._saved: Scenario | None = None
        self._has_fault = False
        self._compared: tuple[Scenario, ...] = ()
        self._has_news = False

    @property
    def origin(self) -> Origin | None:
        entry = last_reading(self.history, self.history.scene.id)
        if entry is not self._read_at:
            self._read_at, self._origin = entry, stored_origin(self.history, entry) if entry else None
        return self._origin

    def look(self, load: Callable[[Path], Scenario] = load_with_pictures) -> None:
        """A file that has gone has nothing to bring in. One with a fault has, once it is fixed."""
        origin = self._looked_for = self.origin
        self._saved, self._has_fault = None, False
        if origin and origin.file and os.path.isfile(origin.file):  # noqa: PTH113  (which never raises)
            try:
                self._saved = load(origin.file)
            except GmkitError:
                self._has_fault = True

    def has_changed(self) -> bool:
        """As of the last `look`, so that a press opens no file."""
        origin = self.origin
        if origin is not self._looked_for:
            self.look(catalog.load_cached)  # the pictures can wait, since they are slow to read
        if not origin or not self._saved:
            return self._has_fault
        versions = (origin.scenario, self.history.scene.scenario, self._saved)
        if versions != self._compared:  # which takes no time while they are the same objects
            self._has_news = has_news(*versions)
        self._compared = versions
        return self._has_news

    def changes(self) -> tuple[Update[Any], Origin]:
        """The scene's scenario with all that can be taken from its file, and the file as it is now."""
        origin, scene = self.origin, self.history.scene
        if not origin or not origin.file:
            raise GmkitError("This scene does not know its file, so there are no changes to bring in.")
        now = read(origin.file)
        require(now.scenario.game == scene.game.name, f"{origin.file.name} is now for another game.")
        changes = update(origin.scenario, scene.scenario, now.scenario, partial(fitted_state, scene))
        require(changes.taken or changes.left, f"{origin.file.name} has no changes to bring in.")
        return changes, now
