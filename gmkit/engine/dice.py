"""Dice, and rolls that read them as a verdict. One roll serves gmkit's dice, the table's and the odds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from .errors import GmkitError, require
from .words import clipped, counted, fold, listed

T = TypeVar("T")
Face = int | str | None


class Die(NamedTuple):
    """`look` is its colour on screen. `symbols` names the faces, from 1 up, of a die with no numbers."""

    name: str
    sides: int = 6
    look: str = "plain"
    symbols: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} (d{self.sides})" if self.name else f"d{self.sides}"

    def face(self, typed: object) -> int:
        """The face that the table means, by number or by symbol."""
        text = fold(typed) if isinstance(typed, str) and typed.isalpha() else str(typed).strip()
        if text in self.symbols:
            return self.symbols.index(text) + 1
        if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= self.sides:
            return int(text)
        faces = listed([f"1 to {self.sides}", *dict.fromkeys(self.symbols)], "or")
        raise GmkitError(f"The {self} cannot show {clipped(str(typed))}. It shows {faces}.")

    def showing(self, face: int, typed: bool = False) -> "Rolled":
        symbol = self.symbols[face - 1] if self.symbols else ""
        return Rolled(self.name, self.sides, face, typed, self.look, symbol)


@dataclass(frozen=True, slots=True)
class Rolled:
    """A die as it fell. `typed` says that it was one of the table's own."""

    name: str
    sides: int
    face: int
    typed: bool = False
    look: str = "plain"
    symbol: str = ""

    def __str__(self) -> str:
        return f"{self.name or f'd{self.sides}'} {self.symbol or self.face}"


class Hand(NamedTuple):
    """Like dice, and what matters about their faces: `Hand(d20, 2, max)`. Their order must not matter."""

    die: Die
    many: int = 1
    read: Callable[[tuple[int, ...]], Hashable] = itemgetter(0)


@dataclass(frozen=True)
class Roll(Generic[T]):
    """Hands thrown together. `verdict` is given what each hand read."""

    verdict: Callable[..., T]
    hands: tuple[Hand, ...]

    @property
    def dice(self) -> list[Die]:
        return [hand.die for hand in self.hands for _ in range(hand.many)]

    def read(self, faces: Sequence[int]) -> T:
        left = iter(faces)
        return self.verdict(*(hand.read(tuple(next(left) for _ in range(hand.many))) for hand in self.hands))


class Roller(Protocol):
    """All that a rule needs of dice, if the odds are to weigh it."""

    def roll(self, roll: Roll[T]) -> T: ...


class DiceWanted(GmkitError):
    """The table gave too few faces. `dice` is the throw that ran short, and `given` the faces before it."""

    def __init__(self, dice: Sequence[Die], given: Sequence[Face], missing: Die) -> None:
        super().__init__(f"Too few dice: the {missing} is missing. This throw is {listed(dice)}.")
        self.dice, self.given = dice, given


class Dice:
    """One move's dice: the table's faces in order where it gave them, and chance for the rest."""

    def __init__(self, chance: Random, given: Sequence[Face] | None = None) -> None:
        require(
            given is None or isinstance(given, list | tuple), "Give the dice as a list, such as [9, 4, 11]."
        )
        self.chance, self.given = chance, given
        self.rolled: list[Rolled] = []
        self.ours: set[Die] = set()

    def throw(self, *dice: Die) -> tuple[int, ...]:
        done = len(self.rolled)
        faces = list(self.given[done : done + len(dice)]) if self.given else []
        # The table cannot know that a die it left to gmkit needs rerolling, so gmkit rerolls that too.
        if self.given is None or (not faces and self.ours.issuperset(dice)):
            faces = [None] * len(dice)
        elif len(faces) < len(dice):
            raise DiceWanted(dice, self.given[:done], dice[len(faces)])
        for die, face in zip(dice, faces, strict=True):
            ours = self.chance.randint(1, die.sides)
            self.rolled.append(die.showing(ours) if face is None else die.showing(die.face(face), typed=True))
            if face is None:
                self.ours.add(die)
        return tuple(rolled.face for rolled in self.rolled[done:])

    def roll(self, roll: Roll[T]) -> T:
        return roll.read(self.throw(*roll.dice))

    def draw(self, pile: Sequence[T]) -> T:
        """A card from an unordered pile, so that nothing stored can tell what comes next."""
        return self.chance.choice(pile)

    def finish(self) -> None:
        if self.given and len(self.given) > len(self.rolled):
            used = listed(Die(die.name, die.sides) for die in self.rolled) or "none"
            raise GmkitError(
                f"Too many dice: {counted(len(self.given), 'face')} given, and this rolls {used}."
            )
