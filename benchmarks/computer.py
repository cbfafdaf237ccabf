"""What the computer costs: cunning's reply against a tap, and a smart fight against the release's.

`python -m benchmarks.computer FOLDER` compares with the first release's code in that folder.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from benchmarks.browsing import Browser
from benchmarks.map_taps import GAME, taps
from benchmarks.serving import Site, running_site
from benchmarks.timing import seconds, show
from tests.fights import ring_of
from webapp.storage.fights import get_fight, line_up_of
from webapp.web.access import starter_ref
from webapp.web.fights.access import PREFIX

REPLIES = 100
ROUNDS = 5
FIGHTS = 200  # for each pair of starters that are next to each other

# Each version plays in a process of its own, from cold, as a worker would.
_SCRIPT = """
import json, sys, time
try:
    from webapp.core.fight.simulation import simulate
    from webapp.games.monster_island import GAME
    monsters, game = [each.monster for each in GAME.starters], [GAME]
except ImportError:
    from webapp.systems.fighting.simulation import simulate
    from webapp.systems.monster_island.ruleset import RULESET
    monsters, game = [each.monster for each in RULESET.starters], []
numbers, began = range(int(sys.argv[1])), time.process_time()
pairs = list(zip(monsters, monsters[1:]))
tallies = [simulate(*game, pair, numbers, 1, sys.argv[2]) for pair in pairs]
each = (time.process_time() - began) / len(pairs) / len(numbers)
print(json.dumps([each, [tally.wins for tally in tallies]]))
"""


def replies(site: Site) -> Iterator[float]:
    """The seconds of each tap that cunning answers: the post, its reply, and the page."""
    browser, random = Browser(site.url), Random(1)

    def tap(path: str, fields: dict[str, object]) -> None:
        browser.post(f"{path}/move", fields)
        browser.get(path)

    while True:
        refs = [starter_ref(GAME.key, each.key) for each in random.sample(GAME.starters, 2)]
        answers = {f"{PREFIX}map": random.choice(GAME.referee().maps), f"{PREFIX}level": "cunning"}
        browser.post("/fights", {"monster": refs, "computer": 1, **answers})
        path = browser.location
        fight_id = path.split("/")[2]
        line_up, stored = line_up_of(site.db, fight_id), get_fight(site.db, fight_id, steps=1)
        browser.get(path)
        while move := ring_of(line_up, stored.seed).suggest(stored.played[-1].step):
            answers = {PREFIX + key: answer for key, answer in move.answers.items()}
            fields = {"revision": stored.revision, "offer": move.offer, **answers}
            wait, before = seconds(partial(tap, path, fields)), stored.played[-1].step.number
            stored = get_fight(site.db, fight_id, steps=1)
            if stored.played[-1].step.number > before + 1:
                yield wait


def measure_replies() -> None:
    with running_site() as site:
        plain = (wait for wait, _ in taps(site, 2, on_a_map=False))
        ours, peer = zip(*islice(zip(replies(site), plain, strict=True), REPLIES), strict=True)
    show("A tap and cunning's reply, against a tap with no map", mean(ours), mean(peer), 5)
    slow, slow_peer = (quantiles(each, n=20)[-1] for each in (ours, peer))
    show("The same, at the 95th percentile", slow, slow_peer, 5)


def fights_in(folder: Path, tactics: str, fights: int) -> tuple[float, list[list[int]]]:
    """The CPU seconds of one fight, and each pair's wins."""
    command = [sys.executable, "-B", "-c", _SCRIPT, str(fights), tactics]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return tuple(json.loads(subprocess.check_output(command, cwd=folder, env=environment)))


def compare_with(release: Path) -> None:
    both = Path(__file__).parent.parent, release.resolve()
    rounds = [[fights_in(each, "smart", FIGHTS)[0] for each in both] for _ in range(ROUNDS)]
    ours, peer = map(median, zip(*rounds, strict=True))
    show("A smart fight, against the first release's", ours, peer, 2)
    (_, wins), (_, old_wins) = (fights_in(each, "slugfest", FIGHTS // 4) for each in both)
    print(f"Seeded slugfests come out {'the same' if wins == old_wins else 'DIFFERENTLY'}.")


if __name__ == "__main__":
    if sys.argv[1:]:
        compare_with(Path(sys.argv[1]))
    else:
        measure_replies()
