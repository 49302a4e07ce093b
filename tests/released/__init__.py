"""What the first release wrote, in tests/data/format-1, opens to the same whole states.

Each game has a module here that puts today's scenario, state and public view back into that release's shape.
They work from the models, and share nothing with the upgrades that they check.
"""

import gzip
import json
import shutil
from hashlib import sha256
from importlib import import_module

from tests.playing import DATA

FROZEN = DATA / "format-1"


def module_of(game):
    return import_module(f"{__name__}.{game.name.replace('-', '_')}")


def expected(name):
    path = FROZEN / "expected" / name
    return json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())


def copy_home(home):
    """A draft names its scenario by its whole path, and is named after that."""
    shutil.copytree(FROZEN / "home", home)
    (draft,) = home.glob("drafts/salt-*.json")
    stored = json.loads(draft.read_bytes()) | {"origin": str(home / "scenarios" / "salt.yaml")}
    draft.unlink()
    digest = sha256(bytes(home / "scenarios" / "salt.yaml")).hexdigest()[:8]
    draft.with_name(f"salt-{digest}.json").write_text(json.dumps(stored), "utf-8")


def without_new_blanks(today, then):
    """Today's data, less any key that the release did not have and that holds nothing."""
    if isinstance(today, dict) and isinstance(then, dict):
        return {
            key: without_new_blanks(value, then.get(key))
            for key, value in today.items()
            if value or key in then
        }
    if isinstance(today, list) and isinstance(then, list) and len(today) == len(then):
        return [without_new_blanks(*pair) for pair in zip(today, then, strict=True)]
    return today


def assert_same(today, then):
    assert without_new_blanks(today, then) == then
