"""A Bid on Blood scenario: the bosses, the deck of assassins and the house rules."""

from typing import Annotated, Literal, Self

from pydantic import Field

from gmkit.engine import model
from gmkit.engine.model import Complain, Model, Name, Text, check_unique
from gmkit.engine.words import normalize_name

from .cards import LARGEST_CARD, SLOTS, SMALLEST_CARD, money_or_slot_card

MIN_BOSSES, MAX_BOSSES = 2, 5
PLAIN_ASSASSINS = ("The Knife", "The Pistol", "The Rope", "The Vial", "The Razor", "The Rifle")
THOUSANDS = Field(json_schema_extra={"multipleOf": SMALLEST_CARD})
Amount = Annotated[int, Field(ge=0, le=20_000), THOUSANDS]
BidAmount = Annotated[int, Field(ge=0, le=LARGEST_CARD), THOUSANDS]
TurnsOnBuyer = Literal["outpaid", "equal", "never"]


class Assassin(Model):
    """The designer's own cards are lost, so every ability here is home-made."""

    shorthand = "name"

    name: Name
    purse: Amount = Field(0, description="Money that they arrive with, in thousands: 1000, 2000 and so on.")
    least_fee: Amount = Field(0, description="They refuse a hit on a boss for a smaller total.")
    least_bid: BidAmount = Field(
        0, description="A smaller bid cannot have them killed. The top card is 4000."
    )
    deaf: bool = Field(False, title="Deaf to threats", description="Threats never get their money.")
    turns: TurnsOnBuyer = Field(
        "outpaid",
        title="Turns on the buyer",
        description="When protection is more than the hit (outpaid), at least as much (equal), or never.",
    )
    text: Text = Field("", description="Anything else on the card. The table applies it by hand.")

    @property
    def abilities(self) -> list[str]:
        """Those that the rules enforce, in words."""
        wording = {
            f"Arrives with {self.purse}.": self.purse,
            f"No hit for under {self.least_fee}.": self.least_fee,
            f"Takes {self.least_bid} to kill.": self.least_bid,
            "Deaf to threats.": self.deaf,
            "Never turns on a buyer.": self.turns == "never",
            "Turns on equal money.": self.turns == "equal",
        }
        return [words for words, applies in wording.items() if applies]


class HouseRules(Model):
    ties: Literal["nobody", "earliest"] = Field(
        "nobody", description="Who wins a tie for the top bid or total: nobody, or the earliest seat."
    )
    losing_bids: Literal["returned", "forfeited"] = Field(
        "returned", description="Forfeited money goes to the assassin In Town, if alive."
    )
    threaten: Literal["idle", "always"] = Field(
        "idle", description="With idle, a threat fails if either assassin died or was paid this turn."
    )


class Scenario(model.Scenario):
    time_units = ("turn",)

    bosses: tuple[Name, ...] = Field(
        min_length=MIN_BOSSES, max_length=MAX_BOSSES, description="Two to five, in seat order."
    )
    assassins: tuple[Assassin, ...] = Field(
        (), max_length=200, description="The deck. With fewer than four, plain assassins fill it out."
    )
    house_rules: HouseRules = HouseRules()

    @property
    def deck(self) -> tuple[Assassin, ...]:
        """Every assassin in the game, with plain ones added if there are too few to fill the slots."""
        if len(self.assassins) >= len(SLOTS):
            return self.assassins
        taken = {normalize_name(assassin.name) for assassin in self.assassins}
        return (
            *self.assassins,
            *(Assassin(name=name) for name in PLAIN_ASSASSINS if normalize_name(name) not in taken),
        )

    def assassin(self, name: str) -> Assassin:
        return next(assassin for assassin in self.deck if assassin.name == name)

    def cross_check(self, complain: Complain) -> Self:
        check_unique(self.bosses, ("bosses",), complain)
        check_unique((assassin.name for assassin in self.assassins), ("assassins",), complain)
        for seat, name in enumerate(self.bosses):
            if money_or_slot_card(name):
                complain(("bosses", seat), f"“{name}” is the name of a card. Call this boss something else.")
        for index, assassin in enumerate(self.assassins):
            for key in ("purse", "least_fee", "least_bid"):
                if (amount := getattr(assassin, key)) % SMALLEST_CARD:
                    complain(
                        ("assassins", index, key),
                        f"{key} is {amount}, but money comes in thousands. Write it like 2000.",
                    )
        return self


BLANK = {"title": "A new turf war", "bosses": ["Boss 1", "Boss 2", "Boss 3"]}
