"""The one kind of error that is shown to people: it says where, what, and the cure."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong. `field` is a path such as `powers[0].level`, or empty."""

    field: str
    message: str

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else str(self.message)


class Refusal(Exception):
    """We cannot do what was asked. Commands exit with 2, and routes answer with a 4xx."""

    def __init__(self, message: str, field: str = "", more: Iterable[Fault] = ()) -> None:
        super().__init__(str(message), field, tuple(more))
        self.faults: tuple[Fault, ...] = (Fault(field, str(message)), *self.args[2])

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> "Refusal":
        """Return one refusal for several faults."""
        first, *more = faults
        return cls(first.message, first.field, more)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def __reduce__(self) -> tuple[object, ...]:
        """So that any subclass comes back whole from a worker, whatever its `__init__` takes."""
        return type(self).__new__, (type(self), *self.args), vars(self)


@contextmanager
def refused_as(field: str) -> Iterator[None]:
    """Turn the `ValueError` that a reader of one value raises into a refusal of `field`."""
    try:
        yield
    except ValueError as error:
        raise Refusal(str(error), field) from None
