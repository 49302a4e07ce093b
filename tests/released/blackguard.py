from gmkit.engine.stored import to_data


def scenario(today):
    data = today.model_dump(mode="json")
    for caper in (data, *data["sequels"]):
        caper["obstacles"] = [obstacle["name"] for obstacle in caper["obstacles"]]
    return data


def with_old_names(data, **old_names):
    return {old_names.get(name, name): value for name, value in data.items()}


def state(scene):
    places = [None, *(sequel.id for sequel in scene.scenario.sequels)]

    def last(today):
        return {"before": whole(today.before), "way": to_data(today.method), "lying": to_data(today.dice)}

    def whole(today):
        data = with_old_names(
            to_data(today),
            latest_sequel="plan",
            obstacles_passed="passed",
            challenges="stack",
            prize_in_hand="in_hand",
            last_attempt="last",
        )
        return data | {
            "plan": places.index(today.latest_sequel),
            "last": today.last_attempt and last(today.last_attempt),
        }

    return whole(scene.state)


def public(today):
    data = with_old_names(to_data(today), prize_in_hand="in_hand", description="facing", criminal="name")
    return data | {"skills": [[skill, dice] for skill, dice in today.skills.items()]}
