"""From a stealth run into a plain fight, and back."""

import pytest

import gmkit
from gmkit import GmkitError
from gmkit.pages.table.page import TablePage
from gmkit.serve.players_view import players_view
from gmkit.testing.presses import ParsedPage
from tests.playing import session_of

MEMBERS = [{"name": "Ann", "hp": 12, "ac": 14}, "Bo"]
WARDEN = {"name": "Warden", "number": 2, "hp": 6, "ac": 13, "special": "Sees in fog"}


@pytest.fixture
def run():
    zone = {"name": "Yard", "guards": ["Warden", "Geese", {"kind": "Warden", "note": "Asleep"}]}
    return session_of(game="rogue-game", party={"members": MEMBERS}, zones=[zone, "Keep"], guards=[WARDEN])


def offers(session):
    """The moves on the card that a fight leaves."""
    card = TablePage(session).html().partition('class="aftermath"')[2].partition("</article>")[0]
    parts = [each.action.parts() for each in ParsedPage(card).controls]
    return [each.kwargs.get("name", each.args[0]) for each in parts if each.method == "do"][1:]


def test_the_fight_has_the_party_and_the_guards_that_were_picked(run):
    run.do("ambush", damage=True, dice=[3])
    before = run.stack
    run.do("fight_here", guards={1: 2, 3: 1}, dice=[])
    figures = {each.name: (each.hp, each.ac) for each in run.state.fighters}
    assert figures == {"Ann": (9, 14), "Bo": (None, None)} | {f"Warden {n}": (6, 13) for n in (1, 2, 3)}
    assert not any(secret in players_view(run) for secret in ("Geese", "fog", 'class="die'))
    assert gmkit.resume(run.path).stack == run.stack
    assert run.do("add", name="Geese") == "Geese joins the fight."
    run.undo()
    run.undo()
    assert run.stack == before
    with pytest.raises(GmkitError, match="Yard has no guard 4"):
        run.do("fight_here", guards={4: 1})


@pytest.mark.parametrize(
    ("down", "offered"),
    [
        ([], ["alerted"]),
        (["Warden"], ["leave_bodies", "alerted"]),
        (["Bo"], ["alerted", "pc_down"]),
        (["Ann", "Bo"], ["alerted", "pc_down", "end_run"]),
    ],
)
def test_return_offers_what_the_rules_do(run, down, offered):
    run.do("fight_here", guards={1: 1})
    for who in down:
        run.do("knock_down", who=who)
    run.do("return")
    assert (offers(run), run.state.factors, run.meters["shadow_die"]) == (offered, (), 20)
    run.do("close_aftermath")
    assert offers(run) == []


def test_bodies_are_left_once_and_wounds_last_to_the_next_fight(run):
    run.do("fight_here", guards={1: 1})
    run.do("hurt", who="Warden", damage=6)
    run.do("hurt", who="Ann", damage=5)
    run.do("return")
    run.do("leave_bodies")
    assert "Bodies to hide" in players_view(run)
    with pytest.raises(GmkitError, match="already"):
        run.do("leave_bodies")
    run.do("ambush", damage=True, dice=[2])
    run.do("end_run", why="alerted")
    assert TablePage(run).html().count("Fight here") == 2
    run.do("fight_here", guards={1: 1})
    assert (run.meters["Ann.hp"], run.meters["Warden.hp"]) == (5, 6)
