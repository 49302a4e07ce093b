"""Which of the GM's files are put away, and which are a sync tool's copies."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from gmkit.engine import files
from gmkit.engine.addresses import address_of, path_at
from gmkit.engine.errors import GmkitError

from . import catalog

# As Dropbox, Nextcloud, Syncthing and others name the second of two versions of a file.
CONFLICT = re.compile(r"(?i)conflicted copy|[(\[]conflict|[._-]conflict-\d{8}")
# iCloud, Google Drive and OneDrive add only a number or the computer's name. gmkit never ends a log's name so.
ADDED_TO_A_LOG = re.compile(r"( \d+| ?\(\d+\)|-[A-Z].*)$")


def put_away_files() -> set[Path]:
    """They are only listed, and stay where they are. So whatever includes one, or has it open, carries on.

    One that has been deleted is taken off the list, so that a new file of that name is not put away.
    """
    addresses = files.read_setting("put-away")
    listed = {path_at(str(address)) for address in addresses} if isinstance(addresses, list) else set()
    present = set(filter(files.file_version, listed))
    if present != listed:
        with suppress(GmkitError):  # a folder that cannot be written to is still listed
            save_put_away(present)
    return present


def save_put_away(paths: Iterable[Path]) -> None:
    files.save_setting("put-away", sorted(map(address_of, paths)))


def put_away(path: Path) -> None:
    save_put_away(put_away_files() | {path})


def bring_back(path: Path) -> None:
    save_put_away(put_away_files() - {path})


def in_use(paths: Iterable[Path]) -> list[Path]:
    """Those that are not put away."""
    away = put_away_files()
    return [path for path in paths if path not in away] if away else list(paths)


def is_conflicted_copy(path: Path) -> bool:
    if CONFLICT.search(path.stem):
        return True
    original = ADDED_TO_A_LOG.sub("", path.stem)
    if path.suffix != ".jsonl" or original == path.stem:
        return False
    return os.path.isfile(path.with_name(f"{original}.jsonl"))  # noqa: PTH113  (which never raises)


def logs_to_play_on() -> Iterator[Path]:
    """Those in use, the latest first, except that conflicted copies come last."""
    copies = []
    for path in in_use(catalog.logs()):
        if is_conflicted_copy(path):
            copies.append(path)
        else:
            yield path
    yield from copies


def log_contains(path: Path, text: str) -> bool:
    """A quick look, which saves opening most logs as sessions."""
    wanted = text.encode()
    try:
        with path.open("rb") as lines:
            return any(wanted in line for line in lines)
    except OSError:
        return False
