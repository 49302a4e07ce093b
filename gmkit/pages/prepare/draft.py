"""A scenario being edited. Every change goes to a file under drafts/, so that a refresh loses nothing."""

from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any

from gmkit import games
from gmkit.engine import files
from gmkit.engine.errors import Fault, GmkitError, ScenarioError, explain_os_errors, require
from gmkit.engine.model import Model, Scenario
from gmkit.scenario import writing
from gmkit.scenario.reading import Tidier
from gmkit.scenario.text import decode_to_mend
from gmkit.session import library

FORMAT = 2
Data = dict[str, Any]


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def drafts_folder() -> Path:
    return files.home() / "drafts"


def in_full(data: Data) -> Data:
    """The same data with no shorthand in it, which is how the form needs it."""
    full: Data = Tidier().tidy(games.find(data["game"]).scenario, data, ())
    return full


class Version(Model):
    """YAML as it was last read or typed, and the form's data since. There is no data while the YAML has faults."""

    text: str = ""
    data: Data | None = None

    @classmethod
    def from_text(cls, text: str) -> "Version":
        with suppress(ScenarioError):
            return cls(text=text, data=library.from_yaml(text.encode(), "").model_dump(mode="json"))
        return cls(text=text)

    @cached_property
    def outcome(self) -> Scenario | list[Fault]:
        try:
            return library.from_data(self.data) if self.data else library.from_yaml(self.text.encode(), "")
        except ScenarioError as error:
            return error.faults

    @property
    def faults(self) -> list[Fault]:
        return self.outcome if isinstance(self.outcome, list) else []

    @cached_property
    def yaml(self) -> str:
        """The text with the form's changes in it."""
        if not self.data:
            return self.text
        model, old = games.find(self.data["game"]).scenario, Version.from_text(self.text).data
        new = self.outcome.model_dump(mode="json") if isinstance(self.outcome, Scenario) else self.data
        if old == new:
            return self.text
        text = writing.edit_yaml(self.text, model, old, new) if old else None
        if text and (self.faults or Version.from_text(text).data == new):
            return text
        return writing.rewrite_yaml(self.text, model, new)


class Stored(Model):
    """A draft's file. Save replaces `origin`, provided that its digest is still the one that was `seen`."""

    format: int = FORMAT
    origin: Path | None = None
    seen: str = ""
    crlf: bool = False
    text: str = ""
    data: Data | None = None

    def upgraded(self) -> "Stored":
        require(self.format <= FORMAT, "This draft was written by a newer gmkit. Upgrade gmkit to open it.")
        if self.format == 1:  # it has plain text for some things that now have keys
            return self.replace(format=FORMAT, data=self.data and in_full(self.data))
        return self


class Draft:
    def __init__(self, path: Path, stored: Stored) -> None:
        self.path, self.stored, self.now = path, stored, Version(text=stored.text, data=stored.data)
        self.file_version = files.file_version(self.path)

    @classmethod
    def of(cls, path: Path) -> "Draft":
        """A draft's own file, or a scenario's, with any unsaved work on it."""
        own = (
            path
            if path.parent == drafts_folder()
            else drafts_folder() / f"{files.slug(path.stem)}-{digest(bytes(path))[:8]}.json"
        )
        if own.exists() or own == path:
            try:
                return cls(own, Stored.model_validate_json(own.read_bytes()).upgraded())
            except (OSError, ValueError):
                raise GmkitError(f"The draft {own.name} is gone or damaged.") from None
        content = library.read_bytes(path)
        start = Version.from_text(decode_file(content, path.name))
        return cls(own, Stored(origin=path, seen=digest(content), crlf=b"\r" in content, **dict(start)))

    @classmethod
    def new(cls, start: Version) -> "Draft":
        draft = cls(drafts_folder() / f"new-{token_hex(4)}.json", Stored())
        draft.change(start)
        return draft

    @property
    def name(self) -> Path:
        """What the page's address names."""
        return self.stored.origin or self.path

    @property
    def title(self) -> str:
        return str((self.now.data or {}).get("title") or (self.stored.origin or Path("Untitled")).name)

    def change(self, version: Version) -> None:
        stored = self.stored.replace(text=version.text, data=version.data)
        files.write_atomically(self.path, stored.model_dump_json().encode())
        self.stored, self.now, self.file_version = stored, version, files.file_version(self.path)

    def scenario(self) -> Scenario:
        if isinstance(self.now.outcome, list):
            raise GmkitError(f"Mend this first. {self.now.outcome[0].message}")
        return self.now.outcome

    def save(self) -> tuple[Path, str]:
        """Where it was saved and, if that is not where it came from, why."""
        stem, origin, why = files.slug(self.scenario().title), self.stored.origin, ""
        content = self.now.yaml.replace("\n", "\r\n" if self.stored.crlf else "\n").encode()
        require(
            Version.from_text(self.now.yaml).data,
            "This is too large to be read back. Take something out first.",
        )
        if origin and origin.is_relative_to(files.BUNDLED / "scenarios"):
            origin, why = None, "The bundled scenario is left as it was."
        elif origin and origin.exists() and digest(library.read_bytes(origin)) != self.stored.seen:
            why = f"{origin.name} was changed by something else meanwhile, and is left as it is."
            origin = None
        if any(stem == path.stem for path in library.bundled_scenarios()):
            stem += "-copy"
        target = origin or files.unused_path(files.home() / "scenarios", stem, ".yaml")
        files.write_atomically(target, content)
        self.discard()
        return target, why

    def discard(self) -> None:
        with explain_os_errors("Could not remove the draft"):
            self.path.unlink(missing_ok=True)


def decode_file(content: bytes, name: str) -> str:
    try:
        return decode_to_mend(content)
    except ScenarioError as error:
        raise ScenarioError(error.faults, name) from None
