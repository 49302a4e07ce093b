"""How a page's address names a file."""

from pathlib import Path

from gmkit.engine.files import BUNDLED, home


def address_of(path: Path) -> str:
    """The GM's files and the bundled ones are named from their own folders."""
    for prefix, folder in (("bundled/", BUNDLED / "scenarios"), ("", home())):
        if path.is_relative_to(folder):
            return prefix + path.relative_to(folder).as_posix()
    return path.as_posix()


def path_at(address: str) -> Path:
    if address.startswith("bundled/"):
        return BUNDLED / "scenarios" / address.removeprefix("bundled/")
    return home() / address


def route_to(page: str, path: Path) -> str:
    return f"{page}/{address_of(path)}"
