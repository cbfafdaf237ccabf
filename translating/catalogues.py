"""Keeping a catalogue true: updating it, and finding what is missing, stale or mistyped."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

_PLACEHOLDER = re.compile(r"{{|}}|{[^{}]*}|%\(\w+\)\w")
_TAG = re.compile(r"</?[a-z][^<>]*>")


def start(locale: Locale) -> Catalog:
    """Return an empty catalogue, with none of gettext's placeholders in its header."""
    catalogue = Catalog(
        locale,
        header_comment=f"# {locale.english_name}.",
        project="Stompsheet",
        last_translator="unknown",
        language_team="none",
        fuzzy=False,
    )
    catalogue.version = catalogue.msgid_bugs_address = ""
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def update(path: Path, wanted: Catalog) -> Catalog:
    """Give a catalogue just the wanted messages. One that has changed is marked as fuzzy."""
    with path.open("rb") as file:
        catalogue = read_po(file)
    # Only a message that has gone can have changed. To search the rest is slow, and guesses badly.
    changed = _only_in(catalogue, wanted)
    changed.update(_only_in(wanted, catalogue))
    for message in changed:
        if message.id and message.fuzzy:
            catalogue[message.id] = message
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    save(catalogue, path)
    return catalogue


def _only_in(one: Catalog, other: Catalog) -> Catalog:
    found = Catalog(one.locale)
    for message in one:
        if message.id and other.get(message.id, message.context) is None:
            found[message.id] = message
    return found


def save(catalogue: Catalog, path: Path) -> None:
    """Write a catalogue with a message to a line, so that it is easy to search and to compare."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def faults_in(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """Yield each way in which a catalogue fails to translate the `wanted` messages."""
    for message in wanted:
        if not message.id:
            continue
        given = catalogue.get(message.id, message.context)
        if given is None or forms(given.id) != forms(message.id) or not all(forms(given.string)):
            yield f"Not translated: {message.id!r}"
        elif given.fuzzy:
            yield f"Marked as fuzzy: {message.id!r}"
        else:
            yield from (f"{fault}: {message.id!r}" for fault in slips(message, forms(given.string)))
    for message in catalogue:
        if message.id and wanted.get(message.id, message.context) is None:
            yield f"No longer used: {message.id!r}"


def slips(message: Message, translations: tuple[str, ...]) -> Iterator[str]:
    """Yield what would break, or show wrongly, if these stood for a message."""
    english = forms(message.id)
    allowed = {each for text in english for each in _PLACEHOLDER.findall(text)}
    # A form for one may leave its count out, if the English does.
    needed = set.intersection(*(set(_PLACEHOLDER.findall(text)) for text in english))
    is_html = any(path.endswith(".html") for path, _line in message.locations)
    for text in translations:
        if not needed <= set(_PLACEHOLDER.findall(text)) <= allowed:
            yield f"The placeholders must be {sorted(allowed)}"
        rest = _PLACEHOLDER.sub("", text)
        if allowed and not is_html and re.search("[{}]", rest):
            yield "A brace is left open"
        if is_html and Counter(_TAG.findall(text)) != Counter(_TAG.findall(english[-1])):
            yield "The HTML tags must stay as they are"
        if is_html and re.search(r'["<%]', _TAG.sub("", rest).replace("%%", "")):
            yield 'In a template, write “ or « for ", &lt; for <, and %% for %'


def forms(text: object) -> tuple[str, ...]:
    """Return a message's one text, or its plural forms."""
    return tuple(text) if isinstance(text, list | tuple) else (str(text or ""),)
