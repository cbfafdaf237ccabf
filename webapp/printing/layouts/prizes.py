"""The certificate for a win on the ladder."""

from dataclasses import dataclass

from webapp.core.document import Monster
from webapp.printing.layouts.season import poster
from webapp.printing.markup import Section
from webapp.printing.options import PrintOptions


@dataclass(frozen=True)
class Win:
    """Who beat whom, and how far up the ladder that was."""

    title: str
    hero: Monster
    foe: Monster
    height: int  # the rungs climbed, which is none for the lesson
    top: int
    day: str


def certificate(win: Win, options: PrintOptions) -> list[Section]:
    """Return its one page."""
    return [poster(win.title, "prize", options, win=win)]
