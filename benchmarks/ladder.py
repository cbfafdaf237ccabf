"""How often each starter wins each rung of the ladder, by always taking the coach's move.

The fights go through the tracker, just as the site's do. They are first tries, with no power-up.
"""

import sys
from itertools import count

from webapp.core.fight.ladder import has_won
from webapp.core.fight.simulation import Share
from webapp.core.fight.tracker import Fight, Tracker
from webapp.games.monster_island import GAME
from webapp.games.monster_island.solo import LADDER

FIGHTS = 60  # for each starter on the first rung
FEWER = 5  # times as few on the others
TARGET = 0.8


def followed(rung, hero, seed, losses=0):
    """Play one fight to its end as the coach says."""
    bout = LADDER.bout(rung, hero, losses=losses)
    blank = Fight("", GAME, "", None, "", 2, seed, rung=rung.key, coached=True)
    fight = LADDER.begin(blank, hero, bout)
    tracker = Tracker(fight, (hero, bout.foe))
    while tracker.fight.running:
        if tracker.computers_go:
            tracker.let_computer_play()
        else:
            tracker.play(LADDER.advice_in(tracker).move)
    return tracker


def shares_on(rung, fights, seeds, losses=0):
    for starter in GAME.starters:
        played = (followed(rung, starter.monster, next(seeds), losses) for _ in range(fights))
        yield starter.key, Share(sum(map(has_won, played)), fights)


def report(title, shares):
    total = Share(*map(sum, zip(*((s.wins, s.fights) for s in shares.values()), strict=True)))
    worst = min(shares, key=lambda key: shares[key].share)
    print(f"{title}: {total} of {total.fights}; the worst is {worst}, with {shares[worst]}")
    print("  " + ", ".join(f"{key} {each.share:.0%}" for key, each in shares.items()), flush=True)
    return shares[worst].share


def main(fights):
    seeds, few = count(1_000_000), max(1, fights // FEWER)
    first, *others = LADDER.rungs
    worst = report(first.key, dict(shares_on(first, fights, seeds)))
    print(f"  target {TARGET:.0%} with any starter: {'met' if worst >= TARGET else 'MISSED'}")
    for rung in (*others, LADDER.lesson):
        report(rung.key, dict(shares_on(rung, few, seeds)))
    report(f"{others[-1].key}, after 5 losses", dict(shares_on(others[-1], few, seeds, 5)))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else FIGHTS)
