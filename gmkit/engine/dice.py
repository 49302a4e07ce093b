"""Dice, and rolls that read them as a verdict. One roll serves gmkit's dice, the table's and the odds."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from .errors import GmkitError, require
from .words import join_words, normalize_key, pluralize, truncate

T = TypeVar("T")
Face = int | str | None


class Die(NamedTuple):
    name: str
    sides: int = 6
    color: str = "plain"
    symbols: tuple[str, ...] = ()  # the name of each face, from 1 up, if it has no numbers
    signs: tuple[tuple[str, str], ...] = ()  # what can be typed for a symbol, such as ("!", "danger")
    # It is thrown for the GM's side, so gmkit rolls it when the table rolls only the players'.
    is_gms: bool = False

    def __str__(self) -> str:
        return f"{self.name} (d{self.sides})" if self.name else f"d{self.sides}"

    def parse_face(self, typed: object) -> int:
        """The face that the table means, by number or by symbol."""
        text = normalize_key(typed) if isinstance(typed, str) and typed.isalpha() else str(typed).strip()
        text = dict(self.signs).get(text, text)
        if text in self.symbols:
            return self.symbols.index(text) + 1
        if self.sides == 100 and (pair := re.fullmatch(r"([0-9]0)\+([0-9])", text)):
            text = str(int(pair[1]) + int(pair[2]))
        if text.isdecimal() and len(text) < 9:
            if 1 <= int(text) <= self.sides:
                return int(text)
            if int(text) == 0 and self.sides in (10, 100):  # these dice print their highest face as 0
                return self.sides
        faces = join_words([f"1 to {self.sides}", *dict.fromkeys(self.symbols)], "or")
        raise GmkitError(f"The {self} cannot show {truncate(str(typed))}. It shows {faces}.")

    def landed_on(self, face: int, *, typed: bool = False) -> "Rolled":
        symbol = self.symbols[face - 1] if self.symbols else ""
        return Rolled(self.name, self.sides, face, typed=typed, color=self.color, symbol=symbol)


@dataclass(frozen=True, slots=True)
class Rolled:
    """A die as it fell. `typed` says that it was one of the table's own."""

    name: str
    sides: int
    face: int
    typed: bool = False
    color: str = "plain"
    symbol: str = ""

    def __str__(self) -> str:
        return f"{self.name or f'd{self.sides}'} {self.symbol or self.face}"


class Hand(NamedTuple):
    """Several dice of one kind, and a function that sums up their faces in any order: `Hand(d20, 2, max)`."""

    die: Die
    number: int = 1
    read: Callable[[tuple[int, ...]], Hashable] = itemgetter(0)


@dataclass(frozen=True)
class Roll(Generic[T]):
    """Hands thrown together. `verdict` takes each hand's summary, and gives the result."""

    verdict: Callable[..., T]
    hands: tuple[Hand, ...]

    @property
    def dice(self) -> list[Die]:
        return [hand.die for hand in self.hands for _ in range(hand.number)]

    def read(self, faces: Sequence[int]) -> T:
        left = iter(faces)
        return self.verdict(
            *(hand.read(tuple(next(left) for _ in range(hand.number))) for hand in self.hands)
        )


class Roller(Protocol):
    """The dice that a rule is handed. The odds can work out any rule that uses only this."""

    def roll(self, roll: Roll[T]) -> T: ...


def join_percentiles(faces: Sequence[Face], dice: Sequence[Die]) -> list[Face]:
    """A d100 is often a tens die and a units die. While there are faces to spare, 40 and 7 become `40+7`."""
    joined = list(faces)
    for index, die in enumerate(dice):
        if die.sides == 100 and len(joined) > len(dice):
            pair = f"{str(joined[index]).zfill(2)}+{joined[index + 1]}"
            if re.fullmatch(r"[0-9]0\+[0-9]", pair):
                joined[index : index + 2] = [pair]
    return joined


class Counts(NamedTuple):
    """What a throw can come to, for a player who has counted it already.

    The move takes the two numbers in place of the faces, as arguments named by the plurals of the `words`.
    """

    words: tuple[tuple[str, str], tuple[str, str]]  # such as ("success", "successes"), and another
    possible: frozenset[tuple[int, int]]

    def describe(self, count: Sequence[int]) -> str:
        return ", ".join(pluralize(n, *words) for n, words in zip(count, self.words, strict=True))

    def arguments(self, count: Sequence[int]) -> dict[str, int]:
        return {plural: n for n, (_, plural) in zip(count, self.words, strict=True)}


class DiceNeeded(GmkitError):
    """The table gave too few faces. `dice` is the throw that ran short, and `given` the faces before it."""

    def __init__(
        self, dice: Sequence[Die], given: Sequence[Face], missing: Die, counts: Counts | None
    ) -> None:
        super().__init__(f"Too few dice: the {missing} is missing. This throw is {join_words(dice)}.")
        self.dice, self.given, self.counts = dice, given, counts


class Dice:
    """One move's dice: the table's faces in order where it gave them, and random ones for the rest."""

    def __init__(self, random: Random, given: Sequence[Face] | None = None) -> None:
        require(
            given is None or isinstance(given, list | tuple), "Give the dice as a list, such as [9, 4, 11]."
        )
        self.random, self.given = random, given
        self.rolled: list[Rolled] = []
        self.left_to_gmkit: set[Die] = set()

    def throw(self, *dice: Die, counts: Callable[[], Counts | None] = lambda: None) -> tuple[int, ...]:
        """`counts` is called only if the table has to be asked."""
        done = len(self.rolled)
        if self.given:
            self.given = [*self.given[:done], *join_percentiles(self.given[done:], dice)]
        faces = list(self.given[done : done + len(dice)]) if self.given else []
        # The table cannot know that a die it left to gmkit needs rerolling, so gmkit rerolls that too.
        if self.given is None or (not faces and self.left_to_gmkit.issuperset(dice)):
            faces = [None] * len(dice)
        elif len(faces) < len(dice):
            raise DiceNeeded(dice, self.given[:done], dice[len(faces)], counts())
        for die, face in zip(dice, faces, strict=True):
            # Drawn even for a typed die, so that typing one does not change how a seed rolls the others.
            random_face = self.random.randint(1, die.sides)
            if face is None:
                self.rolled.append(die.landed_on(random_face))
                self.left_to_gmkit.add(die)
            else:
                self.rolled.append(die.landed_on(die.parse_face(face), typed=True))
        return tuple(rolled.face for rolled in self.rolled[done:])

    def roll(self, roll: Roll[T]) -> T:
        return roll.read(self.throw(*roll.dice))

    def draw(self, pile: Sequence[T]) -> T:
        """A card from an unordered pile, so that nothing stored can tell what comes next."""
        return self.random.choice(pile)

    def check_all_used(self) -> None:
        if self.given and len(self.given) > len(self.rolled):
            used = join_words(Die(die.name, die.sides) for die in self.rolled) or "none"
            raise GmkitError(
                f"Too many dice: {pluralize(len(self.given), 'face')} given, and this rolls {used}."
            )
