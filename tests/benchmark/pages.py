"""Pages, in Chromium against real servers."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median

import nbformat

import gmkit
from gmkit.engine.common_moves import roll
from gmkit.engine.files import home
from gmkit.games.rogue_game.moves.party import next_round
from gmkit.pages.addresses import route_to
from gmkit.serve.launch import DASHBOARD
from gmkit.ui.actions import do
from tests.harness import LAPTOP, Server, chromium, open_route, visit

from . import lengthened, medians, p95, report, stories, timed

BARE = """
import ipywidgets as w
button, count = w.Button(description="Press"), w.HTML("0")
button.on_click(lambda _: setattr(count, "value", str(int(count.value) + 1)))
w.VBox([w.HTML("<style>.lm-Widget { contain: none !important; }</style>"), button, count])
"""
LAUNCH = (
    "import sys, pathlib; from gmkit.serve import launch; "
    "launch.run(pathlib.Path(sys.argv[1]), 0, None, lambda route: 1 / 0, opens_browser=False)"
)
PANELS = """
import gmkit
from ipywidgets import GridBox
run = gmkit.start("witchmother", name="Run", resume=True)
heist = gmkit.start("the-drowned-bell", name="Heist", resume=True)
of_run = ("moves", "undo", "result", "dice_pools", "zone_tracker", "log")
of_heist = ("skills", "alert_meter", "piles", "obstacle", "outlook", "log")
panels = [gmkit.panel(run, name) for name in of_run] + [gmkit.panel(heist, name) for name in of_heist]
GridBox(panels, layout={"grid_template_columns": "repeat(3, 1fr)"})
"""
READY = ".gm, .jupyter-button"
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
# From a click to just after the frame that shows its result. The wait between clicks is random, as a hand's is.
PRESSES = f"""async ([selectors, count, ticking]) => {{
    const times = [];
    // Headless Chromium draws on demand. Keeping it busy makes it tick at 60 Hz, as a screen does.
    requestAnimationFrame(function tick() {{ if (ticking && times.length < count) requestAnimationFrame(tick); }});
    for (let n = 0; n < count; n++) {{
        await new Promise(done => setTimeout(done, 60 + Math.random() * 34));
        const changed = new Promise(done => new MutationObserver((_, watch) => (watch.disconnect(), done()))
            .observe(document.body, {{ subtree: true, childList: true, characterData: true, attributes: true }}));
        const button = document.querySelector(selectors[n % selectors.length]), start = performance.now();
        button.click();
        await changed;
        await {PAINTED};
        times.push(performance.now() - start);
    }}
    return times;
}}"""
SETTLE = 5  # seconds for a server to warm its next kernel


def own_notebook(name, source):
    notebook = home() / f"{name}.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), notebook)
    return Server(home(), command=(sys.executable, "-m", "gmkit", "serve", str(notebook)))


def bare():
    notebook = home() / "bare.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)]), notebook)
    return Server(home(), command=(sys.executable, "-c", LAUNCH, str(notebook)))


@contextmanager
def stock():
    port = ["--port", "18855", "--Voila.ip=127.0.0.1"]
    with subprocess.Popen(
        [sys.executable, "-m", "voila", DASHBOARD, "--no-browser", *port], stderr=subprocess.PIPE, text=True
    ) as voila:
        voila.url = next(found[0] for line in voila.stderr if (found := re.match(r"http\S+", line)))
        yield voila
        voila.terminate()
        voila.communicate()


def until_usable(page, navigate):
    navigate()
    page.wait_for_function(f"document.querySelector('{READY}')?.checkVisibility()", polling="raf")
    page.evaluate(PAINTED)


def loading():
    session = stories()["The Rogue Game"].story()

    def load(server):
        time.sleep(SETTLE)
        with browser.new_context(viewport=LAPTOP) as context:
            page = context.new_page()
            first = timed(lambda: until_usable(page, lambda: page.goto(server.url, wait_until="commit")))
            page.evaluate(f"location.hash = '{route_to('table', session.path)}'")
            time.sleep(SETTLE)
            again = timed(lambda: until_usable(page, lambda: page.reload(wait_until="commit")))
            page.goto("about:blank")
            return first, again

    def launch(start):
        with browser.new_context(viewport=LAPTOP) as context:
            page, began = context.new_page(), time.perf_counter()
            with start() as server:
                until_usable(page, lambda: page.goto(server.url, wait_until="commit"))
                return (time.perf_counter() - began) * 1000

    with chromium() as browser:
        with Server(home()) as ours, stock() as theirs, bare() as button:
            runs = zip(*([load(server) for server in (ours, theirs, button)] for _ in range(5)), strict=True)
            (first, again), (stock_first, stock_again), (bare_first, _) = (
                map(median, zip(*run, strict=True)) for run in runs
            )
        report("Dashboard load, empty cache", first, "stock Voilà", stock_first, 0.5)
        report("The same load", first, "one button", bare_first, 1.3)
        report("Refresh in mid-game", again, "stock Voilà", stock_again, 0.4)
        ours, theirs = medians(lambda: launch(lambda: Server(home())), lambda: launch(stock), runs=5)
        report("Command to usable page", ours, "stock Voilà", theirs, 0.65)


def by_keys(keys):
    return [f'[data-key="{"Space" if key == " " else key}"]' for key in keys]


def compare_presses(what, page, selectors, plain, ticking=True):
    ours, theirs, count = [], [], 60 // len(selectors) * len(selectors)
    for _ in range(3):
        ours += page.evaluate(PRESSES, [selectors, count, ticking])
        theirs += plain.evaluate(PRESSES, [[".jupyter-button"], count, ticking])
    report(f"Press to paint, p95: {what}", p95(ours), "one button", p95(theirs), 1.5)


def presses():
    with chromium() as browser, Server(home()) as server, bare() as button:
        plain = browser.new_context(viewport=LAPTOP).new_page()
        plain.goto(button.url)
        page = visit(browser, server.url)
        time.sleep(SETTLE)

        def measure(what, route, selectors, ticking=True):
            open_route(page, route)
            compare_presses(what, page, selectors, plain, ticking)

        for title, story in stories().items():
            for moves in (10, 10_000):
                path = lengthened(story, moves).path
                measure(f"{title}, move {moves:,}", route_to("table", path), by_keys(story.KEYS))
                if title in ("The Rogue Game", "Roguish"):
                    steps = by_keys(["ArrowLeft"] * min(moves, 20) + ["ArrowRight"] * 10)
                    measure(f"Replay of it, move {moves:,}", route_to("replay", path), steps)
        story = stories()["The Rogue Game"]
        route = route_to("table", lengthened(story, 10).path)
        measure("The Rogue Game, with no wait for the screen", route, by_keys(story.KEYS), ticking=False)
        nudges = [f'[aria-label="{word} Light Dice"]' for word in ("Lower", "Lower", "Raise", "Raise")]
        measure("Prepare", "prepare/bundled/witchmother.yaml", nudges)


def panels():
    def load(server, selector, count):
        time.sleep(SETTLE)
        with browser.new_context(viewport=LAPTOP) as context:
            page, began = context.new_page(), time.perf_counter()
            page.goto(server.url, wait_until="commit")
            page.wait_for_function(
                f"document.querySelectorAll('{selector}').length >= {count}", polling="raf"
            )
            page.evaluate(PAINTED)
            took = (time.perf_counter() - began) * 1000
            page.goto("about:blank")
            return took

    with chromium() as browser, own_notebook("panels", PANELS) as twelve, own_notebook("one", BARE) as button:
        ours, theirs = medians(
            lambda: load(twelve, ".gm", 12), lambda: load(button, ".jupyter-button", 1), runs=5
        )
        report("Twelve panels of two sessions: load", ours, "one button", theirs, 1.3)
        page, plain = visit(browser, twelve.url), browser.new_context(viewport=LAPTOP).new_page()
        plain.goto(button.url)
        time.sleep(SETTLE)
        compare_presses("one of those panels", page, by_keys("rz"), plain)


def players():
    watch = """() => { window.seen = []; new MutationObserver(async () => (await PAINTED, seen.push(Date.now())))
        .observe(document.body, { subtree: true, childList: true }); }""".replace("PAINTED", PAINTED)
    session = gmkit.start("witchmother")
    with chromium() as browser, Server(home()) as server:
        page, screen = visit(browser, server.at(session)), visit(browser, server.players)
        time.sleep(SETTLE)
        screen.evaluate(watch)
        pressed = []
        for _ in range(100):
            pressed.append(
                page.evaluate(
                    "() => { const at = Date.now(); document.querySelector('[data-key=r]').click(); return at }"
                )
            )
            time.sleep(0.2)
        delays = [seen - at for at, seen in zip(pressed, screen.evaluate("seen"), strict=True)]
        report("GM's press to the players' paint, p95", p95(delays), "a fixed limit", 100, 1)


def memory():
    click = """async ([acts, count]) => {
        const button = document.querySelector(".gm-host").appendChild(document.createElement("button"));
        for (let n = 0; n < count; n++) {
            const changed = new Promise(done => new MutationObserver((_, watch) => (watch.disconnect(), done()))
                .observe(document.querySelector(".result"), { subtree: true, childList: true }));
            button.dataset.action = acts[n % acts.length], button.click();
            await changed;
        }
    }"""
    count = """() => new Promise(done => {
        const message = { header: { msg_id: "count", msg_type: "comm_info_request", session: "", version: "5.3" },
            parent_header: {}, metadata: {}, content: { target_name: "jupyter.widget" }, channel: "shell" };
        const { kernelId } = JSON.parse(document.querySelector("#jupyter-config-data").textContent);
        const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernelId}/channels`);
        socket.onopen = () => socket.send(JSON.stringify(message));
        socket.onmessage = ({ data }) => (data = JSON.parse(data).content.comms) && done(Object.keys(data).length);
    })"""
    session = gmkit.start("witchmother")
    moves = [do(roll, expression="2d6").json, do(next_round).json]
    routes = [
        "",
        "prepare/bundled/witchmother.yaml",
        "replay",
        *(route_to(name, session.path) for name in ("replay", "table")),
    ]
    with chromium() as browser, Server(home()) as server:
        page = visit(browser, server.at(session))
        name = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
        kernel = next(each for each in server.kernels() if name in " ".join(each.cmdline()))
        page.evaluate(click, [moves, 20])
        early = kernel.memory_info().rss / 1e6, page.evaluate(count)
        for _ in range(10):
            page.evaluate(click, [moves, 200])
            for route in routes:
                open_route(page, route)
        report(
            "Kernel memory after 2,000 presses and 50 pages",
            kernel.memory_info().rss / 1e6,
            "after 20 presses",
            early[0],
            1.2,
            "MB",
        )
        report("Widgets, likewise", page.evaluate(count), "after 20 presses", early[1], 1.2, "")
