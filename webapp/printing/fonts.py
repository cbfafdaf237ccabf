"""Our fonts in print: the room that words take, their files, and letters that none has."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from unicodedata import combining, east_asian_width

from webapp.assets import FONTS
from webapp.core.words import quoted
from webapp.i18n import _

MM_PER_POINT = 25.4 / 72
SMALLEST_POINTS = 8

# In ems, for letters that some other font on the computer will have to supply.
_FOREIGN, _FOREIGN_WIDE = 0.85, 1.25
_SPARE = 1.02  # for kerning, which we don't follow

# A font's first instructions, cut down to the one that says to follow no others: INSTCTRL(1, 1).
_NO_HINTS = bytes.fromhex("b1 01 01 8e")

_CJK = ("Noto Sans CJK", "fonts-noto-cjk")
_FONT_FOR_SCRIPT = dict.fromkeys(
    ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH"), _CJK
)
_FIRST_EMOJI, _LAST_EMOJI = "\U0001f000", "\U0001faff"


@dataclass(frozen=True)
class Lettering:
    """Measures words in one of our fonts at one size, in millimetres, before they are laid out."""

    font: str
    points: float = SMALLEST_POINTS

    def width(self, text: str) -> float:
        """Return how wide text is on one line."""
        advances = _advances(self.font)
        ems = sum(advances.get(ord(letter)) or _guess(letter) for letter in str(text))
        return ems * self.points * MM_PER_POINT * _SPARE

    def lines(self, text: str, room: float, indent: float = 0) -> int:
        """Return how many lines text wraps to, if only a word longer than a line breaks."""
        count, used = 1, indent
        for word in str(text).split():
            if used and used + self.width(word) > room:
                count, used = count + 1, 0
            for width in map(self.width, word) if self.width(word) > room else [self.width(word)]:
                if used + width > room:
                    count, used = count + 1, 0
                used += width
            used += self.width(" ")
        return count

    def shortened(self, text: str, room: float, lines: int = 1) -> str:
        """Return as much of a text as fits, with “…” if that is not all."""
        shown = text = str(text)
        kept = len(text)
        while kept and self.lines(shown, room) > lines:
            kept -= 1
            shown = f"{text[:kept].rstrip()}…"
        return shown


TEXT, BOLD, DISPLAY = map(Lettering, ("text.ttf", "text-bold.ttf", "display.ttf"))


def headline_points(text: str, room: float, sizes: tuple[int, ...]) -> int:
    """Return the first of these sizes at which text fits on one line, or else the last."""
    fitting = (size for size in sizes if Lettering(DISPLAY.font, size).width(text) <= room)
    return next(fitting, sizes[-1])


def _guess(letter: str) -> float:
    if combining(letter):
        return 0
    return _FOREIGN_WIDE if east_asian_width(letter) in "WF" else _FOREIGN


@cache
def _advances(font_name: str) -> dict[int, float]:
    from fontTools.ttLib import TTFont

    with TTFont(BytesIO(FONTS[font_name].content), lazy=True) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@cache
def unhinted(name: str) -> bytes:
    """Return one of our fonts with its hints switched off.

    They fit letters to a screen's pixels, and following them would double PlutoPrint's time.
    """
    from fontTools.ttLib import TTFont, newTable

    font = TTFont(BytesIO(FONTS[name].content), recalcBBoxes=False, recalcTimestamp=False)
    font["prep"] = newTable("prep")
    font["prep"].decompile(_NO_HINTS, font)
    output = BytesIO()
    font.save(output)
    return output.getvalue()


def foreign_letters(text: str) -> frozenset[str]:
    """Return the letters of a text that some other font on the computer may have to supply."""
    uncommon = (letter for letter in set(text) if not letter.isascii())
    own = _advances(TEXT.font)
    return frozenset(letter for letter in uncommon if ord(letter) not in own)


def missing_letter_warnings(letters: Iterable[str]) -> list[str]:
    """Say which fonts to install for letters that no font on this computer has."""
    by_font: dict[tuple[str, str], str] = {}
    for letter in sorted(letters):
        font = _font_with(letter)
        by_font[font] = by_font.get(font, "") + letter
    return [
        _(
            "No font on this computer has {letters}, so you will see empty boxes. Install "
            "the free font {family} (on Debian or Ubuntu: {package}), then start Stompsheet again.",
            letters=quoted(lacking),
            family=family,
            package=package,
        )
        for (family, package), lacking in by_font.items()
    ]


def _font_with(letter: str) -> tuple[str, str]:
    if _FIRST_EMOJI <= letter <= _LAST_EMOJI:
        return "Noto Color Emoji", "fonts-noto-color-emoji"
    script = unicodedata.name(letter, "").replace("-", " ").partition(" ")[0]
    if script in _FONT_FOR_SCRIPT:
        return _FONT_FOR_SCRIPT[script]
    if not letter.isalpha() and not unicodedata.category(letter).startswith("M"):
        return "Noto Sans Symbols", "fonts-noto-core"
    if script in ("", "LATIN", "GREEK", "CYRILLIC", "COMBINING"):
        return "Noto Sans", "fonts-noto-core"
    return f"Noto Sans {script.title()}", "fonts-noto-core"
