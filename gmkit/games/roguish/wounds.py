"""How much of a hero's card is scribbled over, and gmkit's own scribbles for players with no pen to hand."""

from functools import lru_cache
from itertools import pairwise
from math import dist
from random import Random

from gmkit.engine.doodle import HEIGHT, WIDTH, parse_strokes

ACROSS, DOWN = 24, 16  # patches, each about as wide as the red pen
PATCH = WIDTH / ACROSS
MOSTLY_BARE = 24  # patches, of the 30 or 36 that one scribble covers
FATAL_PERCENT = 95  # a card scribbled over by hand always keeps a few specks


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


def zigzag(part: int) -> str:
    """A scribble that blots out one twelfth of the card, which is six patches wide and five or six high."""
    wobble = Random(part)
    band, column = divmod(part, 4)
    rows = range(DOWN * band // 3, DOWN * (band + 1) // 3)
    left, points = column * 6 * PATCH, []
    for row in rows:
        ends = left + wobble.randint(1, 9), left + 6 * PATCH - wobble.randint(2, 10)
        points += [f"{int(x)} {int(row * PATCH) + wobble.randint(2, 11)}" for x in ends]
    return "M" + "L".join(points)


# In the order that they are used, which hops about the card.
SCRIBBLES = tuple(zigzag((n * 7 + 3) % 12) for n in range(12))


def next_scribble(drawn_bits: int) -> str:
    """The first scribble over a part that is mostly bare, or else the one that hides most. Blank if none hides any."""
    gains = {strokes: (patch_bits(strokes) & ~drawn_bits).bit_count() for strokes in SCRIBBLES}
    best = max(SCRIBBLES, key=lambda strokes: min(gains[strokes], MOSTLY_BARE))
    return best if gains[best] else ""


@lru_cache(64)
def scratch_strokes(count: int) -> str:
    """The lighter scribbles that version 1 made, of which a saved game holds only the count."""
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
