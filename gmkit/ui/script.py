"""The page's JavaScript."""

import re
from pathlib import Path


def script(last_line: str) -> str:
    """The modules in js/ as one, since a widget's script has no address from which to import others."""
    modules = sorted(Path(__file__).with_name("js").glob("*.js"))
    joined = "\n".join(path.read_text("utf-8") for path in modules)
    return re.sub(r"(?m)^import [^;]*;|^export ", "", joined) + last_line
