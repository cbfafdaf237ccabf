"""What a titan may do on its turn: each unit's actions, recovery, and manoeuvres."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from webapp.core.fight.questions import Answers, Choice, Number, Option
from webapp.core.fight.view import Offer, Turn
from webapp.core.likelihood import Forecast, likelihood
from webapp.games.odd_titans.document import Attack, Manoeuvre, Place
from webapp.games.odd_titans.fight.attacks import Aim, crush, who_is
from webapp.games.odd_titans.fight.rounds import dex_odds, end_turn, try_escape
from webapp.games.odd_titans.fight.state import Aftermath, BaseReferee, Go, Health
from webapp.games.odd_titans.rules import combat
from webapp.games.odd_titans.rules.effects import Brace, SpecialAttack, workings_of
from webapp.games.odd_titans.rules.profile import HARD_COVER, MANOEUVRES, MOVE_TWICE
from webapp.i18n import _, lazy, pgettext
from webapp.i18n.formats import listed

_FIRST = {
    Place.HEAD: lazy("The Head must act first."),
    Place.HEART: lazy("The Heart must act first."),
    Place.LIMBS: lazy("The Limbs must act first."),
}


def titans_go(fight: BaseReferee, go: Go) -> Turn:
    """Ask a titan what it does next."""
    name = fight.name(go.seat)
    prompt = _("{name}'s go!", name=name) if go.is_fresh else _("{name}, what next?", name=name)
    if fight.is_out(go.seat):
        prompt = _("{name} strikes back as it falls!", name=name)
    offers = (*_unit_offers(fight, go), *_manoeuvres(fight, go), *_titan_offers(fight, go))
    return Turn(go.seat, prompt, offers)


def _why_wait(fight: BaseReferee, go: Go, *places: Place) -> str:
    """Why none of these units may act yet."""
    lead = fight.must_act_first(go)
    return _FIRST[lead] if lead and lead not in places else ""


def _unit_offers(fight: BaseReferee, go: Go) -> Iterator[Offer]:
    def move(answers: Answers) -> None:
        go.moved = True
        fight.say("strides", go.seat)
        _trample(fight, go, answers)

    def wait(place: Place, _answers: Answers) -> None:
        go.acted.append(place)
        fight.say("holds-back", go.seat, unit=place.label)

    for place in fight.ready(go):
        why_not = _why_wait(fight, go, place)
        if place is Place.LIMBS and not go.moved:
            yield _moving(fight, go, Offer("move", _("Limbs: move"), move, why_not=why_not))
        for index, attack in enumerate(fight.monsters[go.seat].unit(place).attacks):
            yield _attack(fight, go, place, index, attack)
        if place is Place.HEART and fight.state.seats[go.seat].units[place].strength:
            yield replace(_gift(fight, go), why_not=why_not)
        if _why_wait(fight, go, *(other for other in Place if other is not place)):
            label, note = _("{unit}: wait", unit=place.label), _("Let the other units act")
            yield Offer("wait", label, partial(wait, place), note=note)


def _moving(fight: BaseReferee, go: Go, offer: Offer) -> Offer:
    """Adds what moving once and moving twice share."""
    why_not = _("It can't move while a unit is down.") if fight.is_lamed(go.seat) else offer.why_not
    note = _("All in the path: DEX save or d{crush_die}", crush_die=combat.CRUSH_DIE)
    return replace(
        offer,
        note=note,
        why_not=why_not,
        questions=who_is(fight, go.seat, lambda name: _("{name} is in the path", name=name)),
    )


def _trample(fight: BaseReferee, go: Go, answers: Answers) -> None:
    fight.state.pending += crush(fight, go.seat, "stomp", answers)


def _attack(fight: BaseReferee, go: Go, place: Place, index: int, attack: Attack) -> Offer:
    key, label = f"{place}-{index}", f"{place.label}: {attack.title}"
    if place is Place.LIMBS and go.moved and attack.ranged:
        return Offer(key, label, why_not=_("Moving Limbs can't attack at range."))
    if why_not := _why_wait(fight, go, place):
        return Offer(key, label, why_not=why_not)
    offer = Aim(fight, go.seat, attack).offer(key, label)
    return replace(offer, play=partial(strike, fight, go, place, attack))


def strike(fight: BaseReferee, go: Go, place: Place, attack: Attack, answers: Answers) -> None:
    """Make one of a unit's attacks."""
    Aim(fight, go.seat, attack).launch(answers)
    fight.say("attacks-with", go.seat, what=fight.worded(attack.title, fight.name(go.seat)))
    go.acted.append(place)


def _gift(fight: BaseReferee, go: Go) -> Offer:
    units = fight.state.seats[go.seat].units
    heart = units[Place.HEART]

    def give(answers: Answers) -> None:
        amount, place = int(answers["amount"]), Place(str(answers["unit"]))
        heart.strength -= amount
        units[place].strength += amount
        go.acted.append(Place.HEART)
        numbers = {"amount": amount, "kept": heart.strength, "total": units[place].strength}
        fight.say("gives", go.seat, unit=place.label, **numbers)
        if heart.down:
            fight.say("gave-all", go.seat)

    options = tuple(
        Option(place, place.label, _strength_of(unit))
        for place, unit in units.items()
        if unit is not heart
    )
    how_much = Number("amount", _("How much STR?"), 1, 1, heart.strength)
    asked, note = (
        (Choice("unit", _("To which unit?"), options), how_much),
        _("It has {strength} to give", strength=heart.strength),
    )
    return Offer("gift", _("Heart: give STR"), give, note=note, questions=asked)


def _strength_of(unit: Health) -> str:
    if unit.critical:
        return _("STR {strength}, stays down", strength=unit.strength)
    return _("STR {strength}", strength=unit.strength)


def _titan_offers(fight: BaseReferee, go: Go) -> Iterator[Offer]:
    def escape(_answers: Answers) -> None:
        go.tried_escape = True
        try_escape(fight, go.seat)

    def finish(_answers: Answers) -> None:
        fight.say("ends-turn", go.seat)
        end_turn(fight)

    if go.is_fresh:
        yield _recovery(fight, go)
    if fight.monsters[go.seat].is_mecha and fight.is_lamed(go.seat) and not go.tried_escape:
        odds = dex_odds(fight.target(go.seat, Place.HEAD))
        note = _("The empty mecha is out of the fight")
        yield Offer("escape", _("Pilot: escape"), escape, note=note, odds=odds)
    yield Offer("end-turn", _("End turn"), finish, note=_("Any other units wait"))


def _recovery(fight: BaseReferee, go: Go) -> Offer:
    """A mecha cools off, and a monster rests."""
    units = {place: fight.target(go.seat, place) for place in Place}
    hurt = {place: unit for place, unit in units.items() if unit.health.hp < unit.full_hp}

    def cool_off(_answers: Answers) -> None:
        for unit in hurt.values():
            unit.health.hp = unit.full_hp
        fight.say("cools-off", go.seat)
        end_turn(fight)

    def rest(answers: Answers) -> None:
        unit = hurt[Place(str(answers["unit"]))]
        unit.health.hp = unit.full_hp
        fight.say("rests", go.seat, target=fight.name_of(unit), hp=unit.full_hp)
        end_turn(fight)

    if fight.monsters[go.seat].is_mecha:
        note = _("Spend the turn in water, and get all HP back")
        offer = Offer("cool-off", _("Cool off"), cool_off, note=note)
    else:
        options = (
            Option(p, p.label, _("{hp} of {most} HP", hp=u.health.hp, most=u.full_hp))
            for p, u in hurt.items()
        )
        which = Choice("unit", _("Which unit?"), tuple(options))
        note = _("Do nothing, and get one unit's HP back")
        offer = Offer("rest", pgettext("verb", "Rest"), rest, note=note, questions=(which,))
    return (
        offer if hurt else Offer(offer.key, offer.label, why_not=_("It has all its HP."), rare=True)
    )


def _manoeuvres(fight: BaseReferee, go: Go) -> Iterator[Offer]:
    def take_cover(_answers: Answers) -> None:
        fight.state.seats[go.seat].cover = combat.COVER_TURNS

    pairs = [pair for pair in combinations(fight.free(go), 2) if not _why_wait(fight, go, *pair)]
    if not pairs:
        return
    for index, own in enumerate(fight.monsters[go.seat].manoeuvres):
        yield _with_cost(
            fight, go, _special(fight, go, f"manoeuvre-{index}", own), own.needs, pairs
        )
    run = Offer("move-twice", MOVE_TWICE, partial(_trample, fight, go), rare=True)
    with_limbs = [pair for pair in pairs if Place.LIMBS in pair]
    yield _with_cost(fight, go, _moving(fight, go, run), (Place.LIMBS,), with_limbs)
    note = _(
        "Attacks on it roll d{impaired_die} for {cover_turns} turns",
        impaired_die=combat.IMPAIRED_DIE,
        cover_turns=combat.COVER_TURNS,
    )
    hide = Offer("cover", HARD_COVER, take_cover, note=note, rare=True)
    yield _with_cost(fight, go, hide, (), pairs)


def _special(fight: BaseReferee, go: Go, key: str, manoeuvre: Manoeuvre) -> Offer:
    workings = workings_of(manoeuvre, fight.monsters[go.seat])
    if isinstance(workings, SpecialAttack):
        aim = Aim(fight, go.seat, workings.attack, workings.count)
        return replace(aim.offer(key, manoeuvre.title), note=manoeuvre.effect)

    def perform(_answers: Answers) -> None:
        if isinstance(workings, Brace):
            fight.state.seats[go.seat].brace = workings.armour
        if manoeuvre.effect:
            fight.say("effect", go.seat, effect=manoeuvre.effect)

    return Offer(key, manoeuvre.title, perform, note=manoeuvre.effect.rstrip("."))


def _with_risk(effect: str, risk: str) -> str:
    return ". ".join(filter(None, (effect.rstrip("."), _("Exhaustion: {chance}", chance=risk))))


def _with_cost(
    fight: BaseReferee,
    go: Go,
    plain: Offer,
    needs: tuple[Place, ...],
    pairs: list[tuple[Place, Place]],
) -> Offer:
    """Adds what all manoeuvres share: one of the `pairs` of units acts, and then the Head saves."""
    offer, by_key = replace(plain, group=MANOEUVRES), {"-".join(pair): pair for pair in pairs}
    if broken := [place.label for place in needs if place not in fight.working(go.seat)]:
        return replace(offer, why_not=_("It needs the {units} working.", units=listed(broken)))
    if not pairs:
        return replace(offer, why_not=_("The Limbs have acted."))

    def play(answers: Answers) -> None:
        assert plain.play
        fight.say("goes-all-out", go.seat, what=fight.worded(plain.label, fight.name(go.seat)))
        plain.play(answers)
        go.acted += by_key[str(answers["units"])]
        fight.state.pending.append(Aftermath(go.seat, "strain"))

    def odds(answers: Answers) -> str:
        own = plain.odds_with(answers) if answers and plain.odds_with else plain.odds
        risk = 1 - combat.save_chance(fight.monsters[go.seat].units.head.wil)
        chance, aside = (own.chance, own.aside) if isinstance(own, Forecast) else (None, plain.note)
        figures = _with_risk(own or plain.note, combat.in_percent(risk))
        return Forecast(figures, chance, _with_risk(aside, likelihood(risk).word))

    options = tuple(Option(key, listed(p.label for p in pair)) for key, pair in by_key.items())
    likeliest = max(by_key, key=lambda key: len(set(by_key[key]) & set(needs)))
    asked = (*plain.questions, Choice("units", _("Which two units act?"), options, likeliest))
    return replace(offer, play=play, odds=odds({}), odds_with=odds, questions=asked)
