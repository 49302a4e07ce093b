"""The position after a move: its scenes, read from the log's plain data and written back as a patch."""

from collections import deque
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from gmkit import games
from gmkit.engine.entry import Entry
from gmkit.engine.errors import GmkitError, LogError
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Counter, Scenario
from gmkit.engine.scene import Scene
from gmkit.engine.stored import StoredScene, blob_key, to_data

from . import records
from .log import BAD_DATA, Log
from .patches import is_same, make_patch

Stack = tuple[Scene[Any, Any], ...]
# Once a move's difference from its base is longer than this, in bytes, the move gets a new base.
LONGEST_PATCH = 1000
RECENT_SCENARIOS = 16


@dataclass(frozen=True)
class Position:
    stack: Stack = ()
    base: str = ""  # the one that it is stored against


class PositionReader:
    """It keeps the latest scenarios, so that a move neither validates its own again nor gets a new copy."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.recent: deque[tuple[Any, Scenario]] = deque(maxlen=RECENT_SCENARIOS)

    def position_after(self, start: Entry) -> Position:
        """If it cannot be read, the nearest one before it that can."""
        entry: Entry | None = start
        while entry:
            try:
                return self.read_position(entry)
            except LogError:
                raise
            except (*BAD_DATA, GmkitError):
                self.log.unreadable.add(entry.line)
                entry = self.log.parent(entry)
        raise LogError(f"gmkit could not read the position in {self.log.path.name} at move {start.n}.")

    def read_position(self, entry: Entry) -> Position:
        scenarios, scenes = self.log.stored_position(entry)
        stack = tuple(self.read_scene(scene, scenarios[level]) for level, scene in enumerate(scenes))
        if not entry.base:
            # With no checksum, damage can leave a state that points to nothing. Find that before a board does.
            for scene in stack:
                scene.game.meters(scene.scenario, scene.state)
                scene.game.status_line(scene.scenario, scene.state)
        return Position(stack, entry.base)

    def read_scene(self, data: dict[str, Any], scenario_data: Any) -> Scene[Any, Any]:
        if data["game"] not in games.BUILT_IN and data["game"] not in games.installed():
            raise LogError(f"{self.log.path.name} needs the game “{data['game']}”, which is not installed.")
        game = games.find(data["game"])
        if data["version"] > game.version:
            raise self.log.newer_gmkit_error()
        stored = StoredScene(scenario_data, data["state"])
        for upgrade in game.upgrades[data["version"] - 1 :]:
            stored = upgrade(stored)
        scenario = self.read_scenario(game, stored.scenario)
        counters = tuple(map(Counter.model_validate, data.get("counters", ())))
        return Scene(data["id"], game, scenario, game.state.model_validate(stored.state), counters)

    def read_scenario(self, game: AnyGame, data: Any) -> Scenario:
        for index, (known, scenario) in enumerate(self.recent):
            if is_same(known, data):
                self.recent[index] = (data, scenario)  # which makes the next comparison instant
                return scenario
        validated: Scenario = game.scenario.model_validate(data)
        self.recent.appendleft((data, validated))
        return validated


def move_lines(log: Log, before: Position, stack: Stack, entry: Entry, args: dict[str, Any]) -> bytes:
    """A move's line, with its scenes and meters as they differ from a base. A new base comes first if one is due."""
    base = log.bases.get(before.base)
    scenarios = stored_scenarios(stack, before, base)
    scenes = [stored_scene(scene) for scene in stack]
    if base and scenarios is base["scenarios"] and list(entry.meters) == list(base["meters"]):
        patch = make_patch(base["scenes"], scenes)
        meters = {name: value for name, value in entry.meters.items() if value != base["meters"][name]}
        if len(to_json([patch, meters])) <= LONGEST_PATCH:
            return records.move_line(entry, args, before.base, meters, patch)
    patch = make_patch(base, {"scenarios": scenarios, "scenes": scenes, "meters": entry.meters})
    new_base = records.Base(blob_key([before.base, patch]), before.base, patch, log.seed)
    line = records.move_line(entry, args, new_base.base, {}, make_patch(scenes, scenes))
    return records.base_lines(new_base) + line


def stored_scene(scene: Scene[Any, Any]) -> dict[str, Any]:
    game = scene.game
    stored = {"id": scene.id, "game": game.name, "version": game.version, "state": to_data(scene.state)}
    return stored | {"counters": to_data(scene.counters)}


def stored_scenarios(stack: Stack, before: Position, base: dict[str, Any] | None) -> list[Any]:
    """Each scene's scenario as data. If none has changed, this is the base's own list.

    The scenario of a scene that has ended stays in the list, since the same one often interrupts again.
    """
    scenarios: list[Any] = base["scenarios"] if base else []
    for level, scene in enumerate(stack):
        is_unchanged = level < len(before.stack) and scene.scenario is before.stack[level].scenario
        if not (base and is_unchanged and base["scenes"][level]["version"] == scene.game.version):
            scenarios = [*scenarios[:level], to_data(scene.scenario), *scenarios[level + 1 :]]
    return scenarios
