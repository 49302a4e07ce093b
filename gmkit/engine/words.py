"""Matching what people type, and wording what gmkit says."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Protocol, TypeVar

from .errors import GmkitError

BRITISH = {"armour": "armor", "defence": "defense", "colour": "color", "rumour": "rumor"}
# What a word processor puts in place of typed punctuation, and what a web page adds unseen.
AS_TYPED = str.maketrans("‘’ʼ´“”„‐‑–—", "''''\"\"\"----", "\xad\u200b\u2060\ufeff")


@lru_cache(4096)
def normalize_name(name: str) -> str:
    """Names are the same if they differ only in case, spacing, style of punctuation or how an accent is encoded."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(AS_TYPED)).casefold().split())


@lru_cache(4096)
def normalize_key(key: str) -> str:
    """`Light Dice`, `light-dice` and `lightDice` are one key."""
    return "".join(BRITISH.get(word, word) for word in re.split(r"[\s_\-‐-―]+", normalize_name(key)))


def closest_match(typed: str, known: Iterable[str]) -> str | None:
    folded = {normalize_key(name): name for name in known}
    hits = get_close_matches(normalize_key(typed[:200]), folded, n=1, cutoff=0.7)
    return folded[hits[0]] if hits else None


def is_one_letter_apart(one: str, other: str) -> bool:
    """Whether a letter added, dropped, changed or swapped with the next makes one into the other."""
    if one == other or abs(len(one) - len(other)) > 1:
        return False
    while one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    is_swap = one[:2] == other[:2][::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]


def suggest_fix(typed: str, known: Iterable[str]) -> str:
    """What to tell someone who typed a word that is not one of `known`."""
    names = list(known)
    if near := closest_match(typed, names):
        return f"Did you mean {near}?"
    return f"Choose from {join_words(names[:20], 'or')}." if names else "There are none to choose from."


def match_name(typed: str, known: Iterable[str], what: str) -> str:
    """The one of `known` that was meant, in its own spelling."""
    names = list(known)
    for same in (str, normalize_name, normalize_key):
        for name in names:
            if same(name) == same(typed):
                return name
    raise GmkitError(f"There is no {what} called “{truncate(typed)}”. {suggest_fix(typed, names)}")


class HasName(Protocol):
    @property
    def name(self) -> str: ...


NamedT = TypeVar("NamedT", bound=HasName)


def find_named(typed: str, things: Iterable[NamedT], what: str) -> NamedT:
    """The one of `things` whose name was meant."""
    by_name = {thing.name: thing for thing in things}
    return by_name[match_name(typed, by_name, what)]


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself or, if that is taken, the name with a number: a second Thug is Thug 2."""
    used = set(map(normalize_name, taken))
    option, number = name, 1
    while normalize_name(option) in used:
        number += 1
        option = f"{name[:290]} {number}"
    return option


def truncate(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def join_words(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *first, final = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def pluralize(count: int, singular: str, plural: str = "") -> str:
    """A count with its noun: `1 move`, `2 moves`."""
    if count == 1:
        return f"1 {singular}"
    return f"{count:,} {plural or singular + 's'}"


def humanize(key: str) -> str:
    """A key or a meter as a label: `shadow_dice` is Shadow dice, `Thug 1.health` is Thug 1 health."""
    owner, _, name = key.rpartition(".")
    name = re.sub(r"\b(hp|ac|pc|osr|wml)\b", lambda short: short[0].upper(), name.replace("_", " "))
    return f"{owner} {name}" if owner else name[:1].upper() + name[1:]


def in_screen_words(message: str) -> str:
    """A message about keys, for someone who has seen only their labels. Anything in quotes stays as it is."""

    def respell(found: re.Match[str]) -> str:
        if found[0].startswith("“"):
            return found[0]
        label = humanize(found[0])
        return label if found.start() == 0 else label[0].lower() + label[1:]

    return re.sub(r"“[^”]*”|^[a-z_]+\b|\b[a-z]+(_[a-z]+)+\b", respell, message)


def plain_number(typed: str) -> str:
    """Without commas between its thousands, and with a plain minus sign."""
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", typed.replace("−", "-").replace("–", "-"))


def escape_markdown(text: str) -> str:
    """One line that Markdown shows as it is."""
    line = re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", text)
    line = re.sub(r"[\\`*_\[\]<>#|&~$]|^[-+]", r"\\\g<0>", line)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", line)


def as_sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…", "”", '"')) else text + "."


def percent(chance: float) -> str:
    """A chance as a whole percentage. Only a certainty shows as 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
