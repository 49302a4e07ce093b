"""The editor's presses on a whole draft: Undo, Save, Play and the rest. It also follows the draft's files."""

from collections.abc import Hashable

from gmkit.engine import files
from gmkit.engine.errors import GmkitError, require
from gmkit.report.printout import printout
from gmkit.scenario import includes
from gmkit.session.writer import start
from gmkit.ui.choices import Choice
from gmkit.ui.page import Download, Navigate, Page

from ..addresses import route_to
from .draft import Draft
from .draft_file import Source
from .draft_version import Version
from .picture_files import as_zip

AS_YAML = Choice("yaml", default=False)
FIX_THE_YAML = "Fix the YAML first, and the form will come back."


class DraftPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.typing_in: object = None  # the box that the last change was typed in
        # The scenario's file, if it has changes that the draft cannot take.
        self.clashing: Source | None = None
        # None, so that the first poll looks at the file, and opening changes nothing.
        self.origin_version: Hashable = None
        self.open(draft)
        self.first_route = self.route

    @property
    def key(self) -> str:
        """A first Save changes the route, but the GM is still on the same page and may still be typing."""
        return self.first_route

    def open(self, draft: Draft) -> None:
        self.draft, self.route = draft, route_to("prepare", draft.name)
        self.includes_version = self.version_of_includes()
        self.title = f"Preparing {draft.title} · gmkit"
        if not draft.now.data:
            self.choices[AS_YAML] = True
        if draft.source.is_guessed:
            self.notice = (
                f"{draft.file_name} is not UTF-8, so its accented letters are a guess. If they look right, Save "
                "fixes it. If not, save it as UTF-8 from a text editor."
            )

    def poll(self) -> bool:
        """Follow the same draft in another window, and its file in another program."""
        if self.follow_includes():
            return True
        if files.file_version(self.draft.path) != self.draft.file_version:
            self.draft.file_version = files.file_version(self.draft.path)
            self.open(Draft.of(self.draft.name))
            self.stamp += 1
        elif files.file_version(self.draft.name) == self.origin_version or not self.draft.source.origin:
            return False
        self.follow_file()
        return True

    def version_of_includes(self) -> Hashable:
        return includes.inherited_version(self.draft.file, self.draft.now.include_names)

    def follow_includes(self) -> bool:
        """Whether anything that the scenario includes has changed."""
        before, self.includes_version = self.includes_version, self.version_of_includes()
        if before != self.includes_version:
            self.draft.read_again()
        return before != self.includes_version

    def follow_file(self) -> None:
        """Take in whatever has been changed in the scenario's file, if it goes with the draft's own changes."""
        self.origin_version, self.clashing = files.file_version(self.draft.name), None
        try:
            source = self.draft.changed_source()
        except GmkitError as error:  # the draft is still worth showing
            self.notice = str(error)
            return
        if not source:
            return
        if merged := self.draft.merged_with(source):
            self.catch_up(source, merged, instead_of=self.draft.now)
            self.notice = f"{self.draft.file_name} was changed elsewhere. Those changes are now here too."
        else:
            self.clashing = source

    def catch_up(self, source: Source, version: Version, *, instead_of: Version) -> None:
        """Go on from the file as it is now. Undo brings back the version that was passed over."""
        self.draft.write(version, self.draft.steps.after_change(instead_of), source)
        self.open(self.draft)
        self.clashing, self.typing_in = None, None
        self.stamp += 1

    def on_use_file(self) -> None:
        if source := self.clashing:
            self.catch_up(source, Version.from_text(source.base, self.draft.file), instead_of=self.draft.now)

    def on_keep_draft(self) -> None:
        if source := self.clashing:
            self.catch_up(source, self.draft.now, instead_of=Version.from_text(source.base, self.draft.file))

    def change(self, after: Version, *, typing_in: object = None) -> None:
        """Typing in one box is one step to undo."""
        if after != self.draft.now:
            steps, is_same_box = self.draft.steps, typing_in and typing_in == self.typing_in
            self.draft.write(after, steps if is_same_box else steps.after_change(self.draft.now))
            self.typing_in = typing_in

    def on_yaml(self, text: str = "") -> None:
        if text != self.draft.now.yaml:
            self.change(Version.from_text(text, self.draft.file), typing_in="yaml")

    def on_toggle_yaml(self) -> None:
        if self.choices[AS_YAML]:
            require(self.draft.now.data, FIX_THE_YAML)
        self.choices[AS_YAML] = not self.choices[AS_YAML]

    def on_undo(self) -> None:
        if self.draft.steps.done:
            self.draft.write(*self.draft.steps.undo(self.draft.now))
            self.typing_in = None

    def on_redo(self) -> None:
        if self.draft.steps.undone:
            self.draft.write(*self.draft.steps.redo(self.draft.now))
            self.typing_in = None

    def on_save(self) -> None:
        self.follow_includes()
        self.follow_file()
        self.notice = None
        require(not self.draft.changed_source(), "Choose between the file and your draft first.")
        why = "The bundled scenario is left as it was." if self.draft.is_bundled else ""
        if self.draft.now.text and self.draft.now.edited_text is None:
            why += " Its layout could not be kept, so it is written anew, with your comments at the top."
        self.open(Draft.of(self.draft.save()))
        self.origin_version, self.typing_in = files.file_version(self.draft.name), None
        self.notice = f"Saved as {self.draft.file_name}. {why}"

    def on_play(self) -> Navigate:
        self.follow_includes()
        scenario, file = self.draft.with_pictures(), self.draft.source.origin
        # A scene that is begun from its file can bring in that file's later changes.
        is_saved = self.draft.now == self.draft.saved and not self.draft.changed_source()
        session = start(file if file and is_saved and file.exists() else scenario)
        return Navigate(route_to("table", session.path))

    def on_download(self) -> Download:
        """It has what its includes and the GM's defaults give it, so that it plays the same anywhere."""
        self.follow_includes()
        version = self.draft.now
        if version.include_names:
            self.draft.require_no_faults()
        if version.data and not version.faults and (version.include_names or version.inherited):
            version = version.standing_alone()
        stem = files.slug(self.draft.title.removesuffix(".yaml"))
        if packed := as_zip(version, self.draft.now, f"{stem}.yaml"):
            return Download(f"{stem}.zip", packed, "application/zip")
        return Download(f"{stem}.yaml", version.yaml.encode())

    def on_print(self) -> Download:
        return Download("printout.html", printout(self.draft.with_pictures()).encode(), "text/html")
