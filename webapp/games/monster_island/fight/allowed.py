"""What a monster may do now. Each `why_not` gives the reason, or "" where it may."""

from webapp.games.monster_island.fight.state import Brawl, Brawler, Ground
from webapp.games.monster_island.rules.actions import RAM_RUN_UP_INCHES, Action, Maneuver
from webapp.games.monster_island.rules.powers import (
    FLYING,
    FLYING_HEIGHT,
    LEAPING,
    MOVEMENTS,
    WALKING,
)
from webapp.games.monster_island.rules.terrain import SWAMP_COST
from webapp.i18n import lazy

# A simulation asks for these at every move and reads none, so they are all made beforehand.
HELD = lazy("It is held. It can only try to break free.")
DOWN = lazy("It is down. Stand up first.")
RECHARGING = lazy("Blast is recharging.")
_ATTACKED = lazy("Moving comes before attacking.")
_GRUDGE = lazy("The talks went badly. It must attack, or move to attack.")
_ENTANGLED = lazy("It is entangled. Break the trap first.")
_MOVED = lazy("It has used its move.")
_WINGLESS = lazy("It can't fly.")
_BLOCKED = lazy("It used its attack to block.")
_NO_ATTACK = lazy("It has used its attack.")
_ONE_ATTACK_USED = lazy("It has already used an attack in this turn.")
_TURN_BEGUN = lazy("This takes a whole turn, and it has already done something.")
_WAITED = lazy("It has already waited in this turn.")
_GO_BEGUN = lazy("It has already begun its go.")
_LAST_TO_GO = lazy("Everyone else has had their go.")
_CANNOT_STAND = lazy("It is down, and has no move left to stand up with.")
_ALREADY_HELD = lazy("It is already held.")
_RAM_NEEDS_WINGS = lazy("Only a flyer can ram a flyer.")
_TOO_HIGH = lazy("It is flying, out of reach.")
_OTHER_GRUDGE = lazy("It must attack those that it talked to.")
_STUCK = lazy("It is stuck in quicksand.")
_ONE_FORM = lazy("It can only move in one way each turn.")
_NO_RUN_UP = lazy("It can't run or fly {inches} inches first.", inches=RAM_RUN_UP_INCHES)

# The forms of movement that come up by surprise. Those that work on dry land are first.
DIVES = sorted(
    (form for form, movement in MOVEMENTS.items() if movement.surfaces),
    key=lambda form: MOVEMENTS[form].needs_water,
)


def reach(fight: Brawl, me: Brawler, form: str, double: bool = False) -> int:
    """Return how many inches this form of movement carries it."""
    numbers = fight.contenders[me.seat]
    times = 2 if double else 1
    if form != WALKING:
        return numbers.travel.get(form, 0) * times
    # A map counts the cost of a swamp hex by hex.
    is_slowed = me.ground is Ground.SWAMP and not fight.state.scene
    return numbers.profile.move * times // (SWAMP_COST if is_slowed else 1)


def recharging(fight: Brawl, me: Brawler) -> bool:
    """Say whether it used a Blast in the last turn."""
    return me.blasted_in == fight.state.round - 1


def grudge_of(fight: Brawl, me: Brawler) -> list[int]:
    """Return those whom it still has to attack in this turn."""
    if me.grudge_in != fight.state.round or me.go.attacked:
        return []
    return [foe.seat for foe in fight.foes(me) if foe.seat in me.grudge]


def can_block(fight: Brawl, me: Brawler) -> bool:
    """Say whether it has an attack to block with, and is in a state to."""
    if not me.go.attacks or me.go.blocked or me.dazed or me.down:
        return False
    return not why_not_free(me) and me.celebrates_in != fight.state.round


def way_to_surface(fight: Brawl, me: Brawler) -> str | None:
    """Return how it could spend its move on coming up from a tunnel or from water, if at all."""
    in_water, travel = me.ground is Ground.OCEAN, fight.contenders[me.seat].travel
    if me.flying:
        return None
    ways = (form for form in DIVES if form in travel or (in_water and MOVEMENTS[form].needs_water))
    return next((form for form in ways if not why_not_travel(me, form)), None)


def why_not_free(me: Brawler) -> str:
    """Say what holds it fast."""
    if me.held_by is not None:
        return HELD
    return _ENTANGLED if me.trap else ""


def why_not_spend_move(me: Brawler) -> str:
    """Say why it has no move to spend."""
    if me.go.attacked:
        return _ATTACKED
    return why_not_free(me) or (_MOVED if me.go.moved else "")


def why_not_travel(me: Brawler, form: str) -> str:
    """Say why it can't spend its move on this form of movement."""
    if me.down:
        return why_not_free(me) or DOWN
    return why_not_spend_move(me) or _why_not_form(me, form)


def why_not_take_off(fight: Brawl, me: Brawler) -> str:
    """Say why it can't take off. That is free, so it may have used its move."""
    if FLYING not in fight.contenders[me.seat].travel:
        return _WINGLESS
    if me.go.attacked:
        return _ATTACKED
    return why_not_free(me) or _why_not_form(me, FLYING)


def why_not_spend_attack(me: Brawler) -> str:
    """Say why it has no attack to spend."""
    if me.go.attacks:
        return ""
    return _BLOCKED if me.go.blocked else _NO_ATTACK


def why_not_spend_every_attack(fight: Brawl, me: Brawler) -> str:
    """Say why it can't do what takes the attacks of all its heads."""
    if me.go.attacks == fight.contenders[me.seat].profile.heads:
        return ""
    return why_not_spend_attack(me) or _ONE_ATTACK_USED


def why_not_spend_turn(fight: Brawl, me: Brawler) -> str:
    """Say why it can't do what takes a whole turn."""
    if me.held_by is not None:
        return HELD
    if me.go.begun or me.go.blocked:
        return _TURN_BEGUN
    return _GRUDGE if grudge_of(fight, me) else ""


def why_not_pass(fight: Brawl, me: Brawler) -> str:
    """Say why it can't just end its go."""
    able = me.go.attacks and not me.go.moved and not why_not_free(me)
    return _GRUDGE if able and grudge_of(fight, me) else ""


def why_not_wait(fight: Brawl, me: Brawler) -> str:
    """Say why it can't hold its action until later."""
    if me.go.waited:
        return _WAITED
    if me.go.begun:
        return _GO_BEGUN
    return "" if still_to_go(fight, me) else _LAST_TO_GO


def still_to_go(fight: Brawl, me: Brawler) -> list[int]:
    """Return the others who have yet to act in this turn, in order."""
    seats = (seat for moment in fight.state.order for seat in moment)
    return [seat for seat in seats if seat != me.seat and not fight.state.seats[seat].go.done]


def why_not_attack(fight: Brawl, me: Brawler, maneuver: Maneuver) -> str:
    """Say why it can't make this attack on anyone."""
    if reason := why_not_free(me) or why_not_spend_attack(me):
        return reason
    if maneuver.action is Action.BLAST and recharging(fight, me):
        return RECHARGING
    if me.down and why_not_spend_move(me):
        return _CANNOT_STAND
    if maneuver.action is Action.RAM and not ram_forms(fight, me):
        return _NO_RUN_UP
    return ""


def why_not_target(fight: Brawl, me: Brawler, foe: Brawler, maneuver: Maneuver) -> str:
    """Say why it can't make this attack on this foe."""
    if reason := _why_not_pick_on(fight, me, foe):
        return reason
    if maneuver.action is Action.GRAB and me.holds == foe.seat:
        return _ALREADY_HELD
    if maneuver.rule.ranged or not foe.flying:
        return ""
    if maneuver.action is Action.RAM:
        return "" if FLYING in ram_forms(fight, me) else _RAM_NEEDS_WINGS
    if me.flying or not why_not_take_off(fight, me) or _can_leap_up(fight, me):
        return ""
    return _TOO_HIGH


def _why_not_pick_on(fight: Brawl, me: Brawler, foe: Brawler) -> str:
    grudge = grudge_of(fight, me)
    return _OTHER_GRUDGE if grudge and foe.seat not in grudge else ""


def _can_leap_up(fight: Brawl, me: Brawler) -> bool:
    if reach(fight, me, LEAPING) < FLYING_HEIGHT:
        return False
    return me.go.form == LEAPING or not why_not_travel(me, LEAPING)


def ram_forms(fight: Brawl, me: Brawler) -> list[str]:
    """Return the ways in which it could make a ram's run-up, or has just made it."""
    if me.go.attacked or me.down or me.ground is Ground.QUICKSAND:
        return []
    return [
        form
        for form in (WALKING, FLYING)
        if reach(fight, me, form) >= RAM_RUN_UP_INCHES
        and ((me.go.form == form and me.go.travelled) or not why_not_travel(me, form))
    ]


def _why_not_form(me: Brawler, form: str) -> str:
    if me.ground is Ground.QUICKSAND and not MOVEMENTS[form].leaves_quicksand:
        return _STUCK
    return "" if me.go.form in (None, form) else _ONE_FORM
