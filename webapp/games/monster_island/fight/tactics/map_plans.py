"""Plans on a map: where a monster can safely go, and what the ground can do to its foe."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from operator import add

from webapp.core.fight import hexes
from webapp.core.fight.hexes import NOWHERE
from webapp.core.fight.maps import Land
from webapp.games.monster_island.fight import allowed, approach, positions
from webapp.games.monster_island.fight.allowed import DIVES
from webapp.games.monster_island.fight.positions import Ways
from webapp.games.monster_island.fight.routes import RISKS, is_direct, safe_inches
from webapp.games.monster_island.fight.state import Brawl, Brawler, Ground
from webapp.games.monster_island.fight.tactics.matchups import Matchups
from webapp.games.monster_island.fight.tactics.plans import (
    BEHIND,
    JUMPS,
    PULL,
    SURPRISE,
    SWIMS,
    Plan,
    Planner,
    Stance,
)
from webapp.games.monster_island.rules.actions import (
    RAM_RUN_UP_INCHES,
    RANGE_BAND_INCHES,
    REACH_INCHES,
)
from webapp.games.monster_island.rules.islands import LAVA, OCEAN
from webapp.games.monster_island.rules.powers import FLYING, FLYING_HEIGHT, LEAPING, WALKING

_FAR_BETTER = 1.4  # times the damage of its best blow


@lru_cache(maxsize=8192)
def _footing(
    land: Land, start: int, form: str, inches: int, immune: frozenset[str]
) -> tuple[int, ...]:
    """The places within a move that meet no hazard, the nearest first, and dry before wet."""
    terrain = land.terrain
    away = hexes.inches_from(start) if is_direct(form) else safe_inches(land, start, form, immune)
    bad = {*RISKS} - immune | ({OCEAN} if form in DIVES and form not in SWIMS else set())
    near = [each for each in hexes.within(start, inches) if away[each] <= inches]
    dry = [each for each in near if terrain[each] != OCEAN and terrain[each] not in bad]
    return (*dry, *(each for each in near if terrain[each] == OCEAN and OCEAN not in bad))


@lru_cache(maxsize=4096)
def hazard_near(land: Land, place: int, inches: int, immune: frozenset[str]) -> str:
    """Return the worst hazard that a figure could be tossed into from a place, if any."""
    near = {land.terrain[each] for each in hexes.within(place, inches)}
    return max(near & RISKS.keys() - immune, key=RISKS.__getitem__, default="")


@lru_cache(maxsize=4096)
def _sides_to_shove_from(
    land: Land, place: int, inches: int, immune: frozenset[str]
) -> tuple[int, ...]:
    """The places from which a Shove would meet a hazard, the worst first."""
    risks = {}
    for side in hexes.NEIGHBOURS[place]:
        path = hexes.line(place, hexes.direction(side, place), inches)
        met = (land.terrain[each] for each in path)
        risks[side] = sum(RISKS.get(each, 0) for each in met if each not in immune)
    return tuple(sorted(filter(risks.get, risks), key=risks.__getitem__, reverse=True))


@lru_cache(maxsize=2048)
def _left_to_go(land: Land, goal: int, immune: frozenset[str]) -> tuple[int, ...]:
    """For each place, the walk to the goal plus the straight line, which settles ties."""
    return tuple(map(add, safe_inches(land, goal, WALKING, immune), hexes.inches_from(goal)))


@lru_cache(maxsize=2048)
def _off_by(goal: int, inches: int) -> bytes:
    """How far each place is from being just these inches from the goal."""
    return bytes(abs(each - inches) for each in hexes.inches_from(goal))


class Legs:
    """Where one monster can go in this turn without meeting a hazard."""

    def __init__(self, fight: Brawl, me: Brawler) -> None:
        self.ways = Ways(fight, me)
        self.forms = self.ways.forms
        self._fight, self._me, self._land = fight, me, fight.island

    def places(self, form: str, double: bool = False) -> tuple[int, ...]:
        """Return where it could go if nobody were in the way."""
        me, inches = self._me, self.forms[form] * (1 + double)
        return _footing(self._land, me.place, form, inches, self._fight.immune[me.seat])

    def reaches(self, form: str, place: int, double: bool = False) -> bool:
        """Say whether the move can be made, with everyone where they are."""
        return self.ways.safely_to(form, place, double) is not None

    def best(self, form: str, key: Callable[[int], float], double: bool = False) -> int | None:
        """Return the place with the least `key` that it can go to, dry if it doesn't swim."""
        terrain, swims = self._land.terrain, form in SWIMS
        for place in sorted(self.places(form, double), key=key):
            if (swims or terrain[place] != OCEAN) and self.reaches(form, place, double):
                return place
        return None

    def towards(self, foe: Brawler, double: bool = False) -> Stance | None:
        """Return the move that leaves it the shortest walk to a foe, on dry ground."""
        me, from_foe = self._me, hexes.inches_from(foe.place)
        left = _left_to_go(self._land, foe.place, self._fight.immune[me.seat]).__getitem__
        found = (
            Stance(form, place, from_foe[place], double=double)
            for form in self.forms
            if form not in SWIMS and (place := self.best(form, left, double)) is not None
        )
        return min(found, key=lambda each: left(each.place), default=None)


class MapPlanner(Planner):
    """Weighs the attacks that it can make from the likeliest place for each."""

    def __init__(
        self, fight: Brawl, me: Brawler, foe: Brawler, matchups: Matchups, legs: Legs
    ) -> None:
        super().__init__(fight, me, foe, matchups)
        self.legs, self.land = legs, fight.island
        self.forms = {} if me.holds == foe.seat else legs.forms  # it would have to let go
        self.from_foe = hexes.inches_from(foe.place)
        self.here = self._stance(None, me.place)

    def plans(self) -> Iterator[Plan]:
        if not self.is_thorough and self._only_shoots():
            for stance in self._firing_places():
                yield from self._shots(stance)
            return
        is_far = self.here.gap > REACH_INCHES
        more = self._pull(is_far)
        ways_in = self._ways_in()
        for stance in ways_in:
            yield from self._up_close(stance, more)
        if ways_in:
            yield from self._using_the_ground(ways_in[0], more)
            if self.forms and (self.here.gap > RAM_RUN_UP_INCHES or self._loves_to_ram):
                yield self._attack(self.mine.ram, Stance(None, self.me.place), more)
        for stance in self._firing_places() if self._can_shoot else ():
            yield from self._shots(stance)
        if not ways_in or (more and self.is_recharging):
            yield from self._throws()
        if not ways_in:
            yield from self._closing_in()
        yield from self._showing_off(self.here)

    def is_allowed(self, plan: Plan) -> bool:
        stance = plan.stance
        if not super().is_allowed(plan):
            return False
        if plan.maneuver is self.mine.ram or plan.maneuver is self.mine.shove:
            return bool(approach.approach(self.fight, self.me, self.foe, plan.maneuver))
        return not stance.form or self.legs.reaches(stance.form, stance.place, stance.double)

    def toss_worth(self) -> float:
        """Return what a toss is worth beyond its damage."""
        inches, immune = self.mine.me.profile.shove_inches, self.fight.immune[self.foe.seat]
        hazard = hazard_near(self.land, self.foe.place, inches, immune)
        return self._landing_worth([hazard] if hazard else [], hazard, inches)

    def _only_shoots(self) -> bool:
        """Whether its Blast is ready, and so good that nothing else need be weighed."""
        mine = self.mine
        return not self.is_recharging and mine.blast_rate > _FAR_BETTER * mine.close_rate

    @property
    def _loves_to_ram(self) -> bool:
        """Whether it is worth backing off for a run."""
        return self.mine.ram.dice > self.mine.piledriver.dice

    def _pull(self, is_far: bool) -> float:
        """What it costs, in turns to come, to end this one beside the foe."""
        risk_below = self.risk_below if FLYING in self.forms else 0
        return -PULL * max(self.risk if is_far and self.keeps_away else 0, risk_below)

    def _stance(self, form: str | None, place: int) -> Stance:
        me, foe = self.me, self.foe
        is_behind = positions.is_behind(me, foe, place if form else NOWHERE, form)
        bonus = BEHIND if is_behind else frozenset()
        wades_on = form == WALKING and self.land.terrain[place] == OCEAN
        if form in DIVES or (form and me.ground is Ground.OCEAN and not wades_on):
            bonus |= SURPRISE
        return Stance(form, place, self.from_foe[place], bonus)

    # Up close

    def _sides(self, forms: Iterable[str]) -> Iterator[Stance]:
        """Each place beside the foe that it could attack from."""
        foe, legs = self.foe, self.legs
        beside = set(hexes.NEIGHBOURS[foe.place]) - legs.ways.taken
        for form in forms:
            inches = self.forms[form]
            gets_up = form == FLYING or (form == LEAPING and inches >= FLYING_HEIGHT)
            if inches + REACH_INCHES < self.here.gap or (foe.flying and not gets_up):
                continue
            for place in filter(beside.__contains__, legs.places(form)):
                yield self._stance(form, place)

    def _can_stay(self) -> bool:
        me, foe = self.me, self.foe
        if self.here.gap > REACH_INCHES:
            return False
        if foe.flying:
            return not allowed.why_not_target(self.fight, me, foe, self.mine.strike)
        return not me.flying or positions.is_safe_landing(self.fight, me, me.place)

    def _ways_in(self) -> list[Stance]:
        """The one best way to get toe to toe, if there is any."""
        tricks = [form for form in self.forms if form in DIVES or form in JUMPS]
        for stance in self._sides(tricks) if tricks else ():
            if stance.bonus and self.legs.reaches(stance.form or WALKING, stance.place):
                return [stance]
        if self._can_stay():
            return [self.here]
        for stance in self._sides(self.forms):
            if self.legs.reaches(stance.form or WALKING, stance.place):
                return [stance]
        return []

    def _using_the_ground(self, way_in: Stance, more: float) -> Iterator[Plan]:
        """A Shove goes round to the worst side by itself."""
        fight, foe, mine = self.fight, self.foe, self.mine
        inches = mine.me.profile.shove_inches
        for side in _sides_to_shove_from(self.land, foe.place, inches, fight.immune[foe.seat]):
            if side == way_in.place or any(side in self.legs.places(each) for each in self.forms):
                hit = self._odds(mine.shove, self.here).hit
                worth = hit * self._slide_worth(side) + more
                yield Plan(worth, foe, Stance(None, side), mine.shove, hit * self._share_lost)
                return

    def _slide_worth(self, side: int) -> float:
        path = positions.shove_path(self.fight, self.me, self.foe, side)
        if not (met := positions.hazards_on(self.fight, self.foe, path)):
            return 0
        return self._landing_worth(met, self.land.terrain[path[-1]], len(path))

    def grab_and_toss(self, stance: Stance) -> Plan:
        """Return the plan of tossing the foe in the attack that catches it."""
        mine = self.mine
        odds = self._odds(mine.grab, stance)
        worth = mine.worth(mine.strike, odds, self.foe.life, self.foe_rate)
        if odds.life < odds.hit * self.foe.life:
            worth += odds.hit * self.toss_worth()
        stops = max(odds.daze, odds.hit * self._share_lost)
        return Plan(worth, self.foe, stance, mine.grab, stops, tosses=True)

    @property
    def _share_lost(self) -> float:
        """How much of its next attack a foe loses by being down and out of reach."""
        return 1 - self.its.far_rate / self.its.rate if self.its.rate else 0

    def _landing_worth(self, met: list[str], ends_in: str, inches: int) -> float:
        foe, rate = self.foe, self.foe_rate or self.its.rate
        worth = sum(self.mine.hazard_worth(each, rate) for each in met)
        if ends_in == LAVA and met:
            # It burns again if it can't get out before the turn ends, and getting out costs a go.
            is_late = foe.go.done or foe.dazed
            worth += is_late * self.mine.hazard_worth(LAVA, rate) + rate * (not foe.dazed)
        elif inches >= REACH_INCHES and not foe.dazed:
            worth += self._share_lost * rate
        return min(worth, foe.life + rate)

    # From afar

    def _firing_places(self) -> list[Stance]:
        """Where to shoot from: out of the foe's reach, or else nearer."""
        forms, gap, from_foe = self.forms, self.here.gap, self.from_foe
        wanted = self.its.reach + 2 * REACH_INCHES if self.keeps_away else REACH_INCHES
        is_settled = self.keeps_away or gap <= RANGE_BAND_INCHES
        dives = [form for form in DIVES if form in forms and is_settled and self.legs.places(form)]
        on_land = [form for form in forms if form not in SWIMS]
        if self.risk_below and FLYING in forms:
            form, wanted = FLYING, REACH_INCHES
        elif dives:
            form = dives[0]
        elif on_land and (self.keeps_away or not is_settled):
            form = max(on_land, key=forms.__getitem__)
        else:
            return [self.here]
        if gap + forms[form] < wanted:
            wanted = REACH_INCHES  # it would be caught anyway, and only spoil its own aim
        is_closing = wanted == REACH_INCHES
        off_by = from_foe if is_closing else _off_by(self.foe.place, wanted)
        place = self.legs.best(form, off_by.__getitem__)
        return [self.here] if place is None else [self._stance(form, place)]

    def _throws(self) -> Iterator[Plan]:
        """Throw what is at hand, or else fetch the thing that is nearest to the foe."""
        me, lying = self.me, positions.missiles(self.fight)
        form = FLYING if me.flying else WALKING
        if positions.is_at_hand(lying, me.place):
            yield self._attack(self.mine.throw, self.here)
        if form in self.forms:
            for place in sorted(self.legs.places(form), key=self.from_foe.__getitem__):
                if lying.isdisjoint(hexes.NEIGHBOURS[place]) or self.land.terrain[place] == OCEAN:
                    continue
                if self.legs.reaches(form, place):
                    yield self._attack(self.mine.throw, self._stance(form, place))
                    return

    def _closing_in(self) -> Iterator[Plan]:
        if self.forms and not self.keeps_away and not (self._can_shoot and self.mine.far_rate):
            double = not allowed.why_not_spend_every_attack(self.fight, self.me)
            is_slow = self.here.gap > 2 * self.mine.reach
            stance = self.legs.towards(self.foe, double and is_slow)
            if stance and (stance.gap > REACH_INCHES or self.here.gap > REACH_INCHES):
                worth = PULL * self.mine.close_rate if stance.double else 0
                yield Plan(worth, self.foe, stance)
