"""Moves and dice as rows, and rows as data frames."""

from itertools import chain
from typing import TYPE_CHECKING, Any

from gmkit.engine.entry import Entry
from gmkit.engine.game import Row

if TYPE_CHECKING:
    import pandas as pd

CATEGORIES = ("game", "move")
# Those columns whose type pandas cannot tell when they are empty.
MOVE_TYPES: dict[str, Any] = {
    "actor": "string",
    "target": "string",
    "damage": "Int64",
    "roll": "string",
    "chance": "Float64",
    "came": "boolean",
}
DIE_TYPES = {"n": "Int64", "name": "string", "sides": "Int64", "face": "Int64", "typed": "boolean"}


def move_row(entry: Entry) -> Row:
    return {
        "n": entry.n,
        "time": entry.at,
        "game": entry.game,
        "title": entry.title,
        "chapter": entry.chapter,
        "move": entry.move,
        "says": entry.says,
        "actor": entry.actor,
        "target": entry.target,
        "damage": entry.damage,
        "dice": " ".join(str(die.face) for die in entry.dice),
        "typed": any(die.typed for die in entry.dice),
        "roll": entry.luck and entry.luck.of,
        "chance": entry.luck and entry.luck.chance,
        "came": entry.luck and entry.luck.came,
        **entry.meters,
    }


def moves_frame(rows: list[Row]) -> "pd.DataFrame":
    import pandas as pd

    def column(name: str) -> Any:
        values: list[Any] = [row.get(name) for row in rows]
        if name == "time":
            return pd.to_datetime(values, utc=True)
        if name in CATEGORIES:
            return pd.Categorical(pd.array(values))
        return pd.array(values, dtype=MOVE_TYPES.get(name))

    names = dict.fromkeys(chain.from_iterable(rows))
    return pd.DataFrame({name: column(name) for name in names})


def dice_frame(entries: list[Entry]) -> "pd.DataFrame":
    import pandas as pd

    rows: list[Any] = [
        (entry.n, die.name, die.sides, die.face, die.typed) for entry in entries for die in entry.dice
    ]
    return pd.DataFrame(rows, columns=list(DIE_TYPES)).astype(DIE_TYPES)
