"""How a page or a log names a file, so that the name still holds when the GM's folder moves."""

import re
import sys
from pathlib import Path
from urllib.parse import quote, unquote

from .files import BUNDLED, home

STRAY_BYTES = sys.getfilesystemencodeerrors()  # how Python holds a file's name that is not valid text


def address_of(path: Path) -> str:
    """The GM's files and the bundled ones are named from their own folders."""
    for prefix, folder in (("bundled/", BUNDLED / "scenarios"), ("", home())):
        if path.is_relative_to(folder):
            return prefix + escape(path.relative_to(folder))
    return escape(path)


def escape(path: Path) -> str:
    """A ? would end the address, and stray bytes cannot be sent to a browser."""
    return re.sub("[%?\ud800-\udfff]", lambda sign: quote(sign[0], errors=STRAY_BYTES), path.as_posix())


def path_at(address: str) -> Path:
    address = unquote(address, errors=STRAY_BYTES)
    if address.startswith("bundled/"):
        return BUNDLED / "scenarios" / address.removeprefix("bundled/")
    return home() / address
