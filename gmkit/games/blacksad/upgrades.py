"""From each stored version of a scene to the next. Released logs depend on these, so they never change."""

from collections.abc import Sequence
from typing import Any

from gmkit.engine.stored import StoredScene, with_ids
from gmkit.engine.words import normalize_name

Data = dict[str, Any]

# Version 1 stored each of these as a list. Here is its order, in the names of version 2.
FIGHTER = (
    "name",
    "character_id",
    "resistance",
    "health",
    "drive",
    "aware",
    "hidden",
    "alias",
    "aspect",
    "last_kind",
    "last_target",
)
THROW = ("who", "of", "target", "difficulty", "pool", "faces", "rerolled")
POOL = ("action", "tension", "trait", "trait_rule")
DEED = ("who", "result", "kind", "caption", "public_caption")


def by_field(fields: Sequence[str], values: Sequence[Any]) -> Data:
    return dict(zip(fields, values, strict=True))


def add_names_and_ids(old: StoredScene) -> StoredScene:
    """Version 1 pointed to fighters by name, and to the cast by name or by place.

    Its cast only grew at the end, and its fighters were never renamed. So a character's id, which depends on
    those before it, and a fighter's, which depends on its name alone, are the same at every move of a log.
    """
    cast, state = with_ids(old.scenario["cast"]), old.state
    character_id = {character["name"]: character["id"] for character in cast}
    fighter_id = normalize_name

    def fighter(values: list[Any]) -> Data:
        stored = by_field(FIGHTER, values)
        return stored | {
            "id": fighter_id(stored["name"]),
            "character_id": cast[stored["character_id"]]["id"],
            "last_target": fighter_id(stored["last_target"]),
        }

    def throw(values: list[Any]) -> Data:
        stored = by_field(THROW, values)
        return stored | {
            "who": fighter_id(stored["who"]),
            "target": fighter_id(stored["target"]),
            "pool": by_field(POOL, stored["pool"]),
        }

    def deed(values: list[Any]) -> Data:
        stored = by_field(DEED, values)
        return stored | {"who": fighter_id(stored["who"])}

    new_state = {
        "status": state["status"],
        "page": state["page"],
        "first_page": state["first_page"],
        "covert": state["covert"],
        "fighters": [fighter(values) for values in state["fighters"]],
        "last_number": {character_id[name]: number for name, number in state["numbered"].items()},
        "last_alias_number": {character_id[name]: number for name, number in state["shown"].items()},
        "done": [fighter_id(name) for name in state["done"]],
        "queue": [fighter_id(name) for name in state["queue"]],
        "missed": [fighter_id(name) for name in state["missed"]],
        "cut_in": [fighter_id(name) for name in state["cut"]],
        "delayed": [fighter_id(name) for name in state["delayed"]],
        "initiative_reached": state["reached"],
        "turn_begun": state["begun"],
        "throw": throw(state["throw"]) if state["throw"] else None,
        "deed": deed(state["deed"]) if state["deed"] else None,
    }
    return StoredScene(old.scenario | {"cast": cast}, new_state)


UPGRADES = (add_names_and_ids,)
