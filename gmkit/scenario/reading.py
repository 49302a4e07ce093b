"""From data as people type it to a checked scenario, or to all of its faults at once."""

import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from gmkit.engine.errors import Fault, KeyPath, ScenarioError
from gmkit.engine.model import Model
from gmkit.engine.move import ScenarioT
from gmkit.engine.validation import describe_error
from gmkit.engine.words import closest_match, normalize_key, suggest_fix, truncate

from .shape import fields_of, shape_of

MAX_FAULTS = 50


class Tidier:
    """Respells data as its model spells it, and remembers how each path was typed."""

    def __init__(self, *, keep_ids: bool = False) -> None:
        self.keep_ids = keep_ids
        self.faults: list[Fault] = []
        self.typed: dict[KeyPath, KeyPath] = {(): ()}

    def complain(self, where: KeyPath, message: str) -> None:
        known = next(where[:cut] for cut in range(len(where), -1, -1) if where[:cut] in self.typed)
        self.faults.append(Fault(message, self.typed[known] + where[len(known) :]))
        if len(self.faults) == MAX_FAULTS:
            raise ScenarioError(self.faults)

    def tidy_child(
        self, annotation: Any, value: Any, where: KeyPath, key: str | int, *typed: str | int
    ) -> Any:
        self.typed[(*where, key)] = self.typed[where] + typed
        return self.tidy(annotation, value, (*where, key))

    def tidy(self, annotation: Any, value: Any, where: KeyPath) -> Any:
        kind, of = shape_of(annotation)
        match kind, value:
            case "model", _:
                return self.tidy_model(of, value, where)
            case "list", list() | tuple():
                items = [(index, item) for index, item in enumerate(value) if item is not None]
                return [self.tidy_child(of, item, where, n, index) for n, (index, item) in enumerate(items)]
            case "list", _:
                many = [value]
                if shape_of(of).kind == "option" and isinstance(value, str):
                    many = re.split(r"\s*[,;]\s*", value)
                return [self.tidy_child(of, item, where, n) for n, item in enumerate(many) if item != ""]
            case "map", dict():
                return {
                    str(key): self.tidy_child(of, item, where, str(key), key) for key, item in value.items()
                }
            case "map", [dict(), *_] if all(isinstance(item, dict) for item in value):
                pairs = [pair for item in value for pair in item.items()]
                if len(dict(pairs)) < len(pairs):
                    self.complain(where, f"{where[-1]} gives one of its lines twice. Keep one.")
                return self.tidy(annotation, dict(pairs), where)
            case "option", _:
                typed = normalize_key(str(value).rstrip("."))
                return next((option for option in of if normalize_key(str(option)) == typed), value)
            case "text", dict() if len(value) == 1:
                return pair_as_text(value)
            case "text", int() if not isinstance(value, bool):
                return str(value)
            case "number", str():
                return re.sub(r"(?<=\d),(?=\d{3}\b)", "", value.replace("−", "-").replace("–", "-"))
            case _:
                return value

    def tidy_model(self, model: type[Model], value: Any, where: KeyPath) -> Any:
        fields = model.model_fields if self.keep_ids else fields_of(model)
        if is_text_with_a_colon(model, value):
            value = pair_as_text(value)
        if model.shorthand and isinstance(value, str):
            return {model.shorthand: value}
        if not isinstance(value, dict):
            return value
        names = {normalize_key(name): name for name in fields}
        tidied, seen = {}, set()
        for key, item in value.items():
            name = names.get(normalize_key(str(key)))
            if name is None:
                self.complain(
                    (*where, key), f"There is no key “{truncate(str(key))}”. {suggest_fix(str(key), fields)}"
                )
            elif name in seen:
                self.complain((*where, key), f"“{name}” is given twice. Keep one.")
            elif name and not is_blank(item, fields[name].annotation):
                tidied[name] = self.tidy_child(fields[name].annotation, item, where, name, key)
            seen.add(name or "")
        return tidied


def is_text_with_a_colon(model: type[Model], value: object) -> bool:
    """Whether a lone `key: value`, where a model is due, was meant as its shorthand."""
    if not model.shorthand or not isinstance(value, dict) or len(value) != 1:
        return False
    if model.shorthand_is_prose:
        return normalize_key(str(*value)) not in map(normalize_key, fields_of(model))
    return not closest_match(str(*value), fields_of(model))


def is_blank(value: object, annotation: Any) -> bool:
    """Left blank. `null` is blank too, except as text, where it may be somebody's name."""
    if shape_of(annotation).kind == "text":
        return value is None
    return value is None or (isinstance(value, str) and value.strip().lower() in ("", "~", "null"))


def pair_as_text(pair: dict[Any, Any]) -> Any:
    """`- Sign: keep out` is one line of text, though YAML reads it as a key and a value."""
    ((key, value),) = pair.items()
    return f"{key}: {value or ''}".strip() if value is None or isinstance(value, str) else pair


def parse(model: type[ScenarioT], data: Any, *, keep_ids: bool = False) -> ScenarioT:
    tidier = Tidier(keep_ids=keep_ids)
    tidied = tidier.tidy(model, data, ())
    try:
        scenario: ScenarioT | None = model.model_validate(tidied)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)[:MAX_FAULTS]
        misspelt = {fault.where[:-1] for fault in tidier.faults}
        for error in errors:
            if error["type"] != "missing" or tidier.typed.get(error["loc"][:-1]) not in misspelt:
                tidier.complain(error["loc"], describe_error(error))
        scenario = drop_faulty_keys(model, tidied, [error["loc"] for error in errors])
    earlier = [fault.where for fault in tidier.faults]

    def complain(where: KeyPath, message: str) -> None:
        """Say nothing that may only follow from a fault found already."""
        typed = tidier.typed.get(where, where)
        if not any(fault[: len(typed)] == typed for fault in earlier):
            tidier.complain(where, message)

    scenario = scenario and scenario.cross_check(complain)
    if tidier.faults or scenario is None:
        raise ScenarioError(tidier.faults)
    return scenario


def drop_faulty_keys(model: type[ScenarioT], data: Any, faulty: list[KeyPath]) -> ScenarioT | None:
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
