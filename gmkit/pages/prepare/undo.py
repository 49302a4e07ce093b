"""A draft's earlier versions. They are kept in a file too, so that Undo works after a reload."""

from contextlib import suppress
from pathlib import Path

from gmkit.engine import files
from gmkit.engine.model import Model

from .version import Version

MAX_STEPS, MAX_LENGTH = 200, 1_000_000


class Steps(Model):
    """Each step is a version, as JSON. They lead to and from a draft of the file whose digest is `seen`."""

    seen: str = ""
    done: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()

    @classmethod
    def read(cls, draft: Path, seen: str) -> "Steps":
        """With no steps if they are damaged, or if their scenario's file has changed since."""
        with suppress(OSError, ValueError):
            steps = cls.model_validate_json(file_of(draft).read_bytes())
            if steps.seen == seen:
                return steps
        return cls()

    def write(self, draft: Path, seen: str) -> None:
        files.write_atomically(file_of(draft), self.replace(seen=seen).model_dump_json().encode())

    def after_change(self, before: Version) -> "Steps":
        """The oldest steps are forgotten, but never the latest."""
        done = (*self.done, before.model_dump_json())[-MAX_STEPS:]
        while len(done) > 1 and sum(map(len, done)) > MAX_LENGTH:
            done = done[1:]
        return Steps(done=done)

    def undo(self, now: Version) -> tuple[Version, "Steps"]:
        steps = Steps(done=self.done[:-1], undone=(*self.undone, now.model_dump_json()))
        return Version.model_validate_json(self.done[-1]), steps

    def redo(self, now: Version) -> tuple[Version, "Steps"]:
        steps = Steps(done=(*self.done, now.model_dump_json()), undone=self.undone[:-1])
        return Version.model_validate_json(self.undone[-1]), steps


def file_of(draft: Path) -> Path:
    return files.home() / ".gmkit" / "undo" / draft.name
