"""Playing alone: a first lesson, a ladder of foes, and the coach who goes along.

Each is an ordinary duel with the computer, whose `Fight.rung` says which. Who has beaten whom is
worked out from those fights, and is stored nowhere else.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import Generic

from webapp.core.document import M
from webapp.core.fight.moves import JOIN, OVERRULINGS, Move
from webapp.core.fight.questions import Answers
from webapp.core.fight.tracker import Fight, Tracker

HERO, FOE = 0, 1  # their seats
_COMPUTERS = frozenset({FOE})
_SEEDS, _MOST_SEEDS, _MOST_REHEARSALS = 2**31, 200, 25


@dataclass(frozen=True)
class Rung:
    """One foe to beat. Its words are lazy."""

    key: str  # stored fights hold it, so it never changes
    foe: str
    land: str  # the key of its map
    prize: str  # the title on its certificate


@dataclass(frozen=True)
class Bout(Generic[M]):
    """The foe of one fight, and the answers to that fight's first questions."""

    foe: M
    answers: Answers


@dataclass(frozen=True)
class Advice:
    """What the coach says about the choice, or the roll, that the hero faces."""

    words: str
    move: Move | None = None  # none where dice are to be rolled
    label: str = ""  # of the button that makes the move
    idea: str = ""  # the name of the one new thing that it teaches, if it does
    leads: bool = False  # the other moves are kept out of sight, and each roll is explained


@dataclass(frozen=True)
class Kit:
    """What a lesson on a real table needs."""

    dice: int
    inches: int  # between the figures, at the start


class Ladder(ABC, Generic[M]):
    """One game's lesson, its foes from the gentlest up, and what its coach says."""

    lesson: Rung
    rungs: tuple[Rung, ...]

    @abstractmethod
    def bout(self, rung: Rung, hero: M, *, on_map: bool = True, losses: int = 0) -> Bout[M]:
        """Return the fight that a hero gets on a rung, after so many losses there."""

    @abstractmethod
    def kit(self, hero: M) -> Kit:
        """Return what to set out on the table for the lesson."""

    @abstractmethod
    def advice(self, tracker: Tracker) -> Advice | None:
        """Return what the coach says now. It is asked only while the hero must choose or roll."""

    @abstractmethod
    def tip(self, tracker: Tracker) -> str:
        """Return one thing to learn from a fight that was not won. It must hold all its steps."""

    @abstractmethod
    def staged(self, tracker: Tracker) -> Fight | None:
        """Return a new fight as the hero will find it, or None unless the hero goes first."""

    @abstractmethod
    def opens_well(self, rehearsal: Tracker) -> bool:
        """Play the first moves of a staged fight, and say whether they make a good start."""

    def rung(self, key: str) -> Rung | None:
        """Return the rung, or the lesson, that has this key."""
        return next((each for each in (self.lesson, *self.rungs) if each.key == key), None)

    def advice_in(self, tracker: Tracker) -> Advice | None:
        """Return what the coach says, if it is there and the hero has something to do."""
        fight, view = tracker.fight, tracker.view
        if pending := fight.pending:
            is_heros = pending.need.who == tracker.ring.referee.names[HERO]
        else:
            is_heros = view is not None and view.acting == HERO and not tracker.computers_go
        return self.advice(tracker) if fight.coached and is_heros else None

    def begin(self, fight: Fight, hero: M, bout: Bout[M]) -> Fight:
        """Begin a fight, and draw new seeds from its own until the dice give a good start.

        So the hero moves first, and yet no rule is bent.
        """
        monsters, luck = (hero, bout.foe), Random(fight.seed)
        # The start waits for no real dice, and the computer must not act in it.
        unseen = replace(fight, real_dice=False, computer=frozenset())
        staged: list[Fight] = []
        for _try in range(_MOST_SEEDS):
            seed = int(luck.random() * _SEEDS)
            tracker = Tracker(replace(unseen, seed=seed), monsters, fight.collection)
            tracker.begin(bout.answers)
            if found := self.staged(tracker):
                staged.append(replace(found, computer=_COMPUTERS))
                if len(staged) == _MOST_REHEARSALS or self.opens_well(
                    Tracker(staged[-1], monsters)
                ):
                    break
        begun = staged[-1] if staged else tracker.fight
        return replace(begun, real_dice=fight.real_dice, computer=_COMPUTERS)


def has_won(tracker: Tracker) -> bool:
    """Say whether the hero is a fight's winner, by whatever means."""
    ending = tracker.ring.at(tracker.last.state).ending() if tracker.fight.played else None
    return ending is not None and HERO in ending.winners


def is_fair(fight: Fight) -> bool:
    """Say whether the computer kept its foe, with no help sent for and nothing overruled."""
    offers = {each.step.move.offer for each in fight.played}
    return FOE in fight.computer and offers.isdisjoint((JOIN, *OVERRULINGS))
