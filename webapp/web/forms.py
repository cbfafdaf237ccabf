"""What every form is made of: its fields, their paths, and the messages beside them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from wtforms import Field, FieldList, Form, FormField, StringField

from webapp.core.report import Problem, Severity
from webapp.errors import Fault

_STEP = re.compile(r"\[(\d{1,6})\]|([^.\[\]]+)")


def steps_of(path: str) -> list[str | int]:
    """Split a path into its names and indexes."""
    return [int(index) if index else name for index, name in _STEP.findall(path)]


def field_name(path: str) -> str:
    """What WTForms calls the field for a path: `powers-0-level`."""
    return "-".join(map(str, steps_of(path)))


@lru_cache(maxsize=1024)
def path_of(name: str) -> str:
    """The path for a field's name."""
    return re.sub(r"\.(\d+)(?=\.|$)", r"[\1]", name.replace("-", "."))


def value_at(data: Any, path: str) -> Any:
    """The value there, or None if there is no such place."""
    for step in steps_of(path):
        if isinstance(data, str):
            return None
        try:
            data = data[step]
        except (LookupError, TypeError):
            return None
    return data


def holder_of(data: Any, path: str) -> tuple[Any, str | int]:
    """The dict or list that holds a place, and the place's key in it."""
    *before, last = steps_of(path) or [""]
    return value_at(data, "".join(_written(step) for step in before)), last


def merged(old: Any, new: Any) -> Any:
    """`new` laid over `old`, so that fields which a form does not show are kept."""
    if isinstance(new, dict):
        old = old if isinstance(old, dict) else {}
        return old | {name: merged(old.get(name), value) for name, value in new.items()}
    if isinstance(new, list):
        olds = dict(enumerate(old)) if isinstance(old, list) else {}
        return [merged(olds.get(index), item) for index, item in enumerate(new)]
    return new


def _written(step: str | int) -> str:
    return f"[{step}]" if isinstance(step, int) else f".{step}"


class Text(StringField):
    """A box of text. Left empty, it means that the field is left out."""

    def process_formdata(self, valuelist: list[Any]) -> None:
        if valuelist:
            self.data = valuelist[0] if valuelist[0].strip() else None


class Needed(StringField):
    """A box of text or a number that cannot be left out, so that an empty one is passed on."""


class Pick(Text):
    """One of some `choices`, which are pairs of a value and a label, or none: the empty value."""

    def __init__(
        self, label: str | None = None, choices: Sequence[tuple[str, str]] = (), **settings: Any
    ) -> None:
        super().__init__(label, **settings)
        self.choices = choices

    def process_data(self, value: object) -> None:
        self.data = None if value is None or value == "" else str(value)


class Picks(Field):
    """Any number of some `choices`."""

    def __init__(
        self, label: str | None = None, choices: Sequence[tuple[str, str]] = (), **settings: Any
    ) -> None:
        super().__init__(label, **settings)
        self.choices = choices

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = valuelist


def typed(field: Field) -> object:
    """What its box shows."""
    return "" if field.data is None else field.data


def leaves(fields: Form | Field) -> Iterator[Field]:
    """The fields that hold values, however deep they are in groups and lists."""
    if isinstance(fields, Form | FormField | FieldList):
        for field in fields:
            yield from leaves(field)
    else:
        yield fields


def refill(fields: Form | Field, data: Any) -> bool:
    """Put other data in a form, which is faster than making one. False if a list won't fit."""
    if isinstance(fields, FieldList):
        items = data or ()
        return len(items) == len(fields) and all(map(refill, fields, items))
    if isinstance(fields, Form | FormField):
        return all(refill(field, (data or {}).get(field.short_name)) for field in fields)
    fields.process_data(fields.default if data is None else data)
    return True


class Notes:
    """A report's problems, and the faults of what was typed but could not be saved."""

    def __init__(self, problems: Iterable[Problem] = (), faults: Iterable[Fault] = ()) -> None:
        self.unsaved = [Problem(Severity.ERROR, fault.field, fault.message) for fault in faults]
        self._by_name: defaultdict[str, list[Problem]] = defaultdict(list)
        self._invalid: set[str] = set()
        for problem in (*self.unsaved, *problems):
            self._by_name[name := field_name(problem.field)].append(problem)
            if problem.severity is Severity.ERROR:
                self._invalid.add(name)

    def on(self, name: str) -> list[Problem]:
        """The messages for a field's name, or for a budget's key."""
        return self._by_name.get(name, [])

    def invalid(self, name: str) -> bool:
        """Say whether a field has an error."""
        return name in self._invalid
