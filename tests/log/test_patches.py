import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmkit.session.patches import apply_patch, make_patch

# Few enough that two values often have much in common, and among them the words that a patch uses.
SCALARS = st.sampled_from([None, True, False, 0, 1, 1.0, "new", "list", "keep"])
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


@settings(max_examples=500)
@given(VALUES, VALUES)
def test_a_patch_gives_exactly_the_new_value_and_leaves_the_old(old, new):
    before = deepcopy(old)
    patch = json.loads(json.dumps(make_patch(old, new)))
    assert json.dumps(apply_patch(old, patch)) == json.dumps(new)
    assert json.dumps(old) == json.dumps(before)


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ({"a": 1, "b": 2}, {"a": 1, "b": 3, "c": []}, {"b": 3, "c": ["new", []]}),
        ({"a": 1}, {"a": True}, {"a": True}),
        ({"a": 1, "b": 2}, {"b": 2}, ["map", ["list", ["keep", 1, 2]], {}]),
        (
            [{"a": 1, "b": 2}],
            [{"b": 2, "a": 1}],
            ["list", ["edit", 0, ["map", ["list", ["keep", 1, 2], ["keep", 0, 1]], {}]]],
        ),
        (list("abc"), list("abcde"), ["list", ["keep", 0, 3], ["add", "d", "e"]]),
        (list("abc"), list("axbc"), ["list", ["keep", 0, 1], ["add", "x"], ["keep", 1, 3]]),
        (list("abc"), list("bca"), ["list", ["keep", 1, 3], ["keep", 0, 1]]),
        ([{"a": 1, "b": 2}, 5], [{"a": 1, "b": 3}, 5], ["list", ["edit", 0, {"b": 3}], ["keep", 1, 2]]),
    ],
)
def test_a_patch_holds_only_what_changed(old, new, patch):
    assert make_patch(old, new) == patch
    assert json.dumps(apply_patch(old, patch)) == json.dumps(new)
