"""One of our own record sheets, as the text of a PDF gives it back without the monster file."""

import re
from dataclasses import dataclass

from webapp.i18n import Lazy, gettext

# The marks around words in the face for titles and big numbers, and around those in bold.
TITLE, END_TITLE, BOLD, END_BOLD = "\x01", "\x02", "\x03", "\x04"

_MARKS = re.compile(f"[{TITLE}-{END_BOLD}]")
_ENTRY = re.compile(f"{BOLD}([^{END_BOLD}]*){END_BOLD}([^{BOLD}]*)")


@dataclass(frozen=True)
class SheetText:
    """A sheet's lines below its name, with their marks.

    It is read while speaking the sheet's language, and is asked for things by their English labels.
    """

    whole: str
    main: str  # without the rules at its side, and without its rows of boxes

    def number(self, label: str) -> str:
        """Return the number or die that stands before a label, or nothing."""
        found = re.search(rf"(\S*\d\S*(?: \(\d+\))?)\s+{_printed(label)}\b", plain(self.whole))
        return found[1] if found else ""

    def numbers(self, *labels: str) -> str:
        """Return a line with each of some labels that the sheet has, in English, and its number."""
        found = ((label, self.number(label)) for label in labels)
        return ", ".join(": ".join((label, number)) for label, number in found if number)

    def fact(self, label: str) -> str:
        """Return the words beside a label under the name, or nothing."""
        found = re.search(f"{TITLE}{_printed(label)}{END_TITLE}([^{TITLE}{BOLD}]*)", self.whole)
        return plain(found[1]) if found else ""

    def under(self, *titles: str) -> str:
        """Return what follows the first of some titles, up to the next title, or nothing."""
        title = "|".join(_printed(each) for each in titles)
        start = f"{TITLE}(?:[^{END_TITLE}]*\n)?"  # a title may share its marks with the one above
        found = re.search(f"{start}(?:{title}){END_TITLE}([^{TITLE}]*)", self.main)
        return found[1].strip() if found else ""


def _printed(label: str) -> str:
    """A pattern for a label as a sheet has it, on one line or two."""
    words = str(label) if isinstance(label, Lazy) else gettext(label)
    return r"\s".join(map(re.escape, words.upper().split()))


def plain(text: str) -> str:
    """Return some of a sheet's text on one line, without its marks."""
    return " ".join(_MARKS.sub("", text).replace("-\n", "-").split())


def entries_in(text: str) -> list[tuple[str, str]]:
    """Return each thing in bold, with the words that follow it."""
    return [(plain(name), plain(words)) for name, words in _ENTRY.findall(text)]
