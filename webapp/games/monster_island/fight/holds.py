"""What a monster can do with one that it holds, and to get out of a hold or a trap."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from webapp.core.fight.questions import Answers, Choice, Option
from webapp.core.fight.view import Offer
from webapp.games.monster_island.document import SCORE_LABELS
from webapp.games.monster_island.fight import allowed, attacks, harm, journeys
from webapp.games.monster_island.fight.movement import GET_FREE
from webapp.games.monster_island.fight.state import Brawl, Brawler, Ground
from webapp.games.monster_island.rules.actions import SIDES, Action
from webapp.games.monster_island.rules.odds import at_least, beats, damage_chances, works
from webapp.i18n import _, lazy, ngettext

STRENGTH = "strength"  # to tear a trap with, beside the keys of its Blasts
_HOLDING = lazy("In your grip")


def hold_offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer what it can do with the monster that it holds."""
    if me.holds is None:
        return
    foe, numbers = victim_of(fight, me), fight.contenders[me.seat]
    name, dice = fight.name(foe.seat), grip_dice(fight, me)
    victim, bonus = fight.contenders[foe.seat], me.handicap.damage
    odds = damage_chances(victim, dice, foe.life, not foe.dazed, bonus=bonus).line
    sure_hit = partial(Offer, group=_HOLDING, odds=odds, why_not=allowed.why_not_spend_attack(me))
    yield sure_hit("squeeze", _("Squeeze {name}", name=name), note=_("No roll to hit."))
    note = ngettext(
        "It flies {count} inch and is knocked down.",
        "It flies {count} inches and is knocked down.",
        numbers.profile.shove_inches,
    )
    lands = attacks.landing_question(fight, me, [foe])
    yield sure_hit("toss", _("Toss {name}", name=name), note=note, questions=(lands,))
    if others := [each for each in fight.others(me) if each is not foe]:
        throw = attacks.attack_offer(fight, me, numbers.maneuvers[Action.THROW], others, hurls=True)
        too_soon = (
            _("It must wait for the next turn.") if foe.grabbed_in == fight.state.round else ""
        )
        yield replace(
            throw,
            key="hurl",
            label=_("Throw {name} at someone", name=name),
            group=_HOLDING,
            note=_("On a hit, both are hurt and knocked down."),
            why_not=too_soon or allowed.why_not_spend_every_attack(fight, me) or throw.why_not,
            questions=tuple(q for q in throw.questions if q.key not in ("missile", "surprise")),
        )
    yield Offer(
        "let-go", _("Let go of {name}", name=name), group=_HOLDING, note=_("It's free."), rare=True
    )


def victim_of(fight: Brawl, me: Brawler) -> Brawler:
    """Return the monster that it holds."""
    assert me.holds is not None
    return fight.state.seats[me.holds]


def grip_dice(fight: Brawl, me: Brawler) -> int:
    """Return the damage dice of a squeeze or a toss."""
    grab = fight.contenders[me.seat].maneuvers[Action.GRAB]
    return grab.dice + attacks.boost(fight, me, grab)


def squeeze(fight: Brawl, me: Brawler, answers: Answers, then: str = attacks.SQUEEZE) -> None:
    """Hurt the monster that it holds, with no roll to hit."""
    foe, grab = victim_of(fight, me), fight.contenders[me.seat].maneuvers[Action.GRAB]
    dice = grip_dice(fight, me)
    attacks.spend_attack(me)
    attacks.turn_on(fight, me, foe)
    attacks.spend_boost(fight, me, grab, dice - grab.dice)
    attacks.follow_grab(fight, me, foe, then, dice, str(answers.get("lands", Ground.OPEN)))


def toss(fight: Brawl, me: Brawler, answers: Answers) -> None:
    """Hurt the monster that it holds, and fling it down."""
    squeeze(fight, me, answers, attacks.TOSS)


def hurl(fight: Brawl, me: Brawler, answers: Answers) -> None:
    """Throw the monster that it holds at another."""
    missile, throw = victim_of(fight, me), fight.contenders[me.seat].maneuvers[Action.THROW]
    harm.set_free(fight, missile)
    attacks.turn_on(fight, me, missile)
    missile.ground, missile.turns_under = Ground.OPEN, 0
    me.go.attacks = 1  # it takes the whole turn, however many heads there are
    attacks.attack(fight, me, throw, answers, missile.seat)
    if fight.state.scene:
        journeys.touch_down(fight, missile, me.seat)


def let_go(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Release the monster that it holds, which is free."""
    harm.let_go(fight, me)


def escape_offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer to break out of a hold, and out of a trap."""
    why_not = allowed.why_not_spend_attack(me)
    if me.held_by is not None:
        mine, holder = fight.contenders[me.seat], fight.contenders[me.held_by]
        odds = works(beats(mine.profile.damage_dice, holder.profile.damage_dice))
        note = _("Roll more Strength damage than {name}.", name=holder.name)
        yield Offer(
            "escape", _("Break free"), group=GET_FREE, note=note, odds=odds, why_not=why_not
        )
    if me.trap:
        maneuvers = fight.contenders[me.seat].maneuvers
        spent = allowed.RECHARGING if allowed.recharging(fight, me) else ""
        needs = me.trap - me.handicap.damage
        odds_by = {key: works(at_least(n, needs)) for key, n in tearing_dice(fight, me).items()}
        odds = odds_by.pop(STRENGTH)
        blasts = [Option(key, maneuvers[key].label, each, spent) for key, each in odds_by.items()]
        using = Choice(
            "using", _("With what?"), (Option(STRENGTH, SCORE_LABELS[STRENGTH], odds), *blasts)
        )
        yield Offer(
            "tear",
            _("Break the trap"),
            group=GET_FREE,
            note=_("It takes {damage} more damage.", damage=me.trap),
            odds=odds,
            why_not=why_not if me.held_by is None else allowed.HELD,
            questions=(using,) if blasts else (),
        )


def escape(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Spend an attack on trying to out-roll its holder."""
    assert me.held_by is not None
    numbers, holder = fight.contenders[me.seat], fight.contenders[me.held_by]
    attacks.spend_attack(me)
    mine = fight.roll(me.seat, numbers.profile.damage_dice, SIDES, "to-break-free")
    theirs = fight.roll(me.held_by, holder.profile.damage_dice, SIDES, "to-hold-on")
    if mine > theirs:
        harm.set_free(fight, me)
    news = "escaped" if mine > theirs else "still-held"
    fight.say(news, me.seat, foe=holder.name, mine=mine, theirs=theirs)


def tearing_dice(fight: Brawl, me: Brawler) -> dict[str, int]:
    """Return the dice of each way that it has to damage a trap."""
    numbers = fight.contenders[me.seat]
    blasts = {key: m.dice for key, m in numbers.maneuvers.items() if m.action is Action.BLAST}
    return {STRENGTH: numbers.profile.damage_dice} | blasts


def tear(fight: Brawl, me: Brawler, answers: Answers) -> None:
    """Spend an attack on damaging the trap that it is in."""
    using = str(answers.get("using", STRENGTH))
    attacks.spend_attack(me)
    if using != STRENGTH:
        me.blasted_in = fight.state.round
    damage = fight.roll(me.seat, tearing_dice(fight, me)[using], SIDES, "to-break-the-trap")
    harm.tear_trap(fight, me, damage + me.handicap.damage)
