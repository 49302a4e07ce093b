"""The party goes on from scene to scene, and into and out of interruptions."""

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.engine.stored import blob_key
from gmkit.serve.players_view import players_view
from gmkit.session import catalog
from gmkit.session.history import History

HERON, PIER = "last-call-at-the-blue-heron", "fog-on-pier-nine"
STROKES = "M10 10L200 150"


def scenario(game, **data):
    return catalog.from_data({"game": game, **data})


def fight(*mains, **more):
    cast = [{"name": name, "role": "main"} if isinstance(name, str) else name for name in mains]
    return scenario("blacksad", cast=[*cast, "Thug"], **more)


def figures(session, who):
    return [session.meters[f"{who}.{figure}"] for figure in ("resistance", "health", "drive")]


@pytest.fixture
def hurt():
    """Nora has Endurance 6, so 13 damage takes her from 18 Resistance to 5, and costs two health levels."""
    session = gmkit.start(HERON, seed=1)
    session.do("hurt", who="Nora Sable", damage=13)
    session.do("set", meter="Nora Sable.drive", value=1)
    return session


def test_wounds_are_still_there_in_the_next_fight(hurt):
    before = hurt.stack
    assert hurt.do("next_scene", scenario=PIER) == "Fog on Pier Nine begins, with Nora Sable and Deacon."
    assert figures(hurt, "Nora Sable") == [5, 2, 1]
    assert "Flash Lindy.health" not in hurt.meters
    assert not hurt.state.find_fighter("Deacon").aware, "the new scenario says who is surprised"
    assert len(hurt.stack) == 1
    hurt.undo()
    assert hurt.stack == before


def test_a_rest_restores_only_resistance(hurt):
    hurt.do("next_scene", scenario=PIER, rest=True)
    assert figures(hurt, "Nora Sable") == [18, 2, 1]


def test_the_scenario_s_own_party_can_be_kept(hurt):
    hurt.do("next_scene", scenario=PIER, own_party=True)
    assert hurt.stack[0].state == gmkit.start(PIER).state


def test_the_dying_start_the_next_fight_dying_and_have_no_strip(hurt):
    hurt.do("set", meter="Nora Sable.health", value=4)
    hurt.do("next_scene", scenario=PIER)
    assert hurt.state.find_fighter("Nora Sable").condition == "dying"
    assert hurt.meters["acting"] != "Nora Sable"


def test_a_weapon_comes_with_its_owner(hurt):
    hurt.do("next_scene", scenario=fight("Ada", damage={"claws": 9}))
    assert hurt.scenario.damage == {"claws": 9, "club": 3, "fists": 2}


def test_one_who_flees_a_fight_is_still_hurt_in_the_next_that_names_them(hurt):
    hurt.do("remove", who="Nora Sable")
    hurt.do("next_scene", scenario=fight("Ada"))
    assert hurt.party_names == ("Deacon",)
    hurt.do("next_scene", scenario=PIER)
    assert figures(hurt, "Nora Sable") == [5, 2, 1]


@pytest.mark.parametrize("move", ["next_scene", "interrupt"])
def test_a_latecomer_arrives_with_their_wounds(hurt, move):
    hurt.do(move, scenario=fight("Deacon", {"name": "Nora Sable", "role": "main", "late": True}))
    assert hurt.scene.party_names == ("Deacon",)
    hurt.do("add", name="Nora Sable")
    assert figures(hurt, "Nora Sable") == [5, 2, 1]


@pytest.mark.parametrize("following", [PIER, "the-toll-house", "underwhelm", "the-empty-chair"])
def test_a_hidden_main_character_is_never_named_to_the_players(following):
    session = gmkit.start(fight("Ada", {"name": "Zorro", "role": "main", "hidden": True}))
    assert "Zorro" not in session.do("next_scene", scenario=following)
    assert "Zorro" not in players_view(session)


def test_names_cross_where_a_game_has_no_party_yet_and_figures_never_do(hurt):
    hurt.do("next_scene", scenario="witchmother")
    assert hurt.party_names == ("Nora Sable", "Deacon")
    assert hurt.meters["shadow_dice"] == 3, "they have the scores of Ilsa and Bram"
    hurt.do("set", meter="max_hp_lost", value=4)
    hurt.do("next_scene", scenario=PIER)
    assert figures(hurt, "Nora Sable") == [5, 2, 1]
    hurt.do("next_scene", scenario="the-toll-house")
    assert (hurt.meters["max_hp_lost"], hurt.meters["shadow_dice"]) == (4, 3)


def test_a_rest_counts_for_a_game_that_is_taken_up_later(hurt):
    hurt.do("next_scene", scenario="witchmother", rest=True)
    hurt.do("next_scene", scenario=PIER)
    assert figures(hurt, "Nora Sable") == [18, 2, 1]
    hurt.do("hurt", who="Nora Sable", damage=2)
    hurt.do("next_scene", scenario=HERON)
    assert figures(hurt, "Nora Sable") == [16, 2, 1]


def test_a_run_s_pool_starts_afresh():
    session = gmkit.start("witchmother")
    session.do("contest", dice=[17, 4, 11])
    session.do("set", meter="max_hp_lost", value=5)
    session.do("next_scene", scenario="the-toll-house")
    assert session.party_names == ("Ilsa", "Bram", "Odile", "Pike")
    assert [session.meters[name] for name in ("shadow_dice", "shadow_die", "max_hp_lost")] == [7, 20, 5]
    session.do("next_scene", scenario="the-toll-house", rest=True)
    assert session.meters["max_hp_lost"] == 0


def test_the_criminal_keeps_cash_and_equipment():
    session = gmkit.start(scenario("blackguard", criminal="Vesper", house_rules={"equipment": True}))
    session.do("set", meter="cash", value=3)
    session.do("buy", item="Rope")
    session.do("set", meter="alert", value=4)
    session.do("next_scene", scenario="the-drowned-bell")
    assert (session.party_names, session.meters["cash"], session.meters["alert"]) == (("Vesper",), 2, 0)
    assert [item.name for item in session.state.equipment] == ["Rope"]
    assert session.scenario.house_rules.equipment


@pytest.mark.parametrize(
    ("names", "bosses"),
    [("Ada", ("Ada", "Y")), ("A, B, C, D, E, F", tuple("ABCDE")), ("1000, Ada", ("Boss 1000", "Ada"))],
)
def test_any_party_can_sit_down_as_bosses(names, bosses):
    session = gmkit.start("witchmother")
    session.do("name_party", names=names)
    session.do("next_scene", scenario=scenario("bid-on-blood", bosses=["X", "Y"]))
    assert session.state.seats == bosses


def dungeon(*heroes):
    rooms = [{"name": "Vault", "chest": True}]
    return scenario("roguish", heroes=heroes, rooms=rooms, treasures=["Bent spoon"])


@pytest.fixture
def delve():
    session = gmkit.start(dungeon({"name": "Ada", "portrait": "M1 1L9 9"}, "Bo"))
    session.do("open_door", hero="Ada")
    session.do("loot", hero="Ada")
    session.do("level_up", hero="Ada")
    session.do("wound", hero="Ada", strokes=STROKES)
    return session


def test_living_heroes_go_to_another_log_with_their_doodles(delve):
    delve.do("retire", hero="Bo", fate="died")
    session = gmkit.resume(gmkit.start("underwhelm", party=delve.path).path)
    (ada,) = session.state.heroes
    assert (ada.name, ada.level, ada.gear[-1], ada.loot, ada.room) == ("Ada", 2, "Bent spoon", (), 0)
    assert [session.log.blobs[key] for key in (ada.portrait, *ada.wounds)] == ["M1 1L9 9", STROKES]
    session.do("next_scene", scenario="underwhelm", rest=True)
    assert session.state.heroes[0].wounds == ()


def test_with_nobody_left_the_scenario_s_own_heroes_go_in(delve):
    delve.do("retire", hero="Bo", fate="died")
    delve.do("retire", hero="Ada", fate="died")
    delve.do("next_scene", scenario=dungeon("Cy"))
    assert delve.party_names == ("Cy",)


def test_heroes_come_back_from_an_interruption_with_their_cards_or_not_at_all(delve):
    loot = delve.state.heroes[0].loot
    delve.do("interrupt", scenario=dungeon("Ada", "Bo"))
    assert delve.state.heroes[0].wounds == (blob_key(STROKES),)
    delve.do("level_up", hero="Ada")
    delve.do("retire", hero="Bo", fate="died")
    delve.do("return")
    ada, bo = delve.state.heroes
    assert (ada.level, ada.loot, ada.room, bo.fate) == (3, loot, 1, "died")
    assert "Bent spoon" not in ada.gear


def test_an_interruption_takes_in_those_it_names_and_return_brings_them_back(hurt):
    hurt.do("hurt", who="Deacon", damage=3)
    hurt.do("interrupt", scenario=fight("nora sable", "Stranger"))
    assert hurt.scene.party_names == ("Nora Sable", "Stranger")
    assert figures(hurt, "Nora Sable") == [5, 2, 1]
    hurt.do("hurt", who="Nora Sable", damage=1)
    hurt.do("rename", who="Nora Sable", name="Norah")
    inside = hurt.stack
    hurt.do("return")
    assert (figures(hurt, "Norah"), figures(hurt, "Deacon")) == ([4, 2, 1], [21, 0, 5])
    hurt.undo()
    assert hurt.stack == inside


def test_each_fight_that_interrupts_a_run_takes_people_up_where_they_were_last_seen():
    session = gmkit.start("the-toll-house")
    for names, damage in ((["Wick", "Tansy"], 3), (["Wick"], 2)):
        session.do("interrupt", scenario=fight(*names))
        for name in names:
            session.do("hurt", who=name, damage=damage)
        session.do("return")
    session.do("interrupt", scenario=fight("Wick", "Tansy"))
    assert (session.meters["Wick.resistance"], session.meters["Tansy.resistance"]) == (7, 9)


def test_an_interruption_with_half_the_party_does_not_lose_the_other_half(hurt):
    hurt.do("next_scene", scenario="the-toll-house")
    hurt.do("interrupt", scenario=fight("Deacon"))
    hurt.do("hurt", who="Deacon", damage=3)
    hurt.do("return")
    hurt.do("next_scene", scenario=PIER)
    assert (figures(hurt, "Nora Sable"), figures(hurt, "Deacon")) == ([5, 2, 1], [21, 0, 5])


def test_a_fight_two_scenes_down_gets_its_party_back(hurt):
    hurt.do("interrupt", scenario="the-toll-house")
    hurt.do("interrupt", scenario=PIER)
    hurt.do("hurt", who="Nora Sable", damage=1)
    hurt.do("return")
    hurt.do("return")
    assert figures(hurt, "Nora Sable") == [4, 2, 1]


def test_what_is_undone_is_not_taken_up(hurt):
    hurt.do("next_scene", scenario="the-toll-house")
    hurt.play_from(0)
    hurt.do("next_scene", scenario="witchmother")
    hurt.do("next_scene", scenario=PIER)
    assert figures(hurt, "Nora Sable") == [18, 0, 6]


def test_a_session_starts_with_the_party_of_a_session_a_log_or_a_scenario(hurt):
    for party in (hurt, History(hurt.path), hurt.path, str(hurt.path), hurt.path.stem):
        assert figures(gmkit.start(PIER, party=party), "Nora Sable") == [5, 2, 1]
    for party in ("witchmother", gmkit.load("witchmother")):
        assert gmkit.start("the-toll-house", party=party).meters["shadow_dice"] == 7
    assert gmkit.start(PIER, party="the-toll-house").party_names == ("Wick", "Marlow", "Tansy")


@pytest.mark.parametrize(("party", "message"), [(5, "A party comes from"), ("nobody", "no scenario called")])
def test_a_party_that_is_none_is_refused_and_leaves_no_log(party, message):
    with pytest.raises(GmkitError, match=message):
        gmkit.start(PIER, party=party)
    assert catalog.logs() == []


@pytest.mark.parametrize(("names", "message"), [(" , ", "at least 1"), ("Ada, ada", "here twice")])
def test_names_that_make_no_party_are_refused(names, message):
    with pytest.raises(GmkitError, match=message):
        gmkit.start(PIER).do("name_party", names=names)


def test_heroes_who_walked_out_of_a_finished_game_go_on(delve):
    delve.do("finish")
    delve.do("next_scene", scenario="underwhelm")
    assert [(hero.name, hero.walked_out) for hero in delve.state.heroes] == [("Ada", False), ("Bo", False)]


def test_a_criminal_renamed_in_an_interruption_comes_back_with_their_cash():
    session = gmkit.start(scenario("blackguard", criminal="Vesper"))
    session.do("interrupt", scenario=scenario("blackguard", criminal="Vesper"))
    session.do("set_criminal", name="Lady Vesper")
    session.do("set", meter="cash", value=7)
    session.do("return")
    assert (session.scenario.criminal.name, session.meters["cash"]) == ("Lady Vesper", 7)
    session.do("interrupt", scenario=scenario("blackguard", criminal="A rival"))
    session.do("set_criminal", name="The Magpie")
    session.do("return")
    assert (session.scenario.criminal.name, session.meters["cash"]) == ("Lady Vesper", 7)
