"""The order of turns in a fight. A game says who ranks above whom, who can act, and when a round begins."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from .errors import require
from .groups import number_group, with_new_group_name
from .model import Model
from .words import find_named, normalize_name

NOBODY = "nobody"
When = Literal["done", "now", "next", "later", "none"]  # "none" is for someone with no turn in this round


class Combatant(Protocol):
    """What a game's named tuple for a fighter must have."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def character_id(self) -> str: ...  # which a group shares
    @property
    def alias(self) -> str: ...  # their name on the players' screen
    @property
    def hidden(self) -> bool: ...
    @property
    def entrance(self) -> str: ...  # the sentence that told the players of them, withdrawn if they hide again
    def _replace(self, *args: Any, **changes: Any) -> Self: ...


FighterT = TypeVar("FighterT", bound=Combatant)
TurnsT = TypeVar("TurnsT", bound="Turns[Any]")
Rank = Callable[[FighterT], tuple[int, bool]]  # the lowest acts first


def with_group_renamed(fighter: FighterT, old: str, new: str) -> FighterT:
    return fighter._replace(
        name=with_new_group_name(fighter.name, old, new), alias=with_new_group_name(fighter.alias, old, new)
    )


class Tag(NamedTuple):
    """A word on a fighter, such as “disarmed”. The moves for it are in tags.py."""

    bearer: str  # an id
    name: str
    last_round: int | None = None  # it ends when that round does, or never
    is_secret: bool = False


def without(ids: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    return tuple(id for id in ids if id not in gone)


class Turns(Model, Generic[FighterT]):
    """The base of a fight's state. Fighters go by their ids."""

    round_word: ClassVar[str] = "round"

    if TYPE_CHECKING:  # each game declares this field, since pydantic cannot check a protocol
        fighters: tuple[FighterT, ...] = ()  # equals in rank keep this order from round to round
    status: Literal["playing", "over"] = "playing"
    tags: tuple[Tag, ...] = ()
    # For each group that has joined, the last number given to one of it: as a name, and as an alias.
    last_number: dict[str, int] = {}  # noqa: RUF012  (pydantic copies defaults)
    last_alias_number: dict[str, int] = {}  # noqa: RUF012

    # This round: everyone is in `done` or in `queue`, whose first is acting.
    done: tuple[str, ...] = ()
    queue: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()  # those of `done` who had no turn
    cut_in: tuple[str, ...] = ()
    delayed: tuple[str, ...] = ()
    turn_begun: bool = False

    @property
    def round_number(self) -> int:
        """Each game stores this under its own word for a round."""
        raise NotImplementedError

    @property
    def chapter(self) -> str:
        return f"{self.round_word.capitalize()} {self.round_number}"

    # Who is there

    @property
    def ids(self) -> list[str]:
        return [fighter.id for fighter in self.fighters]

    @property
    def names(self) -> list[str]:
        return [fighter.name for fighter in self.fighters]

    def fighter(self, id: str) -> FighterT:
        for fighter in self.fighters:
            if fighter.id == id:
                return fighter
        raise KeyError(id)

    def find_fighter(self, name: str) -> FighterT:
        """The one whom the GM means by a name."""
        return find_named(name, self.fighters, "character")

    def with_fighter(self, fighter: FighterT, **changes: Any) -> Self:
        changed = fighter._replace(**changes)
        return self.replace(fighters=tuple(changed if old.id == fighter.id else old for old in self.fighters))

    def tags_of(self, fighter: FighterT) -> list[Tag]:
        return [tag for tag in self.tags if tag.bearer == fighter.id]

    def with_tags_from(self, other: "Turns[Any]", there: Combatant, here: FighterT) -> Self:
        """`here` has the tags that they have in another fight, each with the rounds that it has left."""
        shift = self.round_number - other.round_number
        brought = [
            tag._replace(
                bearer=here.id, last_round=None if tag.last_round is None else tag.last_round + shift
            )
            for tag in other.tags_of(there)
        ]
        return self.replace(tags=(*(tag for tag in self.tags if tag.bearer != here.id), *brought))

    def usual_count(self, group_id: str, size: int) -> int:
        """How many Add brings. A group that has yet to arrive comes whole, and after that one at a time."""
        return 1 if group_id in self.last_number else size

    def is_numbered(self, group_id: str) -> bool:
        """Whether any of a group has been given a number, even if only one is left."""
        return self.last_number[group_id] > 0

    def require_unique_names(self) -> None:
        for names in (self.names, [each.alias for each in self.fighters if each.alias]):
            taken = set()
            for name in names:
                is_free = normalize_name(name) not in taken
                require(is_free, f"Somebody else goes by “{name}”. Pick another name.")
                taken.add(normalize_name(name))

    def introduce(self, group_id: str, group_name: str, members: Sequence[FighterT]) -> Self:
        """Some of one group come into the players' sight, and are numbered among those whom they have met."""
        taken, last = [each.alias for each in self.fighters], self.last_alias_number.get(group_id, 0)
        aliases, last = number_group(group_name, len(members), last, taken)
        state = self.replace(last_alias_number=self.last_alias_number | {group_id: last})
        for fighter, alias in zip(members, aliases, strict=True):
            state = state.with_fighter(fighter, alias=alias, hidden=False)
        return state

    def with_newcomer(self, new: FighterT, rank: Rank[FighterT], *, seen: Self, is_passed: bool) -> Self:
        """They have a turn if their place is still to come in `seen`, the round that they are seen to join."""
        state = self.replace(fighters=(*self.fighters, new))
        if is_passed or seen.round_number != self.round_number:
            return state.replace(done=(*self.done, new.id), missed=(*self.missed, new.id))

        def goes_after_newcomer(id: str) -> bool:
            is_slower = rank(self.fighter(id)) > rank(new)
            return id in self.delayed or (is_slower and id not in self.cut_in)

        earliest = 1 if self.turn_begun else 0
        if seen.round_begun and seen.acting:
            earliest = self.queue.index(seen.acting) + 1
        places = range(earliest, len(self.queue))
        place = next((place for place in places if goes_after_newcomer(self.queue[place])), len(self.queue))
        return state.replace(queue=(*self.queue[:place], new.id, *self.queue[place:]))

    def without_fighters(self, gone: Collection[str]) -> Self:
        return self.replace(
            fighters=tuple(each for each in self.fighters if each.id not in gone),
            tags=tuple(tag for tag in self.tags if tag.bearer not in gone),
            done=without(self.done, *gone),
            queue=without(self.queue, *gone),
            missed=without(self.missed, *gone),
            cut_in=without(self.cut_in, *gone),
            delayed=without(self.delayed, *gone),
            turn_begun=self.turn_begun and self.acting not in gone,
        )

    # Whose turn it is

    @property
    def acting(self) -> str:
        return self.queue[0] if self.queue else ""

    @property
    def acting_name(self) -> str:
        return self.fighter(self.acting).name if self.queue else NOBODY

    @property
    def round_begun(self) -> bool:
        """Whether anybody has acted, cut in or delayed in this round."""
        return bool(self.turn_begun or self.cut_in or self.delayed) or len(self.done) > len(self.missed)

    def running_order(self, can_act: Callable[[FighterT], bool]) -> list[tuple[FighterT, When]]:
        """Everyone in the order of this round, with when they act."""
        fighters = {each.id: each for each in self.fighters}
        found: list[tuple[FighterT, When]] = [
            (fighters[id], "none" if id in self.missed else "done") for id in self.done
        ]
        marks: list[When] = ["now", "next"] if self.status == "playing" else []
        for id in self.queue:
            if can_act(fighters[id]):
                found.append((fighters[id], marks.pop(0) if marks else "later"))
            else:
                found.append((fighters[id], "none"))
        return found

    def with_new_round(self, rank: Rank[FighterT]) -> Self:
        queue = tuple(each.id for each in sorted(self.fighters, key=rank))
        return self.replace(queue=queue, done=(), missed=(), cut_in=(), delayed=(), turn_begun=False)

    def close_turn(self) -> Self:
        return self.replace(done=(*self.done, self.acting), queue=self.queue[1:], turn_begun=False)

    def pass_over(self, can_act: Callable[[FighterT], bool]) -> Self:
        """On to the first who can act. If that empties the queue, the round is over."""
        state = self
        while state.queue and not can_act(state.fighter(state.acting)):
            if not state.turn_begun:
                state = state.replace(missed=(*state.missed, state.acting))
            state = state.close_turn()
        return state

    # Changing the order

    @property
    def cut_in_place(self) -> int:
        """Before this turn if it has not begun, or else right after it, but behind all who cut in first."""
        place = 1 if self.turn_begun else 0
        while place < len(self.queue) and self.queue[place] in self.cut_in:
            place += 1
        return place

    def with_cut_in(self, id: str) -> Self:
        queue, place = without(self.queue, id), self.cut_in_place
        queue = (*queue[:place], id, *queue[place:])
        return self.replace(queue=queue, cut_in=(*self.cut_in, id), delayed=without(self.delayed, id))

    def delay_turn(self) -> Self:
        """Whoever is acting goes last, so that they are offered the turn before the round ends."""
        id = self.acting
        delayed = (*without(self.delayed, id), id)
        return self.replace(queue=(*self.queue[1:], id), delayed=delayed, cut_in=without(self.cut_in, id))

    def hand_turn_to(self, id: str) -> Self:
        """They act at once, even for a second time. A turn that had not begun is not lost."""
        state = self.close_turn() if self.turn_begun else self
        return state.replace(
            queue=(id, *without(state.queue, id)),
            cut_in=(*without(state.cut_in, id), id),
            done=without(state.done, id),
            missed=without(state.missed, id),
            delayed=without(state.delayed, id),
        )

    def swap_turns(self, one: FighterT, other: FighterT, *, for_good: bool) -> Self:
        """Two who are still to act change places: in this round or, if they are equals, `for_good`."""
        swap = {one.id: other.id, other.id: one.id}
        state = self.replace(queue=tuple(swap.get(id, id) for id in self.queue))
        if for_good:
            return state.replace(fighters=tuple(self.fighter(swap.get(id, id)) for id in self.ids))
        return state
