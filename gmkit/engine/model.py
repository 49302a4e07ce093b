"""The base types of scenarios and states."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
)
from pydantic_core import CoreSchema

from .errors import Where
from .words import caseless, clipped, listed

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100_000)]
Complain = Callable[[Where, str], None]


class Model(BaseModel):
    """A frozen value that can be written to a log."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The field that plain text fills, where a scenario may give text in place of the whole part.
    shorthand: ClassVar[str] = ""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema = handler(core)
        if cls.shorthand:
            handler.resolve_ref_schema(schema)["type"] = ["object", "string"]
        return schema

    def __hash__(self) -> int:
        """Maps are never changed in place here, so a model that holds one can still key a cache."""
        return hash(tuple(frozenset(v.items()) if isinstance(v, dict) else v for v in vars(self).values()))


class Scenario(Model):
    """What every game's scenario has. A field's description is its help on the Prepare page."""

    game: str
    title: Name = Field("Untitled", description="The players can see this.")
    about: Text = Field("", description="A line or two for the lobby.")
    notes: Prose = Field("", description="For the GM alone.")

    def checked(self, complain: Complain) -> Self:
        """Complain of parts that disagree, and give names that refer to other parts their own spelling."""
        return self


def unique(names: Iterable[str], where: Where, complain: Complain) -> None:
    seen = set()
    for index, name in enumerate(names):
        if caseless(name) in seen:
            complain((*where, index), f"“{name}” is here twice. Give each its own name.")
        seen.add(caseless(name))


def faces_of(key: str) -> list[int]:
    """The faces of a d6 in a range as books print it: `1-2`, `1–2`, `1 to 2`, `3, 4, 5`, `5+`."""
    faces: list[int] = []
    for piece in re.split(r",|/|&|\bor\b|\band\b", key[:100].lower()):
        found = re.fullmatch(r"0?([1-6])(?:\s*(?:[-‐-―−~]+|\.\.+|to)\s*0?([1-6])|\s*(\+))?\.?", piece.strip())
        if not found or int(found[2] or 6) < int(found[1]) or len(key) > 100:
            raise ValueError(f"“{clipped(key)}” is not a range on a d6. Write it like 1-2, or 6.")
        faces += range(int(found[1]), int(found[2] or (6 if found[3] else found[1])) + 1)
    return faces


def by_face(table: dict[str, str]) -> list[str]:
    results: dict[int, str] = {}
    for key, result in table.items():
        for face in faces_of(key):
            if face in results:
                raise ValueError(f"{face} has two results in this table. Give each face of the d6 one.")
            results[face] = result
    if gaps := [face for face in range(1, 7) if face not in results]:
        raise ValueError(f"{listed(gaps)} {'have' if gaps[1:] else 'has'} no result. Cover each of 1 to 6.")
    return [results[face] for face in range(1, 7)]


def as_table(typed: object) -> object:
    """One result stands for all six faces, and a list gives a result for each."""
    if isinstance(typed, list | tuple):
        if len(typed) not in (1, 6):
            raise ValueError(
                f"A d6 table needs six results, not {len(typed)}, or ranges such as “1-2: Runs”."
            )
        return {str(face): result for face, result in enumerate(typed, 1)} if typed[1:] else {"1-6": typed[0]}
    return {"1-6": typed} if isinstance(typed, str) else typed


def in_order(table: dict[str, str]) -> dict[str, str]:
    """The same table with its ranges written one way."""
    runs: list[tuple[int, int, str]] = []
    for face, result in enumerate(by_face(table) if table else (), 1):
        first = runs.pop()[0] if runs and runs[-1][2] == result else face
        runs.append((first, face, result))
    return {f"{first}-{last}" if first < last else str(first): result for first, last, result in runs}


D6Table = Annotated[
    dict[str, Annotated[Text, Field(min_length=1)]],
    BeforeValidator(as_table, json_schema_input_type=dict[str, str] | list[str] | str),
    AfterValidator(in_order),
]
