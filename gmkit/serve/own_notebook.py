"""A notebook that the GM has written: its text, and what is wrong with it in words."""

import re
import warnings
from pathlib import Path
from typing import Any

import htpy as h

from gmkit.engine.errors import GmkitError, explain_os_errors, require

COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Voilà gives every cell the same number, so a traceback cannot tell them apart.
PLACE_IN_CELL = re.compile(r"Cell In\[\d+\], line (\d+)")


def check_notebook(path: Path) -> None:
    import nbformat

    require(not path.is_dir(), f"{path} is a folder. Give one notebook, such as my.ipynb.")
    with explain_os_errors(f"Could not read {path}"):
        content = path.read_bytes()
    require(path.suffix == ".ipynb", f"{path.name} is not a notebook, whose name would end in .ipynb.")
    try:
        with warnings.catch_warnings(action="ignore"):  # of cells with no id, which run all the same
            notebook = nbformat.reads(content.decode(), as_version=4)  # type: ignore[no-untyped-call]
        language = notebook.metadata.get("kernelspec", {}).get("language", "python").lower()
    except Exception:  # nbformat has no one error for a file of the wrong shape
        raise GmkitError(f"{path.name} is damaged, or is not a notebook. Try it in JupyterLab.") from None
    require(language == "python", f"{path.name} is not a Python notebook.")


def markdown_cell(folder: Path, cell: dict[str, Any]) -> str:
    """Its pictures are put into the page, since the server gives out no files."""
    from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

    renderer = IPythonRenderer(
        escape=False,
        embed_images=True,
        exclude_anchor_links=True,
        path=str(folder),
        attachments=cell.get("attachments"),
    )
    try:
        return str(MarkdownWithMath(renderer=renderer).render(cell["source"]))
    except Exception as error:
        # Such as a lost attachment, for which Voilà would leave the page loading for good.
        return str(h.section(".cell-error", role="alert")[h.pre[cell["source"]], h.p[str(error)]])


def cell_error(output: dict[str, Any], number: int, source: str) -> str:
    """Cells are counted from the top of the notebook, with those of text among them."""
    traceback = COLOR_CODE.sub("", "\n".join(output["traceback"]))
    place, code = f"Cell {number}", ""
    if found := PLACE_IN_CELL.search(traceback):
        lines = source.splitlines()
        # IPython drops a cell's first lines if they are blank.
        line = int(found[1]) + next((n for n, text in enumerate(lines) if text.strip()), 0)
        place, code = f"Cell {number}, line {line}", "".join(lines[line - 1 : line]).strip()
    return str(
        h.section(".cell-error", role="alert")[
            h.h2[place],
            code and h.pre[code],
            h.p[h.b[output["ename"]], f": {output['evalue']}"],
            h.p["Fix it, save the notebook, and refresh this page."],
            h.details[h.summary["Traceback"], h.pre[PLACE_IN_CELL.sub(r"A cell, line \1", traceback)]],
        ]
    )
