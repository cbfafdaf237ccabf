"""Runs a fight on until someone must choose, and the choices that come outside a titan's turn."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from webapp.core.fight.questions import Answers, YesNo
from webapp.core.fight.view import Offer, Turn
from webapp.core.likelihood import Forecast
from webapp.games.odd_titans.document import Place, Score
from webapp.games.odd_titans.fight.attacks import (
    crush,
    end_brace,
    land,
    odds_of,
    roll_save,
    saves,
    who_is,
)
from webapp.games.odd_titans.fight.state import Aftermath, BaseReferee, Go, Hit, Target
from webapp.games.odd_titans.rules.combat import CRUSH_DIE, in_percent, initiative_rank, save_chance
from webapp.i18n import _, lazy

_SHIELD_WITH = {
    Place.HEART: lazy("Shield with the Heart"),
    Place.LIMBS: lazy("Shield with the Limbs"),
}


def carry_on(fight: BaseReferee) -> None:
    """Settle what is pending and move the round on, until there is a choice or an ending."""
    while _settle(fight) and not fight.ending() and _advance(fight):
        pass


def _settle(fight: BaseReferee) -> bool:
    """Work through what is pending. False where it waits for an answer."""
    pending = fight.state.pending
    while pending or _topple(fight):
        match task := pending[0]:
            case Hit() if _arrives(fight, task):
                if task.sides and task.place is Place.HEAD and fight.shields(task.seat):
                    return False
                land(fight, task)
            case Aftermath(seat, "fall") if fight.state.seats[seat].fallen:
                is_asked = fight.standing() or fight.monsters[seat].is_mecha
                if is_asked and not fight.state.seats[seat].gone:
                    return False
            case Aftermath(seat, "strain"):
                _strain(fight, seat)
        del pending[0]
    return True


def _arrives(fight: BaseReferee, hit: Hit) -> bool:
    target = fight.target(hit.seat, hit.place)
    if fight.is_out(hit.seat) or target.health.down:
        return False
    dodgeable, hit.dodgeable = hit.dodgeable, False
    return not (dodgeable and saves(fight, target, Score.DEX, "dodge-save", "dodges", "too-slow"))


def _topple(fight: BaseReferee) -> bool:
    """Start the fall of a titan whose Head is down, if there is one."""
    for seat, titan in enumerate(fight.state.seats):
        if titan.units[Place.HEAD].down and not (titan.fallen or titan.spared or titan.gone):
            titan.fallen = True
            fight.say(
                "falls-away" if titan.last_blow else "falls",
                seat,
                who=fight.called(titan.last_blow),
            )
            fight.state.pending.append(Aftermath(seat, "fall"))
            return True
    return False


def _strain(fight: BaseReferee, seat: int) -> None:
    head = fight.target(seat, Place.HEAD)
    if not saves(fight, head, Score.WIL, "strain-save", "takes-the-strain", "is-exhausted"):
        units = fight.state.seats[seat].units.values()
        if any(unit.hp for unit in units):
            end_brace(fight, seat)
        for unit in units:
            unit.hp = 0


def _advance(fight: BaseReferee) -> bool:
    """Take the round one step on. False where someone must choose."""
    state = fight.state
    fight.dice.next_go()
    if state.turn:
        if _has_more_to_do(fight, state.turn):
            return False
        end_turn(fight)
    elif state.creatures_to_act:
        creature = fight.creature(state.creatures_to_act[0])
        if creature.health.works and not creature.gone:
            return False
        del state.creatures_to_act[0]
    elif state.leads_to_pick:
        if not _lead_is_settled(fight, state.leads_to_pick[0]):
            return False
        del state.leads_to_pick[0]
    elif state.titans_to_order:
        _order_titans(fight)
    elif state.acting_at_once:
        state.turn = Go(state.acting_at_once.pop(0))
    elif state.order:
        _begin_turns(fight, [seat for seat in state.order.pop(0) if not fight.is_out(seat)])
    else:
        _begin_round(fight)
    return True


def _begin_round(fight: BaseReferee) -> None:
    state, standing = fight.state, fight.standing()
    state.round += 1
    fight.say("round", number=state.round)
    state.creatures_to_act = [seat for seat in standing if not fight.is_titan(seat)]
    state.leads_to_pick = list(filter(fight.is_titan, standing))
    state.titans_to_order = list(state.leads_to_pick)
    for seat in state.creatures_to_act:
        _shake_off_paralysis(fight, seat)


def _has_rivals(fight: BaseReferee) -> bool:
    """Whether any two titans are on different sides."""
    titans = list(filter(fight.is_titan, fight.standing()))
    return any(not fight.are_allies(titans[0], seat) for seat in titans)


def _lead_is_settled(fight: BaseReferee, seat: int) -> bool:
    """A titan is asked only where it has a rival and more than one unit to send."""
    if fight.is_out(seat) or not _has_rivals(fight):
        return True
    first, *others = fight.working(seat) or [Place.HEAD]
    if not others:
        fight.state.seats[seat].lead = first
    return not others


def _order_titans(fight: BaseReferee) -> None:
    state, phrases = fight.state, fight.phrases
    seats = [seat for seat in state.titans_to_order if not fight.is_out(seat)]
    state.titans_to_order = []
    if not _has_rivals(fight):
        state.order = [[seat] for seat in seats]
        return
    ranks, sums = {}, []
    for seat in seats:
        lead = fight.target(seat, state.seats[seat].lead or Place.HEAD)
        roll, working = roll_save(fight, lead, Score.DEX, "initiative-save")
        ranks[seat] = initiative_rank(roll, lead.score(Score.DEX))
        sums.append(phrases("initiative-sum", name=fight.name(seat), save=working))
    by_rank = groupby(sorted(seats, key=ranks.__getitem__), key=ranks.__getitem__)
    state.order = [list(tied) for _, tied in by_rank]
    names = ([fight.name(seat) for seat in tied] for tied in state.order)
    turns = [phrases("in-order", names=tied, count=len(tied)) for tied in names]
    fight.say("order", None, *sums, turns=turns)


def _begin_turns(fight: BaseReferee, seats: list[int]) -> None:
    for seat in seats:
        titan = fight.state.seats[seat]
        if titan.cover == 1:
            fight.say("cover-ends", seat)
        titan.cover = max(titan.cover - 1, 0)
        _shake_off_paralysis(fight, seat)
    for seat in seats[1:]:
        fight.state.seats[seat].spared = fight.working(seat)
    fight.state.acting_at_once = seats


def _shake_off_paralysis(fight: BaseReferee, seat: int) -> None:
    keys = "paralysis-save", "moves-again", "still-paralysed"
    for part in fight.parts(seat):
        health = part.health
        if health.paralysed and not health.down and saves(fight, part, health.paralysed, *keys):
            health.paralysed = None


def _has_more_to_do(fight: BaseReferee, go: Go) -> bool:
    units, titan = fight.monsters[go.seat].units, fight.state.seats[go.seat]
    if titan.pilot_escaped or (fight.is_out(go.seat) and not titan.spared):
        return False
    if go.is_fresh:
        return True
    ready = fight.ready(go)
    if ready == [Place.HEAD]:  # alone, all it can do is attack
        return bool(units.head.attacks)
    if ready == [Place.LIMBS] and go.moved:
        return any(not attack.ranged for attack in units.limbs.attacks)
    return bool(ready)


def end_turn(fight: BaseReferee) -> None:
    """End the turn of the titan that is acting, if one is."""
    if go := fight.state.turn:
        titan = fight.state.seats[go.seat]
        titan.lead, titan.spared, fight.state.turn = None, [], None


def picking_a_lead(fight: BaseReferee, seat: int) -> Turn:
    """Ask a titan which unit acts first, and so makes its save for initiative."""
    odds = {place: dex_odds(fight.target(seat, place)) for place in fight.working(seat)}
    offers = (Offer(f"lead-{p}", p.label, partial(pick_lead, fight, p), odds=odds[p]) for p in odds)
    return Turn(seat, _("{name}, which unit acts first?", name=fight.name(seat)), tuple(offers))


def pick_lead(fight: BaseReferee, place: Place, _answers: Answers) -> None:
    """Have a unit lead for the titan that is being asked."""
    seat = fight.state.leads_to_pick.pop(0)
    fight.state.seats[seat].lead = place
    fight.say("leads", seat, unit=place.label)


def meet_hit(fight: BaseReferee, hit: Hit, shield: Place | None, _answers: Answers) -> None:
    """Land the waiting hit on the Head, or on a unit that shields it in time."""
    del fight.state.pending[0]
    keys = "shield-save", "shields", "fails-to-shield"
    is_shielded = shield and saves(fight, fight.target(hit.seat, shield), Score.DEX, *keys)
    land(fight, replace(hit, place=shield) if is_shielded else hit)


def shielding(fight: BaseReferee, hit: Hit) -> Turn:
    """Ask a titan whether another unit tries to take a hit for its Head."""
    offers, answer = [], partial(meet_hit, fight, hit)
    for place in fight.shields(hit.seat):
        unit, label = fight.target(hit.seat, place), _SHIELD_WITH[place]
        save = dex_odds(unit)
        figures = _("{save}. Then {odds}", save=save, odds=odds_of(fight, hit, unit))
        odds: str = Forecast(figures, save.chance)
        offers.append(Offer(f"shield-{place}", label, partial(answer, place), odds=odds))
    odds = odds_of(fight, hit, fight.target(hit.seat, Place.HEAD))
    offers.append(Offer("take-it", _("Take it on the Head"), partial(answer, None), odds=odds))
    prompt = _(
        "{name}, shield your Head from {foe}'s {attack}?",
        name=fight.name(hit.seat),
        foe=fight.called(hit.who),
        attack=fight.worded(hit.what, hit.who),
    )
    return Turn(hit.seat, prompt, tuple(offers))


def falling(fight: BaseReferee, seat: int) -> Turn:
    """Ask who is beneath a titan as it falls."""

    def fall(answers: Answers) -> None:
        if answers.get("escape"):
            try_escape(fight, seat)
        fight.say("hits-the-ground", seat)
        fight.state.pending[:1] = crush(fight, seat, "fall", answers)

    asked = who_is(fight, seat, lambda name: _("{name} is beneath it", name=name))
    if fight.monsters[seat].is_mecha and not fight.state.seats[seat].pilot_escaped:
        asked += (YesNo("escape", _("The pilot tries to escape"), default=True),)
    offer = Offer(
        "fall",
        _("Timber!"),
        fall,
        note=_("d{die} blast to all beneath", die=CRUSH_DIE),
        questions=asked,
    )
    return Turn(seat, _("{name} is falling! Who is beneath it?", name=fight.name(seat)), (offer,))


def try_escape(fight: BaseReferee, seat: int) -> None:
    """Make the save that gets a pilot out of a mecha."""
    head, keys = fight.target(seat, Place.HEAD), ("escape-save", "pilot-escapes", "pilot-is-stuck")
    fight.state.seats[seat].pilot_escaped = saves(fight, head, Score.DEX, *keys)


def dex_odds(unit: Target) -> Forecast:
    """Return the odds of a unit's DEX save, such as "DEX 12: saves 60%"."""
    dex = unit.score(Score.DEX)
    chance = save_chance(dex)
    return Forecast(_("DEX {dex}: saves {chance}", dex=dex, chance=in_percent(chance)), chance)
