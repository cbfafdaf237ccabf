"""Those who are no titans: ordinary creatures, players' characters and detachments."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answers, Choice, Number, Option, Question, Text, YesNo
from webapp.core.fight.referee import ALONE
from webapp.core.fight.view import Offer, Turn
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.games.odd_titans.document import (
    ARMOUR,
    ATTACK_LIMIT,
    HP,
    NUMBER_LIMIT,
    Attack,
    Die,
    Score,
    read_attacks,
)
from webapp.games.odd_titans.fight.attacks import Aim
from webapp.games.odd_titans.fight.state import (
    CREATURES,
    EXPLORER,
    SOLDIER,
    TANK,
    BaseReferee,
    Creature,
    Health,
    Sort,
    plain_attack,
)
from webapp.games.odd_titans.fight.tactics import creatures_blow
from webapp.games.odd_titans.rules.combat import HIGHEST_ARMOUR, HIGHEST_SCORE, LOWEST_SCORE
from webapp.i18n import _, english, lazy, pgettext
from webapp.i18n.formats import listed

MOST_AT_ONCE, MOST_CREATURES = 12, 24
THE_TABLE = lazy("The table")

_DICE = tuple(Option(die, die) for die in Die)
_NAME_LIMIT, _ATTACKS_LIMIT = 30, 300  # characters


@dataclass(frozen=True)
class _Form:
    """The offer that adds one sort, and the home-made numbers that it starts with."""

    key: str
    label: str
    note: str
    name: str
    hp: int = 4
    armour: int = 0
    attacks: str = ""  # with none, it has just a die


_FORMS = {
    Sort.ORDINARY: _Form("join", lazy("Add creatures"), lazy("People and beasts"), SOLDIER),
    Sort.DETACHMENT: _Form(
        "detachment",
        lazy("Add a detachment"),
        lazy("A squad, a vehicle or one huge beast"),
        TANK,
        hp=8,
        armour=2,
        attacks=lazy("Cannon d8 Blast, Guns d6"),
    ),
    Sort.CHARACTER: _Form(
        "character",
        lazy("Add a character"),
        lazy("A player's own, on foot"),
        EXPLORER,
        attacks=lazy("Musket d8"),
    ),
}


@dataclass(frozen=True)
class _SideChoice(Choice):
    """Any titan's seat will do for the side that it is on."""

    by_seat: Mapping[str, str] = field(default_factory=dict)

    def read(self, given: object) -> str:
        return super().read(self.by_seat.get(str(given), given))


def setup_questions(titans: tuple[str, ...]) -> Iterator[Question]:
    """Ask what the creatures of the start are like. They may side with any of the `titans`."""
    sides = (Option(str(seat), _("{name}'s", name=name)) for seat, name in enumerate(titans))
    side = Choice("side", _("Whose side are they on?"), (Option(CREATURES, _("Their own")), *sides))
    name, *numbers = _questions(Sort.ORDINARY)
    is_big = YesNo("detachments", _("Each is a detachment: a squad, a vehicle or a huge beast"))
    for question in (name, *[side] * bool(titans), is_big, *numbers):
        yield replace(question, rare=True)


def _questions(sort: Sort) -> Iterator[Question]:
    form = _FORMS[sort]
    yield Text("creature", _("Name"), form.name, _NAME_LIMIT)
    yield Number("hp", HP, form.hp, 0, NUMBER_LIMIT)
    yield Number("armour", ARMOUR, form.armour, 0, HIGHEST_ARMOUR)
    for score in Score:
        yield Number(score.value, score.label, 10, LOWEST_SCORE, HIGHEST_SCORE)
    if form.attacks:
        yield Text("attacks", _("Attacks, with commas between"), form.attacks, _ATTACKS_LIMIT)
    else:
        yield Choice("weapon", _("Their weapon"), _DICE, Die.D8)
        yield YesNo("blast", _("Their weapon is blast"))


def _side_question(fight: BaseReferee, sort: Sort) -> Choice:
    """Creatures are foes unless the table says otherwise. The others join the players."""
    by_seat, members = {}, dict[str, list[str]]()
    for seat, titan in enumerate(fight.state.seats):
        side = by_seat[str(seat)] = titan.side if titan.side != ALONE else str(seat)
        members.setdefault(side, []).append(fight.name(seat))
    sides = (
        Option(side, _("With {names}", names=listed(names))) for side, names in members.items()
    )
    options = (*[Option(CREATURES, _("Their own"))] * (CREATURES not in members), *sides)
    players = [seat for seat, titan in enumerate(fight.monsters) if not titan.npc]
    usual = by_seat[str(players[-1])] if players and sort is not Sort.ORDINARY else CREATURES
    return _SideChoice("side", _("On which side?"), options, usual, by_seat=by_seat)


def enlist(fight: BaseReferee, sort: Sort, number: int, answers: Answers) -> list[Creature]:
    """Add creatures as the answers describe them."""
    stem, hp = str(answers["creature"]) or english(_FORMS[sort].name), int(answers["hp"])
    attacks = _read_attacks(str(answers["attacks"])) if "attacks" in answers else []
    side = str(answers.get("side", CREATURES))
    taken = set(map(fight.name, range(len(fight.standings()))))
    numbered = (f"{stem} {n}" for n in count(1) if f"{stem} {n}" not in taken)
    alone = number == 1 and not taken & {stem, f"{stem} 1"}
    new = [
        Creature(
            name=name,
            sort=sort,
            side=_team_of(fight, int(side)) if side.isdecimal() else side,
            health=Health(hp, int(answers[Score.STR])),
            hp=hp,
            armour=int(answers["armour"]),
            scores={score: int(answers[score]) for score in Score},
            sides=Die(str(answers.get("weapon", Die.D6))).sides,
            blast=bool(answers.get("blast")),
            attacks=attacks,
        )
        for name in ([stem] if alone else [next(numbered) for _one in range(number)])
    ]
    fight.state.creatures += new
    return new


def _read_attacks(text: str) -> list[Attack]:
    try:
        attacks = [Attack.read(each) for each in read_attacks(text)]
    except Refusal as refusal:
        raise Refusal(refusal.faults[0].message, "attacks") from None
    if bare := next((each for each in attacks if not (each.die or each.effect)), None):
        raise Refusal(
            _("Give {name} a die, as in “Cannon d8 Blast”.", name=quoted(str(bare.title))),
            "attacks",
        )
    if len(attacks) > ATTACK_LIMIT:
        raise Refusal(
            _("Keep {attack_limit} attacks at the most.", attack_limit=ATTACK_LIMIT), "attacks"
        )
    return attacks


def _team_of(fight: BaseReferee, seat: int) -> str:
    """A titan on its own founds a team. With no colour free, that is named for its seat."""
    titan, taken = fight.state.seats[seat], {ALONE, CREATURES}
    if titan.side == ALONE:
        taken |= {each.side for each in fight.standings()}
        titan.side = next((side for side in fight.sides if side not in taken), str(seat))
    return titan.side


def reinforcements(fight: BaseReferee) -> Iterator[Offer]:
    """Offer to add each sort, while there is room for any."""
    room = min(MOST_CREATURES - len(fight.state.creatures), MOST_AT_ONCE)
    for sort, form in _FORMS.items() if room else ():
        name, *numbers = _questions(sort)
        how_many = [Number("creatures", _("How many?"), 1, 1, room)] * (sort is not Sort.CHARACTER)
        asked = (name, *how_many, _side_question(fight, sort), *numbers)
        join = partial(_join, fight, sort)
        yield Offer(
            form.key, form.label, join, THE_TABLE, form.note, questions=asked, prepares=True
        )


def _join(fight: BaseReferee, sort: Sort, answers: Answers) -> None:
    """They act in this round if the titans, who go last, have not begun."""
    state, first = fight.state, len(fight.standings())
    new = enlist(fight, sort, int(answers.get("creatures", 1)), answers)
    state.called_off = False
    for creature in new:
        if sort is Sort.CHARACTER or state.round == 1:
            creature.added_with = {**answers, "creature": creature.name, "creatures": 1}
    scores = {score.value: value for score, value in new[0].scores.items()}
    numbers = fight.phrases("creature-sum", hp=new[0].hp, armour=new[0].armour, **scores)
    if state.titans_to_order:
        state.creatures_to_act += range(first, first + len(new))
        names = [fight.called(creature.name) for creature in new]
        fight.say("creatures-join", None, numbers, names=names, count=len(names))
    else:
        for creature in new:
            fight.say("creature-joins", None, numbers, name=fight.called(creature.name))


def returning(fight: BaseReferee) -> Iterator[Move]:
    """Yield the moves that bring the characters, and all who came in round 1, to a rematch."""
    for creature in fight.state.creatures:
        if creature.added_with:
            allies = (s for s, each in enumerate(fight.state.seats) if each.side == creature.side)
            side = next(allies, CREATURES) if creature.side not in (ALONE, CREATURES) else CREATURES
            yield Move(_FORMS[creature.sort].key, creature.added_with | {"side": side})


def creatures_go(fight: BaseReferee, seat: int) -> Turn:
    """Ask what a creature does."""
    creature, queue = fight.creature(seat), fight.state.creatures_to_act
    offers = [
        _offer(fight, seat, f"attack-{index}", fight.worded(attack.title, creature.name), attack)
        for index, attack in enumerate(creature.attacks)
    ]
    others = [_any_die(fight, seat, "attack", pgettext("verb", "Attack"), blast=creature.blast)]
    if not creature.blast:
        others.append(_any_die(fight, seat, "blast", _("Blast attack"), blast=True))
    offers += (replace(each, rare=bool(creature.attacks)) for each in others)
    note = _("Run, hide, climb or shout")
    offers.append(Offer("wait", _("Do something else"), partial(wait, fight), note=note))
    if len(band := _band_of(fight, seat)) > 1:
        note = _("The computer aims for them")
        offers.append(
            Offer("all-attack", _("They all attack"), partial(_volley, fight, band), note=note)
        )
        note = _("On to the titans") if len(band) == len(queue) else _("On to the others")
        offers.append(
            Offer("all-wait", _("Skip the creatures"), partial(_hold, fight, band), note=note)
        )
    return Turn(seat, _("{name}'s go!", name=fight.name(seat)), tuple(offers))


def _band_of(fight: BaseReferee, seat: int) -> list[int]:
    """Those of a creature's side who are still to act. A character always has its own go."""
    waiting = (each for each in fight.state.creatures_to_act if not fight.is_out(each))
    allies = (each for each in waiting if fight.are_allies(seat, each))
    band = [each for each in allies if fight.creature(each).sort is not Sort.CHARACTER]
    return [each for each in band if fight.creature(each).health.works] if seat in band else []


def _volley(fight: BaseReferee, band: list[int], _answers: Answers) -> None:
    """All take aim before any hit lands, and they share the foes out."""
    foes = fight.foes_of(band[0])
    for turn, seat in enumerate(band):
        fight.state.creatures_to_act.remove(seat)
        if blow := creatures_blow(fight, seat, [foes[turn % len(foes)]]):
            Aim(fight, seat, blow.attack).launch(blow.answers)
    fight.say("all-attack", names=[fight.name(seat) for seat in band])


def _hold(fight: BaseReferee, band: list[int], _answers: Answers) -> None:
    for seat in band:
        fight.state.creatures_to_act.remove(seat)
    fight.say("creatures-wait")


def wait(fight: BaseReferee, _answers: Answers) -> None:
    """Pass the go of the creature that is acting."""
    fight.say("does-something-else", fight.state.creatures_to_act.pop(0))


def strike(fight: BaseReferee, attack: Attack, answers: Answers) -> None:
    """Make an attack of the creature that is acting."""
    seat = fight.state.creatures_to_act[0]
    Aim(fight, seat, attack).launch(answers)
    del fight.state.creatures_to_act[0]
    if attack in fight.creature(seat).attacks:
        fight.say("attacks-with", seat, what=fight.worded(attack.title, fight.name(seat)))
    else:
        fight.say("attacks", seat)


def _offer(
    fight: BaseReferee, seat: int, key: str, label: str, attack: Attack, *more: Question
) -> Offer:
    offer = Aim(fight, seat, attack).offer(key, label, *more)
    return replace(offer, play=partial(strike, fight, attack))


def _any_die(fight: BaseReferee, seat: int, key: str, label: str, *, blast: bool) -> Offer:
    def attack(answers: Answers) -> Attack:
        return plain_attack(Die(str(answers["weapon"])).sides, blast)

    sides = fight.creature(seat).sides
    weapon = Choice("weapon", _("With which die?"), _DICE, f"d{sides}", rare=True)
    return replace(
        _offer(fight, seat, key, label, plain_attack(sides, blast), weapon),
        play=lambda answers: strike(fight, attack(answers), answers),
        odds_with=lambda answers: Aim(fight, seat, attack(answers)).odds(answers),
    )
