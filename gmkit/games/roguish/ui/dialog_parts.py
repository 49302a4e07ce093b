"""What Roguish's dialogs are built from."""

import htpy as h
from htpy import Node

from gmkit.ui.actions import Action
from gmkit.ui.controls import dialog
from gmkit.ui.forms import form


def wide_dialog(title: str, *inside: Node, classes: str = "") -> Node:
    return dialog(title, *inside, classes=f"wide roguish-dialog {classes}")


def drawing_form(action: Action, pad: Node, *beside: Node, submit: str, keep_as: str = "") -> Node:
    """A form with a doodle pad on the left, and all else beside it."""
    return form(action, pad, h.div(".stack")[beside], submit=submit, classes="drawing", keep_as=keep_as)
