"""Figures that move on a map, by their own will or another's, and what they meet on the way."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from webapp.core.fight import hexes
from webapp.core.fight.maps import Act
from webapp.core.fight.questions import Answers, Place, Spot, YesNo
from webapp.core.fight.view import Offer
from webapp.errors import Refusal
from webapp.games.monster_island.fight import allowed, harm, movement, positions
from webapp.games.monster_island.fight.positions import Ways
from webapp.games.monster_island.fight.routes import RISKS, Route, hazard_of
from webapp.games.monster_island.fight.state import (
    MISSILES,
    Brawl,
    Brawler,
    Ground,
    Hit,
    Mishap,
    Setback,
)
from webapp.games.monster_island.rules.islands import (
    BOULDER,
    GEYSER,
    LAVA,
    OCEAN,
    OPEN,
    QUICKSAND,
)
from webapp.games.monster_island.rules.powers import FLYING, MOVEMENTS, WALKING
from webapp.i18n import _, lazy

OFFERS = {form: f"go-{form}" for form in MOVEMENTS}  # the key of the offer for each form
_DOUBLE = YesNo("double", lazy("Move double, if that gets round a danger?"), rare=True)
_SWALLOWS = (LAVA, OCEAN, QUICKSAND)  # a boulder that lands in one of these is lost

# Moving


def offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer each of its forms of movement, with all the places that it can reach."""
    ways, no_double = Ways(fight, me), allowed.why_not_spend_every_attack(fight, me)
    forms = (WALKING, *fight.contenders[me.seat].travel)
    for form in sorted(forms, key=lambda form: form != (FLYING if me.flying else WALKING)):
        offer = partial(Offer, OFFERS[form], MOVEMENTS[form].verb, group=movement.MOVING)
        if why_not := positions.why_not_go(fight, me, form):
            yield offer(why_not=why_not, rare=True)
            continue
        spots = _Spots(fight, me, ways, form, may_double=not no_double)
        if not spots:
            is_dry = MOVEMENTS[form].needs_water
            why_not = _("There is no water beside it.") if is_dry else _("There is nowhere to go.")
            yield offer(why_not=why_not, rare=True)
            continue
        news = "go-note" if no_double else "go-or-double-note"
        near = fight.phrases("inches", count=ways.forms[form])
        questions = (Place("to", _("Where to?"), spots), *(() if no_double else (_DOUBLE,)))
        yield offer(note=fight.phrases(news, distance=near), questions=questions)


class _Spots(Mapping[int, Spot]):
    """The places that one form of movement reaches, found on demand: a move needs only one."""

    def __init__(self, fight: Brawl, me: Brawler, ways: Ways, form: str, may_double: bool) -> None:
        self._ways, self._form, self._may_double = ways, form, may_double
        self._start, self._terrain = me.place, fight.terrain
        stays_up = form == FLYING or MOVEMENTS[form].surfaces
        self._sinks = not stays_up and OCEAN not in fight.immune[me.seat]
        self._found: dict[int, Spot | None] = {}

    def __getitem__(self, place: int) -> Spot:
        if place not in hexes.PLACES or not (spot := self._spot(place)):
            raise KeyError(place)
        return spot

    def __iter__(self) -> Iterator[int]:
        inches = self._ways.forms[self._form] * (2 if self._may_double else 1)
        return filter(self._spot, hexes.within(self._start, inches))

    def __len__(self) -> int:
        return sum(1 for _place in self)

    def __bool__(self) -> bool:
        return any(True for _place in self)

    def _spot(self, place: int) -> Spot | None:
        if place not in self._found:
            route = self._ways.to(self._form, place)
            is_far = not route and self._may_double
            route = self._ways.to(self._form, place, double=True) if is_far else route
            spot = Spot(route.inches, self._danger(route), is_far, route.path) if route else None
            self._found[place] = spot
        return self._found[place]

    def _danger(self, route: Route) -> str:
        if route.meets:
            return Brawl.phrases.plain(f"danger-{max(route.meets, key=RISKS.__getitem__)}")
        is_under = self._sinks and self._terrain[route.path[-1]] == OCEAN
        return Brawl.phrases.plain(f"danger-{OCEAN}") if is_under else ""


def go(fight: Brawl, me: Brawler, answers: Answers, form: str) -> None:
    """Move to a place. One that is beyond a single move costs it every attack."""
    if (place := hexes.PLACE_NAMED.get(str(answers.get("to")))) is None:
        raise Refusal(_("Pick a place to go to."), "to")
    ways = Ways(fight, me)
    route = ways.to(form, place)
    if route is None or (route.risk and answers.get("double")):
        route = ways.to(form, place, double=True)
    assert route
    if route.inches > ways.forms[form]:
        me.go.attacks, me.go.done = 0, True
    follow(fight, me, form, route)


def follow(fight: Brawl, me: Brawler, form: str, route: Route) -> None:
    """Spend its move on a route. A hazard that beats or dazes it stops it there."""
    came_from, turns_under, start = me.ground, me.turns_under, me.place
    movement.travel(fight, me, form)
    me.go.came_from, me.go.run = start, len(route.path)
    fight.say_how_far(f"goes-{form}", me, route.inches or 1)
    is_grounded = MOVEMENTS[form].on_the_ground
    _go_along(fight, me, _act_of(form), route.path, came_from if is_grounded else OPEN)
    is_afloat = MOVEMENTS[form].surfaces and fight.terrain[me.place] == OCEAN
    if not (me.flying or is_afloat):
        _settle(fight, me, came_from)
    if me.ground is came_from and all(fight.terrain[each] == came_from for each in route.path):
        me.turns_under = turns_under
    has_come_up = came_from is Ground.OCEAN and (form != WALKING or me.ground is not came_from)
    me.go.surfaced = MOVEMENTS[form].surfaces or has_come_up
    if foes := fight.foes(me):
        face(me, min(foes, key=partial(positions.gap, me)))


def _act_of(form: str) -> Act:
    way = MOVEMENTS[form]
    if way.surfaces:
        return Act.SWIM if way.needs_water else Act.TUNNEL
    if way.jumps:
        return Act.TELEPORT if way.leaves_quicksand else Act.LEAP
    return Act.FLY if form == FLYING else Act.WALK


def face(me: Brawler, foe: Brawler) -> None:
    """Turn it towards another monster."""
    me.facing = hexes.direction(me.place, foe.place)


def climb_out(fight: Brawl, me: Brawler) -> None:
    """Put one that has got free of quicksand on the safest place beside it, if any is free."""
    free = sorted(set(hexes.NEIGHBOURS[me.place]) - positions.taken(fight))
    firm = [each for each in free if fight.terrain[each] not in RISKS]
    if firm:
        place = min(firm, key=partial(positions.risk_at, fight, me))
        me.go.came_from = me.place
        _go_along(fight, me, Act.WALK, [place], OPEN)
        _settle(fight, me, Ground.OPEN)


def _go_along(
    fight: Brawl, me: Brawler, act: Act, path: Sequence[int], before: str, by: int | None = None
) -> None:
    done = 0
    for steps, place in enumerate(path, 1):
        terrain = fight.terrain[place]
        hazard, before = hazard_of(before, terrain, me.flying), terrain
        if hazard not in (LAVA, GEYSER) and steps < len(path):
            continue
        fight.show(act, me, *path[done:steps])
        me.place, done = place, steps
        if hazard in (LAVA, GEYSER) and me.life > 0:
            (movement.burn if hazard == LAVA else movement.cross_geyser)(fight, me, by)
            if me.life <= 0 or (me.dazed and by is None):
                break
    if done < len(path) and (place := positions.free_near(fight, me, me.place)) != me.place:
        fight.show(Act.TUMBLE, me, place)  # it was stopped over another figure
        me.place = place


def _settle(fight: Brawl, me: Brawler, came_from: Ground) -> None:
    me.ground = fight.ground_at(me.place)
    if me.ground not in (came_from, Ground.OPEN, Ground.LAVA) and me.life > 0:
        fight.say(me.ground.value, me.seat)


# Being sent flying


def shove(fight: Brawl, me: Brawler, foe: Brawler) -> None:
    """Knock a foe down, and slide it straight back until something stops it."""
    path, came_from, was_flying = positions.shove_path(fight, me, foe), foe.ground, foe.flying
    if path:
        fight.say_how_far("pushed", foe, len(path))
        _unhand(fight, foe)
    else:
        fight.say("pushed-nowhere", foe.seat)
    harm.set_free(fight, foe)
    harm.inflict(fight, Setback(Mishap.DOWN, foe.seat, me.seat))
    if path:
        _go_along(fight, foe, Act.SLIDE, path, OPEN if was_flying else came_from, me.seat)
        _settle(fight, foe, came_from)
        foe.turns_under *= foe.ground is Ground.OCEAN


def toss(fight: Brawl, me: Brawler, foe: Brawler, lands: str) -> bool:
    """Move a foe to the place named, or else to the worst. Say whether it has gone anywhere."""
    place = hexes.PLACE_NAMED.get(lands)
    if place is None or place not in positions.toss_places(fight, me, foe):
        place = positions.toss_place(fight, me, foe)
    inches = hexes.inches_from(foe.place)[place]
    fight.say_how_far("toss", me, inches, foe=fight.name(foe.seat))
    if inches:
        _tumble(fight, foe, place)
    return bool(inches)


def touch_down(fight: Brawl, me: Brawler, by: int) -> None:
    """Let the terrain greet one that has been tossed or thrown."""
    if me.life > 0:
        movement.arrive(fight, me, fight.terrain[me.place], by)


def send_missile(fight: Brawl, hit: Hit) -> None:
    """Move what is thrown to the target's feet, hit or miss. A tree is smashed to bits."""
    seats, things = fight.state.seats, fight.scene.things
    start, target = hit.missile_at, seats[hit.target].place
    from_target, from_thrower = map(hexes.inches_from, (target, seats[hit.attacker].place))
    is_thing = hit.missile in MISSILES.values()
    thrown = next((each for each in seats if each.place == start and not each.gone), None)
    thing = things.pop(start, "") if is_thing else ""
    full = {target, *things} if is_thing else positions.taken(fight, thrown)
    free = [each for each in (target, *hexes.NEIGHBOURS[target]) if each not in full]
    hit.missile_at = min(
        free or (each for each in hexes.PLACES if each not in full),
        key=lambda each: (from_target[each], from_thrower[each], each),
    )
    if thing == BOULDER and fight.terrain[hit.missile_at] not in _SWALLOWS:
        things[hit.missile_at] = thing
    elif not is_thing and thrown and (thrown.beaten or thrown.seat == hit.hurled):
        _tumble(fight, thrown, hit.missile_at)


def _tumble(fight: Brawl, me: Brawler, place: int) -> None:
    _unhand(fight, me)
    fight.show(Act.TUMBLE, me, place)
    me.place, me.ground, me.turns_under = place, Ground.OPEN, 0


def _unhand(fight: Brawl, me: Brawler) -> None:
    """One that is sent flying keeps no hold, and its wings are no help."""
    harm.set_free(fight, me)
    harm.let_go(fight, me)
    me.flying = False
