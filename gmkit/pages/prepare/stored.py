"""A draft's file, and how one from an earlier gmkit is brought up to date."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any

from gmkit import games
from gmkit.engine.errors import require
from gmkit.engine.model import Model
from gmkit.scenario.changes import Order, match_up

from .version import Version, in_full

FORMAT = 2


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


class Source(Model):
    """The scenario file that a draft will replace, as it was last read. A new scenario has no `origin`."""

    origin: Path | None = None
    seen: str = ""  # the digest of its bytes
    base: str = ""  # its text
    crlf: bool = False
    is_guessed: bool = False  # it is not UTF-8, so some of its letters may have been misread

    def encode(self, text: str) -> bytes:
        return text.replace("\n", "\r\n" if self.crlf else "\n").encode()


class Stored(Model):
    format: int = FORMAT
    source: Source
    version: Version

    def encode(self) -> bytes:
        """Unlike pydantic, the json module can write a path that is not valid text."""
        return json.dumps(self.model_dump(), default=str).encode()


def read_stored(fields: dict[str, Any]) -> Stored:
    require(fields["format"] <= FORMAT, "This draft was written by a newer gmkit. Upgrade gmkit to open it.")
    return from_format_1(fields) if fields["format"] == 1 else Stored.model_validate(fields)


def from_format_1(fields: dict[str, Any]) -> Stored:
    """It has plain text for some things that now have keys, and no record of how its lists were rearranged."""
    source = Source(origin=fields["origin"], seen=fields["seen"], crlf=fields["crlf"])
    text, data = fields["text"], fields["data"]
    if digest(source.encode(text)) == source.seen:
        source = source.replace(base=text)
    if data:
        data = in_full(games.find(data["game"]).scenario, data)
    orders = guess_orders(Version.from_text(text).data, data)
    return Stored(source=source, version=Version(text=text, data=data, orders=orders))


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
