"""How the computer plays a kaiju: it makes the attack that does most, and keeps Bennies to Soak."""

from collections.abc import Iterator

from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answer
from webapp.games.savage_kaiju.fight import actions, moves, swings
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.state import Swing
from webapp.games.savage_kaiju.rules import attacks
from webapp.i18n import lazy

LEAVES_OUT = (
    lazy("There is no map. Everyone is in reach, so Pace, Reach and flying count for nothing."),
    lazy("The computer never looks for a tool, makes a Test, or spends a Benny on High Adventure."),
    lazy("No small foes or wards are on the field, and no game master hands out Bennies."),
    lazy("Many core rules here have not been checked against the book."),
)

_BENNIES_TO_SNAP_OUT, _BENNIES_TO_REROLL = 2, 4
_SHAKEN = 0.5  # of a Wound
_MOST_AT_ONCE = 3  # under one Stomp or Sweep, and the foes that are weighed


def choose(fight: Arena) -> Move:
    """Return the move for the kaiju that must choose."""
    state = fight.state
    if state.hurt:
        return Move("soak" if state.seats[state.hurt.seat].bennies else "take-it")
    if state.threat:
        return Move("shield")
    if fight.prop(state.acting):
        foes = fight.foes_of(state.acting)
        return Move("volley", {"target": foes[0]}) if foes else Move("hold-fire")
    if state.miss:
        return Move("reroll" if fight.actor.bennies >= _BENNIES_TO_REROLL else "accept")
    if fight.actor.shaken:
        return Move("snap-out" if fight.actor.bennies >= _BENNIES_TO_SNAP_OUT else "end-turn")
    return max(_attacks(fight), key=lambda each: each[0], default=(0, Move("end-turn")))[1]


def _attacks(fight: Arena) -> Iterator[tuple[float, Move]]:
    """Each attack that it could make, and what a turn of such attacks is worth."""
    state, me = fight.state, fight.state.acting
    foes, standing = fight.foes_of(me), fight.standing()
    is_outnumbered = len(foes) > len(standing) - len(foes)
    wild = not is_outnumbered or fight.is_berserk(me)
    foes = sorted(foes, key=lambda foe: _wounds_left(fight, foe))[:_MOST_AT_ONCE]
    counts = [state.actions] if state.actions_used else range(1, actions.MOST_ACTIONS + 1)
    for offer, key, targets, answers in _ways(
        fight, foes, has_allies=len(standing) > len(foes) + 1
    ):
        is_wild = wild and fight.attacks(me)[key].is_fighting
        is_sweep = offer == moves.SWEEP
        worths = {
            count: (1 if is_sweep or key == "stomp" else count)
            * _worth(fight, Swing(me, key, targets, actions=count, wild=is_wild, sweep=is_sweep))
            for count in counts
        }
        best = max(worths, key=worths.__getitem__)
        also = {f"also-{seat}": True for seat in targets[1:]}
        answers |= {"target": targets[0], "actions": best, "wild": is_wild, **also}
        yield worths[best], Move(offer, answers)


def _ways(
    fight: Arena, foes: list[int], has_allies: bool
) -> Iterator[tuple[str, str, list[int], dict[str, Answer]]]:
    """An offer, its attack's key, its targets, and any further answers."""
    me = fight.state.acting
    blow, *weaker = fight.contender(me).blows
    for attack in moves.usable_attacks(fight):
        offer = moves.ATTACK + attack.key
        if attack.key == "stomp":
            small = [foe for foe in foes if attacks.can_be_stomped(fight.target(foe))]
            if small and not fight.state.stomped:
                yield offer, attack.key, small, {}
        elif attack.key == "slam":
            building = next(filter(fight.is_building, fight.present()), None)
            for foe in foes if building is not None else ():
                yield offer, attack.key, [foe], {"building": str(building)}
        elif all(attack is not each for each in weaker):
            yield from ((offer, attack.key, [foe], {}) for foe in foes)
    is_safe = not has_allies or fight.has(me, "Improved Sweep")
    if foes[1:] and is_safe and fight.may_use(me, "Sweep"):
        yield moves.SWEEP, blow.key, foes, {"with": blow.key}


def _worth(fight: Arena, swing: Swing) -> float:
    """The share of their remaining Wounds that its targets can expect to lose."""
    total, me = 0.0, swing.attacker
    for foe in swing.targets:
        how = (swing.key, swing.actions, swing.wild, swing.sweep)
        key = (how, _bearing(fight, me), _bearing(fight, foe))
        if key not in fight.worths:
            left, harms = _wounds_left(fight, foe), swings.odds_of(fight, swing, foe).harms
            lost = (min(wounds or _SHAKEN, left) * float(p) for wounds, p in enumerate(harms[1:]))
            fight.worths[key] = sum(lost) / left
        total += fight.worths[key]
    return total


def _bearing(fight: Arena, seat: int) -> tuple[object, ...]:
    """All about a seat that an attack's odds depend on."""
    it = fight.health(seat)
    passing = (it.wounds, it.fatigue, not it.distracted, not it.vulnerable, fight.joker_bonus(seat))
    if fight.prop(seat):
        return (fight.target(seat), fight.most_wounds(seat), *passing)
    return (fight.contender(seat), fight.is_berserk(seat), *passing)


def _wounds_left(fight: Arena, seat: int) -> int:
    return fight.most_wounds(seat) + 1 - fight.health(seat).wounds
