"""What a game that can forecast a whole fight is asked, and what it answers."""

from math import isinf
from typing import Literal, NamedTuple

from .words import percent

Targets = Literal["spread", "focus"]
USUAL_FIGHTS, MAX_FIGHTS = 10_000, 1_000_000


class Tactics(NamedTuple):
    """How everyone is taken to fight, and how many times the fight is played."""

    targets: Targets = "spread"
    drive: bool = True
    traits: bool = False
    fights: int = USUAL_FIGHTS
    seed: int = 0  # fixed, so that one position always gives the same figures


class Risk(NamedTuple):
    """One main character's chances of going down on the way, and of ending up dying."""

    name: str
    down: float
    dying: float


class Forecast(NamedTuple):
    win: float
    down: float  # that any main character is, at some time
    dying: float
    pages: float  # the mean, with the present one. It is infinite if most fights do not end.
    error: float  # the 95% margin on `win`
    endless: float  # the share of fights that did not end, which count as not won
    risks: tuple[Risk, ...]
    assumes: str

    @property
    def length(self) -> str:
        """How long the fight lasts, in words."""
        if self.endless == 1:
            return "This fight cannot end: neither side can do enough harm to finish it."
        stalls = f"It never ends in {percent(self.endless)} of fights, as neither side can do enough harm."
        if isinf(self.pages):
            return stalls
        if not self.pages:
            return "One side is already out of the fight."
        lasts = f"It lasts {self.pages:,.1f} pages on average."
        return f"{lasts} {stalls}" if self.endless else lasts
