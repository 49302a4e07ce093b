"""A scenario's file changes while its scene is being played."""

import shutil

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.engine.files import home
from gmkit.pages.table.page import TablePage
from gmkit.serve.players_view import players_view
from gmkit.session import catalog
from gmkit.session.origins import SceneFile

from .pictures import picture, shown_key
from .playing import DATA, write_files


def own_copy(name):
    (home() / "scenarios").mkdir(parents=True, exist_ok=True)
    return shutil.copy(catalog.locate(name), home() / "scenarios" / "mine.yaml")


def edit(path, *swaps):
    text = path.read_text("utf-8")
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, "utf-8")


def is_offered(session):
    return "Bring in changes" in TablePage(session).html()


@pytest.fixture
def file():
    return own_copy("the-toll-house")


@pytest.fixture
def run(file):
    session = gmkit.start(file, seed=1)
    session.do("contest", dice=[17, 4, 11])
    return session


def obstacles(session, zone=0):
    return [obstacle.name for obstacle in session.scenario.zones[zone].obstacles]


def test_the_file_s_changes_come_in_and_play_and_its_edits_stay(run, file):
    run.do("add_obstacle", name="A dog")
    assert not is_offered(run)
    before = run.stack
    edit(file, ("      - Thirty", "      - A moat\n      - Thirty"), ("left ear", "right ear"))
    run = gmkit.resume(run.path)
    assert is_offered(run)
    assert run.do("update_scenario") == "Brought in: The Bridge Yard › A moat added; Toll Keeper › Special."
    assert obstacles(run)[1:] == ["A moat", "Thirty feet of moonlit cobbles", "A dog"]
    assert run.state == before[0].state
    assert not is_offered(run)
    assert "moat" not in players_view(run)
    run.undo()
    assert run.stack == before
    assert is_offered(run)


def test_a_zone_that_is_renamed_twice_is_the_same_zone(run, file):
    for old, new in (("The Bridge Yard", "Stables"), ("Stables", "Quay")):
        edit(file, (old, new))
        run.do("update_scenario")
        assert (run.meters["zone"], run.meters["light_dice"]) == (new, 2)


def test_what_cannot_be_taken_is_named_once_and_the_rest_is_taken(run, file):
    run.do("set_party", shadow_dice=9)
    text = file.read_text("utf-8")
    yard = text[text.index("  - name: The Bridge Yard") : text.index("  - name: The Counting Room")]
    edit(file, (yard, ""), ("shadow_dice: 5", "shadow_dice: 6"), ("left ear", "right ear"))
    assert run.do("update_scenario") == (
        "Brought in: Toll Keeper › Special. Not taken: Party › Shadow Dice (changed in play); "
        "The Bridge Yard removed (The party has been in The Bridge Yard)."
    )
    assert not is_offered(run)


def test_new_wording_is_not_put_on_the_players_screen(run, file):
    run.do("reveal", obstacle=1)
    assert "on a spring" in players_view(run)
    edit(file, ("on a spring", "on a spring, and poison"))
    run.do("update_scenario")
    assert "poison" not in players_view(run)


def test_zones_follow_the_file_s_new_order(run, file):
    run.do("add_zone", name="Loft", last=True)
    text = file.read_text("utf-8")
    yard = text[text.index("  - name: The Bridge Yard") : text.index("  - name: The Counting Room")]
    edit(file, (yard, ""), ("\nguards:\n", f"{yard}\nguards:\n"))
    run.do("update_scenario")
    assert [zone.name for zone in run.scenario.zones] == ["The Counting Room", "Loft", "The Bridge Yard"]
    assert run.meters["zone"] == "The Bridge Yard"


def test_a_change_that_was_made_in_play_too_is_no_news(run, file):
    run.do("add_pc", name="Odo")
    edit(file, ("Tansy]", "Tansy, Odo]"))
    assert not is_offered(run)
    with pytest.raises(GmkitError, match=r"mine\.yaml has no changes"):
        run.do("update_scenario")


def test_a_party_that_has_come_on_is_not_put_back_to_the_file_s(file):
    session = gmkit.start("witchmother")
    session.do("next_scene", scenario=file)
    assert not is_offered(session)
    edit(file, ("light_dice: 3", "light_dice: 1"))
    session = gmkit.resume(session.path)
    assert session.do("update_scenario") == "Brought in: Light Dice."
    assert (session.party_names, session.meters["light_dice"]) == (("Ilsa", "Bram", "Odile", "Pike"), 1)


def test_a_fight_keeps_its_wounds_under_new_figures_and_gains_its_newcomers():
    file = own_copy("last-call-at-the-blue-heron")
    session = gmkit.start(file)
    session.do("hurt", who="Collector 1", damage=2)
    session.do("end_strip")
    edit(file, ("count: 2", "count: 3\n    resistance: 20"), ("name: Collector", "name: Collectors"))
    file.write_text(file.read_text("utf-8") + "  - {name: Sniper, hidden: true}\n", "utf-8")
    session.do("update_scenario")
    assert [session.meters[f"Collectors {n}.resistance"] for n in (1, 2, 3)] == [18, 20, 20]
    assert "Sniper" in session.state.names
    assert "Sniper" not in players_view(session)
    edit(file, ("count: 3", "count: 1"))
    assert "Collectors › Count (Collectors 2 is in the fight)" in session.do("update_scenario")


def test_a_file_with_a_fault_is_refused_with_its_line(run, file):
    edit(file, ("light_dice: 3", "light_dice: lots"))
    assert is_offered(run)
    with pytest.raises(gmkit.ScenarioError, match=r"mine\.yaml:7"):
        run.do("update_scenario")


def test_a_file_for_another_game_or_none_is_not_offered(run, file):
    own_copy("fog-on-pier-nine")
    assert not is_offered(run)
    with pytest.raises(GmkitError, match="another game"):
        run.do("update_scenario")
    file.unlink()
    assert not is_offered(gmkit.resume(run.path))


def test_the_file_is_still_found_when_the_gm_s_folder_has_moved(run, file, tmp_path, monkeypatch):
    edit(file, ("left ear", "right ear"))
    moved = home().rename(tmp_path / "moved")
    monkeypatch.setenv("GMKIT_HOME", str(moved))
    assert is_offered(gmkit.resume(moved / "sessions" / run.path.name))


def test_an_old_log_has_no_file(tmp_path):
    session = gmkit.resume(shutil.copy(min((DATA / "format-1").rglob("*.jsonl")), tmp_path))
    assert not is_offered(session)
    with pytest.raises(GmkitError, match="does not know its file"):
        session.do("update_scenario")


def test_a_picture_saved_under_the_same_name_is_brought_in_and_a_lost_one_is_no_change():
    folder = home() / "scenarios"
    write_files(folder, keep="game: rogue-game\nparty: {}\nzones: [{name: Ward, image: map.png}]\n")
    (folder / "map.png").write_bytes(picture(color="red"))
    session = gmkit.start("keep")
    session.do("show", what="image")
    red, file = shown_key(session), SceneFile(session)
    (folder / "map.png").unlink()
    file.look()
    assert not file.has_changed()
    (folder / "map.png").write_bytes(picture(color="blue"))
    file.look()
    assert file.has_changed()
    assert session.do("update_scenario") == "Brought in: Ward › Picture."
    assert (shown_key(session), file.has_changed()) == ("", False)
    session.do("show", what="image")
    assert shown_key(session) not in ("", red)


@pytest.mark.parametrize("between", [[], ["fog-on-pier-nine"]], ids=["at once", "after another game"])
def test_next_scene_takes_edits_to_a_shared_party_and_keeps_those_made_in_play(between):
    folder, run = home() / "scenarios", "game: rogue-game\ninclude: [crew.yaml]\nzones: [Yard]\n"
    write_files(
        folder, crew="party: {members: [{name: Ann, wisdom: 1}, {name: Bo, wisdom: 1}]}", one=run, two=run
    )
    session = gmkit.start("one")
    session.do("edit_pc", who="Bo", wisdom=2)
    for scenario in between:
        session.do("next_scene", scenario=scenario)
    edit(folder / "one.yaml", ("Yard", "Yards"))
    assert "file" not in session.do("next_scene", scenario="two")
    session.undo()
    edit(folder / "crew.yaml", ("Ann, wisdom: 1}", "Ann, wisdom: 3}, Cy"), ("Bo, wisdom: 1", "Bo, wisdom: 4"))
    assert session.do("next_scene", scenario="two").startswith("Your changes to the party's file")
    assert {pc.name: pc.wisdom for pc in session.scenario.party.members} == {"Ann": 3, "Cy": 0, "Bo": 2}
    assert "with Ann, Cy and Bo." in players_view(session)
    assert "file" not in players_view(session)
