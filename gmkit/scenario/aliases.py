"""Keeping a file's anchors (`&thug`) and aliases (`*thug`) right when only some of its lines are edited."""

import yaml
from pydantic_core import from_json, to_json

from .brackets import spell
from .yaml_tree import Reader


def settle_aliases(edited: str, original: Reader) -> str:
    """An edit takes the anchor off a value, so an alias that has lost its anchor is given the value that it had.

    An anchor that has lost its last alias is taken out, since it would look like a slip.
    """
    anchors: dict[str, tuple[int, int]] = {}
    used: set[str] = set()
    new_text: dict[tuple[int, int], str] = {}
    for token in yaml.scan(edited, yaml.CBaseLoader):
        assert token.start_mark
        assert token.end_mark
        start, end = token.start_mark.index, token.end_mark.index
        if isinstance(token, yaml.AnchorToken):
            anchors[token.value] = (start - 1 if edited[start - 1] == " " else start), end
        elif isinstance(token, yaml.AliasToken) and token.value in anchors:
            used.add(token.value)
        elif isinstance(token, yaml.AliasToken):
            value = to_json(original.anchors[token.value].plain())  # less the notes on where each text stood
            new_text[start, end] = spell(from_json(value))
    for name, span in anchors.items():
        if name in original.used_anchors and name not in used:
            new_text[span] = ""
    for (start, end), text in sorted(new_text.items(), reverse=True):
        edited = edited[:start] + text + edited[end:]
    return edited
