"""From data as people type it to a checked scenario, or to all of its faults at once."""

import re
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from .errors import Fault, ScenarioError, Where
from .model import Model, Scenario
from .shape import shape
from .words import clipped, fold, hint, nearest

C = TypeVar("C", bound=Scenario)
MOST_FAULTS = 50
PHRASES = {
    "missing": "{key} is missing. Add it.",
    "int_parsing": "{key} must be a whole number, not “{input}”.",
    "int_parsing_size": "{key} is far too large.",
    "int_from_float": "{key} must be a whole number, not {input}.",
    "int_type": "{key} must be a whole number.",
    "bool_parsing": "{key} must be yes or no, not “{input}”.",
    "bool_type": "{key} must be yes or no.",
    "string_type": "{key} must be plain text. If it has brackets or a colon, put the text in quotes.",
    "string_too_short": "{key} cannot be empty.",
    "string_too_long": "{key} is over the limit of {max_length:,} characters.",
    "greater_than_equal": "{key} must be at least {ge:,}, not {input}.",
    "less_than_equal": "{key} is {input}, and the limit is {le:,}.",
    "too_short": "{key} needs at least {min_length}.",
    "too_long": "{key} is over the limit of {max_length:,} entries.",
    "literal_error": "{key} cannot be “{input}”. Choose {expected}.",
    "model_type": "{key} needs keys under it, each as “key: value”.",
    "dict_type": "{key} needs lines under it, each as “name: value”.",
    "tuple_type": "{key} must be a list.",
    "value_error": "{key}: {error}",
    "extra_forbidden": "This takes no {key}.",
}


def worded(error: ErrorDetails) -> str:
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "This")
    phrase = PHRASES.get(error["type"], "{key}: {msg}.")
    return phrase.format(
        key=key, input=clipped(str(error["input"])), msg=error["msg"], **error.get("ctx", {})
    )


class Tidier:
    """Respells data as its model spells it, and remembers how each path was typed."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.typed: dict[Where, Where] = {(): ()}

    def complain(self, where: Where, message: str) -> None:
        known = next(where[:cut] for cut in range(len(where), -1, -1) if where[:cut] in self.typed)
        self.faults.append(Fault(message, self.typed[known] + where[len(known) :]))
        if len(self.faults) == MOST_FAULTS:
            raise ScenarioError(self.faults)

    def inside(self, annotation: Any, value: Any, where: Where, key: str | int, *typed: str | int) -> Any:
        self.typed[(*where, key)] = self.typed[where] + typed
        return self.tidy(annotation, value, (*where, key))

    def tidy(self, annotation: Any, value: Any, where: Where) -> Any:
        kind, of = shape(annotation)
        match kind, value:
            case "part", _:
                return self.part(of, value, where)
            case "list", list() | tuple():
                items = [(index, item) for index, item in enumerate(value) if item is not None]
                return [self.inside(of, item, where, n, index) for n, (index, item) in enumerate(items)]
            case "list", _:
                many = (
                    re.split(r"\s*[,;]\s*", value) if shape(of).kind == "choice" and text(value) else [value]
                )
                return [self.inside(of, item, where, n) for n, item in enumerate(many) if item != ""]
            case "map", dict():
                return {str(key): self.inside(of, item, where, str(key), key) for key, item in value.items()}
            case "map", [dict(), *_] if all(isinstance(item, dict) for item in value):
                pairs = [pair for item in value for pair in item.items()]
                if len(dict(pairs)) < len(pairs):
                    self.complain(where, f"{where[-1]} gives one of its lines twice. Keep one.")
                return self.tidy(annotation, dict(pairs), where)
            case "choice", _:
                typed = fold(str(value).rstrip("."))
                return next((option for option in of if fold(str(option)) == typed), value)
            case "text", dict() if len(value) == 1:
                return joined(value)
            case "text", int() if not isinstance(value, bool):
                return str(value)
            case "number", str():
                return re.sub(r"(?<=\d),(?=\d{3}\b)", "", value.replace("−", "-").replace("–", "-"))
            case _:
                return value

    def part(self, model: type[Model], value: Any, where: Where) -> Any:
        fields = model.model_fields
        if (
            model.shorthand
            and isinstance(value, dict)
            and len(value) == 1
            and not nearest(str(*value), fields)
        ):
            value = joined(value)
        if model.shorthand and isinstance(value, str):
            return {model.shorthand: value}
        if not isinstance(value, dict):
            return value
        names = {fold(name): name for name in fields}
        tidied, seen = {}, set()
        for key, item in value.items():
            name = names.get(fold(str(key)))
            if name is None:
                self.complain(
                    (*where, key), f"There is no key “{clipped(str(key))}”. {hint(str(key), fields)}"
                )
            elif name in seen:
                self.complain((*where, key), f"“{name}” is given twice. Keep one.")
            elif name and not empty(item, fields[name].annotation):
                tidied[name] = self.inside(fields[name].annotation, item, where, name, key)
            seen.add(name or "")
        return tidied


def text(value: object) -> bool:
    return isinstance(value, str)


def empty(value: object, annotation: Any) -> bool:
    """Left blank. `null` is blank too, except as text, where it may be somebody's name."""
    if shape(annotation).kind == "text":
        return value is None
    return value is None or (isinstance(value, str) and value.strip().lower() in ("", "~", "null"))


def joined(pair: dict[Any, Any]) -> Any:
    """`- Sign: keep out` is one line of text, though YAML reads it as a key and a value."""
    ((key, value),) = pair.items()
    return f"{key}: {value or ''}".strip() if value is None or text(value) else pair


def parse(model: type[C], data: Any) -> C:
    tidier = Tidier()
    tidied = tidier.tidy(model, data, ())
    try:
        scenario: C | None = model.model_validate(tidied)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)[:MOST_FAULTS]
        misspelt = {fault.where[:-1] for fault in tidier.faults}
        for error in errors:
            if error["type"] != "missing" or tidier.typed.get(error["loc"][:-1]) not in misspelt:
                tidier.complain(error["loc"], worded(error))
        scenario = without(model, tidied, [error["loc"] for error in errors])
    earlier = [fault.where for fault in tidier.faults]

    def complain(where: Where, message: str) -> None:
        """Say nothing that may only follow from a fault found already."""
        typed = tidier.typed.get(where, where)
        if not any(fault[: len(typed)] == typed for fault in earlier):
            tidier.complain(where, message)

    scenario = scenario and scenario.checked(complain)
    if tidier.faults or scenario is None:
        raise ScenarioError(tidier.faults)
    return scenario


def without(model: type[C], data: Any, faulty: list[Where]) -> C | None:
    """The scenario less its faulty keys, so that what is left can still be checked."""
    for where in faulty:
        keys = [depth for depth, key in enumerate(where) if isinstance(key, str)]
        with suppress(LookupError, TypeError):
            holder = data
            for key in where[: keys[-1]]:
                holder = holder[key]
            del holder[where[keys[-1]]]
    with suppress(ValidationError):
        return model.model_validate(data)
    return None


def revised(scenario: C, **changes: Any) -> C:
    """A scenario edited in play, held to the same checks as a file."""
    return parse(type(scenario), dict(scenario) | changes)
