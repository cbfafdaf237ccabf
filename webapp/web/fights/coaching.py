"""What a fight on the ladder adds to the tracker: the coach's advice, and a verdict at its end."""

from dataclasses import dataclass

from webapp.core.fight.ladder import Advice, Rung, has_won, is_fair
from webapp.core.fight.tracker import Fight, Tracker
from webapp.storage.fights import get_fight, line_up_of
from webapp.web.access import db
from webapp.web.game_pages import pages_of


@dataclass(frozen=True)
class Verdict:
    """How a fight on the ladder came out."""

    won: bool
    counts: bool  # as a win. In the lesson, any win does.
    tip: str = ""


@dataclass(frozen=True)
class Coaching:
    """All that the tracker shows of the ladder."""

    rung: Rung
    is_lesson: bool
    is_top: bool
    advice: Advice | None
    verdict: Verdict | None

    @classmethod
    def of(cls, tracker: Tracker) -> "Coaching | None":
        """Return what to add to a fight, if it is on the ladder."""
        fight = tracker.fight
        ladder = pages_of(fight.game).ladder
        if not (ladder and (rung := ladder.rung(fight.rung))):
            return None
        verdict = None
        if not (fight.running or fight.pending):
            won = has_won(tracker)
            tip = "" if won else ladder.tip(reopened(fight))
            verdict = Verdict(won, won and counts_as_win(fight), tip)
        is_top = rung is ladder.rungs[-1]
        return cls(rung, rung is ladder.lesson, is_top, ladder.advice_in(tracker), verdict)


def reopened(fight: Fight, steps: int | None = None) -> Tracker:
    """Return a tracker that holds this many of a fight's latest steps, by default all."""
    return Tracker(get_fight(db(), fight.id, steps) or fight, line_up_of(db(), fight.id))


def counts_as_win(fight: Fight) -> bool:
    """Say whether a fight has earned its rung. Only one that is won needs all its steps read."""
    ladder = pages_of(fight.game).ladder
    if fight.running or not (ladder and ladder.rung(fight.rung) and has_won(reopened(fight, 1))):
        return False
    return fight.rung == ladder.lesson.key or is_fair(reopened(fight).fight)
