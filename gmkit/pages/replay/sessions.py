"""The list of sessions to replay."""

from pathlib import Path
from tempfile import TemporaryDirectory

import htpy as h
from htpy import Node

from gmkit.engine.errors import explain_os_errors
from gmkit.engine.files import EXAMPLES, slug
from gmkit.session import catalog, tidying
from gmkit.session.history import History
from gmkit.session.writer import new_log
from gmkit.ui.actions import call
from gmkit.ui.forms import upload_button
from gmkit.ui.page import Navigate, Page

from ..addresses import route_to
from ..cards import session_card
from ..file_lists import session_section
from ..search import search_box, search_status


def replay_card(path: Path) -> Node:
    return session_card(path, can_resume=False)


class SessionList(Page):
    route, title = "replay", "Replay · gmkit"

    def view(self) -> Node:
        examples = sorted(catalog.list_files(EXAMPLES, ".jsonl"))
        sections = [
            session_section(self, "Your sessions", tidying.in_use(catalog.logs()), replay_card, size=8),
            session_section(self, "Examples", examples, replay_card, size=len(examples)),
        ]
        upload = upload_button("Upload a log", call(SessionList.on_upload), ".jsonl", 50)
        return [
            self.top_bar("Replay a session", search_box(self.choices), upload),
            h.main(".lobby")[
                sections, search_status(self, found_any=any(section is not None for section in sections))
            ],
        ]

    def on_upload(self, name: str = "", content: bytes = b"") -> Navigate:
        with explain_os_errors("Could not keep the upload"), TemporaryDirectory() as folder:
            trial = Path(folder, f"{slug(Path(name).stem)}.jsonl")
            trial.write_bytes(content)
            title = History(trial).trail.entries[0].title
        return Navigate(route_to("replay", new_log(title, content)))
