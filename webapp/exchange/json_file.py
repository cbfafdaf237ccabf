"""JSON as plain data that is safe to keep: a monster file, or a value inside another format."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count, islice

from webapp.core.text import Data, Diagnostics
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.exchange import limits
from webapp.exchange.findings import Entry
from webapp.i18n import _, lazy
from webapp.i18n.formats import number

_START = re.compile(r'\{|\[\s*+(?:[\[\]{"]|$|[-\d][\d.]*\s*[,\]]|null|true|false)')
# Between values: spaces, whole lines of comment, and the fences that chat puts around code.
_BETWEEN = re.compile(r"(?:\s+|(?://|# ).*|```(?:json)?)*+")
_TEXT_OR_OPENING = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{,])', re.DOTALL)
# No database or spreadsheet can hold these. A field's name is also shown, so it loses more.
_NOT_IN_VALUES = re.compile("[\x00\ud800-\udfff\ufffe\uffff]")
_NOT_IN_NAMES = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_TOO_DEEP = lazy(
    "There are too many brackets inside brackets. Use {nesting} at the most.",
    nesting=limits.NESTING,
)
_CURES = {
    "Expecting ',' delimiter": lazy("A comma or a closing bracket is missing just before here."),
    "Expecting ':' delimiter": lazy("Put a colon after the field's name."),
    "Expecting property name": lazy(
        'Put a field\'s name in "straight quotes", or take out a comma.'
    ),
    "Expecting value": lazy('Put a number or text in "straight quotes", or take out a comma.'),
    "Illegal trailing comma": lazy("Take out this comma."),
    "Invalid \\": lazy("Write a backslash twice."),
    "Unterminated string": lazy("This text has no closing quote."),
}

# What words and cells could not say of a monster travels beside them, as a JSON merge patch.
PATCH_LABEL = "More"


@dataclass(frozen=True)
class _Unusable:
    """Stands in for a bad value until we know its path, so that the refusal can name it."""

    message: str


def looks_like_json(text: str) -> bool:
    """Return whether text starts as JSON does. A forum's `[b]Name[/b]` does not."""
    return bool(_START.match(text, _next_value(text, 0)))


def entries(text: str) -> Iterator[Entry]:
    """Yield the monsters in a text that has one, a list, or several of either in a row."""
    items: list[object] = []
    for value in _values(text):
        items += value if isinstance(value, list) else [value]
        if len(items) > limits.MONSTERS:
            raise Refusal(limits.TOO_MANY)
    for index, item in enumerate(items, 1):
        place = _("monster {number}", number=index) if len(items) > 1 else ""
        yield Entry(place, _name_in(item), partial(_read, item))


def parse(text: str, path: str = "") -> object:
    """Read one JSON value from inside another format, such as a spreadsheet's cell."""
    try:
        (value,) = _values(text)
    except (Refusal, ValueError):
        raise Refusal(
            _("{text} is not proper JSON. Mend it, or clear it.", text=quoted(text)), path
        ) from None
    return _plain(value, path, 0, count())


def _check_count(text: str) -> None:
    """Parsing takes a hundred bytes for each value, so they are counted first."""
    if sum(map(text.count, "[{,")) > limits.FILE_VALUES:
        openings = (found for found in _TEXT_OR_OPENING.finditer(text) if found.lastindex)
        if any(islice(openings, limits.FILE_VALUES, None)):
            raise Refusal(
                _(
                    "This has over {file_values} values. Split it into more files.",
                    file_values=number(limits.FILE_VALUES),
                )
            )


def _values(text: str) -> Iterator[object]:
    _check_count(text)
    decoder = json.JSONDecoder(
        object_pairs_hook=_group,
        parse_int=_whole,
        parse_float=_decimal,
        parse_constant=_decimal,
        strict=False,
    )
    position = 0
    while (position := _next_value(text, position)) < len(text):
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise Refusal(_explained(error)) from None
        except RecursionError:
            raise Refusal(_TOO_DEEP) from None
        yield value


def _next_value(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position


def _explained(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest:
        return _(
            "The JSON stops too soon, at line {line}. Is the end of it missing?",
            line=error.lineno,
        )
    cure = next((cure for start, cure in _CURES.items() if error.msg.startswith(start)), "")
    near = quoted(_NOT_IN_NAMES.sub("", rest.partition("\n")[0]))
    return _(
        "The JSON is broken at line {line}, column {column}, near {near}. {cure}",
        line=error.lineno,
        column=error.colno,
        near=near,
        cure=cure,
    )


def _group(pairs: list[tuple[str, object]]) -> dict[str, object]:
    group: dict[str, object] = {}
    for key, value in pairs:
        name = key if key.isprintable() else _NOT_IN_NAMES.sub("", key)
        group[name] = _Unusable(_("This is here twice. Keep one.")) if name in group else value
    return group


def _whole(digits: str) -> object:
    if len(digits) > limits.DIGITS:
        return _Unusable(
            _("This number is too long. Use {digits} digits at the most.", digits=limits.DIGITS)
        )
    return int(digits)


def _decimal(digits: str) -> object:
    number = float(digits)
    if math.isfinite(number):
        return number
    return _Unusable(_("Use an ordinary number, not {digits}.", digits=quoted(digits)))


def _name_in(item: object) -> str:
    fields = item.items() if isinstance(item, dict) else ()
    name = next((value for key, value in fields if key.lower() == "name"), "")
    return _NOT_IN_NAMES.sub("", name).strip() if isinstance(name, str) else ""


def _read(item: object, diagnostics: Diagnostics) -> object:
    return _plain(item, "", 0, count())


def _plain(value: object, path: str, depth: int, seen: Iterator[int]) -> object:
    if next(seen) > limits.VALUES:
        raise Refusal(
            _("One monster may hold {values} values. Take some out.", values=number(limits.VALUES)),
            path,
        )
    if depth > limits.NESTING:
        raise Refusal(_TOO_DEEP, path)
    match value:
        case str():
            return _NOT_IN_VALUES.sub("", value)
        case _Unusable():
            raise Refusal(value.message, path)
        case list():
            return [_plain(item, f"{path}[{at}]", depth + 1, seen) for at, item in enumerate(value)]
        case dict():
            return {
                key: _plain(item, f"{path}.{key[:80]}".removeprefix("."), depth + 1, seen)
                for key, item in value.items()
            }
    return value


def patch_for(wanted: Data, got: Data) -> Data:
    """Return what `patched` must add to `got` to make `wanted`. None takes a field out."""
    missing: Data = dict.fromkeys(key for key in got if key not in wanted)
    for key, value in wanted.items():
        if isinstance(value, dict) and isinstance(got.get(key), dict):
            if inner := patch_for(value, got[key]):
                missing[key] = inner
        elif key not in got or got[key] != value:
            missing[key] = value
    return missing


def patched(data: Data, text: str) -> Data:
    """Apply a patch, given as JSON text, to a monster's data."""
    more = parse(text)
    if not isinstance(more, dict):
        raise Refusal(
            _(
                "“{patch_label}” must be a group of fields in {{ }}. Mend it, or clear it.",
                patch_label=PATCH_LABEL,
            )
        )
    return _merged(data, more)


def on_one_line(value: object) -> str:
    """Write JSON on one line, with nothing that a spreadsheet or an editor would change."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in text)


def _merged(data: Data, more: Data) -> Data:
    merged = dict(data)
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = _merged(merged[key], value)
        elif value is None and key in merged:
            del merged[key]
        else:
            merged[key] = value
    return merged
