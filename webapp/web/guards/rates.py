"""How fast one address, and one browser at it, may ask for things from a shared site.

Each server counts for itself, in memory: a count that is lost only makes it generous for a while.
"""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from threading import Lock
from time import monotonic

from flask import Flask, current_app, request, session

from webapp.i18n import _, lazy, ngettext
from webapp.workers.pool import Busy

_MINUTE, _HOUR = 60, 3_600
_COUNTS_KEPT = 50_000
_ROUNDING = 1e-6


@dataclass(frozen=True, eq=False)
class Rate:
    """An allowance, which can be spent all at once and comes back evenly over `seconds`.

    A club shares one address. The smaller allowance of a browser keeps one child from using it up.
    """

    per_address: int
    per_browser: int
    seconds: int
    trouble: str


REQUESTS = Rate(60_000, 3_000, _MINUTE, lazy("That is faster than we can keep up with."))
WRONG_LINKS = Rate(120, 10, _MINUTE, lazy("That is a lot of wrong codes and links."))
NEW_THINGS = Rate(10_000, 2_000, _HOUR, lazy("That is a lot of new monsters, tables and fights."))
HEAVY_WORK = Rate(600, 60, _MINUTE, lazy("That is a lot of printing, simulating and uploading."))


class TooFast(Busy):
    """An allowance is spent. The same request will do after `seconds`."""

    seconds = 1


class Ledger:
    """For each allowance in use it keeps one number: when it will be whole again."""

    def __init__(self, clock: Callable[[], float] = monotonic, size: int = _COUNTS_KEPT) -> None:
        self._clock = clock
        self._size = size
        self._whole_at: OrderedDict[tuple[Rate, str], float] = OrderedDict()
        self._lock = Lock()

    def spend(self, rate: Rate, address: str, browser: str | None, amount: int = 1) -> float:
        """Spend from both allowances and return 0, or from neither and return how long to wait."""
        shares = [((rate, address), rate.per_address)]
        if browser:
            shares.append(((rate, browser), rate.per_browser))
        with self._lock:
            now = self._clock()
            after = {
                key: max(self._whole_at.get(key, now), now) + amount * rate.seconds / allowance
                for key, allowance in shares
            }
            if (wait := max(after.values()) - now - rate.seconds) > _ROUNDING:
                return wait
            for key, whole_at in after.items():
                self._whole_at[key] = whole_at
                self._whole_at.move_to_end(key)
            while len(self._whole_at) > self._size:
                self._whole_at.popitem(last=False)
        return 0


def install(app: Flask) -> None:
    """Count every request, on a shared site."""
    if app.config["SHARED"]:
        app.extensions["rates"] = Ledger()
        app.before_request(_count_request)


def spend(rate: Rate, amount: int = 1) -> None:
    """Charge this request's sender, or raise `TooFast`. A negative amount pays them back."""
    ledger: Ledger | None = current_app.extensions.get("rates")
    if ledger is None:
        return
    address = _household(request.remote_addr or "")
    if wait := ledger.spend(rate, address, session.get("collection"), amount):
        refusal = TooFast(f"{rate.trouble} {_how_long(wait)}")
        refusal.seconds = ceil(wait)
        raise refusal


def _how_long(wait: float) -> str:
    if wait < _MINUTE:
        return _("Wait a moment, and try again.")
    return ngettext(
        "Wait about {count} minute, and try again.",
        "Wait about {count} minutes, and try again.",
        ceil(wait / _MINUTE),
    )


def _count_request() -> None:
    # Reading the session would mark a static file as depending on the cookie.
    if not request.path.startswith("/static/"):
        spend(REQUESTS)


@lru_cache(maxsize=1_024)
def _household(address: str) -> str:
    """With IPv6, one home has a whole /64 of addresses to pick from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
