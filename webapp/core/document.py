"""What every game's monster file has: the player's choices, and nothing derived from them."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import BeforeValidator, Field

from webapp.core.fields import (
    Name,
    Prose,
    described,
    read_choice,
    read_text,
    read_whole,
    read_yes_or_no,
    spellings,
)
from webapp.core.looks import Looks
from webapp.core.part import Part
from webapp.core.words import quoted, slug
from webapp.i18n import _
from webapp.i18n.formats import number

FORMAT = 1
ATTACHMENT = "monsters.json"  # the name of the monster file inside a PDF
PICTURE_LIMIT = 2_000_000
PLAYER_LIMIT = 40
ATTACK_LIMIT = 300  # characters, for an attack in one line

# What `picture` starts with, before a photo's key, while the photo itself is left in storage.
PHOTO_REFERENCE = "photo:"

_PICTURE = re.compile(
    r"data:image/(?:png|jpeg|webp);base64,[A-Za-z0-9+/]+={0,2}|" + PHOTO_REFERENCE + "[0-9a-f]{32}"
)
_AS_PRINTED = re.compile(r'\s*(\d+) ?(?:["″”]|\((\d+)\))\s*')  # such as 8" or 53 (30)


def read_format(value: object) -> int:
    """Read a file's format number, and refuse one from a newer release."""
    version = read_whole(value, 1, 1_000_000)
    if version > FORMAT:
        raise ValueError(
            _(
                "A newer Stompsheet made this file: it has format {version}, and this one "
                "reads up to format {format}. Update Stompsheet to open it.",
                version=version,
                format=FORMAT,
            )
        )
    return version


def read_player(value: object) -> str:
    """Read a player's name."""
    return read_text(value, PLAYER_LIMIT, one_line=True)


def _read_picture(value: object) -> str:
    if isinstance(value, str) and len(value) > PICTURE_LIMIT:
        raise ValueError(
            _(
                "A picture may take {picture_limit} characters. Use a smaller one.",
                picture_limit=number(PICTURE_LIMIT),
            )
        )
    if not isinstance(value, str) or (value and not _PICTURE.fullmatch(value)):
        raise ValueError(
            _("Use a PNG, JPEG or WebP as a base64 “data:” address, or leave this out.")
        )
    return value


@dataclass(frozen=True)
class Givable:
    """A value that a game master's own monster may be given, in place of the one worked out."""

    label: str
    allowed: range | None = None  # None for a yes or no
    in_brackets: str = ""  # the value that books print after this one, as in "53 (30)"

    def read(self, value: object) -> int:
        """Read a value for it."""
        if self.allowed is None:
            return read_yes_or_no(value)
        return read_whole(value, self.allowed[0], self.allowed[-1])


def _names_of(givable: Mapping[str, Givable]) -> dict[str, str]:
    return spellings(givable, {each.label: name for name, each in givable.items()})


def _read_given(givable: Mapping[str, Givable], value: object) -> dict[str, int]:
    if not isinstance(value, dict):
        raise ValueError(_("Use a group of fields in {{ }}, not {value}.", value=described(value)))
    names = _names_of(givable)
    given: dict[str, int] = {}
    for written, amount in value.items():
        name = read_choice(written, names)
        other = givable[name].in_brackets
        try:
            if printed := _AS_PRINTED.fullmatch(str(amount)):
                amount, aside = printed.groups()
                if other and aside:
                    given.setdefault(other, givable[other].read(aside))
            if amount is not None:
                given[name] = givable[name].read(amount)
        except ValueError as error:
            raise ValueError(f"{quoted(written)}: {error}") from None
    return given


class Monster(Part):
    """A document. One that breaks its game's rules is still a document; its report says so."""

    format: Annotated[int, BeforeValidator(read_format)] = FORMAT
    system: str
    name: Name
    notes: Prose = ""
    looks: Looks = Field(default_factory=Looks)
    picture: Annotated[str, BeforeValidator(_read_picture)] = ""

    later_fields: ClassVar[Mapping[str, Callable[[object], object]]] = {
        "player": read_player,
        "npc": read_yes_or_no,
    }
    givable: ClassVar[Mapping[str, Givable]] = {}  # what its field `given` may hold

    @classmethod
    def __pydantic_init_subclass__(cls, **settings: object) -> None:
        if cls.givable:
            cls.later_fields = {**cls.later_fields, "given": partial(_read_given, cls.givable)}

    @property
    def npc(self) -> bool:
        """Whether it is a game master's own, which no budget, cap or ban binds."""
        return bool(self.__pydantic_extra__ and self.later_field("npc"))

    @property
    def given(self) -> Mapping[str, int]:
        """The values that stand in place of those worked out. Only an NPC has any."""
        if not (self.npc and self.givable):
            return {}
        groups = (*self._given_elsewhere().values(), self.later_field("given") or {})
        return {name: value for group in groups for name, value in group.items()}

    def _given_elsewhere(self) -> dict[str, dict[str, int]]:
        """The values that an NPC has outside `given`, by the field that holds them."""
        found = {}
        for key in self.__pydantic_extra__ or () if self.npc else ():
            with suppress(ValueError):
                found[key] = _read_given(self.givable, self._to_give_in(key))
        return {key: values for key, values in found.items() if values}

    def _to_give_in(self, key: str) -> dict[str, object]:
        """A file may have a value as a field of its own, or under `derived` as a report does."""
        extra = self.__pydantic_extra__ or {}
        if key in self.later_fields or key not in extra:
            return {}
        is_group = slug(key) == "derived" and isinstance(extra[key], dict)
        names, values = _names_of(self.givable), extra[key] if is_group else {key: extra[key]}
        return {name: value for name, value in values.items() if slug(name) in names}

    def changed(self, **fields: object) -> Self:
        """Return a copy with other values. A new `given` replaces all that it was given."""
        if "given" in fields and (elsewhere := self._given_elsewhere()):
            return self.without(*elsewhere).changed(**fields)
        return super().changed(**fields)

    def without(self, *unknown: str) -> Self:
        """Return a copy that lacks these unknown fields."""
        return self.read({key: value for key, value in self if key not in unknown})

    def unknown_fields(self, path: str = "") -> Iterator[tuple[str, str | None]]:
        """Yield those of a part, but for any that give an NPC its values."""
        counting = self._given_elsewhere()
        return (each for each in super().unknown_fields(path) if each[0] not in counting)

    def why_unread(self, key: str) -> str:
        """Say what is wrong with an unknown field's value, if its name is one that could count."""
        try:
            _read_given(self.givable, self._to_give_in(key) if self.npc else {})
        except ValueError as error:
            return str(error)
        return super().why_unread(key)

    @property
    def player(self) -> str:
        """Whose monster it is, or nothing."""
        return self.later_field("player") or ""

    @property
    def title(self) -> str:
        """What to call it, even before it has a name."""
        return self.name or _("Nameless monster")

    @property
    def photo_key(self) -> str:
        """A name that is its photo's alone, or nothing if it has no photo."""
        if self.holds_photo:
            return sha256(self.picture.encode()).hexdigest()[:32]
        return self.picture.removeprefix(PHOTO_REFERENCE)

    @property
    def holds_photo(self) -> bool:
        """Whether it has a photo itself, and not just a reference to one."""
        return self.picture.startswith("data:")

    @property
    def secrets(self) -> list[tuple[str, str]]:
        """What a game master keeps from the players, each with its heading."""
        return [(_("Notes"), self.notes)] if self.notes else []

    def without_secrets(self) -> Self:
        """Return it without those, and without unknown fields, which might hold anything."""
        later = {name: value for name in self.later_fields if (value := self.later_field(name))}
        given = {"given": dict(self.given)} if self.given else {}
        return self.read({**vars(self), **later, **given, "notes": ""})

    def referring_to_photo(self) -> Self:
        """Return it with a short reference in the place of its photo."""
        if not self.holds_photo:
            return self
        return self.model_copy(update={"picture": PHOTO_REFERENCE + self.photo_key})


M = TypeVar("M", bound=Monster)


def monster_file(monsters: Sequence[Monster]) -> bytes:
    """Write the monster file: one monster stands alone, and any other number as a list."""
    data = [monster.to_data() for monster in monsters]
    text = json.dumps(data[0] if len(data) == 1 else data, ensure_ascii=False, indent=2)
    return f"{text}\n".encode()
