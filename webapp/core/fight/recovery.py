"""Wounds that outlast a fight, and the rests that heal them.

Wounds travel as answers to the next fight's first questions, so its record holds them and the
monster itself is never changed.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from webapp.core.document import M
from webapp.core.fight.commentary import Commentary, Phrase, Phrasebook
from webapp.core.fight.dice import Dice
from webapp.core.fight.questions import Answers, Number

A = TypeVar("A")
R = TypeVar("R")

WOUND_KEY = "wound-"  # how its questions' keys begin; each ends with the seat

Wounds = Mapping[str, int]  # how much of each `Hurt` a monster has, by its key


@dataclass(frozen=True)
class Hurt:
    """One kind of harm that lasts. At 0 a monster is whole, and it can't have more than `most`."""

    key: str  # it is stored, so it never changes
    label: str  # such as "Life lost"; it is stored too, so it is `lazy`
    most: int


@dataclass(frozen=True)
class Rest:
    """One way to heal between fights."""

    key: str
    label: str
    note: str  # its rule, in a sentence


class Recovery(ABC, Generic[M, R]):
    """One game's wounds and rests. `R` is its referee.

    The kit keeps every amount between 0 and its `most`, so these methods need not.
    """

    rests: Sequence[Rest]

    @abstractmethod
    def hurts(self, monster: M) -> Sequence[Hurt]:
        """Return the kinds of harm that this monster can take into a fight."""

    @abstractmethod
    def taken(self, fight: R, seat: int) -> Wounds:
        """Return what a seat would leave the fight with now, those that it came with included."""

    @abstractmethod
    def inflict(self, standing: Any, wounds: Wounds) -> None:
        """Put wounds on a fresh standing. Every kind is in `wounds`, and one at least is not 0."""

    @abstractmethod
    def rest(self, key: str, monster: M, wounds: Wounds, dice: Dice, log: Commentary) -> Wounds:
        """Return a hurt monster's wounds after one of the `rests`, and tell `log` how it went."""

    def bounded(self, monster: M, wounds: Wounds) -> dict[str, int]:
        """Return how much of each kind a monster has, within what it can have as it now is."""
        hurts = self.hurts(monster)
        return {each.key: max(min(wounds.get(each.key, 0), each.most), 0) for each in hurts}

    def parts(self, monster: M, wounds: Wounds, phrases: Phrasebook) -> list[Phrase]:
        """Word each kind that it has, such as "Life lost: 12"."""
        return [
            phrases("hurt-part", hurt=phrases.term(each.label), number=wounds[each.key])
            for each in self.hurts(monster)
            if wounds.get(each.key)
        ]

    def questions(self, monster: M, seat: int) -> tuple[Number, ...]:
        """Ask for the wounds that one fighter comes with."""
        return tuple(
            Number(_key(each.key, seat), each.label, most=each.most, rare=True)
            for each in self.hurts(monster)
        )

    def wounds_in(self, answers: Answers, monster: M, seat: int) -> dict[str, int]:
        """Return a seat's wounds, from answers that have been read."""
        if not any(key.startswith(WOUND_KEY) for key in answers):  # as in each simulated fight
            return {}
        return {each.key: int(answers.get(_key(each.key, seat), 0)) for each in self.hurts(monster)}


def wound_answers(wounds: Wounds, seat: int) -> dict[str, int]:
    """Return the answers that give these wounds to a seat."""
    return {_key(kind, seat): amount for kind, amount in wounds.items() if amount}


def without_wounds(answers: Mapping[str, A]) -> dict[str, A]:
    """Return all the other answers."""
    return {key: answer for key, answer in answers.items() if not key.startswith(WOUND_KEY)}


def _key(kind: str, seat: int) -> str:
    return f"{WOUND_KEY}{kind}-{seat}"
