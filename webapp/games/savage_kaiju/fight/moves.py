"""What a kaiju may do on its turn: attack, find a tool, calm down, or spend a Benny."""

from collections.abc import Iterator
from functools import partial

from webapp.core.fight.questions import Answers, Choice, Option, Question, YesNo, why_none
from webapp.core.fight.view import Offer, Turn
from webapp.games.savage_kaiju.document import HouseRules
from webapp.games.savage_kaiju.fight import actions, swings, tricks
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.state import Swing
from webapp.games.savage_kaiju.rules import attacks
from webapp.games.savage_kaiju.rules.adventure import edges_to_borrow
from webapp.games.savage_kaiju.rules.attacks import TOOLS, Attack
from webapp.games.savage_kaiju.rules.rolls import bloodlust_roll
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _, lazy

ATTACK, SWEEP = "attack-", "sweep"  # the first is followed by the attack's key

_ENDING_RAGE = -2  # to Smarts
_WILD = YesNo("wild", lazy("Wild Attack: +{bonus}, but Vulnerable", bonus=swings.WILD_BONUS))
_NO_FOE = lazy("No foe is here. The game master can call in the army, under More moves.")


def acting_turn(fight: Arena) -> Turn:
    """Ask the kaiju whose turn it is for its next action."""
    state, name = fight.state, fight.name(fight.state.acting)
    prompt = _("{name}'s go!", name=name)
    if fight.actor.shaken:
        prompt = _("{name} is Shaken, and can only move.", name=name)
    elif state.actions_used:
        prompt = _(
            "{name}: action {number} of {actions}.",
            name=name,
            number=state.actions_used + 1,
            actions=state.actions,
        )
    end = Offer(
        "end-turn", _("End turn"), partial(end_turn, fight), note=_("Just move, or do nothing.")
    )
    return Turn(state.acting, prompt, (*_offers(fight), end))


def usable_attacks(fight: Arena) -> list[Attack]:
    """Return the attacks of the kaiju whose turn it is, but for a tool that it doesn't hold."""
    every = fight.attacks(fight.state.acting).values()
    return [each for each in every if each.key not in TOOLS or each.key == fight.actor.tool]


def swing_for(fight: Arena, offer: str, answers: Answers) -> Swing:
    """Return the attack that an offer's answers describe."""
    me, is_sweep = fight.state.acting, offer == SWEEP
    key = str(answers["with"]) if is_sweep else offer.removeprefix(ATTACK)
    is_fighting = fight.attacks(me)[key].is_fighting
    others = (int(name[5:]) for name, on in answers.items() if name.startswith("also-") and on)
    return Swing(
        me,
        key,
        targets=list(dict.fromkeys([int(answers["target"]), *others])),
        building=int(answers["building"]) if "building" in answers else None,
        actions=actions.declared(fight, answers),
        modifier=int(answers.get("modifier", 0)),
        wild=is_fighting and (bool(answers.get("wild")) or fight.is_berserk(me)),
        frenzy=is_fighting and not is_sweep and fight.may_use(me, "Frenzy"),
        sweep=is_sweep,
    )


def attack(fight: Arena, offer: str, answers: Answers) -> None:
    """Declare an attack, which is rolled as the fight carries on."""
    swing = swing_for(fight, offer, answers)
    actions.use(fight, answers)
    fight.state.stomped |= swing.key == "stomp"
    if swing.frenzy or swing.sweep:
        fight.use(swing.attacker, "Sweep" if swing.sweep else "Frenzy")
    if swing.wild:
        fight.afflict(swing.attacker, "vulnerable")
        fight.say("goes-wild", swing.attacker)
    fight.state.swings.append(swing)


def snap_out(fight: Arena, _answers: Answers) -> None:
    """Spend a Benny to stop being Shaken."""
    fight.actor.bennies -= 1
    fight.actor.shaken = False
    fight.say("snaps-out", fight.state.acting)


def end_turn(fight: Arena, _answers: Answers) -> None:
    """Give up whatever is left of the turn."""
    fight.state.actions_used = fight.state.actions
    fight.say("ends-turn", fight.state.acting)


def resist_bloodlust(fight: Arena, seat: int, modifier: int = 0) -> None:
    """Roll to see whether a kaiju can do anything but attack."""
    rolled = fight.roller(seat).trait(bloodlust_roll(fight.build(seat)) + modifier)
    fight.state.seats[seat].bloodlust = not rolled.successes
    fight.say("keeps-temper" if rolled.successes else "loses-temper", seat, rolled.working)


def _offers(fight: Arena) -> Iterator[Offer]:
    me, seat, asked = fight.actor, fight.state.acting, actions.questions(fight)
    if me.shaken:
        play, why_not = partial(snap_out, fight), fight.why_no_benny(seat)
        yield Offer(
            "snap-out", _("Spend a Benny"), play, note=_("Stop being Shaken."), why_not=why_not
        )
        return
    yield from (_attack_offer(fight, each) for each in usable_attacks(fight))
    if fight.has(seat, "Sweep"):
        yield _attack_offer(fight, fight.contender(seat).blows[0], sweep=True)
    if me.bloodlust:
        play = partial(_calm_down, fight)
        yield Offer("calm-down", _("Calm down"), play, note=_("Roll Spirit."), questions=asked)
    elif test := tricks.offer(fight):
        yield test
    if not (me.bloodlust or me.tool) and fight.profiles[seat].limbs:
        play, note = partial(_find_tool, fight), _("Roll Notice to find something to swing.")
        yield Offer("find-tool", _("Find a tool"), play, note=note, questions=asked)
    if me.rage and fight.may_use(seat, "Berserk"):
        note = _("Roll Smarts at −2. It takes no action.")
        yield Offer("end-rage", _("End the rage"), partial(_end_rage, fight), note=note)
    yield from _high_adventure(fight)


def _attack_offer(fight: Arena, its: Attack, *, sweep: bool = False) -> Offer:
    me, key = fight.state.acting, SWEEP if sweep else ATTACK + its.key
    seats, buildings = fight.in_order_of_aim(me), []
    if sweep or its.key in ("stomp", "slam"):
        buildings = list(filter(fight.is_building, seats))
        seats = [seat for seat in seats if seat not in buildings]
    if sweep and fight.has(me, "Improved Sweep"):
        seats = [seat for seat in seats if not fight.is_friend(me, seat)]

    def aimed_at(seat: int) -> Swing:
        return swing_for(fight, key, {"target": seat, "with": its.key})

    options = {}
    for seat in seats:
        why_not = attacks.why_not(its, fight.target(seat))
        odds = "" if why_not else swings.odds_of(fight, aimed_at(seat), seat).line
        options[seat] = fight.option(me, seat, odds, why_not)
    fair_game = [option for seat, option in options.items() if not fight.is_friend(me, seat)]
    why_not = why_none(fair_game) if fair_game else _NO_FOE
    why_not = _why_not_now(fight, key, buildings) or why_not
    allowed = [seat for seat, option in options.items() if not option.why_not]
    asked: list[Question] = [Choice("target", _("At whom?"), tuple(options.values()))]
    if (sweep or its.key == "stomp") and len(allowed) > 1:
        asked += [
            YesNo(f"also-{seat}", _("{name} too?", name=fight.name(seat))) for seat in allowed
        ]
    if its.key == "slam":
        walls = tuple(Option(str(seat), fight.name(seat)) for seat in buildings)
        asked.append(Choice("building", _("Into what?"), walls))
    if sweep:
        blows = tuple(Option(each.key, each.label) for each in fight.contender(me).blows)
        asked.append(Choice("with", _("With what?"), blows, rare=True))
    if its.is_fighting and not fight.is_berserk(me):
        asked.append(_WILD)
    return Offer(
        key,
        worded("edges", "Sweep") if sweep else its.label,
        partial(attack, fight, key),
        note=_sweep_note(fight) if sweep else str(its.damage),
        odds="" if why_not else swings.odds_line(fight, aimed_at(allowed[0])),
        odds_with=lambda answers: swings.odds_line(fight, swing_for(fight, key, answers)),
        why_not=why_not,
        questions=(*asked, *actions.questions(fight)),
        # What could only hit a building or a ward is never one careless tap away.
        rare=not (why_not or fight.takes_sides(allowed[0])),
    )


def _why_not_now(fight: Arena, offer: str, buildings: list[int]) -> str:
    if offer == SWEEP and not fight.may_use(fight.state.acting, "Sweep"):
        return _("It has already made a Sweep in this turn.")
    if offer == f"{ATTACK}stomp" and fight.state.stomped:
        return _("It has already Stomped in this turn.")
    return _("No building is standing.") if offer == f"{ATTACK}slam" and not buildings else ""


def _sweep_note(fight: Arena) -> str:
    if fight.has(fight.state.acting, "Improved Sweep"):
        return _("One roll. Tick every foe in reach.")
    return _(
        "One roll at −{penalty}. Tick everyone in reach, friends too.", penalty=swings.SWEEP_PENALTY
    )


def _high_adventure(fight: Arena) -> Iterator[Offer]:
    seat, rules = fight.state.acting, fight.house_rules
    table = rules.catalogue if isinstance(rules, HouseRules) else None
    edges = tuple(
        Option(e.name, worded("edges", e.name), worded("text", e.text))
        for e in edges_to_borrow(fight.build(seat), table)
    )

    def borrow(answers: Answers) -> None:
        fight.actor.bennies -= 1
        fight.actor.borrowed.append(str(answers["edge"]))
        fight.say("borrows-edge", seat, edge=worded("edges", str(answers["edge"])))

    if edges and fight.actor.bennies:
        note = _("A Benny buys a Combat Edge until your next turn.")
        which = (Choice("edge", _("Which Edge?"), edges),)
        yield Offer("borrow", _("High Adventure"), borrow, note=note, questions=which, rare=True)


def _find_tool(fight: Arena, answers: Answers) -> None:
    actions.use(fight, answers)
    seat = fight.state.acting
    rolled = fight.roller(seat).trait(
        fight.trait(seat, "notice") + actions.modifier(fight, answers)
    )
    fight.actor.tool = ("", *TOOLS)[min(rolled.successes, len(TOOLS))]
    working = fight.phrases("verdict-sum", sum=rolled.working, verdict=rolled.verdict)
    fight.say("finds-tool" if rolled.successes else "finds-nothing", seat, working)


def _calm_down(fight: Arena, answers: Answers) -> None:
    actions.use(fight, answers)
    seat = fight.state.acting
    resist_bloodlust(fight, seat, fight.modifier(seat) + actions.modifier(fight, answers))


def _end_rage(fight: Arena, _answers: Answers) -> None:
    seat = fight.state.acting
    fight.use(seat, "Berserk")
    rolled = fight.roller(seat).trait(fight.trait(seat, "smarts") + _ENDING_RAGE)
    fight.actor.rage *= not rolled.successes
    fight.say("rage-ends" if rolled.successes else "rages-on", seat, rolled.working)
