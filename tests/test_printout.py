"""A printed scenario is enough to play from."""

import pytest

import gmkit
from gmkit import games
from gmkit.report.printout import printout
from gmkit.session import catalog

from .playing import examples


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.name)
def test_every_game_prints_its_prose_its_counters_and_its_rules_once(game):
    counters = [{"name": "Candle", "value": 2, "of": 3}]
    data = gmkit.load(examples(game)[0]).model_dump(mode="json")
    page = printout(
        catalog.from_data(data | {"notes": "*One*\nTwo", "read_aloud": "Hush", "counters": counters})
    )
    for text in ("<em>One</em><br>Two", "Hush", "<b>Candle<", 'class="rulebook"'):
        assert page.count(text) == 1, text
    assert "<i>×</i><i>×</i><i></i></span>" in page


def test_a_caper_has_its_die_faces_its_dice_for_each_skill_and_its_alert_ladder():
    page = printout(catalog.from_data({"game": "blackguard", "criminal": {"good": "charm"}}))
    # Three dice each show Charm one time in three, so 1 − (2/3)³ of rolls succeed.
    assert "<b>Charm</b></td><td>good</td><td>3</td><td>70%</td>" in page
    assert "<b>Danger die, red</b></td><td>Danger</td><td>Suspicion</td><td>Blank</td>" in page
    assert "<td>2 to 4</td>" in page
    assert "Top alert" not in page


def test_a_fight_of_opponents_alone_has_weapons_and_boxes_for_each_of_a_group():
    thug = {"name": "Thug", "count": 3, "resistance": 4, "attack": "knife", "notes": "Limps.\nLies."}
    page = printout(
        catalog.from_data({"game": "blacksad", "cast": [thug], "damage": {"fists": 2, "knife": 5}})
    )
    assert "knife, 5 for each point" in page
    assert page.count('<span class="boxes">' + "<i></i>" * 4 + '</span></td><td><span class="boxes">') == 3
    assert "Limps.<br>Lies." in page


def test_a_run_states_the_party_s_system():
    page = printout(catalog.from_data({"game": "rogue-game", "party": {"system": "wml"}, "zones": ["Quay"]}))
    assert "<dt>System</dt><dd>We Mortal Legends, whose pool is the tens digits" in page
