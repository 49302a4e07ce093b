"""Reading the lines of format 1 as today's records. Nothing else knows how that format is spelt.

Its lines have no checksum. A move holds all of its meters and states, and names its scenarios as blobs.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from gmkit.engine.entry import Entry
from gmkit.engine.stored import blob_key

from .records import Blob, Jump, Record


@dataclass(slots=True, eq=False)
class OldEntry(Entry):
    status_line: Annotated[str, Field(validation_alias="standing")]
    public: Any = False  # true, false, or the players' own sentence
    args: Any = None

    def __post_init__(self) -> None:
        if not isinstance(self.public, bool):
            self.public_says, self.public = str(self.public or "") or None, False
        args, self.args = self.args, None
        if args and isinstance(args, dict):
            # These lines name people only in a move's arguments. One who is given with damage is taking it.
            person = args.get("who") or args.get("hero") or args.get("boss") or None
            if person and isinstance(args.get("damage"), int):
                self.target, self.damage = person, args["damage"]
            else:
                self.actor, self.target = person, args.get("target") or args.get("monster") or None


@cache
def old_entry_reader() -> TypeAdapter[OldEntry]:
    return TypeAdapter(OldEntry)


def decode(line: bytes) -> Record:
    """Raises ValueError if the line is damaged, as far as that can be told."""
    try:
        return old_entry_reader().validate_json(line.replace(b'"look":', b'"color":'))  # a field of each die
    except ValidationError:
        match from_json(line):
            case {"jump": int(to)}:
                return Jump(to)
            case {"gmkit": 1, "keep": str(key), "data": data, "seed": str() | None as seed}:
                return Blob(key, data, seed, is_altered=key != blob_key(data))
        raise


def read_position(line: bytes, blobs: Mapping[str, Any]) -> tuple[list[Any], list[Any]]:
    """The scenarios and the scenes after a move. Every game was then at its version 1."""
    move = from_json(line)
    if move["scenes"][-1]["game"] != move["game"]:
        raise ValueError("the line disagrees with itself")
    scenarios = [blobs[scene["scenario"]] for scene in move["scenes"]]
    return scenarios, [scene | {"version": 1} for scene in move["scenes"]]
