"""The moves of counters, which every game has."""

from typing import Annotated, Any

from pydantic import Field

from .counters import Counters, at_value, describe, with_counter
from .errors import require
from .model import MAX_COUNTERS, Count, Counter, CounterSize, Name, TimeUnit
from .move import Move, MoveContext, Step
from .words import as_sentence, find_named, join_words, normalize_name

Context = MoveContext[Any, Any]
OutOf = Annotated[CounterSize | None, Field(title="Out of")]


def require_valid_counter(counter: Counter, others: Counters) -> None:
    taken = [normalize_name(other.name) for other in others]
    require(normalize_name(counter.name) not in taken, f"There is a counter called “{counter.name}” already.")
    require(
        counter.value <= (counter.of or counter.value), f"It cannot be at {counter.value:,} of {counter.of}."
    )


def require_time_unit(context: Context, every: TimeUnit | None) -> None:
    units = context.scenario.time_units
    others = f" A counter can go up every {join_words(units, 'or')}." if units else ""
    require(every in (None, *units), f"{context.game.title} has no {every}s.{others}")


def add_counter(
    context: Context,
    *,
    name: Name,
    value: Annotated[Count, Field(title="Starts at")] = 0,
    of: OutOf = None,
    every: TimeUnit | None = None,
    public: bool = False,
) -> Step[Any]:
    require(len(context.counters) < MAX_COUNTERS, f"The limit is {MAX_COUNTERS} counters. Remove one first.")
    require_time_unit(context, every)
    counter = Counter(name=name, value=value, of=of, every=every, public=public)
    require_valid_counter(counter, context.counters)
    # The sentence stays private: the players' screen shows the counter itself, and hiding it leaves no trace.
    return Step(context.state, as_sentence(f"New counter: {name}"), counters=(*context.counters, counter))


def count(context: Context, *, name: str, by: int = 1) -> Step[Any]:
    """The players are told only when a public counter fills."""
    old = find_named(name, context.counters, "counter")
    new = at_value(old, old.value + by)
    require(new != old, describe(old))
    is_full = new.value == new.of
    return Step(
        context.state,
        describe(new),
        public=is_full and new.public,
        withdraws=describe(old) if old.value == old.of else None,
        star=is_full,
        counters=with_counter(context.counters, old, new),
    )


def change_counter(
    context: Context,
    *,
    name: str,
    new_name: Name | None = None,
    of: OutOf = None,
    every: TimeUnit | None = None,
    public: bool = False,
) -> Step[Any]:
    """Its value stays. `of`, `every` and `public` all become as they are given, or left out, here."""
    old = find_named(name, context.counters, "counter")
    if every != old.every:  # it may have come from another game
        require_time_unit(context, every)
    new = at_value(old.replace(name=new_name or old.name, of=of, every=every, public=public), old.value)
    require_valid_counter(new, tuple(other for other in context.counters if other is not old))
    require(new != old, f"Nothing about {old.name} is changed.")
    was_full, is_still_news = old.value == old.of, public and describe(new) == describe(old)
    return Step(
        context.state,
        f"{old.name} is changed. {describe(new)}",
        withdraws=describe(old) if was_full and not is_still_news else None,
        counters=with_counter(context.counters, old, new),
    )


def remove_counter(context: Context, *, name: str) -> Step[Any]:
    gone = find_named(name, context.counters, "counter")
    others = tuple(other for other in context.counters if other is not gone)
    return Step(context.state, as_sentence(f"Counter removed: {gone.name}"), counters=others)


COUNTER_MOVES: tuple[Move, ...] = (add_counter, count, change_counter, remove_counter)
