"""Pages, in Chromium against real servers."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median

import nbformat
import psutil

import gmkit
from gmkit.engine.common_moves import roll
from gmkit.engine.files import home
from gmkit.games.rogue_game.moves.party import next_round
from gmkit.pages.addresses import route_to
from gmkit.serve.launch import DASHBOARD
from gmkit.ui.actions import do
from tests.harness import LAPTOP, Server, chromium, open_route, visit

from . import lengthened, long_session, medians, p95, report, stories

BARE = """
import ipywidgets as w
button, count = w.Button(description="Press"), w.HTML("0")
button.on_click(lambda _: setattr(count, "value", str(int(count.value) + 1)))
w.VBox([w.HTML("<style>.lm-Widget { contain: none !important; }</style>"), button, count])
"""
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
# The page notes both moments itself, since a question from outside would wait behind Voilà's script.
LOADS = """
new PerformanceObserver(list => {
    const shown = list.getEntries().find(paint => paint.element?.closest(".gm"));
    if (shown) window.inSightAt ??= performance.timeOrigin + shown.startTime;
}).observe({ type: "largest-contentful-paint" });
requestAnimationFrame(function look() {
    const isLive = document.querySelector(".gm")?.checkVisibility() && !document.querySelector(".gm-starting");
    if (isLive) setTimeout(() => window.liveAt = Date.now());
    else requestAnimationFrame(look);
});
"""
SETTLE = 4  # seconds for a server to warm its next kernel


def own_notebook(name, source):
    notebook = home() / f"{name}.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), notebook)
    return Server(home(), command=(sys.executable, "-m", "gmkit", "serve", str(notebook)))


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


def new_page(context):
    page = context.new_page()
    page.add_init_script(LOADS)
    return page


def time_load(page, navigate, began=None):
    """The milliseconds until a page is in sight, and until it is live."""
    began = began or time.time()
    navigate()
    page.wait_for_function("window.inSightAt && window.liveAt", polling=200)
    return [moment - began * 1000 for moment in page.evaluate("[inSightAt, liveAt]")]


def loading():
    route = route_to("table", stories()["The Rogue Game"].story().path)

    def load(server):
        with browser.new_context(viewport=LAPTOP) as context:
            page = new_page(context)
            time.sleep(SETTLE if server is ours else 1)
            in_sight, live = time_load(page, lambda: page.goto(f"{server.url}#{route}", wait_until="commit"))
            time.sleep(SETTLE if server is ours else 1)
            again, _ = time_load(page, lambda: page.reload(wait_until="commit"))
            page.goto("about:blank")
            return in_sight, again, live

    def launch(start):
        with browser.new_context(viewport=LAPTOP) as context:
            page, began = new_page(context), time.time()
            with start() as server:
                return time_load(page, lambda: page.goto(server.url, wait_until="commit"), began)[0]

    with chromium() as browser:
        with Server(home()) as ours, stock() as theirs:
            runs = [load(ours) + load(theirs) for _ in range(5)]
        in_sight, again, live, stock_load, stock_again, stock_live = map(median, zip(*runs, strict=True))
        report("The board in sight, with an empty cache", in_sight, "stock Voilà", stock_load, 0.15)
        report("The board in sight after a refresh", again, "stock Voilà", stock_again, 0.15)
        report("The board live, with an empty cache", live, "stock Voilà", stock_live, 0.5)
        ours, theirs = medians(lambda: launch(lambda: Server(home())), lambda: launch(stock), runs=5)
        report("The command to the page in sight", ours, "stock Voilà", theirs, 0.5)


def by_keys(keys):
    return [f'[data-key="{"Space" if key == " " else key}"]:not([data-no-keys] *)' for key in keys]


def bare_page(browser, server):
    page = browser.new_context(viewport=LAPTOP).new_page()
    page.goto(server.url)
    page.locator(".jupyter-button").wait_for()
    return page


def time_presses(page, selectors, plain, *, ticking=True, yardsticks=12):
    """Ours, and the bare button's between them."""
    ours, theirs = [], []
    for _ in range(3):
        ours += page.evaluate(PRESSES, [selectors, 48, ticking])
        theirs += plain.evaluate(PRESSES, [[".jupyter-button"], yardsticks, ticking])
    return ours, theirs


def cases():
    """Each page that is pressed, with its route and its buttons."""
    story = stories()["The Rogue Game"]
    found = {"The Rogue Game, move 10": (route_to("table", lengthened(story, 10).path), by_keys(story.KEYS))}
    for title, story in stories().items():
        path = long_session(title).path
        found[f"{title}, move 10,000"] = route_to("table", path), by_keys(story.KEYS)
    steps = by_keys(["ArrowLeft"] * 16 + ["ArrowRight"] * 8)
    found["Replay of that Roguish"] = route_to("replay", long_session("Roguish").path), steps
    nudges = [f'[aria-label="{word} Light Dice"]' for word in ("Lower", "Lower", "Raise", "Raise")]
    found["Prepare"] = "prepare/bundled/witchmother.yaml", nudges
    return found


def presses():
    pages, times = cases(), {}
    with chromium() as browser, Server(home()) as server, own_notebook("bare", BARE) as button:
        plain, page = bare_page(browser, button), visit(browser, server.url)
        time.sleep(SETTLE)
        for what, (route, selectors) in pages.items():
            open_route(page, route)
            if not times:
                ours, theirs = time_presses(page, selectors, plain, ticking=False, yardsticks=48)
                report(f"The work in a press, p95: {what}", p95(ours), "one button", p95(theirs), 2)
            times[what] = time_presses(page, selectors, plain)
        with own_notebook("panels", PANELS) as twelve:
            panels = visit(browser, twelve.url)
            time.sleep(SETTLE)
            times["one of twelve panels"] = time_presses(panels, by_keys("rz"), plain)
    yardstick = p95([each for _, theirs in times.values() for each in theirs])
    for what, (ours, _) in times.items():
        report(f"Press to paint, p95: {what}", p95(ours), "one button", yardstick, 1.4)


def idle():
    def seconds_used(server):
        processes = [psutil.Process(server.process.pid), *server.kernels()]
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    session = gmkit.start("witchmother")
    with chromium() as browser, Server(home()) as server:
        for _ in range(10):
            visit(browser, server.at(session))
        visit(browser, server.players)
        time.sleep(10)
        before = seconds_used(server)
        time.sleep(24)
        share = (seconds_used(server) - before) / 24
        report("Ten idle tabs and the players' screen", share * 100, "one core", 100, 0.02, "%")


def players():
    watch = """() => { window.seen = []; new MutationObserver(async () => (await PAINTED, seen.push(Date.now())))
        .observe(document.body, { subtree: true, childList: true }); }""".replace("PAINTED", PAINTED)
    session = gmkit.start("witchmother")
    with chromium() as browser, Server(home()) as server:
        page, screen = visit(browser, server.at(session)), visit(browser, server.players)
        time.sleep(SETTLE)
        screen.evaluate(watch)
        pressed = []
        for _ in range(60):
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
        early = kernel.memory_info().rss / 1e6
        for _ in range(10):
            page.evaluate(click, [moves, 200])
            for route in routes:
                open_route(page, route)
        report(
            "Kernel memory after 2,000 presses and 50 pages",
            kernel.memory_info().rss / 1e6,
            "after 20 presses",
            early,
            1.2,
            "MB",
        )
