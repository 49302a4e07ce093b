"""A draft's file, and how one from an earlier gmkit is brought up to date."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any

from gmkit import games
from gmkit.engine.errors import require
from gmkit.engine.model import Model
from gmkit.scenario.changes import Order, match_up
from gmkit.scenario.includes import unsaved_file
from gmkit.scenario.shape import fields_of, shape_of

from .draft_version import Version, in_full

FORMAT = 2


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


class Source(Model):
    """The scenario file that a draft will replace, as it was last read. A new scenario has no `origin`."""

    origin: Path | None = None
    copy_of: Path | None = None  # what a new one was copied from, and will be saved beside
    seen: str = ""  # the digest of its bytes
    base: str = ""  # its text
    crlf: bool = False
    is_guessed: bool = False  # it is not UTF-8, so some of its letters may have been misread

    @property
    def file(self) -> Path:
        """Where its includes are found from."""
        return self.origin or self.copy_of or unsaved_file()

    def encode(self, text: str) -> bytes:
        return text.replace("\n", "\r\n" if self.crlf else "\n").encode()


class DraftFile(Model):
    format: int = FORMAT
    source: Source
    version: Version

    def encode(self) -> bytes:
        """Unlike pydantic, the json module can write a path that is not valid text."""
        return json.dumps(self.model_dump(), default=str).encode()


def read_draft_file(fields: dict[str, Any]) -> DraftFile:
    require(fields["format"] <= FORMAT, "This draft was written by a newer gmkit. Upgrade gmkit to open it.")
    return from_format_1(fields) if fields["format"] == 1 else DraftFile.model_validate(fields)


def from_format_1(fields: dict[str, Any]) -> DraftFile:
    """It has plain text for some things that now have keys, and no record of how its lists were rearranged."""
    source = Source(origin=fields["origin"], seen=fields["seen"], crlf=fields["crlf"])
    text, data = fields["text"], fields["data"]
    if digest(source.encode(text)) == source.seen:
        source = source.replace(base=text)
    written = Version(text=text, file=source.file).data_of_text()
    if data:
        model = games.find(data["game"]).scenario
        data = without_unstated(model, in_full(model, data), written or {})
    orders = guess_orders(written, data)
    return DraftFile(source=source, version=Version(text=text, data=data, orders=orders))


def without_unstated(model: type[Model], data: dict[str, Any], written: dict[str, Any]) -> dict[str, Any]:
    """It has every key, and one that only repeats the game's default must not be saved as the GM's choice."""
    stated = {}
    for name, field in fields_of(model).items():
        value, (kind, of) = data.get(name), shape_of(field.annotation)
        if kind == "model" and value is not None:
            value = without_unstated(of, value, written.get(name) or {})
        is_usual = value in (field.default, [], {}) and not field.is_required()
        if written.get(name) is not None or not is_usual:
            stated[name] = value
    return stated


def guess_orders(old: Any, new: Any, path: str = "") -> dict[str, Order]:
    orders: dict[str, Order] = {}
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            orders |= guess_orders(old[key], new.get(key), f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and old != new:
        orders[path] = match_up(old, new, repr, name_of)
        for was, item in zip(orders[path], new, strict=True):
            if was is not None:
                orders |= guess_orders(old[was], item, f"{path}/{was}")
    return orders


def name_of(item: Any) -> object:
    return (item.get("name") or item.get("kind")) if isinstance(item, dict) else item
