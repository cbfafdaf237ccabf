"""Rolling to hit: all that adds to an attack, a Benny's second try, and Edges that strike back."""

from dataclasses import replace
from functools import partial

from webapp.core.fight.questions import Answers
from webapp.core.fight.view import Offer, Turn
from webapp.core.likelihood import Forecast
from webapp.games.savage_kaiju.fight import actions, wounds
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.state import Hit, Swing
from webapp.games.savage_kaiju.rules import attacks
from webapp.games.savage_kaiju.rules.attacks import TOOLS, Attack
from webapp.games.savage_kaiju.rules.damage import Damage
from webapp.games.savage_kaiju.rules.odds import HarmOdds, attack_odds
from webapp.games.savage_kaiju.rules.roller import Rolled, Throw
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _

WILD_BONUS, LEAPING_DAMAGE = 2, 4
SWEEP_PENALTY = DODGE_PENALTY = 2
BERSERK_DAMAGE = 1  # a step of Strength
GIANT_KILLING, GIANT_GAP = Damage((6,)), 3  # in Sizes


def aimed(fight: Arena, swing: Swing, seat: int) -> Attack:
    """Return a swing's attack on one target, with all that adds to its rolls."""
    me = swing.attacker
    attack = fight.attacks(me)[swing.key]
    to_hit = fight.modifier(me) + swing.modifier + fight.opening(seat)
    to_hit -= DODGE_PENALTY * (attack.ranged and fight.has(seat, "Dodge"))
    to_hit -= SWEEP_PENALTY * (swing.sweep and not fight.has(me, "Improved Sweep"))
    more = fight.joker_bonus(me) + BERSERK_DAMAGE * (fight.is_berserk(me) and not attack.ranged)
    if swing.wild:
        to_hit += WILD_BONUS
        more += LEAPING_DAMAGE if fight.has(me, "Leaper") else WILD_BONUS
    damage = attack.damage + Damage((), more)
    is_giant = fight.size(seat) >= fight.size(me) + GIANT_GAP and not fight.is_building(seat)
    if is_giant and fight.has(me, "Giant Killer"):
        damage += GIANT_KILLING
    if fight.prop(me):
        to_hit += attacks.scale_gap(fight.size(me), fight.size(seat))
    else:
        to_hit += attacks.scale_modifier(fight.build(me), attack, fight.target(seat))
        to_hit -= actions.penalty(fight, me, swing.actions)
    return replace(attack, roll=attack.roll + to_hit, damage=damage)


def odds_of(fight: Arena, swing: Swing, seat: int) -> HarmOdds:
    """Return the odds of one die of a swing against one target."""
    attack = aimed(fight, swing, seat)
    damage = wounds.as_felt(fight, seat, attack.damage, attack.element)
    return attack_odds(replace(attack, damage=damage), fight.target(seat))


def odds_line(fight: Arena, swing: Swing) -> str:
    """Return whom a swing is at first of all, with its odds."""
    seat = swing.targets[0]
    name, odds = fight.name(seat), odds_of(fight, swing, seat).line
    if swing.frenzy:
        figures = _("At {name}: {odds}, and Frenzy adds a die", name=name, odds=odds)
    else:
        figures = _("At {name}: {odds}", name=name, odds=odds)
    return Forecast(figures, odds.chance, aside(fight, seat))


def aside(fight: Arena, seat: int) -> str:
    """Return whom some odds are against, where there could be any doubt."""
    return _("At {name}:", name=fight.name(seat)) if len(fight.present()) > 2 else ""


def roll(fight: Arena, swing: Swing) -> None:
    """Roll an attack that was waiting, unless it has come to nothing meanwhile."""
    me = swing.attacker
    swing.targets = [seat for seat in swing.targets if not fight.is_out(seat)]
    if not swing.targets or fight.is_out(me) or fight.health(me).shaken:
        return
    attack, roller = fight.attacks(me)[swing.key], fight.roller(me)
    if attack.is_fighting and _is_struck_first(fight, swing):
        return
    if prop := fight.prop(me):
        prop.ready = False
    throws: list[Throw | None] = [None]  # so each target has a roll of its own
    if swing.frenzy:
        fight.say("frenzies", me)
        throws = [*roller.throw_in_frenzy(attack.roll)]
    elif swing.sweep:
        fight.say("sweeps", me)
        throws = [roller.throw(attack.roll)]
    results = {seat: [_try(fight, swing, seat, each) for each in throws] for seat in swing.targets}
    missed = [seat for seat, rolls in results.items() if not any(r.successes for r in rolls)]
    is_own_choice = not (prop or swing.free) and fight.state.seats[me].bennies
    if is_own_choice and len(results) == len(missed) == 1 and not results[missed[0]][0].critical:
        fight.state.miss = swing
    else:
        _follow_through(fight, swing, missed)


def rerolling_turn(fight: Arena, miss: Swing) -> Turn:
    """Ask a kaiju that has missed whether to spend a Benny and roll again."""
    seat, odds = miss.attacker, odds_of(fight, miss, miss.targets[0]).line
    again, why_not = partial(reroll, fight), fight.why_no_benny(seat)
    offers = (
        Offer("reroll", _("Spend a Benny"), again, odds=odds, why_not=why_not),
        Offer(
            "accept",
            _("Let it miss"),
            partial(accept, fight),
            note=_("Keep your Bennies for Soaking."),
        ),
    )
    return Turn(seat, _("{name} missed. Roll again?", name=fight.name(seat)), offers)


def reroll(fight: Arena, _answers: Answers) -> None:
    """Spend a Benny on the attack that missed."""
    miss, fight.state.miss = fight.state.miss, None
    assert miss
    fight.actor.bennies -= 1
    fight.say("tries-again", miss.attacker)
    roll(fight, miss)


def accept(fight: Arena, _answers: Answers) -> None:
    """Let the miss stand."""
    miss, fight.state.miss = fight.state.miss, None
    assert miss
    fight.say("keeps-bennies", miss.attacker)
    _follow_through(fight, miss, miss.targets)


def _try(fight: Arena, swing: Swing, seat: int, throw: Throw | None) -> Rolled:
    me, attack = swing.attacker, aimed(fight, swing, seat)
    rolled = fight.roller(me).to_hit(attack, fight.target(seat), throw)
    if rolled.successes:
        hit = Hit(me, seat, attack.damage, attack.element, rolled.successes > 1)
        hit.building = swing.building
        if attack.is_fighting:
            hit.doubled = bool(fight.joker_bonus(me)) and fight.use(me, "Mighty Blow")
        if attack.is_fighting and attack.key not in TOOLS:
            hit.poison = next((each for each in wounds.POISONS if fight.has(me, each)), "")
        fight.state.hits.append(hit)
        wounds.land_hits(fight)
    return rolled


def _follow_through(fight: Arena, swing: Swing, missed: list[int]) -> None:
    me = swing.attacker
    if swing.key in TOOLS and fight.roller(me).breaks_tool():
        fight.actor.tool = ""
    if fight.attacks(me)[swing.key].is_fighting and not swing.free:
        for seat in missed:
            _strikes_back(fight, seat, me, "Counterattack")


def _is_struck_first(fight: Arena, swing: Swing) -> bool:
    """With no map, a foe steps up to another when the two first come to blows."""
    state, me = fight.state, swing.attacker
    for seat in swing.targets:
        if (pair := (min(me, seat), max(me, seat))) not in state.engaged:
            state.engaged.append(pair)
            if _strikes_back(fight, seat, me, "First Strike"):
                state.swings.insert(1, swing)
                return True
    return False


def _strikes_back(fight: Arena, seat: int, foe: int, edge: str) -> bool:
    if fight.health(seat).shaken or fight.are_allies(seat, foe) or not fight.use(seat, edge):
        return False
    fight.say("strikes-back", seat, edge=worded("edges", edge), foe=fight.name(foe))
    blow = fight.contender(seat).blows[0]
    fight.state.swings.insert(0, Swing(seat, blow.key, [foe], free=True))
    return True
