"""Things that many phones ask for at the same moment, made once for all of them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock
from typing import Any, TypeVar

from flask import Flask, current_app
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from webapp.i18n import language

T = TypeVar("T")

_CARDS_KEPT = 2_000
_PAGES_KEPT = 600  # a fight takes about ten, for its parts and for each say in it


@dataclass
class _Slot:
    version: object = field(default_factory=object)
    value: Any = None
    lock: Lock = field(default_factory=Lock)


class Latest:
    """Holds the latest version of each of `size` things, in each language that it is asked for.

    Those who ask at once wait for one.
    """

    def __init__(self, size: int) -> None:
        self._slot_for: Callable[[Hashable], _Slot] = lru_cache(size)(lambda _key: _Slot())

    def get(self, key: Hashable, version: object, make: Callable[[], T]) -> T:
        """Return a thing, made afresh only if its version has changed."""
        slot = self._slot_for((key, language()))
        with slot.lock:
            if slot.version != version:
                slot.value, slot.version = make(), version
            value: T = slot.value
        return value


def install(app: Flask) -> None:
    """Give the site its caches."""
    app.extensions.update(cards=Latest(_CARDS_KEPT), pages=Latest(_PAGES_KEPT))
    app.jinja_env.globals.update(card_once=_card_once, part_once=_part_once, forms_once=_forms_once)


def once(key: Hashable, version: object, make: Callable[[], T]) -> T:
    """Return what `make` gives for this version of a page. It must be the same for everyone."""
    pages: Latest = current_app.extensions["pages"]
    return pages.get(key, version, make)


def html_once(key: Hashable, version: object, render: Callable[[], str]) -> Markup:
    """Like `once`, for HTML that differs between visitors only by its forms' CSRF token."""
    token = _hidden("csrf_token", generate_csrf())
    return Markup(token.join(once(key, version, lambda: render().split(token))))


def _hidden(name: str, value: object) -> str:
    """A field as the templates write it. No user's text can match, since its quotes are escaped."""
    return f'<input type="hidden" name="{name}" value="{value}">'


def _card_once(key: Hashable, version: object, caller: Callable[[], Markup]) -> Markup:
    cards: Latest = current_app.extensions["cards"]
    return cards.get(key, version, caller)


def _part_once(key: Hashable, version: object, caller: Callable[[], Markup]) -> Markup:
    """A part of a page, for `{% call %}`. One that has no version is made afresh."""
    return caller() if version is None else html_once(key, version, lambda: str(caller()))


def _forms_once(
    key: Hashable, version: object, revision: int, caller: Callable[[], Markup]
) -> Markup:
    """Like `_part_once`, for a fight's forms that a new revision leaves otherwise the same."""
    if version is None:
        return caller()
    cards: Latest = current_app.extensions["cards"]
    stamp = _hidden("csrf_token", generate_csrf()) + _hidden("revision", revision)
    return Markup(stamp.join(cards.get(key, version, lambda: str(caller()).split(stamp))))
