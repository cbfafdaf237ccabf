"""Finds our own record sheets among a PDF's pages, and writes each as its game's stat block."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby, pairwise, takewhile
from operator import itemgetter
from typing import Any

from webapp.core.game import Game
from webapp.core.sheet_text import BOLD, END_BOLD, END_TITLE, TITLE, SheetText, plain
from webapp.core.text import Diagnostics
from webapp.exchange.pdf_text import Line, Page, Word, words_of
from webapp.exchange.stat_blocks.lines import CONTINUATION, known_blocks
from webapp.i18n import _, language, ngettext, pgettext, spoken_in
from webapp.i18n.formats import listed
from webapp.i18n.languages import Language, languages

_ENDS = {TITLE: END_TITLE, BOLD: END_BOLD, "": ""}
_SIDE_COLUMN = 380  # points from the left
_NAME_SIZE = 1.3  # times that of the kicker, at the least
_FULL_LINE = 90  # characters. A sentence that ends sooner ends a paragraph.
_UNDER_A_HEADING = 20  # points. No line that can be seen is nearer than this to "(continued)".
_PAGES_NAMED = 10


@dataclass(frozen=True)
class _Wording:
    """The words that frame every sheet, in one language."""

    language: Language
    kicker: str  # a pattern
    foot: str
    continued: str


@cache
def _wordings() -> tuple[_Wording, ...]:
    return tuple(spoken_in(each, _wording) for each in languages().values())


def _wording() -> _Wording:
    kicker = r"\s+".join(map(re.escape, _("Top secret").upper().split()))
    continued = _("%(name)s (continued)").replace("%(name)s", "").strip()
    return _Wording(language(), kicker, _("Made with Stompsheet, an unofficial aid."), continued)


@cache
def kicker_pattern() -> re.Pattern[str]:
    """Return what matches a sheet's first line in any language, as a stamp and a game."""
    stamps = "|".join(each.kicker for each in _wordings())
    return re.compile(rf"({stamps})\s+([^·]{{2,60}}?)\s+·")


@cache
def printout_pattern() -> re.Pattern[str]:
    """Return what matches some words on each of our other printouts, in any language."""

    def signs() -> tuple[str, ...]:
        bar = _("This bar is 1 inch. If not, print again at <b>actual size</b> (100%%).")
        return bar.partition(".")[0], _("Made with Stompsheet"), _("Tonight’s monsters").upper()

    every = (sign for each in languages().values() for sign in spoken_in(each, signs))
    return re.compile("|".join(map(re.escape, every)))


@dataclass
class Sheet:
    """A record sheet, on whichever pages."""

    game: Game[Any]
    page: int
    kicker: Word
    wording: _Wording
    lines: list[Line] = field(default_factory=list)
    _last_page: int = 0  # where among the lines it starts

    def turn_over(self) -> None:
        """Start its next page. Boxes are drawn last, and must not cut the last section in two."""
        lines = self.lines
        main = [n for n in range(self._last_page, len(lines)) if _is_main(lines[n])]
        end = 1 + min(main, key=lambda n: lines[n][0].baseline, default=len(lines))
        titles = [n for n in main if n < end and lines[n][0].font == TITLE]
        if titles:
            lines[titles[-1] :] = lines[end:] + lines[titles[-1] : end]
        self._last_page = len(lines)

    def stat_block(self) -> str:
        """Return it as its game would write it, or nothing if it is blank."""
        return spoken_in(self.wording.language, self._stat_block)

    def _stat_block(self) -> str:
        named = list(
            takewhile(lambda line: line[0].size > _NAME_SIZE * self.kicker.size, self.lines)
        )
        lines = self.lines[len(named) :]
        main = list(filter(_is_main, lines))
        text, block = SheetText(_marked(lines), _marked(main)), known_blocks()[self.game]
        body = list(block.from_sheet(text))
        if not any(re.search(r"\d", line) for line in body):
            return ""
        fields = {"Player": text.fact("Player")} | {
            name.title(): _paragraphs(text.under(name.title())) for name in block.prose
        }
        name = " ".join(map(words_of, named))
        below = (each for label, words in fields.items() if words for each in _field(label, words))
        return "\n".join((*_field("Name", name), *body, *below))


def sheets_in(pages: Sequence[Page], diagnostics: Diagnostics) -> list[Sheet]:
    """Return the record sheets. If there are any, the other pages are their cards and the like."""
    if not any(_kicker_in(line) for page in pages for line in page):
        return []
    games = {game.title.upper(): game for game in known_blocks()}
    sheets: list[Sheet] = []
    others = []
    for number, page in enumerate(pages, 1):
        sheet = sheets[-1] if sheets and any(map(_is_continued, page)) else None
        for line in _headings_first(_with_faces(page)):
            if (kicker := _kicker_in(line)) and kicker[2] in games:
                wording = next(it for it in _wordings() if re.fullmatch(it.kicker, kicker[1]))
                sheets.append(sheet := Sheet(games[kicker[2]], number, line[0], wording))
            elif sheet and _is_continued(line):
                sheet.turn_over()
            elif sheet and not words_of(line).startswith(sheet.wording.foot):
                sheet.lines.append(line)
        others += [] if sheet else [str(number)]
    if sheets and others:
        which = listed(
            others[:_PAGES_NAMED]
            + [pgettext("end of a list", "more")] * (len(others) > _PAGES_NAMED)
        )
        diagnostics.note(
            ngettext(
                "We left out {count} page with no record sheet: {pages}.",
                "We left out {count} pages with no record sheet: {pages}.",
                len(others),
                pages=which,
            )
        )
    return sheets


def _kicker_in(line: Line) -> re.Match[str] | None:
    return kicker_pattern().match(words_of(line))


def _is_continued(line: Line) -> bool:
    return words_of(line).endswith(tuple(each.continued for each in _wordings()))


def _is_main(line: Line) -> bool:
    return line[0].left < _SIDE_COLUMN and not _is_boxes(line)


def _headings_first(page: Page) -> Page:
    """A "(continued)" is drawn after the lines that are under it.

    PlutoPrint may draw the last line of the page before among them, where it can't be seen.
    """
    lines: list[Line] = []
    for line in page:
        under: list[Line] = []
        while _is_continued(line) and lines and lines[-1][0].baseline < line[0].baseline:
            under.insert(0, lines.pop())
        seen_below = line[0].baseline - _UNDER_A_HEADING
        lines += [line, *(each for each in under if each[0].baseline < seen_below)]
    return lines


def _with_faces(page: Page) -> Page:
    """The page, with the mark of its face in the place of each word's font."""
    titles = (line[0] for line in page if _kicker_in(line) or _is_continued(line))
    title = next((word.font.rpartition("+")[2] for word in titles), None)
    fonts = Counter(word.font for line in page for word in line if word.text.islower())
    has_names = any("bold" in word.font.lower() for line in page for word in line)

    def face(word: Word) -> str:
        if word.font.rpartition("+")[2] == title:
            return TITLE
        # Some programs number the fonts. Then all but the commonest is bold.
        is_other = word.text[0] not in "−–" and [word.font] != [
            f for f, _count in fonts.most_common(1)
        ]
        return BOLD if ("bold" in word.font.lower() if has_names else is_other) else ""

    return [[replace(word, font=face(word)) for word in line] for line in page]


def _marked(lines: Sequence[Line]) -> str:
    words = ((word.font, " \n"[word is line[0]] + word.text) for line in lines for word in line)
    runs = (
        (face, "".join(text for _face, text in run)) for face, run in groupby(words, itemgetter(0))
    )
    return "".join(f"{text[0]}{face}{text[1:]}{_ENDS[face]}" for face, text in runs)


def _is_boxes(line: Line) -> bool:
    """Whether a line is the numbers in a row of boxes, which count down."""
    numbers = [int(word.text) for word in line if word.text.isdecimal()]
    counts_down = all(one - other == 1 for one, other in pairwise(numbers))
    is_long = len(numbers) > 2 or numbers[-1:] == [1]
    return counts_down and is_long and len(numbers) >= len(line) - line[0].text.isupper()


def _paragraphs(text: str) -> str:
    lines = text.split("\n")
    ends = ("\0" * (len(line) < _FULL_LINE and line.endswith((".", "!", "?"))) for line in lines)
    whole = "\n".join(line + end for line, end in zip(lines, ends, strict=True))
    return "\n".join(filter(None, map(plain, whole.split("\0"))))


def _field(label: str, text: str) -> Iterator[str]:
    yield f"{label}:"
    yield from (f"{CONTINUATION} {line}" for line in text.split("\n"))
