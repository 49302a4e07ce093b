"""A file that YAML would misread is read as it was meant, or refused with the true cause."""

import pytest

import gmkit
from gmkit import ScenarioError
from gmkit.cli import main
from gmkit.engine.words import is_one_letter_apart
from gmkit.session import catalog

from .playing import DATA

AS_TYPED = DATA / "files" / "as-typed"
RUN = "game: rogue-game\nparty: {shadow_dice: 5}\n"
ONE_ZONE = f"{RUN}zones: [Causeway]\n"
WARDEN = f"{ONE_ZONE}guards:\n  - name: Warden\n    reaction:"
FIGHT = "game: blacksad\ncast:\n"


def read(text):
    return catalog.from_yaml(text.encode(), "file")


def zones(scenario):
    return [zone.name for zone in scenario.zones]


def obstacles(typed):
    (zone,) = read(f"{RUN}zones:\n  - name: Hall\n    obstacles:{typed}").zones
    return [obstacle.name for obstacle in zone.obstacles]


def check(text, tmp_path, capsys):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    status = main(["check", str(tmp_path / "a.yaml")])
    return status, capsys.readouterr().out.replace(str(tmp_path / "a.yaml"), "a.yaml").splitlines()


@pytest.mark.parametrize(
    ("name", "part", "meant"),
    [
        ("curly-apostrophe", lambda s: s.zones[0].guards[0].kind, "King's Guard"),
        ("dash-bullets", zones, ["Causeway", "Lamp room"]),
        ("numbered-list", zones, ["Causeway", "Lamp room"]),
        ("json-emoji", lambda s: s.title, "🏰 Keep"),
        ("no-break-spaces", lambda s: [(z.name, z.light_dice) for z in s.zones], [("Causeway", 1)]),
        ("two-merges", lambda s: (s.cast[2].name, s.cast[2].reflexes, s.cast[2].fortitude), ("Boss", 4, 4)),
    ],
)
def test_a_sample_is_read_as_meant(name, part, meant):
    assert part(gmkit.load(AS_TYPED / f"{name}.yaml")) == meant


@pytest.mark.parametrize(
    ("name", "lines", "cause"),
    [
        ("commas", [4], r"Write \[Causeway, Lamp room, Roof\]"),
        ("curly-quotes", [5], "straight quotes"),
        ("hash-in-a-sentence", [4], "“#A113, tell nobody” is lost"),
        ("hash-starts-a-name", [6], "“#2 Dock” is lost"),
        ("no-bullets", [5], "Start each item with a hyphen"),
        ("no-space-after-colon", [5, 6], "“name” needs a colon and a space"),
        ("one-space-too-far", [6, 7], "line the hyphens up"),
        ("table-without-colons", [8], "“1-3: Runs”"),
    ],
)
def test_a_sample_is_refused_with_its_cause_and_no_other(name, lines, cause):
    with pytest.raises(ScenarioError, match=cause) as error:
        gmkit.load(AS_TYPED / f"{name}.yaml")
    assert [fault.line for fault in error.value.faults] == lines


@pytest.mark.parametrize(
    "bullet", ["• ", "•", "•\t", "— ", "− ", "· ", "◦ ", "\uf0b7 ", "+ ", "-", "1) ", "(a) "]
)
def test_any_bullet_makes_a_list(bullet):
    assert zones(read(f"{RUN}zones:\n  {bullet}Causeway\n  {bullet}Lamp\n    room")) == [
        "Causeway",
        "Lamp room",
    ]


@pytest.mark.parametrize("quotes", ["“”", "‘’", "„“", "«»", '“"'])
def test_curly_quotes_round_a_name_or_a_number_are_quotes(quotes):
    text = f"{RUN}title: <Zoë’s Tower>\nlight_dice: <2>\nzones:\n- <Sign: out>\n- name: <Roof>"
    scenario = read(text.replace("<", quotes[0]).replace(">", quotes[1]))
    assert (scenario.title, scenario.light_dice, zones(scenario)) == ("Zoë’s Tower", 2, ["Sign: out", "Roof"])


@pytest.mark.parametrize(
    "typed", ["King’s Half‑Orc", "Kingʼs Half–Orc", "King´s\xa0Half-Orc", "King's Half-\u200bOrc"]
)
def test_pasted_punctuation_names_the_same_stat_block(typed):
    scenario = read(f"{RUN}zones:\n- name: Hall\n  guards: [{typed}]\nguards: [King's Half-Orc]")
    assert scenario.zones[0].guards[0].kind == "King's Half-Orc"


@pytest.mark.parametrize("space", "\xa0\u2003\u202f\u3000")
def test_any_space_lays_a_file_out(space):
    text = "zones:\n  - {name: Hall, light_dice: 1}\n  - Roof # last\n".replace(" ", space)
    assert [(zone.name, zone.light_dice) for zone in read(RUN + text).zones] == [("Hall", 1), ("Roof", None)]


def test_of_two_merges_the_first_wins():
    text = f"{FIGHT}- &a {{name: A, reflexes: 4}}\n- &b {{name: B, reflexes: 1}}\n- {{<<: [*a, *b], name: C}}"
    assert read(text).cast[2].reflexes == 4


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{RUN}zones:\n  * Causeway\n  * Roof", "4: This bullet"),
        (f"{RUN}zones:\n  - Causeway\n  • Roof\n", "5: This bullet"),
        (f"{RUN}zones:\n  – name: Causeway\n    light_dice: 1", "4: This bullet"),
        (f"{RUN}zones:\n  – name: Causeway", "3: These bullets"),
        (f"{RUN}zones:\n  - Causeway\n    – Roof", "5: “– Roof” reads as part"),
        (f"{RUN}zones:\n  - name: Causeway\n      - Roof", "5: “- Roof” reads as part"),
        (f"{RUN}zones:\n  - Causeway\n    Lamp room", "5: “Lamp room” reads as part"),
        (f"{RUN}zones: [Causeway\n  Roof,\n  Hall\n  Cellar]", "6: “Cellar” reads as part"),
        (f"{RUN}zones:\n  causeway\n  lamp room", "4: These lines read as one"),
        (f"{RUN}zones: Causeway\n  Lamp room", "3: These lines read as one"),
        (f"{RUN}zones:\n  土手道\n  屋上", "4: These lines read as one"),
        (f"{RUN}zones: Causeway; Roof", "3: Commas alone"),
        (f"{RUN}zones: Causeway, lamp room, roof", "3: Commas alone"),
        (f"{RUN}zones: 土手道、屋上", "3: Commas alone"),
        (f"{RUN}zones: [Causeway, #2 Dock, Roof]", "3: A # starts a comment"),
        (f"{RUN}zones: [Causeway, #2 Dock,\n  Roof]", "3: A # starts a comment"),
        (f"{RUN}zones:\n  - Hall\n  - #Dock", "5: A # starts a comment"),
        (f"{ONE_ZONE}notes: |\n  • Rope\ntitle: Salt: a tower", "6: A colon inside text"),
        (f"{FIGHT}  - Spy, hidden", "3: .*{name: Spy, hidden: yes}"),
        (f"{FIGHT}  - Spy: late", "3: .*{name: Spy, late: yes}"),
        (f"{RUN}zones:\n  - Cell #B", "4: A # starts a comment"),
        (f"{RUN}zones:\n  - name: #2 Dock", "4: A # starts a comment"),
        (f"{RUN}zones:\n  - Sign: room #4", "4: A # starts a comment"),
        (f"{ONE_ZONE}title: #1 Heist", "4: A # starts a comment"),
        (f"{ONE_ZONE}side_goals: #1 fan", "4: A # starts a comment"),
        (f"{ONE_ZONE}notes: The password is #swordfish", "4: A # starts a comment"),
        (f"{ONE_ZONE}notes: They meet in room\n  #12 at dusk", "5: A # starts a comment"),
        (f"{ONE_ZONE}title: “Room #b”", "4: Curly quotes"),
        (f"{ONE_ZONE}title: “Salt: a tower”", "4: Curly quotes"),
        (f"{RUN}zones:\n  - &Sons Warehouse", "4: A & starts an anchor"),
        (f"{ONE_ZONE}title: &more", "4: A & starts an anchor"),
        (f"{RUN}zones:\n  - ? Unknown", r"4: A \? starts a key"),
        (f"{RUN}zones:\n  - {{name:Causeway}}", "4: “name:Causeway” needs a space"),
        (f"{RUN}zones:\n  - name：Causeway", "4: “name” needs a colon and a space"),
        (f"{RUN}zones:\n  - name = Causeway", "4: “name” needs a colon and a space"),
        (f"{RUN}zones:\n  name:Causeway", "4: “name” needs a colon and a space"),
        (f"{RUN}zones:\n  - name: Hall\n      Light Dice:1", "5: “Light Dice” needs a colon and a space"),
        (f"{ONE_ZONE}house_rules:\n  ties:win", "5: “ties” needs a colon and a space"),
        (f'{ONE_ZONE}title: "\\ud83c Keep"', "4: A backslash"),
        (f"{WARDEN} 1-3 Calls out, 4-6 Runs", "6: These rows"),
        (f"{WARDEN}\n      1–3:Calls out\n      4–6:Runs", "7: These rows"),
        (f"{WARDEN}\n      • Calls out\n      • Runs", "7: These rows"),
        (f"{FIGHT}  - {{name: Spy, hidden}}", "3: .*“hidden: yes”"),
        (f"{FIGHT}  - name: Spy\n      hidden", "4: .*“hidden: yes”"),
        (f"{FIGHT}  - Spy\n    hidden", "4: .*“hidden: yes”"),
        ("game: blackguard\nhouse_rules: bribes", "2: .*“bribes: yes”"),
        (f"{FIGHT}  - {{<<: Thug, name: Boss}}", "3: “<<” takes an alias"),
        ("{\\rtf1\\ansi game: rogue-game}", "1: This is a word processor's document"),
        ("\0".join(ONE_ZONE), "1: This is not UTF-8"),
    ],
    ids=lambda value: value.removeprefix(RUN)[-40:],
)
def test_a_slip_is_refused_with_its_cause_and_no_other(text, message):
    with pytest.raises(ScenarioError, match=f"^file:{message}.*$"):
        read(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" A door, barred from inside", "A door, barred from inside"),
        (" The portrait of the late mayor, Aldous Finch", "The portrait of the late mayor, Aldous Finch"),
        (" 1,000 rats", "1,000 rats"),
        (" 1. Gate", "1. Gate"),
        ("\n      A door that\n      groans", "A door that groans"),
        ("\n      - A door that\n        groans", "A door that groans"),
        ("\n      - Tide pools that wake the\n        Warden", "Tide pools that wake the Warden"),
        (
            "\n      - A rope bridge over the gorge that sways badly\n        - and creaks - in any wind",
            "A rope bridge over the gorge that sways badly - and creaks - in any wind",
        ),
        ("\n      - “Halt!”", "“Halt!”"),
        ("\n      - “Red” and “Blue”", "“Red” and “Blue”"),
        ("\n      - Door # 2 of them", "Door"),
        ("\n      - Door  #2 of them", "Door"),
        ("\n      - Door #noisy", "Door"),
        ("\n      - Door\n      #- Trapdoor\n      #2 more to come\n      - # later", "Door"),
        (" #2 to come\n      - Door", "Door"),
        (" [C# minor]", "C# minor"),
        (" [R&D lab]", "R&D lab"),
        (' ["#2,\xa0Dock"]', "#2,\xa0Dock"),
        (" ['\\ud83c\\udff0']", "\\ud83c\\udff0"),
    ],
)
def test_comments_and_wrapped_text_are_left_alone(typed, meant):
    assert obstacles(typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("“Never again”", "“Never again”"),
        ("Bring\n  - rope\n  - Oil", "Bring - rope - Oil"),
        ("|\n  • Rope #2\n  • Oil", "• Rope #2\n• Oil"),
        ("Attention:\xa0danger", "Attention:\xa0danger"),
        ("#fill in later", ""),
        ("#TODO", ""),
    ],
)
def test_prose_stays_as_typed(typed, meant):
    assert read(f"{ONE_ZONE}notes: {typed}").notes == meant


def test_a_comment_after_a_number_or_an_option_is_a_comment():
    scenario = read(f"{ONE_ZONE}light_dice: 2 #5 was hard\nhouse_rules:\n  ties: win #v2\nround_minutes: #10")
    assert (scenario.light_dice, scenario.house_rules.ties, scenario.round_minutes) == (2, "win", 1)


def test_one_reaction_may_start_with_a_number():
    assert read(f"{WARDEN} 2 more come running").guards[0].reaction == {"1-6": "2 more come running"}


def test_a_sentence_may_be_wrapped_before_a_flag_s_name_or_a_dash():
    text = f"{FIGHT}- name: Spy\n  notes: He keeps the knife\n    hidden"
    assert read(text).cast[0].notes == "He keeps the knife hidden"
    above = "A rope bridge over the gorge, guarded by the ogre"
    assert obstacles(f"\n      - {above}\n        — Grum") == [f"{above} — Grum"]


def test_a_room_may_share_its_name_with_a_flag():
    assert [room.name for room in read("game: roguish\nrooms: [Stairs, Chest]").rooms] == ["Stairs", "Chest"]
    assert [room.name for room in read("game: roguish\nrooms: Stairs").rooms] == ["Stairs"]


def test_check_remarks_on_what_is_doubtful_and_passes(tmp_path, capsys):
    text = f"{RUN}about: Tag it #heist\nZones:\n-\n- name: &old Hall\n  Guards:\n  - Gulls\n  - Wardn\nguards: [Warden]"
    status, (verdict, comment, anchor, guard) = check(text, tmp_path, capsys)
    assert (status, verdict) == (0, "a.yaml: ok (Untitled)")
    assert comment.startswith("a.yaml:3: “#heist” is read as a comment.")
    assert anchor.startswith("a.yaml:6: A & starts an anchor")
    assert guard == "a.yaml:9: “Wardn” in Hall has no stat block. Did you mean Warden?"


@pytest.mark.parametrize(
    "path", [*catalog.bundled_scenarios(), DATA / "files" / "clean.yaml"], ids=lambda p: p.stem
)
def test_the_examples_draw_no_remark(path):
    assert catalog.check(path).remarks == []


def test_prepare_points_out_a_guard_one_letter_off_and_it_can_still_be_played(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(f"{RUN}zones:\n- {{name: Hall, guards: [Wardens]}}\nguards: [Warden]", "utf-8")
    assert "“Wardens” in Hall has no stat block. Did you mean Warden?" in gmkit.prepare(path).html
    assert gmkit.start(path).scenario.zones[0].guards[0].name == "Wardens"


def test_one_letter_apart():
    near = ["wardn", "wardens", "warten", "wadren", "arden"]
    others = ["warden", "ward", "wartan", "wardenss", "nedraw", ""]
    assert [name for name in near + others if is_one_letter_apart(name, "warden")] == near


@pytest.mark.parametrize("line", ['title: "A\\e[2J\\a\\x9b\\rB"', '"\\e[2J\\x9b": 1', 'light_dice: "\\e[2J"'])
def test_check_prints_no_control_character(line, tmp_path, capsys):
    _, (said,) = check(ONE_ZONE + line, tmp_path, capsys)
    assert "[2J" in said
    assert said.isprintable()
