"""The words in a data file, such as a game's starters, which are known by their fields' names."""

from collections.abc import Callable, Collection
from typing import Any

from webapp.i18n import gettext


def translated(data: Any, fields: Collection[str], say: Callable[[str], str] = gettext) -> Any:
    """Return JSON-like data with each text under one of these `fields` put through `say`.

    A field is named alone, as "history", or after the one that holds it, as "powers.name".
    """

    def walk(value: Any, holder: str, name: str) -> Any:
        if isinstance(value, dict):
            return {key: walk(each, name, key) for key, each in value.items()}
        if isinstance(value, list):
            return [walk(each, holder, name) for each in value]
        is_worded = name in fields or f"{holder}.{name}" in fields
        return say(value) if is_worded and value and isinstance(value, str) else value

    return walk(data, "", "")
