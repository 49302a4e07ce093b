"""Checking values against their annotations, and saying in plain words what is wrong."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from inspect import signature
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic_core import ErrorDetails

from .errors import GmkitError
from .words import in_screen_words, plain_number, truncate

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


def describe_error(error: ErrorDetails) -> str:
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "This")
    phrase = PHRASES.get(error["type"], "{key}: {msg}.")
    return phrase.format(
        key=key, input=truncate(str(error["input"])), msg=error["msg"], **error.get("ctx", {})
    )


@cache
def argument_names(function: Callable[..., object]) -> tuple[str, ...]:
    """The parameters of a move or a dialog, after its context."""
    return tuple(signature(function).parameters)[1:]


@cache
def arguments_model(function: Callable[..., object]) -> type[BaseModel]:
    _, *parameters = signature(function).parameters.values()
    fields: Any = {p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters}
    config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    return create_model(function.__name__, __config__=config, **fields)


def parse_arguments(function: Callable[..., object], given: Mapping[str, Any]) -> dict[str, Any]:
    """Arguments as the function's annotations want them, whether they came from a form or from Python."""
    try:
        return vars(arguments_model(function).model_validate(given))
    except ValidationError as invalid:
        errors = invalid.errors()
    numbers = {str(error["loc"][0]) for error in errors if error["type"] == "int_parsing"}
    respelt = {name: plain_number(given[name]) for name in numbers if isinstance(given[name], str)}
    if any(given[name] != text for name, text in respelt.items()):
        return parse_arguments(function, {**given, **respelt})
    titles = {name: field.title for name, field in arguments_model(function).model_fields.items()}
    for error in errors:  # an argument's title is its label on the screen
        error["loc"] = tuple(titles.get(str(part)) or part for part in error["loc"])
    raise GmkitError(" ".join(in_screen_words(describe_error(error)) for error in errors[:5]))


def check_argument_names(function: Callable[..., object], names: Iterable[str]) -> None:
    """For names that come from code, where a wrong one is a bug and not a refusal."""
    if unknown := set(names).difference(argument_names(function)):
        raise TypeError(f"{function.__name__} takes no argument {min(unknown)!r}")
