"""What Roguish says about callings, monsters and the piles. docs/games/roguish.md says whose each rule is."""

from typing import NamedTuple

from .scenario import SIDES, Calling, Card, Monster, Rank, Room, Treasure, TreasureKind


class CallingRules(NamedTuple):
    seeks: str
    gear: tuple[str, str]
    levels_by: str
    # The kinds of treasure that might earn a level, so the board asks the players whether one does.
    asks_about: tuple[TreasureKind, ...] = ()


CALLINGS: dict[Calling, CallingRules] = {
    "knight": CallingRules("glory", ("Leather cap", "Short sword"), "a legendary monster"),
    "rogue": CallingRules(
        "riches", ("Thief's tools", "Dagger"), "a great treasure", ("mundane", "magical", "cursed")
    ),
    "wizard": CallingRules(
        "power", ("Pointy hat", "Wand of zapping"), "powerful magic", ("magical", "cursed")
    ),
}
HINTS: dict[Rank, str] = {"puny": "one or two hits", "formidable": "several hits", "legendary": "be clever"}
ENTRANCE = Room(
    name="Entrance", doors=SIDES, feature="The stairs up lead out of the dungeon, from any depth."
)


def advised_counts(players: int) -> dict[str, tuple[int, int]]:
    """The least and the most of each card for so many players. Three players each make one or two more."""
    low, high = (1, 2) if players == 3 else (0, 0)
    each = {"rooms": (7, 7), "monsters": (4, 5), "treasures": (4, 5)}
    counts = {
        kind: ((least + low) * players, (most + high) * players) for kind, (least, most) in each.items()
    }
    return counts | {"stairs": (players, players)}


def stairs_go_back(laid: int, rooms_before_stairs: int, other_rooms: int) -> bool:
    """Whether the house rule keeps stairs in the pile. It gives way when the pile holds nothing else."""
    return laid < rooms_before_stairs and other_rooms > 0


def suggested_score(level: int, depth: int, treasures: int) -> int:
    """For a hero who is alive at the end, until their player gives another."""
    return 100 * level + 50 * depth + 25 * treasures


def as_monster(card: Card) -> Monster:
    """A mimic fights as a formidable monster."""
    if isinstance(card, Treasure):
        return Monster(name=card.name, rank="formidable", attack=card.effect)
    assert isinstance(card, Monster)
    return card


def treasure_kind(card: Card) -> TreasureKind:
    assert isinstance(card, Treasure)
    return card.kind


def is_safe(treasure: Card) -> bool:
    return treasure_kind(treasure) in ("mundane", "magical")
