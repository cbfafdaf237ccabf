"""A real server and a real browser."""

import logging
import os
import shutil
import time
from threading import Thread

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.sites import Person, make_app

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

PATIENCE = 120_000  # ms. Prints and simulations give way to other work, such as other tests.

_LAG = float(os.environ.get("LAG", 0))  # seconds that each request waits, as on slow Wi-Fi
_QUIET = (
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
)  # fmt: skip
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_SHELL = "chromium-headless-shell"

logging.getLogger("werkzeug").setLevel(logging.ERROR)
expect.set_options(timeout=PATIENCE)


def launch(playwright, *, light=False):
    """The browser that CHROMIUM names, or one on the PATH, or else Playwright's own.

    A `light` one has the same engine and no windows, so it opens pages much sooner.
    """
    names = (_SHELL, *_NAMES) if light else (*_NAMES, _SHELL)
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=found, args=_QUIET)


class Site:
    """The site on a free port of this computer."""

    def __init__(self, folder, **config):
        self.app = make_app(folder, TESTING=False, **config)
        self._server = make_server("127.0.0.1", 0, self._answer, threaded=True)
        self.url = f"http://127.0.0.1:{self._server.port}"

    def add(self, monster, table=None):
        """Save a monster, and return its id."""
        return Person(self.app).add(monster, table)

    def _answer(self, environ, start_response):
        time.sleep(_LAG)
        return self.app(environ, start_response)

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self.app.extensions["database"].close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def arrive(landmark):
    """Wait for the page that a tap leads to, and for its scripts, which run after it shows."""
    expect(landmark).to_be_visible()
    landmark.page.wait_for_load_state()


def assert_accessible(page):
    """axe finds nothing, and nothing sticks out sideways."""
    page.wait_for_load_state()
    # A number caught while it flashes has no settled contrast.
    page.evaluate(
        "document.getAnimations()"
        ".filter((each) => each.effect.getComputedTiming().endTime < Infinity)"
        ".forEach((each) => each.finish())"
    )
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} is {width} pixels wide"
