"""From a GM's plain notes to a draft scenario. A line that cannot be placed is kept as a note."""

import re
from itertools import pairwise
from typing import Any

from gmkit.engine.words import normalize_key, normalize_name

BULLET = re.compile(r"([•◦▪·*+–—-]\s|[•◦▪·]|\d{1,2}[.)]\s)\s*")
LABELLED = re.compile(r"([^:]{1,40}):\s*(.*)")
RESULT = re.compile(r"(\d[\d\s,+–—-]{0,20}?)(?:\s*[:.)]\s*|\s+(?=[A-Z]))(.+)")
LISTS = {"guards": "guards", "guard": "guards", "obstacles": "obstacles", "obstacle": "obstacles"}
STATS = {"number": "number", "reaction": "reaction", "reactions": "reaction"}
STATS |= dict.fromkeys(["movement", "movementpattern"], "movement")
STATS |= dict.fromkeys(["special", "specialqualities"], "special")
COUNTS = {"ld": "light_dice", "lightdice": "light_dice", "sd": "shadow_dice", "shadowdice": "shadow_dice"}
Data = dict[str, Any]
EXAMPLE = """The Salt Tower

Causeway
Guards:
- 2 patrols of Lantern Wardens
Obstacles:
- Tide pools that splash

Name: Lantern Warden
Number: 2
Reaction:
1-4: Rings the bell
5-6: Runs"""


def split_label(line: str) -> tuple[str, str]:
    """`Movement Pattern: Fields` as its key and the rest. A line with no colon is all key."""
    found = LABELLED.fullmatch(line)
    key, rest = found.groups() if found else (line, "")
    return normalize_key(key.strip("#*_ ")), rest.removeprefix("**").strip()


class Reader:
    def __init__(self) -> None:
        self.data: Data = {"party": {}, "zones": [], "guards": []}
        self.stray: list[str] = []
        self.zone: Data | None = None
        self.block: Data | None = None
        self.items: list[str] | None = None  # the list of guards or obstacles that is being read
        self.bulleted = False

    def read(self, line: str, above: str, following: str) -> None:
        """`above` is blank after a gap, and `following` is the next line that is not."""
        bullet, after_gap = BULLET.match(line), not above
        text = line[bullet.end() :] if bullet else line
        key, rest = split_label(text)
        if self.block is not None and (
            self.read_stat(key, rest) or self.read_reaction(line) or self.read_reaction(text)
        ):
            return
        if key == "name" and rest:
            self.block, self.zone, self.items = {"name": rest}, None, None
            self.data["guards"].append(self.block)
        elif key in LISTS and not bullet:
            self.begin_list(LISTS[key], rest, following)
        elif key in COUNTS and re.fullmatch(r"[0-9]{1,2}", rest):
            holder = self.data["party"] if COUNTS[key] == "shadow_dice" else self.zone or self.data
            holder[COUNTS[key]] = int(rest)
        elif re.fullmatch(r"zone\d*", key) and rest and "#" not in text.partition(":")[0].lstrip("# "):
            self.begin_zone(rest)
        elif self.names_zone(bool(bullet), following, after_gap):
            described = text.endswith(".") and self.stray[-1:] == [above]
            name = self.stray.pop() if described else text
            self.begin_zone(name.strip("#*: ") or name, notes=text if described else "")
        elif self.items is not None and (bullet or not (self.bulleted or (after_gap and self.items))):
            self.items.append(text)
            self.bulleted = bool(bullet)
        elif not ({"title"} & self.data.keys() or self.data["zones"] or self.block or bullet) and (
            key == "title" or ":" not in text
        ):
            self.data["title"] = rest or text.strip("#* ") or text
        elif self.block and self.block.get("reaction") == {} and split_label(above)[0] == "reaction":
            self.block["reaction"] = text
        else:
            self.stray.append(line)

    def names_zone(self, bullet: bool, following: str, after_gap: bool) -> bool:
        """The line before a list's heading is a zone's name, unless it is the last item of the list above."""
        key, _ = split_label(following)
        if BULLET.match(following) or not (
            key in LISTS or (COUNTS.get(key) == "light_dice" and self.data["zones"])
        ):
            return False
        if self.items is None:
            return not self.zone
        return not bullet and (
            self.bulleted or (after_gap and bool(self.items)) or LISTS.get(key) in (self.zone or {})
        )

    def begin_zone(self, name: str, notes: str = "") -> None:
        self.zone, self.block, self.items = {"name": name, "notes": notes}, None, None
        self.data["zones"].append(self.zone)

    def begin_list(self, name: str, inline: str, following: str) -> None:
        if split_label(following)[0] == "name" and not inline:
            return  # the heading over the stat blocks
        if self.zone is None:
            self.begin_zone(f"Zone {len(self.data['zones']) + 1}")
        assert self.zone is not None
        items = self.zone.setdefault(name, [])
        items += [item.strip() for item in inline.split(";") if item.strip()]
        self.items, self.bulleted = items, bool(inline)

    def read_stat(self, key: str, rest: str) -> bool:
        assert self.block is not None
        name = STATS.get(key)
        if not name or name in self.block or (name == "number" and not re.fullmatch(r"[0-9]{1,3}", rest)):
            return False
        self.block[name] = rest or ({} if name == "reaction" else "")
        return True

    def read_reaction(self, line: str) -> bool:
        """A line of a d6 table, under a bare `Reaction:`."""
        table, found = (self.block or {}).get("reaction"), RESULT.fullmatch(line)
        if not found or not isinstance(table, dict) or found[1] in table:
            return False
        table[found[1]] = found[2]
        return True


def name_pattern(name: str) -> re.Pattern[str]:
    """A name as whole words, however it is spaced, and singular or plural."""
    stem = normalize_key(normalize_name(name[:300]).removeprefix("the ")).removesuffix("s") or name[:300]
    return re.compile(rf"(?<![a-z]){'[ _-]?'.join(map(re.escape, stem))}(e?s)?(?![a-z])")


def read_guard(text: str, blocks: dict[str, re.Pattern[str]]) -> Data:
    """`5 patrols of Castle Guardsmen, on the wall` is five of that stat block, with the line as its note."""
    words = " ".join(map(normalize_key, text.split()))
    kinds = [name for name, pattern in blocks.items() if pattern.search(words)]
    if not kinds:
        return {"name": text}
    kind, count = max(kinds, key=len), re.match(r"([1-9][0-9]{0,2})\s+(?:patrols?(?: of)?\s+)?", text)
    only = normalize_key(text[count.end() if count else 0 :].rstrip(".")) == normalize_key(kind)
    return {"kind": kind, "patrols": int(count[1]) if count else 1, "note": "" if only else text}


def from_notes(text: str) -> Data:
    reader, raw = Reader(), [line.strip() for line in text.splitlines()]
    lines = [(line, above) for above, line in pairwise(["", *raw]) if line]
    for (line, above), (following, _) in pairwise([*lines, ("", "")]):
        reader.read(line, above, following)
    data = reader.data
    blocks = {block["name"]: name_pattern(block["name"]) for block in data["guards"][:200]}
    for zone in data["zones"]:
        zone["guards"] = [read_guard(item, blocks) for item in zone.get("guards", [])]
    return data | {"zones": data["zones"] or [{"name": "Zone 1"}], "notes": "\n".join(reader.stray)}
