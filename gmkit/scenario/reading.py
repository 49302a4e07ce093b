"""From data as people type it to a checked scenario, or to all of its faults at once."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from gmkit.engine.errors import Fault, KeyPath, ScenarioError
from gmkit.engine.model import Model
from gmkit.engine.move import ScenarioT
from gmkit.engine.validation import describe_error
from gmkit.engine.words import closest_match, normalize_key, plain_number, suggest_fix, truncate

from .shape import Key, Shape, field_extra, fields_of, keys_of, shape_of
from .unquoted import (
    BULLET,
    HYPHENS,
    Slip,
    Unquoted,
    bulleted_items,
    flag_after_name,
    lost_text,
    rows_without_colons,
    several_for_one,
    swallowed_items,
    swallowed_keys,
    without_curly_quotes,
)

MAX_FAULTS = 50


class Tidier:
    """Respells data as its model spells it, and remembers how each path was typed."""

    def __init__(self, *, keep_ids: bool = False) -> None:
        self.keep_ids = keep_ids
        self.faults: list[Fault] = []
        self.typed: dict[KeyPath, KeyPath] = {(): ()}

    def as_typed(self, where: KeyPath) -> KeyPath:
        known = next(where[:cut] for cut in range(len(where), -1, -1) if where[:cut] in self.typed)
        return self.typed[known] + where[len(known) :]

    def complain(self, where: KeyPath, message: str, line: int = 0) -> None:
        self.faults.append(Fault(message, self.as_typed(where), line))
        if len(self.faults) == MAX_FAULTS:
            raise ScenarioError(self.faults)

    def report(self, where: KeyPath, *slips: Iterable[Slip]) -> None:
        """Complain of the first kind of slip that was made. The others would be guesses at the same lines."""
        for message, line in next(filter(None, map(list, slips)), []):
            self.complain(where, message, line)

    def tidy(self, annotation: Any, value: Any, where: KeyPath) -> Any:
        return self.tidy_as(shape_of(annotation), value, where)

    def tidy_child(self, shape: Shape, value: Any, where: KeyPath, key: str | int, *typed: str | int) -> Any:
        if shape.kind == "text" and type(value) is str and typed == (key,):
            return value  # the commonest case, with nothing to respell or to remember
        inside = (*where, key)
        self.typed[inside] = self.typed[where] + typed
        return self.tidy_as(shape, value, inside)

    def tidy_as(self, shape: Shape, value: Any, where: KeyPath) -> Any:
        kind, of = shape
        if kind == "model":
            return self.tidy_model(of, value, where)
        if kind == "list":
            return self.tidy_list(shape_of(of), value, where)
        if kind == "number" and isinstance(value, str) and value.isdigit():
            return str(value)
        if isinstance(value, Unquoted) and kind in ("option", "flag", "number"):
            value = without_curly_quotes(str(value))
        match kind, value:
            case "map", Unquoted():
                self.report(where, lost_text(value), rows_without_colons(value))
                return str(value)
            case "map", dict():
                return {
                    str(key): self.tidy_child(shape_of(of), item, where, str(key), key)
                    for key, item in value.items()
                }
            case "map", [dict(), *_] if all(isinstance(item, dict) for item in value):
                pairs = [pair for item in value for pair in item.items()]
                if len(dict(pairs)) < len(pairs):
                    self.complain(where, f"{where[-1]} gives one of its lines twice. Keep one.")
                return self.tidy_as(shape, dict(pairs), where)
            case "option", _:
                typed = normalize_key(str(value).rstrip("."))
                return next((option for option in of if normalize_key(str(option)) == typed), value)
            case "text", Unquoted():
                self.report(where, lost_text(value))
                return str(value)
            case "text", dict() if len(value) == 1:
                return self.pair_as_text(value, where)
            case "text", int() if not isinstance(value, bool):
                return str(value)
            case "number", str():
                return plain_number(value)
            case _:
                return value

    def tidy_list(self, of: Shape, value: Any, where: KeyPath) -> list[Any]:
        if not isinstance(value, list | tuple):
            return [
                self.tidy_item(of, item, where, n) for n, item in enumerate(self.items_in(of, value, where))
            ]
        places = [place for place, item in enumerate(value) if item is not None]
        return [self.tidy_item(of, value[place], where, n, place) for n, place in enumerate(places)]

    def items_in(self, of: Shape, value: Any, where: KeyPath) -> list[Any]:
        """The items of something that was not written as a list, where a list is due."""
        if isinstance(value, dict) and any(BULLET.match(str(key)) for key in value):
            self.complain(where, f"These bullets are not ones that YAML knows. {HYPHENS}")
            return [str(key) for key in value]
        if isinstance(value, Unquoted) and (items := bulleted_items(value)):
            self.report(where, lost_text(value))
            return [without_curly_quotes(item) for item in items]
        if isinstance(value, str) and of.kind == "option":
            return [item for item in re.split(r"\s*[,;]\s*", value) if item]
        if isinstance(value, Unquoted):
            keys = swallowed_keys(of.of, value) if of.kind == "model" else ()
            self.report(where, lost_text(value), keys, several_for_one(value))
            return [without_curly_quotes(str(value))]
        return [] if value == "" else [value]

    def tidy_item(self, of: Shape, item: Any, where: KeyPath, n: int, *typed: int) -> Any:
        if isinstance(item, Unquoted) and of.kind == "text":
            self.report((*where, *typed), lost_text(item), swallowed_items(item))
            item = without_curly_quotes(str(item))
        return self.tidy_child(of, item, where, n, *typed)

    def pair_as_text(self, pair: dict[Any, Any], where: KeyPath) -> Any:
        """`- Sign: keep out` is one line of text, though YAML reads it as a key and a value."""
        ((key, value),) = pair.items()
        if value is not None and not isinstance(value, str):
            return pair
        if isinstance(value, Unquoted):
            self.report(where, lost_text(value), swallowed_items(value))
        return without_curly_quotes(f"{key}: {value or ''}".strip())

    def text_under_key(self, model: type[Model], key: Key, value: Unquoted, where: KeyPath) -> str:
        """The value of one of a model's keys, with a name in it read as a name."""
        is_name = key.name in (model.shorthand, "title") or field_extra(key.field, "refers")
        if not value.is_one_whole_line:
            keys = swallowed_keys(model, value, is_under_key=True)
            self.report(where, lost_text(value), keys, swallowed_items(value) if is_name else ())
        return without_curly_quotes(str(value)) if is_name else str(value)

    def tidy_model(self, model: type[Model], value: Any, where: KeyPath) -> Any:
        if isinstance(value, Unquoted):
            keys, flags = swallowed_keys(model, value), flag_after_name(model, value)
            self.report(where, lost_text(value), keys, flags, swallowed_items(value))
            value = without_curly_quotes(str(value))
        elif isinstance(value, str) and not model.shorthand and (slips := list(swallowed_keys(model, value))):
            self.report(where, slips)
            return {}
        elif isinstance(value, dict) and is_text_with_a_colon(model, value):
            value = self.pair_as_text(value, where)
            self.report(where, flag_after_name(model, str(value)))
        if model.shorthand and isinstance(value, str):
            return {model.shorthand: value}
        if not isinstance(value, dict):
            return value
        return self.tidy_keys(model, value, where)

    def tidy_keys(self, model: type[Model], value: dict[Any, Any], where: KeyPath) -> dict[str, Any]:
        keys, tidied, seen = keys_of(model), {}, set()
        for typed, item in value.items():
            key = keys.get(normalize_key(str(typed)))
            if not key or (key.field.exclude and not self.keep_ids):
                fix = suggest_fix(str(typed), fields_of(model))
                self.complain((*where, typed), f"There is no key “{truncate(str(typed))}”. {fix}")
                continue
            if key.name in seen:
                self.complain((*where, typed), f"“{key.name}” is given twice. Keep one.")
            elif not is_blank(item, key.shape.kind):
                if isinstance(item, Unquoted) and key.shape.kind == "text":
                    item = self.text_under_key(model, key, item, (*where, typed))
                tidied[key.name] = self.tidy_child(key.shape, item, where, key.name, typed)
            seen.add(key.name)
        return tidied


def is_text_with_a_colon(model: type[Model], value: dict[Any, Any]) -> bool:
    """Whether a lone `key: value`, where a model is due, was meant as its shorthand."""
    if not model.shorthand or len(value) != 1:
        return False
    key = keys_of(model).get(normalize_key(str(*value)))
    if key and not key.field.exclude:
        return False
    return model.shorthand_is_prose or not closest_match(str(*value), fields_of(model))


def is_blank(value: object, kind: str) -> bool:
    """Left blank. `null` is blank too, except as text, where it may be somebody's name."""
    if kind == "text" or not isinstance(value, str):
        return value is None
    if isinstance(value, Unquoted) and value.lost and kind in ("list", "map", "model"):
        return False
    return value.strip().lower() in ("", "~", "null")


def parse(
    model: type[ScenarioT], data: Any, *, keep_ids: bool = False, cross_check: bool = True
) -> ScenarioT:
    tidier = Tidier(keep_ids=keep_ids)
    tidied = tidier.tidy(model, data, ())
    try:
        scenario: ScenarioT | None = model.model_validate(tidied)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)[:MAX_FAULTS]
        found_already = list(tidier.faults)
        for error in errors:
            if not follows_from(found_already, error["type"], tidier.as_typed(error["loc"])):
                tidier.complain(error["loc"], describe_error(error))
        scenario = drop_faulty_keys(model, tidied, [error["loc"] for error in errors])
    earlier = [fault.where for fault in tidier.faults]

    def complain(where: KeyPath, message: str) -> None:
        """Say nothing that may only follow from a fault found already."""
        typed = tidier.as_typed(where)
        if not any(fault[: len(typed)] == typed for fault in earlier):
            tidier.complain(where, message)

    if scenario and cross_check:
        scenario.check_counters(complain)
        scenario = scenario.cross_check(complain)
    if tidier.faults or scenario is None:
        raise ScenarioError(tidier.faults)
    return scenario


def follows_from(faults: list[Fault], error_type: str, where: KeyPath) -> bool:
    """Whether the model's complaint may be only the result of a misspelt key, or of a slip that has its own line."""
    for fault in faults:
        if error_type == "missing" and fault.where[:-1] == where[:-1]:
            return True
        is_on_one_path = all(one == other for one, other in zip(fault.where, where, strict=False))
        if fault.line and is_on_one_path:
            return True
    return False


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
