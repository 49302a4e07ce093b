"""Matching what people type, and wording what gmkit says."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from .errors import GmkitError

BRITISH = {"armour": "armor", "defence": "defense", "colour": "color", "rumour": "rumor"}


def caseless(name: str) -> str:
    """Names are the same if they differ only in case, spacing or how an accent is encoded."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(4096)
def fold(key: str) -> str:
    """`Light Dice`, `light-dice` and `lightDice` are one key."""
    return "".join(BRITISH.get(word, word) for word in re.split(r"[\s_\-‐-―]+", caseless(key)))


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    folded = {fold(name): name for name in known}
    return next((folded[hit] for hit in get_close_matches(fold(typed[:200]), folded, 1, cutoff)), None)


def hint(typed: str, known: Iterable[str]) -> str:
    """The mend for a word that is not one of `known`."""
    names = list(known)
    if near := nearest(typed, names):
        return f"Did you mean {near}?"
    return f"Choose from {listed(names[:20], 'or')}." if names else "There are none to choose from."


def pick(typed: str, known: Iterable[str], what: str) -> str:
    """The one of `known` that was meant, in its own spelling."""
    names = list(known)
    for same in (str, caseless, fold):
        for name in names:
            if same(name) == same(typed):
                return name
    raise GmkitError(f"There is no {what} called “{clipped(typed)}”. {hint(typed, names)}")


def clipped(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def listed(items: Iterable[object], last: str = "and") -> str:
    *first, final = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def spoken(key: str) -> str:
    """A key or a meter as a label: `shadow_dice` is Shadow dice, `Thug 1.health` is Thug 1 health."""
    owner, _, name = key.rpartition(".")
    name = re.sub(r"\b(hp|pc|osr|wml)\b", lambda short: short[0].upper(), name.replace("_", " "))
    return f"{owner} {name}" if owner else name[:1].upper() + name[1:]


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…", "”", '"')) else text + "."


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
