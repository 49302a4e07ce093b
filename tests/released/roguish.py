from unittest.mock import ANY

from gmkit.engine.stored import to_data


def scenario(today):
    return today.model_dump(mode="json")


def rename(data, **old_names):
    return {old_names.get(name, name): value for name, value in data.items()}


def state(scene):
    today = scene.state

    def place(key):
        """Such as `m3`, for the fourth monster."""
        if key in ("", "entrance"):
            return key
        pile, id = key.split("/", 1)
        ids = [card.id for box in (scene.scenario, today.made) for card in getattr(box, pile)]
        return f"{pile[0]}{ids.index(id)}"

    def hero(today):
        data = rename(
            to_data(today), legends_met="met", asked_about="asked", items_owed="owed", wound_patches="inked"
        )
        del data["id"]
        assert not data.pop("walked_out")
        return data | {
            "loot": list(map(place, today.loot)),
            "met": list(map(place, today.legends_met)),
            "asked": place(today.asked_about),
            "wounds": "".join(today.wounds),
        }

    data = rename(to_data(today), tiles="level", last_found="found")
    del data["made"]
    return data | {
        **today.made.model_dump(mode="json"),
        "level": [to_data(tile) | {"card": place(tile.card)} for tile in today.tiles],
        "foes": [to_data(foe) | {"card": place(foe.card)} for foe in today.foes],
        "heroes": list(map(hero, today.heroes)),
        "turn": today.turn and today.acting.name,
        "found": place(today.last_found),
        "discards": list(map(place, today.discards)),
        "doodles": {place(key): doodle for key, doodle in today.doodles.items()},
        "borrowed": {place(key): copy for key, copy in today.borrowed.items()},
    }


def public(today):
    def counter(token):
        if token.seat is None:
            return [f"foe {token.kind}", token.name]
        return [f"seat{token.seat % 5} {'ghost' if token.kind == 'ghost' else ''}", token.name]

    def spot(room):
        # A card's place needs the scenario, which the players do not get. `state` checks it.
        tile = to_data(room.tile) | {"card": ANY}
        return {
            "tile": tile,
            "name": room.name,
            "strokes": room.strokes,
            "counters": list(map(counter, room.tokens)),
        }

    return {
        "over": today.is_over,
        "depth": today.depth,
        "last_level": today.last_level,
        "in_the_way": list(today.tasks_before_descent),
        "piles": [[pile, size] for pile, size in today.pile_sizes.items()],
        "heroes": [
            rename(to_data(hero), percent_covered="covered", status="standing", has_turn="acting")
            for hero in today.heroes
        ],
        "spots": list(map(spot, today.rooms)),
        "here": today.here,
        "cards": [rename(to_data(face), category="sort") for face in today.cards_here],
    }
