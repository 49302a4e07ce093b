"""A scenario's pictures on paper, to hand round. They are inside the page, which needs no other file."""

from base64 import b64encode
from typing import Any

import htpy as h
from htpy import Node

from gmkit.engine.errors import KeyPath
from gmkit.engine.model import Scenario
from gmkit.engine.picture import picture_key
from gmkit.scenario.pictures import pictures_in, read_copy


def owner_of(scenario: Scenario, where: KeyPath) -> str:
    part: Any = scenario
    for key in where[:-1]:
        part = part[key] if isinstance(key, int) else getattr(part, key)
    return str(getattr(part, "label", None) or getattr(part, "name", scenario.title))


def printed_pictures(scenario: Scenario) -> Node:
    found = pictures_in(type(scenario), scenario)
    owners = {picture_key(picture): owner_of(scenario, where) for where, picture in found.items()}
    figures = [
        h.figure[
            h.img(src=f"data:image/jpeg;base64,{b64encode(content).decode()}", alt=""), h.figcaption[owner]
        ]
        for key, owner in owners.items()
        if (content := read_copy(key))
    ]
    return [h.h2["Pictures"], figures] if figures else None
