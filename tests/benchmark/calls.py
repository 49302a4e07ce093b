"""Python calls and commands."""

import gc
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import gmkit
from gmkit import games
from gmkit.engine.files import cache_for_file, home
from gmkit.games.blacksad.moves.turns import end_strip
from gmkit.pages.lobby import Lobby
from gmkit.pages.table.page import TablePage
from gmkit.scenario.writing import rewrite_yaml
from gmkit.session import catalog
from gmkit.testing.file_edits import save
from gmkit.ui.actions import do

from . import lengthened, long_session, medians, not_waiting_for_the_drive, report, stories, timed

COLD = """
import gc, time, gmkit
from gmkit import games
{setup}
scenario = gmkit.load({name!r})
gc.collect()
start = time.perf_counter()
{work}
print((time.perf_counter() - start) * 1000)
"""
RIVALS = {
    "witchmother": ("from tests.rivals import rogue_game_table", "rogue_game_table(7, 20, (5, 5, 5))"),
    "the-drowned-bell": ("from tests.games.blackguard_rival import table", "table(scenario)"),
}


def cold(name, setup, work):
    """In a new process, once the imports are done."""
    return float(subprocess.check_output([sys.executable, "-c", COLD.format(**locals())]))


def odds():
    for name, rival in RIVALS.items():
        ours, theirs = medians(
            lambda name=name: cold(name, "", "games.find(scenario.game).odds(scenario)"),
            lambda name=name, rival=rival: cold(name, *rival),
            runs=3,
        )
        report(f"Odds table, cold: {games.find(gmkit.load(name).game).title}", ours, "icepool", theirs, 0.2)


ADVICE = """
from gmkit.engine.deferred import DeferredWork
from gmkit.games.rogue_game.ui.advice import advice
from gmkit.ui.choices import Choices
from gmkit.ui.context import AdviceContext
"""


def advice():
    """All that Prepare shows beside the form, with every die of a stock of 5 spent."""
    usual = gmkit.load("witchmother")

    def cost(count, pool):
        zones = tuple(usual.zones[n % 3].replace(name=f"Zone {n}") for n in range(count))
        scenario = usual.replace(zones=zones, spend=5, party=usual.party.replace(shadow_dice=pool))
        file = home() / f"advice-{count}-{pool}.yaml"
        file.write_text(rewrite_yaml("", type(usual), scenario.model_dump(mode="json")), "utf-8")
        return lambda: cold(str(file), ADVICE, "advice(AdviceContext(scenario, Choices(), DeferredWork()))")

    for count, fewer, pool in ((100, 10, 7), (100, 30, 60)):
        ours, theirs = medians(cost(count, pool), cost(fewer, pool), runs=3)
        what = f"Prepare's advice, cold: {count} zones, pool of {pool}"
        report(what, ours, f"{fewer} zones", theirs, round(count / fewer, 1))


def forecast():
    """Both begin with their imports done and no tables."""
    setup = (
        "from gmkit.engine.forecast import Tactics\n"
        "from gmkit.games.blacksad import forecast, order\n"
        "from gmkit.games.blacksad.forecast import many_fights\n"
        "from tests.games.blacksad_rival import win_chance"
    )
    entrants = "forecast.line_up(scenario, order.begin(scenario), Tactics())"
    ours, theirs = medians(
        lambda: cold("fog-on-pier-nine", setup, f"forecast.play_out({entrants}, Tactics())"),
        lambda: cold("fog-on-pier-nine", setup, f"win_chance({entrants}, 10_000)"),
        runs=3,
    )
    report("Forecast, cold: 10,000 fights of eight", ours, "a Python loop over its tables", theirs, 0.1)


def long_fight():
    """Of the games' crowded cases, this one has the longest lines and is the slowest to open."""
    return long_session("Blacksad combat")


def resume(session):
    gc.collect()  # or one turn would pay for sweeping all that this process holds
    return timed(lambda: gmkit.resume(session.path))


def opening():
    path = long_fight().path
    ours, theirs = medians(
        lambda: resume(long_fight()),
        lambda: timed(lambda: all(map(json.loads, path.read_bytes().splitlines()))),
    )
    what = "Opening a 10,000-move log of the slowest game, Blacksad combat"
    report(what, ours, "`json.loads`, keeping nothing", theirs, 2)


def campaign():
    """Each evening is a crowded fight from a file, which a stealth run interrupts."""
    story = stories()["Blacksad combat"]
    one_scene, file = gmkit.resume(long_fight().path), home() / "evening.yaml"
    save(file, type(one_scene.scenario), one_scene.scenario.model_dump(mode="json"))
    evenings = gmkit.start(file)
    with not_waiting_for_the_drive():
        for evening in range(1, 31):
            if evening > 1:
                evenings.do("next_scene", scenario=file, rest=True)
            evenings.do("interrupt", scenario="the-toll-house")
            evenings.do("return")
            while evenings.last.depth < 10_000 * evening // 30:
                story.busy(evenings)
    sessions = (evenings, one_scene)

    def press(page):
        page.press(do(end_strip))
        page.html()

    what, against = "a campaign of 30 evenings and 10,000 moves", "one scene as long"
    ours, theirs = medians(*(partial(resume, each) for each in sessions))
    report(f"Resuming {what}", ours, against, theirs, 1.1)
    ours, theirs = medians(*(partial(timed, partial(press, TablePage(each))) for each in sessions), runs=200)
    report(f"A move and its drawing, in {what}", ours, against, theirs, 1.1)


def lobby():
    log, scenario = stories()["The Rogue Game"].story().path, catalog.locate("witchmother")

    def filled(folder, scenarios, logs):
        for name, source, count in (("scenarios", scenario, scenarios), ("sessions", log, logs)):
            (folder / name).mkdir(parents=True)
            for n in range(count):
                shutil.copy(source, folder / name / f"{n}{source.suffix}")
        return lambda: opened(folder)

    def opened(folder):
        cache_for_file.cache_clear()
        with patch.dict(os.environ, GMKIT_HOME=str(folder)):
            return timed(lambda: Lobby().html())

    with TemporaryDirectory() as top:
        full, few = medians(filled(Path(top, "full"), 200, 500), filled(Path(top, "few"), 5, 5))
    report("Lobby, 200 scenarios and 500 logs, nothing cached", full, "5 of each", few, 1.5)


def commands():
    usual, story = gmkit.load("witchmother"), stories()["The Rogue Game"]
    zones = tuple(zone.replace(name=f"{zone.name} {n}") for n in range(10) for zone in usual.zones)
    files = [home() / name for name in ("usual.yaml", "large.yaml")]
    for file, scenario in zip(files, (usual, usual.replace(zones=zones)), strict=True):
        file.write_text(rewrite_yaml("", type(usual), scenario.model_dump(mode="json")), "utf-8")
    logs = [lengthened(story, moves).path for moves in (300, 3000)]
    sessions = dict(zip(logs, map(gmkit.resume, logs), strict=True))

    def command(word):
        return lambda file: timed(
            lambda: subprocess.check_output([sys.executable, "-m", "gmkit", word, file])
        )

    def call(work):
        return lambda file: timed(lambda: work(file))

    print("\n| Call | 3 zones, or 300 moves | 30 zones, or 3,000 moves |\n|---|---|---|")
    for name, measure, inputs in [
        *((f"gmkit {word}", command(word), files) for word in ("check", "odds", "sheet")),
        ("gmkit replay", command("replay"), logs),
        ("gmkit.load", call(gmkit.load), files),
        ("gmkit.start", call(gmkit.start), files),
        ("gmkit.resume", call(gmkit.resume), logs),
        ("session.do", call(lambda log: sessions[log].do("next_round")), logs),
        ("session.frame", call(lambda log: sessions[log].frame()), logs),
        ("gmkit.board", call(lambda log: gmkit.board(sessions[log])), logs),
    ]:
        small, large = medians(*(lambda each=each, measure=measure: measure(each) for each in inputs), runs=5)
        print(f"| `{name}` | {small:,.1f} ms | {large:,.1f} ms |", flush=True)
