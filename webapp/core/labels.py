"""Finds a game's words in other people's text, wherever they stand and however they are spelled."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from webapp.core.text import BULLET, CUT, Diagnostics, folded, unwrapped
from webapp.core.words import quoted, slug, unaccented
from webapp.i18n import _

T = TypeVar("T")

# A colon after a few words at the start of a line, whether we know them or not.
ANY_LABEL = re.compile(rf"^(?:{BULLET})?[^\W\d][\w '’]{{0,24}}:(?=\s|$)", re.MULTILINE)

_FOREIGN = re.compile(r"([a-z]{2}):(\w.*)")  # as in "es:fuerza"
_WORD = re.compile(r"[^\W\d_]+")
_NEXT_WORD = re.compile(r"[\s/'’–-]{1,3}([^\W\d_]+)")
_REST_OF_WORD = re.compile(r"-\s{1,2}([^\W\d_]+)")
_SHORTEST_SLIP, _LONG_WORD, _LONGEST_WORD = 4, 8, 40
_INDEX = r"(?: ?#?\d{1,2}| ?\([^()\n]{0,20}\))?"  # as in "Power 2" and "Origin(s)"
_COLON = re.compile(rf"{_INDEX} ?(?:[:=]| [-–—] )")
_ALONE = re.compile(rf"{_INDEX} ?(?:\n|$|{CUT})")
_ONLY_A_NUMBER = re.compile(
    rf" \d{{1,4}}(?: ?(?:of|de|/) ?\d{{1,4}})?(?: points| puntos)?\.?(?:\n|$|{CUT})"
)
_LINE_START = re.compile(rf"(?:\A|[\n{CUT}]) ?(?:{BULLET}|\| ?)?\Z")
_AFTER_A_WORD = re.compile(r"[^\W\d] \Z")
_SENTENCE_GOES_ON = re.compile(r"[a-z,]\n\Z")
# A number with a paragraph to itself, or with a line to itself after something that is finished.
_PAGE_NUMBER = re.compile(
    rf"(?:\n\n|(?<=[.)”\"\d{CUT}])(?<![ei]vel \d)\n)(\d{{1,5}})(?:\n+|\Z|(?={CUT}))(?=(.?))"
)
_LOOK_BACK = 8


@dataclass(frozen=True)
class Label(Generic[T]):
    """Where a text has one of a vocabulary's phrases."""

    meaning: T
    start: int
    end: int
    phrase: str  # as the vocabulary spells it
    exact: bool  # whether the text spells it so too


class Vocabulary(Generic[T]):
    """Phrases with their meanings. Capitals, hyphens and small slips make no difference.

    A phrase of another language is written as "es:fuerza". Its accents may be left out, but no
    slip is forgiven in it, or an English "salad" would be read as "salud".
    """

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self._phrases: dict[tuple[str, ...], tuple[str, T]] = {}
        self._english: set[str] = set()
        for written, meaning in meanings.items():
            code, phrase = language_and_phrase(written)
            words = tuple(_WORD.findall(unaccented(folded(phrase))))
            if not code:
                self._english |= {*words, "".join(words)}
            elif words in self._phrases:
                continue
            self._phrases[words] = phrase, meaning
            self._phrases.setdefault(("".join(words),), (phrase, meaning))
        self._openings = {words[:n] for words in self._phrases for n in range(1, len(words))}
        self._words = {word for words in self._phrases for word in words}
        self._known = lru_cache(maxsize=1 << 14)(self._nearest_words)

    @classmethod
    def of(cls, spellings: Mapping[T, str]) -> "Vocabulary[T]":
        """Make one from each meaning's phrases, which are written "strength|str"."""
        return cls({each: key for key, phrases in spellings.items() for each in phrases.split("|")})

    def find(self, text: str) -> Iterator[Label[T]]:
        """Yield each phrase in a text. Where two start together, the longer counts."""
        end = 0
        for word in _WORD.finditer(text):
            if word.start() >= end and (label := self._label_at(word, text)):
                end = label.end
                yield label

    def match(self, text: str) -> Label[T] | None:
        """Return the phrase that all of a text's letters spell, if they spell one."""
        label = next(self.find(text[: 4 * _LONGEST_WORD]), None)
        is_all = label and not _WORD.search(text[: label.start] + text[label.end :])
        return label if is_all else None

    def read(self, text: str, diagnostics: Diagnostics) -> T | None:
        """Return what a text means, or None. Own up if that takes a guess."""
        label = self.match(text)
        if label:
            own_up(label, text, diagnostics)
        return label.meaning if label else None

    def _label_at(self, first: re.Match[str], text: str) -> Label[T] | None:
        word, end = first[0], first.end()
        rest = text.startswith("-", end) and _REST_OF_WORD.match(text, end)
        if rest and _plain(word + rest[1]) in self._words:
            word, end = word + rest[1], rest.end()
        if not (known := self._known(word)):
            return None
        label, exact = None, True
        readings: list[tuple[str, ...]] = [(each,) for each in known]
        while readings:
            exact = exact and _plain(word) in self._words
            whole = [self._phrases[each] for each in readings if each in self._phrases]
            if len({meaning for _, meaning in whole}) == 1:
                label = Label(whole[0][1], first.start(), end, whole[0][0], exact)
            readings = [each for each in readings if each in self._openings]
            if not (readings and (following := _NEXT_WORD.match(text, end))):
                break
            word, end = following[1], following.end()
            readings = [(*each, more) for each in readings for more in self._known(word)]
        return label

    def _nearest_words(self, word: str) -> tuple[str, ...]:
        """The word itself, or else those that are fewest slips of the finger away."""
        word = _plain(word)
        if word in self._words:
            return (word,)
        if not _SHORTEST_SLIP <= len(word) <= _LONGEST_WORD:
            return ()
        # People seldom get the first letter wrong, and "wind" and "wealth" are words too.
        near = [
            (slips, known)
            for known, slips, _ in extract(word, self._english, scorer=OSA.distance, score_cutoff=2)
            if len(known) >= _SHORTEST_SLIP
            and slips <= 1 + (min(len(known), len(word) + 1) >= _LONG_WORD)
            and (known[0] == word[0] or known[:2] == word[1::-1])
        ]
        return tuple(sorted((known for slips, known in near if slips == near[0][0]), reverse=True))


def language_and_phrase(written: str) -> tuple[str, str]:
    """Split a spelling such as "es:fuerza". An English one has no language."""
    foreign = _FOREIGN.fullmatch(written)
    return (foreign[1], foreign[2]) if foreign else ("", written)


def _plain(word: str) -> str:
    return unaccented(folded(word))


def own_up(label: Label[T], text: str, diagnostics: Diagnostics) -> None:
    """Say how a misspelled label was read."""
    if not label.exact:
        typed = unwrapped(text[label.start : label.end]).rstrip(" :=")
        meant = label.phrase.rstrip(":").capitalize()
        diagnostics.note(_("We read {typed} as “{meant}”.", typed=quoted(typed), meant=meant))


def choice_in(
    text: str,
    vocabulary: Vocabulary[T],
    choices: Mapping[str, T],
    topic: str,
    diagnostics: Diagnostics,
) -> T | None:
    """Return the choice that some words name. Others stay words, unless a tap says which it is."""
    text = unwrapped(text).strip(" .,;|•")
    if slug(text) in ("", "none", "unknown", "n-a", "ninguno", "ninguna", "desconocido"):
        return None
    if meant := vocabulary.read(text, diagnostics):
        return meant
    meant = diagnostics.suggest(
        _("{topic}: which is {words}?", topic=topic, words=quoted(text)),
        [(_("Keep it as words"), None), *choices.items()],
        _(
            "{topic}: we don't know {words}, so we put it in the notes.",
            topic=topic,
            words=quoted(text),
        ),
    )
    diagnostics.keep(topic + ": " + text, said=True)
    return meant


class Headings:
    """The labels that introduce words, such as "Origin:" and "Powers".

    A phrase that is written with a colon needs one in the text too, unless it has a line to itself.
    The sections under `lists` may have labels and paragraphs of their own.
    """

    def __init__(self, spellings: Mapping[str, str], lists: Collection[str] = ()) -> None:
        self._vocabulary = Vocabulary.of(spellings)
        self.lists = lists

    def find(self, text: str) -> Iterator[Label[str]]:
        """Yield each heading, with its colon. The same words in a sentence are passed over."""
        for label in self._vocabulary.find(text):
            if end := self._end_of(label, text):
                yield Label(label.meaning, label.start, end, label.phrase, label.exact)

    def sections(self, text: str, diagnostics: Diagnostics) -> dict[str, str]:
        """Return the words under each heading, and under "" those that have none."""
        found: dict[str, list[str]] = {"": []}
        for key, words in self._pieces(text, diagnostics):
            is_own = key and key not in self.lists and words.strip().isdecimal()
            own, *others = (words if is_own else without_page_numbers(words, diagnostics)).split(
                CUT
            )
            if key and key not in self.lists:
                own, rest = first_paragraph(own)
                others.insert(0, rest)
            found.setdefault(key, []).append(own)
            found[""] += others
        return {
            key: ("\n" if key else "\n\n").join(filter(None, map(_trimmed, pieces)))
            for key, pieces in found.items()
        }

    def respelled(self, text: str, diagnostics: Diagnostics) -> str:
        """Return a text with the slips in its headings mended."""
        for label in reversed(list(self._vocabulary.find(text))):
            if not label.exact and self._end_of(label, text):
                own_up(label, text, diagnostics)
                text = (
                    text[: label.start] + label.phrase.rstrip(":").capitalize() + text[label.end :]
                )
        return text

    def _pieces(self, text: str, diagnostics: Diagnostics) -> Iterator[tuple[str, str]]:
        key, start, seen = "", 0, set[str]()
        for label in self.find(text):
            has_colon = text[label.end - 1] in ":="
            if label.meaning in seen and label.meaning not in self.lists:
                # A second one is words, of the section that it interrupts or of none.
                if starts_line(text, label.start):
                    yield key, text[start : label.start]
                    key, start = "", label.start
            elif label.meaning != key or has_colon or _ALONE.match(text, label.end):
                yield key, text[start : label.start]
                own_up(label, text, diagnostics)
                key, start = label.meaning, label.end
                seen.add(key)
        yield key, text[start:]

    def _end_of(self, label: Label[str], text: str) -> int | None:
        before = text[max(0, label.start - _LOOK_BACK) : label.start]
        words, is_first = text[label.start : label.end], starts_line(text, label.start)
        after_a_word = bool(_AFTER_A_WORD.search(before))
        if not label.exact and len(label.phrase.rstrip(":")) <= _SHORTEST_SLIP:
            return None  # "Move:" is no slip for "More:"
        if colon := _COLON.match(text, label.end):
            is_plain = label.exact and not label.phrase.endswith(":")
            return colon.end() if is_plain or not after_a_word else None
        if words.islower() and _SENTENCE_GOES_ON.search(before):
            return None
        if is_first and (alone := _ALONE.match(text, label.end)):
            if label.meaning in self.lists:
                return label.end + len(alone[0].rstrip())
            return label.end
        if label.phrase.endswith(":"):
            return label.end if is_first and _ONLY_A_NUMBER.match(text, label.end) else None
        if not text[label.end : label.end + 1].isspace():
            return None
        is_long = " " in label.phrase
        is_set_apart = words.isupper() or (is_long and words.istitle())
        opens_a_list = label.meaning in self.lists and words[0].isupper() and not after_a_word
        stands_out = is_first or is_set_apart or opens_a_list
        return label.end if stands_out and (label.exact or is_long or opens_a_list) else None


def starts_line(text: str, position: int) -> bool:
    """Say whether nothing but a bullet comes before a place on its line."""
    return bool(_LINE_START.search(text, max(0, position - _LOOK_BACK), position))


def first_paragraph(text: str) -> tuple[str, str]:
    """Return what a label gives, and what follows it after an empty line or another label."""
    text = text.strip()
    ends = [found.start() for found in ANY_LABEL.finditer(text, 1)]
    end = min([*ends[:1], f"{text}\n\n".index("\n\n")])
    return text[:end], text[end:]


def without_page_numbers(text: str, diagnostics: Diagnostics) -> str:
    """Return a block's words, once its scores are out, without the numbers that stand alone."""

    def mended(page: re.Match[str]) -> str:
        diagnostics.note(
            _("We left out {number}, which looks like a page number.", number=quoted(page[1]))
        )
        is_mid_sentence = text[page.start() - 1] not in ".!?" and page[2]
        return "\n" if is_mid_sentence else "\n\n"

    return _PAGE_NUMBER.sub(mended, text)


def _trimmed(text: str) -> str:
    return text.lstrip(" \n,;|").rstrip(" \n,;|•")
