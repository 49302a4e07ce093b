"""The GM's folder, and the files that come with gmkit."""

import json
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar

from platformdirs import user_documents_path

from .errors import GmkitError, explain_os_errors, require

T = TypeVar("T")
PACKAGE = Path(__file__).parents[1]
# A wheel carries notebooks/, scenarios/ and docs/games/ inside the package. In a checkout they are beside it.
BUNDLED = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent
EXAMPLES = BUNDLED / "scenarios" / "logs"
BUSY_TRIES, BUSY_PAUSE = 150, 0.02  # three seconds in all


def home() -> Path:
    return Path(os.environ.get("GMKIT_HOME") or user_documents_path() / "gmkit").expanduser().absolute()


def as_path(given: object, otherwise: str) -> Path:
    require(isinstance(given, str | os.PathLike) and str(given) and "\0" not in str(given), otherwise)
    return Path(os.path.expanduser(str(given)))  # noqa: PTH111  (which leaves an unknown ~name as it is)


def slug(title: str) -> str:
    """A file name that every system allows."""
    text = unicodedata.normalize("NFC", title).lower().replace("'", "").replace("’", "")
    # Hindi, Thai and many other scripts write their vowels as marks on a letter.
    spaced = "".join(c if c == "_" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    name = "-".join(re.findall(r"\w\S*", spaced))[:50].strip("-")
    return f"{name}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name) else name or "untitled"


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, copy = folder / f"{stem}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{stem}-{copy}{suffix}"
    return path


def flush_to_drive(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive has no such call
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write_atomically(path: Path, content: bytes, *, wait_for_drive: bool = True) -> None:
    """Write a whole file or none of it. Only its owner can read a new one.

    Not waiting for the drive is quicker, and suits a file that a power cut may spoil with no harm.
    """
    with explain_os_errors(f"Could not save {path.name}"):
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = NamedTemporaryFile(dir=path.parent, prefix=".", delete=False)  # noqa: SIM115  (Windows must close it first)
        try:
            with draft:
                draft.write(content)
                if wait_for_drive:
                    draft.flush()
                    flush_to_drive(draft.fileno())
            if path.exists():
                Path(draft.name).chmod(path.stat().st_mode)
            retry_while_busy(lambda: Path(draft.name).replace(path))
        finally:
            with suppress(OSError):
                Path(draft.name).unlink()


def remove(path: Path, failure: str) -> None:
    with explain_os_errors(failure):
        retry_while_busy(lambda: path.unlink(missing_ok=True))


def retry_while_busy(change: Callable[[], object]) -> None:
    """Windows will not replace or remove a file that anything has open, as a virus scanner does for a moment."""
    for _ in range(BUSY_TRIES):
        try:
            change()
            return
        except PermissionError:
            time.sleep(BUSY_PAUSE)
    raise PermissionError("another program has it open, or it is read-only")


def file_version(path: Path) -> Hashable:
    """A value that changes whenever the file does. It is None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


@lru_cache(256)
def cache_for_file(read: Callable[[Path], object], path: Path) -> dict[Hashable, Any]:
    """A place to keep what a file last gave, by its version. It holds one version at most."""
    return {}


def read_cached(
    read: Callable[[Path], T], path: Path, version_of: Callable[[Path], Hashable] = file_version
) -> T:
    """`read(path)`, called again only when the file's version has changed. A refusal is remembered too."""
    kept, version = cache_for_file(read, path), version_of(path)
    if version not in kept:
        kept.clear()
        try:
            kept[version] = read(path)
        except GmkitError as error:
            # A copy, since its traceback would keep all that was read in memory.
            kept[version] = GmkitError(str(error))
    result: T | GmkitError = kept[version]
    if isinstance(result, GmkitError):
        raise GmkitError(str(result))
    return result


def setting_path(name: str) -> Path:
    return home() / ".gmkit" / f"{name}.json"


def read_setting(name: str, default: Any = None) -> Any:
    """A small thing remembered between runs, such as the theme. Losing one costs nothing."""
    with suppress(OSError, ValueError):
        return json.loads(setting_path(name).read_bytes())
    return default


def save_setting(name: str, value: Any, *, wait_for_drive: bool = True) -> None:
    write_atomically(setting_path(name), json.dumps(value).encode(), wait_for_drive=wait_for_drive)
