"""How much of a hero's card is scribbled over. It is shown to the table, and decides nothing."""

from functools import lru_cache
from itertools import pairwise
from math import dist
from random import Random

from gmkit.engine.doodle import HEIGHT, WIDTH, parse_strokes

ACROSS, DOWN = 24, 16  # patches, each about as wide as the red pen
MAX_SCRATCHES = 36


@lru_cache(64)
def patches(strokes: str) -> int:
    """A bit for each patch of the card that the pen crossed."""
    inked = 0
    for line in parse_strokes(strokes):
        for (ax, ay), (bx, by) in pairwise([line[0], *line]):
            steps = int(dist((ax, ay), (bx, by)) / 6) + 1
            for step in range(steps + 1):
                x, y = ax + (bx - ax) * step // steps, ay + (by - ay) * step // steps
                inked |= 1 << min(y * DOWN // HEIGHT, DOWN - 1) * ACROSS + min(
                    x * ACROSS // WIDTH, ACROSS - 1
                )
    return inked


@lru_cache(MAX_SCRATCHES + 1)
def scratches(count: int) -> str:
    """gmkit's own scribbles, for a table with no pen to hand. They visit each twelfth of the card in turn."""
    wobble, strokes = Random(0), ""
    for n in range(count):
        row, column = divmod((n * 7 + 3) % 12, 4)
        for zig in range(6):
            x = column * 75 + zig * 10 + (0 if zig % 2 else 14) + wobble.randint(0, 10)
            y = row * 66 + (52 if zig % 2 else 2) + wobble.randint(0, 14)
            strokes += f"{'L' if zig else 'M'}{x} {y}"
    return strokes


def covered(inked: str, scratched: int) -> int:
    """In hundredths."""
    return round(100 * (int(inked, 16) | patches(scratches(scratched))).bit_count() / (ACROSS * DOWN))
