"""The base of every document and of each group of fields inside one."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    SerializerFunctionWrapHandler,
    ValidationError,
    model_serializer,
    model_validator,
)
from pydantic_core import ErrorDetails

from webapp.core.fields import described
from webapp.core.words import nearest, quoted, slug
from webapp.errors import Fault, Refusal
from webapp.i18n import _

_EMPTY: tuple[object, ...] = (None, "", [], {})
_FAULTS_SHOWN = 20


class Part(BaseModel):
    """Immutable fields. Names match in any case, and unknown fields are kept as they came."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    # Other names for fields, such as "armor". One counts only where its field is not given.
    other_names: ClassVar[Mapping[str, str]] = {}

    # Fields that came after the release, each with its reader. A released file may have an unknown
    # field of the same name, with any value. So they are all kept as they came, like unknown ones,
    # and one counts only where its reader takes it.
    later_fields: ClassVar[Mapping[str, Callable[[object], object]]] = {}

    @classmethod
    def read(cls, data: object) -> Self:
        """Build one from JSON-like data, or refuse with a fault for each bad field."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise Refusal.of(map(_fault, error.errors()[:_FAULTS_SHOWN])) from None

    def to_data(self) -> dict[str, Any]:
        """Return JSON-like data that `read` turns back into an equal part."""
        return self.model_dump(mode="json")

    def changed(self, **fields: object) -> Self:
        """Return a copy with other values, which are checked as if they came from a file."""
        data = dict(self)
        for name in self.later_fields.keys() & fields.keys():
            self._put_later_field(data, name, fields.pop(name))
        return self.read(data | fields)

    def later_field(self, name: str) -> Any:
        """Return the value of one of the `later_fields`, or None if it has none that counts."""
        return next(filter(None, self._later_fields_found(name).values()), None)

    def why_unread(self, key: str) -> str:
        """Say what is wrong with an unknown field's value, if it has a later field's name."""
        extra, read = self.__pydantic_extra__ or {}, self.later_fields.get(key.casefold())
        try:
            if read and key in extra:
                read(extra[key])
        except ValueError as error:
            return str(error)
        return ""

    def _later_fields_found(self, name: str) -> dict[str, object]:
        """The readable values of a later field, by each spelling of its name."""
        found = {}
        for key, value in (self.__pydantic_extra__ or {}).items():
            if key.casefold() == name:
                with suppress(ValueError):
                    found[key] = None if value is None else self.later_fields[name](value)
        return found

    def _put_later_field(self, data: dict[str, Any], name: str, value: object) -> None:
        """A blank takes it away. An unknown field that is in its way moves over, and is kept."""
        for key in self._later_fields_found(name):
            del data[key]
        try:
            value = value and self.later_fields[name](value)
        except ValueError as error:
            raise Refusal(str(error), name) from None
        if value:
            aside = name
            while aside in data:
                aside = f"former_{aside}"
            if name in data:
                data[aside] = data[name]
            data[name] = value

    def unknown_fields(self, path: str = "") -> Iterator[tuple[str, str | None]]:
        """Yield the path of each unknown field, with the name that may have been meant."""
        counting = {key for name in self.later_fields for key in self._later_fields_found(name)}
        for name in self.__pydantic_extra__ or ():
            if name not in counting:
                yield path + name, nearest(name, self.__pydantic_fields__)
        for name, value in self.__dict__.items():
            if type(value) is tuple:
                for index, item in enumerate(value):
                    if isinstance(item, Part):
                        yield from item.unknown_fields(f"{path}{name}[{index}].")
            elif isinstance(value, Part):
                yield from value.unknown_fields(f"{path}{name}.")

    @model_validator(mode="before")
    @classmethod
    def _match_names(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        known = cls.__pydantic_fields__
        matched: dict[str, object] = {}
        for key, value in data.items():
            name = key if key in known else slug(str(key)).replace("-", "_")
            if name not in known:
                matched[key] = value
            elif name in matched:
                raise ValueError(_("{name} is here twice. Keep one of them.", name=quoted(name)))
            elif value is not None:
                matched[name] = value
        for key in [key for key in matched if key not in known] if cls.other_names else ():
            meant = cls.other_names.get(slug(str(key)), "")
            if meant in known and matched.get(meant) in _EMPTY and matched[key] is not None:
                matched[meant] = matched.pop(key)
        return matched

    @model_serializer(mode="wrap")
    def _leave_out_blanks(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        known = self.__pydantic_fields__
        return {
            name: value
            for name, value in serialize(self).items()
            if value or value not in _EMPTY or name not in known or known[name].is_required()
        }


class Named(Part):
    """A part with a field `name`, which a file may give alone in place of the whole group."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data


def _fault(error: ErrorDetails) -> Fault:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"])
    return Fault(path.removeprefix("."), _explained(error))


def _explained(error: ErrorDetails) -> str:
    given = error["input"]
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            name = str(error["loc"][-1])
            slip = nearest(name, map(str, given)) if isinstance(given, dict) else None
            cure = (
                _("Should {slip} be “{name}”?", slip=quoted(slip), name=name)
                if slip
                else _("Add “{name}”.", name=name)
            )
            return _("This is missing. {cure}", cure=cure)
        case "model_type" | "dict_type":
            return _("Use a group of fields in {{ }}, not {value}.", value=described(given))
        case "tuple_type" | "list_type":
            return _("Use a list in [ ], not {value}.", value=described(given))
        case "bool_type" | "bool_parsing":
            return _("Use true or false, not {value}.", value=described(given))
        case _:
            return f"{error['msg']}."
