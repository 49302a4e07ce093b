"""What a press asks for. An act is data in the page, and a page's `on_<name>` method carries it out."""

from typing import Any, NamedTuple

from pydantic_core import from_json, to_json


class Act(NamedTuple):
    json: str

    def parts(self) -> tuple[str, list[Any], dict[str, Any], dict[str, Any]]:
        name, args, named, after = from_json(self.json)
        return name, args, named, after

    def then(self, **choices: Any) -> "Act":
        """Make these choices if the act goes through."""
        *call, after = self.parts()
        return Act(to_json([*call, after | choices]).decode())


def act(name: str, /, *args: Any, **named: Any) -> Act:
    return Act(to_json([name, args, named, {}]).decode())


def do(move: str, /, **args: Any) -> Act:
    """Play a move. In a form, the fields are further arguments."""
    return act("do", move, **args)


def choose(**choices: Any) -> Act:
    """Pick something on this page only, such as a target. Nothing is logged."""
    return act("choose", **choices)


def sheet(name: str | None, /, **choices: Any) -> Act:
    """Open a sheet over the page. A move closes it, unless its act ends `.then(sheet=name)`."""
    return choose(sheet=name, **choices)


def go(*route: object) -> Act:
    return act("go", "/".join(map(str, route)))
