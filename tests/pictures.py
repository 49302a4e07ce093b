"""Pictures for the tests."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from gmkit.serve.players_view import players_view


def picture(size=(40, 30), color="red", kind="PNG", mode="RGB", **options):
    saved = BytesIO()
    Image.new(mode, size, color).save(saved, kind, **options)
    return saved.getvalue()


def shown_key(session):
    return "".join(re.findall(r'data-picture="(\w+)"', players_view(session)))


def picture_size(page, selector):
    """Of the picture that a browser has loaded for an element, once it has."""
    element = page.locator(selector).first
    expect(element).to_have_css("background-image", re.compile("url"))
    return element.evaluate("""async element => {
        const image = new Image();
        image.src = getComputedStyle(element).backgroundImage.slice(5, -2);
        await image.decode();
        return [image.width, image.height];
    }""")
