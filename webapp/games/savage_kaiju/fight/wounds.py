"""What a hit does: a minion's sacrifice, being Shaken, Soaking, Wounds, poison and rage."""

from dataclasses import replace
from functools import partial

from webapp.core.fight.questions import Answers, Choice, Option
from webapp.core.fight.view import Offer, Turn
from webapp.core.likelihood import Forecast
from webapp.dice import percent
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.state import Hit, PendingWounds
from webapp.games.savage_kaiju.rules.attacks import weakness_to, wounds_from
from webapp.games.savage_kaiju.rules.damage import Damage
from webapp.games.savage_kaiju.rules.odds import at_least
from webapp.games.savage_kaiju.rules.profile import FATIGUE_LEVELS
from webapp.games.savage_kaiju.rules.roller import toughness_sum
from webapp.games.savage_kaiju.rules.rolls import resists_poison, soak_roll
from webapp.games.savage_kaiju.rules.traits import RAISE, TraitRoll
from webapp.i18n import _, ngettext, pgettext

# What each adds to the Vigor roll against it, and the most Fatigue that it can bring on.
POISONS = {"Deadly Touch": (-2, FATIGUE_LEVELS + 1), "Poisonous Touch": (0, FATIGUE_LEVELS)}


def as_felt(fight: Arena, seat: int, damage: Damage, element: str) -> Damage:
    """Return damage with a target's resistance or weakness to its element."""
    if not element or fight.prop(seat):
        return damage
    return damage + Damage((), weakness_to(element, fight.build(seat)))


def land_hits(fight: Arena) -> None:
    """Roll the damage of the hits that wait, until one of them stops for a choice."""
    state = fight.state
    while state.hits and not state.is_deciding:
        hit = state.hits.pop(0)
        if fight.is_out(hit.target):
            continue
        if minions_of(fight, hit):
            state.threat = hit
        else:
            _land(fight, hit)


def minions_of(fight: Arena, hit: Hit) -> list[int]:
    """Return the Extras that could leap in front of a Wild Card, by the rule of Fanatics."""

    def is_extra(seat: int) -> bool:
        return bool(fight.prop(seat)) or not fight.builds[seat].is_wild_card

    if is_extra(hit.target):
        return []
    extras = filter(is_extra, range(len(fight.standings())))
    loyal = (seat for seat in extras if fight.are_allies(seat, hit.target) and seat != hit.attacker)
    return [seat for seat in loyal if not (fight.is_out(seat) or fight.health(seat).shaken)]


def shielding_turn(fight: Arena, hit: Hit) -> Turn:
    """Ask a master whether a minion takes the hit, before its damage is rolled."""
    name, minions = fight.name(hit.target), minions_of(fight, hit)
    who = Choice(
        "minion", _("Which?"), tuple(Option(str(s), fight.name(s), seat=s) for s in minions)
    )
    offers = (
        Offer(
            "shield",
            _("A minion takes it")
            if minions[1:]
            else _("{name} takes it", name=fight.name(minions[0])),
            partial(shield, fight),
            note=_("Fanatics leap in front of their master."),
            questions=(who,) if minions[1:] else (),
        ),
        Offer("face-it", _("Face it"), partial(face_it, fight), note=f"{hit.damage}."),
    )
    return Turn(
        hit.target, _("{name} is about to be hit. Will a minion leap in?", name=name), offers
    )


def shield(fight: Arena, answers: Answers) -> None:
    """Have a minion take the hit that threatens its master."""
    hit, fight.state.threat = fight.state.threat, None
    assert hit
    minion = int(answers.get("minion", minions_of(fight, hit)[0]))
    fight.say("leaps-in", minion, master=fight.name(hit.target))
    _land(fight, replace(hit, target=minion))


def face_it(fight: Arena, _answers: Answers) -> None:
    """Let the hit land on the master."""
    hit, fight.state.threat = fight.state.threat, None
    assert hit
    _land(fight, hit)


def soaking_turn(fight: Arena, hurt: PendingWounds) -> Turn:
    """Ask a kaiju whether to Soak."""
    seat, wounds = hurt.seat, hurt.wounds
    chance = at_least(_soak_roll(fight, seat), RAISE * wounds)
    odds = Forecast(_("{chance} to Soak it all", chance=percent(chance)), chance)
    note = ngettext("{count} Wound, and Shaken.", "{count} Wounds, and Shaken.", wounds)
    offers = (
        Offer(
            "soak", _("Soak it"), partial(soak, fight), odds=odds, why_not=fight.why_no_benny(seat)
        ),
        Offer("take-it", pgettext("Wounds", "Take it"), partial(take_it, fight), note=note),
    )
    prompt = ngettext(
        "{name}: Soak {count} Wound?", "{name}: Soak {count} Wounds?", wounds, name=fight.name(seat)
    )
    return Turn(seat, prompt, offers)


def soak(fight: Arena, _answers: Answers) -> None:
    """Spend a Benny against the Wounds that wait."""
    hurt, fight.state.hurt = fight.state.hurt, None
    assert hurt
    kaiju = fight.state.seats[hurt.seat]
    kaiju.bennies -= 1
    rolled = fight.roller(hurt.seat).trait(_soak_roll(fight, hurt.seat))
    if rolled.successes >= hurt.wounds:
        kaiju.shaken = False
        fight.say("soaks-all", hurt.seat, rolled.working)
    else:
        news = "soaks-some" if rolled.successes else "soaks-nothing"
        fight.say(news, hurt.seat, rolled.working, count=rolled.successes)
        _wound(fight, hurt.seat, hurt.wounds - rolled.successes, hurt.poison)


def take_it(fight: Arena, _answers: Answers) -> None:
    """Give a kaiju all the Wounds that wait."""
    hurt, fight.state.hurt = fight.state.hurt, None
    assert hurt
    _wound(fight, hurt.seat, hurt.wounds, hurt.poison)


def _soak_roll(fight: Arena, seat: int) -> TraitRoll:
    """The Wounds that wait don't count against it yet."""
    return soak_roll(fight.build(seat)) + fight.modifier(seat)


def _land(fight: Arena, hit: Hit) -> None:
    damage = as_felt(fight, hit.target, hit.damage, hit.element)
    if damage != hit.damage:
        news = "is-weak-to" if damage.bonus > hit.damage.bonus else "resists"
        fight.say(news, hit.target, more=damage.bonus - hit.damage.bonus)
    total = fight.roller(hit.attacker).damage(damage, raised=hit.raised)
    if hit.doubled:
        total *= 2
        fight.say("mighty-blow", hit.attacker, total=total)
    if prop := fight.prop(hit.target):
        prop.hit_by = hit.attacker
    _harm(fight, hit.target, total, damage, hit.poison)
    if hit.building is not None and hit.attacker is not None and not fight.is_out(hit.building):
        _harm(fight, hit.building, total, damage)
        if fight.is_out(hit.building) and fight.give_benny(hit.attacker):
            fight.say("wins-benny", hit.attacker)


def _harm(fight: Arena, seat: int, total: int, damage: Damage, poison: str = "") -> None:
    """Apply a damage roll. Wounds wait for a kaiju that has a Benny to Soak them with."""
    standing, target, is_kaiju = fight.health(seat), fight.target(seat), not fight.prop(seat)
    wounds = wounds_from(total, damage, target)
    sums = [toughness_sum(total, damage, target)] if fight.log else []
    if wounds is None:
        fight.say("unhurt", seat, *sums)
    elif not wounds and not standing.shaken:
        standing.shaken = True
        fight.say("is-shaken", seat, *sums)
        _after_harm(fight, seat, poison)
    elif not wounds and is_kaiju and fight.build(seat).bonus("hardy") > 0:
        fight.say("is-hardy", seat, *sums)
    else:
        if not wounds:
            wounds, sums = 1, [fight.phrases("shaken-twice-sum", sum=each) for each in sums]
        fight.say("is-wounded", seat, *sums, count=wounds)
        if is_kaiju and fight.state.seats[seat].bennies:
            fight.state.hurt = PendingWounds(seat, wounds, poison)
        else:
            _wound(fight, seat, wounds, poison)


def _wound(fight: Arena, seat: int, wounds: int, poison: str) -> None:
    standing, is_building = fight.health(seat), fight.is_building(seat)
    standing.wounds = min(standing.wounds + wounds, fight.most_wounds(seat) + 1)
    standing.shaken = not is_building and not fight.is_beaten(seat)
    if fight.is_beaten(seat):
        fight.say("is-wrecked" if is_building else "goes-down", seat)
    else:
        fight.say("crumbles" if is_building else "reels", seat, count=standing.wounds)
        _after_harm(fight, seat, poison)


def _after_harm(fight: Arena, seat: int, poison: str) -> None:
    """What follows when a hit has got through to one that is still standing."""
    if poison and not (fight.is_out(seat) or _is_immune(fight, seat)):
        _poison(fight, seat, *POISONS[poison])
    if fight.has(seat, "Berserk") and not (fight.is_out(seat) or fight.is_berserk(seat)):
        rolled = fight.roller(seat).trait(fight.trait(seat, "smarts"))
        fight.state.seats[seat].rage = int(not rolled.successes)
        fight.say("keeps-temper" if rolled.successes else "goes-berserk", seat, rolled.working)


def _is_immune(fight: Arena, seat: int) -> bool:
    prop = fight.prop(seat)
    return prop.is_building or prop.is_machine if prop else resists_poison(fight.build(seat))


def _poison(fight: Arena, seat: int, modifier: int, most_fatigue: int) -> None:
    health, rolled = (
        fight.health(seat),
        fight.roller(seat).trait(fight.trait(seat, "vigor") + modifier),
    )
    if rolled.successes:
        fight.say("shrugs-off-poison", seat, rolled.working)
        return
    health.fatigue += health.fatigue < most_fatigue
    fight.afflict(seat, "distracted")
    fight.say("is-poisoned", seat, rolled.working, count=health.fatigue)
    if fight.is_beaten(seat):
        fight.say("goes-down", seat)
