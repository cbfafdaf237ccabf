"""Taps in every game's wizard and fights, against the tenth of a second that feels instant."""

from functools import partial
from random import Random
from statistics import median, quantiles
from typing import Any

from benchmarks.browsing import Browser, WizardPage
from benchmarks.serving import Site, running_site
from benchmarks.timing import medians, seconds, show
from tests.fights import random_move, ring_of
from webapp.app import GAME_PAGES
from webapp.core.game import Game
from webapp.errors import Refusal
from webapp.games.registry import all_games
from webapp.storage.fights import get_fight, line_up_of
from webapp.web.access import starter_ref
from webapp.web.fights.access import PREFIX

INSTANT = 0.1
FIGHT_TAPS = 100


def wizard(browser: Browser, game: Game[Any]) -> None:
    monster_id = browser.copy(starter_ref(game.key, game.mascot.key))
    waits = {}
    for step in GAME_PAGES[game.key].steps:
        (waits[step.slug],) = medians(WizardPage(browser, monster_id, step.slug).tap, rounds=41)
    slowest = max(waits, key=waits.__getitem__)
    show(f"{game.title}, a live update on its slowest step ({slowest})", waits[slowest], INSTANT, 1)


def fight(site: Site, browser: Browser, game: Game[Any], random: Random) -> list[float]:
    """Two random starters make random moves. A tap is its post and then the page that follows."""
    refs = [starter_ref(game.key, each.key) for each in random.sample(game.starters, 2)]
    browser.post("/fights", {"monster": refs})
    path = browser.location
    fight_id = path.split("/")[2]
    line_up = line_up_of(site.db, fight_id)
    browser.get(path)

    def tap(fields: dict[str, object]) -> None:
        browser.post(f"{path}/move", fields)
        browser.get(path)

    waits: list[float] = []
    while len(waits) < FIGHT_TAPS / 2:
        stored = get_fight(site.db, fight_id, steps=1)
        ring, last = ring_of(line_up, stored.seed), stored.played[-1].step
        view = ring.view(last)
        if view.ending:
            break
        move = random_move(view, random)
        try:
            ring.play(last, move)
        except Refusal:  # random answers may not go together
            continue
        answers = {PREFIX + key: answer for key, answer in move.answers.items()}
        fields = {"revision": stored.revision, "offer": move.offer, **answers}
        waits.append(seconds(partial(tap, fields)))
    return waits


def tracker(site: Site, browser: Browser, game: Game[Any]) -> None:
    random, waits = Random(1), []
    while len(waits) < FIGHT_TAPS:
        waits += fight(site, browser, game, random)
    slow = quantiles(waits, n=20)[-1]
    show(f"{game.title}, 95th percentile of taps in a fight", slow, INSTANT, 1)
    print(f"  {len(waits)} taps, median {median(waits) * 1000:.1f} ms")


def main() -> None:
    with running_site() as site:
        browser = Browser(site.url)
        for game in all_games():
            wizard(browser, game)
            tracker(site, browser, game)


if __name__ == "__main__":
    main()
