"""The players' screen asks nothing of a browser that Chrome 79, in a television of 2021, cannot do."""

import re

import pytest

from gmkit import games
from gmkit.serve import flat_css, players
from gmkit.serve.players_view import CURTAIN, players_view
from gmkit.ui.style import join_stylesheets
from tests.browser.test_legibility import EVERY_GAME, PHONE, TELEVISION
from tests.stories import of

NEW_SELECTOR = re.compile(r":(has|is|where)\(|&|:not\([^()]*[\w\]][ >+~.:\[]")
NEW_CONDITION = re.compile(r"@container|@media.*[<>]")
NEW_PROPERTY = re.compile(r"aspect-ratio|inset|scale|rotate|translate|mask.*|.*\b(inline|block)\b.*")
NEW_VALUE = re.compile(r"color-mix\(|subgrid|\d(cq|[dsl]v)(w|h|i|b|min|max)\b")

MATCHING = """selectors => selectors.filter(each => document.querySelector(each.replace(/::.+/, ":is(*)")))"""
FLEX_GAPS = """() => [...document.querySelectorAll("main, main *")].filter(each => {
    const { display, rowGap, columnGap } = getComputedStyle(each);
    return display.endsWith("flex") && each.childNodes.length > 1 && [rowGap, columnGap].some(parseFloat);
}).map(each => `gap on a flex box: ${each.localName}.${each.classList}`)"""
STYLES = """() => [...document.querySelectorAll("main, main *")].flatMap(each =>
    ["", "::before", "::after"].map(part => {
        const style = getComputedStyle(each, part);
        if (part && style.content === "none") return "";
        const values = [...style].sort().map(name => style.getPropertyValue(name));
        return `${each.localName}.${each.classList}${part} ${values}`;
    }))"""


def awkward_screens(game):
    return [CURTAIN, *map(players_view, of(game).awkward())]


def story_screens(game):
    session = of(game).story()
    for entry in list(session.trail.entries):
        session.move_to(entry)
        yield players_view(session)


def draw(page, screen):
    page.evaluate("html => document.querySelector('main').innerHTML = html", screen)


def blank_page(browser, size, css):
    page = browser.new_context(viewport=size, reduced_motion="reduce").new_page()
    page.set_content(players.page("", css))
    return page


def new_features(rule):
    """What Chrome 79 would not understand in a rule, unless the rule provides for that."""
    if any(condition.startswith("@supports (") for condition in rule.conditions):
        return
    yield from filter(NEW_CONDITION.match, rule.conditions)
    if NEW_SELECTOR.search(flat_css.write_selector(rule.selector)):
        yield "its selector"
    earlier = set()
    for name, value in re.findall(r"([\w-]+): *((?:\"[^\"]*\"|[^;])*);", rule.declarations):
        if not name.startswith("-") and NEW_PROPERTY.fullmatch(name) and f"-webkit-{name}" not in earlier:
            yield name
        # A browser takes any value that has a variable in it, and so forgets the declaration before.
        has_fallback = name in earlier and not name.startswith("--") and "var(" not in value
        if NEW_VALUE.search(value) and not has_fallback:
            yield f"{name}: {value}"
        earlier.add(name)


def faults_by_selector(css):
    blocks = flat_css.parse_block(iter(flat_css.CSS_TOKEN.findall(css)))
    styles = [block for block in blocks if not block.heading.startswith("@keyframes")]
    found = {}
    for rule in flat_css.unnest(styles, conditions=(), parents=()):
        for feature in new_features(rule):
            found.setdefault(flat_css.write_selector(rule.selector), []).append(feature)
    return found


@pytest.mark.parametrize(
    ("css", "is_new"),
    [
        ("p:has(b) { top: 0 }", True),
        ("p:not(.a.b) { top: 0 }", True),
        ("@container (width < 9em) { p { top: 0 } }", True),
        ("p { margin-inline: 0 }", True),
        ("p { mask: none }", True),
        ("p { top: 0; top: calc(var(--a) * 1cqh) }", True),
        ("p:not(.a) { -webkit-mask: none; mask: none; top: 0; top: 1cqh }", False),
    ],
)
def test_the_check_knows_new_from_old(css, is_new):
    assert bool(faults_by_selector(css)) == is_new


@EVERY_GAME
def test_no_rule_that_matches_needs_a_newer_browser(browser, game):
    css = players.players_stylesheet()
    faults, found = faults_by_selector(css), set()
    screens = {*story_screens(game), *awkward_screens(game)}
    for size in (TELEVISION, PHONE):
        page = blank_page(browser, size, css)
        for screen in screens:
            draw(page, screen)
            found |= {f"{faults[each]}: {each}" for each in page.evaluate(MATCHING, list(faults))}
            found |= set(page.evaluate(FLEX_GAPS))
    assert not found, "\n".join(sorted(found)).replace(":not(.x-)", "").replace(":not(x-)", "")


@EVERY_GAME
def test_flattening_changes_no_style(browser, game):
    nested = join_stylesheets(players.STYLESHEETS, games.every())
    screens = awkward_screens(game)
    for size in (TELEVISION, PHONE):
        before, after = (blank_page(browser, size, css) for css in (nested, players.players_stylesheet()))
        for screen in screens:
            draw(before, screen)
            draw(after, screen)
            assert after.evaluate(STYLES) == before.evaluate(STYLES)


def test_the_script_has_no_newer_syntax():
    assert not re.search(r"\?\.|\?\?|\|\|=|&&=|\d_\d", players.SCRIPT.read_text("utf-8"))
