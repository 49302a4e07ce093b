"""A draft's earlier versions. They are kept in a file too, so that Undo works after a reload.

The file's first line is the steps, and each later line is one more step that was done.
"""

from contextlib import suppress
from pathlib import Path

from gmkit.engine import files
from gmkit.engine.model import Model

from .draft_version import Version

MAX_STEPS, MAX_LENGTH = 200, 1_000_000


class UndoHistory(Model):
    """Each step is a version, as JSON. They lead to and from a draft of the file whose digest is `seen`."""

    seen: str = ""
    done: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()

    @classmethod
    def read(cls, draft: Path, seen: str) -> "UndoHistory":
        """With no steps if they are damaged, or if their scenario's file has changed since."""
        with suppress(OSError, ValueError):
            first, *added, torn = file_of(draft).read_bytes().decode().split("\n")
            steps = cls.model_validate_json(first)
            if steps.seen == seen and not torn:
                return steps.after(*added) if added else steps
        return cls()

    def write(self, draft: Path, seen: str) -> None:
        content = self.replace(seen=seen).model_dump_json() + "\n"
        files.write_atomically(file_of(draft), content.encode(), wait_for_drive=False)

    def write_after(self, earlier: "UndoHistory", draft: Path, seen: str) -> None:
        """Given the steps that the file has now. Most changes only add one, which is quicker than writing all."""
        if earlier.done and not earlier.undone and not self.undone:
            with suppress(OSError):
                if file_of(draft).stat().st_size < 2 * MAX_LENGTH:
                    with file_of(draft).open("ab") as file:
                        file.write(f"{self.done[-1]}\n".encode())
                    return
        self.write(draft, seen)

    def after_change(self, before: Version) -> "UndoHistory":
        return self.after(before.model_dump_json())

    def after(self, *added: str) -> "UndoHistory":
        """The oldest steps are forgotten, but never the latest."""
        done = (*self.done, *added)[-MAX_STEPS:]
        while len(done) > 1 and sum(map(len, done)) > MAX_LENGTH:
            done = done[1:]
        return UndoHistory(done=done)

    def undo(self, now: Version) -> tuple[Version, "UndoHistory"]:
        steps = UndoHistory(done=self.done[:-1], undone=(*self.undone, now.model_dump_json()))
        return Version.model_validate_json(self.done[-1]), steps

    def redo(self, now: Version) -> tuple[Version, "UndoHistory"]:
        steps = UndoHistory(done=(*self.done, now.model_dump_json()), undone=self.undone[:-1])
        return Version.model_validate_json(self.undone[-1]), steps


def file_of(draft: Path) -> Path:
    return files.home() / ".gmkit" / "undo" / draft.name
