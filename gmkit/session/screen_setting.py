"""What the GM has put on the players' screen: which session, and whether the curtain or the story so far is over it."""

from pathlib import Path

from gmkit.engine import files


def paths() -> list[Path]:
    """The files that hold it, for whoever watches for a change."""
    return [files.setting_path("table"), files.setting_path("curtain"), files.setting_path("previously")]


def shown_log() -> Path | None:
    path = files.read_setting("table")
    return Path(path) if isinstance(path, str) and path else None


def show_log(path: Path) -> None:
    if shown_log() != path:
        files.save_setting("table", str(path))


def curtain_is_down() -> bool:
    return files.read_setting("curtain") is True


def set_curtain(*, down: bool) -> None:
    files.save_setting("curtain", down)


def previously_until() -> object:
    """The log and its revision for which “Previously” is up. The next move, undo or redo takes it down."""
    return files.read_setting("previously")


def show_previously(path: Path, revision: int | None) -> None:
    """With no revision, take it down."""
    files.save_setting("previously", [str(path), revision])
