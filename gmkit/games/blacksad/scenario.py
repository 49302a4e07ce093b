"""A Blacksad fight: the cast and the damage chart."""

from typing import Annotated, Literal, Self, get_args
from zlib import crc32

from pydantic import BeforeValidator, Field

from gmkit.engine import model
from gmkit.engine.groups import number_group
from gmkit.engine.handouts import Handout, portrait, scenario_handouts
from gmkit.engine.model import Complain, Model, Name, Part, Parts, Text, check_unique
from gmkit.engine.picture import Picture
from gmkit.engine.words import normalize_name, suggest_fix
from gmkit.scenario.tables import read_number_table

Role = Literal["main", "secondary"]
Characteristic = Literal["fortitude", "reflexes", "willpower", "intellect"]
Animal = Literal["cat", "dog", "fox", "bear", "rat", "bull", "crow", "hare", "gator"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
MAX_FIGHTERS, MAX_GROUP, MAX_DRIVE = 100, 50, 30
Score = Annotated[int, Field(ge=1, le=5)]
Figure = Annotated[int, Field(ge=0, le=100)]
Group = Annotated[int, Field(ge=1, le=MAX_GROUP)]
Damage = Annotated[int, Field(ge=0, le=100)]
Traits = Annotated[
    dict[Name, Annotated[int, Field(ge=1, le=3)]],
    BeforeValidator(read_number_table, json_schema_input_type=dict[str, int] | list[str] | str),
]

# The book's chart is not public. These values are ours, and the board says so of each until it is changed.
HOUSE_DAMAGE = {"fists": 2, "club": 3, "knife": 4, "pistol": 5, "shotgun": 7}
# Ours too, but on a chart only if someone uses it. A fight then needs no chart of its own, which would beat the GM's.
RARE_DAMAGE = {"rifle": 6}
MAX_KINDS = 20
BLANK = {
    "title": "A new fight",
    "cast": [
        {"name": "Detective", "role": "main", "fortitude": 3, "reflexes": 4, "willpower": 3, "intellect": 3},
        {"name": "Thug", "count": 2, "fortitude": 3, "reflexes": 3},
    ],
}


class Character(Part):
    """One of the cast. Each member of a group is a fighter with these figures."""

    shorthand = "name"

    name: Name
    role: Role = Field("secondary", description="Main characters are the players', who see their figures.")
    count: Group = Field(1, description="With 3, a Thug becomes Thug 1 to Thug 3.")
    fortitude: Score = 2
    reflexes: Score = 2
    willpower: Score = 2
    intellect: Score = 2
    protection: Figure = Field(0, description="Comes off each hit.")
    traits: Traits = Field({}, max_length=20, description="A line such as “Boxer +2” for each, from 1 to 3.")
    attack: Text = Field("", title="Usual attack", description="A kind from the damage chart.")
    aware: bool = Field(True, description="Anyone unaware opens the fight with a surprise page.")
    hidden: bool = Field(False, description="Off the players' screen until you reveal them.")
    late: bool = Field(False, title="Latecomer", description="Waits off the page until you add them.")
    animal: Animal | None = Field(None, description="How they are drawn. Leave it blank for any.")
    initiative: Figure | None = Field(None, description="Blank for Reflexes + Intellect.")
    defense: Figure | None = Field(None, description="Blank for half Reflexes, rounded up.")
    endurance: Annotated[int, Field(ge=1, le=100)] | None = Field(
        None, description="Blank for Fortitude + Willpower."
    )
    resistance: Annotated[int, Field(ge=1, le=300)] | None = Field(
        None, description="Blank for 3 × Endurance."
    )
    drive: Annotated[int, Field(ge=0, le=MAX_DRIVE)] | None = Field(
        None, description="Blank for Willpower + Intellect, or none for a secondary character."
    )
    image: Picture = ""
    notes: Text = Field("", description="For the GM alone.")

    @property
    def is_main(self) -> bool:
        return self.role == "main"

    @property
    def drawn_as(self) -> Animal:
        return self.animal or ANIMALS[crc32(self.name.encode()) % len(ANIMALS)]


class HouseRules(Model):
    traits: Literal["pips", "successes"] = Field(
        "pips", description="A trait's points raise the faces of action dice, or are each one success."
    )


class Scenario(model.Scenario):
    time_units = ("page",)
    house_rule_keys = ("damage", "house_rules")

    cast: Parts[Character] = Field((), max_length=200)
    damage: dict[Name, Damage] = Field(
        HOUSE_DAMAGE,
        min_length=1,
        max_length=MAX_KINDS,
        title="Damage chart",
        description="Damage for each success. The book's are not public, so gmkit starts with house values.",
    )
    house_rules: HouseRules = HouseRules()

    @property
    def house_kinds(self) -> list[str]:
        """The kinds of attack that still have our made-up values."""
        ours = HOUSE_DAMAGE | RARE_DAMAGE
        return [kind for kind, damage in self.damage.items() if ours.get(normalize_name(kind)) == damage]

    def chart_with_rare_kinds(self) -> dict[str, int]:
        used = {normalize_name(each.attack) for each in self.cast}
        lacking = used.difference(map(normalize_name, self.damage))
        chart = self.damage | {kind: damage for kind, damage in RARE_DAMAGE.items() if kind in lacking}
        return chart if len(chart) <= MAX_KINDS else self.damage

    def usual_attack(self, character: Character) -> str:
        return character.attack or next(iter(self.damage))

    def side(self, role: Role) -> list[Character]:
        return [each for each in self.cast if each.role == role]

    def everyone(self) -> list[tuple[str, Character]]:
        """Each member of each group, by the name that they would have in a fight."""
        return [(name, each) for each in self.cast for name in number_group(each.name, each.count)[0]]

    def cross_check(self, complain: Complain) -> Self:
        check_unique((each.name for each in self.cast), ("cast",), complain)
        chart = self.chart_with_rare_kinds()
        kinds = {normalize_name(kind): kind for kind in chart}
        if len(kinds) < len(chart):
            complain(("damage",), "The damage chart has one kind of attack twice. Keep one.")
        if (size := sum(each.count for each in self.cast if not each.late)) > MAX_FIGHTERS:
            complain(("cast",), f"The cast comes to {size:,}, and the limit is {MAX_FIGHTERS} in one fight.")
        members = {normalize_name(name): each for name, each in self.everyone() if each.count > 1}
        for index, each in enumerate(self.cast):
            if group := members.get(normalize_name(each.name)):
                clash = f"“{each.name}” is also one of the group “{group.name}”. Give each its own name."
                complain(("cast", index), clash)
            if each.attack and normalize_name(each.attack) not in kinds:
                missing = f"The damage chart has no “{each.attack}”. {suggest_fix(each.attack, self.damage)}"
                complain(("cast", index, "attack"), missing)
        return self.replace(
            damage=chart,
            cast=tuple(each.replace(attack=kinds.get(normalize_name(each.attack), "")) for each in self.cast),
        )


def handouts(scenario: Scenario, _: object) -> list[Handout]:
    return [*scenario_handouts(scenario), *(portrait(each.name, each.image) for each in scenario.cast)]
