"""Safari's engine, with all that Safari 15.0 lacks taken away."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service
from werkzeug import Request, Response

from webapp import assets

DRIVER, XVFB = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")

_AGE = Path(__file__).parents[1] / "compat/age.js"
_PATIENCE_SECONDS = 60
_COMPLAIN = """
addEventListener("error", ({ message }) => navigator.sendBeacon("/complaint", message));
addEventListener("unhandledrejection", ({ reason }) => navigator.sendBeacon("/complaint", reason));
"""


def ageing():
    """The script that takes newer features away, and the stylesheets without theirs."""
    return json.loads(subprocess.check_output(["node", _AGE, assets.STATIC]))


class Aged:
    """Stands before the site to age each page, and keeps the errors that its scripts throw."""

    def __init__(self, site, script, styles):
        self._site, self._script, self._styles = site, script, styles
        self.complaints = []

    def __call__(self, environ, start_response):
        return self._answer(Request(environ))(environ, start_response)

    def _answer(self, request):
        if request.path == "/age.js":
            return Response(_COMPLAIN + self._script, mimetype="text/javascript")
        if request.path == "/complaint":
            self.complaints.append(request.get_data(as_text=True))
            return Response(status=204)
        if (name := request.path.removeprefix("/static/")) in self._styles:
            return Response(self._styles[name], mimetype="text/css")
        response = Response.from_app(self._site, request.environ)
        if response.mimetype == "text/html":
            response.data = response.data.replace(
                b"<head>", b'<head><script src="/age.js"></script>'
            )
        return response


@contextmanager
def launch(home):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    command = [XVFB, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "HOME": str(home),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = Service(DRIVER, env=environment)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    """A tab that waits for things, since the site changes its pages without loading them."""

    def __init__(self, driver, url):
        self.driver, self._url = driver, url

    def goto(self, path):
        self.driver.get(self._url + path)

    def until(self, condition, failure=""):
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), failure)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, words=""):
        """The first element that matches and holds these words."""

        def first():
            found = self.all(selector)
            return next((each for each in found if words in each.get_property("textContent")), None)

        element = self.until(first, f"No {selector} says “{words}”.")
        self.until(lambda: self.evaluate("document.readyState") == "complete")  # scripts have run
        return element

    def tap(self, selector, words=""):
        element = self.find(selector, words)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()

    def fill(self, selector, text):
        field = self.find(selector)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(text)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")
