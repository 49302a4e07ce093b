from gmkit.engine.model import by_id
from gmkit.engine.stored import to_data


def without(data, *new_keys):
    return {key: value for key, value in data.items() if key not in new_keys}


def scenario(today):
    data = today.model_dump(mode="json")
    for each in [*data["party"]["members"], *data["guards"]]:
        assert not each.pop("hp")
        assert each.pop("ac") is None
    for zone in data["zones"]:
        zone["obstacles"] = [obstacle["name"] for obstacle in zone["obstacles"]]
    assert data.pop("spend") == 3  # what the board assumed then
    return data


def state(scene):
    zones, today = scene.scenario.zones, scene.state

    def places(parts, ids):
        return [[part.id for part in parts].index(id) for id in ids]

    def visit(zone, today):
        return {
            "light": to_data(today.light),
            "guards_shown": places(zone.guards, today.guards_shown),
            "obstacles_shown": places(zone.obstacles, today.obstacles_shown),
            "passed": places(zone.obstacles, today.obstacles_passed),
        }

    assert not today.goal_shown
    return without(to_data(today), "goal_shown", "slips_on_return") | {
        "zone": by_id(zones, today.zone).name,
        "visits": {by_id(zones, id).name: visit(by_id(zones, id), each) for id, each in today.visits.items()},
        "acted": [by_id(scene.scenario.party.members, id).name for id in today.acted],
    }


def public(today):
    assert today.goal == ""  # it was a secret then
    return without(to_data(today), "goal", "goals_met", "map") | {
        "party": [[pc.name, pc.has_acted] for pc in today.party],
        "obstacles": [[obstacle.name, obstacle.passed] for obstacle in today.obstacles],
    }
