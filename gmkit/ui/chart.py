"""Charts, as inline SVG that stretches to its box."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

WIDTH, HEIGHT = 1000, 100
STYLES = 6
Points = Sequence[tuple[float, float | None]]


def step_path(points: Points, top: float) -> str:
    """The path of a value that holds until it changes. Each x is from 0 to 1, and None leaves a gap."""
    path, last = [], None
    for x, value in points:
        y = None if value is None else round(HEIGHT - 4 - value / top * (HEIGHT - 8))
        if y != last:
            across = round(x * WIDTH)
            if last is None:
                path.append(f"M{across} {y}")
            else:
                path.append(f"H{across}" if y is None else f"H{across}V{y}")
        last = y
    if last is not None:
        path.append(f"H{WIDTH}")
    return "".join(path)


def line_chart(series: Mapping[str, Points], top: float, name: str, marks: Sequence[float] = ()) -> Node:
    """Each line has its own dashes as well as its own colour. `marks` are turning points."""
    ticks = "".join(f"M{x} 0v{HEIGHT}" for x in sorted({round(x * WIDTH / 5) * 5 for x in marks}))
    return h.svg(
        ".chart", viewBox=f"0 0 {WIDTH} {HEIGHT}", preserveAspectRatio="none", role="img", aria_label=name
    )[
        ticks and h.path(".marks", d=ticks),
        [
            h.path(class_=f"line-{n % STYLES}", d=step_path(points, top or 1))
            for n, points in enumerate(series.values())
        ],
    ]


def swatch(n: int) -> Node:
    return h.svg(".swatch", viewBox="0 0 24 8", aria_hidden="true")[
        h.path(class_=f"line-{n % STYLES}", d="M0 4H24")
    ]
