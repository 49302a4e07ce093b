"""A doodle: pen strokes on a card, written as an SVG path of whole-number moves and lines."""

import re
from functools import lru_cache
from heapq import heappop, heappush
from math import dist, hypot
from typing import Annotated

from pydantic import AfterValidator, Field

WIDTH, HEIGHT = 300, 200
MAX_LENGTH = 30_000  # characters, which is a minute or two of steady drawing
PATTERN = "^(M[0-9]{1,3} [0-9]{1,3}(L[0-9]{1,3} [0-9]{1,3})*)*$"
DOT_LENGTH = 16  # a stroke no longer than this is a dot, such as an eye
Point = tuple[int, int]


def check_doodle(strokes: str) -> str:
    if len(strokes) > MAX_LENGTH:
        raise ValueError(
            f"This doodle is over the limit of {MAX_LENGTH:,} characters. Take a few strokes off it."
        )
    if not re.fullmatch(PATTERN, strokes):
        raise ValueError("This is not a doodle. Draw one on the pad, or leave it out.")
    return strokes


# Checked by hand, so that a refusal does not quote the pattern at a GM.
Doodle = Annotated[
    str,
    AfterValidator(check_doodle),
    Field(json_schema_extra={"format": "doodle", "pattern": PATTERN, "maxLength": MAX_LENGTH}),
]


def parse_strokes(strokes: str) -> list[list[Point]]:
    numbers = (map(int, line.replace("L", " ").split()) for line in strokes.split("M")[1:])
    return [list(zip(each, each, strict=True)) for each in numbers]


def furthest_point(line: list[Point], first: int, last: int) -> tuple[float, int]:
    """The point between two others that strays most from the straight line, and by how much."""
    (ax, ay), (bx, by) = line[first], line[last]
    between, across, down = line[first + 1 : last], bx - ax, by - ay
    if (span := hypot(across, down)) > 8:
        strays = [abs(across * (y - ay) - down * (x - ax)) for x, y in between]
    else:  # a loop, with no line to stray from
        strays, span = [abs(x - ax) + abs(y - ay) for x, y in between], 1
    most = max(strays)
    return most / span, first + 1 + strays.index(most)


def stroke_length(line: list[Point]) -> float:
    return sum(map(dist, line, line[1:]))


@lru_cache(8)
def lines_and_dots(strokes: str) -> tuple[list[list[Point]], list[list[Point]]]:
    """The longest first. It is cached since a new room is drawn at two sizes in one press."""
    measured = sorted(
        ((stroke_length(line), line) for line in parse_strokes(strokes)), key=lambda each: -each[0]
    )
    lines = [line for length, line in measured if length > DOT_LENGTH]
    return lines, [[line[0], line[-1]] for _, line in measured[len(lines) :]]


@lru_cache(1024)
def simplify(strokes: str, points: int) -> list[list[Point]]:
    """The doodle in about so many points, the most telling first (Ramer, Douglas and Peucker).

    Dots say a lot for their size, so they have an allowance of their own.
    """
    lines, dots = lines_and_dots(strokes)
    whole = lines[: points // 3]
    kept = [{0, len(line) - 1} for line in whole]
    gaps: list[tuple[float, int, int, int, int]] = []

    def weigh(n: int, first: int, last: int) -> None:
        if last - first > 1:
            strays, at = furthest_point(whole[n], first, last)
            heappush(gaps, (-strays, n, first, at, last))

    for n, line in enumerate(whole):
        weigh(n, 0, len(line) - 1)
    for _ in range(points - 2 * len(whole)):
        if not gaps or -gaps[0][0] <= 1:  # the rest is only rounding
            break
        _, n, first, at, last = heappop(gaps)
        kept[n].add(at)
        weigh(n, first, at)
        weigh(n, at, last)
    outlines = [[line[at] for at in sorted(chosen)] for line, chosen in zip(whole, kept, strict=True)]
    return outlines + dots[: points // 2]
