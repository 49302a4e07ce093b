from gmkit.engine.stored import to_data

RELEASED_NAMES = {"left_in_deck": "deck", "next_step": "upcoming"}


def scenario(today):
    return today.model_dump(mode="json")


def with_released_lines(data):
    for beat in data["beats"]:
        for line in beat["lines"]:
            line["sign"] = line.pop("event")
    return data


def state(scene):
    data = to_data(scene.state)
    return data | {"reveal": data["reveal"] and with_released_lines(data["reveal"])}


def public(today):
    return {RELEASED_NAMES.get(key, key): value for key, value in with_released_lines(to_data(today)).items()}
