"""Each monster's Life and conditions as the table sees them, and how it overrules them."""

from collections.abc import Iterator

from webapp.core.fight.view import Condition, Fighter, Gauge
from webapp.errors import Refusal
from webapp.games.monster_island.fight import allowed, harm
from webapp.games.monster_island.fight.state import (
    NEVER,
    Activity,
    Brawl,
    Brawler,
    Ground,
    Mishap,
    Setback,
)
from webapp.games.monster_island.rules.actions import ADVANTAGE, SIDES, Action
from webapp.games.monster_island.rules.islands import MEANINGS
from webapp.i18n import _, cache_per_language, lazy, lazy_pgettext
from webapp.i18n.formats import listed

_USUAL_TRAP = 14  # for a trap that the table sets: what four dice roll on average
_GROUNDS = {
    Ground.LAVA: lazy("In lava"),
    Ground.QUICKSAND: lazy("In quicksand"),
    Ground.OCEAN: lazy("Under water"),
    Ground.SWAMP: lazy("In a swamp"),
}

# An overruling is stored with the label of what it changed, so those are all lazy.
_LIFE, _TRAP, _STORED = lazy("Life"), lazy("Trap"), lazy_pgettext("energy", "Stored")
_ACTIVITIES = {Activity.REST: lazy("Resting"), Activity.TALK: lazy("Talking")}
_OFFENDED = lazy("Offended")
_CONDITIONS = {
    "dazed": (lazy("Dazed"), lazy("It loses a turn. Attacks on it get +{bonus}.", bonus=ADVANTAGE)),
    "down": (
        lazy_pgettext("condition", "Down"),
        lazy(
            "Standing up costs its move or its attack. Attacks on it get +{bonus}.", bonus=ADVANTAGE
        ),
    ),
    "entangled": (
        lazy("Entangled"),
        lazy("It can't move or attack. Attacks on it get +{bonus}.", bonus=ADVANTAGE),
    ),
    "recharging": (lazy("Recharging"), lazy("Blasts work every other turn.")),
    "celebrating": (lazy("Celebrating"), lazy("It spends a turn enjoying its win.")),
    "showed-off": (
        lazy_pgettext("condition", "Scary"),
        lazy("Its next attack gets +{bonus}.", bonus=ADVANTAGE),
    ),
    "flying": (
        lazy_pgettext("condition", "Flying"),
        lazy("Only flyers, big leaps and shots reach it."),
    ),
}


def fighter_of(fight: Brawl, me: Brawler) -> Fighter:
    """Return its place on the scoreboard."""
    profile, is_out = fight.contenders[me.seat].profile, fight.is_out(me.seat)
    return Fighter(
        tuple(_gauges(fight, me)),
        () if is_out else tuple(_conditions(fight, me)),
        _(
            "Evade {evade} · Toughness {toughness} · Daze {daze} · Move {move}",
            evade=profile.evade,
            toughness=profile.toughness,
            daze=profile.daze,
            move=profile.move,
        ),
    )


def _gauges(fight: Brawl, me: Brawler) -> Iterator[Gauge]:
    numbers = fight.contenders[me.seat]
    yield Gauge("life", _LIFE, max(0, me.life), numbers.profile.life)
    if me.trap:
        dice = [m.dice for each in fight.contenders for m in each.maneuvers.values()]
        yield Gauge("trap", _TRAP, me.trap, max(_USUAL_TRAP, SIDES * max(dice)), bar=False)
    for index, power in enumerate(() if me.beaten else numbers.absorptions):
        is_one_of_many = power.element and len(numbers.absorptions) > 1
        label = fight.phrases("stored", element=power.element_label) if is_one_of_many else _STORED
        yield Gauge(f"charge-{index}", label, me.charges[index], power.level, bar=False)


def _conditions(fight: Brawl, me: Brawler) -> Iterator[Condition]:
    if me.handicap:
        label, meaning = me.handicap.worded(fight.phrases), fight.phrases("power-up-meaning")
        yield Condition("power-up", label, True, meaning, settable=False, welcome=True)
    yield from _troubles(fight, me)
    yield from _moods(fight, me)
    yield from _whereabouts(fight, me)


def _condition(key: str, on: bool) -> Condition:
    label, meaning = _CONDITIONS[key]
    return Condition(key, label, on, meaning)


def _troubles(fight: Brawl, me: Brawler) -> Iterator[Condition]:
    yield _condition("dazed", me.dazed)
    yield _condition("down", me.down)
    yield _condition("entangled", me.trap > 0)
    for other in fight.others(me):
        label, held = _held_by(fight.name(other.seat)), me.held_by == other.seat
        yield Condition(f"held-by-{other.seat}", label, held, _("It can only try to break free."))
    if any(each.action is Action.BLAST for each in fight.contenders[me.seat].maneuvers.values()):
        spent = allowed.recharging(fight, me) or me.blasted_in == fight.state.round
        yield _condition("recharging", spent)


@cache_per_language(256)
def _held_by(holder: str) -> str:
    """Every monster has this label for every other, so it is worded just once."""
    return Brawl.phrases("held-by", holder=holder)


def _moods(fight: Brawl, me: Brawler) -> Iterator[Condition]:
    state = fight.state
    party = me.celebrates_in >= state.round and not fight.is_over()
    yield _condition("celebrating", party)
    yield _condition("showed-off", me.showed_off)
    if me.grudge_in >= state.round:
        names = listed(map(fight.name, me.grudge), "or")
        yield Condition("offended", _OFFENDED, True, _("It must attack {names}.", names=names))
    if me.go.activity:
        label = _ACTIVITIES[me.go.activity]
        yield Condition(
            "activity", label, True, _("This is settled as the turn ends."), settable=False
        )


def _whereabouts(fight: Brawl, me: Brawler) -> Iterator[Condition]:
    yield _condition("flying", me.flying)
    for ground, label in _GROUNDS.items():
        is_in, meaning = me.ground is ground, MEANINGS[ground]
        yield Condition(ground.value, label, is_in, meaning, settable=not fight.state.scene)


def set_gauge(fight: Brawl, me: Brawler, key: str, value: int) -> None:
    """Overrule its Life, its trap or its stored dice."""
    if key == "trap":
        me.trap = value
    elif key != "life":
        me.charges[int(key.removeprefix("charge-"))] = value
    else:
        me.life = value
        _call_off(fight, me, Mishap.OUT)
        if not value:
            harm.suffer(fight, Setback(Mishap.OUT, me.seat))
        elif me.beaten:
            me.beaten = False
            if fight.state.scene:
                me.ground = fight.ground_at(me.place)
            if not me.gone:
                fight.say("back", me.seat)


def set_condition(fight: Brawl, me: Brawler, key: str, on: bool) -> None:
    """Turn a condition on or off."""
    if key.startswith("held-by-"):
        _set_held(fight, me, fight.state.seats[int(key.removeprefix("held-by-"))], on)
    elif key in ("dazed", "down", "entangled"):
        _set_trouble(fight, me, Mishap.TRAPPED if key == "entangled" else Mishap(key), on)
    elif key == "flying" or key in _GROUNDS:
        _set_place(fight, me, key, on)
    elif key == "recharging":
        me.blasted_in = fight.state.next_go(me) - 1 if on else NEVER
    elif key == "celebrating":
        me.celebrates_in = fight.state.next_go(me) if on else NEVER
    elif key == "showed-off":
        me.showed_off = on
    elif not on:
        me.grudge_in = NEVER


def _set_trouble(fight: Brawl, me: Brawler, mishap: Mishap, on: bool) -> None:
    _call_off(fight, me, mishap)
    if on:
        harm.suffer(fight, Setback(mishap, me.seat, strength=me.trap or _USUAL_TRAP))
    elif mishap is Mishap.DAZED:
        me.dazed_through = NEVER
    elif mishap is Mishap.DOWN:
        me.down = False
    else:
        me.trap = 0


def _set_place(fight: Brawl, me: Brawler, key: str, on: bool) -> None:
    if key == "flying":
        if on and (me.down or me.trap or me.held_by is not None):
            raise Refusal(
                _("It can't fly while it is down, held or entangled. Turn that off first.")
            )
        me.flying = on
        if on:
            harm.let_go(fight, me)
            me.ground, me.turns_under = Ground.OPEN, 0
        elif fight.state.scene:
            me.ground = fight.ground_at(me.place)
    elif on != (me.ground == key):
        me.ground, me.turns_under, me.flying = Ground(key) if on else Ground.OPEN, 0, False


def _set_held(fight: Brawl, me: Brawler, holder: Brawler, on: bool) -> None:
    if on:
        if not harm.can_hold(holder):
            raise Refusal(
                _("A dazed, down or entangled monster can't hold on. Turn that off first.")
            )
        if not fight.can_touch(me, holder):
            raise Refusal(_("They are too far apart for a hold. Put them side by side first."))
        harm.set_free(fight, holder)
        harm.suffer(fight, Setback(Mishap.HELD, me.seat, holder.seat))
    elif me.held_by == holder.seat:
        harm.set_free(fight, me)


def _call_off(fight: Brawl, me: Brawler, mishap: Mishap) -> None:
    """The table's word also beats a setback that has yet to land."""
    state = fight.state
    state.delayed = [s for s in state.delayed if (s.victim, s.mishap) != (me.seat, mishap)]
