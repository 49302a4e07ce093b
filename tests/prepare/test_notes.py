"""Pasted notes become a draft."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmkit import ScenarioError
from gmkit.games.rogue_game.notes import from_notes
from gmkit.session import library
from tests.playing import DATA

NOTES = (DATA / "notes.txt").read_text("utf-8")


def test_pasted_notes_become_a_draft():
    draft = library.from_data({"game": "rogue-game"} | from_notes(NOTES))
    assert (draft.title, draft.light_dice) == ("The Drowned Mint", 5)
    assert [zone.name for zone in draft.zones] == ["Quay", "Smelting Hall + Stairs", "Vault"]
    assert [(g.kind, g.name, g.patrols) for g in draft.zones[0].guards] == [
        ("Mint Watchmen", "", 4),
        ("", "Herons that shriek at strangers.", 1),
    ]
    assert draft.zones[1].guards[0].kind == "Slaghounds"
    assert [len(zone.obstacles) for zone in draft.zones] == [2, 1, 2]
    assert draft.guards[1].reaction == {"1-2": "Howl.", "3-4": "Circle and wait.", "5-6": "Charge."}
    assert (draft.guards[0].number, draft.guards[0].movement) == (3, "Quay; stairs.")
    assert draft.notes.split("\n") == [
        "IDEA FOR FRIDAY:",
        "Time of Day: Dusk",
        "Zone #: 3 (quay, hall, vault)",
        "Guard Stats",
        "Ask Sam about the key.",
    ]


def test_notes_with_no_bullets_or_gaps():
    data = from_notes("Yard\nGuards:\nDogs\nObstacles:\nWall\nMoat\nHall\nGuards: Cook; Cat")
    assert [(zone["name"], len(zone["guards"]), zone.get("obstacles")) for zone in data["zones"]] == [
        ("Yard", 1, ["Wall", "Moat"]),
        ("Hall", 2, None),
    ]


@pytest.mark.parametrize(
    ("line", "kind"),
    [("Pirates", None), ("Rattling bones", None), ("2 rats", "Rat"), ("A blink dog", "The Blinkdogs")],
)
def test_a_guard_takes_a_stat_block_only_by_whole_words(line, kind):
    data = from_notes(f"Yard\nGuards:\n- {line}\nName: Rat\nName: The Blinkdogs")
    assert data["zones"][0]["guards"][0].get("kind") == kind


def test_notes_with_a_described_zone_and_looser_reactions():
    data = from_notes(
        "Tower\n\nYard\nIt is dark.\nGuards:\n- Dog\n\n"
        "Name: Dog\nReaction:\n1 - 2 Howls\n3-6 Bites\nName: Cat\nReaction:\nHides"
    )
    assert [(zone["name"], zone["notes"]) for zone in data["zones"]] == [("Yard", "It is dark.")]
    assert [block["reaction"] for block in data["guards"]] == [{"1 - 2": "Howls", "3-6": "Bites"}, "Hides"]


STARTS = [
    "",
    "",
    "• ",
    "- ",
    "Name: ",
    "Number: ",
    "Reaction: ",
    "1-6: ",
    "Guards: ",
    "Zone: ",
    "LD: ",
    "Title: ",
]


@given(
    st.lists(
        st.sampled_from(STARTS)
        | st.sampled_from(["\n", "Guards:", "Obstacles", "Reaction:"]).map(str.upper)
        | st.text(max_size=6),
        max_size=25,
    )
)
def test_no_line_of_any_notes_is_dropped(starts):
    lines = [start if start.isupper() else f"{start}word{n}x" for n, start in enumerate(starts)]
    data = from_notes("\n".join(lines))
    assert [n for n, line in enumerate(lines) if f"word{n}x" in line and f"word{n}x" not in str(data)] == []
    try:
        assert library.from_data({"game": "rogue-game"} | data).zones
    except ScenarioError as error:
        assert error.faults
