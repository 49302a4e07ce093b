"""JupyterLab, on the GM's own copies of the notebooks."""

import os
import sys
from hashlib import sha256
from pathlib import Path

from gmkit.engine import files
from gmkit.engine.console import print_now
from gmkit.engine.errors import explain_os_errors

from .launch import LOOPBACK

NOTEBOOKS = files.BUNDLED / "notebooks"
# The first release kept no record of the copies that it made.
FIRST_RELEASE = {
    "4116e8f02f194d6b",
    "4eee3fcbc8894669",
    "3fba440dd468d4c5",
    "fb2454cac8ea0eb4",
    "65f552657672f2f1",
    "85e6bec4f438b00a",
    "580d4cea96c32787",
    "d74571be3077c997",
}


def fingerprint(path: Path) -> str:
    with explain_os_errors(f"Could not read {path}"):
        content = path.read_bytes().replace(b"\r\n", b"\n")
    return sha256(content).hexdigest()[:16]


def offer_notebooks(folder: Path) -> None:
    """Update each copy that is just as gmkit made it. Beside one that the GM has saved, put each new version once."""
    offered = FIRST_RELEASE | set(files.read_setting("notebooks", []))
    bundled = {notebook: fingerprint(notebook) for notebook in sorted(NOTEBOOKS.glob("*.ipynb"))}
    for notebook, latest in bundled.items():
        copy = folder / notebook.name
        current = fingerprint(copy) if copy.exists() else None
        if current == latest:
            continue
        if current is None or current in offered:
            files.write_atomically(copy, notebook.read_bytes())
        elif latest not in offered:
            beside = files.unused_path(folder, f"{notebook.stem}-new", ".ipynb")
            files.write_atomically(beside, notebook.read_bytes())
            print_now(f"Your {copy.name} is as you left it. gmkit's newer one is {beside.name}.")
    if not offered.issuperset(bundled.values()):
        files.save_setting("notebooks", sorted(offered.union(bundled.values())))


def run(port: int, *, opens_browser: bool) -> None:
    offer_notebooks(files.home() / "notebooks")
    os.environ["GMKIT_HOME"] = str(files.home())
    from jupyterlab.labapp import LabApp

    from . import voila

    sys.argv = sys.argv[:1]
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={files.home()}",
            f"--ServerApp.ip={LOOPBACK}",
            f"--ServerApp.port={port}",
            f"--ServerApp.open_browser={opens_browser}",
            f"--ServerApp.kernel_spec_manager_class={voila.__name__}.OwnPython",
            f"--ServerApp.allow_root={hasattr(os, 'geteuid') and os.geteuid() == 0}",
            "--LabApp.default_url=/lab/tree/notebooks",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
    )
