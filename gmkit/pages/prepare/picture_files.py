"""Pictures going into a scenario's folder, and travelling with it in a ZIP file."""

import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath
from posixpath import normpath
from zipfile import BadZipFile, ZipFile

from gmkit.engine import files
from gmkit.engine.errors import GmkitError, require
from gmkit.engine.words import truncate
from gmkit.scenario import includes, pictures
from gmkit.scenario.pictures import map_pictures, pictures_in
from gmkit.scenario.text import MAX_BYTES
from gmkit.session.loading import ScenarioLoader

from .draft import decode_file
from .draft_version import Version

MAX_ZIP_MEGABYTES = 100


def name_for(original: str, content: bytes) -> str:
    """The end of it comes from the contents, so that one picture never takes the place of another."""
    ending = f"-{pictures.key_of(content)[:6]}"
    return f"pictures/{files.slug(PurePosixPath(original).stem).removesuffix(ending)}{ending}.jpg"


def add_picture(content: bytes, name: str, scenario: Path) -> str:
    """Save a clean copy beside a scenario's file, and give the path to write in it."""
    clean = pictures.clean_copy(content, truncate(name))
    written = name_for(name, clean)
    files.write_atomically(includes.path_inside(written, scenario, includes.allowed_folders(scenario)), clean)
    # So that play need not scale it.
    files.write_atomically(pictures.copy_path(pictures.key_of(clean)), clean)
    return written


def brought_along(written: str, source: ScenarioLoader, scenario: Path) -> str:
    """The path of another scenario's picture, for this one. It is copied unless they share a folder."""
    key = pictures.keep_copy(source.picture_file(written))
    if not key or source.path.parent == scenario.parent:
        return written
    return add_picture(pictures.read_copy(key), written, scenario)


def as_zip(version: Version, source: Version, file_name: str) -> bytes:
    """The YAML and its pictures, whose paths `source` follows. Empty if it has none."""
    packed: dict[str, bytes] = {}

    def pack(written: str, _: object) -> str:
        if key := pictures.keep_copy(source.loader.picture_file(written)):
            content = pictures.read_copy(key)
            written = name_for(written, content)
            packed[written] = content
        return written

    data = map_pictures(version.model, version.data, pack) if version.data else {}
    if not packed:
        return b""
    saved = BytesIO()
    with ZipFile(saved, "w") as archive:
        for name, content in {file_name: version.with_data(data).yaml.encode(), **packed}.items():
            archive.writestr(name, content)
    return saved.getvalue()


def from_zip(content: bytes, name: str) -> Version:
    """Only the pictures that the scenario names are taken out, and under names of gmkit's own."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            return unpack(archive, name)
    except (BadZipFile, RuntimeError, EOFError, OSError, zlib.error):  # RuntimeError is for a password
        raise GmkitError(f"{name} is not a ZIP file that gmkit can open.") from None


def unpack(archive: ZipFile, name: str) -> Version:
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    paths = [path for path in map(PurePosixPath, sizes) if not path.name.startswith(".")]
    found = [path for path in paths if path.suffix.lower() in includes.SCENARIO_SUFFIXES]
    require(len(found) == 1 and str(found[0]) in sizes, f"{name} must have exactly one scenario in it.")
    require(sizes[str(found[0])] <= MAX_BYTES, f"{found[0].name} is over the limit of 1 MB for a scenario.")
    too_large = f"{name} holds more than the limit of {MAX_ZIP_MEGABYTES} MB."
    require(sum(sizes.values()) <= MAX_ZIP_MEGABYTES * 10**6, too_large)
    version = Version.from_text(decode_file(archive.read(str(found[0])), found[0].name))
    if version.faults:  # with no data there is no telling which pictures to take
        raise GmkitError(
            f"Fix {found[0].name} first, at line {version.faults[0].line}. {version.faults[0].message}"
        )
    added = {}
    for written in set(pictures_in(version.model, version.data).values()):
        if (member := normpath(found[0].parent / written.replace("\\", "/"))) in sizes:
            added[written] = add_picture(archive.read(member), member, version.file)
    return version.with_data(map_pictures(version.model, version.data, lambda old, _: added.get(old, old)))
