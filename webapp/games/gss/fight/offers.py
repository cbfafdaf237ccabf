"""All that the narrator may tap, each with what it does."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from webapp.core.fight.commentary import Phrase
from webapp.core.fight.questions import (
    Answers,
    Choice,
    Number,
    Option,
    Question,
    Text,
    YesNo,
    why_none,
)
from webapp.core.fight.referee import ALONE
from webapp.core.fight.view import Offer
from webapp.games.gss.document import MOST_HEALTH, MOST_SCORE, Role
from webapp.games.gss.fight import damage, effects, threats
from webapp.games.gss.fight.state import HEROES, MONSTERS, RIVALS, BaseReferee, hero_name
from webapp.games.gss.rules.hordes import Harm, Shelter, damage_through
from webapp.games.gss.rules.profile import attack_in_words
from webapp.games.gss.rules.roles import actions_of
from webapp.i18n import _, lazy
from webapp.i18n.formats import listed

_OTHER = "other"  # the answer for something that the narrator makes up on the spot
_HARM = Choice(
    "harm", lazy("What kind of damage?"), tuple(Option(each, each.label) for each in Harm)
)
_ABILITIES_SHOWN = 8  # any more are all folded away
_MOVES = ("attack", "manoeuvre", "flee")
_LABELS = {
    MONSTERS: (lazy("A monster hits"), lazy("Manoeuvre"), lazy("The monsters flee")),
    HEROES: (
        lazy("A friendly monster hits"),
        lazy("Friendly manoeuvre"),
        lazy("The heroes run away"),
    ),
    RIVALS: (lazy("A rival hits"), lazy("Rival's manoeuvre"), lazy("The rivals flee")),
    ALONE: (lazy("{name} hits"), lazy("{name}: manoeuvre"), lazy("{name} flees")),
}


def offers_in(fight: BaseReferee) -> Iterator[Offer]:
    """Yield all that can happen in a round."""
    hordes, sides = fight.monsters_up(Role.HORDE), _by_side(fight, fight.monsters_up())
    for seat in hordes:
        yield _swarm(fight, seat)
        yield from _sheltering(fight, seat, is_one_of_many=len(hordes) > 1)
    yield from _heroes_hit(fight)
    yield from (offer for seats in sides for offer in _attack(fight, seats))
    spenders = fight.monsters_up(Role.BOSS, Role.HORDE)
    is_crowded = sum(len(fight.monsters[seat].abilities) for seat in spenders) > _ABILITIES_SHOWN
    for seat in spenders:
        yield from effects.abilities(fight, seat, rare=is_crowded)
    for seats in sides:
        yield from effects.manoeuvres(fight, seats, *_named(fight, "manoeuvre", seats[0]))
    yield from effects.getting_up(fight)
    yield from threats.offers(fight)
    yield from (_beat(fight, seat) for seat in fight.monsters_up(Role.KAIJU))
    is_waiting = any(not fight.state.seats[seat].has_swarmed for seat in hordes)
    notes = [_("The horde attacks first.")] * is_waiting
    notes += [_("Threats strike first.")] * bool(threats.waiting(fight))
    yield Offer("next-round", _("Next round"), partial(_next_round, fight), note=" ".join(notes))
    yield party(fight)
    yield from (_fleeing(fight, seats) for seats in _by_side(fight, fight.standing()))


def party(fight: BaseReferee) -> Offer:
    """Offer to set the heroes' names and numbers. The first time, that begins the fight."""
    heroes, has_begun = fight.state.heroes, bool(fight.state.round)

    def play(answers: Answers) -> None:
        for n, hero in enumerate(heroes, 1):
            hero.name = str(answers[f"name{n}"]) or hero.name
            hero.defense, hero.soak = int(answers[f"defense{n}"]), int(answers[f"soak{n}"])
            if (health := int(answers[f"health{n}"])) != hero.health:
                hero.health = health
                damage.set_damage(fight, len(fight.monsters) + n - 1, hero.damage)
        sums = (
            fight.phrases("hero-sum", name=hero_name(n, h), defense=h.defense, soak=h.soak)
            for n, h in enumerate(heroes, 1)
        )
        fight.say("heroes-ready", None, *sums)
        if not has_begun:
            _begin_round(fight)

    asked: list[Question] = []
    for n, hero in enumerate(heroes, 1):
        health = _("Hero {n}'s health (0 if the player tracks it)", n=n)
        asked += [
            Text(
                f"name{n}",
                _("Hero {n}'s name", n=n),
                hero_name(n, hero),
                longest=30,
            ),
            Number(f"defense{n}", _("Hero {n}'s defense", n=n), hero.defense, most=MOST_SCORE),
            Number(f"soak{n}", _("Hero {n}'s soak", n=n), hero.soak, most=MOST_SCORE),
            Number(f"health{n}", health, hero.health, most=MOST_HEALTH, rare=True),
        ]
    label = _("Change the heroes") if has_begun else _("Meet the heroes")
    note = _("Give each one's defense and soak.")
    questions = tuple(asked)
    return Offer(
        "party", label, play, note=note, questions=questions, rare=has_begun, prepares=True
    )


def _next_round(fight: BaseReferee, _answers: Answers) -> None:
    for seat in fight.monsters_up(Role.HORDE):
        if not (fight.state.seats[seat].has_swarmed or fight.is_out(seat)):
            damage.swarm(fight, seat)
    threats.finish_round(fight)
    if not fight.ending():
        _begin_round(fight)


def _begin_round(fight: BaseReferee) -> None:
    fight.dice.next_go()
    fight.state.round += 1
    fight.say("round", number=fight.state.round)
    for standing, monster in zip(fight.state.seats, fight.monsters, strict=True):
        standing.actions, standing.has_swarmed = actions_of(monster), False
    for fighter in fight.standings():
        fighter.apart = fighter.unseen = False
    for threat in fight.state.threats:
        threat.has_struck = False
    for seat in fight.monsters_up(Role.HORDE):
        damage.resize(fight, seat)


def _fleeing(fight: BaseReferee, seats: list[int]) -> Offer:
    """All of a side leave, but for those who are knocked over or held."""
    standings = fight.standings()
    side, stuck = standings[seats[0]].side, [seat for seat in seats if standings[seat].is_stuck]

    def play(_answers: Answers) -> None:
        for seat in range(len(standings)):
            is_carried = side == HEROES == standings[seat].side and seat not in seats
            standings[seat].gone |= is_carried or (seat in seats and seat not in stuck)
        ending, names = fight.ending(), [fight.name(seat) for seat in seats if seat not in stuck]
        if side != HEROES or stuck:
            fight.say("flees", names=names, count=len(names))
        elif not ending or ending.text.key != "heroes-run":  # which would say it twice
            fight.say("heroes-leave")
        if stuck:
            fight.say("is-left-behind", names=[*map(fight.name, stuck)], count=len(stuck))

    key, label = _named(fight, "flee", seats[0])
    return Offer(
        "retreat" if side == HEROES else key,
        label,
        play,
        note=_("Left behind: {names}", names=listed(map(fight.name, stuck))) if stuck else "",
        why_not=_("They must get up or break free first.") if stuck == seats else "",
        rare=True,
    )


def _swarm(fight: BaseReferee, seat: int) -> Offer:
    dice = sum(fight.facing(seat).values())
    why_not = "" if dice else _("It has nobody to roll dice against.")
    return Offer(
        f"swarm:{seat}",
        _("{name} attacks", name=fight.name(seat)),
        lambda _answers: damage.swarm(fight, seat),
        odds=_("{dice}, all at once", dice=fight.phrases("dice", count=dice)),
        why_not=_("It has attacked this round.")
        if fight.state.seats[seat].has_swarmed
        else why_not,
    )


def _sheltering(fight: BaseReferee, seat: int, *, is_one_of_many: bool) -> Iterator[Offer]:
    phrases, horde, first = fight.phrases, fight.state.seats[seat], len(fight.monsters)
    facing = {foe - first: dice for foe, dice in fight.facing(seat).items() if fight.is_hero(foe)}
    if len(facing) < 2 or not any(facing.values()):
        return

    def asked_for(answers: Answers) -> tuple[Shelter, Phrase]:
        """It moves no more dice than the friend faces."""
        guard, ward, wanted = (int(answers[key]) for key in ("guard", "ward", "dice"))
        dice = 0 if guard == ward else min(wanted, facing[ward])
        key = "shelters" if dice else "shelters-itself" if guard == ward else "needs-no-shelter"
        me, friend = fight.name(first + guard), fight.name(first + ward)
        news = phrases(key, me=me, friend=friend, dice=phrases("dice", count=dice))
        return Shelter(guard, ward, dice), news

    def shelter(answers: Answers) -> None:
        new, news = asked_for(answers)
        horde.shelters += [new] if new.dice else []
        fight.say(news.key, first + new.guard, _shares(fight, seat), **news.values)

    def unshelter(_answers: Answers) -> None:
        horde.shelters.clear()
        fight.say("unshelters", None, _shares(fight, seat))

    name = fight.name(seat)
    labels = (f"{fight.name(first + n)} ({fight.pool(seat, dice)})" for n, dice in facing.items())
    heroes = tuple(map(Option, map(str, facing), labels))
    guards = tuple(
        replace(
            each, why_not="" if fight.hero(first + n).can_shelter else _("Can't reach a friend.")
        )
        for n, each in zip(facing, heroes, strict=True)
    )
    wards = tuple(
        replace(each, why_not=_("Kept away.") if fight.hero(first + n).apart else "")
        for n, each in zip(facing, heroes, strict=True)
    )
    yield Offer(
        f"shelter:{seat}",
        _("Shelter a friend from {name}", name=name) if is_one_of_many else _("Shelter a friend"),
        shelter,
        note=_("Take over some of a friend's dice."),
        odds_with=lambda answers: asked_for(answers)[1],
        why_not=why_none(guards),
        questions=(
            Choice("guard", _("Who steps in?"), guards),
            Choice("ward", _("Who is sheltered?"), wards, heroes[-1].value),
            Number(
                "dice", _("Dice to take over"), max(1, horde.dice // 2), 1, max(facing.values())
            ),
        ),
    )
    if horde.shelters:
        label = (
            _("Stop sheltering from {name}", name=name) if is_one_of_many else _("Stop sheltering")
        )
        note = _("Everyone faces the same dice again.")
        yield Offer(f"unshelter:{seat}", label, unshelter, note=note, rare=True)


def _shares(fight: BaseReferee, seat: int) -> Phrase:
    shares = [
        fight.phrases("share", name=fight.name(foe), dice=fight.pool(seat, dice))
        for foe, dice in fight.facing(seat).items()
    ]
    return fight.phrases("shares-sum", shares=shares)


def _heroes_hit(fight: BaseReferee) -> Iterator[Offer]:
    """The heroes' own side is a target only once one of them has changed sides."""
    parties, standings = _by_side(fight, filter(fight.is_hero, fight.standing())), fight.standings()
    anyones = {foe for heroes in parties for foe in fight.foes_of(heroes[0])}
    foes = sorted(anyones, key=lambda seat: (standings[seat].side == HEROES, seat))
    roles = set(map(fight.role, foes))
    if roles <= {Role.KAIJU}:
        why_not = (
            _("No ordinary blow can hurt a kaiju.") if roles else _("No hero is in the fight.")
        )
        yield Offer("hit", _("A hero hits"), why_not=why_not)
        return

    targets = tuple(_option(fight, seat) for seat in foes)
    if why_none(targets):
        yield Offer("hit", _("A hero hits"), why_not=_("The heroes can't see anything to hit."))
        return

    def outcome(answers: Answers) -> tuple[damage.Loss, *tuple[Phrase, ...]]:
        seat, harm = int(answers["target"]), _harm(answers)
        if fight.role(seat) is Role.MINION:
            return (damage.loss_to(fight, seat, int(answers["caught"]), harm),)
        rolled, soak = int(answers["damage"]), fight.guards(seat)[1] if answers["soak"] else 0
        through = damage_through(rolled, soak)
        sums = [fight.phrases("soak-sum", damage=rolled, soak=soak, through=through)] * (soak > 0)
        return damage.loss_to(fight, seat, through, harm), *sums

    asked: list[Question] = [Choice("target", _("Who is hit?"), targets)]
    if roles - {Role.MINION, Role.KAIJU}:
        asked.append(Number("damage", _("Damage rolled"), 10, most=MOST_HEALTH))
        asked.append(YesNo("soak", _("Take off its soak"), default=True, rare=True))
    asked += [_HARM] if Role.HORDE in roles else []
    if Role.MINION in roles:
        most, is_rare = damage.MOST_MINIONS, len(roles) > 1
        asked.append(Number("caught", _("Minions caught"), 1, 1, most, is_rare))
    yield Offer(
        "hit",
        _("A hero hits"),
        lambda answers: damage.suffer(fight, *outcome(answers)),
        note=_("We do the sums."),
        odds_with=lambda answers: outcome(answers)[0].news,
        questions=tuple(asked),
    )


def _option(fight: BaseReferee, seat: int) -> Option:
    defense = (fight.hero(seat) if fight.is_hero(seat) else fight.monsters[seat].stats).defense
    why_not = _("Too big to hurt.") if fight.role(seat) is Role.KAIJU else ""
    why_not = why_not or (_("Nobody can see it.") if fight.standings()[seat].unseen else "")
    note = "" if defense is None else _("Defense {defense}", defense=defense)
    return Option(str(seat), fight.name(seat), note, why_not, seat)


def _harm(answers: Answers) -> Harm:
    return Harm(str(answers.get("harm", Harm.OTHER)))


def _by_side(fight: BaseReferee, seats: Iterable[int]) -> list[list[int]]:
    """Allies share their offers, since they share their foes."""
    sides: dict[str | int, list[int]] = {}
    for seat in seats:
        side = fight.standings()[seat].side
        sides.setdefault(seat if side == ALONE else side, []).append(seat)
    return list(sides.values())


def _named(fight: BaseReferee, move: str, seat: int) -> tuple[str, str]:
    """The key and the label of a move, for the side that a seat is on."""
    side = fight.standings()[seat].side
    key = {MONSTERS: move, ALONE: f"{move}:{seat}"}.get(side, f"{move}:{side}")
    return key, str(_LABELS[side][_MOVES.index(move)]).format(name=fight.name(seat))


def _attack(fight: BaseReferee, seats: list[int]) -> Iterator[Offer]:
    def play(answers: Answers) -> None:
        seat, index = map(int, str(answers["with"]).split(":"))
        attack, target = fight.monsters[seat].attacks[index], fight.seat_of(answers["hero"])
        damage.strike(fight, seat, attack, target, _harm(answers))

    options = tuple(
        Option(f"{seat}:{n}", f"{fight.name(seat)}: {each.title}", attack_in_words(each), seat=seat)
        for seat in seats
        for n, each in enumerate(fight.monsters[seat].attacks)
    )
    if options and (foes := fight.targets_of(seats[0])):
        harm = [_HARM] if Role.HORDE in map(fight.role, foes) else []
        asked = (Choice("with", _("Which one?"), options), effects.on_whom(fight, foes), *harm)
        yield Offer(
            *_named(fight, "attack", seats[0]), play, note=_("Roll its damage."), questions=asked
        )


def _beat(fight: BaseReferee, seat: int) -> Offer:
    ways = {str(n): way for n, way in enumerate(fight.monsters[seat].kaiju.ways)}

    def play(answers: Answers) -> None:
        way = ways.get(str(answers["way"]), "") if ways else str(answers["plan"])
        fight.say("plan-works-with-text" if way else "plan-works", text=way)
        damage.set_left(fight, seat, 0)

    options = (*map(Option, ways, ways.values()), Option(_OTHER, _("A plan of their own")))
    return Offer(
        f"beat:{seat}",
        _("Beat {name}", name=fight.name(seat)),
        play,
        note=_("When the heroes pull off their plan."),
        # A table's fight holds none of the host's secrets, so there the way is told in words.
        questions=(
            Choice("way", _("How?"), options) if ways else Text("plan", _("How?"), longest=120),
        ),
        rare=fight.state.seats[seat].side == HEROES,
    )
