"""A fight as it is prepared: who is in it, and how they roll initiative."""

from typing import Annotated, Literal, Self

from pydantic import Field

from gmkit.engine import model
from gmkit.engine.handouts import Handout, portrait, scenario_handouts
from gmkit.engine.model import Complain, Name, Part, Parts, Text, check_unique
from gmkit.engine.notation import NumberOrDice
from gmkit.engine.picture import Picture

MAX_FIGHTERS = 100
Side = Literal["party", "foes"]
Group = Annotated[int, Field(ge=1, le=50)]
ArmorClass = Annotated[int, Field(ge=-20, le=99)]
BLANK = {
    "title": "A new fight",
    "cast": [{"name": "Hero", "side": "party", "hp": "10"}, {"name": "Bandit", "count": 2, "hp": "1d8"}],
}


class Character(Part):
    """One of the cast. Each member of a group is a fighter."""

    shorthand = "name"

    name: Name
    side: Side = Field("foes", description="The players see the hit points of the party alone.")
    count: Group = Field(1, description="With 3, a Bandit becomes Bandit 1 to Bandit 3.")
    hp: NumberOrDice = Field(
        "", title="Hit points", description="Such as 9 or 2d8. Blank only counts damage."
    )
    ac: ArmorClass | None = Field(None, title="Armor class")
    initiative: NumberOrDice = Field("", description="Such as 12 or d20+2. Blank for the fight's own dice.")
    hidden: bool = Field(False, description="Off the players' screen until you reveal them.")
    late: bool = Field(False, title="Latecomer", description="Waits until you add them.")
    image: Picture = ""
    notes: Text = Field("", description="For the GM alone: attacks, tactics, morale.")


class Scenario(model.Scenario):
    time_units = ("round",)
    house_rule_keys = ("initiative", "by_side")

    initiative: NumberOrDice = Field("d20", description="The dice for a side, or for anyone with none given.")
    by_side: bool = Field(False, description="Each side rolls initiative once, and acts together.")
    cast: Parts[Character] = Field((), max_length=200)

    def cross_check(self, complain: Complain) -> Self:
        check_unique((each.name for each in self.cast), ("cast",), complain)
        if (size := sum(each.count for each in self.cast if not each.late)) > MAX_FIGHTERS:
            complain(("cast",), f"The cast comes to {size:,}, and the limit is {MAX_FIGHTERS} in one fight.")
        return self


def handouts(scenario: Scenario, _: object) -> list[Handout]:
    return [*scenario_handouts(scenario), *(portrait(each.name, each.image) for each in scenario.cast)]
