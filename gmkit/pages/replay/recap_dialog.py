"""Replay's recap: an evening's story, which the GM can edit, and the downloads."""

import htpy as h
from htpy import Node

from gmkit.engine.words import truncate
from gmkit.report import recap
from gmkit.report.story import StoryLine, evenings, story
from gmkit.ui.actions import call, open_dialog
from gmkit.ui.controls import button, dialog, option_row, pager
from gmkit.ui.draw import badge, quiet_text, row
from gmkit.ui.forms import form, text_area

from .playback import EVENING, FOR_PLAYERS, Playback

FORMS = {"Text": "text", "Markdown": "md", "Web page": "html", "Spreadsheet": "csv"}


def recap_dialog(page: Playback, *, rewording: int | None = None) -> Node:
    players, cursor, every = page.choices[FOR_PLAYERS], page.history.last, evenings(page.timeline.entries)
    evening = every[min(page.choices[EVENING] or len(every), len(every)) - 1]
    with page.at_the_end():
        lines = story(page.history, evening, players=players)
        is_secret = players and cursor not in page.history.trail.public  # a star cannot put it in their story
    can_add = not is_secret and all(line.n != cursor.n for line in lines)
    versions = {"For the GM": FOR_PLAYERS.set(False), "For the players": FOR_PLAYERS.set(True)}
    turner = pager("evening", evening.number, range(1, len(every) + 1), EVENING.set, label=h.b[str(evening)])
    add = button(
        f"★ Add: {truncate(cursor.says)}", call(Playback.on_star, cursor.n, star=True), classes="small"
    )
    return dialog(
        "Previously…",
        row(
            option_row("Version", versions, "For the players" if players else "For the GM"),
            len(every) > 1 and turner,
        ),
        [h.p(".caution")[caution] for caution in recap.cautions(players=players, is_branch=page.is_branch)],
        h.ul(".previously.scrolls")[
            [rewording_form(line) if line.n == rewording else story_item(line) for line in lines]
        ],
        can_add and row(add, quiet_text("This is the move that Replay is at.")),
        h.h2["Download the last evening's story, with the whole transcript"],
        row([button(label, call(Playback.on_export, form), classes="grow") for label, form in FORMS.items()]),
        classes="wide",
    )


def story_item(line: StoryLine) -> Node:
    verb, short = "Keep" if line.is_dropped else "Drop", truncate(line.text)
    return h.li(data_id=line.n)[
        h.p(".grow")[
            h.s[line.text] if line.is_dropped else line.text, " ", not line.is_public and badge("yours alone")
        ],
        button(
            "Reword",
            open_dialog(recap_dialog, rewording=line.n),
            classes="ghost small",
            name=f"Reword: {short}",
        ),
        button(
            verb,
            call(Playback.on_star, line.n, star=line.is_dropped),
            classes="ghost small",
            name=f"{verb}: {short}",
        ),
    ]


def rewording_form(line: StoryLine) -> Node:
    label = "Your words, or blank for gmkit's"
    box = text_area(label, "text", line.text, data_focus=f"reword {line.n}")
    action = call(Playback.on_reword, line.n).then(open_dialog(recap_dialog))
    return h.li[form(action, box, submit="Keep these words", classes="grow")]
