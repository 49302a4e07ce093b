"""Markdown, and showing read-aloud text, pictures and notes to the players."""

import pytest

import gmkit
from gmkit.engine.errors import GmkitError
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.serve.players_view import players_view, previously
from gmkit.testing.presses import ParsedPage
from gmkit.ui.prose import prose
from tests.pictures import picture, shown_key
from tests.playing import session_of

KEEP = {
    "game": "rogue-game",
    "title": "The Keep",
    "read_aloud": "Night falls.",
    "party": {"shadow_dice": 6},
    "zones": [
        {"name": "Ward", "read_aloud": "Torches **gutter**.", "image": "ward.png", "guards": ["Warden"]},
        {"name": "Chapel", "read_aloud": "Candles burn."},
        "Crypt",
    ],
    "guards": [{"name": "Warden", "image": "warden.png"}],
}


@pytest.fixture
def keep(home):
    (home / "scenarios").mkdir(parents=True)
    for name, color in {"ward": "red", "warden": "blue"}.items():
        (home / "scenarios" / f"{name}.png").write_bytes(picture(color=color))
    return session_of(**KEEP)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("A **b** *c*", "<p>A <strong>b</strong> <em>c</em></p>"),
        ("One\nTwo is\nwrapped", "<p>One<br>Two is wrapped</p>"),
        ("3. a\n4. b", '<ol start="3"><li>a</li><li>b</li></ol>'),
        ("    Salt &amp; R&D", "<p>Salt &amp; R&amp;D</p>"),
        ("<b>Boss</b>", "<p>&lt;b&gt;Boss&lt;/b&gt;</p>"),
        ("![A map](http://example.invalid/a.png)", "<p>A map</p>"),
        ("[Inn](inn.md)", '<p><span title="inn.md">Inn</span></p>'),
    ],
)
def test_markdown_is_drawn_with_no_html_of_its_own_and_nothing_to_fetch(text, html):
    assert prose(text) == f'<div class="prose">{html}</div>'


def test_text_is_up_until_it_is_shown_again_and_is_in_the_recap_once(keep):
    assert "Torches" not in players_view(keep) + export(keep, "text", players=True)
    keep.do("show", what="read_aloud")
    assert "Torches <strong>gutter</strong>." in players_view(gmkit.resume(keep.path))
    keep.do("show", what="read_aloud")
    assert "Torches" not in players_view(keep)
    keep.undo()
    assert "Torches" in players_view(keep)
    keep.redo()
    keep.do("show", what="read_aloud")
    assert export(keep, "csv", players=True).count("Torches gutter.") == 1


def test_one_text_and_one_picture_are_up_at_once(keep):
    keep.do("show", what="image")
    ward = shown_key(keep)
    keep.do("show", what="read_aloud")
    keep.do("show", what="read_aloud", of="The Keep")
    assert (shown_key(keep), "Torches" in players_view(keep)) == (ward, False)
    keep.do("show", what="image", of="Warden")
    assert shown_key(keep) not in ("", ward)
    assert "Night falls." in players_view(keep)
    assert "warden" not in players_view(keep).lower()


def test_what_is_up_comes_down_when_the_party_moves_on_and_waits_out_an_interruption(keep):
    keep.do("show", what="read_aloud", of="The Keep")
    keep.do("interrupt", scenario="fog-on-pier-nine")
    assert "Night" not in players_view(keep)
    keep.do("return")
    assert "Night" in players_view(keep)
    keep.do("next_zone")
    keep.do("next_zone")
    assert "Night" not in players_view(keep), "though the Crypt, with no text of its own, offers the same"
    keep.do("show", what="read_aloud")
    assert "Night" in players_view(keep)
    keep.do("next_zone")
    assert "The run is won" in players_view(keep)


def test_text_that_is_changed_while_it_is_up_comes_down(keep):
    keep.do("show", what="read_aloud")
    keep.do("change_zone", zone="Ward", name="Ward", read_aloud="Not ready yet.")
    assert "ready" not in players_view(keep)
    assert "Torches" not in players_view(keep)


def test_a_portrait_is_shown_only_by_name(keep):
    keep.do("next_zone")
    keep.do("add_guard", name="Warden")
    with pytest.raises(GmkitError, match="There is no picture to show here"):
        keep.do("show", what="image")


def test_a_guards_portrait_goes_into_a_fight_without_its_file(keep, home):
    keep.do("show", what="image", of="Warden")
    warden = shown_key(keep)
    (home / "scenarios" / "warden.png").unlink()
    keep.do("fight_here", guards={1: 1})
    assert shown_key(keep) == ""
    keep.do("show", what="image", of="Warden")
    assert shown_key(keep) == warden
    assert keep.do("show", what="image") == "Taken down: the picture of Warden."
    assert keep.do("show", what="image") == "Shown to the players: the picture of Ward: a fight."


def test_a_note_is_shown_from_the_log(keep):
    keep.do("note", text="The door says *push*.")
    keep.do("note", text="It opens inwards.")
    page = TablePage(keep)
    shows = [each.action for each in ParsedPage(page.html()).controls if '"what":"note"' in each.action.json]
    page.press(shows[-1])
    assert "The door says <em>push</em>." in players_view(keep)
    assert "inwards" not in players_view(keep) + export(keep, "text", players=True)
    page.press(shows[-1])
    assert "push" not in players_view(keep)
    assert "Show: the note" in page.html(), "its button stays where it was"


def test_a_board_with_nothing_to_show_has_no_box(keep):
    assert 'class="handouts"' in TablePage(keep).html()
    bare = session_of(game="rogue-game", party={}, zones=["Ward"])
    assert "handouts" not in TablePage(bare).html()


def test_a_sequel_has_its_own_text():
    session = session_of(game="blackguard", read_aloud="A ball.", sequels=[{"read_aloud": "A tower."}])
    session.do("set", meter="obstacles", value="0")
    session.do("sequel")
    session.do("show", what="read_aloud")
    assert "A tower." in players_view(session)


def test_an_obstacles_note_is_on_the_board_and_never_shown():
    session = gmkit.start("witchmother")
    session.do("next_zone")
    session.do("next_zone")
    session.do("reveal", obstacle=1)
    assert "Stairs" in players_view(session)
    assert "on the rail" in TablePage(session).html()
    assert "on the rail" not in players_view(session)


def test_a_capers_obstacle_has_a_note_too():
    session = session_of(game="blackguard", obstacles=[{"name": "A vault", "note": "Try the *soup*."}])
    session.do("reveal")
    assert "A vault" in players_view(session)
    assert "<em>soup</em>" in TablePage(session).html()
    assert "soup" not in players_view(session)


def test_a_quotation_before_any_zone_is_the_scenarios_own():
    assert gmkit.from_notes("# Keep\n> Night *falls*.\n\n## Ward\n").read_aloud == "Night *falls*."


def test_a_fights_map_stays_beside_it_from_round_to_round(keep):
    fight = session_of(game="fight", image="ward.png", read_aloud="Mud.", cast=["Orc", "Troll"])
    fight.do("show", what="image")
    fight.do("show", what="read_aloud")
    map_key = shown_key(fight)
    fight.do("initiative")
    fight.do("set", meter="round", value=3)
    assert shown_key(fight) == map_key != ""
    assert ("Mud" in players_view(fight), "fight-public" in players_view(fight)) == (False, True)
    fight.do("show", what="image")
    assert shown_key(fight) == ""


@pytest.mark.parametrize("of", ["Ward", "Warden"])
def test_a_zones_picture_is_down_for_good_once_the_party_has_left(keep, of):
    keep.do("show", what="image", of=of)
    keep.do("next_zone")
    keep.do("add_guard", name="Warden")
    assert shown_key(keep) == ""
    keep.do("next_zone", to="Ward")
    assert shown_key(keep) == ""


@pytest.mark.parametrize(
    ("goals", "layout"), [(9, "1.6em;--columns:1"), (11, "1.3em;--columns:1"), (35, "0.8em;--columns:2")]
)
def test_previously_is_as_large_as_the_television_has_room_for(goals, layout):
    session = session_of(
        game="rogue-game", party={}, zones=["Ward"], side_goals=[f"Goal {n}" for n in range(goals)]
    )
    for name in session.scenario.side_goals:
        session.do("side_goal", name=name)
    assert f"--text-size:{layout}" in previously(session)
