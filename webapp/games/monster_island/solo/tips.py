"""One thing to do better next time, from what happened in a lost fight."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from webapp.core.fight.commentary import Phrase
from webapp.core.fight.ladder import FOE, HERO
from webapp.core.fight.tracker import Tracker
from webapp.games.monster_island.fight import allowed
from webapp.games.monster_island.rules.actions import ADVANTAGE, Action
from webapp.games.monster_island.solo.coach import brawl_in
from webapp.i18n import _, ngettext

_A_HABIT = 2  # what happened this often is worth a word
_MISSES = ("miss", "near-miss", "wild-miss")


def tip(tracker: Tracker) -> str:
    """Return the tip that would have helped the most."""
    return next(_tips(tracker))


def _tips(tracker: Tracker) -> Iterator[str]:
    """Yield each that fits. What the player chose comes before what the foe and the dice did."""
    fight = brawl_in(tracker)
    me, foe = fight.contenders[HERO], fight.contenders[FOE]
    told = Counter(
        (line.seat, line.text.key)
        for each in tracker.fight.played
        for line in each.step.lines
        if isinstance(line.text, Phrase)
    )
    misses, turns = sum(told[HERO, key] for key in _MISSES), fight.state.round
    attacks = misses + told[HERO, "hit"] + told[HERO, "squeeze"]
    lost_turns = told[HERO, "turn-dazed"] + told[HERO, "still-held"] + told[HERO, "escaped"]
    if told[HERO, "lava"]:
        yield _("The lava burned you. Fight far from it, so that you can’t be pushed in.")
    if told[HERO, "geyser"]:
        yield _("A geyser got you. Fight far from them, so that you can’t be pushed in.")
    if told[HERO, "quicksand"] or told[HERO, "drowning"]:
        yield _("You got stuck. Stay on dry, firm ground.")
    if (unused := _blasts_unused(tracker)) >= _A_HABIT:
        yield ngettext(
            "Your Blast was ready {count} time, and you didn’t fire. Use it whenever you can!",
            "Your Blast was ready {count} times, and you didn’t fire. Use it whenever you can!",
            unused,
        )
    if 2 * (attacks + lost_turns) < turns:
        yield _("You hardly attacked. Only attacks take Life, so try one in every turn!")
    if (bounces := told[FOE, "unhurt"]) >= _A_HABIT:
        yield ngettext(
            "{count} hit bounced off. Pick attacks with more dice, such as Piledriver.",
            "{count} hits bounced off. Pick attacks with more dice, such as Piledriver.",
            bounces,
        )
    if told[HERO, "held"]:
        yield _("{foe} grabbed you. When a Grab is coming, Block it!", foe=foe.name)
    if misses >= _A_HABIT and 2 * misses >= attacks:
        yield ngettext(
            "You missed {count} time. Get close, or Show off first for +{bonus} to hit.",
            "You missed {count} times. Get close, or Show off first for +{bonus} to hit.",
            misses,
            bonus=ADVANTAGE,
        )
    if told[HERO, "dazed"]:
        yield _("A big hit dazed you. Armor, Health and Mind all make that harder.")
    yield _(
        "{foe} had {left} Life left. Rest when you are low: it gives you {health} back.",
        foe=foe.name,
        left=max(0, fight.state.seats[FOE].life),
        health=me.health,
    )


def _blasts_unused(tracker: Tracker) -> int:
    """In how many turns the hero could have fired a Blast that is its best attack, and did not."""
    maneuvers = brawl_in(tracker).contenders[HERO].maneuvers
    blast = maneuvers.get(Action.BLAST)
    if not blast or blast.dice <= maneuvers[Action.STRIKE].dice:
        return 0
    ready, fired = set(), set()
    for before, after in pairwise(each.step for each in tracker.fight.played):
        fight = brawl_in(tracker, before)
        me = fight.state.chooser
        if me.seat == HERO and not (fight.state.hit or allowed.why_not_attack(fight, me, blast)):
            ready.add(fight.state.round)
            if after.move.offer.startswith(Action.BLAST):
                fired.add(fight.state.round)
    return len(ready - fired)
