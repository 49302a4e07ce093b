"""A table of results for a d6, written as books print it."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from .model import Text
from .words import join_words, truncate


def parse_faces(key: str) -> list[int]:
    """The faces of a d6 in a range as books print it: `1-2`, `1–2`, `1 to 2`, `3, 4, 5`, `5+`."""
    faces: list[int] = []
    for piece in re.split(r",|/|&|\bor\b|\band\b", key[:100].lower()):
        found = re.fullmatch(r"0?([1-6])(?:\s*(?:[-‐-―−~]+|\.\.+|to)\s*0?([1-6])|\s*(\+))?\.?", piece.strip())
        if not found or int(found[2] or 6) < int(found[1]) or len(key) > 100:
            raise ValueError(f"“{truncate(key)}” is not a range on a d6. Write it like 1-2, or 6.")
        faces += range(int(found[1]), int(found[2] or (6 if found[3] else found[1])) + 1)
    return faces


def results_by_face(table: dict[str, str]) -> list[str]:
    results: dict[int, str] = {}
    for key, result in table.items():
        for face in parse_faces(key):
            if face in results:
                raise ValueError(f"{face} has two results in this table. Give each face of the d6 one.")
            results[face] = result
    if gaps := [face for face in range(1, 7) if face not in results]:
        raise ValueError(
            f"{join_words(gaps)} {'have' if len(gaps) > 1 else 'has'} no result. Cover each of 1 to 6."
        )
    return [results[face] for face in range(1, 7)]


def to_table(typed: object) -> object:
    """One result stands for all six faces, and a list gives a result for each."""
    if isinstance(typed, list | tuple):
        if len(typed) not in (1, 6):
            raise ValueError(
                f"A d6 table needs six results, not {len(typed)}, or ranges such as “1-2: Runs”."
            )
        if len(typed) == 1:
            return {"1-6": typed[0]}
        return {str(face): result for face, result in enumerate(typed, 1)}
    return {"1-6": typed} if isinstance(typed, str) else typed


def normalize_ranges(table: dict[str, str]) -> dict[str, str]:
    """The same table with its ranges written one way."""
    runs: list[tuple[int, int, str]] = []
    for face, result in enumerate(results_by_face(table) if table else (), 1):
        first = runs.pop()[0] if runs and runs[-1][2] == result else face
        runs.append((first, face, result))
    return {f"{first}-{last}" if first < last else str(first): result for first, last, result in runs}


D6Table = Annotated[
    dict[str, Annotated[Text, Field(min_length=1)]],
    BeforeValidator(to_table, json_schema_input_type=dict[str, str] | list[str] | str),
    AfterValidator(normalize_ranges),
]
