"""A scenario being edited. Every change goes to a file under drafts/, so that a refresh loses nothing."""

import json
from pathlib import Path
from secrets import token_hex

from gmkit.engine import files
from gmkit.engine.errors import GmkitError, ScenarioError, printable, require
from gmkit.engine.model import Scenario
from gmkit.scenario import includes
from gmkit.scenario.merging import merge
from gmkit.scenario.pictures import pictures_in, read_picture
from gmkit.scenario.text import decode_for_editing, needs_a_guess, read_bytes
from gmkit.session import catalog

from . import undo_history
from .draft_file import DraftFile, Source, digest, read_draft_file
from .draft_version import Version
from .undo_history import UndoHistory


def drafts_folder() -> Path:
    return files.home() / "drafts"


def draft_path(scenario: Path) -> Path:
    """It is found by the end of its name, since an earlier gmkit spelt the start differently in some alphabets."""
    ending = f"-{digest(bytes(scenario))[:8]}.json"
    return next(drafts_folder().glob(f"*{ending}"), drafts_folder() / f"{files.slug(scenario.stem)}{ending}")


def among_own(path: Path) -> Path:
    """The place in the GM's folder that matches a bundled file's. One of their own stays where it is."""
    if path.is_relative_to(files.home()):
        return path
    folders = [folder for folder in catalog.example_folders() if path.is_relative_to(folder)]
    return files.home() / "scenarios" / (path.relative_to(folders[0]) if folders else path.name)


def decode_file(content: bytes, name: str) -> str:
    try:
        return decode_for_editing(content)
    except ScenarioError as error:
        raise ScenarioError(error.faults, name) from None


def read_source(path: Path) -> Source:
    content = read_bytes(path)
    text = decode_file(content, path.name)
    return Source(
        origin=path, seen=digest(content), base=text, crlf=b"\r" in content, is_guessed=needs_a_guess(content)
    )


class Draft:
    def __init__(self, path: Path, source: Source, now: Version) -> None:
        self.path, self.source, self.now = path, source, now
        self.read_again()
        self.file_version = files.file_version(path)
        self.steps = UndoHistory.read(path, source.seen)

    def read_again(self) -> None:
        """Also whenever a file that it includes has changed."""
        self.now = self.now.read_again(self.file)
        self.saved = Version.from_text(self.source.base, self.file)

    @classmethod
    def of(cls, path: Path) -> "Draft":
        """A draft's own file, or a scenario's, with any unsaved work on it."""
        own = path if path.parent == drafts_folder() else draft_path(path)
        if own != path and not own.exists():
            source = read_source(path)
            return cls(own, source, Version(text=source.base))
        try:
            stored = read_draft_file(json.loads(own.read_bytes()))
        except (OSError, ValueError, LookupError, TypeError):
            raise GmkitError(f"The draft {own.name} is gone or damaged.") from None
        return cls(own, stored.source, stored.version)

    @classmethod
    def new(cls, start: Version, copy_of: Path | None = None) -> "Draft":
        draft = cls(drafts_folder() / f"new-{token_hex(4)}.json", Source(copy_of=copy_of), start)
        draft.write(start, UndoHistory())
        return draft

    @property
    def name(self) -> Path:
        """What the page's address names."""
        return self.source.origin or self.path

    @property
    def file(self) -> Path:
        return self.source.file

    @property
    def file_name(self) -> str:
        return printable(self.name.name)

    @property
    def title(self) -> str:
        stand_in = self.file_name if self.source.origin else "Untitled"
        return str((self.now.data or {}).get("title") or stand_in)

    def require_no_faults(self) -> None:
        if faults := self.now.own_faults or self.now.faults:
            raise GmkitError(f"Fix this first. {faults[0].message}")

    def scenario(self) -> Scenario:
        self.require_no_faults()
        if isinstance(self.now.outcome, list) or self.now.is_shared_parts:
            raise GmkitError("This is not a whole scenario. Open one that uses it.")
        return self.now.outcome

    def with_pictures(self) -> Scenario:
        scenario = self.scenario()
        return self.now.loader.with_pictures(scenario)

    def write(self, version: Version, steps: UndoHistory, source: Source | None = None) -> None:
        source = source or self.source
        if version.file != source.file:
            version = version.read_again(source.file)
        saved = self.saved if source is self.source else Version.from_text(source.base, source.file)
        if source is not self.source:
            steps.write(self.path, source.seen)
        elif steps is not self.steps:
            steps.write_after(self.steps, self.path, source.seen)
        if source.origin and version == saved:  # nothing is unsaved
            remove(self.path)
        else:
            files.write_atomically(self.path, DraftFile(source=source, version=version).encode())
        self.now, self.steps, self.source, self.saved = version, steps, source, saved
        self.file_version = files.file_version(self.path)

    def changed_source(self) -> Source | None:
        """The scenario's file as it is now, if something else has changed it since it was read."""
        if not self.source.origin or not self.source.origin.exists():
            return None
        source = read_source(self.source.origin)
        return None if source.seen == self.source.seen else source

    def merged_with(self, source: Source) -> Version | None:
        """The draft with the file's changes in it. None if they do not go together."""
        text = merge(self.source.base, self.now.yaml, source.base)
        if text is None:
            return None
        merged = Version.from_text(text, self.file)
        return merged if not merged.faults or text == source.base else None

    def save(self) -> Path:
        """Where it was saved. A bundled scenario is saved as a copy."""
        self.require_no_faults()
        is_readable = not Version(text=self.now.yaml, file=self.file).faults
        require(is_readable, "This is too large to be read back. Take something out first.")
        target = self.source.origin
        if not target or self.is_bundled:
            target = self.new_file()
            self.copy_bundled_includes()
            self.copy_bundled_pictures()
        content = self.source.encode(self.now.yaml)
        files.write_atomically(target, content)
        self.discard()
        self.steps.write(draft_path(target), digest(content))
        return target

    def new_file(self) -> Path:
        """Bundled parts keep their name, so that a copy of a bundled scenario includes the GM's version."""
        beside = among_own(self.file)
        if self.now.is_shared_parts and self.is_bundled:
            return files.unused_path(beside.parent, beside.stem, beside.suffix)
        stem = files.slug((self.now.data or {}).get("title") or "")
        if any(stem == path.stem for path in catalog.bundled_scenarios()):
            stem += "-copy"
        return files.unused_path(beside.parent, stem, ".yaml")

    def copy_bundled_includes(self) -> None:
        """The GM's files cannot reach the bundled ones. Any that the GM has already are left as they are."""
        for path in includes.included_files(self.file, self.now.include_names):
            if not among_own(path).exists():
                files.write_atomically(among_own(path), read_bytes(path))

    def copy_bundled_pictures(self) -> None:
        for picture in pictures_in(type(self.now.outcome), self.now.outcome).values():
            path = self.now.loader.picture_file(picture)
            if path.is_file() and not among_own(path).exists():
                files.write_atomically(among_own(path), read_picture(path))

    @property
    def is_bundled(self) -> bool:
        return self.name.is_relative_to(files.BUNDLED / "scenarios")

    def discard(self) -> None:
        remove(self.path)
        remove(undo_history.file_of(self.path))

    def restore(self) -> None:
        """Take back `discard`."""
        self.steps.write(self.path, self.source.seen)
        self.write(self.now, self.steps)


def remove(path: Path) -> None:
    files.remove(path, "Could not remove the draft")
