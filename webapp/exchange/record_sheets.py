"""Finds our own record sheets among a PDF's pages, and writes each as its game's stat block."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, takewhile
from operator import itemgetter
from typing import Any

from webapp.core.game import Game
from webapp.core.sheet_text import BOLD, END_BOLD, END_TITLE, TITLE, SheetText, plain
from webapp.core.text import Diagnostics
from webapp.core.words import counted
from webapp.exchange.pdf_text import Line, Page, Word, words_of
from webapp.exchange.stat_blocks.lines import CONTINUATION, known_blocks
from webapp.i18n.formats import listed

KICKER = re.compile(r"TOP\s+SECRET\s+([^·]{2,60}?)\s+·")

_ENDS = {TITLE: END_TITLE, BOLD: END_BOLD, "": ""}
_SIDE_COLUMN = 380  # points from the left
_NAME_SIZE = 1.3  # times that of the kicker, at the least
_FOOT = "Made with Stompsheet"
_CONTINUED = "(continued)"
_FULL_LINE = 90  # characters. A sentence that ends sooner ends a paragraph.
_PAGES_NAMED = 10


@dataclass
class Sheet:
    """A record sheet, on whichever pages."""

    game: Game[Any]
    page: int
    kicker: Word
    lines: list[Line] = field(default_factory=list)

    def stat_block(self) -> str:
        """Return it as its game would write it, or nothing if it is blank."""
        named = list(
            takewhile(lambda line: line[0].size > _NAME_SIZE * self.kicker.size, self.lines)
        )
        lines = self.lines[len(named) :]
        main = [each for each in lines if each[0].left < _SIDE_COLUMN and not _is_boxes(each)]
        text, block = SheetText(_marked(lines), _marked(main)), known_blocks()[self.game]
        body = list(block.from_sheet(text))
        if not any(re.search(r"\d", line) for line in body):
            return ""
        fields = {"Player": text.fact("Player")} | {
            name.title(): _paragraphs(text.under(name)) for name in block.prose
        }
        name = " ".join(map(words_of, named))
        below = (each for label, words in fields.items() if words for each in _field(label, words))
        return "\n".join((*_field("Name", name), *body, *below))


def sheets_in(pages: Sequence[Page], diagnostics: Diagnostics) -> list[Sheet]:
    """Return the record sheets. If there are any, the other pages are their cards and the like."""
    if not any(KICKER.match(words_of(line)) for page in pages for line in page):
        return []
    games = {game.title.upper(): game for game in known_blocks()}
    sheets: list[Sheet] = []
    others = []
    for number, page in enumerate(pages, 1):
        sheet = (
            sheets[-1] if sheets and any(_CONTINUED in words_of(each) for each in page) else None
        )
        for line in _with_faces(page):
            words = words_of(line)
            if (kicker := KICKER.match(words)) and kicker[1] in games:
                sheets.append(sheet := Sheet(games[kicker[1]], number, line[0]))
            elif sheet and not (words.startswith(_FOOT) or words.endswith(_CONTINUED)):
                sheet.lines.append(line)
        others += [] if sheet else [str(number)]
    if sheets and others:
        which = listed(others[:_PAGES_NAMED] + ["more"] * (len(others) > _PAGES_NAMED))
        diagnostics.note(
            f"We left out {counted(len(others), 'page')} with no record sheet: {which}."
        )
    return sheets


def _with_faces(page: Page) -> Page:
    """The page, with the mark of its face in the place of each word's font."""
    titles = (
        line[0] for line in page if KICKER.match(words_of(line)) or line[-1].text == _CONTINUED
    )
    title = next((word.font.rpartition("+")[2] for word in titles), None)
    fonts = Counter(word.font for line in page for word in line if word.text.islower())
    has_names = any("bold" in word.font.lower() for line in page for word in line)

    def face(word: Word) -> str:
        if word.font.rpartition("+")[2] == title:
            return TITLE
        # Some programs number the fonts. Then all but the commonest is bold.
        is_other = word.text[0] not in "−–" and [word.font] != [f for f, _ in fonts.most_common(1)]
        return BOLD if ("bold" in word.font.lower() if has_names else is_other) else ""

    return [[replace(word, font=face(word)) for word in line] for line in page]


def _marked(lines: Sequence[Line]) -> str:
    words = ((word.font, " \n"[word is line[0]] + word.text) for line in lines for word in line)
    runs = ((face, "".join(text for _, text in run)) for face, run in groupby(words, itemgetter(0)))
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
