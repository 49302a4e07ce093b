"""The five kinds of record in a log, and how each is spelt as a line. docs/logs.md gives the format."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from gmkit.engine.entry import Entry
from gmkit.engine.meter import MeterValues

FORMAT = 2
# Every later format must open its lines in the same way, so that this one can tell them from damage.
CHECKSUM = b'{"crc":"%08x",'
CHECKSUM_LENGTH = len(CHECKSUM % 0)
LINE_START = b'{"crc":"'
MOVE_START = b'"gmkit":%d,"n":' % FORMAT
# What follows this in a move's line is read only when it is needed. It can be found without reading the JSON:
# no other key has a space before it, and in a string its quotes would be escaped.
DETAILS_START = b', "args":'
ENTRY = TypeAdapter(Entry)


@dataclass(slots=True)
class Jump:
    """An undo, a redo, or playing on from an earlier move."""

    to: int


@dataclass(slots=True)
class Base:
    """A position that moves are stored against. It is itself a patch on the base `on`, or on nothing."""

    base: str
    on: str
    patch: Any
    seed: str | None = None


@dataclass(slots=True)
class Blob:
    """Something large that a state names by its key, such as a doodle."""

    blob: str
    data: Any
    seed: str | None = None
    is_altered: bool = False  # its data no longer matches its key


@dataclass(slots=True)
class Mark:
    """Something that the GM says about a session, such as its name. It is no move, so Undo leaves it alone."""

    mark: str
    value: Any


Record = Entry | Jump | Base | Blob | Mark


class NewerFormatError(Exception):
    """A line is whole, and a later gmkit wrote it."""


def encode(fields: dict[str, Any]) -> bytes:
    return with_checksum(to_json({"gmkit": FORMAT} | fields))


def with_checksum(json: bytes) -> bytes:
    rest = json.removeprefix(b"{")
    return CHECKSUM % crc32(rest) + rest + b"\n"


def move_line(entry: Entry, args: dict[str, Any], base: str, meters: MeterValues, scenes: Any) -> bytes:
    """`meters` and `scenes` are as they differ from the base. Any field that has its default is left out."""
    fields = ENTRY.dump_python(entry, exclude={"meters"}, exclude_defaults=True)
    summary = to_json({"gmkit": FORMAT} | fields | {"base": base, "meters": meters}).removesuffix(b"}")
    return with_checksum(summary + DETAILS_START + to_json(args) + b',"scenes":' + to_json(scenes) + b"}")


def jump_line(to: int) -> bytes:
    return encode({"to": to})


def mark_line(key: str, value: Any) -> bytes:
    return encode({"mark": key, "value": value})


def base_lines(base: Base) -> bytes:
    """Other lines depend on it, so it is written twice."""
    return 2 * encode({"base": base.base, "on": base.on, "seed": base.seed, "patch": base.patch})


def blob_lines(key: str, data: Any) -> bytes:
    return 2 * encode({"blob": key, "data": data})


def checksum_holds(line: bytes) -> bool:
    return line[:CHECKSUM_LENGTH] == CHECKSUM % crc32(line[CHECKSUM_LENGTH:])


def last_record_in(line: bytes) -> bytes:
    """If the end of a line is damaged, the next one runs on from it and is still whole."""
    return line[max(0, line.rfind(LINE_START)) :]


def decode(line: bytes) -> Record:
    """For a line whose checksum holds. Raises ValueError if it is no record even so."""
    if line.startswith(MOVE_START, CHECKSUM_LENGTH):
        end = line.find(DETAILS_START)
        entry: Entry = ENTRY.validator.validate_json(line[:end] + b"}" if end > 0 else line)
        return entry
    match from_json(line):
        case {"gmkit": int(version)} if version > FORMAT:
            raise NewerFormatError
        case {"base": str(key), "on": str(on), "patch": patch, "seed": seed}:
            return Base(key, on, patch, seed)
        case {"to": int(to)}:
            return Jump(to)
        case {"mark": str(key), "value": value}:
            return Mark(key, value)
        case {"blob": str(key), "data": data}:
            return Blob(key, data)
    raise ValueError("not a record")
