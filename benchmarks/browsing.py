"""People who use a site over HTTP, as its scripts would."""

import re
from collections.abc import Mapping
from html import unescape
from http.client import HTTPConnection
from itertools import cycle
from time import perf_counter
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

from tests.forms import form_fields

_MORE_BUTTON = re.compile(r'name="do" value="more:([^"]+)"')


class Browser:
    """One kept-alive connection and one cookie. An answer that is an error is raised."""

    def __init__(self, url: str, language: str = "en") -> None:
        self.location = ""  # where the last answer pointed
        self._connection = HTTPConnection(urlsplit(url).netloc, timeout=120)
        self._headers = {"Content-Type": "application/x-www-form-urlencoded"}
        self._headers["Accept-Language"] = language
        self._token = re.findall(r'"csrf_token" value="(.*?)"', self.get("/").decode())[0]

    def get(self, path: str) -> bytes:
        return self._ask("GET", path, None, self._headers)

    def encoded(self, fields: Mapping[str, object]) -> bytes:
        return urlencode({"csrf_token": self._token, **fields}, doseq=True).encode()

    def post(self, path: str, fields: Mapping[str, object]) -> bytes:
        return self._ask("POST", path, self.encoded(fields), self._headers)

    def post_live(self, path: str, body: bytes) -> bytes:
        return self._ask("POST", path, body, self._headers | {"Live-Update": "1"})

    def copy(self, ref: str) -> str:
        """Take a copy of a monster, and return its id."""
        self.post(f"/monsters/{ref}/copy", {})
        return self.location.split("/")[2]

    def surprise(self) -> str:
        """Have a random monster made, and return its id."""
        self.post("/monsters/surprise", {})
        return self.location.split("/")[2]

    def _ask(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> bytes:
        self._connection.request(method, path, body, headers)
        response = self._connection.getresponse()
        answer = response.read()
        if response.status >= 400:
            raise RuntimeError(f"{method} {path} answered {response.status}")
        if cookie := response.getheader("Set-Cookie"):
            self._headers["Cookie"] = cookie.partition(";")[0]
        self.location = response.getheader("Location", "")
        return answer


class WizardPage:
    """A step of the wizard, open in a browser."""

    def __init__(self, browser: Browser, monster_id: str, slug: str) -> None:
        self._browser = browser
        self._path = f"/monsters/{monster_id}/build/{slug}"
        page = browser.get(self._path).decode()
        self._form = form_fields(SimpleNamespace(text=page), "wizard")
        steppers = map(unescape, _MORE_BUTTON.findall(page))
        buttons = [f"{verb}:{each}" for each in steppers for verb in ("more", "less")]
        # With no + or − to press, the form is sent as it is, as it would be after a key.
        self._buttons = cycle(buttons or [""])

    def tap(self) -> float:
        """Press the next + or − button, and return the seconds until the live update came."""
        body = self._browser.encoded(self._form | {"do": next(self._buttons)})
        started = perf_counter()
        update = self._browser.post_live(self._path, body)
        waited = perf_counter() - started
        # Or else the next tap would be an old tab's, which has to be merged.
        self._form |= form_fields(SimpleNamespace(text=f"<form>{update.decode()}"))
        return waited
