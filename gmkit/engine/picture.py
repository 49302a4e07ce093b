"""A picture in a scenario is the path of its file. Once gmkit has its own copy, the copy's key follows a `#`."""

import re
from typing import Annotated

from pydantic import Field, PlainSerializer, StringConstraints

KEY_LENGTH = 20
KEY_AT_END = re.compile(rf"#([0-9a-f]{{{KEY_LENGTH}}})\Z")


def written_path(picture: str) -> str:
    return KEY_AT_END.sub("", picture)


def picture_key(picture: str) -> str:
    """Blank if gmkit has no copy."""
    found = KEY_AT_END.search(picture)
    return found[1] if found else ""


def not_found(picture: str) -> str:
    return f"The picture “{written_path(picture)}” was not found. Its path starts from the scenario's folder."


# A log stores the key. A scenario's file never has it.
Picture = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=400),
    PlainSerializer(written_path, return_type=str),
    Field(title="Picture", json_schema_extra={"format": "picture"}),
]
