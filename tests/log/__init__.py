"""Whatever happens to the machine or the file, no move that was shown is lost."""

import json

import gmkit
from gmkit.session import records


def notes(path):
    return [entry.says for entry in gmkit.Session(path).trail.entries if entry.move == "note"]


def change_line(path, index, change):
    lines = path.read_bytes().split(b"\n")
    lines[index] = change(lines[index])
    path.write_bytes(b"\n".join(lines))


def forge(path, old, new):
    """Change every line as another gmkit might have written it, with a checksum that holds."""
    lines = [json.loads(line.replace(old, new)) for line in path.read_bytes().splitlines()]
    for line in lines:
        del line["crc"]
    path.write_bytes(b"".join(map(records.encode, lines)))


def bytes_written(session, move, /, **args):
    before = session.path.stat().st_size
    session.do(move, **args)
    return session.path.stat().st_size - before
