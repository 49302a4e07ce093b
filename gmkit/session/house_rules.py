"""Keeping one of a scenario's house rules in the GM's defaults, so that every scenario of its game has it."""

from collections.abc import Sequence
from typing import Any

from pydantic import create_model

from gmkit import games
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Model, Scenario
from gmkit.engine.words import normalize_name
from gmkit.scenario import yaml_tree
from gmkit.scenario.joining import parts_model
from gmkit.scenario.reading import Tidier
from gmkit.scenario.text import decode
from gmkit.scenario.writing import edit_yaml
from gmkit.scenario.yaml_text import dump

from .loading import check_defaults, default_sections

HEADING = "# Your defaults. A scenario has what is under its game's name, unless it says otherwise itself."
BY_HAND = "gmkit cannot change defaults.yaml as it is laid out, and has left it alone. Type the rule into it."


def with_rule_kept(raw: bytes, scenario: Scenario, rule: Sequence[str]) -> bytes:
    """The defaults' file with the scenario's value for one rule in it. Its comments and layout stay."""
    game, value = games.find(scenario.game), scenario.model_dump(mode="json")
    for name in rule:
        value = value[name]
    try:
        check_defaults(raw)
    except GmkitError as error:
        raise GmkitError(f"Fix your defaults first. {error}") from None
    key = next((key for each, (key, _) in default_sections(raw).items() if each is game), game.name)
    old = sections_in(raw)
    new = with_value(old, [key, *rule], value)
    if as_text(new) == as_text(old):
        return raw
    text = edited_text(decode(raw), game, key, old, new)
    content = text.replace("\n", "\r\n" if b"\r" in raw else "\n").encode()
    check_defaults(content)
    require(as_text(sections_in(content)) == as_text(new), BY_HAND)
    return content


def sections_in(raw: bytes) -> dict[str, Any]:
    """The data under each game's name, spelt as its model spells it."""
    return {
        key: Tidier().tidy(parts_model(game.scenario), node.plain() or {}, ())
        for game, (key, node) in default_sections(raw).items()
    }


def with_value(data: dict[str, Any] | None, where: Sequence[str], value: Any) -> dict[str, Any]:
    """A table is kept line by line, so that lines that were kept from another scenario stay."""
    data, (key, *rest) = data or {}, where
    if rest:
        return data | {key: with_value(data.get(key), rest, value)}
    if isinstance(value, dict):
        lines = data.get(key) or {}
        spellings = {normalize_name(name): name for name in lines}
        value = lines | {spellings.get(normalize_name(name), name): each for name, each in value.items()}
    return data | {key: value}


def as_text(data: Any) -> Any:
    """For comparing with what is read from a file, where every value is text."""
    if isinstance(data, dict):
        return {key: as_text(value) for key, value in data.items()}
    return str(data).lower()


def edited_text(text: str, game: AnyGame, key: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    if yaml_tree.read(text.encode()).tree.value is None:
        return f"{text.rstrip() or HEADING}\n{dump(new)}\n"
    sections: Any = dict.fromkeys(old, (str, "")) | {key: (parts_model(game.scenario), None)}
    edited = edit_yaml(text, create_model("Defaults", __base__=Model, **sections), old, new, {})
    if edited is None:
        raise GmkitError(BY_HAND)
    return edited
