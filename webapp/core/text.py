"""What every reader of words shares: what it asks or remarks, and how it tidies a text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar
from zlib import crc32

from webapp.core.words import quoted
from webapp.i18n import _, lazy, ngettext

T = TypeVar("T")

_NOTES_SHOWN = 50
_WORDS_SHOWN = 160  # characters of what was left out
_AND_SO_ON = lazy("There is more like this, too much to list.")
# What is left of a sentence, such as "He has … and …", when its facts have been read.
_LITTLE_WORDS = frozenset(
    "a also an and are can got had has have he her his is it its my of plus s she the their they "
    "too with con de el es la su sus tiene un una y".split()
)


@dataclass(frozen=True)
class Question:
    """What a reader is unsure of. A page offers the `choices`, and a command gives the `cure`."""

    key: str
    text: str
    choices: tuple[str, ...]
    cure: str
    answer: int | None = None  # an index into `choices`
    can_wait: bool = False  # the first choice stands meanwhile, and `cure` says so

    @property
    def blocks(self) -> bool:
        """Whether nothing can be saved until it has an answer."""
        return self.answer is None and not self.can_wait


@dataclass
class Diagnostics:
    """All that was unclear in one thing that was read. Read it again to apply the answers."""

    key: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)  # by question, the choice's index
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Derived values and budgets as the text gave them, by key, to be compared with the rules.
    printed: dict[str, str] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)  # words for the monster's own notes

    def ask(self, text: str, choices: Sequence[tuple[str, T]], cure: str) -> T:
        """Ask a question, and return the meaning chosen from pairs of a label and a meaning.

        Until there is an answer this returns the first, so that reading can go on and find the
        other questions. Nothing that was read with such a question open is ever used.
        """
        return self._put(text, choices, cure, can_wait=False)

    def suggest(self, text: str, choices: Sequence[tuple[str, T]], remark: str) -> T:
        """Ask a question that blocks nothing. `remark` says that the first choice was taken."""
        if len(self.questions) >= _NOTES_SHOWN:
            self.note(remark)
            return choices[0][1]
        return self._put(text, choices, remark, can_wait=True)

    def _put(self, text: str, choices: Sequence[tuple[str, T]], cure: str, *, can_wait: bool) -> T:
        labels = tuple(str(label) for label, _meaning in choices)
        repeats = sum(each.text == text for each in self.questions)
        # The key covers the question's words, so an answer lapses if the text is then edited.
        key = f"{self.key}-{repeats}-{crc32(ascii((text, labels)).encode()):x}"
        answer = {str(index): index for index in range(len(choices))}.get(self.answers.get(key, ""))
        self.questions.append(Question(key, text, labels, cure, answer, can_wait))
        return choices[answer or 0][1]

    def note(self, text: str) -> None:
        """Tell the user something that needs no answer, such as how a word was read."""
        text = str(text if len(self.notes) < _NOTES_SHOWN else _AND_SO_ON)
        if text not in self.notes:
            self.notes.append(text)

    def keep(self, text: str, *, said: bool = False) -> None:
        """Put words that were not understood in the monster's notes, and say so unless `said`."""
        for paragraph in re.split(rf"\n\n|{CUT}|\n(?={BULLET}|[^\W\d][\w ]{{0,24}}: )", text):
            words = unwrapped(paragraph).lstrip(" ,;:.|–—-").rstrip(" ,;:|•–—")
            if not _LITTLE_WORDS.issuperset(re.findall(r"[^\W_]+", words.casefold())):
                self.kept.append(words)
                if not said:
                    self.note(_("We put {words} in its notes.", words=quoted(words)))

    def skip(self, text: str) -> None:
        """Count and name the words of a text that belongs to no monster."""
        if count := sum(any(map(str.isalnum, word)) for word in text.split()):
            words = quoted(unwrapped(text[: 4 * _WORDS_SHOWN]), _WORDS_SHOWN)
            self.note(
                ngettext(
                    "We left out {count} word: {words}.",
                    "We left out {count} words: {words}.",
                    count,
                    words=words,
                )
            )

    @property
    def settled(self) -> bool:
        """Whether no question blocks what was read."""
        return not any(question.blocks for question in self.questions)


Data = dict[str, Any]
Span = tuple[int, int]  # a start and an end in a text

BULLET = "• "
CUT = "\x1e"  # stands where something was taken out of a text. It counts as a space.


def unwrapped(text: str) -> str:
    """Put text on one line, wherever it was broken to fit a page."""
    return " ".join(text.replace("-\n", "-").split())


def folded(text: str) -> str:
    """Lower the case as `re.IGNORECASE` does, Turkish i's too, to look up what it matched."""
    return text.replace("İ", "i").replace("ı", "i").casefold()
