"""A file's bytes as text that YAML can read, with what pasting does to its layout put right."""

import re
from pathlib import Path

from gmkit.engine.errors import Fault, ScenarioError, explain_os_errors

MAX_BYTES = 1_000_000
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
# Web pages and word processors put in spaces that look like any other, but are letters to YAML.
ODD_SPACES = "\xa0\u2000-\u200a\u202f\u205f\u3000"
UNSEEN = "\u200b\ufeff"
INDENT_AND_KEY = rf"(?m)^[ {ODD_SPACES}-]*+(?:[\w -]{{1,60}}:[{ODD_SPACES}]+)?"
BEFORE_COMMENT = rf"[{ODD_SPACES}](?=#[ {ODD_SPACES}])"
LINE_IN_BRACKETS = r"(?m)^[ -]*+(?:[\w -]{1,60}: +)?[\[{].*"
QUOTED = r'"(?:[^"\\\n]|\\.)*+"?'
# JSON writes an emoji as two escapes, and YAML takes only one.
ESCAPE = r"(?i)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\."


def read_bytes(path: Path) -> bytes:
    """No more of a file than it takes to see that it is too large."""
    with explain_os_errors(f"Could not read {path}"), path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def decode(raw: bytes) -> str:
    """Text in either encoding that YAML allows."""
    check_is_text(raw)
    try:
        return with_plain_layout(raw.decode(encoding_of(raw)))
    except UnicodeDecodeError as error:
        line = raw[: error.start].count(b"\n") + 1
        raise ScenarioError([Fault("This is not UTF-8 text. Save the file as UTF-8.", line=line)]) from None


def decode_for_editing(raw: bytes) -> str:
    """For the editor, where the GM sees the result: a byte that is not UTF-8 is taken as Windows' Western letter."""
    check_is_text(raw)
    if raw.startswith(UTF_16_MARKS):
        return with_plain_layout(raw.decode("utf-16", "replace"))
    text = raw.decode("utf-8-sig", "surrogateescape")
    return with_plain_layout(re.sub("[\udc80-\udcff]+", as_western_letters, text))


def as_western_letters(stray_bytes: re.Match[str]) -> str:
    return stray_bytes[0].encode("ascii", "surrogateescape").decode("cp1252", "replace")


def encoding_of(raw: bytes) -> str:
    return "utf-16" if raw.startswith(UTF_16_MARKS) else "utf-8-sig"


def needs_a_guess(raw: bytes) -> bool:
    """Whether `decode_for_editing` has to guess at some letters."""
    return raw.decode(encoding_of(raw), "ignore") != raw.decode(encoding_of(raw), "replace")


def check_is_text(raw: bytes) -> None:
    if len(raw) > MAX_BYTES:
        message = "This file is over the limit of 1 MB."
    elif raw.startswith((b"{\\rtf", b"PK\x03\x04")):
        message = "This is a word processor's document. Save it as plain text, in UTF-8."
    elif b"\0" in raw[:4] and not raw.startswith(UTF_16_MARKS):
        message = "This is not UTF-8 text. Save the file as UTF-8."
    else:
        return
    raise ScenarioError([Fault(message, line=1)])


def with_plain_layout(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text)
    if re.search(f"[{ODD_SPACES}{UNSEEN}]", text):
        text = re.sub(f"(?m)^[{UNSEEN}]+", "", text)
        text = re.sub(INDENT_AND_KEY, lambda start: re.sub(f"[{ODD_SPACES}]", " ", start[0]), text)
        text = re.sub(BEFORE_COMMENT, " ", text)
        text = re.sub(LINE_IN_BRACKETS, space_brackets, text)
    if "\\" in text:
        text = re.sub(QUOTED, lambda quoted: re.sub(ESCAPE, join_halves, quoted[0]), text)
    return text


def space_brackets(line: re.Match[str]) -> str:
    """Plain spaces after the brackets, commas and colons of a line, except inside its quotes."""
    quoted_or_gap = rf"({QUOTED})|(?<=[\[\]{{}},:])[{ODD_SPACES}]+"
    return re.sub(quoted_or_gap, lambda found: found[1] or " ", line[0])


def join_halves(escape: re.Match[str]) -> str:
    if not escape[1]:
        return escape[0]
    return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be")
