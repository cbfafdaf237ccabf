"""Cuts a text into stat blocks of any games, and has each game read its own.

Each game finds the hearts of its blocks, such as their scores. A block runs from the name above its
heart to the name above the next.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, pairwise
from typing import Any

from webapp.core.fields import PROSE_LIMIT
from webapp.core.game import Game
from webapp.core.labels import ANY_LABEL, Label, starts_line
from webapp.core.looks import Looks
from webapp.core.notation import StatBlock
from webapp.core.text import BULLET, CUT, Data, Diagnostics, unwrapped
from webapp.core.words import slug
from webapp.errors import Refusal
from webapp.exchange import json_file, limits
from webapp.exchange.findings import Entry
from webapp.exchange.stat_blocks.furniture import without_furniture
from webapp.exchange.stat_blocks.lines import SET_ASIDE, Passage, known_blocks, passages_of
from webapp.exchange.stat_blocks.names import (
    GOOD,
    MORE,
    Name,
    chosen_name,
    headings_in,
    name_in_talk,
    names_above,
)
from webapp.i18n import _

Place = Callable[[int], str]
_Found = Iterator[tuple[int, Entry]]  # each with the number of its first line

_FIELDS = ("name", "player", "npc", "given", "notes", "history", "looks", "game", MORE)
_TALK = 3_000  # characters after a block's last heading. More is the next chapter of a book.
_LONG_PARAGRAPH = 200
_A_VALUE = re.compile(r"[ :=]{1,3}d?\d")
_FEW = 300  # characters before a block without a name, which are taken to be its own


@dataclass(frozen=True)
class _Heart:
    """Where a game recognised a block of its own."""

    start: int
    end: int
    game: Game[Any]
    block: StatBlock[Any]


def entries(text: str, diagnostics: Diagnostics, place: Place = str) -> Iterator[Entry]:
    """Yield an entry for each stat block in a text. `place` says where a line of it is."""
    room = limits.BLOCK_TEXT
    for number, passage in enumerate(passages_of(without_furniture(text, diagnostics))):
        if (room := room - len(passage.text)) < 0:
            raise Refusal(limits.TOO_MUCH_TEXT)
        if hearts := _hearts(passage.text):
            found = _blocks(passage, hearts, f"{diagnostics.key}.n{number}", diagnostics)
        else:
            found = _without_block(passage, diagnostics)
        yield from (replace(entry, place=place(line)) for line, entry in found)


def _hearts(text: str) -> list[_Heart]:
    """Where two games see one in the same words, the one that has less else in it counts."""
    found = [
        _Heart(*span, game, block)
        for game, block in known_blocks().items()
        for span in islice(block.find(text), limits.MONSTERS + 1)
    ]
    hearts: list[_Heart] = []
    for heart in sorted(found, key=lambda each: each.start):
        if not hearts or heart.start >= hearts[-1].end:
            hearts.append(heart)
        elif heart.end - heart.start < hearts[-1].end - hearts[-1].start:
            hearts[-1] = heart
    return hearts


def _without_block(passage: Passage, diagnostics: Diagnostics) -> _Found:
    """A monster that no stat block could hold is all in its patch."""
    wholes = [line for line in passage.lines if line.field == MORE and line.aside.startswith("{")]
    for line in wholes:
        yield line.number, Entry("", "", partial(_read_whole, line.aside))
    if not wholes:
        diagnostics.skip(passage.words(0, len(passage.text)))


def _read_whole(text: str, diagnostics: Diagnostics) -> Data:
    return json_file.patched({}, text)


def _blocks(passage: Passage, hearts: list[_Heart], key: str, diagnostics: Diagnostics) -> _Found:
    names: list[Name] = []
    asked = [Diagnostics(f"{key}.{index}", diagnostics.answers) for index in range(len(hearts))]
    for above, heart, own in zip([None, *hearts], hearts, asked, strict=False):
        had = _keys(passage.text[names[-1].cut : above.end], above.block) if above else None
        floor = above.end if above else 0
        found = chosen_name(*names_above(passage, floor, heart.start, heart.block, had), own)
        names.append(found or _nameless(passage, floor, heart, had))
    diagnostics.skip(passage.words(0, names[0].cut))
    ends = [*(name.cut for name in names[1:]), len(passage.text)]
    for heart, name, end, own in zip(hearts, names, ends, asked, strict=True):
        stray = _stray_block(passage, name, heart, end)
        stop = _end_of_talk(passage, heart, stray.cut if stray else end)
        read = partial(_read, passage, heart, name, stop)
        yield _line_of(passage, name), Entry("", name.text, read, own.questions)
        diagnostics.skip(passage.words(stop, stray.cut if stray else end))
        if stray:
            yield _line_of(passage, stray), Entry("", stray.text, _refuse_stray)


def _line_of(passage: Passage, name: Name) -> int:
    return passage.lines[passage.index_at(name.start)].number


def _keys(text: str, block: StatBlock[Any]) -> set[str]:
    return {label.meaning for label in headings_in(text, block)}


def _nameless(passage: Passage, floor: int, heart: _Heart, had: set[str] | None) -> Name:
    """Such a block starts at the first heading that the one above can't have, or at its heart."""
    floor = max(floor, heart.start - _TALK)
    labels = headings_in(passage.text[floor : heart.start], heart.block)
    starts = (floor + each.start for each in labels if had is None or each.meaning in had)
    line = max(floor, passage.starts[passage.index_at(heart.start)])
    start = next(starts, line if had is None or line > floor else heart.start)
    return Name("", 0, 0 if had is None and start < _FEW else start, start, start)


def _stray_block(passage: Passage, name: Name, heart: _Heart, end: int) -> Name | None:
    """The name above a heading or a score that comes again: a block with too few scores."""
    text, block = passage.text[heart.end : min(end, heart.end + _TALK)], heart.block
    scores = {label.meaning for label in block.terms.find(passage.text[heart.start : heart.end])}
    again = [
        label
        for label in block.terms.find(text)
        if label.meaning in scores and _A_VALUE.match(text, label.end)
    ]
    seen, floor = _keys(passage.text[name.cut : heart.end], block), heart.end
    for label in sorted([*headings_in(text, block), *again], key=lambda each: each.start):
        is_games = label.meaning not in _FIELDS or label.meaning == "name"
        if (label in again or (is_games and label.meaning in seen)) and starts_line(
            text, label.start
        ):
            start = heart.end + (label.start if label.meaning != "name" else len(text))
            names, _ = names_above(passage, floor, start, block, seen)
            if found := chosen_name(names, GOOD, Diagnostics()):
                return found
        seen.add(label.meaning)
        floor = heart.end + label.end
    return None


def _refuse_stray(diagnostics: Diagnostics) -> Data:
    raise Refusal(_("We can't find all its scores. Write each with its name, as the others are."))


def _end_of_talk(passage: Passage, heart: _Heart, end: int) -> int:
    """Where a block ends, if far more follows it than could be about the monster."""
    if end - heart.end <= _TALK:
        return end
    text = passage.text[heart.end : min(end, heart.end + limits.STAT_BLOCK)]
    last, seen = 0, set[str]()
    for label in headings_in(text, heart.block):
        if label.start - last <= _TALK and label.meaning not in seen:
            last = label.end
            seen.add(label.meaning)
    for paragraph in re.finditer(r"(?<=\n\n)[^\n](?:[^\n]|\n(?!\n))*", text[last:]):
        start = heart.end + last + paragraph.start()
        is_prose = len(paragraph[0]) > _LONG_PARAGRAPH and not (
            paragraph[0].startswith(BULLET) or ANY_LABEL.match(paragraph[0])
        )
        is_far = paragraph.start() > _TALK and not paragraph[0].startswith(BULLET)
        if is_prose or is_far or passage.lines[passage.index_at(start)].heading:
            return start if end - heart.end - last > _TALK else end
    is_a_list = BULLET in text[last : last + _TALK]
    line_end = -1 if is_a_list else text.find("\n", last + _TALK)
    return end if line_end < 0 else heart.end + line_end


def _read(passage: Passage, heart: _Heart, name: Name, end: int, diagnostics: Diagnostics) -> Data:
    if max(end - heart.end, heart.end - name.cut) > limits.STAT_BLOCK:
        raise Refusal(_("This stat block runs on too long. Take out the text around it."))
    fields, body = _sorted_text(passage, heart, name, end)
    title = name.text or fields.pop("name", "") or name_in_talk(body)
    if title and not name.text:
        diagnostics.note(_("We found its name below its scores."))
    more = fields.pop(MORE) if fields.get(MORE, "").startswith("{") else ""
    if slug(fields.get("game", "")) in ("", heart.game.key, slug(heart.game.title)):
        fields.pop("game", None)
    shared: Data = {"system": heart.game.key, "name": title}
    for field, text in fields.items():
        if (value := _value_of(field, text, heart)) is not None:
            shared[field] = value
        elif text:
            diagnostics.keep(f"{field.capitalize()}: {text}")
    data = shared | heart.block.read(shared, body, diagnostics)
    return json_file.patched(data, more) if more else data


def _value_of(field: str, text: str, heart: _Heart) -> object:
    """What a shared field holds, or None if its words only happen to have that label."""
    if field in heart.block.prose:
        return text if len(text) <= PROSE_LIMIT else None
    pairs = dict(pair.strip().rpartition(" ")[::2] for pair in text.split(","))
    if field == "looks":
        return pairs if pairs.keys() <= Looks.model_fields.keys() else None
    read = heart.game.document.later_fields.get(field)
    try:
        return read(pairs if field == "given" else text) if read and text else None
    except ValueError:
        return None


def _sorted_text(
    passage: Passage, heart: _Heart, name: Name, end: int
) -> tuple[dict[str, str], str]:
    """The fields that all games share, and the text that is left for this game."""
    text = passage.text[name.cut : end]
    spans = [(name.start - name.cut, name.end - name.cut)]
    labels = [
        each
        for each in headings_in(text, heart.block)
        if not spans[0][0] <= each.start < spans[0][1]
    ]
    fields: dict[str, str] = {}
    for label, following in pairwise([*labels, Label("", len(text), 0, "", exact=True)]):
        if label.meaning in _FIELDS:
            is_above = name.cut + label.start < heart.start
            stops = [following.start, *[heart.start - name.cut] * is_above]
            stops += [spans[0][0]] * (label.start < spans[0][0])
            stop = _end_of_field(text, label, min(stops), is_above=is_above)
            words = _field_text(passage, name.cut + label.end, name.cut + stop)
            fields[label.meaning] = "\n".join(filter(None, (fields.get(label.meaning), words)))
            spans.append((label.start, stop))
    pieces, position = [], 0
    for start, stop in sorted(spans):
        pieces.append(passage.words(name.cut + position, name.cut + start))
        position = stop
    rest = passage.words(name.cut + position, end)
    return fields, CUT.join([*pieces, rest]).strip()


def _end_of_field(text: str, label: Label[str], stop: int, *, is_above: bool) -> int:
    """A story above the scores goes on to the next label. Any other field ends sooner."""
    start = stop - len(text[label.end : stop].lstrip())
    is_prose = label.meaning in ("notes", "history", MORE)
    ends = [text.find("\n\n" if is_prose else "\n", start, stop)]
    if label.meaning == "history" and is_above:
        ends = [found.start() for found in re.finditer(r"\n\n\d{1,4}\s*\Z", text[:stop])]
    if other := ANY_LABEL.search(text, start + 1, stop):
        ends.append(other.start())
    return min([stop, *(each for each in ends if each >= 0)])


def _field_text(passage: Passage, start: int, end: int) -> str:
    """What was set aside stays as it is, and the lines that it wrapped into are joined to it."""
    words = (
        re.sub(r"\n\n\d{1,4}\n\n", "\n", passage.text[start:end]).strip().removesuffix(BULLET[0])
    )
    text = "\n".join(map(unwrapped, words.split("\n\n")))
    aside = passage.lines[passage.index_at(start)].aside
    return text.replace(SET_ASIDE, aside, 1).strip()
