"""The story of a fight, kept as keys and values, and put into words whenever it is read.

A game's wordings are in its `phrases.toml`. Stored fights hold the keys and the names of the
values, so a wording may change, but a key is never removed and never needs a new value.
They hold the game's own words in English, so one record serves the readers of every language.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, reduce
from importlib.resources import files
from random import Random
from string import Formatter
from typing import Annotated, Any, TypeAlias

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from webapp.core.fight.maps import Motion
from webapp.core.words import signed
from webapp.i18n import Lazy, _, language
from webapp.i18n.formats import joined, listed, number
from webapp.i18n.languages import Language

# A name or other text of a user's, dice notation, a number, a phrase, a `Lazy` word of the game's,
# or a list of these. Never what `_()` returns, which would be stored in one language.
Value: TypeAlias = "str | float | Sequence[Value]"

TERM = "term"  # the key of a phrase that is one of the game's own words

_JOINERS = {"commas": ", ", "semicolons": "; ", "plus": " + "}
_PLACEHOLDER = re.compile(r"{(\w+)}")
_NEEDS_WORDING = {list, tuple, float}
_SPEC = re.compile(r"{\w+:")  # as in "{n:signed}"


class Tone(StrEnum):
    """What kind of news a line is, so that a page can dress it."""

    PLAIN = "plain"
    ROUND = "round"  # a heading: a new turn or round begins
    HIT = "hit"
    MISS = "miss"
    GOOD = "good"  # healing, escapes, friendship
    BIG = "big"  # dazes, knockouts, the end


class Phrase(str):
    """Words that remember the key and the values that they were made from. A book makes them."""

    key: str
    values: Mapping[str, Value]
    variant: int


@dataclass(frozen=True)
class _Entry:
    say: Sequence[str]  # one is picked
    many: Sequence[str] = ()  # in their place, when the value `count` is not 1
    tone: str = Tone.PLAIN
    sums: Sequence[str] = ()  # the keys of phrases to go behind it, which get the same values
    deed: str = ""  # the `Deed` that it tells of, for a season's awards

    def wording(self, variant: int, count: Any) -> str:
        one = self.say[variant % len(self.say)]
        if not self.many:
            return language().gettext(one)
        return language().ngettext(one, self.many[variant % len(self.many)], count)


def entries_in(text: str) -> dict[str, _Entry]:
    """Read a `phrases.toml`. An entry is a text, a list of texts, or a table of its fields."""
    entries = {}
    for key, given in tomllib.loads(text).items():
        fields = given if isinstance(given, dict) else {"say": given}
        for name in ("say", "many"):
            if isinstance(fields.get(name), str):
                fields[name] = [fields[name]]
        entries[key] = _Entry(**fields)
    return entries


class _Wording(Formatter):
    """Adds `{n:signed}`, and for lists `{names}` with "and", `:or`, `:then` or a `_JOINERS` key."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            if format_spec == "then":
                return reduce(_one_then_another, map(str, value)) if value else ""
            joiner = _JOINERS.get(format_spec)
            return joined(value, joiner) if joiner else listed(value, format_spec or "and")
        if format_spec == "signed":
            return signed(value)
        if format_spec == "," or (isinstance(value, float) and not format_spec):
            return number(value, len(str(value).partition(".")[2]))
        return format(value, format_spec)


def _one_then_another(first: str, second: str) -> str:
    return _("{first}, then {second}", first=first, second=second)


def _term(word: str, message: Sequence[Any] = (), filling: Sequence[Any] = ()) -> Phrase:
    """`word` is its English. One with a context, a count or placeholders has its `message` too."""
    spoken, values = language(), dict(filling)
    match message:
        case [singular, plural, count]:
            text, values["count"] = spoken.ngettext(singular, plural, count), number(count)
        case [context, alone]:
            text = spoken.pgettext(context, alone)
        case _:
            text = spoken.gettext(message[0] if message else word)
    # Not by `str.format`, since a record may come from somebody's backup.
    phrase = Phrase(_PLACEHOLDER.sub(lambda it: str(values[it[1]]), text) if values else text)
    recipe = {"message": message, "filling": filling} if message else {}
    phrase.key, phrase.values, phrase.variant = TERM, {"word": word, **recipe}, 0
    return phrase


class Phrasebook:
    """The wordings in a package's `phrases.toml`, over those that every game shares."""

    def __init__(self, package: str) -> None:
        self._packages = dict.fromkeys((__package__, package))
        self._plain: dict[tuple[str, Language], Phrase] = {}

    def __call__(self, key: str, variant: int = 0, /, **values: Value) -> Phrase:
        """Return the phrase with this key, in one of its wordings."""
        entry = self.entries[key]
        wording = entry.wording(variant, values.get("count"))
        # A tap words some hundreds of stored phrases, and most need nothing but `str.format`.
        is_plain = not _SPEC.search(wording) and _NEEDS_WORDING.isdisjoint(
            map(type, values.values())
        )
        phrase = Phrase((str if is_plain else _Wording()).format(wording, **values))
        phrase.key, phrase.values, phrase.variant = key, values, variant
        return phrase

    def plain(self, key: str) -> Phrase:
        """Return a phrase that has no values. A simulation asks at every roll, so it is kept."""
        if (place := (key, language())) not in self._plain:
            self._plain[place] = self(key)
        return self._plain[place]

    @staticmethod
    def term(word: str) -> Phrase:
        """Mark an English or `Lazy` word as the game's own, such as "Strike", and not a user's."""
        if isinstance(word, Phrase):
            return word
        if not isinstance(word, Lazy):
            return _term(word)
        message, filling = word.marked
        if message == (word.english,):
            return _term(word.english)
        return _term(word.english, message, tuple(filling.items()))

    @cached_property
    def entries(self) -> dict[str, _Entry]:
        """Its entries, by key."""
        texts = (files(each).joinpath("phrases.toml").read_text("utf-8") for each in self._packages)
        return {key: entry for text in texts for key, entry in entries_in(text).items()}

    def deed_of(self, phrase: Phrase) -> str:
        """Return the `Deed` that a phrase tells of, if any. A term has no entry, and tells none."""
        return "" if phrase.key == TERM else self.entries[phrase.key].deed

    def read(self, data: Any) -> Any:
        """Word stored phrases afresh. A sentence that the first release stored stays as it is."""
        if isinstance(data, list):
            return [self.read(each) for each in data]
        if not isinstance(data, dict):
            return data
        try:
            values = {name: self.read(value) for name, value in data.get("values", {}).items()}
            if data["key"] == TERM:
                return _term(**values)
            return self(data["key"], data.get("variant", 0), **values)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError("There is no such phrase.") from error


def stored(value: Value) -> Any:
    """Return a phrase as JSON-like data with no wording in it, for `Phrasebook.read`."""
    if isinstance(value, Lazy):
        value = Phrasebook.term(value)
    if isinstance(value, Phrase):
        values = {name: stored(each) for name, each in value.values.items()}
        fields = {"key": value.key, "values": values, "variant": value.variant}
        return {name: each for name, each in fields.items() if each}
    return [stored(each) for each in value] if isinstance(value, list | tuple) else value


def _read_words(data: object, info: ValidationInfo) -> str:
    words = info.context.read(data) if isinstance(info.context, Phrasebook) else data
    if not isinstance(words, str):
        raise ValueError("These are not words.")
    return words


# A stored field that holds a phrase, or in a fight from the first release, a finished sentence.
Words = Annotated[str, PlainValidator(_read_words), PlainSerializer(stored)]


@dataclass(frozen=True)
class Line:
    """One piece of news, with the sums behind it."""

    text: Words
    sums: tuple[Words, ...] = ()
    tone: Tone = Tone.PLAIN
    seat: int | None = None  # the fighter that it is about


class Commentary:
    """Collects lines. Its wording has luck of its own, so it never disturbs the dice."""

    def __init__(self, phrases: Phrasebook, random: Random | None = None) -> None:
        self.lines: list[Line] = []
        self.motions: list[Motion] = []
        self.phrases = phrases
        self._random = random or Random(0)

    def pick(self, key: str, /, **values: Value) -> Phrase:
        """Return a phrase in any one of its wordings."""
        ways = len(self.phrases.entries[key].say)
        return self.phrases(key, int(self._random.random() * ways) if ways > 1 else 0, **values)

    def say(self, key: str, /, *sums: Phrase, seat: int | None = None, **values: Value) -> None:
        """Add a line, in the tone that its entry has."""
        entry = self.phrases.entries[key]
        own_sums = (self.phrases(each, **values) for each in entry.sums)
        self.lines.append(
            Line(self.pick(key, **values), (*sums, *own_sums), Tone(entry.tone), seat)
        )
