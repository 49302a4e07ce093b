"""The base types of scenarios and states."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetJsonSchemaHandler, StringConstraints
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import CoreSchema

from .errors import Fault, KeyPath
from .picture import Picture
from .words import escape_markdown, humanize, join_words, normalize_name, truncate, unused_name

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100_000)]
ReadAloud = Annotated[Text, Field(description="In Markdown. The players see it when you press Show.")]
# Reports a fault, given the path of the key that it is in and a message.
Complain = Callable[[KeyPath, str], None]
ID_LENGTH = 24
T = TypeVar("T")


class Model(BaseModel):
    """A frozen value that can be written to a log."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The field that plain text fills, where a scenario may give text in place of the whole model.
    shorthand: ClassVar[str] = ""
    # Whether that text is usually a sentence. If so `Flame: ten feet high` is text, and not a misspelt `name`.
    shorthand_is_prose: ClassVar[bool] = False

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed. The new values are not validated."""
        self.check_field_names(changes)
        # As pickling does it, which takes half as long as `model_copy`.
        state, copy = self.__getstate__(), object.__new__(type(self))
        state["__dict__"] = vars(self) | changes
        state["__pydantic_fields_set__"] = {*self.model_fields_set, *changes}
        copy.__setstate__(state)
        return copy

    @classmethod
    def check_field_names(cls, names: Iterable[str]) -> None:
        for name in names:
            if name not in cls.__pydantic_fields__:
                raise TypeError(f"{cls.__name__} has no field {name!r}")

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema = handler(core)
        if cls.shorthand:
            handler.resolve_ref_schema(schema)["type"] = ["object", "string"]
        return schema

    def __hash__(self) -> int:
        """Maps are never changed in place here, so a model that holds one can still key a cache."""
        return hash(tuple(frozenset(v.items()) if isinstance(v, dict) else v for v in vars(self).values()))


class Part(Model):
    """Something in a scenario's list that a state can point to, such as a zone or a character.

    Its `id` is made from the name that it first had, and stays the same when it is renamed or moved. A log
    stores the id. A scenario file, the editor and the printed page never show it.
    """

    id: SkipJsonSchema[str] = Field("", exclude=True)

    @property
    def label(self) -> str:
        """What the GM calls it."""
        return str(vars(self)["name"])


PartT = TypeVar("PartT", bound=Part)


def new_id(label: str, taken: Iterable[str]) -> str:
    wanted, used = normalize_name(label)[:ID_LENGTH].strip(), set(taken)
    return unused_name(wanted, used) if wanted in used else wanted


def give_ids(parts: tuple[PartT, ...]) -> tuple[PartT, ...]:
    taken = {part.id for part in parts}
    identified = []
    for part in parts:
        identified.append(part if part.id else part.replace(id=new_id(part.label, taken)))
        taken.add(identified[-1].id)
    return tuple(identified)


# A list in a scenario: `Parts[Zone]`. Each part that has no id gets one that no other in the list has.
Parts = Annotated[tuple[PartT, ...], AfterValidator(give_ids)]


def by_id(parts: Sequence[PartT], id: str) -> PartT:
    for part in parts:
        if part.id == id:
            return part
    raise KeyError(id)


def find_by_id(parts: Sequence[PartT], id: str) -> PartT | None:
    """For a choice or a dialog, which may be about something that has since gone."""
    return next((part for part in parts if part.id == id), None)


def toggle(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Without the item if it was there, and with it if it was not."""
    if item in items:
        return tuple(other for other in items if other != item)
    return (*items, item)


MAX_COUNT, MAX_COUNTERS = 1_000_000, 30
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
CounterSize = Annotated[int, Field(ge=1, le=MAX_COUNT)]
TimeUnit = Literal["round", "minute", "zone", "page", "turn", "caper", "level"]


class Counter(Model):
    shorthand = "name"

    name: Name
    value: Count = Field(0, title="Starts at")
    of: CounterSize | None = Field(None, title="Out of", description="With this, it is drawn as a clock.")
    every: TimeUnit | None = Field(None, title="Goes up every")
    public: bool = Field(False, title="Show the players")


class Scenario(Model):
    """What every game's scenario has. A field's description is its help on the Prepare page."""

    # What a counter can go up with, in this game. `Game.elapsed` says how much of each a move takes.
    time_units: ClassVar[tuple[TimeUnit, ...]] = ()
    # The keys that are a table's way of playing, and not about one scene. The GM can keep them for every game.
    house_rule_keys: ClassVar[tuple[str, ...]] = ("house_rules",)

    game: str
    title: Name = Field("Untitled", description="The players can see this.")
    about: Text = Field("", description="A line or two for the lobby.")
    read_aloud: ReadAloud = ""
    image: Picture = ""
    notes: Prose = Field("", description="In Markdown, for the GM alone.")
    counters: tuple[Counter, ...] = Field(
        (), max_length=MAX_COUNTERS, description="A counter is a number to keep in play, or a clock."
    )

    def check_counters(self, complain: Complain) -> None:
        check_unique((counter.name for counter in self.counters), ("counters",), complain)
        for index, counter in enumerate(self.counters):
            if counter.of and counter.value > counter.of:
                complain(
                    ("counters", index, "value"), f"It cannot start at {counter.value:,} of {counter.of:,}."
                )
            if counter.every and counter.every not in self.time_units:
                instead = (
                    f"Choose {join_words(self.time_units, 'or')}." if self.time_units else "Leave it out."
                )
                complain(("counters", index, "every"), f"This game has no {counter.every}s. {instead}")

    def _repr_markdown_(self) -> str:
        """What a notebook shows of it: its title, and the names in each of its lists."""
        lines = [f"**{escape_markdown(self.title)}** ({self.game}). {escape_markdown(self.about)}", ""]
        for key, value in self:
            if value and isinstance(value, tuple):
                names = (str(getattr(item, "name", None) or getattr(item, "label", item)) for item in value)
                lines.append(f"- {humanize(key)}: {escape_markdown(truncate(', '.join(names), 400))}")
        return "\n".join(lines)

    def cross_check(self, complain: Complain) -> Self:
        """Complain of parts that disagree. In the result, a name that refers to a part is spelt as that part is."""
        return self

    def remarks(self) -> list[Fault]:
        """What may be a slip, though the scenario can be played. `gmkit check` and Prepare point these out."""
        return []


def check_unique(names: Iterable[str], where: KeyPath, complain: Complain) -> None:
    seen = set()
    for index, name in enumerate(names):
        if normalize_name(name) in seen:
            complain((*where, index), f"“{name}” is here twice. Give each its own name.")
        seen.add(normalize_name(name))
