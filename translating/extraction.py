"""Finds every message: in Python and templates by Babel's extractors, and in the games' data."""

import json
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from webapp.core.fight.commentary import entries_in
from webapp.games.registry import all_games
from webapp.i18n.data import translated

ROOT = Path(__file__).parents[1]

_KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    "lazy": None,
    "lazy_ngettext": (1, 2),
    "lazy_pgettext": ((1, "c"), 2),
}
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
_NOTE = "Translators:"


def sources() -> list[Path]:
    """Return every file that may hold a message."""
    patterns = ("webapp/**/*.py", "webapp/**/*.toml", "webapp/**/*.json", "templates/**/*.html")
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern))


def extracted(paths: Iterable[Path]) -> Catalog:
    """Return the messages in some files. Each names its files, but no lines, which often move."""
    catalogue = Catalog(project="Stompsheet", fuzzy=False)
    for path in paths:
        for message in _messages_in(path):
            message.locations = [(path.relative_to(ROOT).as_posix(), 0)]
            catalogue[message.id] = message
    return catalogue


def _messages_in(path: Path) -> Iterator[Message]:
    if path.name == "phrases.toml":
        yield from _phrases_in(path)
    elif path.suffix in (".json", ".toml"):
        yield from _texts_in(path)
    else:
        method: Any = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        for _line, text, notes, context in extract_from_file(
            method, path, _KEYWORDS, [_NOTE], _JINJA, strip_comment_tags=True
        ):
            yield Message(text, auto_comments=notes, context=context)


def _phrases_in(path: Path) -> Iterator[Message]:
    for entry in entries_in(path.read_text(encoding="utf-8")).values():
        for index, one in enumerate(entry.say):
            yield Message((one, entry.many[index % len(entry.many)]) if entry.many else one)


def _texts_in(path: Path) -> Iterator[Message]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    for game in all_games():
        package = ROOT.joinpath(*type(game).__module__.split("."))
        for name in game.worded:
            if package / name == path:
                read = json.loads if path.suffix == ".json" else tomllib.loads
                translated(read(path.read_text(encoding="utf-8")), game.worded_in(name), note)
                yield from (Message(text, context=game.word_contexts.get(name)) for text in found)
