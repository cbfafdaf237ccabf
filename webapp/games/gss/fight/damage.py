"""Damage: what heroes, monsters and hordes deal, and what it does to each role."""

from collections.abc import Sequence
from dataclasses import dataclass

from webapp.core.fight.commentary import Phrase
from webapp.games.gss.document import Attack, Role, Timing, dice_of
from webapp.games.gss.fight.state import BaseReferee
from webapp.games.gss.rules.effects import Mark, mark_in
from webapp.games.gss.rules.hordes import RESISTING, Harm, damage_through
from webapp.i18n import lazy

MOST_MINIONS, MOST_DAMAGE = 99, 99_999

_DOUBLED = lazy("doubled")
_MARKED = {
    Mark.SPRAWLING: "is-knocked-over",
    Mark.HELD: "is-held",
    Mark.APART: "is-kept-away",
    Mark.UNSEEN: "is-unseen",
}


@dataclass(frozen=True)
class Loss:
    """What a hit would cost a seat, in health or in minions, and how that would be told."""

    seat: int
    amount: int
    news: Phrase
    sums: tuple[Phrase, ...] = ()


def loss_to(fight: BaseReferee, seat: int, damage: int, harm: Harm) -> Loss:
    """Return what damage does once it is past soak. To minions, it is how many are caught."""
    phrases, name, role = fight.phrases, fight.name(seat), fight.role(seat)
    if fight.is_hero(seat) or (role is Role.MINION and not damage):
        return Loss(seat, damage, phrases("takes" if damage else "unhurt", me=name, lost=damage))
    left, lost, sums = fight.state.seats[seat].left, damage, []
    if role is Role.HORDE and harm is not Harm.OTHER:
        horde = fight.horde(seat)
        lost = horde.loses(damage, harm)
        how = _DOUBLED if harm is Harm.AREA else RESISTING[horde.resisting]
        sums.append(phrases("resisting-sum", damage=damage, harm=harm.word, how=how, lost=lost))
    lost = min(lost, left)
    key = "minions-fall" if role is Role.MINION else "loses" if lost else "loses-nothing"
    return Loss(seat, lost, phrases(key, me=name, lost=lost, left=left - lost), tuple(sums))


def suffer(fight: BaseReferee, loss: Loss, *sums: Phrase) -> None:
    """Tell of a loss, after the `sums` that led to it, and take it off."""
    seat = loss.seat
    fight.say(loss.news.key, seat, *sums, *loss.sums, **loss.news.values)
    if fight.is_hero(seat):
        set_damage(fight, seat, fight.hero(seat).damage + loss.amount)
    else:
        set_left(fight, seat, fight.state.seats[seat].left - loss.amount)


def strike(fight: BaseReferee, seat: int, attack: Attack, target: int, harm: Harm) -> None:
    """Deal the damage of an attack that the table has found to hit."""
    phrases = fight.phrases
    title = attack.title
    key = "hits-with-effect" if attack.effect else "hits"
    fight.say(key, seat, foe=fight.name(target), attack=title, effect=attack.effect)
    fight.state.seats[seat].unseen = False
    if attack.damage:
        why = phrases("attack-roll", attack=title)
        deal(fight, fight.name(seat), why, attack.damage, target, harm)
    if left_as := mark_in(attack.effect):
        mark(fight, left_as, [target], by=seat)


def deal(fight: BaseReferee, who: str, why: Phrase, amount: str, target: int, harm: Harm) -> None:
    """Roll some damage, and take it off a target, less its soak."""
    if fight.role(target) is Role.MINION:
        suffer(fight, loss_to(fight, target, 1, harm))
        return
    (dice, bonus), (_, soak) = dice_of(amount), fight.guards(target)
    rolled = sum(fight.dice.total(*each, who, why) for each in dice)
    key = "attack-with-bonus-sum" if dice and bonus else "attack-sum"
    working = fight.phrases(key, dice=amount, rolled=rolled or bonus, bonus=bonus, soak=soak)
    _hurt(fight, target, damage_through(rolled + bonus, soak), harm, working)


def mark(fight: BaseReferee, left_as: Mark, seats: Sequence[int], by: int | None = None) -> None:
    """Leave a mark on those of some seats that are still in the fight."""
    seats = [seat for seat in seats if not fight.is_out(seat)]
    for seat in seats:
        setattr(fight.standings()[seat], left_as, True)
        if left_as is Mark.HELD:
            fight.standings()[seat].held_by = by
    if seats:
        fight.say(_MARKED[left_as], names=[*map(fight.name, seats)], count=len(seats))


def swarm(fight: BaseReferee, seat: int) -> None:
    """Deal a horde's damage for the round, to all its foes at once."""
    phrases, horde, facing = fight.phrases, fight.horde(seat), fight.facing(seat)
    fight.state.seats[seat].has_swarmed = True
    if total := sum(facing.values()):
        fight.say("swarms", seat, dice=phrases("dice", count=total))
    for foe in filter(facing.get, facing):
        why = phrases("swarm-roll", foe=fight.name(foe))
        rolled = fight.dice.total(facing[foe], horde.sides, fight.name(seat), why)
        dice, (defense, soak) = horde.notation(facing[foe]), fight.guards(foe)
        working = phrases("swarm-sum", dice=dice, rolled=rolled, defense=defense, soak=soak)
        _hurt(fight, foe, damage_through(rolled, defense, soak), Harm.MELEE, working)


def _hurt(fight: BaseReferee, seat: int, damage: int, harm: Harm, working: Phrase) -> None:
    total = fight.phrases("total-sum" if damage else "nothing-sum", sum=working, damage=damage)
    is_minion = fight.role(seat) is Role.MINION
    suffer(fight, loss_to(fight, seat, min(damage, 1) if is_minion else damage, harm), total)


def set_damage(fight: BaseReferee, seat: int, damage: int) -> None:
    """Change the damage that a hero has taken. It is down when that reaches its health."""
    hero = fight.hero(seat)
    hero.damage = min(damage, hero.health or MOST_DAMAGE)
    if hero.health:
        was_down, hero.down = hero.down, hero.damage == hero.health
        if hero.down and not was_down:
            fight.say("is-down", seat)


def set_left(fight: BaseReferee, seat: int, left: int) -> None:
    """Change a monster's health or its head count, with all that follows."""
    standing = fight.state.seats[seat]
    was, standing.left = standing.left, left
    if was and not left:
        fight.say("is-beaten", seat)
    elif fight.role(seat) is Role.HORDE and not standing.dice_ruled:
        horde = fight.horde(seat)
        if horde.timing is Timing.AT_ONCE or not was:
            resize(fight, seat)
        elif horde.dice_at(left) != horde.dice_at(was):
            fight.say("will-resize", seat, dice=fight.pool(seat, horde.dice_at(left)))


def resize(fight: BaseReferee, seat: int) -> None:
    """Bring a horde's dice into step with its health, unless the table has set them."""
    standing, horde = fight.state.seats[seat], fight.horde(seat)
    if standing.dice != (dice := horde.dice_at(standing.left)) and not standing.dice_ruled:
        standing.dice = dice
        numbers = {"first": horde.dice, "left": standing.left, "health": horde.health}
        fight.say("resizes", seat, dice=fight.pool(seat, dice), **numbers)
