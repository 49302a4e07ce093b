"""What a press asks for. An action is data in the page, and one of the page's `on_` methods carries it out.

Each function here takes the move, dialog or method itself, so that mypy checks its name and its arguments.
"""

from collections.abc import Callable
from typing import Any, Concatenate, NamedTuple, ParamSpec

from htpy import Node
from pydantic_core import from_json, to_json

from gmkit.engine.errors import KeyPath
from gmkit.engine.move import Move, MoveContext, Step, move_name
from gmkit.engine.validation import check_argument_names

P = ParamSpec("P")
DIALOG = "dialog"  # the choice that holds the open dialog's name and arguments


class ActionParts(NamedTuple):
    method: str  # without its `on_`
    args: list[Any]
    kwargs: dict[str, Any]
    choices: dict[str, Any]  # made if the method is not refused


class Action(NamedTuple):
    json: str

    def parts(self) -> ActionParts:
        return ActionParts(*from_json(self.json))

    def then(self, *others: "Action") -> "Action":
        """This action and, if it goes through, some that only set choices or open a dialog."""
        own = self.parts()
        for other in map(Action.parts, others):
            if other.method != "choose":
                raise TypeError("Only a choice or a dialog can follow an action.")
            own.choices.update(other.choices)
        return Action(to_json(own).decode())


def encode(method: str, /, *args: Any, **kwargs: Any) -> Action:
    return Action(to_json([method, args, kwargs, {}]).decode())


def encode_choices(choices: dict[str, Any]) -> Action:
    return Action(to_json(["choose", [], {}, choices]).decode())


# In a field or a form, this sets the choices that the fields are named after. Alone, it only redraws.
CHOOSE = encode_choices({})
CLOSE_DIALOG = encode_choices({DIALOG: None})


def call(method: Callable[Concatenate[Any, P], object], /, *args: P.args, **kwargs: P.kwargs) -> Action:
    """Call a method of the page: `call(Playback.on_step, -1)`. In a form, the fields are further arguments."""
    return encode(method.__name__.removeprefix("on_"), *args, **kwargs)


def do(
    move: Callable[Concatenate[MoveContext[Any, Any], P], Step[Any]], /, *_: P.args, **kwargs: P.kwargs
) -> Action:
    """Play a move: `do(contest, help=False)`."""
    return do_with_fields(move, **kwargs)


def do_with_fields(move: Move, /, **kwargs: object) -> Action:
    """Play a move from a form, whose fields give the rest of its arguments."""
    check_argument_names(move, kwargs)
    return encode("do", move_name(move), **kwargs)


def show_handout(what: str, of: str) -> Action:
    return encode("do", "show", what=what, of=of)


def open_dialog(dialog: Callable[Concatenate[Any, P], Node], /, *_: P.args, **kwargs: P.kwargs) -> Action:
    """Open a dialog over the page. A move closes it, unless its action ends `.then(open_dialog(...))`."""
    check_argument_names(dialog, kwargs)
    return encode_choices({DIALOG: [dialog.__name__, kwargs]})


def go_to(route: str) -> Action:
    return encode("go", route)


def refuse(why: str) -> Action:
    return encode("refuse", why)


def edit_draft(*changes: tuple[KeyPath, object]) -> Action:
    """On the Prepare page, put each value at its path in the scenario."""
    return encode("put", *changes)
