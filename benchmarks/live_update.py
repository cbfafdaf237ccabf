"""A live update that changes and saves a monster, against bare Flask routes on the same server.

`python -m benchmarks.live_update FOLDER` compares it with an earlier version's code in that folder.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.browsing import Browser, WizardPage
from benchmarks.serving import BARE_APP, BARE_ROUTE, Site, running_site, scratch_database
from benchmarks.timing import medians, seconds, show
from tests.servers import serving
from webapp.storage.monsters import get_monster

TARGET = 5
ROUNDS = 1500
MONSTER, STEPS = "monster-island.snail", ("attributes", "powers")


def measure(site: Site, slug: str) -> None:
    browser = Browser(site.url)
    monster_id = browser.copy(MONSTER)
    ours, route, app = medians(
        WizardPage(browser, monster_id, slug).tap,
        partial(seconds, partial(browser.get, BARE_ROUTE)),
        partial(seconds, partial(browser.get, BARE_APP)),
        rounds=ROUNDS,
    )
    assert get_monster(site.db, monster_id).revision > ROUNDS, "Some taps saved nothing."
    show(f"A tap on the {slug} step, to a bare route in our app", ours, route, TARGET)
    show(f"A tap on the {slug} step, to a bare route in an empty app", ours, app, TARGET)


@contextmanager
def served_from(code: Path) -> Iterator[str]:
    with TemporaryDirectory() as data:
        settings = {"PYTHONPATH": str(code), "STOMPSHEET_DATABASE_URL": scratch_database(data)}
        with serving(data, cwd=code, **settings) as server:
            yield server.url


def compare_with(earlier: Path) -> None:
    """Each has a server of its own, since one that has just answered is quicker."""
    ours, peer = Path(__file__).parent.parent, earlier.resolve()
    with served_from(ours) as first, served_from(ours) as second, served_from(peer) as third:
        browsers = Browser(first), Browser(second, "es"), Browser(third)
        for slug in STEPS:
            pages = (WizardPage(each, each.copy(MONSTER), slug) for each in browsers)
            english, spanish, before = medians(*(page.tap for page in pages), rounds=ROUNDS)
            show(f"A tap on the {slug} step, to the earlier version's", english, before, 1.1)
            show("The same in Spanish, to the earlier version's English", spanish, before, 1.1)


if __name__ == "__main__":
    if sys.argv[1:]:
        compare_with(Path(sys.argv[1]))
    else:
        with running_site() as site:
            for step in STEPS:
                measure(site, step)
