"""Sessions played through the Python calls, for the example logs, the screenshots and the benchmark."""

from importlib import import_module


def of(game):
    return import_module(f"{__name__}.{game.name.replace('-', '_')}")


def midgame(game):
    session = of(game).story()
    session.play_from(of(game).MIDDLE)
    return session
