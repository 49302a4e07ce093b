"""The file that a scene came from, and what has changed in it since.

The move that begins a scene, and each `update_scenario`, keeps two arguments. `file` is the file's address.
`as_read` names a blob: the patch from the scene's scenario to the file's, if they differ. Play needs neither.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gmkit.engine.addresses import address_of, path_at
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.model import Scenario
from gmkit.engine.scene import Scene
from gmkit.engine.stored import blob_key, to_data
from gmkit.scenario.includes import SCENARIO_SUFFIXES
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


class SceneFile:
    """Follows the file of whichever scene is on a history's table."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._read_at: Entry | None = None
        self._origin: Origin | None = None
        self._compared: tuple[Scenario, ...] = ()
        self._has_news = False

    @property
    def origin(self) -> Origin | None:
        scene, trail = self.history.scene.id, self.history.trail
        updates = trail.by_move[scene, "update_scenario"]
        entry = updates[-1] if updates else trail.all_entries.get(scene)
        if entry is not self._read_at:
            self._read_at, self._origin = entry, stored_origin(self.history, entry) if entry else None
        return self._origin

    def has_changed(self) -> bool:
        """A file that has gone has nothing to bring in. One with a fault has, once it is mended."""
        origin = self.origin
        if not origin or not origin.file or not os.path.isfile(origin.file):  # noqa: PTH113  (which never raises)
            return False
        try:
            versions = (origin.scenario, self.history.scene.scenario, catalog.load_cached(origin.file))
        except GmkitError:
            return True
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
        changes = update(origin.scenario, scene.scenario, now.scenario, lambda new: fitted_state(scene, new))
        require(changes.taken or changes.left, f"{origin.file.name} has no changes to bring in.")
        return changes, now
