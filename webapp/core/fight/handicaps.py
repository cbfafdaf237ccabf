"""A head start for one fighter in one fight. Pages call it a power-up, which is kinder.

It travels as answers to the fight's first questions, so a rematch keeps it and the monster itself
is never changed.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from webapp.core.fight.commentary import Phrase, Phrasebook
from webapp.core.fight.questions import Answers, Number
from webapp.i18n import _

A = TypeVar("A")

HANDICAP_KEY = "extra-"  # how its questions' keys begin; each ends with the seat
MOST_LIFE, MOST_BONUS = 9_999, 999


@dataclass(frozen=True, slots=True)
class Handicap:
    """What is added to a fighter's Life, to its rolls to hit, and to its damage rolls."""

    life: int = 0
    to_hit: int = 0
    damage: int = 0

    def __bool__(self) -> bool:
        return bool(self.life or self.to_hit or self.damage)

    def parts(self, phrases: Phrasebook) -> list[Phrase]:
        """Word each part that it has, such as "+10 Life"."""
        return [
            phrases(f"{HANDICAP_KEY}{part}", number=number)
            for part, number in self._by_part()
            if number
        ]

    def worded(self, phrases: Phrasebook) -> Phrase:
        """Word the whole, such as "Power-up: +10 Life, +1 to hit"."""
        return phrases("power-up", parts=self.parts(phrases))

    def _by_part(self) -> tuple[tuple[str, int], ...]:
        return ("life", self.life), ("to-hit", self.to_hit), ("damage", self.damage)


NO_HANDICAP = Handicap()


def handicap_questions(seat: int, name: str) -> tuple[Number, ...]:
    """Ask for one fighter's handicap."""
    return (
        Number(
            f"{HANDICAP_KEY}life-{seat}",
            _("{name}'s extra Life", name=name),
            most=MOST_LIFE,
            rare=True,
        ),
        Number(
            f"{HANDICAP_KEY}to-hit-{seat}",
            _("{name}'s bonus to hit", name=name),
            most=MOST_BONUS,
            rare=True,
        ),
        Number(
            f"{HANDICAP_KEY}damage-{seat}",
            _("{name}'s bonus to damage", name=name),
            most=MOST_BONUS,
            rare=True,
        ),
    )


def handicap_in(answers: Answers, seat: int) -> Handicap:
    """Return a seat's handicap, from answers that have been read."""
    if not answers:
        return NO_HANDICAP
    parts = ("life", "to-hit", "damage")
    return Handicap(*(int(answers.get(f"{HANDICAP_KEY}{part}-{seat}", 0)) for part in parts))


def handicap_answers(handicaps: Iterable[Handicap]) -> dict[str, int]:
    """Return the answers that give these handicaps to the seats, in order."""
    return {
        f"{HANDICAP_KEY}{part}-{seat}": number
        for seat, handicap in enumerate(handicaps)
        for part, number in handicap._by_part()
        if number
    }


def without_handicaps(answers: Mapping[str, A]) -> dict[str, A]:
    """Return all the other answers."""
    return {key: answer for key, answer in answers.items() if not key.startswith(HANDICAP_KEY)}
