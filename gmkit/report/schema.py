"""One JSON Schema for every game's scenarios, for completion in an editor."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import models_json_schema

from gmkit import games
from gmkit.scenario.joining import FileNames


def schema() -> dict[str, Any]:
    refs, definitions = models_json_schema([(game.scenario, "validation") for game in games.every()])
    for ref in refs.values():
        keys = definitions["$defs"][ref["$ref"].rpartition("/")[2]]["properties"]
        keys["include"] = TypeAdapter(FileNames).json_schema()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "gmkit scenario",
        "required": ["game"],
        "properties": {"game": {"enum": games.names()}},
        "allOf": [
            {"if": {"properties": {"game": {"const": game.name}}}, "then": refs[game.scenario, "validation"]}
            for game in games.every()
        ],
        **definitions,
    }
