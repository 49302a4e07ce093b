"""Draws The Glass Orchard's handout: `python -m tests.stories.orchard_plan`."""

from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from tests.harness import ROOT

PAPER, INK, GLASS, LEAF, EARTH, RED = "#f1e6c8", "#3b2f20", "#d3e3cd", "#6f9460", "#cdb88f", "#a3321f"


def plan():
    """The glasshouse from the side, as a gardener might sketch it. It leaves out the Potting Shed."""
    picture = Image.new("RGB", (1920, 1080), PAPER)
    pen = ImageDraw.Draw(picture)

    def label(x, y, text, color=INK, size=50):
        pen.text((x, y), text, color, ImageFont.load_default(size), anchor="mm")

    def dotted(*points):
        for (x, y), (to_x, to_y) in pairwise(points):
            dots = round(((to_x - x) ** 2 + (to_y - y) ** 2) ** 0.5 / 34)
            for n in range(dots):
                pen.circle((x + (to_x - x) * n / dots, y + (to_y - y) * n / dots), 7, RED)

    pen.rectangle((0, 780, 1920, 1080), EARTH)
    pen.rounded_rectangle((380, 840, 1200, 990), 40, PAPER, INK, 6)
    pen.rectangle((560, 480, 1480, 780), GLASS, INK, 6)
    pen.pieslice((560, 220, 1480, 740), 180, 360, GLASS, INK, 6)
    for inset in (115, 230, 345):
        pen.arc((560 + inset, 220, 1480 - inset, 740), 180, 360, INK, 2)
    for x, top in ((680, 590), (1360, 570)):
        pen.line((x, 780, x, top), INK, 10)
        for turn in (-1, 1):
            pen.pieslice((x - 50 + 45 * turn, top - 40, x + 50 + 45 * turn, top + 50), 180, 360, LEAF)
    pen.rectangle((1480, 560, 1820, 780), PAPER, INK, 6)
    pen.polygon((1480, 560, 1650, 450, 1820, 560), EARTH, INK, 6)
    pen.line((0, 780, 1920, 780), INK, 8)
    dotted((250, 750), (330, 750), (430, 950), (1130, 950), (1130, 710), (1600, 730))
    dotted((330, 750), (525, 720), (525, 450), (620, 280), (810, 200), (1020, 180), (1020, 560))
    label(1650, 730, "X", RED, 80)
    label(190, 680, "Carters' Yard")
    label(790, 890, "Boilers (hot!)")
    label(400, 450, "Gutters")
    label(1260, 170, "Roof (go softly)")
    label(1020, 620, "Palm House")
    label(1650, 630, "Seed Room")
    label(330, 90, "The Glass Orchard", size=66)
    return picture.resize((960, 540), Image.Resampling.LANCZOS).quantize(32)


if __name__ == "__main__":
    plan().save(ROOT / "scenarios" / "pictures" / "glass-orchard.png", optimize=True)
