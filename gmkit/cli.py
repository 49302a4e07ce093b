"""The gmkit command. Each part imports what it needs, so that none waits for another's libraries."""

import atexit
import gc
import glob
import io
import json
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from .engine.console import print_now
from .engine.errors import GmkitError, explain_os_errors, require

if TYPE_CHECKING:
    from .ui.page import Page

Command = Callable[[Namespace], int | None]
OWN_FILES = (".yaml", ".yml", ".jsonl")  # scenarios and logs, which no document may replace


def dashboard(given: Namespace) -> None:
    from .serve import launch

    launch.run(launch.DASHBOARD, *port_and_share(given), open_page, opens_browser="no_browser" not in given)


def open_page(route: str) -> "Page":
    from .pages import routes

    return routes.open_page(route)


def serve(given: Namespace) -> None:
    """serve a notebook of your own, with the players' screen"""
    from .engine.files import as_path
    from .serve import launch
    from .serve.own_notebook import check_notebook

    notebook = as_path(given.notebook, "Give the path of a notebook.").absolute()
    check_notebook(notebook)
    launch.run(notebook, *port_and_share(given), None, opens_browser="no_browser" not in given)


def port_and_share(given: Namespace) -> tuple[int, str | None]:
    return getattr(given, "port", 8866), getattr(given, "share", None)


def lab(given: Namespace) -> None:
    """open the notebooks in JupyterLab"""
    from .serve import lab

    lab.run(getattr(given, "port", 8888), opens_browser="no_browser" not in given)


def check(given: Namespace) -> int:
    """say what is wrong in scenario files, and how to fix it"""
    from .report.tables import one_line
    from .session import catalog

    failed = False
    for file in expand_wildcards(given.file):
        try:
            description, remarks = catalog.check(file)
        except GmkitError as error:
            print_now(str(error))
            failed = True
            continue
        print_now(one_line(f"{file}: ok ({description})"))
        for remark in remarks:
            print_now(one_line(str(remark)))
    return int(failed)


def odds(given: Namespace) -> None:
    """print a scenario's exact odds"""
    from .report import forecasts, tables

    rows = tables.odds_rows(given.file)
    if given.csv:
        write(tables.as_csv(rows), given.output)
    else:
        write(tables.as_text(rows) + forecasts.text_under_odds(given.file), given.output)


def sheet(given: Namespace) -> None:
    """write a scenario as a printable HTML page"""
    from .report.printout import printout
    from .session.catalog import load

    write(printout(load(given.file)), given.output)


def replay(given: Namespace) -> None:
    """write a session's recap and transcript"""
    from .report.recap import export
    from .session.history import History

    history = History(given.log)
    write(export(history, given.format, players=given.players), given.output)
    if history.log.skipped:
        print(history.log.skipped, file=sys.stderr)


def schema(given: Namespace) -> None:
    """print the JSON Schema of scenario files"""
    from .report.schema import schema

    write(json.dumps(schema(), indent=1) + "\n", given.output)


def expand_wildcards(names: list[str]) -> list[str]:
    """Windows' shells leave `*` and `?` to the program. A name that matches no file stays as it is."""
    expanded = []
    for name in names:
        pattern = name.replace("[", "[[]")  # a bracket is part of a name there
        expanded += sorted(glob.glob(pattern)) or [name]  # noqa: PTH207  (Path.glob takes no absolute pattern)
    return expanded


def write(document: str, output: str | None) -> None:
    """Print a document, or save it as the file that `-o` names."""
    if output is None:
        print_now(document, end="")
        return
    path = Path(os.path.expanduser(output))  # noqa: PTH111  (which leaves an unknown ~name as it is)
    with explain_os_errors(f"Could not save {output}"):
        if path.suffix.lower() in OWN_FILES and path.exists():
            raise GmkitError(f"{output} is a scenario or a log, so it was left alone. Give -o another name.")
        path.write_bytes(document.encode(errors="replace"))


def parser() -> ArgumentParser:
    anywhere, serving, sharing = (ArgumentParser(add_help=False, argument_default=SUPPRESS) for _ in range(3))
    printing = ArgumentParser(add_help=False)
    printing.add_argument("-o", "--output", metavar="FILE", help="save it as this file, in UTF-8")
    anywhere.add_argument("--home", metavar="DIR", help="the folder for your scenarios and sessions")
    serving.add_argument("--port", type=int, metavar="N", help="the port to try first")
    serving.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    sharing.add_argument(
        "--share", nargs="?", const="", metavar="ADDRESS", help="offer the players' screen to your network"
    )
    top = ArgumentParser(
        "gmkit", description="With no command, serve the dashboard.", parents=[anywhere, serving, sharing]
    )
    top.set_defaults(run=dashboard)
    commands = top.add_subparsers(metavar="COMMAND")

    def command(run: Command, *parents: ArgumentParser) -> ArgumentParser:
        one = commands.add_parser(
            run.__name__, help=run.__doc__, description=run.__doc__, parents=[anywhere, *parents]
        )
        one.set_defaults(run=run)
        return one

    command(serve, serving, sharing).add_argument("notebook")
    command(lab, serving)
    command(check).add_argument("file", nargs="+")
    table = command(odds, printing)
    table.add_argument("file")
    table.add_argument("--csv", action="store_true")
    command(sheet, printing).add_argument("file")
    recap = command(replay, printing)
    recap.add_argument("log")
    recap.add_argument("--format", choices=["text", "md", "html", "csv"], default="text")
    recap.add_argument("--players", action="store_true", help="leave out all that the players may not know")
    command(schema, printing)
    return top


def main(argv: list[str] | None = None) -> int:
    # Most of a command's objects come from imports, so searching them for garbage, now or at the end, finds none.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    given = parser().parse_args(argv)
    if "home" in given:
        os.environ["GMKIT_HOME"] = given.home
    try:
        require(0 <= getattr(given, "port", 0) <= 65535, "A port is a number from 0 to 65535.")
        return int(given.run(given) or 0)
    except GmkitError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
