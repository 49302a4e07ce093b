"""A box of Roguish cards, and any heroes who are ready to go in."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from gmkit.engine import model
from gmkit.engine.doodle import Doodle
from gmkit.engine.model import Complain, Model, Name, Part, Parts, check_unique
from gmkit.engine.words import normalize_name

Pile = Literal["rooms", "monsters", "treasures"]
Side = Literal["north", "east", "south", "west"]
Rank = Literal["puny", "formidable", "legendary"]
TreasureKind = Literal["mundane", "magical", "cursed", "trap", "mimic"]
Calling = Literal["knight", "rogue", "wizard"]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
PILES: tuple[Pile, ...] = ("rooms", "monsters", "treasures")
SIDES: tuple[Side, ...] = ("north", "east", "south", "west")
MAX_CARDS, MAX_HEROES = 300, 10


class Room(Part):
    shorthand = "name"

    name: Name
    doors: tuple[Side, ...] = Field(
        ("north", "south"),
        min_length=1,
        max_length=4,
        description="The card is turned to fit when it is laid.",
    )
    monster: bool = Field(False, description="A monster is drawn when a hero walks in.")
    chest: bool = Field(False, description="A treasure is drawn when a hero loots it.")
    stairs: bool = Field(False, title="Stairs down", description="The last room of its level.")
    feature: Line = Field("", description="A shop, a shrine, a chasm: something to play with.")
    doodle: Doodle = ""


class Monster(Part):
    shorthand = "name"

    name: Name
    rank: Rank = Field("puny", description="A knight gains a level by meeting a legendary one.")
    attack: Line = Field("", title="Special attack")
    doodle: Doodle = ""


class Treasure(Part):
    shorthand = "name"

    name: Name
    kind: TreasureKind = Field("mundane", description="A mimic is a trap that stays to fight.")
    effect: Line = Field("", description="What it does to, or for, whoever finds it.")
    doodle: Doodle = ""


Card = Room | Monster | Treasure
PILE_OF: dict[type[Card], Pile] = {Room: "rooms", Monster: "monsters", Treasure: "treasures"}


class Recruit(Part):
    """A hero who is made before play."""

    shorthand = "name"

    name: Name
    calling: Calling = Field("knight", description="A knight seeks glory, a rogue riches and a wizard power.")
    portrait: Doodle = ""


class HouseRules(Model):
    rooms_before_stairs: int = Field(
        0, ge=0, le=MAX_CARDS, description="Stairs go back in the pile until a level has this many rooms."
    )


class Scenario(model.Scenario):
    time_units = ("level",)

    heroes: Parts[Recruit] = Field((), max_length=MAX_HEROES, description="More can join in play.")
    rooms: Parts[Room] = Field(
        (), max_length=MAX_CARDS, description="About seven a player, one of them with stairs down."
    )
    monsters: Parts[Monster] = Field((), max_length=MAX_CARDS, description="Four or five a player.")
    treasures: Parts[Treasure] = Field((), max_length=MAX_CARDS, description="Four or five a player.")
    house_rules: HouseRules = HouseRules()

    def cross_check(self, complain: Complain) -> Self:
        check_unique((hero.name for hero in self.heroes), ("heroes",), complain)
        check_unique((card.name for card in self.monsters), ("monsters",), complain)
        check_unique((card.name for card in self.treasures), ("treasures",), complain)
        monsters = {normalize_name(card.name) for card in self.monsters}
        for index, card in enumerate(self.treasures):
            if card.kind == "mimic" and normalize_name(card.name) in monsters:
                complain(("treasures", index), f"A monster is called “{card.name}” too. Rename one of them.")
        rooms = (
            room.replace(doors=tuple(side for side in SIDES if side in room.doors)) for room in self.rooms
        )
        return self.replace(rooms=tuple(rooms))


BLANK = {
    "title": "A new dungeon",
    "rooms": [
        {"name": "Guardroom", "doors": ["north", "east", "west"], "monster": True, "chest": True},
        {"name": "Stairwell", "doors": ["north"], "stairs": True},
    ],
    "monsters": [{"name": "Cellar toad"}],
    "treasures": [{"name": "Bent spoon"}],
}
