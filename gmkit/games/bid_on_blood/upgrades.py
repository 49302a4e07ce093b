"""From each stored version of a scene to the next. Released logs depend on these, so they never change."""

from typing import Any

from gmkit.engine.stored import StoredScene

Data = dict[str, Any]


def add_names(old: StoredScene) -> StoredScene:
    """Version 1 stored the pairs, steps and lines of a reveal as lists, by position."""

    def participant(stored: list[str] | None) -> Data | None:
        return dict(zip(("place", "name"), stored, strict=True)) if stored else None

    def line(stored: list[Any]) -> Data:
        event, says, why, source, target, cards = stored
        return {
            "event": event,
            "says": says,
            "why": why,
            "source": participant(source),
            "target": participant(target),
            "cards": cards,
        }

    reveal = old.state["reveal"]
    if reveal is None:
        return old
    pairs = [{"by": by, "up": up, "down": down} for by, up, down in reveal["pairs"]]
    beats = [{"step": step, "lines": list(map(line, lines))} for step, lines in reveal["beats"]]
    return StoredScene(old.scenario, old.state | {"reveal": reveal | {"pairs": pairs, "beats": beats}})


UPGRADES = (add_names,)
