"""The ways across an island: what each costs, and what it meets. They know nothing of a fight."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from webapp.core.fight import hexes
from webapp.core.fight.maps import Land
from webapp.games.monster_island.rules.islands import GEYSER, LAVA, OCEAN, OPEN, QUICKSAND, SWAMP
from webapp.games.monster_island.rules.powers import FLYING, MOVEMENTS, WALKING
from webapp.games.monster_island.rules.terrain import SWAMP_COST

# How much each hazard is to be avoided. Only their order and their sums matter.
RISKS = {LAVA: 5, QUICKSAND: 4, GEYSER: 3}
NO_WAY = 255  # in place of the inches to a place


class Route(NamedTuple):
    """One way to a place."""

    path: tuple[int, ...]  # the places after the start; a jump has just its landing
    inches: int  # of movement that it uses up
    risk: int = 0
    meets: tuple[str, ...] = ()  # the hazards that the risk is made of


Routes = Mapping[int, Sequence[Route]]


def hazard_of(before: str, terrain: str, flying: bool = False) -> str:
    """Return the hazard, if any, of going from one kind of terrain on to another."""
    if terrain == GEYSER:
        return terrain
    is_touched = terrain == QUICKSAND or (terrain == LAVA and before != LAVA)
    return terrain if is_touched and not flying else ""


def is_direct(form: str) -> bool:
    """Say whether a form of movement meets nothing before the place where it ends."""
    return form != FLYING and not MOVEMENTS[form].on_the_ground


def jump(land: Land, start: int, end: int, form: str, immune: frozenset[str]) -> Route | None:
    """Return the route of a direct form of movement. No tunnel comes up in the ocean."""
    terrain, inches = land.terrain[end], hexes.inches_from(start)[end]
    if terrain == OCEAN and MOVEMENTS[form].surfaces:
        return None
    return _meeting(Route((end,), inches), hazard_of(OPEN, terrain), immune)


@lru_cache(maxsize=8192)
def _safe_ways(
    land: Land, start: int, form: str, immune: frozenset[str], blocked: frozenset[int]
) -> tuple[bytes, bytes]:
    """Return the inches to each place by a way that meets no hazard, and the place before it.

    Nearly every move of a simulation takes such a way, so these are small enough to keep.
    """
    inches, before = [NO_WAY] * len(hexes.PLACES), [0] * len(hexes.PLACES)
    onwards = _safe_steps(land, form, immune, is_first=False)
    steps = _safe_steps(land, form, immune, is_first=True)
    inches[start], queue = 0, [start]
    for place in queue:
        so_far = inches[place]
        for step, cost in steps[place]:
            if so_far + cost < inches[step] and step not in blocked:
                inches[step], before[step] = so_far + cost, place
                queue.append(step)
        steps = onwards
    return bytes(inches), bytes(before)


def safe_inches(land: Land, start: int, form: str, immune: frozenset[str]) -> bytes:
    """Return the inches to each place of the empty island, by a way that meets no hazard."""
    return _safe_ways(land, start, form, immune, frozenset())[0]


@lru_cache(maxsize=8192)
def safe_route(
    land: Land,
    start: int,
    end: int,
    form: str,
    immune: frozenset[str],
    blocked: frozenset[int],
) -> Route | None:
    """Return the shortest route that meets no hazard, if there is one."""
    inches, before = _safe_ways(land, start, form, immune, blocked)
    if inches[end] == NO_WAY:
        return None
    path = [end]
    while (place := before[path[-1]]) != start:
        path.append(place)
    route = _ending(land, Route(tuple(reversed(path)), inches[end]), form, immune)
    return None if route.risk else route


@lru_cache(maxsize=256)
def _safe_steps(
    land: Land, form: str, immune: frozenset[str], is_first: bool
) -> list[list[tuple[int, int]]]:
    each_place = (_steps(land, place, form, is_first) for place in hexes.PLACES)
    return [
        [(step, cost) for step, cost, hazard in steps if not hazard or hazard in immune]
        for steps in each_place
    ]


@lru_cache(maxsize=1024)
def routes_from(
    land: Land,
    start: int,
    form: str,
    inches: int,
    immune: frozenset[str] = frozenset(),
    blocked: frozenset[int] = frozenset(),
) -> Routes:
    """Return the routes to each place within reach, each longer and safer than the one before."""
    found: dict[int, list[Route]] = {}
    least_risk = {start: 0}
    by_length: dict[int, list[Route]] = {0: [Route((), 0)]}
    while by_length:
        for route in sorted(by_length.pop(min(by_length)), key=lambda each: each.risk):
            place = route.path[-1] if route.path else start
            if route.path:
                if route.risk >= least_risk.get(place, route.risk + 1):
                    continue
                least_risk[place] = route.risk
                found.setdefault(place, []).append(_ending(land, route, form, immune))
            for step, cost, hazard in _steps(land, place, form, is_first=not route.path):
                length = route.inches + cost
                is_no_better = step in least_risk and least_risk[step] <= route.risk
                if length <= inches and not is_no_better and step not in blocked:
                    longer = Route((*route.path, step), length, route.risk, route.meets)
                    by_length.setdefault(length, []).append(_meeting(longer, hazard, immune))
    return found


def _steps(land: Land, place: int, form: str, is_first: bool) -> Iterator[tuple[int, int, str]]:
    here, swims = land.terrain[place], MOVEMENTS[form].needs_water
    is_ashore = swims and here != OCEAN
    if not is_first and (is_ashore or (form == WALKING and here == QUICKSAND)):
        return
    for step in hexes.NEIGHBOURS[place]:
        there = land.terrain[step]
        if there == OCEAN or not is_ashore:
            cost = SWAMP_COST if form == WALKING and there == SWAMP else 1
            yield step, cost, hazard_of(here, there, form == FLYING)


def _meeting(route: Route, hazard: str, immune: frozenset[str]) -> Route:
    if not hazard or hazard in immune:
        return route
    return Route(route.path, route.inches, route.risk + RISKS[hazard], (*route.meets, hazard))


def _ending(land: Land, route: Route, form: str, immune: frozenset[str]) -> Route:
    """Wading through lava does no more harm, but stopping in it will."""
    stays_in = form == WALKING and land.terrain[route.path[-1]] == LAVA and LAVA not in route.meets
    return _meeting(route, LAVA, immune) if stays_in else route
