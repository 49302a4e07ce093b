"""What Roguish says about callings, monsters and the piles. docs/games/roguish.md says whose each rule is."""

from typing import NamedTuple

from .scenario import SIDES, Calling, Card, Monster, Rank, Room, Treasure


class Path(NamedTuple):
    seeks: str
    gear: tuple[str, str]
    levels_by: str
    # The treasures over which the table is asked whether they earn a level.
    asks_about: tuple[str, ...] = ()


CALLINGS: dict[Calling, Path] = {
    "knight": Path("glory", ("Leather cap", "Short sword"), "a legendary monster"),
    "rogue": Path(
        "riches", ("Thief's tools", "Dagger"), "a great treasure", ("mundane", "magical", "cursed")
    ),
    "wizard": Path("power", ("Pointy hat", "Wand of zapping"), "powerful magic", ("magical", "cursed")),
}
HINTS: dict[Rank, str] = {"puny": "one or two hits", "formidable": "several hits", "legendary": "be clever"}
ENTRANCE = Room(
    name="Entrance", doors=SIDES, feature="The stairs up lead out of the dungeon, from any depth."
)


def advised(players: int) -> dict[str, tuple[int, int]]:
    """The least and most of each card for a table. Three players each make one or two more."""
    low, high = (1, 2) if players == 3 else (0, 0)
    each = {"rooms": (7, 7), "monsters": (4, 5), "treasures": (4, 5)}
    counts = {
        kind: ((least + low) * players, (most + high) * players) for kind, (least, most) in each.items()
    }
    return counts | {"stairs": (players, players)}


def stairs_go_back(laid: int, rooms_before_stairs: int, other_rooms: int) -> bool:
    """The house rule, which gives way when the pile holds nothing but stairs."""
    return laid < rooms_before_stairs and other_rooms > 0


def as_monster(card: Card) -> Monster:
    """A mimic fights as a formidable monster."""
    if isinstance(card, Treasure):
        return Monster(name=card.name, rank="formidable", attack=card.effect)
    assert isinstance(card, Monster)
    return card
