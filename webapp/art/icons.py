"""Small one-colour pictures of the rules' words, which are the same on screen and on paper."""

import re
from dataclasses import dataclass
from functools import cache

from webapp.assets import STATIC

SPRITE = "images/icons.svg"  # in static/

_SYMBOL = re.compile(r'<symbol id="(.+?)"(?: data-also="(.+?)")? viewBox="0 0 24 24">(.+)</symbol>')
_PART_END = re.compile(r"[-:]|$")


@dataclass(frozen=True)
class Icon:
    """One symbol of the sprite."""

    name: str
    paths: str  # as SVG, on a grid of 24 by 24

    def inked(self, colour: str) -> str:
        """Return its paths in a colour, since a PDF engine passes no styles down into an SVG."""
        return (
            f'<g fill="{colour}" fill-rule="evenodd" stroke="{colour}" stroke-width="2.2" '
            f'stroke-linecap="round" stroke-linejoin="round">{self.paths}</g>'
        )


def unnumbered(key: str) -> str:
    """Return a key without the number that tells it from its like, as in "blast-2"."""
    return key.rstrip("-0123456789")


def icon_for(key: str) -> Icon | None:
    """Return the picture for one of the rules' keys, or else for as much of its start as has one.

    So "blast-2" has the picture of "blast", and "attack-tail" that of "attack".
    """
    key = unnumbered(key)
    starts = (key[: end.start()] for end in reversed(list(_PART_END.finditer(key))))
    return next(filter(None, map(all_icons().get, starts)), None)


@cache
def all_icons() -> dict[str, Icon]:
    """Return every picture, under each of its keys."""
    symbols = _SYMBOL.findall((STATIC / SPRITE).read_text(encoding="utf-8"))
    return {
        key: Icon(name, paths) for name, also, paths in symbols for key in (name, *also.split())
    }
