"""From each stored version of a scene to the next. Released logs depend on these, so they never change."""

from typing import Any

from gmkit.engine.stored import StoredScene, with_ids

Data = dict[str, Any]

# How version 1 stored things.
TILE_FIELDS = ("card", "x", "y", "doors", "stairs", "chest", "lurking")
FOE_FIELDS = ("card", "room", "hits")
CARD_DEFAULTS: dict[str, Data] = {
    "rooms": {
        "doors": ["north", "south"],
        "monster": False,
        "chest": False,
        "stairs": False,
        "feature": "",
        "doodle": "",
    },
    "monsters": {"rank": "puny", "attack": "", "doodle": ""},
    "treasures": {"kind": "mundane", "effect": "", "doodle": ""},
}
UNCHANGED_STATE_FIELDS = ("status", "depth", "last_level", "thrown_out")
UNCHANGED_HERO_FIELDS = (
    *("name", "calling", "seat", "portrait", "level", "room", "gear", "deeds"),
    *("scratches", "fate", "score", "epitaph", "role"),
)


def add_names_and_ids(old: StoredScene) -> StoredScene:
    """Version 1 stored tiles and foes by position, the turn by name, and a card by its place, such as `m3`.

    It also left the defaults out of cards made in play, and kept all of a hero's wounds as one doodle.
    """
    scenario = old.scenario | {name: with_ids(old.scenario[name]) for name in ("heroes", *CARD_DEFAULTS)}
    made = {
        pile: [defaults | card | {"id": f"Made {number}"} for number, card in enumerate(old.state[pile], 1)]
        for pile, defaults in CARD_DEFAULTS.items()
    }
    new_key = {"": "", "entrance": "entrance"}
    for pile in CARD_DEFAULTS:
        for place, card in enumerate(scenario[pile] + made[pile]):
            new_key[f"{pile[0]}{place}"] = f"{pile}/{card['id']}"

    def by_name(fields: tuple[str, ...], values: list[Any]) -> Data:
        data = dict(zip(fields, values, strict=True))
        return data | {"card": new_key[data["card"]]}

    def upgrade_hero(hero: Data) -> Data:
        return {name: hero[name] for name in UNCHANGED_HERO_FIELDS} | {
            "loot": [new_key[card] for card in hero["loot"]],
            "legends_met": [new_key[card] for card in hero["met"]],
            "asked_about": new_key[hero["asked"]],
            "items_owed": hero["owed"],
            "wounds": [hero["wounds"]] if hero["wounds"] else [],
            "wound_patches": hero["inked"],
        }

    heroes = with_ids(map(upgrade_hero, old.state["heroes"]))
    hero_id = {"": ""} | {hero["name"]: hero["id"] for hero in heroes}
    state = {name: old.state[name] for name in UNCHANGED_STATE_FIELDS} | {
        "tiles": [by_name(TILE_FIELDS, tile) for tile in old.state["level"]],
        "foes": [by_name(FOE_FIELDS, foe) for foe in old.state["foes"]],
        "heroes": heroes,
        "turn": hero_id[old.state["turn"]],
        "last_found": new_key[old.state["found"]],
        "discards": [new_key[card] for card in old.state["discards"]],
        "made": made,
        "doodles": {new_key[card]: doodle for card, doodle in old.state["doodles"].items()},
        "borrowed": {new_key[card]: copy for card, copy in old.state["borrowed"].items()},
    }
    return StoredScene(scenario, state)


UPGRADES = (add_names_and_ids,)
