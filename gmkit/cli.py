"""The gmkit command."""

import os
from argparse import ArgumentParser


def main(argv: list[str] | None = None) -> int:
    given = parser().parse_args(argv)
    if given.home:
        os.environ["GMKIT_HOME"] = given.home
    from .serve import launch

    launch.run(8866 if given.port is None else given.port, not given.no_browser, given.share)
    return 0


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="gmkit")
    top.add_argument("--home")
    top.add_argument("--port", type=int)
    top.add_argument("--no-browser", action="store_true")
    top.add_argument("--share", nargs="?", const="")
    return top
