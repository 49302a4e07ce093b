"""Playing by touch, and checking what an extra tap would land on."""

import re


def tap(page, name, within=".gm"):
    """Tap the button whose name starts so, and give the box that it stood in."""
    button = page.locator(within).get_by_role("button", name=re.compile("^" + re.escape(name))).first
    box = button.bounding_box()
    button.tap()
    return box


def tap_each(page, *names):
    """Tap, in turn, the first button that has each of these in its name."""
    for name in names:
        page.get_by_role("button", name=name).first.tap()


def controls_in(page, box):
    """The buttons, of the open dialog or else of the board, that now overlap a box."""
    return page.evaluate(
        """({ x, y, width, height }) => {
            const root = document.querySelector(".dialog") ?? document.querySelector(".board");
            return [...root.querySelectorAll("button")].filter(each => {
                const { left, right, top, bottom } = each.getBoundingClientRect();
                return left < x + width && right > x && top < y + height && bottom > y;
            }).map(each => each.textContent);
        }""",
        box,
    )
