"""A Blackguard scenario: a Criminal, a caper and its sequels. Whatever is left out is suggested in play."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints

from gmkit.engine import model
from gmkit.engine.model import Complain, Model, Name, Part, Parts, ReadAloud, Text
from gmkit.engine.picture import Picture
from gmkit.engine.words import normalize_key

from . import rules
from .rules import SKILLS, WHITE_DICE, Attempt

SPELLINGS = {normalize_key(name): skill for skill in SKILLS for name in (skill, SKILLS[skill])}
SPELLINGS |= {"b&e": "breaking", "breaking&entering": "breaking"}

Skill = Annotated[rules.Skill, BeforeValidator(lambda typed: SPELLINGS.get(normalize_key(str(typed)), typed))]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
HouseRule = Literal["equipment", "bribes", "safe_style"]


class Criminal(Model):
    shorthand = "name"

    name: Name = "The Criminal"
    description: Text = Field("", description="A line or two.")
    good: Skill | None = Field(None, description="Rolls three white dice.")
    average: Skill | None = Field(None, description="Rolls two.")
    bad: Skill | None = Field(
        None, description="Rolls one. A rank left blank takes a skill that is left over."
    )
    image: Picture = ""

    @property
    def ranks(self) -> dict[rules.Skill, rules.Rank]:
        """Each skill's rank, the good one first."""
        chosen = (self.good, self.average, self.bad)
        spare = (skill for skill in SKILLS if skill not in chosen)
        return {skill or next(spare): rank for skill, rank in zip(chosen, WHITE_DICE, strict=True)}

    @property
    def good_skill(self) -> rules.Skill:
        return next(iter(self.ranks))


class Obstacle(Model):
    shorthand = "name"
    shorthand_is_prose = True

    name: Annotated[Text, Field(min_length=1)]
    note: Text = Field("", description="Never shown, so it can hold the answer.")


class Caper(Model):
    shorthand = "prize"

    place: Line = Field("", description="Where the burglary is. Leave it blank for a suggestion.")
    prize: Line = Field("", description="What is to be stolen. Leave it blank for a suggestion.")
    mystery: Line = Field(
        "", description="A question that the theft answers. Leave it blank for a suggestion."
    )
    answer: Text = Field("", description="Secret until you solve the mystery. It can point to the sequel.")
    read_aloud: ReadAloud = ""
    image: Picture = ""
    obstacles: tuple[Obstacle, ...] = Field(
        (),
        max_length=100,
        description="Met in this order, and hidden until you show them. Five fill a caper.",
    )
    cover: tuple[Name, ...] = Field((), max_length=100, description="Prompts for an inspiration of Stealth.")
    people: tuple[Name, ...] = Field((), max_length=100, description="Prompts for an inspiration of Charm.")
    barriers: tuple[Name, ...] = Field(
        (), max_length=100, description="Prompts for an inspiration of Breaking and Entering."
    )
    swag: tuple[Name, ...] = Field((), max_length=100, description="Small things to steal along the way.")

    @property
    def obstacle_names(self) -> list[str]:
        return [obstacle.name for obstacle in self.obstacles]

    def note_on(self, text: str) -> str:
        return next((obstacle.note for obstacle in self.obstacles if obstacle.name == text), "")


class Sequel(Caper, Part):
    @property
    def label(self) -> str:
        return self.prize or self.place or "Sequel"


class HouseRules(Model):
    equipment: bool = Field(
        False, description="Between capers 1 Cash buys an item, which rerolls one die in each caper."
    )
    bribes: bool = Field(False, description="1 Cash takes away 1 Alert.")
    safe_style: bool = Field(False, description="The Style die has a blank in place of its Danger.")


class Scenario(Caper, model.Scenario):
    time_units = ("caper",)

    # It is its own first caper, so that a file with one caper needs no nesting.
    shorthand = ""

    title: Name = Field("A Caper", description="The players can see this.")
    criminal: Criminal = Criminal()
    sequels: Parts[Sequel] = Field((), max_length=50, description="Offered in turn as each caper ends.")
    house_rules: HouseRules = HouseRules()

    @property
    def capers(self) -> tuple[Caper, ...]:
        return (self, *self.sequels)

    def attempt_with(self, skill: rules.Skill, *, style: bool) -> Attempt:
        whites = WHITE_DICE[self.criminal.ranks[skill]]
        return Attempt(skill, whites, style=style, safe_style=style and self.house_rules.safe_style)

    def cross_check(self, complain: Complain) -> Self:
        taken: dict[rules.Skill, str] = {}
        for rank in WHITE_DICE:
            skill = getattr(self.criminal, rank)
            if skill and taken.setdefault(skill, rank) != rank:
                fix = "Give stealth, charm and breaking one rank each."
                complain(("criminal", rank), f"{SKILLS[skill]} is both {taken[skill]} and {rank}. {fix}")
        return self


BLANK = {
    "title": "A new caper",
    "criminal": {"name": "The Criminal", "good": "stealth", "average": "charm", "bad": "breaking"},
}
