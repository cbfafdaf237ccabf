"""60 people build on a shared `stompsheet serve`, by turns with and without packs being printed.

Each taps at random, once a second on average. Two hosts print packs without a pause, each of
monsters that are new, so that the workers are never idle. The people run on the same machine.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep
from urllib.parse import urlencode

from benchmarks.browsing import Browser, WizardPage
from benchmarks.serving import scratch_database
from benchmarks.timing import show
from tests.servers import serving

PEOPLE, HOSTS, MONSTERS_IN_A_PACK = 60, 2, 6
TURNS, SECONDS_A_TURN = 3, 8


class Hall:
    def __init__(self, url: str) -> None:
        self.waits: list[float] = []  # of the taps since the list was last replaced
        self.errors: list[Exception] = []
        self.packs = 0
        self.closed = Event()
        self._url = url

    def seat(self, number: int) -> WizardPage:
        browser = Browser(self._url)
        return WizardPage(browser, browser.surprise(), "powers" if number % 2 else "attributes")

    def build(self, page: WizardPage, random: Random) -> None:
        while not self.closed.wait(random.expovariate(1)):
            waits = self.waits
            try:
                waits.append(page.tap())
            except (RuntimeError, OSError, HTTPException) as error:
                self.errors.append(error)

    def print_packs(self, until: float) -> None:
        """At least one. A print that fails stops the benchmark."""
        host = Browser(self._url)
        while True:
            monsters = [host.surprise() for _ in range(MONSTERS_IN_A_PACK)]
            query = urlencode({"layout": "pack", "monster": monsters}, doseq=True)
            assert host.get(f"/print.pdf?{query}").startswith(b"%PDF")
            self.packs += 1
            if perf_counter() > until:
                return

    def keep_printing(self) -> None:
        with ThreadPoolExecutor(HOSTS) as hosts:
            list(hosts.map(self.print_packs, [perf_counter() + SECONDS_A_TURN] * HOSTS))

    def waits_during(self, work: Callable[[], object]) -> list[float]:
        waits = self.waits = []
        work()
        self.waits = []
        return waits


def measure(hall: Hall) -> tuple[list[float], list[float]]:
    quiet, printing = [], []
    pages = [hall.seat(number) for number in range(PEOPLE)]
    with ThreadPoolExecutor(PEOPLE) as people:
        building = people.map(hall.build, pages, map(Random, range(PEOPLE)))
        try:
            sleep(4)  # the server has just started, and is warming up
            for _ in range(TURNS):
                quiet += hall.waits_during(lambda: sleep(SECONDS_A_TURN))
                printing += hall.waits_during(hall.keep_printing)
        finally:
            hall.closed.set()
        list(building)
    return quiet, printing


def main() -> None:
    with TemporaryDirectory() as folder:
        settings = {"STOMPSHEET_DATABASE_URL": scratch_database(folder), "STOMPSHEET_URL": ""}
        with serving(folder, STOMPSHEET_SHARED="1", **settings) as server:
            hall = Hall(server.url)
            quiet, printing = measure(hall)
    slow_quiet, slow_printing = (quantiles(waits, n=20)[-1] for waits in (quiet, printing))
    show("95th percentile of live updates, printing against not", slow_printing, slow_quiet, 3)
    for name, waits in (("Printing", printing), ("Not printing", quiet)):
        print(
            f"  {name}: {len(waits)} taps, median {median(waits) * 1000:.1f} ms, "
            f"slowest {max(waits) * 1000:.0f} ms"
        )
    verdict = f"MISSED, first with {hall.errors[0]!r}" if hall.errors else "met"
    print(f"Errors, with {hall.packs} packs printed: {len(hall.errors)} (target 0: {verdict})")


if __name__ == "__main__":
    main()
