import pytest

import gmkit
from gmkit.engine.common_moves import note
from gmkit.pages.addresses import route_to
from gmkit.pages.replay.page import TABS
from gmkit.pages.replay.playback import TAB, Playback
from gmkit.pages.routes import open_page
from gmkit.session.history import History
from gmkit.ui.actions import call, do

from . import FROZEN, assert_same, expected, module_of

LOGS = sorted((FROZEN / "home" / "sessions").glob("*.jsonl"))


def as_released(entry):
    return {
        "parent": entry.parent,
        "move": entry.move,
        "says": entry.says,
        "public": entry.public_says or entry.public,
        "star": entry.star,
        "chapter": entry.chapter,
        "standing": entry.status_line,
        "meters": entry.meters,
        "dice": [
            {
                "name": d.name,
                "sides": d.sides,
                "face": d.face,
                "typed": d.typed,
                "look": d.color,
                "symbol": d.symbol,
            }
            for d in entry.dice
        ],
        "luck": entry.luck and {"of": entry.luck.of, "chance": entry.luck.chance, "came": entry.luck.came},
    }


def allowed_as_released(allowed):
    return [allowed[0], allowed[-1], allowed.step] if isinstance(allowed, range) else list(allowed)


@pytest.mark.parametrize("path", LOGS, ids=lambda path: path.stem)
def test_a_released_log_opens_to_the_same_whole_state_at_every_move(path):
    frozen, history = expected(f"{path.stem}.json.gz"), History(path)
    assert [entry.n for entry in history.trail.entries] == frozen["trail"]
    assert list(map(str, history.log.entries)) == list(frozen["entries"])
    assert frozen["doodles"].items() <= history.scene_log().blobs.items()
    for n, then in frozen["entries"].items():
        entry = history.log.entries[int(n)]
        history.move_to(entry)
        assert as_released(entry) == {key: then[key] for key in as_released(entry)} | {
            "public": then["public"] or False
        }
        for scene, stored in zip(history.stack, then["scenes"], strict=True):
            assert (scene.id, scene.game.name) == (stored["id"], stored["game"])
            assert_same(
                module_of(scene.game).scenario(scene.scenario), frozen["scenarios"][stored["scenario"]]
            )
            assert_same(module_of(scene.game).state(scene), stored["state"])
        top = history.scene
        assert top.meters == then["meters"]
        meters = top.game.meters(top.scenario, top.state)
        assert {meter.name: allowed_as_released(meter.allowed) for meter in meters} == then["dials"]
        assert_same(module_of(top.game).public(top.game.public(history.scene_log())), then["public_view"])
    assert history.log.skipped == ""


@pytest.mark.parametrize(
    "source",
    [
        *(path for path in LOGS if path.stem.startswith(("story", "mixed"))),
        *sorted(gmkit.EXAMPLES.glob("*.jsonl")),
    ],
    ids=lambda path: path.stem,
)
def test_a_saved_log_is_drawn_at_every_move_and_plays_on(source, home):
    path = home / "sessions" / source.name
    path.parent.mkdir(parents=True)
    path.write_bytes(source.read_bytes())
    page = open_page(route_to("replay", path))
    for entry in page.timeline.entries:
        page.press(call(Playback.on_seek, entry.depth).then(TAB.set(TABS[entry.depth % len(TABS)])))
        assert "could not be drawn" not in page.html()
    assert page.history.log.skipped == ""
    table = open_page(page.press(call(Playback.on_resume)).route)
    table.press(do(note, text="On we go"))
    assert History(table.session.path).last.says == "On we go"
    assert History(table.session.path).stack == page.history.stack
    assert path.read_bytes().startswith(source.read_bytes())
