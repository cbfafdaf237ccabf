"""The kinds of value in a document: generous about spelling, strict about meaning."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Annotated
from unicodedata import normalize

from pydantic import BeforeValidator

from webapp.core.words import nearest, quoted, slug
from webapp.i18n import _
from webapp.i18n.formats import listed, number

NAME_LIMIT = 80
PROSE_LIMIT = 10_000

_ANSWERS = {"true": True, "yes": True, "sí": True, "si": True, "false": False, "no": False}
_PLACES_THAT_COUNT = 10
_NUMBER = re.compile(r"[+-]?\d{1,15}(?:\.\d+)?")
_DECIMAL = r"\d{1,9}[.,]?|\d{0,9}(?:\.\d{1,9}|,\d{1,2})"  # not "1,000", which may be a thousand
_FRACTION = r"(?:(?P<whole>\d{1,9})[ -]+)?(?P<over>\d{1,2}) ?[/⁄] ?(?P<under>\d{1,2})"
_INCH_MARK = r"[\"”]|''|′′|in\.?|inch|inches"
_INCHES = re.compile(rf"(?:(?P<decimal>{_DECIMAL})|{_FRACTION}) ?(?:{_INCH_MARK})?", re.IGNORECASE)
_FRACTION_SIGN = re.compile("(?=[¼-¾⅐-⅞])")
# Control codes, halves of surrogate pairs and non-characters: no page, PDF or XML can hold them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Colours, links and titles, in text that was copied from a terminal.
_TERMINAL_CODE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]{0,80}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b\([0B]"
)
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


def described(value: object) -> str:
    """Word a value as a message should show it."""
    if isinstance(value, str):
        return quoted(value) if value.strip() else _("an empty box")
    if isinstance(value, list | tuple):
        return _("a list")
    if isinstance(value, Mapping):
        return _("a group of fields")
    return json.dumps(value, default=str)[:40]


def whole_in(number: float) -> int | None:
    """Return the whole number that it is but for dust, as in 6.000000000000001, or None."""
    return round(number) if round(number, _PLACES_THAT_COUNT).is_integer() else None


def read_whole(value: object, lowest: int, highest: int) -> int:
    """Read 6, 6.0 or "6", and refuse 2.5, true and anything out of range."""
    if type(value) is int and lowest <= value <= highest:
        return value
    match = _NUMBER.fullmatch(str(value).strip().replace("−", "-"))
    given = whole_in(float(match[0])) if match else None
    if given is not None and lowest <= given <= highest:
        return given
    raise ValueError(
        _(
            "Use a whole number from {lowest} to {highest}, not {value}.",
            lowest=number(lowest),
            highest=number(highest),
            value=described(value),
        )
    )


def read_yes_or_no(value: object) -> bool:
    """Read true or false, or a word for one of them."""
    answer = _ANSWERS.get(str(value).strip().casefold()) if isinstance(value, bool | str) else None
    if answer is None:
        raise ValueError(_("Use true or false, not {value}.", value=described(value)))
    return answer


def read_inches(value: object, most: int) -> float:
    """Read 7, 7.5, "7,5", "7½" or "7 1/2", with or without a mark for inches."""
    text = normalize("NFKC", _FRACTION_SIGN.sub(" ", str(value)))
    if match := _INCHES.fullmatch(" ".join(text.split())):
        over, under = int(match["over"] or 0), int(match["under"] or 1)
        inches = float((match["decimal"] or match["whole"] or "0").replace(",", "."))
        # "71/2" has lost its space, and is not 35½.
        if over < under and inches + over / under <= most:
            return inches + over / under
    raise ValueError(
        _(
            "Use inches from 0 to {most}, like 7 or 7.5, not {value}.",
            most=number(most),
            value=described(value),
        )
    )


def without_terminal_codes(text: str) -> str:
    """Take the colours and links out of text that was copied from a terminal."""
    return _TERMINAL_CODE.sub("", text)


def read_text(value: object, limit: int, *, one_line: bool) -> str:
    """Read text, or a number meant as text, without its outer spaces and control codes."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(_("Use text in quotes, not {value}.", value=described(value)))
    text = str(value)
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", without_terminal_codes(text)))
    text = " ".join(text.split()) if one_line else text.strip()
    if len(text) > limit:
        raise ValueError(
            _(
                "Too long! Take out {count} to fit {limit} characters.",
                count=number(len(text) - limit),
                limit=number(limit),
            )
        )
    return text


def read_choice(value: object, words: Mapping[str, str]) -> str:
    """Read one of `words`, which maps each accepted slug to the word that it stands for."""
    if isinstance(value, str) and (word := value if value in words else slug(value)) in words:
        return words[word]
    guess = nearest(value, words) if isinstance(value, str) else None
    if guess:
        raise ValueError(
            _(
                "We don't know {value}. Did you mean “{meant}”?",
                value=described(value),
                meant=words[guess],
            )
        )
    options = listed(dict.fromkeys(words.values()), "or")
    raise ValueError(
        _("We don't know {value}. Choose {options}.", value=described(value), options=options)
    )


def spellings(options: Iterable[str], synonyms: Mapping[str, str] | None = None) -> dict[str, str]:
    """Return the table that `read_choice` takes."""
    words = {slug(option): option for option in options}
    return words | {slug(word): meant for word, meant in (synonyms or {}).items()}


def whole(lowest: int, highest: int) -> BeforeValidator:
    """Declare a field that is a whole number in a range."""
    return BeforeValidator(lambda value: read_whole(value, lowest, highest))


def line(limit: int) -> BeforeValidator:
    """Declare a field that is one line of text."""
    return BeforeValidator(lambda value: read_text(value, limit, one_line=True))


def prose(limit: int) -> BeforeValidator:
    """Declare a field that is text of any number of lines."""
    return BeforeValidator(lambda value: read_text(value, limit, one_line=False))


def one_of(options: Iterable[str], synonyms: Mapping[str, str] | None = None) -> BeforeValidator:
    """Declare a field that is one of some words, however it is spelled."""
    words = spellings(options, synonyms)
    return BeforeValidator(lambda value: read_choice(value, words))


def at_most(limit: int, plural: str) -> BeforeValidator:
    """Declare a list of limited length. One item may stand alone, without the brackets.

    `plural` says what it is a list of, and is `lazy`.
    """

    def read(value: object) -> object:
        items = value if isinstance(value, list | tuple) else [value]
        if len(items) > limit:
            raise ValueError(
                _(
                    "There are {count} {plural}. Keep {limit} at the most.",
                    count=number(len(items)),
                    plural=plural,
                    limit=number(limit),
                )
            )
        return items

    return BeforeValidator(read)


Name = Annotated[str, line(NAME_LIMIT)]
Prose = Annotated[str, prose(PROSE_LIMIT)]
