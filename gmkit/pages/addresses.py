"""How a page's address names a file."""

from pathlib import Path

from gmkit.engine.addresses import address_of as address_of
from gmkit.engine.addresses import path_at as path_at


def route_to(page: str, path: Path) -> str:
    return f"{page}/{address_of(path)}"
