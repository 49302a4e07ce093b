"""Counters: clocks, ammunition, the minutes until dawn. They belong to the session, and outlast its scenes."""

from functools import partial

from .meter import Meter
from .model import MAX_COUNT, Counter, Model
from .words import as_sentence, normalize_name

Counters = tuple[Counter, ...]


class PublicCounter(Model):
    name: str
    value: int
    of: int | None


def public_counters(counters: Counters) -> tuple[PublicCounter, ...]:
    return tuple(
        PublicCounter(name=each.name, value=each.value, of=each.of) for each in counters if each.public
    )


def at_value(counter: Counter, value: int) -> Counter:
    """A counter stops at 0, and at its end."""
    return counter.replace(value=min(max(value, 0), counter.of or MAX_COUNT))


def with_counter(counters: Counters, old: Counter, new: Counter) -> Counters:
    return tuple(new if each is old else each for each in counters)


def counter_meters(counters: Counters) -> list[Meter[Counters]]:
    def set_to(counter: Counter, value: int) -> Counters:
        return with_counter(counters, counter, at_value(counter, value))

    return [
        Meter(f"{each.name}.count", each.value, range((each.of or MAX_COUNT) + 1), partial(set_to, each))
        for each in counters
    ]


def with_new_counters(counters: Counters, offered: Counters, offered_before: Counters) -> Counters:
    """Add a scenario's counters. One that the session already has stays as it is, and so does one taken away."""
    known = {normalize_name(each.name) for each in (*counters, *offered_before)}
    return (*counters, *(each for each in offered if normalize_name(each.name) not in known))


def describe(counter: Counter) -> str:
    if counter.value == counter.of:
        return f"{counter.name} is full, at {counter.of:,}."
    if counter.of:
        return f"{counter.name} is at {counter.value:,} of {counter.of:,}."
    return as_sentence(f"{counter.name} is at {counter.value:,}")
