import json

import pytest

import gmkit
from gmkit.games.roguish import storage
from gmkit.games.roguish.scenario import PILE_OF

from . import copy_home, expected


def as_data(model):
    """The frozen files write the time zone as an offset."""
    return json.loads(model.model_dump_json().replace('Z"', '+00:00"'))


def test_the_released_fridge_opens_whole(home):
    copy_home(home)
    assert as_data(storage.FRIDGE.read(home)) == expected("fridge.json")


def test_the_released_library_opens_whole_with_the_same_marks(home):
    copy_home(home)
    on_offer = [
        {"kind": PILE_OF[type(card)], "card": as_data(card), "marks": marks}
        for card, marks in storage.library_cards(home).items()
    ]
    assert as_data(storage.LIBRARY.read(home)) | {"shelved": on_offer} == expected("cards.json")


@pytest.mark.parametrize("name", ["roguish-1", "roguish-2"])
def test_a_released_game_writes_the_same_shares_again(name, home):
    copy_home(home)
    session = gmkit.resume(home / "sessions" / f"{name}.jsonl")
    for file in storage.LIBRARY, storage.FRIDGE:
        file.path(home).unlink()
    session.do("note", text="On we go")
    for file, frozen in (storage.LIBRARY, "cards.json"), (storage.FRIDGE, "fridge.json"):
        ((game, share),) = as_data(file.read(home))["games"].items()
        assert share == expected(frozen)["games"][game]
