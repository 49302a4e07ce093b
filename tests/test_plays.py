"""Each game's worked play, with fixed dice."""

import pytest
import yaml

from .playing import DATA, session_of


@pytest.mark.parametrize("path", sorted((DATA / "plays").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_worked_play_gives_the_expected_meters(path):
    play = yaml.safe_load(path.read_bytes())
    session = session_of(**play["scenario"])
    for number, step in enumerate(play["steps"], 1):
        expected = step.pop("expect", {})
        session.do(step.pop("do"), **step)
        assert {name: session.meters[name] for name in expected} == expected, f"step {number}"
