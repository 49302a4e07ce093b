"""Roguish's rules. A pile of one card makes a draw certain."""

import json
import re
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gmkit
from gmkit import GmkitError
from gmkit.engine.dice import Dice
from gmkit.engine.doodle import simplify
from gmkit.engine.move import MoveContext
from gmkit.games.roguish import GAME, faces, grid, odds, storage, wounds
from gmkit.games.roguish.moves.exploring import open_door, secret_door
from gmkit.games.roguish.moves.gear import loot
from gmkit.games.roguish.moves.monsters import summon
from gmkit.games.roguish.piles import card_key, card_of, cards_left, deck, face_up_cards, items_of
from gmkit.games.roguish.scenario import PILES, HouseRules
from gmkit.games.roguish.state import begin
from gmkit.games.roguish.ui import card_dialogs, dialogs
from gmkit.games.roguish.ui.advice import level_lengths
from gmkit.games.roguish.ui.choices import ITEM, PILE
from gmkit.pages.table.page import TablePage
from gmkit.scenario.edits import revise, with_item_changed
from gmkit.serve import players_view
from gmkit.session import catalog
from gmkit.testing import GameContract
from gmkit.testing.presses import AWKWARD_NAMES, ParsedPage
from gmkit.ui.actions import open_dialog
from gmkit.ui.doodle import thumbnail
from gmkit.ui.draw import markup
from tests.playing import session_of
from tests.stories.roguish import CAT, crowded, scrawl

HEROES = [{"name": "Ann"}, {"name": "Bo", "calling": "rogue"}, {"name": "Cy", "calling": "wizard"}]
LAIR = {"name": "Lair", "monster": True, "chest": True}
VAULT, STAIRS = {"name": "Vault", "chest": True}, {"name": "Stairs", "stairs": True}
CELL = {"name": "Cell", "doors": ["north"]}
DRAGON = {"name": "Dragon", "rank": "legendary"}


class TestContract(GameContract):
    game = GAME
    revealing_moves = (open_door, secret_door, loot, summon)

    def scenarios(self):
        """Small boxes, in which the doors and the piles soon run out and every chest holds a curse."""
        dead_end = LAIR | {"doors": ["north"]}
        curses = [{"name": f"Curse {n}", "kind": "cursed"} for n in range(5)]
        boxes = [
            {"rooms": [dead_end] * 5, "monsters": ["Rat", DRAGON], "treasures": curses},
            {"rooms": [STAIRS | {"chest": True}], "treasures": curses},
        ]
        small = [catalog.from_data({"game": "roguish", "heroes": HEROES, **box}) for box in boxes]
        return [*super().scenarios(), *small]

    def begin(self, scenario, seed):
        """Chance is slow to use up every door, or to pick an item, or to turn over a ghost's card."""
        session = super().begin(scenario, seed)
        if scenario.rooms[0].name == "Lair":
            for name in "Ann", "Cy", "Bo", "Bo":
                session.do("open_door", hero=name)
                session.do("loot")
            page = TablePage(session)
            for each in session.state.heroes:
                items = items_of(scenario, session.state, each)
                page.press(ITEM.of(each.id).set(items[-1 if seed % 2 else 0].name))
        if scenario.rooms[0].name == "Stairs":
            for name in "Di", "Ed", "Flo", "Gus", "Hal", "Ivy":
                session.do("join", name=name)
                session.do("retire", hero=name, fate="died")
                session.do("stay_on", hero=name, role="ghost")
            session.do("turn", hero="Di")
        return session

    def plant_secrets(self, scenario, marker):
        """Any card can be drawn. A hero's id is never shown, and nor are the GM's notes."""
        heroes = tuple(hero.replace(id=marker + hero.id) for hero in scenario.heroes)
        return super().plant_secrets(scenario, marker).replace(heroes=heroes)

    def disguise(self, scenario, state, marker):
        """Every card that is in a pile becomes another."""
        changes = {
            "rooms": {"feature": marker, "doors": ("west",), "monster": True, "chest": True, "stairs": True},
            "monsters": {"attack": marker, "rank": "legendary"},
            "treasures": {"effect": marker, "kind": "mimic"},
        }
        hidden = {key for pile in PILES for key in cards_left(scenario, state, pile)}

        def hide(pile, card):
            if card_key(pile, card) not in hidden:
                return card
            return card.replace(name=marker, doodle=CAT, **changes[pile])

        def hide_all(box):
            return box.replace(
                **{pile: tuple(hide(pile, card) for card in getattr(box, pile)) for pile in PILES}
            )

        doodles = {key: doodle for key, doodle in state.doodles.items() if key not in hidden}
        return (
            hide_all(scenario).replace(house_rules=HouseRules(rooms_before_stairs=77)),
            state.replace(made=hide_all(state.made), doodles=doodles),
        )


def dungeon(*rooms, heroes=HEROES, **more):
    return session_of(game="roguish", heroes=heroes, rooms=list(rooms), **more)


def hero(session, name):
    return next(hero for hero in session.state.heroes if hero.name == name)


def check_refusal(session, why, move, **args):
    before = session.state
    with pytest.raises(GmkitError, match=why):
        session.do(move, **args)
    assert session.state == before


def page_html(session, *acts):
    page = TablePage(session)
    for act in acts:
        page.press(act)
    return page.html()


def after_looting(kind, by):
    session = dungeon(VAULT, treasures=[{"name": "Thing", "kind": kind}])
    session.do("open_door", hero=by)
    assert session.meters["treasures_left"] == 1, "nothing is drawn until the chest is looted"
    session.do("loot")
    return session


def test_the_starter_box_serves_five():
    box = gmkit.load("underwhelm")
    assert (len(box.rooms), sum(room.stairs for room in box.rooms)) == (35, 5)
    assert 20 <= len(box.monsters) <= 25
    assert 20 <= len(box.treasures) <= 25


def test_each_calling_starts_with_its_gear():
    assert [(hero.level, *hero.gear) for hero in dungeon().state.heroes] == [
        (1, "Leather cap", "Short sword"),
        (1, "Thief's tools", "Dagger"),
        (1, "Pointy hat", "Wand of zapping"),
    ]


@pytest.mark.parametrize(
    ("side", "laid"),
    [("north", (0, -1, "s")), ("east", (1, 0, "w")), ("south", (0, 1, "n")), ("west", (-1, 0, "e"))],
)
def test_a_room_is_turned_to_face_the_way_in(side, laid):
    session = dungeon(CELL)
    assert session.do("open_door", side=side) == f"Ann opens the {side} door: Cell."
    assert session.state.tiles[1][1:4] == laid


def test_a_door_that_faces_a_room_draws_nothing():
    session = dungeon(CELL)
    session.do("open_door", side="east")
    for room, side in ((0, "north"), (2, "east")):
        session.do("make_room", doors="north east south west")
        session.do("open_door", room=room, side=side)
    session.do("make_room")
    check_refusal(session, "dead end", "open_door", room=3, side="south")
    assert session.do("open_door", room=3, side="west") == "Ann goes to Chamber."
    assert session.meters["rooms_left"] == 1


def test_the_stairs_end_the_level_and_monsters_block_the_descent():
    session = dungeon(STAIRS | {"monster": True}, monsters=["Rat"])
    check_refusal(session, "find the stairs", "descend")
    session.do("open_door")
    session.do("make_room")
    check_refusal(session, "dead end", "open_door", room=0, side="south")
    check_refusal(session, "defeat 1 monster", "descend")
    session.do("defeat")
    session.do("descend")
    assert (session.meters["depth"], len(grid.shut_doors(session.state.tiles))) == (2, 4)
    assert {hero.room for hero in session.state.heroes} == {0}
    assert session.do("reshuffle", pile="rooms") == "The room pile takes back 1 discard."


def test_early_stairs_go_back_until_nothing_else_is_left():
    session = dungeon(*[STAIRS] * 20, CELL, CELL, house_rules={"rooms_before_stairs": 9})
    assert ["Stairs" in session.do("open_door") for _ in range(3)] == [False, False, True]


def test_a_secret_door_is_offered_when_the_doors_run_out():
    session = dungeon(*[CELL] * 5)
    for _ in range(4):
        check_refusal(session, "only when the doors run out", "secret_door")
        session.do("open_door")
    assert "Secret door" in page_html(session)
    assert session.do("secret_door") == "Ann finds a secret door: Cell."


def test_hits_are_tallied_end_the_turn_and_defeat_nothing():
    session = dungeon(LAIR, monsters=["Rat"])
    session.do("open_door")
    turns = [session.do("hit").split()[0] for _ in range(4)]
    assert (turns, session.state.foes[0].hits) == (["Ann", "Bo", "Cy", "Ann"], 4)
    assert "one or two hits" in page_html(session)
    assert session.do("defeat") == "Rat is defeated, after 4 hits."


def test_an_empty_monster_pile_leaves_the_room_owed_one():
    session = dungeon(STAIRS | {"monster": True})
    session.do("open_door")
    assert "No monsters are left." in page_html(session)
    check_refusal(session, "defeat 1 monster", "descend")
    session.do("make_monster", name="Rat")
    assert session.do("summon") == "A puny monster is here: Rat."
    session.do("defeat")
    session.do("descend")


def test_a_knight_levels_once_for_each_legend():
    session = dungeon(LAIR, monsters=[DRAGON])
    session.do("open_door", hero="Bo")
    assert (session.meters["Ann.level"], session.meters["Bo.level"]) == (1, 1)
    for room in (1, 0, 1):
        session.do("walk", room=room, hero="Ann")
    assert session.meters["Ann.level"] == 2
    session.do("make_monster", name="Lich", rank="legendary", here=True)
    session.do("reward", item="Lance", exploit="Stared down a dragon")
    session.do("reward")
    assert hero(session, "Ann").gear[2:] == ("Lance", "A level 3 knight's keepsake")
    assert hero(session, "Ann").deeds == ("Stared down a dragon", "Reached level 3 at depth 1")
    check_refusal(session, "no new level", "reward")


@pytest.mark.parametrize(
    ("kind", "by", "question"),
    [
        ("mundane", "Bo", "a great treasure"),
        ("magical", "Cy", "powerful magic"),
        ("mundane", "Cy", ""),
        ("magical", "Ann", ""),
        ("trap", "Bo", ""),
    ],
)
def test_the_board_asks_whether_a_treasure_earns_a_level(kind, by, question):
    session = after_looting(kind, by)
    assert (f"Is Thing {question}" in page_html(session)) == bool(question)
    assert session.meters[f"{by}.level"] == 1


def test_the_rarer_moves_are_on_the_page():
    session = after_looting("mundane", "Bo")
    page = TablePage(session)

    def play(move, **fields):
        offered = (
            each.action for each in ParsedPage(page.html()).controls if each.action.parts()[1][:1] == [move]
        )
        assert page.press(next(offered), fields) is not False, page.notice
        return session.last.says

    assert play("decline") == "That is not a great treasure, so Bo stays level 1."
    page.press(open_dialog(card_dialogs.out_of_cards, pile="rooms"))
    assert play("last_level").startswith("Depth 1 is declared the last level")
    session.do("make_monster", here=True, **DRAGON)
    page.press(open_dialog(card_dialogs.list_monsters))
    assert play("prowl", room="0") == "Dragon prowls to Entrance. Ann meets a legend, and is level 2."
    session.do("retire", hero="Cy", fate="died")
    page.press(open_dialog(dialogs.back_of_card, id="cy"))
    play("stay_on")
    page.press(open_dialog(dialogs.back_of_card, id="cy"))
    assert play("haunt") == "The ghost of Cy haunts Ann."


def test_a_curse_stays_on_until_it_is_lifted():
    session = after_looting("cursed", "Ann")
    check_refusal(session, "will not come off", "drop", item="Thing")
    check_refusal(session, "will not come off", "give", item="Thing", to="Bo")
    session.do("lift_curse", item="thing")
    assert (hero(session, "Ann").loot, session.state.discards) == ((), ("treasures/thing",))


def test_a_trap_is_spent_and_a_mimic_fights():
    assert after_looting("trap", "Ann").state.discards == ("treasures/thing",)
    session = after_looting("mimic", "Ann")
    assert session.meters["monsters_alive"] == 1
    session.do("defeat", monster="Thing")
    assert session.state.discards == ("treasures/thing",)
    check_refusal(session, "no chest", "loot")


def test_looting_beside_a_monster_is_only_warned_about():
    session = dungeon(LAIR, monsters=["Rat"], treasures=["Spoon"])
    session.do("open_door")
    assert "Spoon. A monster is still in the room" in session.do("loot")


def test_wounds_cover_the_card_until_it_is_blotted_out():
    session = dungeon(LAIR, monsters=["Rat"], treasures=["Spoon"])
    session.do("open_door")
    top_half = "".join(f"M0 {y}L300 {y}" for y in range(5, 100, 10))
    assert session.do("wound", strokes=top_half) == "Ann's card is 50% covered."
    # The scribbles go in three bands of four, and the top band is covered already.
    assert [session.do("scratch") for _ in range(8)][-1] == "Ann's card is blotted out."
    check_refusal(session, "no room left", "scratch")
    for move in "hit", "loot", "open_door", "descend", "finish":
        check_refusal(session, "Ann's card is blotted out", move)
    assert session.do("heal") == "Ann's card is clean."
    session.do("hit")
    check_refusal(session, "not a doodle", "wound", strokes='"><script>')


def test_twelve_scribbles_cover_a_whole_card():
    session = dungeon()
    for _ in range(12):
        before = hero(session, "Ann")
        assert not before.is_blotted_out
        session.do("scratch")
        assert 7 <= hero(session, "Ann").percent_covered - before.percent_covered <= 10
    assert hero(session, "Ann").percent_covered == 100


def test_a_drawing_goes_with_a_scribble_and_with_a_death(home):
    session = dungeon()
    session.do("scratch", strokes=CAT)
    drawn = faces.wound_strokes(session.scene_log(), hero(session, "Ann"))
    assert drawn == CAT + wounds.SCRIBBLES[0]
    session.do("retire", fate="died", strokes=drawn + "M1 1L9 9")
    assert fridge(home)[0].wounds == drawn + "M1 1L9 9"


def test_ascension_needs_the_last_level_and_that_an_empty_pile():
    session = dungeon(STAIRS)
    check_refusal(session, "room pile is empty", "last_level")
    session.do("open_door")
    check_refusal(session, "only on the last level", "retire", fate="ascended")
    session.do("last_level")
    check_refusal(session, "last level", "descend")
    assert (
        session.do("retire", fate="ascended", score=1200)
        == "Ann becomes a demigod, at level 1 with a score of 1,200."
    )
    session.do("finish")
    check_refusal(session, "Reopen", "turn")
    session.do("set", meter="status", value="playing")
    session.do("make_room")
    session.do("descend")


def test_a_fallen_player_is_skipped_until_they_choose_how_to_play_on():
    session = dungeon(CELL)
    session.do("retire", fate="died")
    assert [session.do("turn") for _ in range(2)] == ["It is Cy's turn.", "It is Bo's turn."]
    session.do("stay_on", hero="Ann", role="ghost")
    session.do("open_door")
    check_refusal(session, "has died", "loot", hero="Ann")
    session.do("haunt", hero="Ann", victim="Bo")
    assert hero(session, "Ann").room == 1
    session.do("join", name="Di", replaces="Ann")
    assert [(hero.name, hero.room) for hero in session.state.heroes] == [("Di", 0), ("Bo", 1), ("Cy", 0)]


@pytest.mark.parametrize(
    ("gone", "turns"), [("Ann", ["Bo", "Cy"]), ("Bo", ["Cy", "Ann"]), ("Cy", ["Bo", "Ann"])]
)
def test_nobody_is_skipped_when_a_player_leaves(gone, turns):
    session = dungeon()
    session.do("turn")
    session.do("dismiss", hero=gone)
    first = session.state.acting.name
    session.do("turn")
    assert [first, session.state.acting.name] == turns


@pytest.mark.parametrize("move", ["open_door", "turn", "hit", "loot", "descend", "scratch"])
def test_an_empty_dungeon_says_so(move):
    check_refusal(dungeon(CELL, heroes=[]), "Nobody is in the dungeon", move)


def test_names_stay_put_unique_and_text():
    session = dungeon()
    for _ in range(3):
        session.do("make_monster", name="Thug", here=True)
    session.do("defeat", monster="Thug 2")
    assert "Thug 4" in session.do("make_monster", name="Thug", here=True)
    for name in AWKWARD_NAMES:
        session.do("join", name=name)
        session.do("make_monster", name=name, here=True)
    for html in (
        page_html(session, open_dialog(card_dialogs.list_monsters)),
        players_view.players_view(session),
    ):
        assert "&lt;b&gt;Boss" in html
        assert "<script" not in html


def test_the_laptop_does_not_show_what_is_in_a_pile():
    session = dungeon(CELL)
    session.do("make_treasure", name="Surprise", doodle=CAT)
    for html in (
        page_html(session, open_dialog(card_dialogs.library).then(PILE.set("treasures"))),
        players_view.players_view(session),
    ):
        assert "Surprise" not in html
        assert "Cell" not in html


def test_the_odds_never_tell_what_a_chest_holds():
    def under_loot(*kinds):
        treasures = [{"name": kind, "kind": kind} for kind in kinds]
        return re.search("Loot<small>(.*?)<", page_html(dungeon(VAULT, treasures=treasures)))[1]

    assert under_loot("mimic") == under_loot("magical") == under_loot("trap", "cursed")
    assert under_loot("mundane", "magical", "cursed", "trap") == "50% safe"


def test_a_pile_thinned_by_hand_does_not_lose_its_stairs_first():
    session = gmkit.start("underwhelm")
    session.do("set", meter="rooms_left", value=20)
    left = cards_left(session.scenario, session.state, "rooms")
    assert any(card_of(session.scenario, session.state, card).stairs for card in left)


def test_a_legend_raised_by_hand_is_met():
    session = dungeon(monsters=[DRAGON])
    session.do("set", meter="monsters_alive", value=1)
    assert session.meters["Ann.level"] == 2


def test_the_arrows_open_doors_and_walk_through_them():
    page = TablePage(dungeon(*[CELL] * 5))

    def go(side):
        button = re.search(f'<button [^>]*aria-label="Go {side}".*?>', page.html())[0]
        page.press(ParsedPage(button).controls[0].action)
        return page.notice or page.session.last.says

    assert [go(side) for side in ("east", "north", "west")] == [
        "Ann opens the east door: Cell.",
        "There is no way north from here.",
        "Ann goes to Entrance.",
    ]
    for side in "north", "south", "south", "north", "west":
        go(side)
    assert go("west") == "Ann finds a secret door: Cell."


def test_a_doodle_goes_to_the_log_once():
    def entries(doodle):
        session = gmkit.start("underwhelm", seed=1)
        session.do("make_monster", doodle=doodle, here=True)
        session.do("wound", strokes=doodle)
        session.do("edit_hero", portrait=doodle)
        session.do("turn")
        return len(session.log.lines[-1]), session.path.read_text().count(doodle)

    (small, _), (large, copies) = entries(CAT), entries(scrawl(1))
    assert abs(large - small) < 120
    assert copies == 2, "the log writes all that it keeps twice"


def test_a_wound_stores_only_its_new_strokes():
    session = dungeon()
    first, second, third = "M1 1L9 9M2 2L8 8", "M30 30L90 90M40 40L80 80", "M5 150L250 150"

    def draw(strokes):
        session.do("wound", strokes=strokes)
        scene, ann = session.scene_log(), hero(session, "Ann")
        assert faces.hero_face(scene, ann).wounds == strokes
        return [scene.blobs[key] for key in ann.wounds]

    assert draw(first) == [first]
    assert draw(first + second) == [first, second]
    assert draw(first + second + third) == [first, second, third]
    check_refusal(session, "Scribble on the card first", "wound", strokes=first + second + third)
    assert draw(first + "M30 30L90 90") == [first, "M30 30L90 90"], "some strokes were rubbed out"
    assert draw(first + "M30 30L90 90L99 99") == [first, "M30 30L90 90L99 99"]
    assert draw(third) == [third]
    assert draw("") == []


def test_a_renamed_hero_keeps_the_turn_and_an_open_dialog():
    page = TablePage(session := dungeon())
    session.do("turn")
    page.press(open_dialog(dialogs.back_of_card, id=session.state.turn))
    session.do("edit_hero", name="Di")
    session.do("join", name="Bo")
    session.do("dismiss", hero="Ann")
    assert session.state.acting.name == "Di"
    assert 'aria-label="Di the rogue"' in page.html()


def test_cards_in_play_survive_changes_to_the_scenario():
    session = dungeon(monsters=["Rat"])
    session.do("summon")
    session.do("make_monster", name="Cat", here=True)
    old, state = session.scenario, session.state
    renamed = with_item_changed(old.monsters, old.monsters[0], name="Big rat")
    new = revise(old, monsters=["Made 1", "Cat", *renamed])
    assert [card_of(new, state, foe.card).name for foe in state.foes] == ["Big rat", "Cat"]
    assert [card.name for card in cards_left(new, state, "monsters").values()] == ["Made 1", "Cat"]


def test_a_thumbnail_keeps_the_corners_and_drops_the_rest():
    assert thumbnail("M0 0L25 1L50 0L100 0L100 50L100 100M10 10", 9, 5) == "m0 0 20 0 0 20m-18-18 0 0"
    assert sum(map(len, simplify(scrawl(1), 40))) == 40


def test_a_thumbnail_keeps_its_dots_however_many_lines_there_are():
    eyes = [[(100, 50), (100, 50)], [(200, 50), (200, 58)]]
    assert sorted(simplify(scrawl(1) + "M100 50L100 50M200 50L200 58", 12)[-2:]) == eyes


def test_a_new_room_sends_only_its_own_part_of_a_large_map():
    session = crowded()
    screen = gmkit.board(session)
    session.do("open_door")
    screen.poll()
    screen.close()
    assert 0 < screen.patch.count("walk") < 20  # one for each room that is sent, and for the arrows


def test_sixty_rooms_make_a_small_page():
    session = crowded()
    assert len(session.state.tiles) == 60
    assert len(page_html(session)) < 53_000


def fridge(home):
    return [hero for share in storage.FRIDGE.read(home).games.values() for hero in share.heroes]


def test_the_fridge_outlives_a_game_and_follows_undo(home):
    first, second = after_looting("magical", "Ann"), dungeon()
    first.do("edit_hero", portrait=CAT)
    first.do("deed", exploit="Found a thing")
    first.do("retire", fate="fled", score=12, epitaph="Supper time")
    first.do("join", replaces="Ann")
    second.do("retire", fate="died", hero="Bo")
    ann, _ = fridge(home)
    assert (ann.fate, ann.score, ann.portrait, ann.deeds, ann.gear[-1]) == (
        "fled",
        12,
        CAT,
        ("Found a thing",),
        "Thing",
    )
    assert "Supper time" in page_html(dungeon(), open_dialog(card_dialogs.fridge))
    gmkit.resume(second.path).undo()
    assert [hero.name for hero in fridge(home)] == ["Ann"]
    second.refresh()
    second.redo()
    assert [hero.name for hero in fridge(home)] == ["Ann", "Bo"]


def test_library_cards_come_into_a_later_game_once(home):
    first = dungeon(CELL)
    first.do("make_monster", name="Cat", doodle=CAT)
    first.do("open_door")
    first.do("redraw", card="Cell", doodle=CAT)
    page = TablePage(later := dungeon(CELL))
    for kind in ("rooms", "monsters"):
        page.press(open_dialog(card_dialogs.library).then(PILE.set(kind)))
        take = next(each.action for each in ParsedPage(page.html()).controls if "borrow" in each.action.json)
        assert page.press(take) is not False
        assert "In this game" in page.html()
        assert page.press(take) is False
    assert (later.meters["rooms_left"], later.meters["monsters_left"]) == (1, 1)
    assert [later.scene_log().blobs[name] for name in later.state.doodles.values()] == [CAT, CAT]
    assert len(storage.LIBRARY.read(home).games) == 1


def test_a_borrowed_card_that_is_doodled_on_is_listed_once(home):
    dungeon().do("make_monster", name="Cat")
    later = dungeon()
    later.do("borrow", monsters=list(storage.library_cards(home)))
    later.do("summon")
    later.do("redraw", card="Cat", doodle=CAT)
    assert [card.doodle for card in storage.library_cards(home)] == [CAT]
    later.undo()
    assert [card.doodle for card in storage.library_cards(home)] == [""]


def test_a_hero_is_on_the_fridge_once_after_saving_a_new_copy(home):
    session = dungeon()
    for score in 1, 2:
        session.do("retire", hero="Ann", fate="died", score=score)
        session.do("join", name="Ann")
    session.rescue()
    session.play_from(session.trail.entries[2].n)
    session.do("retire", hero="Ann", fate="died", score=3)
    assert [(hero.name, hero.score) for hero in storage.past_heroes(home)] == [("Ann", 3), ("Ann", 1)]


def test_the_ending_scores_everyone_until_the_game_is_reopened(home):
    session = after_looting("magical", "Ann")
    session.do("retire", hero="Bo", fate="died", score=7)
    session.do("join", name="Di", replaces="Bo")
    session.do("finish")
    for score in 5, 9000:
        session.do("rescore", hero="Cy", score=score)
    scores = [("Cy", 9000), ("Ann", 175), ("Di", 150), ("Bo", 7)]
    assert [(hero.name, hero.score) for hero in storage.past_heroes(home)] == scores
    for html in page_html(session), players_view.players_view(session):
        assert re.findall(r"<strong>([\d,]+)<", html) == ["9,000", "175", "150", "7"]
    assert "score of 5." not in players_view.players_view(session)
    session.do("set", meter="status", value="playing")
    assert [hero.name for hero in storage.past_heroes(home)] == ["Bo"]
    assert "The game ends" not in players_view.players_view(session)


def test_a_survivor_goes_on_to_the_next_dungeon_and_stays_on_the_fridge(home):
    first = dungeon()
    first.do("finish")
    later = gmkit.start("underwhelm", party=first)
    assert {(hero.walked_out, hero.score) for hero in later.state.heroes} == {(False, 0)}
    assert len(storage.past_heroes(home)) == 3


@pytest.mark.parametrize("args", [{"replaces": "Ann"}, {}])
def test_a_new_hero_may_have_a_dead_ones_name(args):
    session = dungeon()
    session.do("retire", fate="died")
    session.do("join", name="Ann", **args)
    session.do("join", name="Bo")
    assert [hero.name for hero in session.state.living] == ["Ann", "Bo", "Cy", "Bo 2"]


@pytest.mark.parametrize(("move", "args"), [("make_room", {}), ("borrow", {"rooms": [CELL]})])
def test_more_rooms_take_the_last_level_off_the_players_screen(move, args):
    session = dungeon()
    session.do("last_level")
    session.do(move, **args)
    assert "last level" not in players_view.players_view(session)


def test_steps_name_their_actor_and_target():
    session = dungeon(LAIR, monsters=["Rat"], treasures=["Spoon"])
    for move in "open_door", "hit", "defeat":
        session.do(move)
    session.do("loot", hero="Ann")
    session.do("give", item="Spoon", to="Cy")
    assert [(entry.actor, entry.target) for entry in session.trail.entries[1:]] == [
        ("Ann", "Lair"),
        ("Ann", "Rat"),
        (None, "Rat"),
        ("Ann", "Spoon"),
        ("Ann", "Cy"),
    ]


def test_a_library_card_is_thrown_out_until_undone_or_made_again(home):
    def names():
        return sorted(card.name for card in storage.library_cards(home))

    for name in "Cat", "Cat", "Dog":
        dungeon().do("make_monster", name=name)
    page = TablePage(dungeon())
    page.press(open_dialog(card_dialogs.library).then(PILE.set("monsters")))
    _, cat = (each.action for each in ParsedPage(page.html()).controls if "throw_out" in each.action.json)
    page.press(cat)
    assert names() == ["Dog"]
    page.session.undo()
    assert names() == ["Cat", "Dog"]
    page.session.redo()
    dungeon().do("make_monster", name="Cat")
    assert names() == ["Cat", "Dog"]


@pytest.mark.parametrize(
    ("content", "why"),
    [('{"format": 1, "gam', "is damaged"), ("[]", "is damaged"), ('{"format": 2}', "newer gmkit")],
)
def test_a_file_that_cannot_be_read_is_left_alone(home, content, why):
    session, path = dungeon(), storage.FRIDGE.path(home)
    path.parent.mkdir()
    path.write_text(content)
    session.do("retire", fate="died")
    assert path.read_text() == content
    assert why in page_html(session, open_dialog(card_dialogs.fridge))
    path.unlink()
    session.do("turn")
    assert (json.loads(path.read_text())["format"], len(fridge(home))) == (1, 1)


def test_the_odds_of_the_stairs_match_a_count_of_shuffles():
    box = gmkit.load("underwhelm")
    plain = odds.odds_table(box.replace(house_rules=box.house_rules.replace(rooms_before_stairs=0)))
    assert [row["stairs"] for row in plain] == pytest.approx(
        [comb(35 - n, 4) / comb(35, 5) for n in range(1, 32)]
    )
    held = [0] * 4 + [comb(31 - n, 4) / comb(31, 5) for n in range(1, 28)]
    assert [row["stairs"] for row in odds.odds_table(box)] == pytest.approx(held)
    assert "room 9.3 on average" in markup(level_lengths(box)), "4 + 32/6"


ROOMS = st.fixed_dictionaries(
    {
        "name": st.just("Room"),
        "doors": st.lists(st.sampled_from(list(grid.SIDE_NAMES.values())), min_size=1, max_size=4),
    },
    optional={"monster": st.booleans(), "chest": st.booleans(), "stairs": st.booleans()},
)
MOVES = {move.__name__: move for move in GAME.moves}
CHAOS = [
    *[
        (name, {})
        for name in ("open_door", "open_door", "secret_door", "loot", "loot", "hit", "defeat", "summon")
    ],
    *[(name, {}) for name in ("descend", "turn", "join", "last_level", "make_treasure")],
    *[("reshuffle", {"pile": kind}) for kind in PILES],
    *[("retire", {"fate": "died"}), ("dismiss", {"hero": "Bo"}), ("lift_curse", {"item": "cursed"})],
    *[("give", {"item": "mundane", "to": "Cy"}), ("drop", {"item": "mundane"})],
]


@settings(max_examples=60)
@given(st.lists(ROOMS, max_size=12), st.integers(0, 5), st.integers())
def test_every_card_is_in_one_place_and_no_dungeon_is_stuck(rooms, early, seed):
    treasures = [{"name": kind, "kind": kind} for kind in ("mundane", "cursed", "trap", "mimic")]
    box = {"rooms": rooms, "monsters": ["Rat", DRAGON], "treasures": treasures, "heroes": HEROES}
    scenario = catalog.from_data({"game": "roguish", "house_rules": {"rooms_before_stairs": early}, **box})
    chance = Random(seed)
    state = begin(scenario, Dice(chance))

    def meter(name):
        return next(each for each in GAME.meters(scenario, state) if each.name == name)

    def attempt(move, **args):
        nonlocal state
        try:
            state = MOVES[move](MoveContext(GAME, scenario, state, Dice(chance)), **args).state
        except GmkitError:
            return False
        places = [
            *face_up_cards(state),
            *state.discards,
            *(key for pile in PILES for key in cards_left(scenario, state, pile)),
        ]
        assert sorted(places) == sorted(
            ["entrance", *(card_key(pile, card) for pile in PILES for card in deck(scenario, state, pile))]
        )
        assert len(grid.rooms_by_cell(state.tiles)) == len(state.tiles), "no two rooms share a cell"
        return True

    for move, args in chance.choices(CHAOS, k=80):
        attempt(move, **args)
        if chance.random() < 0.1:
            name = chance.choice(["rooms_left", "monsters_left", "treasures_left", "monsters_alive"])
            value = chance.choice(meter(name).allowed)
            state = meter(name).set(value)
            assert meter(name).value == value

    attempt("join")
    attempt("make_room", stairs=True)
    while not grid.has_stairs(state.tiles):
        assert attempt("open_door") or attempt("secret_door")
    while state.foes or any(tile.lurking for tile in state.tiles):
        assert attempt("defeat") or attempt("summon") or attempt("reshuffle", pile="monsters")
    assert attempt("descend")
