from gmkit.engine.model import by_id
from gmkit.engine.stored import to_data
from gmkit.engine.words import normalize_name


def rename(data, **old_names):
    return {old_names.get(key, key): value for key, value in data.items()}


def scenario(today):
    return today.model_dump(mode="json")


def state(scene):
    cast, today = scene.scenario.cast, scene.state

    def name(id):
        if id in today.ids:
            return today.fighter(id).name
        if not id:
            return ""
        # A last target or a deed can point to one who has left, and whose name only the cast still has.
        numbers = ["", *(f" {n}" for n in range(1, max(today.last_number.values()) + 1))]
        names = [each.name + number for each in cast for number in numbers]
        return next(each for each in names if normalize_name(each) == id)

    def fighter(each):
        data = to_data(each) | {
            "character_id": cast.index(by_id(cast, each.character_id)),
            "last_target": name(each.last_target),
        }
        del data["id"], data["entrance"]
        return rename(data, character_id="part", last_kind="kind", last_target="target")

    def by_name(numbers):
        return {by_id(cast, id).name: number for id, number in numbers.items()}

    data = to_data(today) | {
        "fighters": [fighter(each) for each in today.fighters],
        "last_number": by_name(today.last_number),
        "last_alias_number": by_name(today.last_alias_number),
    }
    assert data.pop("tags") == []
    del data["off_page"]
    for key in ("done", "queue", "missed", "cut_in", "delayed"):
        data[key] = [name(id) for id in data[key]]
    if throw := data["throw"]:
        pool = rename(throw["pool"], trait_rule="traits")
        throw |= {"who": name(throw["who"]), "target": name(throw["target"]), "pool": pool}
    if deed := data["deed"]:
        del deed["target"]
        data["deed"] = rename(deed | {"who": name(deed["who"])}, public_caption="told")
    return rename(
        data,
        last_number="numbered",
        last_alias_number="shown",
        cut_in="cut",
        initiative_reached="reached",
        turn_begun="begun",
    )


def public(today):
    data = to_data(today)
    for each in data["fighters"]:
        assert each["strip"].pop("tags") == []
        each["strip"] = rename(each["strip"], is_main="main", is_down="down")
        each["figures"] = each["figures"] and rename(each["figures"], full_resistance="full")
    return rename(data, is_over="over", acting="now", up_next="next", fighters="cast")
