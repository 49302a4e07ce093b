"""Voilà, made safe and quick for one GM on one machine. Only this file relies on Voilà's internals."""

import asyncio
import mimetypes
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from html import escape
from pathlib import Path
from socket import socket
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

# jsonschema would spend over a second building a grammar for a format that nothing here checks.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.httpserver import HTTPServer
from tornado.web import HTTPError
from traitlets import Set
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from gmkit.engine.errors import GmkitError
from gmkit.engine.files import PACKAGE, read_setting
from gmkit.engine.polling import POLLER

from .early_page import EarlyPageHandler, OpenPage, style_and_script
from .guard import GuardedApplication
from .own_notebook import cell_error, check_notebook, markdown_cell

EXTENSIONS = ["@voila-dashboards/widgets-manager8", "@jupyter-widgets/jupyterlab-manager", "anywidget"]
POLICY = "frame-ancestors 'none'; default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"
OWN_POLICY = f"{POLICY} https:"  # the GM's own notebook may show a picture or a map from the web
# Above any pasted text that a page accepts, so that the page refuses first, in words.
MAX_MESSAGE = 60_000_000
MAX_BODY = 10_000  # a page sends only its address, and a word to shut its kernel down as it closes
# A page that vanishes without a word, as in a crash, leaves its kernel behind. These are in seconds.
CULLING = {"cull_idle_timeout": 60, "cull_interval": 20}
# The next kernel is warmed once this page has loaded, so that the two do not fight for the processor.
WARMING_DELAY = 2
PAGE_TOP = Template((PACKAGE / "serve/page_top.html").read_text("utf-8"))
ERRORS = {403: "This page needs its key. Open the whole address that gmkit printed.", 404: "Not here."}
# A dashboard's kernel starts sooner with no debugger, no completion, and less garbage collection.
KERNEL = (
    "import gc, sys; gc.set_threshold(20_000); sys.modules.update(debugpy=None, jedi=None);"
    "from ipykernel.kernelapp import launch_new_instance as start; start()"
)
# As in any notebook, a module beside it can be imported. It comes last, so that it hides no library.
OWN_MODULES = "--IPKernelApp.exec_lines=__import__('sys').path.append('')"

WARM_UP = "--IPKernelApp.exec_lines=__import__('gmkit.widgets').widgets.warm_up()"


class OwnPython(KernelSpecManager):
    """Kernels run the Python that gmkit is installed in, whatever other kernels the machine has."""

    launcher: tuple[str, ...] = ("-m", "ipykernel_launcher", OWN_MODULES)

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        argv = [sys.executable, "-P", *self.launcher, "-f", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Python 3 (gmkit)", language="python")


class LeanPython(OwnPython):
    launcher: tuple[str, ...] = ("-c", KERNEL, "--log-level=CRITICAL", "--HistoryManager.enabled=False")


class WarmPython(LeanPython):
    launcher = (*LeanPython.launcher, WARM_UP, OWN_MODULES)


class PatientKernels(AsyncMappingKernelManager):
    """Gives a page the whole idle time to connect, however long its kernel had waited in the pool."""

    out_of_pool = Set()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """Voilà calls this only for a kernel that is not in the pool."""
        if kernel_id not in self.out_of_pool:
            self.out_of_pool.add(kernel_id)
            self._kernels[kernel_id].last_activity = datetime.now(UTC)
        await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]


class SpareKernels(PatientKernels):
    """Keeps one kernel ready, which has imported gmkit and run no cell.

    Voilà's own pool runs the notebook ahead of time, which would start sessions that nobody had asked for, and
    would show the notebook as it was before the last edit.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.spare = asyncio.create_task(self.start_spare(delay=0))

    async def start_spare(self, delay: float) -> str:
        await asyncio.sleep(delay)
        # Voilà sets this in each of its kernels, and it is how `gmkit.dashboard` knows that it is served.
        return await super().start_kernel(path=ApiPath(""), env=os.environ | {"VOILA_PREHEAT": "False"})

    async def start_kernel(self, **_: Any) -> str:  # type: ignore[override]
        ready, self.spare = self.spare, asyncio.create_task(self.start_spare(WARMING_DELAY))
        return await ready

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if not (self.spare.done() and self.spare.result() == kernel_id):
            await super().cull_kernel_if_idle(kernel_id)


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    async def prepare(self) -> None:
        await super().prepare(_redirect_to_login=False)

    async def get(self, path: str = "") -> None:
        if path:
            raise HTTPError(404)
        if not self.current_user:
            raise HTTPError(403)
        _ = self.xsrf_token  # sets the cookie that lets the page shut its kernel down as it closes
        self.set_header("Cache-Control", "no-store")
        self.write(self.top_of_page())
        await self.flush()  # Voilà sends nothing until it has a kernel
        await super().get(path)

    def top_of_page(self) -> str:
        return PAGE_TOP.substitute(title="gmkit") + style_and_script()

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish(ERRORS.get(status_code, "gmkit could not start this page. Reload to try again."))


class OwnPageHandler(PageHandler):
    async def get(self, path: str = "") -> None:
        """The notebook may have been moved or spoilt since the server started."""
        try:
            if self.current_user and not path:
                check_notebook(Path(self.contents_manager.root_dir, self.notebook_path))
        except GmkitError as error:
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(str(error))
        else:
            await super().get(path)

    def top_of_page(self) -> str:
        return PAGE_TOP.substitute(title=f"{escape(Path(self.notebook_path).stem)} · gmkit")


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # halves the time from a press to its result
        await super().open(kernel_id)

    def write_message(self, message: Any, binary: bool = False) -> Any:
        POLLER.wake()  # this may be the answer to a move, which the players' screen should show
        return super().write_message(message, binary)


DASHBOARD_CONFIG = {
    "VoilaConfiguration": {
        "template": "gmkit",
        "preheat_kernel": True,
        "default_pool_size": 1,
        "extension_allowlist": EXTENSIONS,
        "kernel_spec_manager_class": LeanPython,
        "multi_kernel_manager_class": PatientKernels,
    },
    "VoilaKernelManager": {"fill_delay": WARMING_DELAY},
}
OWN_CONFIG = {
    "VoilaConfiguration": {
        "template": "gmkit-notebook",
        "theme": "dark",
        "show_tracebacks": True,
        "language_kernel_mapping": {"": "python3"},  # for a notebook that names a kernel but no language
        "kernel_spec_manager_class": WarmPython,
        "multi_kernel_manager_class": SpareKernels,
    },
    "ContentsManager": {"allow_hidden": True},
}


def make_voila(notebook: Path, token: str, *, is_own: bool) -> Any:
    config = Config(
        {
            "Voila": {"token": token, "config_file_paths": [], "log_level": "CRITICAL"},
            "VoilaConfiguration": {
                "allow_template_override": "NO",
                "allow_theme_override": "NO",
                "file_allowlist": [],
            },
            "MappingKernelManager": CULLING,
            "VoilaExporter": {
                "filters": {
                    "cell_error": cell_error,
                    "setting": read_setting,
                    "markdown_cell": partial(markdown_cell, notebook.parent),
                }
            },
        }
    )
    config.merge(Config(OWN_CONFIG if is_own else DASHBOARD_CONFIG))
    voila = Voila(config=config)
    voila.initialize([str(notebook)])
    return voila


def handlers(voila: Any, page_handler: type[PageHandler]) -> list[Any]:
    ours = {TornadoVoilaHandler: page_handler, VoilaKernelWebsocketHandler: KernelSocket}
    unused = ("/voila/files/", "/voila/templates/", "/voila/query/", "/login", "/logout")
    found = voila.init_handlers()
    return [
        (path, ours.get(handler, handler), *more)
        for path, handler, *more in found
        if not path.startswith(unused)
    ]


@asynccontextmanager
async def serving(
    notebook: Path, sockets: list[socket], token: str, open_page: OpenPage | None
) -> AsyncIterator[None]:
    """Serve the dashboard or, with no `open_page`, the GM's own notebook. Leave no kernel behind."""
    is_own = open_page is None
    if not is_own:
        os.environ["GMKIT_EARLY_PAGE"] = "yes"
    templates = str(Path(__file__).with_name("jupyter"))
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [templates, os.environ.get("JUPYTER_PATH")]))
    # Windows' registry may call these plain text, which a browser will not use.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    voila = make_voila(notebook, token, is_own=is_own)
    with TemporaryDirectory(prefix="gmkit-", ignore_cleanup_errors=True) as voila.connection_dir:
        settings = voila.init_settings() | {
            "headers": {"Content-Security-Policy": OWN_POLICY if is_own else POLICY},
            "websocket_max_message_size": MAX_MESSAGE,
        }
        voila.app = GuardedApplication(sockets, **settings)
        if not is_own:
            voila.app.add_handlers(".*", [("/early-page", EarlyPageHandler, {"open_page": open_page})])
        voila.app.add_handlers(".*", handlers(voila, OwnPageHandler if is_own else PageHandler))
        server = HTTPServer(voila.app, max_body_size=MAX_BODY)
        server.add_sockets(sockets)
        try:
            yield
        finally:
            server.stop()
            # A kernel that is still starting cannot be asked, and follows its parent out.
            with suppress(Exception):
                await asyncio.wait_for(voila.kernel_manager.shutdown_all(now=True), 5)
