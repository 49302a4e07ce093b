"""Finding a scenario's pictures, and gmkit's own copy of each: checked, scaled, and with no metadata.

A copy is named after the contents of the file that it was made from, so no file is scaled twice.
"""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic.fields import FieldInfo

from gmkit.engine import files
from gmkit.engine.errors import GmkitError, KeyPath, explain_os_errors, require
from gmkit.engine.model import Model
from gmkit.engine.picture import KEY_LENGTH

from .shape import fields_of, is_picture, shape_of

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES, MAX_MEGAPIXELS = 20, 50
LONGEST_SIDE = 1920  # pixels, which fills a television
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def map_pictures(annotation: Any, value: Any, change: Callable[[str, KeyPath], str], at: KeyPath = ()) -> Any:
    """A scenario or a part of one, as models or as data, with each picture put through `change`."""
    kind, of = shape_of(annotation)
    if kind == "list" and isinstance(value, list | tuple):
        return type(value)(map_pictures(of, item, change, (*at, n)) for n, item in enumerate(value))
    if kind != "model" or not isinstance(value, dict | Model):
        return value
    values, changed = value if isinstance(value, dict) else vars(value), {}
    for name, field in fields_with_pictures(of).items():
        if old := values.get(name):
            if is_picture(field) and isinstance(old, str):
                new = change(old, (*at, name))
            else:
                new = map_pictures(field.annotation, old, change, (*at, name))
            if new != old:
                changed[name] = new
    if isinstance(value, dict):
        return value | changed
    return value.replace(**changed) if changed else value


@cache
def fields_with_pictures(model: Any) -> dict[str, FieldInfo]:
    """Those that are a picture, or may have some inside them."""
    return {name: field for name, field in fields_of(model).items() if may_hold_pictures(field)}


def may_hold_pictures(field: FieldInfo) -> bool:
    kind, of = shape_of(field.annotation)
    if kind == "list":
        kind, of = shape_of(of)
    return is_picture(field) or (kind == "model" and bool(fields_with_pictures(of)))


def pictures_in(annotation: Any, value: Any, at: KeyPath = ()) -> dict[KeyPath, str]:
    found: dict[KeyPath, str] = {}
    map_pictures(annotation, value, lambda picture, where: found.setdefault(where, picture), at)
    return found


def require_small_enough(size: int, name: str) -> None:
    require(size <= MAX_MEGABYTES * 10**6, f"{name} is over the limit of {MAX_MEGABYTES} MB for a picture.")


def read_picture(path: Path) -> bytes:
    with explain_os_errors(f"Could not read {path.name}"):
        require_small_enough(path.stat().st_size, path.name)
        return path.read_bytes()


@contextmanager
def open_picture(content: bytes, name: str) -> Iterator["Image"]:
    """Its size is checked from its first few bytes, before any pixel is read."""
    from PIL import Image

    require_small_enough(len(content), name)
    too_large = f"{name} is over the limit of {MAX_MEGAPIXELS} million pixels for a picture."
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=FORMATS) as image:
            require(image.width * image.height <= MAX_MEGAPIXELS * 10**6, too_large)
            yield image
    except Image.DecompressionBombError:
        raise GmkitError(too_large) from None
    except (OSError, ValueError, SyntaxError):  # Pillow raises any of these for a damaged file
        raise GmkitError(f"{name} is not a picture, or is damaged. Use a JPEG, PNG, WebP or GIF.") from None


def clean_copy(content: bytes, name: str) -> bytes:
    """A JPEG of its pixels alone, the right way up. Whatever was transparent is white, as paper is."""
    from PIL import Image, ImageOps

    with open_picture(content, name) as image:
        image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a large JPEG is then read at a fraction of its size
        pixels = ImageOps.exif_transpose(image).convert("RGBA")
    pixels.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    paper, saved = Image.new("RGB", pixels.size, "white"), BytesIO()
    paper.paste(pixels, mask=pixels)
    paper.save(saved, "JPEG", quality=85, subsampling=0)
    return saved.getvalue()


def key_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:KEY_LENGTH]


def copy_path(key: str) -> Path:
    """It is beside the logs and not in them, so that they stay quick to open."""
    return files.home() / "sessions" / "pictures" / f"{key}.jpg"


def read_copy(key: str) -> bytes:
    """Empty if there is none, as when a log has come from another computer by itself."""
    return read_picture(copy_path(key)) if key.isalnum() and copy_path(key).is_file() else b""


def make_copy(path: Path) -> str:
    content = read_picture(path)
    key = key_of(content)
    if not copy_path(key).exists():
        files.write_atomically(copy_path(key), clean_copy(content, path.name))
    return key


def keep_copy(path: Path) -> str:
    """The key of gmkit's copy of a file, or nothing if there is no such file."""
    if not os.path.isfile(path):  # noqa: PTH113  (which never raises)
        return ""
    key = files.read_cached(make_copy, path)
    return key if copy_path(key).exists() else make_copy(path)
