"""What a map adds to an attack: what would follow it, closing in, and something to throw."""

from collections.abc import Iterator, Sequence

from webapp.core.fight import hexes
from webapp.core.fight.maps import Act
from webapp.core.fight.questions import Answers, Place, Spot
from webapp.errors import Refusal
from webapp.games.monster_island.fight import allowed, approach, journeys, movement, positions
from webapp.games.monster_island.fight.approach import Approach
from webapp.games.monster_island.fight.routes import RISKS
from webapp.games.monster_island.fight.state import MISSILES, Brawl, Brawler, Hit
from webapp.games.monster_island.rules.actions import Action, Maneuver
from webapp.games.monster_island.rules.islands import OCEAN
from webapp.i18n import _


def warnings(
    fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, way: Approach
) -> Iterator[str]:
    """Tell of the terrain that an attack would put either of them into."""
    if maneuver.action is Action.SHOVE:
        path = positions.shove_path(fight, me, foe, way.place)
        met = positions.hazards_on(fight, foe, path)
        is_ducked = path and fight.terrain[path[-1]] == OCEAN
        worst = max(met, key=RISKS.__getitem__, default=OCEAN if is_ducked else "")
        if worst:
            yield fight.phrases.plain(f"into-{worst}")
    lands = me.flying and not (foe.flying or maneuver.rule.ranged or way.route)
    if lands and not positions.is_safe_landing(fight, me, me.place):
        yield fight.phrases.plain("bad-landing")


def landing_question(fight: Brawl, me: Brawler, foes: Sequence[Brawler]) -> Place:
    """Offer the places that a toss could end at."""
    spots = {}
    for foe in foes:
        for place in positions.toss_places(fight, me, foe):
            is_bad = positions.risk_at(fight, foe, place)
            danger = fight.phrases.plain(f"tossed-{fight.terrain[place]}") if is_bad else ""
            spots[place] = Spot(hexes.inches_from(foe.place)[place], danger, path=(place,))
    return Place("lands", _("Toss it where? Leave this for the worst place."), spots, rare=True)


def close_in(
    fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver, answers: Answers, hurls: bool
) -> bool:
    """Get within reach, and say whether it is still in a state to attack."""
    lands = hexes.PLACE_NAMED.get(str(answers.get("lands")))
    if lands is not None and lands not in positions.toss_places(fight, me, foe):
        raise Refusal(
            _("{name} can't be tossed so far. Pick a nearer place.", name=fight.name(foe.seat)),
            "lands",
        )
    way = Approach(me.place) if hurls else approach.approach(fight, me, foe, maneuver)
    assert way
    life = me.life
    if me.down:
        movement.stand(fight, me, {})
    if way.form and way.route:
        journeys.follow(fight, me, way.form, way.route)
    if not maneuver.rule.ranged and me.flying != foe.flying:
        if me.flying:
            movement.land(fight, me, {})
        elif not allowed.why_not_take_off(fight, me):
            movement.take_off(fight, me, {})
    journeys.face(me, foe)
    return not (me.dazed or me.life <= 0 < life)


def pick_up(fight: Brawl, me: Brawler, hit: Hit, hurled: int | None) -> None:
    """Load a throw with the monster that it hurls, or else with the nearest missile."""
    seats = fight.state.seats
    place = positions.missile_at_hand(fight, me.place) if hurled is None else seats[hurled].place
    beaten = (each.seat for each in seats if each.beaten and not each.gone and each.place == place)
    seat = next(beaten, hurled)
    hit.missile = MISSILES[fight.scene.things[place]] if seat is None else fight.name(seat)
    hit.hurled, hit.missile_at = hurled, place


def show(fight: Brawl, hit: Hit, maneuver: Maneuver, missed: bool) -> None:
    """Record an attack for the page to show."""
    me, target = fight.state.seats[hit.attacker], fight.state.seats[hit.target].place
    if maneuver.action is Action.THROW:
        thing = next((thing for thing, key in MISSILES.items() if key == hit.missile), "")
        fight.show(Act.THROW, me, target, what=thing, missed=missed)
    elif maneuver.rule.ranged:
        what = maneuver.action.value if maneuver.rule.traps else maneuver.element
        fight.show(Act.SHOOT, me, target, what=what, missed=missed)
    else:
        fight.show(Act.STRIKE, me, target, what=maneuver.action.value, missed=missed)
