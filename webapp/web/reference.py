"""A game's words on a page: each with its picture, and with a link to what it means."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from flask import current_app, request, url_for
from markupsafe import Markup, escape

from webapp.art.icons import SPRITE, icon_for, unnumbered
from webapp.i18n import _


@dataclass(frozen=True)
class Entry:
    """What one word means."""

    key: str  # the rules' own, which also finds its picture
    label: str
    gist: str  # all that a child needs
    details: Sequence[str] = ()
    see: Sequence[str] = ()  # the keys of entries to read next
    also: Sequence[str] = ()  # the rules' other keys that it explains


@dataclass(frozen=True)
class Chapter:
    """Entries of one kind, such as the powers."""

    key: str
    title: str
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Reference:
    """All the words of one game, in one language."""

    endpoint: str  # of the page that lists them
    chapters: Sequence[Chapter]

    def __iter__(self) -> Iterator[Entry]:
        return (entry for chapter in self.chapters for entry in chapter.entries)

    def get(self, key: str) -> Entry | None:
        """Return the entry for a key, if there is one."""
        return self._by_key.get(unnumbered(key))

    @cached_property
    def _by_key(self) -> Mapping[str, Entry]:
        return {key: entry for entry in self for key in (entry.key, *entry.also)}


def icon(key: str) -> Markup:
    """Return the picture for one of the rules' keys, or nothing if it has none."""
    return _icon(request.script_root, key)


@lru_cache(maxsize=512)
def _icon(_root: str, key: str) -> Markup:
    if not (picture := icon_for(key)):
        return Markup("")
    address = url_for("static", filename=SPRITE, _anchor=picture.name)
    return Markup('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>').format(address)


def word(game_key: str, key: str, label: str) -> Markup:
    """Return a label after its picture, as a link that opens its entry if it has one."""
    if not (found := _find(game_key, key)):
        return Markup("{}{}").format(icon(key), label)
    return _link(found[1], icon(key), escape(label))


@lru_cache(maxsize=1024)
def _link(address: str, picture: Markup, label: Markup) -> Markup:
    link = Markup('<a class="term" href="{}" target="words">{}<span>{}</span></a>')
    return link.format(address, picture, label)


def what_is(game_key: str, key: str) -> Markup:
    """Return a round "?" that opens an entry, to stand beside a button. It may be nothing."""
    if not (found := _find(game_key, key)):
        return Markup("")
    entry, address = found
    link = Markup('<a class="term ask" href="{}" target="words" aria-label="{}">?</a>')
    return link.format(address, _("What does “{word}” mean?", word=entry.label))


def _find(game_key: str, key: str) -> tuple[Entry, str] | None:
    pages = current_app.extensions["games"][game_key]
    reference: Reference | None = pages.reference and pages.reference()
    if not (reference and (entry := reference.get(key))):
        return None
    return entry, _address(request.script_root, reference.endpoint, entry.key)


@lru_cache(maxsize=512)
def _address(_root: str, endpoint: str, key: str) -> str:
    return url_for(endpoint, _anchor=key)
