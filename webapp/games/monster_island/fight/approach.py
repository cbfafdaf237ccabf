"""How an attack gets within reach on a map, so that one tap can both move and attack.

An attack takes only routes that meet no hazard. To brave one, a monster moves first.
"""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.core.fight import hexes
from webapp.core.fight.hexes import NOWHERE
from webapp.core.fight.questions import Answer
from webapp.games.monster_island.fight import allowed, positions
from webapp.games.monster_island.fight.positions import Ways
from webapp.games.monster_island.fight.routes import Route, hazard_of
from webapp.games.monster_island.fight.state import Brawl, Brawler, Ground
from webapp.games.monster_island.rules.actions import (
    RAM_RUN_UP_INCHES,
    REACH_INCHES,
    Action,
    Maneuver,
)
from webapp.games.monster_island.rules.islands import GEYSER, OCEAN, OPEN, SWAMP
from webapp.games.monster_island.rules.powers import (
    FLYING,
    FLYING_HEIGHT,
    LEAPING,
    MOVEMENTS,
    WALKING,
)
from webapp.games.monster_island.rules.terrain import SWAMP_COST
from webapp.i18n import _, ngettext


class Approach(NamedTuple):
    """The place that an attack is made from, and the move, if any, that leads there."""

    place: int
    form: str | None = None
    route: Route | None = None


def approach(fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver) -> Approach | None:
    """Return the best way to make an attack that is otherwise allowed, if there is one."""
    action, stay = maneuver.action, Approach(me.place)
    if action is Action.THROW:
        return _to_a_missile(fight, me, foe)
    if maneuver.rule.ranged:
        return stay
    is_beside = positions.gap(me, foe) <= REACH_INCHES
    if action is Action.RAM and me.go.travelled:
        return stay if is_beside and me.go.run >= RAM_RUN_UP_INCHES else None
    if is_beside and foe.flying and not me.flying and action is not Action.RAM:
        if me.go.travelled or not allowed.why_not_take_off(fight, me):
            return stay
        if positions.is_safe_landing(fight, me, me.place) and fight.terrain[me.place] != GEYSER:
            return Approach(me.place, LEAPING, Route((me.place,), 0))
        is_beside = False  # it has to leap, and must not come down where it stands
    stays_safely = is_beside and _is_safe(fight, me, foe, me.place, me.flying)
    looks_round = action is Action.SHOVE and me.holds is None
    if stays_safely and action is not Action.RAM and not looks_round:
        return stay
    ways = Ways(fight, me)
    if action is Action.RAM:
        return min(_charges(fight, me, foe, ways), key=_length, default=None)

    def merit(way: Approach) -> tuple[int, ...]:
        path = positions.shove_path(fight, me, foe, way.place) if looks_round else []
        is_dry = way.form == FLYING or fight.terrain[way.place] != OCEAN
        bonuses = _is_surprise(fight, me, way) + _is_behind(me, foe, way)
        harm = positions.slide_risk(fight, foe, path)
        return harm, way.route is None, bonuses, is_dry, -_length(way)

    found = [*([stay] if stays_safely else []), *_to_its_side(fight, me, foe, ways, looks_round)]
    return max(found, key=merit, default=stay if is_beside else None)


def why_not(fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver) -> str:
    """Say why an attack has no approach."""
    if maneuver.action is Action.THROW:
        return _("There is no tree or boulder within reach.")
    inches = positions.gap(me, foe)
    if maneuver.action is Action.RAM and inches <= RAM_RUN_UP_INCHES:
        return _("There is no room for a run of {inches} inches.", inches=RAM_RUN_UP_INCHES)
    if inches - REACH_INCHES <= max(Ways(fight, me).forms.values(), default=0):
        return _("There is no quick, safe way to it. Move first.")
    return ngettext(
        "It is {count} inch away, out of reach.", "It is {count} inches away, out of reach.", inches
    )


def bearings(fight: Brawl, me: Brawler, foe: Brawler, way: Approach) -> dict[str, Answer]:
    """Return what the map answers in place of the table, for an attack made in this way."""
    return {
        "inches": hexes.inches_from(way.place)[foe.place],
        "behind": _is_behind(me, foe, way),
        "surprise": _is_surprise(fight, me, way),
    }


def _length(way: Approach) -> int:
    return way.route.inches if way.route else 0


def _is_behind(me: Brawler, foe: Brawler, way: Approach) -> bool:
    return positions.is_behind(me, foe, way.place if way.route else NOWHERE, way.form)


def _is_surprise(fight: Brawl, me: Brawler, way: Approach) -> bool:
    if way.form is None:
        return False
    comes_up = way.form != WALKING or fight.terrain[way.place] != OCEAN
    return MOVEMENTS[way.form].surfaces or (me.ground is Ground.OCEAN and comes_up)


def _is_safe(fight: Brawl, me: Brawler, foe: Brawler, place: int, flying: bool) -> bool:
    """A flyer has to land, to get at one on the ground."""
    return foe.flying or not flying or positions.is_safe_landing(fight, me, place)


def _to_its_side(
    fight: Brawl, me: Brawler, foe: Brawler, ways: Ways, every_side: bool = False
) -> Iterator[Approach]:
    need = positions.gap(me, foe) - REACH_INCHES
    for form, inches in ways.forms.items():
        gets_up = form == FLYING or (form == LEAPING and inches >= FLYING_HEIGHT)
        if inches < need or (foe.flying and not gets_up):
            continue
        sides = [
            each
            for each in hexes.NEIGHBOURS[foe.place]
            if _is_safe(fight, me, foe, each, form == FLYING)
        ]
        for detours in (True,) if every_side else (False, True):
            routes = (ways.safely_to(form, each, detours=detours) for each in sides)
            if safe := [route for route in routes if route]:
                yield from (Approach(route.path[-1], form, route) for route in safe)
                break


def _charges(fight: Brawl, me: Brawler, foe: Brawler, ways: Ways) -> Iterator[Approach]:
    forms = [each for each in allowed.ram_forms(fight, me) if each in ways.forms]
    is_near = positions.gap(me, foe) <= RAM_RUN_UP_INCHES
    for way in () if is_near else _to_its_side(fight, me, foe, ways):
        if way.form in forms:
            yield way
    for form in forms if is_near else ():
        if form == FLYING or not foe.flying:
            yield from _backing_off(fight, me, foe, ways, form)


def _backing_off(
    fight: Brawl, me: Brawler, foe: Brawler, ways: Ways, form: str
) -> Iterator[Approach]:
    """From too near, it goes back for a straight run."""
    flying, terrain, harmless = form == FLYING, fight.terrain, ("", *fight.immune[me.seat])
    for direction in hexes.DIRECTIONS:
        *run, mark = hexes.line(foe.place, direction, RAM_RUN_UP_INCHES + REACH_INCHES) or [NOWHERE]
        if len(run) < RAM_RUN_UP_INCHES or not ways.taken.isdisjoint(run):
            continue
        back = ways.safely_to(form, mark)
        is_clear = all(hazard_of(OPEN, terrain[each], flying) in harmless for each in run)
        if back and is_clear and _is_safe(fight, me, foe, run[0], flying):
            costs = (SWAMP_COST if terrain[each] == SWAMP and not flying else 1 for each in run)
            if (inches := back.inches + sum(costs)) <= ways.forms[form]:
                yield Approach(run[0], form, Route((*back.path, *reversed(run)), inches))


def _to_a_missile(fight: Brawl, me: Brawler, foe: Brawler) -> Approach | None:
    lying = positions.missiles(fight)
    if positions.is_at_hand(lying, me.place):
        return Approach(me.place)
    ways, from_me = Ways(fight, me), hexes.inches_from(me.place)
    forms = [form for form in ways.forms if (form == FLYING) == me.flying]
    furthest = max((ways.forms[form] for form in forms), default=0) + REACH_INCHES
    near = (place for place in lying if from_me[place] <= furthest)
    places = {each for place in near for each in hexes.NEIGHBOURS[place]}
    from_foe = hexes.inches_from(foe.place)
    for place in sorted(places, key=lambda each: (from_me[each], from_foe[each], each)):
        for form in forms:
            route = ways.safely_to(form, place)
            if route and (me.flying or fight.terrain[place] != OCEAN):
                return Approach(place, form, route)
    return None
