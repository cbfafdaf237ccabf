"""A fight's island as the table sees it: choosing it, setting figures on it, and its view."""

from collections.abc import Iterator

from webapp.core.fight import hexes
from webapp.core.fight.hexes import NOWHERE
from webapp.core.fight.maps import MAP, MAP_SEED, NEW_MAP, Act, Figure, MapView
from webapp.core.fight.questions import Answers, Choice, Number, Option, Question
from webapp.core.fight.referee import ALONE
from webapp.games.monster_island.fight import harm, positions
from webapp.games.monster_island.fight.state import Brawl, Brawler, Ground, Scene
from webapp.games.monster_island.rules import islands
from webapp.i18n import _


def questions() -> Iterator[Question]:
    """Ask whether the fight is on a map, and on which."""
    drawn = map(islands.island, islands.ISLANDS)
    options = (
        Option("", _("No map"), _("Move paper figures on your own table.")),
        *(Option(each.key, each.name, each.about) for each in drawn),
        Option(NEW_MAP, _("A new island"), _("Nobody has set foot on it yet.")),
    )
    yield Choice(MAP, _("Fight on a map?"), options, rare=True)
    label = _("Which new island? Leave it at 0 for a surprise.")
    yield Number(MAP_SEED, label, most=islands.LAST_SEED, rare=True)


def lay_out(fight: Brawl, answers: Answers) -> None:
    """Set out the island that was asked for. Luck deals the places, and teams stand together."""
    luck, key = fight.dice.whim.random, str(answers[MAP])
    if key == NEW_MAP:
        surprise = 1 + int(luck() * islands.LAST_SEED)
        key = islands.seeded_key(int(answers.get(MAP_SEED) or surprise))
    fight.state.scene = Scene(key, dict(islands.island(key).things))
    teams: dict[str | int, list[Brawler]] = {}
    for me in sorted(fight.state.seats, key=lambda _each: luck()):
        teams.setdefault(me.seat if me.side == ALONE else me.side, []).append(me)
    places = islands.starting_places(len(fight.state.seats), int(luck() * len(hexes.DIRECTIONS)))
    for me, place in zip((me for team in teams.values() for me in team), places, strict=True):
        me.place, me.facing = place, hexes.direction(place, hexes.MIDDLE)
    fight.say("island", island=fight.island.name)


def same_island(fight: Brawl, answers: Answers) -> Answers:
    """Return answers that bring back an island which was a surprise."""
    if answers.get(MAP) != NEW_MAP:
        return answers
    return {**answers, MAP_SEED: int(fight.scene.island.removeprefix(f"{NEW_MAP}-"))}


def enter(fight: Brawl, me: Brawler) -> None:
    """Put a latecomer at the edge, far from everyone, and one who comes back where it was."""
    if me.place == NOWHERE:
        others = [hexes.inches_from(each) for each in positions.taken(fight, me)]
        edge = hexes.ring(islands.START_RING)
        me.place = max(edge, key=lambda place: min((each[place] for each in others), default=0))
        me.facing = hexes.direction(me.place, hexes.MIDDLE)
    me.place = positions.free_near(fight, me, me.place)
    put(fight, me, me.place)


def put(fight: Brawl, me: Brawler, place: int) -> None:
    """Put it down gently: it is in the terrain, but takes no harm from getting there."""
    fight.show(Act.PUT, me, place)
    me.place, me.turns_under = place, 0
    me.ground = Ground.OPEN if me.flying else fight.ground_at(place)
    for holder in fight.brawlers():
        if holder.holds is not None and not fight.can_touch(
            holder, fight.state.seats[holder.holds]
        ):
            harm.let_go(fight, holder)


def view(fight: Brawl) -> MapView:
    """Return where everything stands."""
    figures = tuple(
        Figure(me.seat, me.place, me.facing, me.flying, me.down or me.beaten)
        for me in fight.state.seats
        if not me.gone
    )
    return MapView(fight.island, figures, dict(fight.scene.things))
