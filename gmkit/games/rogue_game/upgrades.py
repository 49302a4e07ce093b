"""From each stored version of a scene to the next. Released logs depend on these, so they never change."""

from typing import Any

from gmkit.engine.stored import StoredScene, with_ids

Data = dict[str, Any]


def add_names_and_ids(old: StoredScene) -> StoredScene:
    """Version 1 stored dice by position, zones and PCs by name, and guards and obstacles by their places."""
    zones = with_ids(
        [
            zone
            | {
                "guards": with_ids(zone["guards"], label=lambda guard: guard["name"] or guard["kind"]),
                "obstacles": with_ids([{"name": text} for text in zone["obstacles"]]),
            }
            for zone in old.scenario["zones"]
        ]
    )
    members = with_ids(old.scenario["party"]["members"])
    zone_named = {zone["name"]: zone for zone in zones}
    member_id = {member["name"]: member["id"] for member in members}

    def visit(zone: Data, stored: Data) -> Data:
        return {
            "light": dict(zip(("dice", "die", "slips", "clean"), stored["light"], strict=True)),
            "guards_shown": [zone["guards"][place]["id"] for place in stored["guards_shown"]],
            "obstacles_shown": [zone["obstacles"][place]["id"] for place in stored["obstacles_shown"]],
            "obstacles_passed": [zone["obstacles"][place]["id"] for place in stored["passed"]],
        }

    state = old.state | {
        "zone": zone_named[old.state["zone"]]["id"],
        "shadow": dict(zip(("dice", "die"), old.state["shadow"], strict=True)),
        "visits": {
            zone_named[name]["id"]: visit(zone_named[name], stored)
            for name, stored in old.state["visits"].items()
        },
        "acted": [member_id[name] for name in old.state["acted"]],
    }
    party = old.scenario["party"] | {"members": members}
    return StoredScene(old.scenario | {"zones": zones, "party": party}, state)


UPGRADES = (add_names_and_ids,)
