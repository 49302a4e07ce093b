"""The lobby: carry on with a session, start a scenario, and keep both tidy."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import htpy as h
from htpy import Node

from gmkit import games
from gmkit.engine.errors import printable
from gmkit.engine.files import home
from gmkit.engine.words import join_words, truncate
from gmkit.session import catalog, tidying
from gmkit.session.summaries import PastParty, latest_parties, summary_of
from gmkit.session.writer import LONGEST_NAME, Session, start
from gmkit.ui.actions import CLOSE_DIALOG, call, go_to, open_dialog
from gmkit.ui.controls import button, dialog
from gmkit.ui.draw import die, markup, quiet_text
from gmkit.ui.forms import form, text_field
from gmkit.ui.page import DialogFunction, Navigate, Page

from .addresses import address_of, path_at, route_to
from .cards import date_of, defaults_warning, heading_of, is_log, scenario_card, session_card
from .file_lists import by_folder, folding_section, game_by_game, session_section
from .search import describe_scenario, describe_session, matching, search_box, search_status

ROW = 4  # of cards, on a laptop
FOLDERS_OPEN = 3


class Lobby(Page):
    parties_offered: Sequence[PastParty] = ()

    def view(self) -> Node:
        logs, scenarios = catalog.logs(), catalog.own_scenarios()
        own = tidying.in_use(scenarios)
        sections = [
            self.sessions(tidying.in_use(logs)),
            *self.folders(own),
            self.samples(starts_open=not own),
            self.put_away_section(logs, scenarios),
        ]
        return [
            self.top_bar(
                markup(h.span(".brand")[die(20, 20, "gold"), "gmkit"]),
                search_box(self.choices),
                button("Prepare", go_to("prepare"), key="p", name="Prepare a scenario"),
                button("Replay", go_to("replay"), key="r", name="Replay a session"),
            ),
            h.main(".lobby")[
                defaults_warning(),
                sections,
                search_status(self, found_any=any(section is not None for section in sections)),
                quiet_text("Your scenarios and sessions are kept in ", h.code[printable(str(home()))]),
            ],
        ]

    def sessions(self, logs: Sequence[Path]) -> Node:
        keys = iter("c")  # for the first card that is not a conflicted copy

        def card_of(log: Path) -> Node:
            return resume_card(log, key="" if tidying.is_conflicted_copy(log) else next(keys, ""))

        return session_section(self, "Carry on", logs, card_of, size=ROW)

    def folders(self, own: Sequence[Path]) -> list[Node]:
        """The one with the latest change comes first."""
        sections = []
        for place, (folder, paths) in enumerate(by_folder(matching(self, own, describe_scenario)).items()):
            title = f"Your scenarios · {printable(folder)}" if folder else "Your scenarios"
            sections.append(
                folding_section(self, title, paths, own_card, size=ROW, starts_open=place < FOLDERS_OPEN)
            )
        return sections

    def samples(self, *, starts_open: bool) -> Node:
        paths = matching(self, catalog.bundled_scenarios(), describe_scenario)
        return folding_section(
            self, "Samples", paths, play_card, size=len(paths), starts_open=starts_open, arrange=game_by_game
        )

    def put_away_section(self, logs: Sequence[Path], scenarios: Sequence[Path]) -> Node:
        away = tidying.put_away_files()
        if not away:
            return None
        paths = [
            *matching(self, [path for path in logs if path in away], describe_session),
            *matching(self, [path for path in scenarios if path in away], describe_scenario),
        ]
        return folding_section(self, "Put away", paths, put_away_card, size=2 * ROW, starts_open=False)

    def dialogs(self) -> Mapping[DialogFunction, object]:
        return {choose_party: self, name_session: self}

    def on_play(self, address: str) -> Navigate | None:
        """Asks who plays only if there is a choice."""
        self.parties_offered = latest_parties(games.find(catalog.load_cached(path_at(address)).game))
        if not self.parties_offered:
            return self.on_start(address)
        self.choices_after_press |= open_dialog(choose_party, address=address).parts().choices
        return None

    def on_start(self, address: str, party_from: str = "") -> Navigate:
        session = start(path_at(address), party=path_at(party_from) if party_from else None)
        return Navigate(route_to("table", session.path))

    def on_rename(self, address: str, name: str = "") -> None:
        Session(path_at(address)).rename(name)

    def on_put_away(self, address: str) -> None:
        tidying.put_away(path_at(address))
        self.notice = [
            f"“{truncate(heading_of(path_at(address)))}” is put away, at the foot of the lobby. ",
            button("Undo", call(Lobby.on_bring_back, address), classes="small", key="z"),
        ]

    def on_bring_back(self, address: str) -> None:
        tidying.bring_back(path_at(address))


def play_card(path: Path, tidy: Node = None) -> Node:
    return scenario_card(path, "Play", lambda address: call(Lobby.on_play, address), tidy)


def own_card(path: Path) -> Node:
    return play_card(path, put_away_button(path))


def resume_card(path: Path, *, key: str) -> Node:
    rename = button(
        "Name",
        open_dialog(name_session, address=address_of(path)),
        classes="ghost small",
        name=f"Name {heading_of(path)}",
    )
    return session_card(path, can_resume=True, key=key, rename=rename, tidy=put_away_button(path))


def put_away_button(path: Path) -> Node:
    action = call(Lobby.on_put_away, address_of(path))
    return button("Put away", action, classes="ghost small tidy", name=f"Put away {heading_of(path)}")


def put_away_card(path: Path) -> Node:
    action = call(Lobby.on_bring_back, address_of(path))
    back = button("Bring back", action, classes="small tidy", name=f"Bring back {heading_of(path)}")
    return session_card(path, can_resume=False, tidy=back) if is_log(path) else play_card(path, back)


def name_session(page: Lobby, *, address: str) -> Node:
    summary = summary_of(path_at(address))
    return dialog(
        "Name this session",
        form(
            call(Lobby.on_rename, address).then(CLOSE_DIALOG),
            text_field(
                "A name, such as Friday group",
                "name",
                summary.name,
                placeholder=summary.first_title,
                maxlength=LONGEST_NAME,
                autofocus=True,
            ),
            submit="Save",
        ),
        quiet_text("With no name, it goes by the title of its first scene."),
    )


def choose_party(page: Lobby, *, address: str) -> Node:
    past = [
        button(
            truncate(join_words(party.names), 150),
            call(Lobby.on_start, address, address_of(party.log)),
            under=f"As they stand in {party.session.heading} · {date_of(party.session.last)}",
            classes="big primary" if number == 1 else "big",
            key=str(number),
        )
        for number, party in enumerate(page.parties_offered, 1)
    ]
    own = button("The scenario's own party", call(Lobby.on_start, address), classes="big", key="o")
    return dialog(
        "Who plays?",
        quiet_text(f"{heading_of(path_at(address))} begins as a new session."),
        h.div(".stack.party-offers")[past, own],
    )
