"""How much of a hero's card is scribbled over. It is shown to the players, and decides nothing."""

from functools import lru_cache
from itertools import pairwise
from math import dist
from random import Random

from gmkit.engine.doodle import HEIGHT, WIDTH, parse_strokes

ACROSS, DOWN = 24, 16  # patches, each about as wide as the red pen
MAX_SCRATCHES = 36


@lru_cache(64)
def patch_bits(strokes: str) -> int:
    """A bit for each patch of the card that the pen crossed."""
    bits = 0
    for line in parse_strokes(strokes):
        for (ax, ay), (bx, by) in pairwise([line[0], *line]):
            steps = int(dist((ax, ay), (bx, by)) / 6) + 1
            for step in range(steps + 1):
                x, y = ax + (bx - ax) * step // steps, ay + (by - ay) * step // steps
                row, column = min(y * DOWN // HEIGHT, DOWN - 1), min(x * ACROSS // WIDTH, ACROSS - 1)
                bits |= 1 << (row * ACROSS + column)
    return bits


@lru_cache(MAX_SCRATCHES + 1)
def scratch_strokes(count: int) -> str:
    """gmkit's own scribbles, for players with no pen to hand. They visit each twelfth of the card in turn."""
    wobble, strokes = Random(0), ""
    for n in range(count):
        row, column = divmod((n * 7 + 3) % 12, 4)
        for zig in range(6):
            x = column * 75 + zig * 10 + (0 if zig % 2 else 14) + wobble.randint(0, 10)
            y = row * 66 + (52 if zig % 2 else 2) + wobble.randint(0, 14)
            strokes += f"{'L' if zig else 'M'}{x} {y}"
    return strokes


def percent_covered(drawn_bits: int, scratches: int) -> int:
    bits = drawn_bits | patch_bits(scratch_strokes(scratches))
    return round(100 * bits.bit_count() / (ACROSS * DOWN))
