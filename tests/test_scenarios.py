"""Scenario files as people write them."""

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError, ScenarioError
from gmkit.engine.d6_table import parse_faces
from gmkit.report.schema import schema
from gmkit.session import catalog

from .playing import DATA

CLEAN = DATA / "files" / "clean.yaml"
TEXT = CLEAN.read_text("utf-8")


def read(text):
    return catalog.from_yaml(text.encode(), "file")


def changed(old, new):
    assert old in TEXT
    return read(TEXT.replace(old, new))


@pytest.mark.parametrize("path", sorted((DATA / "files" / "same").iterdir()), ids=lambda path: path.stem)
def test_a_file_as_typed_or_saved_equals_the_clean_one(path):
    assert gmkit.load(path) == gmkit.load(CLEAN)


@pytest.mark.parametrize(
    ("name", "line", "fix"),
    [
        ("misspelt-key", 3, "light_dice"),
        ("unknown-guard", 10, r"Lantern Warden\?.*plain text in place of “kind:”"),
        ("gap-in-table", 21, "5 has no result"),
        ("colon-in-text", 26, "text in quotes"),
        ("tab-indent", 5, "Indent with spaces"),
        ("key-twice", 4, "light_dice"),
    ],
)
def test_a_refusal_gives_the_file_the_line_and_the_fix(name, line, fix):
    with pytest.raises(ScenarioError, match=rf"^.*{name}\.yaml:{line}: .*{fix}.*$"):
        gmkit.load(DATA / "files" / "refused" / f"{name}.yaml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("light_dice: 3", "lightDice: +3"),
        ("game: rogue-game", "---\ngame: Rogue Game"),
        ("game: rogue-game", "game: rogue_game\nround minutes: 1\nhouse rules: null"),
        ("[armor]", "ARMOUR, armor."),
        ("  shadow_dice: 6", "\xa0\xa0shadow_dice:\xa06"),
        ("1-2: Calls", "1 to 2: Calls"),
        ("1-2: Calls", "01—02: Calls"),
        ("3-5: Rings the bell", "3 or 4: Rings the bell\n      5: Rings the bell"),
        ("      6: Runs", "      6+: Runs"),
        (
            "      1-2: Calls for Zoë\n      3-5: Rings the bell\n      6:",
            "      - 1-2: Calls for Zoë\n      - 3-5: Rings the bell\n      - 6:",
        ),
        ('  - name: "No"', "  - No\n  -"),
        ("      - kind: Lantern Warden\n        patrols: 2", "      kind: Lantern  Warden\n      patrols: 2"),
        ("Sees in fog", "Sees in fog  # a comment\n---"),
    ],
)
def test_other_spellings_mean_the_same(old, new):
    assert changed(old, new) == gmkit.load(CLEAN)


@pytest.mark.parametrize(
    "name", ["null", "~", "true", "1e3", "0x1F", "12:30", "2024-01-02", "1_000", "3.10", "Страж"]
)
def test_a_name_is_kept_as_typed(name):
    assert changed("Causeway", name).zones[0].name == name


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Causeway", "Room #3", "8: A # starts a comment"),
        ("Causeway", "*Causeway*", "8: .*quotes"),
        ("Causeway", "!Causeway", "8: .*quotes"),
        ("Causeway", "[Old] Causeway", "8: .*quotes"),
        ("Causeway", '"Causeway', "quote"),
        ("Causeway", "Cause\x07way", "8: .*control character"),
        ("Causeway", "007", "15: “007” is here twice"),
        ("light_dice: 3", "light_dice:3", "3: .*colon and a space"),
        ("light_dice: 3", "light_dice: 3\nLight Dice: 3", "4: .*twice"),
        ("light_dice: 3", "light_dice: yes", "3: light_dice must be a whole number"),
        ("light_dice: 3", "light_dice: 1000000000", "3: .*the limit is 20"),
        ("3-5", "2-5", "21: .*2 has two results"),
        ("3-5", "5-3", "21: .*not a range"),
        ("game: rogue-game", "```yaml\ngame: rogue-game", "1: Lines of ```"),
        ("rogue-game", "rouge-game", "1: .*Did you mean rogue-game"),
        ("game: rogue-game\n", "", "1: Start with a line"),
        ("Sees in fog", "Sees in fog\n---\ngame: x", "28: A second scenario"),
    ],
)
def test_an_unclear_file_names_its_cause(old, new, message):
    with pytest.raises(ScenarioError, match=message):
        changed(old, new)


def test_text_in_brackets_may_have_colons_and_question_marks():
    assert changed("light_dice: 3", "side_goals: [Who did it?, Be out by 12:30]").side_goals == (
        "Who did it?",
        "Be out by 12:30",
    )


def test_all_faults_are_reported_at_once():
    text = TEXT.replace("light_dice: 3", "light_dise: 3").replace("kind: Lantern Warden", "kind: Wardn")
    with pytest.raises(ScenarioError) as error:
        read(
            text.replace("[armor]", "[armer]").replace("3-5", "3-4").replace("number: 2", "number: two")
            + "title: Again\n"
        )
    assert [fault.line for fault in error.value.faults] == [3, 6, 10, 20, 21, 27]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("# " + "x" * 1_000_000, "1 MB"),
        ("game: " + "[" * 400_000, "20 levels"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "30,000 values",
        ),
        ("zones: [" + "a," * 400_000 + "]", "30,000 values"),
        (TEXT + "side_goals: [" + "a," * 20_000 + "]", "limit of 50 entries"),
    ],
    ids=["large", "deep", "aliases", "values", "count"],
)
def test_a_file_past_a_limit_is_refused_with_the_limit(text, limit):
    with pytest.raises(ScenarioError, match=limit):
        read(text)


def test_checking_stops_at_fifty_faults():
    with pytest.raises(ScenarioError) as error:
        changed('- name: "No"', "- name: Far\n    guards: [" + "{kind: Nobody}, " * 100 + "]")
    assert len(error.value.faults) == 50


def test_another_encoding_is_named():
    with pytest.raises(ScenarioError, match=r"22: .*UTF-8"):
        catalog.from_yaml(TEXT.encode("cp1252"), "file")


def test_the_gm_s_own_scenario_wins_and_a_wrong_name_gets_a_hint(home):
    with pytest.raises(GmkitError, match="Did you mean witchmother"):
        gmkit.load("wichmother")
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "witchmother.yml").write_bytes(CLEAN.read_bytes())
    assert gmkit.load("Witchmother").title == "The Salt Tower"


@pytest.mark.parametrize("path", catalog.bundled_scenarios(), ids=lambda path: path.stem)
def test_the_schema_takes_each_example_and_no_unknown_key(path):
    data = yaml.safe_load(path.read_bytes())
    checker = jsonschema.Draft202012Validator(schema())
    assert [error.message for error in checker.iter_errors(data)] == []
    assert not checker.is_valid(data | {"titel": "x"})


@given(st.text("0123456789-–, to+.", max_size=8) | st.text(max_size=200))
def test_any_range_gives_faces_of_a_d6_or_is_refused(key):
    try:
        faces = parse_faces(key)
    except ValueError:
        return
    assert faces
    assert set(faces) <= {1, 2, 3, 4, 5, 6}


SCRAPS = st.sampled_from(
    ["", ":", ": ", "- ", "[]", "{}", "[a]", "{a: b}", "\n", "  ", "\t", "&a ", "*a", "? ", "-1", "<<: "]
)


@pytest.mark.parametrize("path", catalog.bundled_scenarios(), ids=lambda path: path.stem)
@given(data=st.data())
def test_any_damage_gives_a_scenario_or_faults_with_lines(path, data):
    lines = path.read_text("utf-8").split("\n")
    for _ in range(data.draw(st.integers(1, 3))):
        n = data.draw(st.integers(0, len(lines) - 1))
        cut = data.draw(st.sampled_from([0, lines[n].find(":"), lines[n].find(":") + 2, len(lines[n]) // 2]))
        lines[n] = lines[n][:cut] + data.draw(SCRAPS | st.text(max_size=5))
    try:
        scenario = read("\n".join(lines))
    except ScenarioError as error:
        assert error.faults
        assert all(fault.line >= 1 for fault in error.faults)
    else:
        assert type(scenario).model_validate(scenario.model_dump(mode="json")) == scenario
