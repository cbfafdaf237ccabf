"""A section's structure as plain data: the headings, tables and words that a screen reader reads.

An engine gives it beside the section's PDF, since pypdf drops a PDF's own when it copies the pages.
"""

from typing import NamedTuple


class Content(NamedTuple):
    """Some words or a picture, by the number that marks them in their page's drawing commands."""

    page: int  # within the section, from 0
    mark: int


class Tag(NamedTuple):
    """One element, such as a paragraph or a cell, with all that is in it, in reading order."""

    role: str  # one of PDF's standard types, such as "H1" or "TD"
    children: "tuple[Tag | Content, ...]"
    description: str = ""  # of a picture
