"""Scenarios that are read from several files: their includes, and the GM's defaults."""

import os

import pytest

import gmkit
from gmkit.cli import main
from gmkit.engine.errors import GmkitError
from gmkit.pages.routes import open_page
from gmkit.session import catalog

from .playing import write_files

KEEP = "game: rogue-game\ntitle: Keep\ninclude: [bestiary.yaml]\nparty: {shadow_dice: 6}\nzones: [Gate]\n"
BESTIARY = "game: rogue-game\nguards:\n  - {name: Warden, number: 2, special: Lantern}\n  - name: Dog\n"


@pytest.fixture
def folder(home):
    write_files(home / "scenarios", keep=KEEP, bestiary=BESTIARY)
    return home / "scenarios"


def refusal(source="keep"):
    with pytest.raises(GmkitError) as refused:
        gmkit.load(source)
    return str(refused.value)


def test_lists_are_joined_by_name_and_maps_by_key_and_the_first_file_wins(folder, home):
    write_files(
        folder,
        keep="game: rogue-game\nInclude: [bestiary.yaml, party/ours.yaml]\nparty: {members: [Ash]}\n"
        "zones: [{name: Gate, guards: [Dog]}]\nguards: [{name: WARDEN, number: 5}]\nhouse_rules: {ties: stand}",
    )
    write_files(
        folder / "party",
        ours="title: Ours\ninclude: ../bestiary.yaml\nlight_dice: 5\nparty: {system: 5e, members: [Bo, ash]}\n"
        "guards: [{name: Dog, number: 9}, Cat]",
    )
    write_files(
        home, defaults="The Rogue Game:\n  light_dice: 1\n  house_rules: {ties: win, last_die: spendable}"
    )
    keep = gmkit.load("keep")
    assert [(block.name, block.number, block.special) for block in keep.guards] == [
        ("WARDEN", 5, ""),
        ("Dog", 1, ""),
        ("Cat", 1, ""),
    ]
    assert ([pc.name for pc in keep.party.members], keep.party.system) == (["Ash", "Bo"], "5e")
    assert (keep.title, keep.light_dice, keep.zones[0].guards[0].kind) == ("Untitled", 5, "Dog")
    assert (keep.house_rules.ties, keep.house_rules.last_die) == ("stand", "spendable")


def test_a_session_outlives_the_files_that_it_was_read_from(folder, home):
    write_files(home, defaults="rogue-game: {light_dice: 5}")
    path = gmkit.start("keep").path
    for file in (*folder.iterdir(), home / "defaults.yaml"):
        file.unlink()
    scenario = gmkit.resume(path).scenario
    assert ([block.name for block in scenario.guards], scenario.light_dice) == (["Warden", "Dog"], 5)


@pytest.mark.parametrize(
    ("bestiary", "said"),
    [
        ("guards:\n  - name: Dog\n    number: many", "bestiary.yaml:3: number must be a whole number"),
        ("guards:\n  - name: Dog\n    numbr: 2", "bestiary.yaml:3: There is no key “numbr”"),
        ("guards:\n\t- Dog", "bestiary.yaml:2: "),
        ("Guards:\n  - Dog\n  - dog", "bestiary.yaml:3: “dog” is here twice"),
        (
            "zones:\n  - name: Roof\n    guards:\n      - kind: Owl",
            "bestiary.yaml:4: No stat block is called",
        ),
        ("\ngame: blacksad", "bestiary.yaml:2: This is for Blacksad"),
        ("- Dog", "bestiary.yaml:1: "),
        ("include:\n  - gone.yaml", "bestiary.yaml:2: There is no file “gone.yaml”"),
        ("include: keep.yaml", "loop: keep.yaml includes bestiary.yaml, which includes keep.yaml."),
        ("include: [notes.txt]", "Only a YAML file can be included"),
        ("include: [../defaults.yaml]", "has your defaults already"),
        ("include: [../../outside.yaml]", "bestiary.yaml:1: “../../outside.yaml” leads outside"),
        ("include: ['..\\..\\outside.yaml']", "leads outside"),
        ("include: [/outside.yaml]", "leads outside"),
        ("includes: [more.yaml]", "Did you mean include?"),
    ],
)
def test_a_fault_names_its_own_file_and_line(folder, tmp_path, bestiary, said):
    write_files(tmp_path, outside=BESTIARY)
    write_files(folder, bestiary=bestiary)
    assert said in refusal()


@pytest.mark.skipif(os.name == "nt", reason="Windows lets only an administrator make a link")
def test_a_link_does_not_lead_outside(folder, tmp_path):
    write_files(tmp_path / "away", bestiary=BESTIARY)
    (folder / "bestiary.yaml").unlink()
    (folder / "bestiary.yaml").symlink_to(tmp_path / "away" / "bestiary.yaml")
    assert "keep.yaml:3: “bestiary.yaml” leads outside" in refusal()
    (folder / "linked").symlink_to(tmp_path / "away")
    write_files(folder, keep=KEEP.replace("bestiary", "linked/bestiary"))
    assert "leads outside" in refusal()


def test_a_file_elsewhere_reaches_only_its_own_folder(folder, tmp_path):
    write_files(tmp_path / "away", keep=KEEP, bestiary=BESTIARY)
    assert len(gmkit.load(tmp_path / "away" / "keep.yaml").guards) == 2
    write_files(tmp_path / "away", keep=KEEP.replace("bestiary", "../home/scenarios/bestiary"))
    assert "leads outside" in refusal(tmp_path / "away" / "keep.yaml")


@pytest.mark.parametrize(
    ("padding", "limit"),
    [("#" * 600_000, "1 MB"), ("zones:\n" + "-\n" * 16_000, "30,000 values")],
    ids=["bytes", "values"],
)
def test_the_limits_count_every_file(folder, padding, limit):
    write_files(folder, one=padding, two=padding, bestiary="include: [one.yaml]")
    assert gmkit.load("keep").title == "Keep"
    write_files(folder, bestiary="include: [one.yaml, two.yaml]")
    assert f"With two.yaml, the scenario passes the limit of {limit} in all." in refusal()


def test_a_game_s_own_limits_count_every_file(folder):
    names = [f"Zone {n}" for n in range(100)]
    write_files(folder, bestiary=f"zones: {names}")
    assert "keep.yaml:5: zones is over the limit of 100" in refusal()


def test_the_version_follows_every_file_that_a_scenario_is_read_from(folder, home):
    keep, seen = folder / "keep.yaml", []
    for place, files in [
        (folder, {"bestiary": "include: [more.yaml]"}),
        (folder, {"more": "guards: [Owl]"}),
        (home, {"defaults": "rogue-game: {include: scenarios/last.yaml}"}),
        (folder, {"last": "guards: [Rat]"}),
    ]:
        seen.append(catalog.scenario_version(keep))
        write_files(place, **files)
        assert catalog.scenario_version(keep) not in seen
    assert [block.name for block in catalog.load_cached(keep).guards] == ["Owl", "Rat"]
    version = catalog.scenario_version(keep)
    write_files(folder, unrelated=BESTIARY)
    assert catalog.scenario_version(keep) == version
    write_files(folder, more="guards: [Heron]")
    assert [block.name for block in catalog.load_cached(keep).guards] == ["Heron", "Rat"]


@pytest.mark.parametrize(
    ("defaults", "said"),
    [
        ("rogue-game:\n  house_rules:\n    ties: maybe", "defaults.yaml:3: ties cannot be “maybe”"),
        ("# Mine\nrouge-game: {}", "defaults.yaml:2: There is no game called “rouge-game”"),
        ("blacksad:\n\tdamage: 1", "defaults.yaml:2: "),
        ("just words", "defaults.yaml:1: Start each section"),
    ],
)
def test_broken_defaults_name_themselves(home, capsys, defaults, said):
    write_files(home, defaults=defaults)
    assert said in refusal("witchmother")
    assert main(["check", str(home / "defaults.yaml")]) == 1
    assert said in capsys.readouterr().out


def test_a_fault_in_one_game_s_defaults_leaves_the_others_playable(home):
    write_files(home, defaults="blacksad: {damage: {fists: lots}}\nrogue-game:\n")
    assert gmkit.load("witchmother").zones


def test_check_says_what_each_file_is(folder, home, capsys):
    write_files(home, defaults="blacksad:\nrogue-game: {light_dice: 5}")
    write_files(
        folder,
        fight="game: blacksad\ntitle: Fight\ninclude: [cast.yaml]\ndamage: {gun: 5}",
        cast="cast: [{name: Moss, attack: gun}]",
    )
    assert main(["check", "keep", "bestiary", "cast", str(home / "defaults.yaml")]) == 0
    assert [line.partition(": ")[2] for line in capsys.readouterr().out.splitlines()] == [
        "ok (Keep)",
        "ok (shared parts for The Rogue Game, to include and not to play: stat blocks)",
        "ok (shared parts for Blacksad combat, to include and not to play: cast)",
        "ok (your defaults for Blacksad combat and The Rogue Game)",
    ]


def test_an_unfinished_scenario_is_not_taken_for_shared_parts(folder, capsys):
    write_files(folder, tower="game: rogue-game\ntitle: Tower\nparty: {}")
    assert main(["check", "tower"]) == 1
    assert "zones is missing" in capsys.readouterr().out


def test_the_lobby_does_not_call_shared_parts_broken_and_follows_changes_in_them(folder):
    lobby = open_page("")
    assert "For other scenarios to include: stat blocks." in lobby.html()
    assert "Cannot be opened" not in lobby.html()
    write_files(folder, bestiary=BESTIARY.replace("2", "two"))
    assert lobby.html().count("bestiary.yaml:3: number must be a whole number") == 2
    assert "is missing" not in lobby.html()


@pytest.mark.parametrize("route", ["", "prepare"])
def test_a_list_of_scenarios_says_when_the_defaults_stop_them(home, route):
    page = open_page(route)
    assert "Fix your defaults" not in page.html()
    write_files(home, defaults="# Mine\nblacksad: [")
    assert "cannot be opened. defaults.yaml:2: " in page.html()
