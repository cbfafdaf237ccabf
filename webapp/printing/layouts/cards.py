"""Cards of 2.5 × 3.5 inches, eight to a page, with crop marks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from webapp.core.document import Monster
from webapp.i18n import _
from webapp.printing.fonts import BOLD, DISPLAY, TEXT, Lettering, headline_points
from webapp.printing.layouts.glance import BOX, Entry, Glance, glance_at, is_long
from webapp.printing.markup import Section, page
from webapp.printing.options import Layout, PrintOptions

ACROSS, DOWN = 4, 2

# In millimetres, as print/paper.css has them.
_ROOM = 54.5
_LINE, _SCORES = 3.3, 7.6
_HEIGHT_FOR_NAME_AND_TEXT = 32.4
_NAME_POINTS = (18, 15, 12, 10)
_NAME_LINE = {18: 7.4, 15: 7.4, 12: 7.4, 10: 4.1}
_PICTURE_HEIGHT = 36
_ICON = 3.8  # with the gap after it


@dataclass(frozen=True)
class Card:
    """What fits on one monster's card."""

    glance: Glance
    name: str
    name_points: int
    kind: str
    entries: tuple[Entry, ...]
    left_out: str  # what there was no room for
    picture_height: float  # it takes the room that the words don't need

    @property
    def stats(self) -> Iterator[tuple[str, str, int, bool]]:
        """Each label and value, the value's size, and whether it goes below the label."""
        for label, value in self.glance.stats:
            below = is_long(label, value)
            room = BOX if below else BOX - DISPLAY.width(f"{label} ")
            yield label, value, headline_points(value, room, (12, 10, 8)), below


def sections(monsters: Sequence[Monster], options: PrintOptions) -> Iterable[Section]:
    """Yield a page for every eight monsters."""
    for first in range(0, len(monsters), ACROSS * DOWN):
        cards = [_card(monster, options) for monster in monsters[first : first + ACROSS * DOWN]]
        title = "" if first else Layout.CARD.label
        yield page(title, "print/cards.html", options, cards=cards, across=ACROSS)


def _card(monster: Monster, options: PrintOptions) -> Card:
    glance = glance_at(monster, options.ink)
    points = headline_points(glance.name, _ROOM, _NAME_POINTS)
    lettering = Lettering(DISPLAY.font, points)
    name = lettering.shortened(glance.name, _ROOM, lines=3)
    height = _HEIGHT_FOR_NAME_AND_TEXT - _NAME_LINE[points] * lettering.lines(name, _ROOM)
    height += 0 if glance.scores else _SCORES
    entries, left_out = _what_fits(glance, int(height / _LINE))
    spare = height - _LINE * (_lines([*entries, *[(left_out, "")] * bool(left_out)], glance))
    kind = TEXT.shortened(glance.kind or glance.game, _ROOM)
    return Card(glance, name, points, kind, entries, left_out, _PICTURE_HEIGHT + min(spare, 14))


def _what_fits(glance: Glance, lines: int) -> tuple[tuple[Entry, ...], str]:
    """The entries to show, and the words that own up to the rest."""
    player = ((_("Player"), glance.player),) if glance.player else ()
    entries = (*player, *glance.facts, *glance.abilities)
    notes = (("", glance.notes),) if glance.notes else ()
    if _lines(entries + notes, glance) <= lines:
        return entries + notes, ""
    for shown in range(min(len(entries), lines), -1, -1):
        left_out = _left_out(len(entries) - shown, has_notes=bool(notes))
        if _lines([*entries[:shown], (left_out, "")], glance) <= lines:
            break
    return entries[:shown], left_out


def _left_out(more: int, *, has_notes: bool) -> str:
    if not more:
        return _("On its record sheet: notes.")
    if has_notes:
        return _("On its record sheet: {more} more and notes.", more=more)
    return _("On its record sheet: {more} more.", more=more)


def _lines(entries: Iterable[Entry], glance: Glance) -> int:
    count = 0
    for label, text in entries:
        icon = _ICON if label in glance.icons else 0
        if icon + BOLD.width(label) < _ROOM:
            count += TEXT.lines(text, _ROOM, indent=icon + BOLD.width(f"{label} ") if label else 0)
        else:
            count += BOLD.lines(f"{label} {text}", _ROOM, indent=icon)
    return count
