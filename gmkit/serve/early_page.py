"""The dashboard's first drawing, made by the server.

Voilà's script takes most of a second to start, so the browser is sent gmkit's own script and stylesheet first, and
asks here for the page in its address. ui/js/early.js shows it, and keeps any presses until the kernel can have them.
"""

from collections.abc import Callable
from functools import cache

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, authenticated

from gmkit import games
from gmkit.ui.page import Page
from gmkit.ui.script import script
from gmkit.ui.style import stylesheet

OpenPage = Callable[[str], Page]


@cache
def style_and_script() -> str:
    code = script("startDashboard();")
    return f"<style>{stylesheet(games.every())}</style><script>(() => {{\n{code}\n}})();</script>"


class EarlyPageHandler(JupyterHandler):
    def initialize(self, open_page: OpenPage) -> None:
        self.open_page = open_page

    def check_xsrf_cookie(self) -> None:
        """A browser names the origin of every POST, and `GuardedApplication` refuses any but ours."""

    @authenticated
    def post(self) -> None:
        try:
            page = self.open_page(self.request.body.decode())
        except Exception as error:
            raise HTTPError(404) from error  # the kernel will try too, and say what is wrong
        self.write({"route": page.route, "html": page.html()})

    def write_error(self, status_code: int, **_: object) -> None:
        self.finish()
