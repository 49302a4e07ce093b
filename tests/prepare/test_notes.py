"""Pasted notes become a draft."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit import ScenarioError
from gmkit.games.rogue_game.notes import from_notes
from gmkit.pages.prepare.start import ScenarioList, paste_notes
from gmkit.pages.routes import open_page
from gmkit.session import catalog
from gmkit.ui.actions import call, open_dialog
from tests.playing import DATA

NOTES = (DATA / "notes.txt").read_text("utf-8")


def test_pasted_notes_become_a_draft():
    draft = catalog.from_data({"game": "rogue-game"} | from_notes(NOTES))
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
    assert [(zone["name"], zone.get("notes")) for zone in data["zones"]] == [("Yard", "It is dark.")]
    assert [block["reaction"] for block in data["guards"]] == [{"1 - 2": "Howls", "3-6": "Bites"}, "Hides"]


def sample(name):
    return gmkit.from_notes((DATA / "files" / "notes" / name).read_text("utf-8"))


def zones_of(scenario):
    return [
        (
            zone.name,
            [(guard.label, guard.patrols) for guard in zone.guards],
            [each.name for each in zone.obstacles],
        )
        for zone in scenario.zones
    ]


def test_headings_are_zones_and_descriptions_stay_private():
    vault = sample("headings.md")
    assert (vault.title, vault.goal, vault.party.pool, vault.notes) == (
        "The Glass Vault",
        "Steal the duke's ledger",
        7,
        "",
    )
    assert zones_of(vault) == [
        ("Garden", [("House Guard", 2), ("A sleepy dog", 1)], ["Gravel path", "Locked gate"]),
        ("Gallery", [("House Guard", 1)], ["Mirrors everywhere"]),
        ("Back stairs", [], []),
        ("Vault", [], ["Time lock"]),
    ]
    assert vault.zones[1].notes == "A long room of mirrors.\nThe floor is waxed."
    (guard,) = vault.guards
    assert (guard.number, guard.reaction, guard.special) == (
        2,
        {"1-3": "Shouts", "4-6": "Attacks"},
        "Lantern",
    )


def test_labels_may_be_bold_or_headings_and_a_table_a_numbered_list():
    vault = sample("bold-labels.md")
    assert zones_of(vault) == [
        ("Garden", [("House Guard", 2)], ["Gravel path"]),
        ("Gallery", [("House Guard", 1)], ["Mirrors everywhere"]),
        ("Vault", [("Golem", 1)], ["Time lock"]),
    ]
    guard, golem = vault.guards
    assert guard.reaction == {"1-2": "Shouts", "3-4": "Runs", "5-6": "Attacks"}
    assert (guard.special, golem.reaction, vault.notes) == (
        "Lantern. Carries the gate key.",
        {"1-6": "Smashes"},
        "",
    )


def test_front_matter_wiki_links_quotations_and_a_table_in_pipes():
    tower = sample("obsidian.md")
    assert (tower.title, tower.notes) == ("The Salt Tower", "tags: [session-prep]")
    assert zones_of(tower) == [("Causeway", [("Lantern Warden", 2), ("Gulls", 1)], ["Tide pools"])]
    assert tower.zones[0].read_aloud == "Fog rolls off the sea."
    assert tower.guards[0].reaction == {"1-4": "Rings the bell", "5-6": "Runs"}


def test_a_sentence_from_a_pdf_is_whole_and_makes_no_zone():
    tower = sample("from-a-pdf.txt")
    pools = "Tide pools that splash when stepped in, and can be heard from the gatehouse"
    assert (zones_of(tower), tower.notes) == ([("Causeway", [("Lantern Warden", 2)], [pools])], "")
    assert tower.guards[0].reaction == {
        "1-6": "Rings the bell and then runs for the gatehouse to fetch the sergeant."
    }
    assert tower.guards[0].special == "Sees in fog. Cannot be surprised while the lamp is lit."
    capital = gmkit.from_notes(
        "Yard\nGuards:\n- Two dogs that belong to Captain\nVane himself\nObstacles:\n- A wall"
    )
    assert zones_of(capital) == [("Yard", [("Two dogs that belong to Captain Vane himself", 1)], ["A wall"])]


def test_zones_under_a_grouping_heading_with_a_party_and_a_table_on_one_line():
    run = gmkit.from_notes(
        "# Heist\nParty: Ann, Bo\n## Act one\n### Dock\nIt is *very* wet.\n#### Secret\n- A key\n\n"
        "Guards: 3 wolves; Watchmen x2\n### Loft\n\n**Wolf**\nReaction: 1-2: Howls, then runs, 3-6: Bites\n\n"
        "Name: Watchman"
    )
    assert zones_of(run) == [("Dock", [("Wolf", 3), ("Watchman", 2)], []), ("Loft", [], [])]
    assert run.zones[0].notes == "It is *very* wet.\n\n**Secret**\n- A key"
    assert ([pc.name for pc in run.party.members], run.notes) == (["Ann", "Bo"], "Act one")
    assert run.guards[0].reaction == {"1-2": "Howls, then runs", "3-6": "Bites"}


def test_the_page_shows_what_was_understood_before_there_is_a_draft(home):
    page = open_page("prepare")
    page.press(open_dialog(paste_notes, game="rogue-game"))
    page.press(call(ScenarioList.on_read_notes, "rogue-game"), {"text": NOTES})
    assert "kept in the notes</h3><p>IDEA FOR FRIDAY" in page.html()
    assert "<b>Quay</b>" in page.html()
    assert not (home / "drafts").exists()


def test_bullets_under_a_line_of_exits_are_not_more_exits():
    draft = gmkit.from_notes(
        "# Keep\n## Ward\nExits: Roof\n- The cook is asleep\n- Cellar\n## Cellar\n## Roof"
    )
    assert (draft.zones[0].exits, draft.notes) == (("Roof",), "")
    assert draft.zones[0].notes == "- The cook is asleep\n- Cellar"


@pytest.mark.parametrize("line", ["Clock: Dawn, 6", "- clock: Dawn (6 segments)", "**Clock:** Dawn, 6."])
def test_a_clock_becomes_a_counter(line):
    draft = gmkit.from_notes(f"# Keep\n{line}\n## Hall\nClock: strikes at 12")
    assert [(clock.name, clock.value, clock.of) for clock in draft.counters] == [("Dawn", 0, 6)]
    assert (draft.notes, draft.zones[0].notes) == ("", "Clock: strikes at 12")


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
    "# ",
    "### ",
    "> ",
    "1. ",
    "    ",
    "Goal: ",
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
        assert catalog.from_data({"game": "rogue-game"} | data).zones
    except ScenarioError as error:
        assert error.faults
