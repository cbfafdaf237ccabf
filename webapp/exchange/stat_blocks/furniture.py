"""Takes off what pages, forums, chats and forms put around a text, and counts and names it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from webapp.core.text import BULLET, Diagnostics
from webapp.core.words import quoted, slug
from webapp.exchange.spreadsheet.columns import NAME, column_like
from webapp.exchange.stat_blocks.lines import CONTINUATION, known_blocks, unmarked
from webapp.games.registry import all_games
from webapp.i18n import _, ngettext
from webapp.i18n.formats import listed

PAGE_BREAK = "\f"

_TIME = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
_DATE = r"(?:\d{1,4}[/.-]\d\d?[/.-]\d{1,4}|today|yesterday)"
_MOMENT = rf"(?:{_DATE},?(?: at)? )?{_TIME}"
# Who spoke and when, before a message or on a line above it.
_STAMP = re.compile(
    rf"(?:\[(?:{_MOMENT}|{_TIME}, {_DATE})\]|{_MOMENT} -) (?:<[^<>]{{1,32}}>|[^:]{{1,32}}:)\s*"
    rf"|{_TIME} <[^<>]{{1,32}}>\s*|[^:]{{1,32}}?(?: [—–-] | {{1,2}}|, )\[?{_MOMENT}\]?\s*$",
    re.IGNORECASE,
)
_OF_A_PAGE = re.compile(
    r"\d{6,12}|[-–—] ?\d{1,4} ?[-–—]|(?:page|p\.) ?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?"
    r"|.{0,60}\(order #\d+\)|(?:©|\(c\) \d{4}|copyright\b).{0,100}|(?:https?://|www\.)\S+",
    re.IGNORECASE,
)
_OF_A_POST = re.compile(
    r"(?:posts:|joined:|last edited by|posted by|re:|sent from my) .{1,80}|.{1,60} wrote:"
    r"|(?:(?:reply|quote|share|report|like)\W{0,3}){1,5}|\(edited\)",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"(?<=[:,;] )~~([^~]{1,80})~~")
_PAGE_NUMBER = re.compile(r"\d{1,4}")
_BESIDE_A_NUMBER = re.compile(r"\d{1,4} (\D+)|(\D+) \d{1,4}")
_OUR_FIELD = re.compile(r"\W{0,5}(?:Name|Notes|History|More):")
_QUESTION = re.compile(r"([^?]{4,80}\?)[\s*:]*(.*)")
_GRID = 3  # columns of scores
_LONGEST, _EDGE, _NAMED = 100, 3, 6


def without_furniture(text: str, diagnostics: Diagnostics) -> list[tuple[int, str]]:
    """Return the lines that are left, each with its number."""
    lines = text.split("\n")
    is_short = (len(line) <= _LONGEST and not line.startswith(CONTINUATION) for line in lines)
    words = [line.strip() if short else "…" for line, short in zip(lines, is_short, strict=True)]
    furniture = {index for index, line in enumerate(words) if _is_of_a_page(line)}
    furniture |= _around_pages(lines, words, furniture)
    taken = [words[index] for index in sorted(furniture)]
    for index, line in enumerate(lines):
        if index in furniture or line.startswith(CONTINUATION) or _OUR_FIELD.match(line):
            continue
        if stamp := _OF_A_POST.fullmatch(line.rstrip()) or _STAMP.match(line):
            taken.append(stamp[0].strip())
            lines[index] = f"\n{line[stamp.end() :]}"
        if struck := _STRUCK_OUT.findall(line):
            diagnostics.note(
                _("We left out {struck}, which is crossed out.", struck=quoted(", ".join(struck)))
            )
            lines[index] = _STRUCK_OUT.sub("", lines[index])
    if taken:
        examples = listed(map(quoted, list(dict.fromkeys(taken))[:_NAMED]))
        diagnostics.note(
            ngettext(
                "We left out {count} page number or header, such as {examples}.",
                "We left out {count} page numbers and headers, such as {examples}.",
                len(taken),
                examples=examples,
            )
        )
    return list(_closed_up(_with_labels(_without_grids(lines)), furniture))


def _is_of_a_page(line: str) -> bool:
    """A game's title beside a number is its book's running head, even the first time."""
    title = _BESIDE_A_NUMBER.fullmatch(line)
    return bool(_OF_A_PAGE.fullmatch(line)) or bool(
        title and any(slug(game.title) == slug(title[1] or title[2]) for game in all_games())
    )


def _around_pages(lines: list[str], words: list[str], known: set[int]) -> set[int]:
    """The numbers at the edges of pages, and the lines that come with page after page."""
    filled = [index for index, line in enumerate(words) if line]
    breaks = [bisect_left(filled, index) for index, line in enumerate(lines) if PAGE_BREAK in line]
    breaks += [0, len(filled)] * bool(breaks)
    # For each line near the edge of a page, something that tells that edge from the others.
    edges: dict[int, object] = {}
    for place, index in enumerate(filled):
        if index in known or _PAGE_NUMBER.fullmatch(words[index]):
            edges |= dict.fromkeys(filled[max(0, place - 1) : place + 2], words[index])
    for place in breaks:
        edges |= dict.fromkeys(filled[max(0, place - _EDGE) : place + _EDGE], place)
    outermost = [index for place in breaks for index in filled[max(0, place - 1) : place + 1]]
    outermost += (index for pair in pairwise(filled) if known & {*pair} for index in pair)
    numbers = [index for index in sorted({*outermost}) if _PAGE_NUMBER.fullmatch(words[index])]
    return _page_numbers(numbers, words) | set(_running_heads(words, filled, edges))


def _running_heads(words: list[str], filled: list[int], edges: dict[int, object]) -> Iterator[int]:
    """Lines that are the same but for their numbers, and are only ever at the edges of pages."""
    alike = defaultdict[str, list[int]](list)
    for index in filled:
        alike[re.sub(r"\d+", "0", words[index])].append(index)
    below = {index: words[following] for index, following in pairwise(filled)}
    for indexes in alike.values():
        at = {edges.get(index) for index in indexes}
        if len(at) > 1 and None not in at and _may_be_a_head(words[indexes[0]]):
            # Names that differ by a number, as "Orc 1" does, all have the same label below them.
            labels = {below.get(index, "").partition(" ")[0] for index in indexes}
            if not (len(labels) == 1 and _is_a_games(below.get(indexes[0], ""))):
                yield from indexes


def _page_numbers(indexes: list[int], words: list[str]) -> set[int]:
    """Of the numbers at the edges of pages, those that count up. Another may be a score."""
    numbers = [int(words[index]) for index in indexes]
    return {
        index
        for at, (index, number) in enumerate(zip(indexes, numbers, strict=True))
        if number - 1 in numbers[max(0, at - 1) : at] or number + 1 in numbers[at + 1 : at + 2]
    }


def _may_be_a_head(line: str) -> bool:
    is_marked_up = line.startswith(("#", ">")) or unmarked(line).startswith(BULLET)
    return any(map(str.isalpha, line)) and not (
        is_marked_up or _OUR_FIELD.match(line) or _is_a_games(line)
    )


def _is_a_games(line: str) -> bool:
    return any(
        any(block.headings.find(line))
        or block.terms.match(line)
        or any(
            label.exact and re.match(r"\W{1,3}d?\d", line[label.end :])
            for label in block.terms.find(line)
        )
        for block in known_blocks().values()
    )


def _without_grids(lines: list[str]) -> list[str]:
    """Write each number of a table beside its heading, where each row is a part of one monster."""
    top, headings = 0, list[str]()
    for index, line in enumerate(lines):
        cells = [] if len(line) > 2 * _LONGEST else re.split(r"[\t|]", line.strip(" |"))
        if len(cells) <= _GRID:
            headings = []
        elif headings and len(cells) <= len(headings) and _is_a_term(cells[0]):
            pairs = zip(headings[1:], map(str.strip, cells[1:]), strict=False)
            row = (f"{head} {cell}" if cell.isdecimal() else cell for head, cell in pairs)
            lines[top], lines[index] = "", f"{cells[0]}: {', '.join(filter(unmarked, row))}"
        elif not re.search(r"\d", line) and sum(map(_is_a_term, cells[1:])) >= _GRID:
            top, headings = index, list(map(str.strip, cells))
    return lines


def _is_a_term(cell: str) -> bool:
    labels = (block.terms.match(cell) for block in known_blocks().values())
    return any(label and label.exact for label in labels)


def _with_labels(lines: list[str]) -> list[str]:
    """Turn the questions of a filled-in form into labels. Any form asks for a name."""
    asked = {
        index: (column, question[2])
        for index, line in enumerate(lines)
        if "?" in line and (question := _QUESTION.fullmatch(unmarked(line).removeprefix("• ")))
        if (column := next(filter(None, (column_like(question[1], g) for g in all_games())), None))
    }
    if any(column == NAME for column, _ in asked.values()):
        for index, (column, answer) in asked.items():
            lines[index] = f"{column.heading}: {answer}"
    return lines


def _closed_up(lines: list[str], furniture: set[int]) -> Iterator[tuple[int, str]]:
    """A sentence that a page's end broke goes on without an empty line."""
    above, blanks, is_broken = "", 0, False
    for index, line in enumerate(lines):
        is_broken = is_broken or index in furniture or PAGE_BREAK in line
        if index in furniture or not line.strip():
            blanks += index not in furniture
            continue
        line = line.lstrip(PAGE_BREAK)
        is_finished = above.endswith((".", "!", "?")) or line.startswith("#")
        if is_finished if is_broken else blanks:
            yield index, ""
        yield from ((index + 1, each) for each in line.split("\n"))
        above, blanks, is_broken = line.rstrip(), 0, False
