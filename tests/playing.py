"""Driving pages without a browser, by pressing what their HTML offers."""

from html.parser import HTMLParser
from pathlib import Path

import yaml

import gmkit
from gmkit import library
from gmkit.kit.acts import Act

DATA = Path(__file__).with_name("data")
NAMES = ["Страж", "衛兵", "K'tharr", "<b>Boss</b>", "=1+1", '"><script>alert(1)</script>']
NUMBERS = ["0", "1", "1", "2", "3", "5", "-1", "99999999999", "x"]


class Offers(HTMLParser):
    """`found` is each act on a page, with its form's fields and the values that each field offers."""

    def __init__(self, html):
        super().__init__()
        self.found, self.tags, self.keys, self.form, self.menu = [], set(), [], None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.tags.add(tag)
        if "data-key" in given:
            self.keys.append(given["data-key"])
        if "data-act" in given:
            self.found.append((Act(given["data-act"]), fields := {}))
            self.form = fields if tag == "form" else self.form
        if tag in ("input", "select", "textarea") and "name" in given:
            holder = self.found[-1][1] if "data-act" in given else self.form
            typed = NUMBERS if given.get("inputmode") == "numeric" else NAMES
            kinds = {"checkbox": [True, False], "hidden": ["M10 10L60 40L20 70"]}
            self.menu = (
                []
                if tag == "select"
                else kinds.get(
                    "hidden" if "hidden" in given else given.get("type"), typed + [given.get("value")] * 6
                )
            )
            if holder is not None:
                holder[given["name"]] = self.menu
        if tag == "option":
            self.menu.append(given["value"])

    def handle_endtag(self, tag):
        self.form = None if tag == "form" else self.form


def press_at_random(page, chance, skip=("go", "replay", "theme", "refuse")):
    """One press on the open sheet, or else on the board, with any fields filled in. Returns the act and its result."""
    html = page.html()
    sheet = html.find('<div class="veil"')
    part = html[sheet:] if sheet >= 0 else html[html.index("<main") : html.rindex("</main>")]
    offered = [offer for offer in Offers(part).found if offer[0].parts()[0] not in skip]
    # Each kind of act is as likely as any other, however many buttons it has.
    kinds = {}
    for offer in offered:
        name, args, named, _ = offer[0].parts()
        kinds.setdefault(str((name, args[:1], named.get("sheet"))), []).append(offer)
    weights = [4 if kind.startswith("('do'") and "['set']" not in kind else 1 for kind in kinds]
    does, fields = chance.choice(chance.choices(list(kinds.values()), weights)[0])
    filled = {
        name: value
        for name, menu in fields.items()
        if menu and (value := chance.choice(menu)) not in ("", None)
    }
    return does, page.press(does, filled)


def session_of(**scenario):
    return gmkit.start(library.from_data(scenario), seed=1)


def examples(game):
    return [path for path in library.bundled() if gmkit.load(path).game == game.name]


def read_play(path):
    return yaml.safe_load(path.read_bytes())
