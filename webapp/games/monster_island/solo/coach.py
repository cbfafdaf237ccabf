"""What the coach says: a move to try and why, and in the lesson, one new idea at a time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import cast

from webapp.core.fight import hexes
from webapp.core.fight.commentary import Phrase
from webapp.core.fight.ladder import FOE, HERO, Advice
from webapp.core.fight.moves import Move, Step
from webapp.core.fight.questions import read_answers
from webapp.core.fight.tracker import Pending, Tracker
from webapp.games.monster_island.fight import BrawlReferee, allowed, approach, attacks, journeys
from webapp.games.monster_island.fight.tactics import SMART, players_for
from webapp.games.monster_island.rules.actions import (
    ADVANTAGE,
    REACH_INCHES,
    SIDES,
    TO_HIT_DICE,
    Action,
)
from webapp.games.monster_island.rules.powers import WALKING
from webapp.games.monster_island.solo.foes import LESSON
from webapp.i18n import _, lazy, ngettext

_LAST_TURN_TO_HIT = 3  # after which the lesson goes on, even if every Strike has missed
_WALKS = ("move", journeys.OFFERS[WALKING])

# Why a move is worth making, by its offer's key or its action.
_WHY = {
    Action.STRIKE: lazy("It’s the easiest way to hit."),
    Action.GRAB: lazy("A foe that you hold can’t attack."),
    Action.PILEDRIVER: lazy("It hits hard, and knocks down."),
    Action.RAM: lazy("A run-up adds damage."),
    Action.SHOVE: lazy("Push your foe into trouble."),
    Action.TRIP: lazy("A fallen foe is easy to hit."),
    Action.THROW: lazy("It hits from far away."),
    Action.BLAST: lazy("It’s ready, and can’t be blocked."),
    Action.ENTANGLE: lazy("A tangled foe can’t attack."),
    "block": lazy("You may stop this hit."),
    "take-hit": lazy("Keep your attack, and hit back."),
    "knock-back": lazy("It’s a free attack."),
    "squeeze": lazy("You can’t miss."),
    "toss": lazy("You can’t miss."),
    "escape": lazy("Get free first."),
    "tear": lazy("Get free first."),
    "pull-free": lazy("Get free first."),
    "stand": lazy("You’re easy to hit down there."),
    "rest": lazy("Get some Life back."),
    "show-off": lazy("Your next attack gets +{bonus}.", bonus=ADVANTAGE),
    "wait": lazy("Let your foe come to you."),
    "end": lazy("Stay ready to block."),
}


def brawl_in(tracker: Tracker, step: Step | None = None) -> BrawlReferee:
    """Return a referee that looks at a copy of a step, by default the last."""
    return cast(BrawlReferee, tracker.ring.at((step or tracker.last).state))


def advice(tracker: Tracker) -> Advice | None:
    """Return what to say about the hero's choice, or about its dice."""
    is_lesson = tracker.fight.rung == LESSON.key
    if pending := tracker.fight.pending:
        return _about_dice(tracker, pending) if is_lesson else None
    fight = brawl_in(tracker)
    moves = players_for(fight.contenders)[SMART].moves(fight, Random(tracker.last.number))
    best = moves[-1] if _needs_no_step(fight, moves[0], moves[-1]) else moves[0]
    if best.answers.get("behind"):  # on a table, where nobody has been told to leap there
        best = replace(best, answers={**best.answers, "behind": False})
    found = _lesson(fight, _taught_in(tracker)) if is_lesson else None
    said = found[1] if found else Advice("")
    move = said.move or best
    why = said.words or _why(fight, move, leads_to_attack=len(moves) > 1)
    return replace(said, words=why, move=move, label=said.label or _label(fight, move))


def _needs_no_step(fight: BrawlReferee, first: Move, last: Move) -> bool:
    """Whether an attack can do without the move before it, since a blow walks up by itself."""
    maneuver = fight.contenders[HERO].maneuvers.get(last.offer)
    if not maneuver or first is last or not fight.state.scene:
        return bool(maneuver) and not fight.state.seats[FOE].flying
    me, foe = fight.state.seats[HERO], fight.state.seats[int(last.answers["target"])]
    is_plain = first.offer in _WALKS and not maneuver.rule.ranged
    return is_plain and bool(approach.approach(fight, me, foe, maneuver))


def _label(fight: BrawlReferee, move: Move) -> str:
    """An attack goes by its action alone, since a power's own name may fill a phone."""
    maneuver = fight.contenders[HERO].maneuvers.get(move.offer)
    return str(maneuver.action.label if maneuver else fight.offer(move.offer).label)


def _why(fight: BrawlReferee, move: Move, leads_to_attack: bool) -> str:
    maneuver = fight.contenders[HERO].maneuvers.get(move.offer)
    if why := _WHY.get(maneuver.action if maneuver and not fight.state.hit else move.offer):
        return str(why)
    return _("Attack from the marked place.") if leads_to_attack else _("Find a better place.")


# The lesson


def _taught_in(tracker: Tracker) -> set[str]:
    """The ideas of the hero's earlier choices. Nothing is stored, so an undo takes one back."""
    played, taught = tracker.fight.played, set[str]()
    if played[0].step.number:  # it has gone on for so long that its start is out of sight
        return set(_IDEAS)
    for each in played[:-1]:
        fight = brawl_in(tracker, each.step)
        is_heros = not fight.ending() and fight.state.chooser.seat == HERO
        if is_heros and (found := _lesson(fight, taught)):
            taught.add(found[0])
    return taught


def _lesson(fight: BrawlReferee, taught: set[str]) -> tuple[str, Advice] | None:
    """The first idea that suits the moment, with its key. One about a move needs it on offer."""
    if len(fight.state.seats) > 2:
        return None
    for key, idea in _IDEAS.items():
        for said in idea(fight, taught) if key in _REPEATED or key not in taught else ():
            if not said.move or _is_on_offer(fight, said.move):
                return key, said
    return None


def _is_on_offer(fight: BrawlReferee, move: Move) -> bool:
    return any(each.key == move.offer and not each.why_not for each in fight.turn().offers)


def _attack(action: Action) -> Move:
    return Move(action.value, {"target": str(FOE), "inches": REACH_INCHES})


def _move(fight: BrawlReferee, taught: set[str]) -> Iterator[Advice]:
    me, foe, numbers = fight.state.seats[HERO], fight.state.seats[FOE], fight.contenders[HERO]
    if taught:
        return
    idea = _("You are {me}", me=numbers.name)
    if not fight.state.scene:
        words = ngettext(
            "Move your toy next to {foe}. It can go {count} inch.",
            "Move your toy next to {foe}. It can go {count} inches.",
            numbers.profile.move,
            foe=fight.name(FOE),
        )
        yield Advice(words, Move("move"), _("I’m there!"), idea, leads=True)
    elif (way := approach.approach(fight, me, foe, numbers.maneuvers[Action.STRIKE])) and way.form:
        move = Move(journeys.OFFERS[way.form], {"to": hexes.NAMES[way.place]})
        words = _("Go and get {foe}!", foe=fight.name(FOE))
        yield Advice(words, move, _("Stomp!"), idea, leads=True)


def _hit(fight: BrawlReferee, taught: set[str]) -> Iterator[Advice]:
    is_unhurt = fight.state.seats[FOE].life == fight.contenders[FOE].profile.life
    if "hit" not in taught:
        words = _("Take all its Life, and you win.")
    elif is_unhurt and fight.state.round <= _LAST_TURN_TO_HIT and "choose" not in taught:
        words = _("Not a scratch yet. Try again!")
    else:
        return
    yield Advice(words, _attack(Action.STRIKE), idea=_("Attack!"), leads=True)


def _blast(fight: BrawlReferee, _taught: set[str]) -> Iterator[Advice]:
    words = _("A Blast hits from far away too.")
    yield Advice(words, _attack(Action.BLAST), _("Blast!"), _("Your power"), leads=True)


def _block(fight: BrawlReferee, taught: set[str]) -> Iterator[Advice]:
    if not fight.state.hit or ("block" in taught and "choose" in taught):
        return
    words = _("A Block uses up your attack. Keep it, and hit back!")
    yield Advice(words, Move("take-hit"), idea=_("Look out!"), leads="choose" not in taught)


def _choose(fight: BrawlReferee, _taught: set[str]) -> Iterator[Advice]:
    if fight.state.hit:
        return
    is_spent = allowed.recharging(fight, fight.state.seats[HERO])
    words = _("Blast must recharge first.") if is_spent else _("Try this, or any move.")
    yield Advice(words, idea=_("You choose"))


def _daze(fight: BrawlReferee, _taught: set[str]) -> Iterator[Advice]:
    foe = fight.state.seats[FOE]
    if foe.dazed or foe.woke_in >= fight.state.round - 1 >= 0:
        yield Advice(_("That huge hit cost your foe a go!"), idea=_("Seeing stars"))


def _rest(fight: BrawlReferee, _taught: set[str]) -> Iterator[Advice]:
    numbers = fight.contenders[HERO]
    if fight.state.seats[HERO].life <= numbers.profile.life - numbers.health:
        yield Advice(_("A turn of Rest gives Life back."), Move("rest"), idea=_("Hurt?"))


_IDEAS: dict[str, Callable[[BrawlReferee, set[str]], Iterator[Advice]]] = {
    "move": _move,
    "block": _block,
    "hit": _hit,
    "blast": _blast,
    "choose": _choose,
    "daze": _daze,
    "rest": _rest,
}
_REPEATED = ("hit", "block")  # these say for themselves when they are done


def _about_dice(tracker: Tracker, pending: Pending) -> Advice | None:
    """Explain the roll that is wanted, by the numbers of this very attack."""
    need = pending.need
    purpose = need.why.key if isinstance(need.why, Phrase) else ""
    if purpose == "initiative":
        words = _("Roll 1 die to see who goes first.")
        return Advice(words, idea=_("A new turn"), leads=True)
    if purpose not in ("to-hit", "damage") or not tracker.fight.played:
        return None
    fight = brawl_in(tracker)
    if purpose == "damage":
        words = ngettext(
            "Roll {count} die. Its Toughness stops {toughness}.",
            "Roll {count} dice. Its Toughness stops {toughness}.",
            need.count,
            toughness=fight.contenders[FOE].profile.toughness,
        )
        return Advice(words, idea=_("A hit! Now damage"), leads=True)
    if not (maneuver := fight.contenders[HERO].maneuvers.get(pending.move.offer)):
        return None
    answers = read_answers(fight.offer(maneuver.key).questions, pending.move.answers)
    least = attacks.needed(fight, fight.state.seats[HERO], maneuver, answers)
    words = _(
        "Roll {dice} dice. You need {least} or more.",
        dice=TO_HIT_DICE,
        least=max(least, TO_HIT_DICE),
    )
    return (
        Advice(words, idea=_("Do you hit?"), leads=True) if least <= TO_HIT_DICE * SIDES else None
    )
