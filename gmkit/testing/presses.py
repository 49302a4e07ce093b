"""Driving a page without a browser, by pressing what its HTML offers."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from html import unescape
from random import Random
from typing import NamedTuple

from gmkit.ui.actions import DIALOG, Action
from gmkit.ui.page import Page

AWKWARD_NAMES = ["Страж", "衛兵", "K'tharr", "<b>Boss</b>", "=1+1", '"><script>alert(1)</script>']
NUMBERS = ["0", "1", "1", "2", "3", "5", "-1", "99999999999", "x"]
DOODLE = "M10 10L60 40L20 70"
NEVER_PRESSED = ("go", "replay", "theme", "refuse")
# htpy puts every value in double quotes and escapes it, so these are enough. They are far quicker than HTMLParser.
TAG_NAME = re.compile(r"<([a-zA-Z][^\s/>]*)")
CONTROL_TAG = re.compile(r"<(/form|input|select|textarea|option|\w+(?=[^>]* data-(?:action|key)=))\b([^>]*)>")
ATTRIBUTE = re.compile(r'([^\s=]+)(?:="([^"]*)")?')


class Control(NamedTuple):
    """A button, a form or a field that has an action. `fields` has some values to try in each of its fields."""

    action: Action
    fields: dict[str, list[object]]
    kind: str  # the element's tag, or `sender` for a button that sends its form


@lru_cache(4096)
def parse_attributes(text: str) -> Mapping[str, str | None]:
    return {found[1]: found[2] and unescape(found[2]) for found in ATTRIBUTE.finditer(text)}


class ParsedPage:
    """The controls, the keys and the kinds of element in some HTML."""

    def __init__(self, html: str) -> None:
        self.html = html
        self.controls: list[Control] = []
        self.keys: list[str | None] = []
        self.open_form: Control | None = None
        self.latest_values: list[object] = []
        for tag, attributes in CONTROL_TAG.findall(html):
            if tag == "/form":
                self.open_form = None
            else:
                self.add_element(tag, parse_attributes(attributes))

    @property
    def tags(self) -> set[str]:
        return {name.lower() for name in TAG_NAME.findall(self.html)}

    def add_element(self, tag: str, attributes: Mapping[str, str | None]) -> None:
        control = self.open_form
        if "data-key" in attributes:
            self.keys.append(attributes["data-key"])
        if action := attributes.get("data-action"):
            if self.open_form and "data-sends-form" in attributes:
                control = Control(Action(action), self.open_form.fields, "sender")
            else:
                control = Control(Action(action), {}, tag)
            self.controls.append(control)
            if tag == "form":
                self.open_form = control
        if tag in ("input", "select", "textarea") and (name := attributes.get("name")):
            self.latest_values = [] if tag == "select" else values_to_try(attributes)
            if control:
                control.fields[name] = self.latest_values
        if tag == "option":
            self.latest_values.append(attributes["value"])


def values_to_try(attributes: Mapping[str, str | None]) -> list[object]:
    if "hidden" in attributes:
        return [DOODLE]
    if attributes.get("type") == "checkbox":
        return [True, False]
    typed = NUMBERS if attributes.get("inputmode") == "numeric" else AWKWARD_NAMES
    return [*typed, *[attributes.get("value")] * 6]  # as often as not, it is left as it is


@lru_cache(4096)
def kind_of(action: Action) -> str:
    """Such as `do contest` or `open leave_zone`."""
    method, args, _, choices = action.parts()
    if method == "do":
        return f"do {args[0]}"
    if method == "choose" and choices.get(DIALOG):
        return f"open {choices[DIALOG][0]}"
    return f"choose {' '.join(choices)}" if method == "choose" else method


class RandomPlayer:
    """Each kind of action is as likely as another however many buttons it has, but moves and new things come first."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.accepted: Counter[str] = Counter()  # how often each kind of action went through

    def weight(self, kind: str) -> float:
        if not self.accepted[kind]:
            return 12
        return 4 if kind.startswith("do ") and kind != "do set" else 1

    def press(self, page: Page, html: str = "") -> bool:
        """Press something in the open dialog or else on the page's main part, and say whether it went through.

        Give the page's `html` if it has just been drawn.
        """
        html = html or page.html()
        dialog = html.find('<div class="veil"')
        part = html[dialog:] if dialog >= 0 else html[html.index("<main") : html.rindex("</main>")]
        kinds = defaultdict(list)
        for control in ParsedPage(part).controls:
            if (kind := kind_of(control.action)) not in NEVER_PRESSED:
                kinds[kind].append(control)
        (kind,) = self.random.choices(list(kinds), [self.weight(kind) for kind in kinds])
        action, fields, _ = self.random.choice(kinds[kind])
        picked = {name: self.random.choice(values) for name, values in fields.items() if values}
        filled = {name: value for name, value in picked.items() if value not in ("", None)}
        went_through = page.press(action, filled) is not False
        self.accepted[kind] += went_through
        return went_through
