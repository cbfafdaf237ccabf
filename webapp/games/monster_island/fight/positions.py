"""What the map knows: how far apart monsters are, where each can go, and where a foe would land.

Nothing here changes the fight, and all of it is only for a fight that has an island.
"""

from collections.abc import Iterable, Iterator

from webapp.core.fight import hexes
from webapp.core.fight.hexes import NOWHERE
from webapp.games.monster_island.fight import allowed
from webapp.games.monster_island.fight.routes import (
    RISKS,
    Route,
    hazard_of,
    is_direct,
    jump,
    routes_from,
    safe_route,
)
from webapp.games.monster_island.fight.state import Brawl, Brawler
from webapp.games.monster_island.rules.actions import REACH_INCHES
from webapp.games.monster_island.rules.islands import GEYSER, OCEAN, OPEN, QUICKSAND
from webapp.games.monster_island.rules.powers import FLYING, MOVEMENTS, WALKING
from webapp.i18n import lazy

_SOAKING = 1  # the risk of being under water, beside those of the hazards
_NOBODY: frozenset[int] = frozenset()

_NO_FOOTING = lazy("It can't set off from the ground here. Fly on, or land first.")


def gap(me: Brawler, other: Brawler) -> int:
    """Return the inches between two monsters."""
    return hexes.inches_from(me.place)[other.place]


def taken(fight: Brawl, me: Brawler | None = None) -> set[int]:
    """Return the places of all the other figures. The beaten lie where they fell."""
    return {each.place for each in fight.state.seats if not (each is me or each.gone)}


def free_near(fight: Brawl, me: Brawler, place: int) -> int:
    """Return the nearest place to this one that it could be put on."""
    others = taken(fight, me)
    return next(each for each in hexes.nearest_first(place) if each not in others)


def is_behind(me: Brawler, foe: Brawler, place: int = NOWHERE, form: str | None = None) -> bool:
    """Say whether it attacks from behind, now or after a move. Only a jump gets round the back."""
    here, before, form = (
        (me.place, me.go.came_from, me.go.form) if place == NOWHERE else (place, me.place, form)
    )
    if not hexes.is_behind(foe.place, foe.facing, here):
        return False
    jumps = form is not None and MOVEMENTS[form].jumps
    return before == NOWHERE or jumps or hexes.is_behind(foe.place, foe.facing, before)


def risk_at(fight: Brawl, me: Brawler, place: int) -> int:
    """Return how bad it would be for it to stand in a place."""
    terrain = fight.terrain[place]
    if terrain in fight.immune[me.seat]:
        return 0
    return _SOAKING if terrain == OCEAN else RISKS.get(terrain, 0)


def is_safe_landing(fight: Brawl, me: Brawler, place: int) -> bool:
    """Say whether a flyer could come down here, and be neither burnt nor stuck."""
    return fight.terrain[place] == GEYSER or risk_at(fight, me, place) <= _SOAKING


def why_not_go(fight: Brawl, me: Brawler, form: str) -> str:
    """Say why it can't spend its move on this form of movement, from where it is."""
    if reason := allowed.why_not_travel(me, form):
        return reason
    if me.flying and form != FLYING and not is_safe_landing(fight, me, me.place):
        return _NO_FOOTING
    return ""


class Ways:
    """Where one monster can go in this turn. `forms` has the inches of each single move."""

    def __init__(self, fight: Brawl, me: Brawler) -> None:
        self.forms: dict[str, int] = {}
        if not allowed.why_not_spend_move(me):
            for form in (WALKING, *fight.contenders[me.seat].travel):
                if not why_not_go(fight, me, form):
                    self.forms[form] = allowed.reach(fight, me, form)
        self.taken = taken(fight, me)
        self._land, self._start, self._immune = fight.island, me.place, fight.immune[me.seat]
        self._in_the_way = frozenset([each.place for each in fight.others(me) if not each.flying])

    def to(self, form: str, place: int, double: bool = False) -> Route | None:
        """Return the safest route to a place, and of those the shortest, if it can get there."""
        if not (inches := self._inches_for(form, place, double)):
            return None
        if is_direct(form):
            return jump(self._land, self._start, place, form, self._immune)
        if route := self.safely_to(form, place, double):
            return route
        route = self._safest(form, place, inches, _NOBODY)
        if route and self._is_blocked(form, route):
            return self._safest(form, place, inches, self._in_the_way)
        return route

    def safely_to(
        self, form: str, place: int, double: bool = False, detours: bool = True
    ) -> Route | None:
        """Return the shortest route to a place that meets no hazard, if it has one.

        Without `detours` it gives up where a figure is in the way, which saves a search.
        """
        if not (inches := self._inches_for(form, place, double)):
            return None
        land, start, immune = self._land, self._start, self._immune
        if is_direct(form):
            route = jump(land, start, place, form, immune)
            return route if route and not route.risk else None
        # Most routes meet nobody, so those of the empty island serve, and they are shared.
        route = safe_route(land, start, place, form, immune, _NOBODY)
        if not route or route.inches > inches:
            return None
        if self._is_blocked(form, route):
            figures = self._in_the_way
            route = safe_route(land, start, place, form, immune, figures) if detours else None
        return route if route and route.inches <= inches else None

    def all(self, form: str, double: bool = False) -> Iterator[Route]:
        """Yield the route to each place that it can reach."""
        places = hexes.within(self._start, self.forms[form] * (2 if double else 1))
        return filter(None, (self.to(form, place, double) for place in places))

    def _is_blocked(self, form: str, route: Route) -> bool:
        return form == WALKING and not self._in_the_way.isdisjoint(route.path)

    def _inches_for(self, form: str, place: int, double: bool) -> int:
        """How far it may go, or 0 if the place is taken or plainly too far."""
        inches = self.forms[form] * (2 if double else 1)
        is_near = 0 < hexes.inches_from(self._start)[place] <= inches
        return inches if is_near and place not in self.taken else 0

    def _safest(self, form: str, place: int, inches: int, blocked: frozenset[int]) -> Route | None:
        found = routes_from(self._land, self._start, form, inches, self._immune, blocked).get(place)
        return found[-1] if found else None


# Sending a foe flying


def shove_path(fight: Brawl, me: Brawler, foe: Brawler, place: int = NOWHERE) -> list[int]:
    """Return the places that a foe would slide over, straight away from it or from `place`."""
    away = hexes.direction(me.place if place == NOWHERE else place, foe.place)
    others = taken(fight, me)
    path: list[int] = []
    for step in hexes.line(foe.place, away, fight.contenders[me.seat].profile.shove_inches):
        if step in others:
            break
        path.append(step)
        if fight.terrain[step] == QUICKSAND:
            break
    return path


def hazards_on(fight: Brawl, me: Brawler, path: Iterable[int]) -> list[str]:
    """Return the hazards that would harm or hold it, if it slid along a path."""
    before, found = OPEN if me.flying else fight.terrain[me.place], []
    for step in path:
        hazard, before = hazard_of(before, fight.terrain[step]), fight.terrain[step]
        if hazard and hazard not in fight.immune[me.seat]:
            found.append(hazard)
    return found


def slide_risk(fight: Brawl, me: Brawler, path: list[int]) -> int:
    """Return how bad a slide would be for it: what it meets, and where it is left."""
    ending = risk_at(fight, me, path[-1] if path else me.place)
    return ending + sum(RISKS[each] for each in hazards_on(fight, me, path))


def toss_places(fight: Brawl, me: Brawler, foe: Brawler) -> list[int]:
    """Return the free places that a foe could be tossed to."""
    inches, others = fight.contenders[me.seat].profile.shove_inches, taken(fight)
    return [each for each in hexes.within(foe.place, inches) if each not in others]


def toss_place(fight: Brawl, me: Brawler, foe: Brawler) -> int:
    """Return the worst place to toss a foe to, and of those the furthest off."""
    from_foe, from_me = hexes.inches_from(foe.place), hexes.inches_from(me.place)
    return max(
        toss_places(fight, me, foe),
        key=lambda each: (risk_at(fight, foe, each), from_foe[each], from_me[each]),
        default=foe.place,
    )


# Things to throw


def missiles(fight: Brawl) -> set[int]:
    """Return the places of all the trees, boulders and beaten monsters."""
    beaten = [each.place for each in fight.state.seats if each.beaten and not each.gone]
    return {*fight.scene.things, *beaten}


def is_at_hand(lying: set[int], place: int) -> bool:
    """Say whether any of these missiles is within reach of a place."""
    return place in lying or not lying.isdisjoint(hexes.NEIGHBOURS[place])


def missile_at_hand(fight: Brawl, place: int) -> int:
    """Return the place of something to throw that is within reach of this one, or NOWHERE."""
    lying, away = missiles(fight), hexes.inches_from(place)
    nearest = min(sorted(lying), key=away.__getitem__, default=NOWHERE)
    return nearest if lying and away[nearest] <= REACH_INCHES else NOWHERE
