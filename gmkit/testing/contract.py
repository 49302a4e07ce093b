"""What every game must do. Each is played at random, through the buttons of its own board."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

import pytest

from gmkit import games
from gmkit.engine.dice import Dice, Face
from gmkit.engine.entry import public_entry
from gmkit.engine.errors import GmkitError, ScenarioError
from gmkit.engine.files import save_setting
from gmkit.engine.game import AnyGame
from gmkit.engine.handouts import shown_handouts
from gmkit.engine.model import Scenario
from gmkit.engine.move import Move, MoveContext, move_name
from gmkit.engine.validation import argument_names, parse_arguments
from gmkit.pages.table.page import TablePage
from gmkit.report.recap import export
from gmkit.serve.players_view import players_view
from gmkit.session import catalog
from gmkit.session.positions import Stack
from gmkit.session.writer import Session, resume, start
from gmkit.ui.actions import open_dialog
from gmkit.ui.draw import markup
from gmkit.ui.game_ui import ui_of
from gmkit.ui.meters import set_meter
from gmkit.ui.page import OPEN_DIALOG
from gmkit.ui.rulebook import rules_page

from .file_edits import edited, save
from .handouts import check_handouts, with_handouts
from .presses import AWKWARD_NAMES, ParsedPage, RandomPlayer

MARKER = "SECRETMARKER"
PRESSES = 200  # in one game


class Press(NamedTuple):
    stack_before: Stack
    size_before: int  # of the log
    went_through: bool
    move: str  # if one was played
    args: dict[str, Any]


class RandomTable(TablePage):
    """A table that presses its own buttons."""

    def __init__(self, session: Session, player: RandomPlayer) -> None:
        super().__init__(session)
        self.player = player
        self.played: tuple[str, dict[str, Any]] = ("", {})
        self.drawn = ""  # the page, if a test has drawn it since the last press or move

    def html(self) -> str:
        self.drawn = super().html()
        return self.drawn

    def after_move(self) -> None:
        self.drawn = ""
        super().after_move()

    def play(self, move: str, args: dict[str, Any], dice: Sequence[Face] | None) -> None:
        before = self.session.last
        super().play(move, args, dice)
        if self.session.last is not before:
            self.played = move, args

    def presses(self, count: int = PRESSES) -> Iterator[Press]:
        self.drawn = ""  # a test may have played a move behind the page's back
        for _ in range(count):
            stack, size, self.played = self.session.stack, self.session.path.stat().st_size, ("", {})
            went_through = self.player.press(self, self.drawn)
            self.drawn = ""
            yield Press(stack, size, went_through, *self.played)
            if len(self.session.stack) > len(stack):  # an interruption, which has its own tests
                check_drawn(self)
                self.session.do("return")
                self.after_move()
                self.drawn = ""


class GameContract:
    """Subclass this as `class TestMyGame(GameContract)`, with `game`, `disguise` and whatever else applies."""

    game: ClassVar[AnyGame]
    # The moves whose public sentence may tell the players something that was secret until then.
    revealing_moves: ClassVar[Sequence[Move]] = ()
    # The moves that no button plays.
    python_only_moves: ClassVar[Sequence[Move]] = ()
    # How many games random play may take to reach every move and dialog.
    max_games: ClassVar[int] = 40

    def disguise(self, scenario: Any, state: Any, marker: str) -> tuple[Any, Any]:
        """The same position with every present secret changed, and the marker in any that is text."""
        raise NotImplementedError

    def plant_secrets(self, scenario: Any, marker: str) -> Any:
        """The scenario with the marker in every text that no move ever makes public."""
        return scenario.replace(notes=marker, about=marker)

    def scenarios(self) -> list[Scenario]:
        """What to play. Add any that the examples need if random play is to reach every move."""
        every = map(catalog.load, catalog.bundled_scenarios())
        return [scenario for scenario in every if scenario.game == self.game.name]

    def begin(self, scenario: Scenario, seed: int) -> Session:
        """Override this to start some games from a position that chance is slow to reach."""
        return start(scenario, seed=seed)

    @pytest.fixture(autouse=True)
    def own_folder_and_no_crash(
        self, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
    ) -> Iterator[None]:
        monkeypatch.setenv("GMKIT_HOME", str(tmp_path / "home"))
        # Or thousands of moves would each wait for the drive.
        monkeypatch.setattr("os.fsync", lambda descriptor: None)
        yield
        # A page puts a crash into words and carries on, so only its logger shows that there was one.
        assert [record.exc_text for record in caplog.get_records("call") if record.name == "gmkit"] == []

    def test_it_is_found_and_has_an_example_and_a_blank(self) -> None:
        assert games.find(self.game.name) is self.game is ui_of(self.game).game
        assert GameContract.scenarios(self), "its folder of examples has none"
        assert start(catalog.from_data({"game": self.game.name, **self.game.blank})).meters

    def test_its_rules_page_opens_and_lists_every_move(self) -> None:
        page = TablePage(start(self.scenarios()[0]))
        page.press(open_dialog(rules_page))
        assert 'class="rulebook"' in page.html()
        manual = self.game.rules_page.read_text("utf-8")
        assert [name for name in map(move_name, self.game.moves) if f"`{name}(" not in manual] == []

    def test_its_panels_and_dialogs_have_names_of_their_own(self) -> None:
        page = TablePage(start(self.scenarios()[0]))
        names = [dialog.__name__ for dialog in page.dialogs()]
        assert len(names) == len(set(names))
        for name, panel in ui_of(self.game).panels.items():
            assert name.isidentifier()
            assert markup(panel(page.board())), f"{name} draws nothing"

    def test_random_play_reaches_everything_and_keeps_every_promise(self) -> None:
        moves = {move_name(move) for move in self.game.moves if move not in self.python_only_moves}
        dialogs = {dialog.__name__ for dialog in ui_of(self.game).dialogs}
        scenarios, player = self.scenarios(), RandomPlayer(0)
        for seed in range(self.max_games):
            page = RandomTable(self.begin(scenarios[seed % len(scenarios)], seed), player)
            save_setting("own-dice", seed // len(scenarios) % 2 == 1)
            for press in page.presses():
                check_press(page.session, press)
                html = page.html()
                check_html(html)
                check_forms(page, html)
                moves.discard(press.move)
                if (opened := page.choices[OPEN_DIALOG]) and 'role="dialog"' in html:
                    dialogs.discard(opened[0])
            assert not page.session.log.skipped
            assert resume(page.session.path).stack == page.session.stack
            if not moves and not dialogs and page.own_dice:
                break
        assert not moves, "no button played these moves"
        assert not dialogs, "no button opened these dialogs"

    def test_any_meter_can_be_set_to_either_end(self) -> None:
        for scenario in self.scenarios():
            page = TablePage(start(scenario, seed=1))
            session = page.session
            for meter in self.game.meters(session.scenario, session.state):
                for value in {meter.allowed[0], meter.allowed[-1]} - {meter.value}:
                    assert page.press(set_meter(meter.name, value)) is not False, page.notice
                    assert session.meters[meter.name] == value
                    assert "could not be drawn" not in page.html()
                    session.undo()

    def test_secrets_never_reach_the_players(self) -> None:
        public_sentences = 0
        for seed, scenario in enumerate(self.scenarios()):
            page = RandomTable(self.begin(self.plant_secrets(scenario, MARKER), seed), RandomPlayer(seed))
            for press in page.presses(150):
                if press.move and page.session.scene.game is self.game:
                    self.check_public_view(page.session)
                    public_sentences += self.check_public_sentence(page.session, press)
            assert MARKER not in export(page.session, "text", players=True)
        assert public_sentences > 5

    def test_only_the_text_and_the_picture_that_are_up_reach_the_players(self) -> None:
        for seed, scenario in enumerate(self.scenarios()):
            page = RandomTable(self.begin(with_handouts(scenario), seed), RandomPlayer(seed))
            check_handouts(page.session)
            page.session.do("show", what="read_aloud")
            page.session.do("show", what="image")
            assert len(shown_handouts(page.session.scene_log())) == 2
            for press in page.presses(40):
                if press.move:
                    check_press(page.session, press)
                    check_handouts(page.session)

    def test_the_party_goes_on_from_any_position(self) -> None:
        scenarios = self.scenarios()
        for seed, scenario in enumerate(scenarios):
            page = RandomTable(self.begin(self.plant_secrets(scenario, MARKER), seed), RandomPlayer(seed))
            session = page.session
            for following in islice(cycle(scenarios), 4):
                play_on(page)
                names, before = session.party_names, session.stack
                session.do("interrupt", scenario=following)
                check_drawn(page)
                session.do("return")
                assert session.scene.party_names == names, "an interruption in which nothing happens"
                session.undo()
                session.undo()
                session.do("next_scene", scenario=self.plant_secrets(following, MARKER), rest=seed % 2 == 1)
                assert not names or set(names) & set(session.party_names)
                check_press(session, Press(before, 0, True, "next_scene", {}))
                check_drawn(page)
                assert MARKER not in players_view(session)
            assert resume(session.path).stack == session.stack

    def test_names_cross_from_another_game_or_are_typed_in(self) -> None:
        for scenario in self.scenarios() if self.game.party else ():
            for names in (["Ada"], ["Ada", *AWKWARD_NAMES]):
                page = TablePage(start(scenario))
                page.session.do("name_party", names=names)
                assert "Ada" in page.session.party_names
                check_drawn(page)

    def test_changes_to_the_file_can_be_brought_in_at_any_time(self, tmp_path: Path) -> None:
        path, random = tmp_path / "scenario.yaml", Random(0)
        for seed, scenario in enumerate(self.scenarios()):
            save(path, self.game.scenario, scenario.model_dump(mode="json"))
            page = RandomTable(start(path, seed=seed), RandomPlayer(seed))
            for _ in range(6):
                play_on(page)
                before = page.session.stack
                save(path, self.game.scenario, edited(scenario, random))
                with suppress(ScenarioError):
                    page.session.do("update_scenario")
                    assert page.session.scenario.title.startswith("Draft")
                    assert not public_entry(page.session.last)
                    check_press(page.session, Press(before, 0, True, "update_scenario", {}))
                    check_drawn(page)

    def check_public_view(self, session: Session) -> None:
        scene = session.scene_log()
        scenario, state = self.disguise(scene.scenario, scene.state, MARKER)
        assert self.game.public(replace(scene, scenario=scenario, state=state)) == self.game.public(scene)
        screen = players_view(session)
        assert MARKER not in screen
        assert "<script" not in screen

    def check_public_sentence(self, session: Session, press: Press) -> bool:
        """Play the move again, with every secret disguised. Says whether it had a public sentence to check."""
        if press.move not in self.game.moves_by_name:
            return False  # `show`, which has a test of its own
        move, before = self.game.moves_by_name[press.move], press.stack_before[-1]
        scenario, state = self.disguise(before.scenario, before.state, MARKER)
        dice = Dice(Random(0), [die.face for die in session.last.dice])
        try:
            step = move(MoveContext(self.game, scenario, state, dice), **parse_arguments(move, press.args))
        except GmkitError:
            return False  # it named a secret, or depended on one
        sentence = step.public_sentence or ""
        assert press.move in map(move_name, self.revealing_moves) or MARKER not in sentence
        return bool(sentence)


def play_on(page: RandomTable) -> None:
    for _ in page.presses(20):
        pass


def check_drawn(page: TablePage) -> None:
    """After a move that the page did not make."""
    page.after_move()
    html = page.html()
    assert "could not be drawn" not in html
    check_html(html)
    assert players_view(page.session)


def check_press(session: Session, press: Press) -> None:
    after = session.stack
    if not press.went_through:
        unchanged = after == press.stack_before and session.path.stat().st_size == press.size_before
        assert unchanged, "a refusal changes nothing"
    if press.move:
        session.undo()
        assert session.stack == press.stack_before, "undo restores exactly"
        session.redo()
        assert session.stack == after
        assert session.meters == session.last.meters, "the state survives the log"
        meters = session.scene.game.meters(session.scenario, session.state)
        assert [meter.name for meter in meters if meter.value not in meter.allowed] == []


def check_html(html: str) -> None:
    assert "<b>Boss</b>" not in html
    assert "<script" not in html
    keys = ParsedPage(html.partition('<div class="veil"')[0]).keys
    assert len(keys) == len(set(keys)), "each key does one thing"


def check_forms(page: TablePage, html: str) -> None:
    """A refusal is in the screen's words, and no button plays a move without what was typed for it."""
    unquoted = re.sub("“[^”]*”", "", str(page.notice))
    assert not re.search(r"\b[a-z]+_[a-z_]+\b", unquoted), f"this names a key: {page.notice}"
    controls = ParsedPage(html.partition('<div class="veil"')[2]).controls
    plays = [(control, control.action.parts()) for control in controls]
    forms = [(control, parts) for control, parts in plays if parts.method == "do" and control.kind == "form"]
    buttons = [parts for control, parts in plays if parts.method == "do" and control.kind == "button"]
    for form, form_parts in forms:
        assert not set(form.fields) & set(form_parts.kwargs), "a form's action overrules what is typed in it"
        for button in buttons:
            if button.args == form_parts.args:
                move = button.args[0]
                dropped = set(form.fields) & set(argument_names(page.board().game.moves_by_name[move]))
                # Such as a list of names beside the box.
                is_another_way = set(form.fields) & set(button.kwargs)
                assert is_another_way or not dropped, f"a button for {move} drops {dropped}"
