"""Tags on fighters, in each game that has them."""

import pytest

from gmkit import GmkitError
from gmkit.pages.table.page import TablePage
from gmkit.serve.players_view import players_view
from tests.playing import session_of

CAST = [{"name": "Ann", "initiative": 9}, {"name": "Bo", "initiative": 5}]
# Each game's word for a round, and its move that ends a turn.
GAMES = {"blacksad": ("page", "end_strip"), "fight": ("round", "next_turn")}


@pytest.fixture(params=GAMES)
def session(request):
    return session_of(game=request.param, cast=CAST)


def end_turns(session, count):
    return [session.do(GAMES[session.last.game][1]) for _ in range(count)]


def test_a_tag_for_two_rounds_ends_once_and_says_so(session):
    word = GAMES[session.last.game][0]
    assert session.do("add_tag", who="Bo", tag="held", lasts=2) == f"Bo is held, to the end of {word} 2."
    assert f"held · to {word} 2" in TablePage(session).html()
    said = end_turns(session, 6)
    assert ["Bo is no longer held." in each for each in said] == [False, False, False, True, False, False]
    for _ in range(3):
        session.undo()
    assert [tag.name for tag in session.state.tags] == ["held"]
    assert end_turns(session, 1)[0].endswith("Bo is no longer held.")
    assert session.last.public_says == "Bo is no longer held."


def test_a_tag_ends_when_its_last_round_is_skipped(session):
    session.do("add_tag", who="Bo", tag="held", lasts=2)
    session.do("add_tag", who="Bo", tag="disarmed")
    assert session.do("set", meter=GAMES[session.last.game][0], value=5).endswith("Bo is no longer held.")
    assert not any("no longer" in each for each in end_turns(session, 4))
    assert [tag.name for tag in session.state.tags] == ["disarmed"]


def test_a_round_in_which_they_have_acted_does_not_count(session):
    end_turns(session, 1)
    session.do("add_tag", who="Ann", tag="dazed", lasts=1)
    assert ["no longer" in each for each in end_turns(session, 3)] == [False, False, True]


def test_the_players_see_no_secret_tag_nor_one_that_is_made_secret(session):
    session.do("add_tag", who="Bo", tag="charmed")
    assert "charmed" in players_view(session)
    session.do("add_tag", who="Bo", tag="Charmed", lasts=1, secret=True)
    assert "harmed" not in players_view(session).replace("Unharmed", "").replace("unharmed", "")
    assert end_turns(session, 2)[1].endswith("Bo is no longer Charmed.")
    assert session.last.public_says is None


def test_a_tag_comes_off_by_hand_or_leaves_with_its_bearer(session):
    for who in ("Ann", "Bo"):
        session.do("add_tag", who=who, tag="prone")
    with pytest.raises(GmkitError, match="has that tag already"):
        session.do("add_tag", who="Ann", tag="prone")
    assert session.do("remove_tag", who="Ann", tag="Prone") == "Ann is no longer prone."
    session.do("remove", who="Bo")
    assert session.state.tags == ()


def test_blacksad_shows_the_notes_of_whoever_is_acting():
    cast = [CAST[0] | {"role": "main", "notes": "Goes for the door."}, CAST[1] | {"notes": "Runs if hurt."}]
    session = session_of(game="blacksad", cast=cast)
    for shown, other in (("the door", "if hurt"), ("if hurt", "the door")):
        html = TablePage(session).html()
        assert shown in html
        assert other not in html
        end_turns(session, 1)
