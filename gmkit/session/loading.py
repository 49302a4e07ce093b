"""Reading a scenario together with the files that it includes and the GM's defaults."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from gmkit import games
from gmkit.engine.errors import Fault, GmkitError, KeyPath, ScenarioError, require
from gmkit.engine.files import file_version
from gmkit.engine.game import AnyGame
from gmkit.engine.model import Scenario
from gmkit.engine.picture import written_path
from gmkit.engine.words import closest_match, join_words, normalize_key, truncate
from gmkit.scenario import includes, pictures, yaml_tree
from gmkit.scenario.joining import MAX_FILES, Joined, Layer, parse_parts
from gmkit.scenario.reading import parse
from gmkit.scenario.shape import fields_of
from gmkit.scenario.text import MAX_BYTES, read_bytes
from gmkit.scenario.yaml_tree import MAX_VALUES, Document, Node


@contextmanager
def faults_in(document: Document, path: Path) -> Iterator[None]:
    """Refuse with the document's own faults and any that are raised inside, each with its file and line."""
    faults = list(document.faults)
    try:
        yield
    except ScenarioError as error:
        # On a line that YAML misread, any other fault only follows from that.
        misread = {(str(path), fault.line) for fault in faults}
        for fault in error.faults:
            found = in_file(fault, path)._replace(line=fault.line or document.tree.line_of(fault.where))
            if (found.file, found.line) not in misread:
                faults.append(found)
    if faults:
        raise ScenarioError([in_file(fault, path) for fault in faults])


def in_file(fault: Fault, path: Path) -> Fault:
    return fault._replace(file=fault.file or str(path))


def read_document(raw: bytes, path: Path) -> Document:
    try:
        return yaml_tree.read(raw)
    except ScenarioError as error:
        raise ScenarioError([in_file(fault, path) for fault in error.faults]) from None


def game_key(data: Any) -> str | None:
    keys = data if isinstance(data, dict) else ()
    return next((key for key in keys if normalize_key(key) == "game"), None)


def game_of(data: Any) -> AnyGame:
    key = game_key(data)
    if key is None or not isinstance(data[key], str):
        raise ScenarioError([Fault(f"Start with a line “game:”, naming {join_words(games.names(), 'or')}.")])
    try:
        return games.find(data[key])
    except GmkitError as error:
        raise ScenarioError([Fault(str(error), (key,))]) from None


def checked_layer(game: AnyGame, document: Document, path: Path) -> Layer:
    """An included file, or a section of the defaults. Neither has to name its game."""
    data = document.tree.plain() or {}
    with faults_in(document, path):
        if (key := game_key(data)) and (other := game_of(data)) is not game:
            message = f"This is for {other.title}, so a scenario for {game.title} cannot use it."
            raise ScenarioError([Fault(message, (key,))])
        parse_parts(game.scenario, data)
    return Layer.of(game.scenario, data, path, document.tree)


@lru_cache(64)
def included_layer(game: AnyGame, raw: bytes, path: Path) -> Layer:
    return checked_layer(game, read_document(raw, path), path)


def default_sections(raw: bytes) -> dict[AnyGame, tuple[str, Node]]:
    """Each game's section of the defaults, with its key as the GM spelt it."""
    path = includes.defaults_file()
    document = read_document(raw, path)
    sections: dict[AnyGame, tuple[str, Node]] = {}
    with faults_in(document, path):
        if not isinstance(document.tree.value or {}, dict):
            raise ScenarioError(
                [Fault(f"Start each section with a game's name and a colon, as in “{games.names()[0]}:”.")]
            )
        for key, node in (document.tree.value or {}).items():
            try:
                game = games.find(key)
                require(game not in sections, f"{game.title} has two sections. Make them one.")
            except GmkitError as error:
                raise ScenarioError([Fault(str(error), (key,))]) from None
            sections[game] = key, Node(node.value, node.line, document.tree.size)
    return sections


@lru_cache(16)
def default_layer(game: AnyGame, raw: bytes, path: Path) -> Layer | None:
    sections = default_sections(raw)
    return checked_layer(game, Document(sections[game][1], [], []), path) if game in sections else None


@lru_cache(256)
def looks_like_include(key: str) -> bool:
    return bool(closest_match("include", [key]))


def read_defaults() -> bytes:
    path = includes.defaults_file()
    return read_bytes(path) if file_version(path) else b""


@dataclass
class IncludeFinder:
    """The files of one scenario, found in the order in which they win. The size limits count them all."""

    game: AnyGame
    size: int = 0
    values: int = 0
    seen: set[Path] = field(default_factory=set)

    def count(self, size: int, layer: Layer) -> None:
        self.size, self.values = self.size + size, self.values + layer.tree.size
        limits = {
            "1 MB": self.size > MAX_BYTES,
            f"{MAX_VALUES:,} values": self.values > MAX_VALUES,
            f"{MAX_FILES} files": len(self.seen) > MAX_FILES,
        }
        for limit, is_passed in limits.items():
            require(
                not is_passed, f"With {layer.path.name}, the scenario passes the limit of {limit} in all."
            )

    def included_by(self, layer: Layer, above: Sequence[Path] = ()) -> Iterator[Layer]:
        chain = [*above, layer.path]
        for place, name in enumerate(layer.data.get("include", ())):
            try:
                path = includes.find_include(name.strip(), layer.path, includes.allowed_folders(chain[0]))
                if includes.real(path) in map(includes.real, chain):
                    loop = ", which includes ".join(truncate(each.name) for each in [*chain[1:], path])
                    raise GmkitError(f"This is a loop: {chain[0].name} includes {loop}. Take one out.")
                if includes.real(path) in self.seen:
                    continue
                self.seen.add(includes.real(path))
                raw = read_bytes(path)
                included = included_layer(self.game, raw, path)
                self.count(len(raw), included)
            except ScenarioError:
                raise
            except GmkitError as error:
                raise layer.refuse(str(error), ("include", place)) from None
            yield included
            yield from self.included_by(included, chain)

    def defaults(self, raw: bytes) -> Iterator[Layer]:
        layer = default_layer(self.game, raw, includes.defaults_file()) if raw else None
        if not layer:
            return
        try:
            self.count(len(raw), layer)
        except GmkitError as error:
            raise layer.refuse(str(error), ()) from None
        yield layer
        yield from self.included_by(layer)


@dataclass
class ScenarioLoader:
    """A scenario's own data, and all that follows from it. Data that came from no file has an empty document."""

    typed: Any
    path: Path
    document: Document = field(default_factory=lambda: Document(Node(None, 0), [], []))
    size: int = 0

    @classmethod
    def of_yaml(cls, raw: bytes, path: Path) -> "ScenarioLoader":
        document = read_document(raw, path)
        return cls(document.tree.plain(), path, document, len(raw))

    @cached_property
    def game(self) -> AnyGame:
        return game_of(self.typed)

    @property
    def own_data(self) -> dict[str, Any]:
        """With its game spelt one way, and without an “include” that names nothing."""
        game = self.game.name
        data = {key: value for key, value in self.typed.items() if value or key != "include"}
        return data | {game_key(data) or "game": game}

    @cached_property
    def own(self) -> Layer:
        return Layer.of(self.game.scenario, self.own_data, self.path, self.document.tree)

    @cached_property
    def joined(self) -> Joined:
        """Not yet checked, so its own data must have the model's shape."""
        own, raw = self.own, read_defaults()
        finder = IncludeFinder(self.game, self.size, own.tree.size)
        joined = Joined(self.game.scenario, own, {k: v for k, v in own.data.items() if k != "include"})
        for layer in finder.included_by(own):
            joined.add(layer)
        for layer in finder.defaults(raw):
            joined.add_defaults(layer)
        return joined

    @property
    def stands_alone(self) -> bool:
        """Whether it has nothing to be joined to, not even by a misspelt “include”."""
        raw = read_defaults()
        has_defaults = bool(raw and default_layer(self.game, raw, includes.defaults_file()))
        return not has_defaults and not any(map(looks_like_include, self.own_data))

    def own_parts(self) -> Scenario:
        """What this file says, and no more."""
        return parse_parts(self.game.scenario, self.own_data)

    def scenario(self) -> Scenario:
        """The whole of it, which needs no other file from now on."""
        with faults_in(self.document, self.path):
            if self.stands_alone:
                alone: Scenario = parse(self.game.scenario, self.own_data)
                return alone
            return self.parse_joined(parse)

    def picture_file(self, picture: str) -> Path:
        """Its path starts from the file that names it, which may be an included one."""
        written, file = self.joined.picture_sources.get(picture, (picture, self.path))
        return includes.path_inside(written, file, includes.allowed_folders(file))

    def with_pictures(self, scenario: Scenario) -> Scenario:
        """With gmkit's own copy of each. A missing file does not stop play, and the board says that it is missing."""
        faults = []

        def keep(picture: str, where: KeyPath) -> str:
            written = written_path(picture)
            try:
                key = pictures.keep_copy(self.picture_file(written))
            except GmkitError as error:
                faults.append(Fault(str(error), where))
                return written
            return f"{written}#{key}" if key else written

        kept: Scenario = pictures.map_pictures(type(scenario), scenario, keep)
        if faults:
            raise ScenarioError(self.joined.locate(faults))
        return kept

    def parts(self) -> Scenario:
        """The same for a file of shared parts, which need not be playable."""
        with faults_in(self.document, self.path):
            return self.parse_joined(parse_parts)

    def parse_joined(self, parser: Callable[[type[Scenario], Any], Scenario]) -> Scenario:
        joined = self.checked_join()
        try:
            return parser(joined.model, joined.data)
        except ScenarioError as error:
            raise ScenarioError(joined.locate(error.faults)) from None

    def checked_join(self) -> Joined:
        self.own_parts()
        return self.joined

    def missing_keys(self) -> list[str]:
        """Those that it would need in order to be played."""
        required = [name for name, info in fields_of(self.game.scenario).items() if info.is_required()]
        lacking = [name for name in required if name not in self.own.data]
        with suppress(GmkitError):  # with a fault, its own keys are all that there is to go by
            return [name for name in lacking if name not in self.checked_join().data]
        return lacking


def check_defaults(raw: bytes) -> list[AnyGame]:
    """The games that have a section. It is refused if any section has a fault."""
    faults = []
    sections = default_sections(raw)
    for game in sections:
        try:
            list(IncludeFinder(game).defaults(raw))
        except ScenarioError as error:
            faults += error.faults
    if faults:
        raise ScenarioError(faults)
    return list(sections)
