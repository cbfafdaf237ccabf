"""What every template may use, and helpers for answering with one."""

import time
from collections.abc import Iterable, MutableMapping
from typing import Any
from zlib import crc32

from flask import Flask, flash, g, url_for
from flask.templating import Environment
from jinja2 import StrictUndefined
from markupsafe import Markup

from webapp.art.picture import picture_key
from webapp.core.document import Monster
from webapp.core.words import signed
from webapp.dice import percent
from webapp.games.registry import all_games, game_of, report_on
from webapp.i18n import templates
from webapp.i18n.formats import ago
from webapp.web.access import Right, starter_ref, visitor
from webapp.web.addresses import qr_code
from webapp.web.forms import path_of, typed
from webapp.web.game_pages import pages_of
from webapp.web.lan import lan
from webapp.web.reference import icon, what_is, word
from webapp.web.saving import new_ticket


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own is a ChainMap, which is slow, and every import and include walks it."""
        return {**self.globals, **(d or {})}


def install(app: Flask) -> None:
    """Give every template its globals and filters. Nothing may use `jinja_env` before this."""
    app.jinja_environment = _Environment
    # A misspelt name fails a test, but costs a visitor no more than a blank.
    app.jinja_options = {"undefined": StrictUndefined} if app.testing else {}
    templates.install(app.jinja_env)
    usable: dict[str, Any] = {
        "Right": Right,
        "all_games": all_games,
        "icon": icon,
        "lan": lan,
        "new_ticket": new_ticket,
        "pages_of": pages_of,
        "picture_key": picture_key,
        "picture_url": picture_url,
        "qr_code": qr_code,
        "report_on": report_on,
        "game_of": game_of,
        "scripts": scripts,
        "starter_ref": starter_ref,
        "styles": styles,
        "url_for": _url_for,
        "visitor": visitor,
        "what_is": what_is,
        "word": word,
    }
    app.jinja_env.globals.update(usable)
    app.jinja_env.filters.update(
        ago=lambda moment: ago(time.time() - moment),
        checksum=lambda text: crc32(text.encode()),
        path_of=path_of,
        percent=percent,
        signed=signed,
        typed=typed,
    )


def _url_for(endpoint: str, **values: Any) -> str:
    """A fight's page asks for the same few addresses hundreds of times."""
    if any(isinstance(value, list) for value in values.values()):
        return url_for(endpoint, **values)
    known: dict[object, str] = g.setdefault("addresses", {})
    if (key := (endpoint, *values.items())) not in known:
        known[key] = url_for(endpoint, **values)
    return known[key]


def tell(message: str, undo: str = "") -> None:
    """Show a message on the next page. `undo` is an address to post to, to take the deed back."""
    flash(str(message), undo)


def styles(*names: str) -> Markup:
    """Return the tags that load these stylesheets."""
    return _tags('<link rel="stylesheet" href="{}">', (f"css/{name}.css" for name in names))


def scripts(*names: str) -> Markup:
    """Return the tags that load these scripts."""
    return _tags('<script type="module" src="{}"></script>', (f"js/{name}.js" for name in names))


def _tags(tag: str, files: Iterable[str]) -> Markup:
    return Markup("").join(Markup(tag).format(url_for("static", filename=file)) for file in files)


def picture_url(ref: str, monster: Monster) -> str:
    """An address that changes whenever the picture does, so that browsers can keep it."""
    return url_for("pictures.picture", ref=ref, v=picture_key(monster))
