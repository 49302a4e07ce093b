"""Choices: what the GM has picked on a page but not played, such as a target. They are never logged."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from .actions import Action, encode, encode_choices

# A choice goes to the browser and back as JSON, so it cannot be a tuple or a model.
T = TypeVar("T", bound=str | int | list[Any] | dict[str, Any] | None)


@dataclass(frozen=True)
class Choice(Generic[T]):
    """Declared once, as `HELP = Choice("help", default=True)`, and read as `board.choices[HELP]`.

    At the table it lasts as long as its scene. A move that uses one up ends `.then(HELP.reset())`, and
    undoing that move brings it back.
    """

    name: str
    default: T

    def of(self, owner: str) -> "Choice[T]":
        """The same choice made for one character or thing, which no other can inherit."""
        return Choice(f"{self.name} of {owner}", self.default)

    def set(self, value: T) -> Action:
        return encode_choices({self.name: value})

    def reset(self) -> Action:
        return encode_choices({self.name: None})


def for_whoever_acts(choosing: Action) -> Action:
    """Make these choices for the one whose turn it is, as `.of` would.

    The button does not name them, so a crowd of such buttons need not all be drawn again at each turn.
    """
    return encode("choose_for_actor", choosing.parts().choices)


class Choices:
    """The choices made on one page. None stands for one that has not been made, or has been reset."""

    def __init__(self) -> None:
        self.by_name: dict[str, Any] = {}

    def __getitem__(self, choice: Choice[T]) -> T:
        value = self.by_name.get(choice.name)
        return choice.default if value is None else cast("T", value)

    def __setitem__(self, choice: Choice[T], value: T) -> None:
        self.by_name[choice.name] = value

    def clear(self, *, keep: tuple[Choice[Any], ...] = ()) -> None:
        self.by_name = {choice.name: self[choice] for choice in keep}
