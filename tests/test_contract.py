"""What every game must do. Games are found, not listed, and each is played through its own board."""

from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

import gmkit
from gmkit import games, library
from gmkit.engine.files import BUNDLED
from gmkit.kit.acts import act, sheet
from gmkit.kit.draw import markup
from gmkit.pages.table import TablePage
from gmkit.serve import picture

from .playing import DATA, Offers, examples, press_at_random, read_play, session_of

EVERY_GAME = pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
EVERY_EXAMPLE = pytest.mark.parametrize("path", library.bundled(), ids=lambda path: path.stem)
PLAYS = [path for path in sorted((DATA / "plays").glob("*.yaml")) if path.stem in games.NAMES]
MARKER = "SECRETMARKER"


def wander(path, seed, presses):
    page, chance = TablePage(gmkit.start(path, seed=seed)), Random(seed)
    page.own_dice = seed % 2 == 1
    for _ in range(presses):
        before = page.session.stack, page.session.path.stat().st_size
        _, result = press_at_random(page, chance)
        yield page, before, result


@pytest.mark.parametrize("path", PLAYS, ids=lambda path: path.stem)
def test_a_worked_play_gives_the_expected_meters(path):
    play = read_play(path)
    session = session_of(**play["scenario"])
    for number, step in enumerate(play["steps"], 1):
        expected = step.pop("expect", {})
        session.do(step.pop("do"), **step)
        assert {name: session.meters[name] for name in expected} == expected, f"step {number}"


@EVERY_GAME
def test_a_game_has_an_example_and_marked_rules(game):
    page = TablePage(gmkit.start(examples(game)[0]))
    page.press(sheet("rules"))
    assert "Our ruling" in page.html()
    manual = (BUNDLED / "docs" / "games" / f"{game.name}.md").read_text("utf-8")
    assert [move.__name__ for move in game.moves if f"`{move.__name__}(" not in manual] == []


@EVERY_EXAMPLE
@pytest.mark.parametrize("seed", range(2))
def test_random_play_keeps_every_promise(path, seed):
    played = 0
    for page, (stack, size), result in wander(path, seed, 200):
        session = page.session
        if result is False:
            assert (session.stack, session.path.stat().st_size) == (stack, size), "a refusal changes nothing"
        elif session.path.stat().st_size > size:
            played += 1
            after = session.stack
            session.undo()
            assert session.stack == stack, "undo restores exactly"
            session.redo()
            assert session.stack == after
            assert session.meters == session.last.meters, "state survives the log"
            dials = session.scene.game.dials(session.scenario, session.state)
            assert [name for name, allowed in dials.items() if session.meters[name] not in allowed] == []
        html = page.html()
        assert "<b>Boss</b>" not in html
        assert "<script" not in html
        keys = Offers(html.partition('<div class="veil"')[0]).keys
        assert len(keys) == len(set(keys)), "each key does one thing"
    assert played > 20
    assert not session.log.skipped
    assert gmkit.resume(session.path).stack == session.stack


@EVERY_EXAMPLE
def test_any_meter_can_be_set_to_either_end(path):
    session = gmkit.start(path, seed=1)
    page = TablePage(session)
    dials = session.scene.game.dials(session.scenario, session.state)
    assert set(dials) == set(session.meters)
    for meter, allowed in dials.items():
        for value in {allowed[0], allowed[-1]} - {session.meters[meter]}:
            page.press(act("do", "set", meter=meter, value=value))
            if page.notice is None:
                assert session.meters[meter] == value
                assert "could not be drawn" not in page.html()
                session.undo()


@EVERY_EXAMPLE
def test_secrets_never_reach_the_players(path):
    """Each game's tests have `disguise`, which changes every secret of a position and plants a marker in its text."""
    game = games.find(gmkit.load(path).game)
    disguise = import_module(f"tests.games.test_{game.name.replace('-', '_')}").disguise
    public = game.part("public")
    for page, _, _ in wander(path, 2, 150):
        table = page.session.table()
        scenario, state = disguise(table.scenario.but(notes=MARKER, about=MARKER), table.state, MARKER)
        other = replace(table, scenario=scenario, state=state)
        assert public.public(other) == public.public(table)
        assert markup(public.view(public.public(other))) == markup(public.view(public.public(table)))
        assert MARKER not in public.public(other).model_dump_json()
        assert "<script" not in picture.of(page.session)
