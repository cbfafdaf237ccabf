"""Finds the name above a stat block, by how much each piece of the text there looks like one."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from webapp.core.fields import NAME_LIMIT
from webapp.core.labels import ANY_LABEL, Headings, Label
from webapp.core.notation import StatBlock
from webapp.core.text import BULLET, Diagnostics
from webapp.core.words import quoted, slug
from webapp.exchange import json_file
from webapp.exchange.stat_blocks.lines import SET_ASIDE, Line, Passage
from webapp.games.registry import all_games
from webapp.i18n import _

MORE = json_file.PATCH_LABEL.lower()
SHARED_HEADINGS = Headings(
    {
        "name": "name:|monster name:|monster's name:|character name:|monster:|codename:"
        "|es:nombre:|es:nombre del monstruo:|es:monstruo:",
        "player": "player:|player name:|owner:|your name:|played by:"
        "|es:jugador:|es:jugadora:|es:tu nombre:",
        "notes": "notes:|note:|es:notas:|es:nota:",
        "history": "history|backstory:|story:|background:|description:|es:historia|es:descripción:",
        "npc": "npc:|es:pnj:",
        "given": "given:",
        "looks": "looks:",
        "game": "game:|es:juego:",
        MORE: f"{MORE}:",
    }
)
# Scores. Below another block, a poorer candidate than LIKELY is more likely the end of that block.
CERTAIN, GOOD, LIKELY, _POSSIBLE = 20, 4, 2, -1
_MARGIN, _RIVALS = 3, 3
_REACH = 6_000  # characters above the scores

PARAGRAPH = re.compile(r"[^\n](?:[^\n]|\n(?!\n))*+")
_AROUND = " :,;|•–—"
_CAPITAL = r"[^\W\d_a-z][\w'’-]*"
_TITLE = rf"{_CAPITAL}(?: (?:(?:of|the) ){{0,2}}{_CAPITAL}){{0,3}}"
_AFTER_A_SENTENCE = re.compile(rf"(?:[.!?)”\"\d] |\bis )({_TITLE})[{_AROUND}-]*$")
_SHOUTED = re.compile(r"(?:^|(?<=[.!?)”\"\d] ))([A-ZÀ-Þ][A-ZÀ-Þ'’ -]{2,40}[A-ZÀ-Þ])(?= [A-Z][a-z])")
_LEAD = re.compile(rf"({_TITLE})(?::| [-–—]|,| \() ?")
_WORDS = r"[\"“]?([^\W\d][\w'’-]*(?: [\w'’-]+){0,3}?)[\"”]?"
_ENDS = r"(?=[.,!:;(]|\s(?:and|with|has|have|he|she|it|who|is|y|tiene|[-–—\d])(?![a-z'’])|\s*$)"
_CALLED = re.compile(
    r"\b(?:(?:(?:my|his|her|its|the) )?(?:(?:new )?(?:monster|one|guy)(?:['’]?s)? )?"
    r"(?:(?:is )?(?:called|named)|name(?: is|['’]?s)|call (?:him|her|it))"
    r"|(?:my (?:new )?monster|mine|this|here)(?: is|['’]?s)(?! called| named)(?: my monster,?)?"
    r"|(?:mi (?:nuevo )?monstruo )?se llama|mi monstruo es|su nombre es"
    rf"|meet)\s{_WORDS}{_ENDS}",
    re.IGNORECASE,
)
_SUBJECT = re.compile(
    rf"(?:^|(?<=[.!?:,] ))(?:(?:ok|okay|so|hi|hey|and|also|my monster),? )*{_WORDS}"
    r"(?=,?\s(?:has|is|gets|with|got|tiene)\b|['’]s (?:stats|scores)\b)",
    re.IGNORECASE | re.MULTILINE,
)
_NEVER = re.compile(
    r"(?:a|all|an|and|but|each|every|he|her|here|his|how|i|if|it|its|mine|my|no|our|she|that|their"
    r"|there|these|they|this|we|what|when|which|who|you|your|mi|su)(?:['’]?s)?\b",
    re.IGNORECASE,
)
_GENERIC = re.compile(
    r"\b(?:appendix|bestiary|chapter|contents|creatures|edit|encounters|examples?|foes|hello|hi"
    r"|introduction|monsters|samples?|section|tactics|thanks|titans|wild card)\b",
    re.IGNORECASE,
)
_SUBTITLE = re.compile(r"(?:the|an?|aka)\b|[(“\"]|.* (?:of|from) ", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?:[,:(+/-]|\b(?:an?|and|at|by|for|from|in|of|on|the|to|with))$")
_SMALL_WORDS = ("of", "the", "from", "and", "in", "de", "von", "points", "pts")
_VERB = re.compile(r"\b(?:are|called|got|has|have|is|named|was|with)\b|\b(?:and|a|her|his|its)$")
_STANDING = r"(?:wild ?card|WC|extra|NPC)"
_CREDIT = re.compile(
    rf" (?:[(\[](?:(?:made |created )?by [^()]{{1,40}}|{_STANDING})[)\]]|[-–—] {_STANDING})$",
    re.IGNORECASE,
)
_BEFORE_A_TITLE = re.compile(rf"\d\d?(?:\.\d\d?){{1,3}}\. (?=[A-Z])|(?i:[(\[]{_STANDING}[)\]]) ")
_DICE = re.compile(r"\b\d*d\d")


@dataclass(frozen=True)
class Name:
    """A piece of text that may be a monster's name. Its block then runs from `cut`."""

    text: str
    score: int
    cut: int
    start: int  # of the words that give it, such as "Name: Rex" or "This is Rex"
    end: int
    is_subtitle: bool = False
    is_title: bool = False  # marked as one, by a section's number or the like


def headings_in(text: str, block: StatBlock[Any]) -> list[Label[str]]:
    """Return a game's headings and those that all games share, in the order of the text."""
    own = list(block.headings.find(text))
    taken = {label.end for label in own}
    shared = (
        label
        for label in SHARED_HEADINGS.find(text)
        if label.end not in taken and (label.meaning != "history" or "history" in block.prose)
        # Without its colon, it is a chapter's title or a titan's kind.
        if label.phrase != "monster:"
        or label.end - label.start > len("monsters")
        or text[label.end - 1] in ":="
    )
    return sorted([*own, *shared], key=lambda label: label.start)


def chosen_name(names: list[Name], least: int, diagnostics: Diagnostics) -> Name | None:
    """Return the best of some candidates, and ask if another is nearly as good."""
    ranked = sorted(names, key=lambda name: (name.score, name.start), reverse=True)
    if not ranked or (best := ranked[0]).score < least:
        return None
    close = {slug(best.text): best}
    for name in ranked:
        is_a_part = best.start <= name.start and name.end <= best.end and "." in best.text
        is_close = name.score >= max(best.score - _MARGIN, LIKELY) and best.score < CERTAIN
        if is_close and not is_a_part:
            close.setdefault(slug(name.text), name)
    if len(close) == 1 and best.score >= LIKELY:
        return best
    choices: list[tuple[str, Name | None]] = [(n.text, n) for n in list(close.values())[:_RIVALS]]
    chosen = diagnostics.suggest(
        _("Which is its name?"),
        [*choices, (_("None of these"), replace(best, text="", end=best.start))],
        _(
            "We took {text} for its name. To be sure, write “Name:” before the name.",
            text=quoted(best.text),
        ),
    )
    # Words that lose the place of the name stay in this block.
    return chosen and replace(chosen, cut=min(chosen.cut, best.cut))


def names_above(
    passage: Passage, floor: int, heart: int, block: StatBlock[Any], above: Collection[str] | None
) -> tuple[list[Name], int]:
    """Return the candidates between two places in a passage, and the least score that counts.

    `above` is the headings that the block before has had so far, if there is such a block.
    """
    floor = max(floor, heart - _REACH)
    labels = [
        replace(label, start=label.start + floor, end=label.end + floor)
        for label in headings_in(passage.text[floor:heart], block)
    ]
    names = list(_Search(passage, floor, heart, block, labels).names())
    repeat = next((label.start for label in labels if label.meaning in (above or ())), heart)
    # The first of each list that the block above lacks, which is more likely its own.
    lacking = {
        label.meaning: label.start
        for label in reversed(labels)
        if above is not None and label.meaning in {*block.headings.lists} - {*above}
    }
    openers = [label.start for label in labels if label.meaning not in block.headings.lists]

    def is_apart(start: int, end: int) -> bool:
        return passage.text.find("\n\n", start, end) >= 0

    def is_in_a_list(name: Name) -> bool:
        """Whether it is part of an item's words, and more items follow."""
        item = passage.text.rfind(f"\n{BULLET}", floor, name.start)
        following = passage.text.find(f"\n{BULLET}", name.end, heart - len(BULLET) - 1)
        is_a_line = passage.text.startswith(f"\n{name.text}", max(0, name.start - 1))
        return min(item, following) >= 0 and not (
            is_a_line or name.is_title or is_apart(item, following)
        )

    def in_context(name: Name, later: list[Name]) -> Name:
        rivals = (
            other
            for other in later
            if other.score >= max(name.score, GOOD) and not other.is_subtitle
        )
        earlier = (start for start in openers if above is None and start < name.cut)
        return replace(
            name,
            score=name.score
            + _points(
                (-6, name.cut > repeat),  # a block has each heading once
                (-6, above is not None and is_in_a_list(name)),
                (-4, any(start > name.cut for start in lacking.values())),
                (-4, any(is_apart(name.end, other.start) for other in rivals)),
                (-3, any(not is_apart(start, name.cut) for start in earlier)),  # it is a value
            ),
        )

    weighed = [
        name if name.score == CERTAIN else in_context(name, names[index + 1 :])
        for index, name in enumerate(names)
    ]
    return weighed, _POSSIBLE if above is None else LIKELY


def _points(*clues: tuple[int, object]) -> int:
    """Add up the points of each clue that holds."""
    return sum(points for points, holds in clues if holds)


def name_in_talk(text: str) -> str:
    """Return the name in words such as "I call her Rex", if there is one."""
    found = (each[1] for each in _CALLED.finditer(text) if not _NEVER.match(each[1]))
    return next(found, "")


@dataclass(frozen=True)
class _Search:
    """The text from `floor` down to a block's `heart`, with the headings in it."""

    passage: Passage
    floor: int
    heart: int
    block: StatBlock[Any]
    labels: list[Label[str]]

    def names(self) -> Iterator[Name]:
        """Yield each candidate, scored by its own looks and its neighbours."""
        above: Name | None = None
        passage = self.passage
        yield from self._labelled()
        for index in range(passage.index_at(self.floor), passage.index_at(self.heart) + 1):
            start = max(passage.starts[index], self.floor)
            end = min(passage.starts[index + 1] - 1, self.heart)
            if start < end and not passage.lines[index].field:
                is_whole = start == passage.starts[index]
                whole = self._whole_line(index, end, above) if is_whole else None
                above = whole if whole and whole.score >= LIKELY else None
                yield from [whole] if whole else ()
                yield from self._within_line(start, end, is_first=self._starts_paragraph(index))
        yield from self._in_sentences()

    def _labelled(self) -> Iterator[Name]:
        text, stops = self.passage.text, [label.start for label in self.labels]
        for label, stop in zip(self.labels, [*stops[1:], self.heart], strict=False):
            if label.meaning == "name":
                found = re.match(r"\s*([^\n]*)", text[label.end : stop])
                end = label.end + (found.end() if found else 0)
                name = self.passage.words(label.end, end).strip()
                name = name if SET_ASIDE in text[label.end : end] else name.strip(_AROUND)
                yield Name(name, CERTAIN, self._with_player(label.start), label.start, end)

    def _with_player(self, start: int) -> int:
        """A form may ask for the player's name just before the monster's."""
        before = [label for label in self.labels if label.start < start][-1:]
        is_paired = (
            before
            and before[0].meaning == "player"
            and len(self.passage.text[before[0].end : start].strip().split("\n")) == 1
            and (
                before[0].start == 0
                or "\n\n" in self.passage.text[before[0].start - 2 : before[0].start]
            )
        )
        return before[0].start if is_paired else start

    def _whole_line(self, index: int, end: int, above: Name | None) -> Name | None:
        """A line up to its first label. One such as "Origin Beast" may only look like a label."""
        passage, start = self.passage, self.passage.starts[index]
        inside = [label for label in self.labels if start <= label.start < end]
        opens = bool(inside) and inside[0].start <= start + len(BULLET)
        if opens and (inside[0].end >= end or passage.text[inside[0].end - 1] in ":="):
            return None
        stop = next((label.start for label in inside[opens:]), end)
        if credit := _CREDIT.search(passage.text, start, stop):
            stop = credit.start()
        mark = _BEFORE_A_TITLE.match(passage.text, start, stop)
        first = mark.end() if mark else start
        text = passage.text[first:stop].strip(_AROUND).rstrip(" (").removesuffix(" -")
        if not 0 < len(text) <= NAME_LIMIT:
            return None
        if not any(map(str.isalpha, text)):  # such as "007", which only a first line may be
            return None if index else Name(text, _POSSIBLE, start, first, stop)
        line, shares_line = passage.lines[index], stop < passage.starts[index + 1] - 1
        following = passage.text[stop : self.heart]
        before_label = not following[: self._next_label(stop) - stop].strip()
        is_subtitle = bool(above and _SUBTITLE.match(text))
        score = self._looks(text) + _points(
            (4, line.heading or mark),
            (3, shares_line),
            (1, before_label and not shares_line),
            (2, self._starts_paragraph(index)),
            (2, _is_mentioned(text, following)),
            (-2, opens or is_subtitle),
            (-2, line.text.startswith(BULLET)),
            (-3, re.match(r"\n[a-z]", following) and not before_label),  # a sentence goes on
            (-3, self._is_title_of_more(index, text)),
            (-self._wrapping(index), True),
        )
        return Name(text, score, start, first, stop, is_subtitle, bool(mark))

    def _is_title_of_more(self, index: int, text: str) -> bool:
        """Whether a line such as "The Book of Beasts" stands over a plainer name."""
        below = "".join(line.text for line in self.passage.lines[index + 1 : index + 2])
        is_plain = (
            below and not _SUBTITLE.match(below) and self.passage.starts[index + 2] <= self.heart
        )
        return bool(is_plain and _SUBTITLE.match(text) and self._looks(below[:NAME_LIMIT]) > LIKELY)

    def _within_line(self, start: int, end: int, *, is_first: bool) -> Iterator[Name]:
        """Names that have lost their line break, or that lead a line of description."""
        text = self.passage.text
        stops = [label.start for label in self.labels if start < label.start < end]
        for stop in (*stops, end):
            found = _AFTER_A_SENTENCE.search(text, max(start, stop - 2 * NAME_LIMIT), stop)
            before_label = not text[stop : self._next_label(stop)].strip()
            if found and found.start(1) > start and (before_label or found[1].isupper()):
                yield self._piece(found, self._looks(found[1]) - (stop == end != self.heart) * 2)
        for found in _SHOUTED.finditer(text[start:end]):
            score = self._looks(found[1]) - 1
            first, last = start + found.start(1), start + found.end(1)
            yield Name(found[1], score, first, first, last)
        lead = _LEAD.match(text, start, end) if is_first else None
        if lead and not any(label.start == start for label in self.labels):
            yield self._piece(lead, self._looks(lead[1]) - 2)

    def _in_sentences(self) -> Iterator[Name]:
        """Such as "This is Rex" and "Rex has …", in the paragraphs just above the scores."""
        text = self.passage.text
        for paragraph in list(PARAGRAPH.finditer(text, self.floor, self.heart))[-3:]:
            words = paragraph[0].replace("\n", " ")
            for found in _CALLED.finditer(words):
                yield from self._spoken(found, paragraph.start(), is_announced=True)
            for found in _SUBJECT.finditer(paragraph[0]):
                yield from self._spoken(found, paragraph.start(), is_announced=False)

    def _spoken(self, found: re.Match[str], offset: int, *, is_announced: bool) -> Iterator[Name]:
        if _NEVER.match(found[1]) or self._looks(found[1].title()) < 0:
            return
        start, end = offset + found.start(), offset + found.end()
        leads_in = re.fullmatch(r"\W*(?:\w+\W+){0,3}", self.passage.text[end : self.heart])
        is_only_a_name = is_announced or leads_in  # any other sentence stays whole
        score = LIKELY + _points(
            (3, is_announced),
            (3, leads_in),
            (-1, not (is_only_a_name or found[1].istitle())),
            (-5, any(map(_NEVER.fullmatch, found[1].split())) and found[1].islower()),
        )
        cut = self._sentence_start(start, offset)
        yield Name(found[1], score, cut, start, end if is_only_a_name else start)

    def _sentence_start(self, position: int, floor: int) -> int:
        text = self.passage.text
        ends = re.finditer(r"\n|[.!?] ", text[floor:position])
        return floor + max((each.end() for each in ends), default=0)

    def _piece(self, found: re.Match[str], score: int) -> Name:
        return Name(found[1], score, found.start(1), *found.span(1))

    def _next_label(self, position: int) -> int:
        return next((each.start for each in self.labels if each.start >= position), self.heart)

    def _starts_paragraph(self, index: int) -> bool:
        above = self._line_above(index)
        return not above.text or (
            above is not self.passage.lines[index - 1] and not self._wrapping(index)
        )

    def _line_above(self, index: int) -> Line:
        """The one before a page number, if that is what stands above."""
        lines = self.passage.lines[max(0, index - 4) : index]
        if re.fullmatch(r"[^\n]+\n\n\d{1,4}\n", "\n".join(line.text for line in lines)):
            return lines[0]
        return lines[-1] if lines else Line(0, "")

    def _wrapping(self, index: int) -> int:
        """How much the line above seems to go on in this one."""
        line = self._line_above(index)
        above = "" if line.heading else (line.aside or line.text)[-NAME_LIMIT:]
        return 3 if _UNFINISHED.search(above) else len(above) > 30 and above[-1].islower()

    def _looks(self, text: str) -> int:
        """How much some words look like a name, wherever they stand."""
        words = [word for word in text.split() if word.strip("()") not in _SMALL_WORDS]
        is_title = not any(word[0].islower() for word in words)
        terms = [label for label in self.block.terms.find(text) if label.exact]
        has_number = any(map(str.isdigit, text))
        is_term = bool(terms) and bool(self.block.terms.match(text))
        is_game = any(slug(game.title) == slug(text) for game in all_games())
        is_shouted = text.isupper() and len(text) > 2
        return LIKELY + _points(
            (1, is_title),
            (1, is_shouted),
            (-1, not is_title and len(words) > 1),
            (4 - len(words), len(words) > 4),
            (-2, text[0].islower() or text[0] == "("),
            (-2, text.endswith(("!", "?"))),
            (-4, text.endswith((".", ",", ";"))),
            (-4, ANY_LABEL.match(text) or ". " in text[4:]),
            (-6, _VERB.search(text) or text in ("Her", "His", "Its", "Their")),
            (-3, is_term),
            (-5, (terms and has_number and "point" not in text) or _DICE.search(text)),
            (-5, is_game or _GENERIC.search(text)),
        )


def _is_mentioned(name: str, description: str) -> bool:
    words = [word for word in slug(name).split("-") if len(word) > 3]
    return 0 < len(words) < 4 and all(word[:-1] in description.casefold() for word in words)
