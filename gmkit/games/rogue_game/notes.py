"""From a GM's notes to the data of a scenario. A line that cannot be placed is kept in the scenario's notes."""

import re
from typing import Any

from gmkit.engine.words import normalize_key, normalize_name
from gmkit.scenario.outline import Line, join_lines, read_outline

Data = dict[str, Any]
EXAMPLE = """# The Salt Tower
Goal: Reach the lamp room

## Causeway
> Fog rolls off the sea.

Guards:
- 2 patrols of Lantern Wardens
Obstacles:
- Tide pools that splash

## Lantern Warden
Number: 2
Reaction: 1-4 Rings the bell; 5-6 Runs"""

# What each label means, as `Line.label` spells it.
ZONE_LISTS = {"guards": "guards", "guard": "guards", "obstacles": "obstacles", "obstacle": "obstacles"}
ZONE_LISTS |= dict.fromkeys(["exits", "exit", "leadsto"], "exits")
TEXTS = {"title": "title", "goal": "goal", "objective": "goal"}
COUNTS = {"ld": "light_dice", "lightdice": "light_dice", "sd": "shadow_dice", "shadowdice": "shadow_dice"}
STATS = {"number": "number", "reaction": "reaction", "reactions": "reaction"}
STATS |= dict.fromkeys(["movement", "movementpattern"], "movement")
STATS |= dict.fromkeys(["special", "specials", "specialqualities"], "special")
SECTIONS = ("statblocks", "statblock", "guardstats", "stats", "bestiary", "zones", "notes")
RESULT = re.compile(r"(\d[\d\s,+–—-]{0,20}?)(?:\s*[:.)]\s*|\s+(?=[A-Z]))(.+)")
NEXT_RESULT = re.compile(r"(?:[;,|]\s*|(?<=\.)\s+)(?=[1-6](?:\s*[–-]\s*[1-6]|\+)?(?:\s*[:.)]|\s+[A-Z]))")
CLOCK = re.compile(r"(.{1,60}?)(?:, ?| \()([1-9][0-9]?)(?: segments)?[).]*")  # `Dawn, 6` or `Dawn (6)`
END = Line("text", "", "")


class Reader:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.headings = [line for line in lines if line.kind == "heading"]
        self.has_title_heading = any(line.level == 1 for line in self.headings)
        self.data: Data = {"party": {}, "zones": [], "guards": []}
        self.unplaced: list[str] = []
        self.zone: Data | None = None
        self.zone_level = 0  # of its heading, if it has one
        self.block: Data | None = None
        self.last_stat = ""
        self.items: list[Line] | None = None  # the list that is being read
        self.list_is_closed = False  # to any line that has no bullet

    def read(self) -> Data:
        for index, line in enumerate(self.lines):
            following = [*self.lines[index + 1 : index + 3], END, END]
            if not (
                self.read_stat(line) or self.read_label(line, following) or self.read_name(line, following)
            ):
                self.read_text(line)
        return self.data

    def read_stat(self, line: Line) -> bool:
        if self.block is None:
            return False
        stat = STATS.get(line.label)
        if stat and stat not in self.block and (stat != "number" or re.fullmatch(r"[0-9]{1,3}", line.rest)):
            self.block[stat] = read_reactions(line.rest) if stat == "reaction" else line.rest
            self.last_stat = stat
            return True
        table = self.block.get("reaction")
        if self.last_stat != "reaction" or not isinstance(table, dict):
            return False
        found = RESULT.fullmatch(f"{line.number}: {line.text}" if line.number else line.text)
        if found and found[1] not in table:
            table[found[1]] = found[2]
            return True
        return False

    def read_label(self, line: Line, following: list[Line]) -> bool:
        """A line such as `Light Dice: 3`, or the heading of a list."""
        label, rest = line.label, line.rest
        if label == "name" and rest:
            self.begin_block(rest)
        elif label in COUNTS and re.fullmatch(r"[0-9]{1,2}", rest):
            holder = self.data["party"] if COUNTS[label] == "shadow_dice" else self.zone or self.data
            holder[COUNTS[label]] = int(rest)
        elif label == "clock" and (clock := CLOCK.fullmatch(rest)):
            self.data.setdefault("counters", []).append({"name": clock[1], "of": int(clock[2])})
        elif label in TEXTS and rest and TEXTS[label] not in self.data:
            self.data[TEXTS[label]] = rest.strip("\"'")
        elif re.fullmatch(r"zone\d*", label) and rest and "#" not in line.text.partition(":")[0]:
            self.begin_zone(rest, line.level)
        elif line.kind == "item" and not line.text.count(":"):
            return False
        elif not rest and (label in SECTIONS or (label in ZONE_LISTS and begins_block(*following[:2]))):
            if label != "notes" or not self.zone or 0 < line.level <= self.zone_level:
                self.zone = None
            self.block, self.items = None, None
        elif label in ZONE_LISTS:
            zone = self.zone or self.begin_zone(f"Zone {len(self.data['zones']) + 1}")
            self.begin_list(zone, ZONE_LISTS[label], rest)
        elif label in ("party", "pcs"):
            self.begin_list(self.data["party"], "members", rest.replace(",", ";"))
        elif label in ("sidegoals", "sidegoal"):
            self.begin_list(self.data, "side_goals", rest)
        else:
            return False
        return True

    def read_name(self, line: Line, following: list[Line]) -> bool:
        """The title, or the name of a zone or of a stat block."""
        name = line.text.strip(": ") or line.text
        if line.kind in ("item", "quote"):
            return False
        if begins_block(line, following[0]) and (
            line.kind == "heading" or (line.after_gap and ":" not in name)
        ):
            self.begin_block(name)
        elif line.kind == "heading":
            if self.is_title(line):
                self.data["title"] = name
            elif self.zone and 0 < self.zone_level < line.level and len(self.zone) > 1:
                return False  # a heading inside a zone
            else:
                if self.zone and 0 < self.zone_level < line.level:  # the heading above only groups zones
                    self.unplaced.append(self.data["zones"].pop()["name"])
                self.begin_zone(name, line.level)
        elif self.is_zone_name(line, following):
            self.begin_zone(name)
        elif "title" not in self.data and not (self.data["zones"] or self.block or self.items is not None):
            if ":" in line.text or line.text.endswith(".") or self.has_title_heading:
                return False
            self.data["title"] = name
        else:
            return False
        return True

    def is_title(self, heading: Line) -> bool:
        """The first heading is the title if it is the only one of the top level."""
        if heading is not self.headings[0] or heading.level != 1 or self.data["zones"]:
            return False
        is_only = all(other.level > 1 for other in self.headings[1:])
        return is_only and self.data.get("title", heading.text) == heading.text

    def is_zone_name(self, line: Line, following: list[Line]) -> bool:
        """With no headings, a zone's name is the line before its first list, or before a sentence and that list."""
        after, next_but_one = following[:2]
        if self.zone_level or line.rest or line.text.endswith((".", "!", "?")):
            return False
        is_description = after.kind == "quote" or (after.kind == "text" and after.text.endswith("."))
        label = next_but_one.label if is_description else after.label
        if label not in ZONE_LISTS and not (COUNTS.get(label) == "light_dice" and self.data["zones"]):
            return False
        if not self.zone or ZONE_LISTS.get(label) in self.zone:
            return True
        return line.after_gap and bool(self.items)  # or else it is more of the list above

    def read_text(self, line: Line) -> None:
        if line.kind == "quote" and (self.zone or not (self.data["zones"] or self.block)):
            add_prose(self.zone or self.data, "read_aloud", line)
        elif self.items is not None and line.kind == "item":
            self.items.append(line)
            self.list_is_closed = True
        elif self.items and line.kind == "text" and self.items[-1].kind == "item" and not line.after_gap:
            self.items[-1] = join_lines(self.items[-1], line)
        elif self.items is not None and line.kind == "text" and not self.is_after_the_list(line):
            self.items.append(line)
        elif self.block and self.last_stat and self.is_more_of_the_stat(line):
            self.block[self.last_stat] = f"{self.block[self.last_stat] or ''} {line.text}".strip()
        elif self.zone:
            self.items = None
            add_prose(self.zone, "notes", line)
        else:
            self.items = None
            self.unplaced.append(as_written(line))

    def is_after_the_list(self, line: Line) -> bool:
        return self.list_is_closed or (line.after_gap and bool(self.items))

    def is_more_of_the_stat(self, line: Line) -> bool:
        so_far = self.block and self.block[self.last_stat]
        is_text = self.last_stat != "number" and (isinstance(so_far, str) or not so_far)
        return is_text and line.kind == "text" and not line.rest and not (line.after_gap and so_far)

    def begin_zone(self, name: str, level: int = 0) -> Data:
        self.zone, self.zone_level, self.block, self.items = {"name": name}, level, None, None
        self.data["zones"].append(self.zone)
        return self.zone

    def begin_block(self, name: str) -> None:
        self.block, self.last_stat, self.zone, self.items = {"name": name}, "", None, None
        self.data["guards"].append(self.block)

    def begin_list(self, holder: Data, key: str, on_the_line: str) -> None:
        self.items, self.block, self.list_is_closed = holder.setdefault(key, []), None, bool(on_the_line)
        assert self.items is not None
        self.items += [
            Line("item", text.strip(), text.strip()) for text in on_the_line.split(";") if text.strip()
        ]
        if key == "exits" and on_the_line:
            self.items = None  # the line names them all, so any bullets under it are the zone's notes


def begins_block(line: Line, following: Line) -> bool:
    if line.label == "name":
        return bool(line.rest)
    return (
        line.kind != "item"
        and line.label not in STATS
        and STATS.get(following.label) in ("number", "reaction")
    )


def read_reactions(text: str) -> str | dict[str, str]:
    """One reaction, or a whole table on one line. With no text, the table's lines are still to come."""
    results = [RESULT.fullmatch(piece.strip()) for piece in NEXT_RESULT.split(text) if piece]
    table = {found[1]: found[2] for found in results if found}
    return table if len(table) == len(results) else text


def as_written(line: Line) -> str:
    if line.kind == "item":
        return f"{line.number}. {line.markdown}" if line.number else f"- {line.markdown}"
    return f"**{line.markdown}**" if line.kind == "heading" else line.markdown


def add_prose(zone: Data, key: str, line: Line) -> None:
    gap = "\n\n" if line.after_gap else "\n"
    zone[key] = f"{zone[key]}{gap}{as_written(line)}" if key in zone else as_written(line)


def singular_words(text: str) -> list[str]:
    """Roughly. A name and its plural need only come to the same thing."""
    endings = {"men": "man", "ves": "f", "ies": "y", "ie": "y", "fe": "f", "es": "", "s": "", "e": ""}
    words = []
    for word in re.findall(r"\w+", normalize_name(text[:300])):
        ending = next(filter(word.endswith, endings), "")
        words.append(normalize_key(word).removesuffix(ending) + endings.get(ending, ""))
    return words


def read_guard(text: str, kinds: dict[str, str]) -> Data:
    """`5 patrols of Castle Guardsmen, on the wall` is five of that stat block, with the line as its note."""
    count = re.search(
        r"^([1-9][0-9]{0,2})\s*(?:[x×]\s+|\s(?:patrols?(?: of)?\s+)?)|\s[x×]\s*([1-9][0-9]{0,2})$", text
    )
    words = singular_words(text.replace(count[0], "", 1) if count else text)
    # A name may be spaced either way, so try each run of whole words, the longest first.
    for length in range(min(len(words), 8), 0, -1):
        for start in range(len(words) - length + 1):
            if kind := kinds.get("".join(words[start : start + length])):
                patrols = int(count[1] or count[2]) if count else 1
                return {"kind": kind, "patrols": patrols, "note": "" if length == len(words) else text}
    return {"name": text}


def read_exits(lines: list[Line], names: dict[str, str]) -> tuple[list[str], list[str]]:
    """The zones that `Sewers, or the Chapel` names, and whatever else was written. `names` is by `zone_key`."""
    found, others = [], []
    for line in lines:
        is_one_name = zone_key(line.text) in names
        pieces = [line.text] if is_one_name else re.split(r",|\bor\b|\band\b", line.text)
        keys = [zone_key(piece) for piece in pieces if piece.strip()]
        found += [names[key] for key in keys if key in names]
        if any(key not in names for key in keys):
            others.append(line.text)
    return found, others


def zone_key(name: str) -> str:
    return normalize_key(re.sub(r"^(back )?(to )?(the )?", "", normalize_name(name).strip(" .")))


def from_notes(text: str) -> Data:
    reader = Reader(read_outline(text))
    data = reader.read()
    kinds = {
        "".join(singular_words(re.sub(r"(?i)^the ", "", block["name"]))): block["name"]
        for block in data["guards"]
    }
    for holder, key in [
        (data, "side_goals"),
        (data["party"], "members"),
        *((z, "obstacles") for z in data["zones"]),
    ]:
        if key in holder:
            holder[key] = [line.text for line in holder[key]]
    for zone in data["zones"]:
        zone["guards"] = [read_guard(line.text, kinds) for line in zone.get("guards", [])]
        if "exits" in zone:
            names = {zone_key(each["name"]): each["name"] for each in data["zones"] if each is not zone}
            zone["exits"], others = read_exits(zone["exits"], names)
            reader.unplaced += [f"Exits of {zone['name']}: {text}" for text in others]
    return data | {"zones": data["zones"] or [{"name": "Zone 1"}], "notes": "\n".join(reader.unplaced)}
