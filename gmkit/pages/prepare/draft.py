"""A scenario being edited. Every change goes to a file under drafts/, so that a refresh loses nothing."""

import json
from functools import lru_cache
from pathlib import Path
from secrets import token_hex

from gmkit.engine import files
from gmkit.engine.errors import GmkitError, ScenarioError, printable, require
from gmkit.engine.model import Scenario
from gmkit.scenario.merging import merge
from gmkit.scenario.text import decode_to_mend, needs_a_guess, read_bytes
from gmkit.session import library

from . import undo
from .stored import Source, Stored, digest, read_stored
from .undo import Steps
from .version import Version


def drafts_folder() -> Path:
    return files.home() / "drafts"


def draft_path(scenario: Path) -> Path:
    """It is found by the end of its name, since an earlier gmkit spelt the start differently in some alphabets."""
    ending = f"-{digest(bytes(scenario))[:8]}.json"
    return next(drafts_folder().glob(f"*{ending}"), drafts_folder() / f"{files.slug(scenario.stem)}{ending}")


def decode_file(content: bytes, name: str) -> str:
    try:
        return decode_to_mend(content)
    except ScenarioError as error:
        raise ScenarioError(error.faults, name) from None


def read_source(path: Path) -> Source:
    content = read_bytes(path)
    text = decode_file(content, path.name)
    return Source(
        origin=path, seen=digest(content), base=text, crlf=b"\r" in content, is_guessed=needs_a_guess(content)
    )


@lru_cache(4)
def version_of_file(text: str) -> Version:
    """Remembered, since every change is compared with it."""
    return Version.from_text(text)


class Draft:
    def __init__(self, path: Path, source: Source, now: Version) -> None:
        self.path, self.source, self.now = path, source, now
        self.file_version = files.file_version(path)
        self.steps = Steps.read(path, source.seen)

    @classmethod
    def of(cls, path: Path) -> "Draft":
        """A draft's own file, or a scenario's, with any unsaved work on it."""
        own = path if path.parent == drafts_folder() else draft_path(path)
        if own != path and not own.exists():
            source = read_source(path)
            return cls(own, source, version_of_file(source.base))
        try:
            stored = read_stored(json.loads(own.read_bytes()))
        except (OSError, ValueError, LookupError, TypeError):
            raise GmkitError(f"The draft {own.name} is gone or damaged.") from None
        return cls(own, stored.source, stored.version)

    @classmethod
    def new(cls, start: Version) -> "Draft":
        draft = cls(drafts_folder() / f"new-{token_hex(4)}.json", Source(), start)
        draft.write(start, Steps())
        return draft

    @property
    def name(self) -> Path:
        """What the page's address names."""
        return self.source.origin or self.path

    @property
    def file_name(self) -> str:
        return printable(self.name.name)

    @property
    def title(self) -> str:
        return str(
            (self.now.data or {}).get("title") or (self.file_name if self.source.origin else "Untitled")
        )

    def scenario(self) -> Scenario:
        if isinstance(self.now.outcome, list):
            raise GmkitError(f"Mend this first. {self.now.outcome[0].message}")
        return self.now.outcome

    def change(self, version: Version, *, same_step: bool = False) -> None:
        self.write(version, self.steps if same_step else self.steps.after_change(self.now))

    def write(self, version: Version, steps: Steps, source: Source | None = None) -> None:
        source = source or self.source
        if steps is not self.steps:
            steps.write(self.path, source.seen)
        if source.origin and version == version_of_file(source.base):  # nothing is unsaved
            remove(self.path)
        else:
            files.write_atomically(self.path, Stored(source=source, version=version).encode())
        self.now, self.steps, self.source = version, steps, source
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
        merged = Version.from_text(text)
        return merged if merged.data or text == source.base else None

    def catch_up(self, source: Source, version: Version, *, instead_of: Version) -> None:
        """Go on from the file as it is now. Undo brings back the version that was passed over."""
        self.write(version, self.steps.after_change(instead_of), source)

    def save(self) -> Path:
        """Where it was saved. A bundled scenario is saved as a copy."""
        stem, target = files.slug(self.scenario().title), self.source.origin
        readable = Version.from_text(self.now.yaml).data
        require(readable, "This is too large to be read back. Take something out first.")
        if not target or self.is_bundled:
            if any(stem == path.stem for path in library.bundled_scenarios()):
                stem += "-copy"
            target = files.unused_path(files.home() / "scenarios", stem, ".yaml")
        content = self.source.encode(self.now.yaml)
        files.write_atomically(target, content)
        self.discard()
        self.steps.write(draft_path(target), digest(content))
        return target

    @property
    def is_bundled(self) -> bool:
        return self.name.is_relative_to(files.BUNDLED / "scenarios")

    def discard(self) -> None:
        remove(self.path)
        remove(undo.file_of(self.path))

    def restore(self) -> None:
        """Take back `discard`."""
        self.steps.write(self.path, self.source.seen)
        self.write(self.now, self.steps)


def remove(path: Path) -> None:
    files.remove(path, "Could not remove the draft")
