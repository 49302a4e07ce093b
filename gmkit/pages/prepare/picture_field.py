"""The form's field for a picture. js/pictures.js hands it whatever is dropped or pasted nearby."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from gmkit.engine.errors import GmkitError, KeyPath
from gmkit.engine.picture import not_found
from gmkit.scenario.pictures import MAX_MEGABYTES, keep_copy, pictures_in
from gmkit.ui.actions import call, edit_draft
from gmkit.ui.controls import button
from gmkit.ui.forms import upload_button
from gmkit.ui.handouts import picture_view

from .draft_version import Version
from .form_data import type_at, value_at
from .form_page import FormPage


class Preview(NamedTuple):
    where: KeyPath
    written: str
    key: str = ""
    fault: str = ""


def previews(version: Version, under: KeyPath) -> tuple[Preview, ...]:
    """Of the pictures in one item or section. The basics have only the scenario's own."""
    part = value_at(version.data, under) or {}
    if not under:
        part = {name: value for name, value in part.items() if isinstance(value, str)}
    found = pictures_in(type_at(version.model, under), part, under)
    return tuple(preview_of(version, where, written) for where, written in found.items())


def preview_of(version: Version, where: KeyPath, written: str) -> Preview:
    try:
        key = keep_copy(version.loader.picture_file(written))
    except GmkitError as error:
        return Preview(where, written, fault=str(error))
    return Preview(where, written, key, "" if key else not_found(written))


def picture_field(where: KeyPath, preview: Preview | None = None) -> Node:
    choose = upload_button("Choose a picture", call(FormPage.on_picture, where), "image/*", MAX_MEGABYTES)
    if not preview:
        return h.div(".picture-field")[choose, h.small["Or drop or paste one here."]]
    return h.div(".picture-field")[
        choose,
        h.small(".fault")["⚠ ", preview.fault] if preview.fault else h.small[preview.written],
        preview.key and picture_view(preview.key, preview.written),
        button("Remove", edit_draft((where, None)), classes="ghost small danger", name="Remove the picture"),
    ]
