"""What was prepared for a zone, with nothing to press: for reading ahead, and for paper."""

import htpy as h
from htpy import Node

from gmkit.engine.words import pluralize
from gmkit.ui.prose import prose

from ..scenario import Guard, Zone


def zone_text(zone: Zone) -> Node:
    guards = [h.li[guard_line(guard), prose(guard.note)] for guard in zone.guards]
    obstacles = [h.li[h.b[each.name], prose(each.note)] for each in zone.obstacles]
    return [
        prose(zone.read_aloud, "spoken"),
        [h.h4["Guards"], h.ul(".guards")[guards]] if guards else None,
        [h.h4["Obstacles"], h.ul(".obstacles")[obstacles]] if obstacles else None,
        [h.h4["Notes"], prose(zone.notes)] if zone.notes else None,
    ]


def guard_line(guard: Guard) -> Node:
    kind = f" ({guard.kind})" if guard.kind and guard.name else ""
    patrols = f", {pluralize(guard.patrols, 'patrol')}" if guard.kind or guard.patrols > 1 else ""
    return [h.b[guard.label], kind, patrols]
