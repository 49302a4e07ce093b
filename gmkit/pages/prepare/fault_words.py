"""A fault as the form says it: by the label of its box, and with no advice about YAML."""

import re
from typing import Any

from gmkit.engine.errors import Fault
from gmkit.engine.model import Model
from gmkit.scenario.shape import field_label, fields_of, shape_of

SENTENCE_ABOUT_A_KEY = re.compile(r"(?<=[.?]) [^.?“]*“\w+:”\.$")


def in_form_words(model: type[Model], fault: Fault) -> Fault:
    """A message about one value starts with its key, as in `of must be at least 1`."""
    key, label = "", ""
    annotation: Any = model
    for step in fault.where:
        kind, of = shape_of(annotation)
        if kind == "model" and (field := fields_of(of).get(str(step))):
            key, label, annotation = str(step), field_label(str(step), field), field.annotation
        elif kind == "map":
            key, label = str(step), f"{label}: {step}"
        else:
            annotation = of
    message = SENTENCE_ABOUT_A_KEY.sub("", fault.message)
    if key and message.startswith((f"{key} ", f"{key}:")):
        message = f"“{label}”{message.removeprefix(key)}"
    return fault._replace(message=message)
