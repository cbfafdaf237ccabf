"""A fight on The Island: who goes first, what each may do, what an attack does, and resting."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, partial
from random import Random
from typing import Any

from webapp.core.fight.autoplay import AutoReferee
from webapp.core.fight.commentary import Commentary, Phrase, Phrasebook
from webapp.core.fight.dice import Dice
from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answers, Number, Question, YesNo
from webapp.core.fight.recovery import Hurt, Recovery, Rest, Wounds
from webapp.core.fight.referee import ALONE, Standing, State
from webapp.core.fight.view import Condition, Ending, Fighter, Gauge, Offer, Turn
from webapp.core.likelihood import Forecast
from webapp.core.words import slug
from webapp.dice import odds as odds_of
from webapp.dice import percent
from webapp.games.the_island import rules
from webapp.games.the_island.document import SCORE_LABELS, Combatant, Damage, Kind, Style
from webapp.games.the_island.rules import DIE, Attack
from webapp.i18n import _, cache_per_language, lazy

CAMP, WILD = "camp", "wild"

_EVEN_CHANCE = 11
_HARDEST_SURPRISE = 30
_LOWEST_LIFE = -99
_COMPUTERS_BURST = 3  # shots
_FIRST_AID_DIE = 6
_DEAD = lazy("Dead")


@dataclass(kw_only=True)
class CastawayStanding(Standing):
    """How one combatant is doing."""

    life: int


@dataclass(kw_only=True)
class CastawayState(State):
    """Initiative is rolled once, for the whole fight."""

    seats: list[CastawayStanding]
    order: list[int] = field(default_factory=list)
    queue: list[int] = field(default_factory=list)  # still to act this round; the first is acting


class Resting(Recovery[Combatant, "CastawayReferee"]):
    """The source has no healing, so these rests are ours. One who died is left at 0 Life."""

    rests = (
        Rest(
            "first-aid",
            lazy("First aid"),
            lazy("1d{sides} Life comes back (home-made rule).", sides=_FIRST_AID_DIE),
        ),
        Rest(
            "night", lazy("A night's sleep"), lazy("Life comes back by its Level (home-made rule).")
        ),
    )

    def hurts(self, monster: Combatant) -> tuple[Hurt]:
        return (Hurt("life", lazy("Life lost"), monster.life),)

    def taken(self, fight: "CastawayReferee", seat: int) -> Wounds:
        return {"life": fight.monsters[seat].life - fight.state.seats[seat].life}

    def inflict(self, standing: CastawayStanding, wounds: Wounds) -> None:
        standing.life -= wounds["life"]

    def rest(
        self, key: str, monster: Combatant, wounds: Wounds, dice: Dice, log: Commentary
    ) -> Wounds:
        if key == "night":
            amount, working = monster.level, log.phrases("sleep-sum", level=monster.level)
        else:
            amount = dice.total(1, _FIRST_AID_DIE, monster.title, log.phrases.plain("first-aid"))
            working = log.phrases("first-aid-sum", sides=_FIRST_AID_DIE, rolled=amount)
        healed = min(amount, wounds["life"])
        log.say("heals", working, me=monster.title, life=healed)
        return {"life": wounds["life"] - healed}


class CastawayReferee(AutoReferee[Combatant, CastawayState]):
    """The rules of The Island's fights."""

    state_type = CastawayState
    phrases = Phrasebook(__package__)
    sides = (CAMP, WILD, ALONE)
    party_side = CAMP
    recovery = Resting()
    work_per_move = 2
    leaves_out = (
        lazy("Everyone is in reach, and a blast catches only its target."),
        lazy("A burst is {shots} shots, and ammunition never runs out.", shots=_COMPUTERS_BURST),
        lazy("Nobody runs away, or picks up another weapon."),
    )

    def prepare(self) -> None:
        rock = rules.listed_attacks("rock")  # there is always one
        self._attacks = [rules.attacks_of(each) or rock for each in self.monsters]
        self._best: dict[tuple[int, int], tuple[float, int]] = {}

    @classmethod
    def upgraded(cls, data: dict[str, Any]) -> dict[str, Any]:
        seats = [{"gone": each.get("fled", False)} | each for each in data["seats"]]
        return data | {"seats": seats}

    def setup(self) -> Iterator[Question]:
        for seat, name in enumerate(self.names):
            yield YesNo(f"sneaks-{seat}", _("{name} sneaks up", name=name))
        label = _("Roll needed for surprise (ask the game master)")
        yield Number("surprise", label, _EVEN_CHANCE, least=1, most=_HARDEST_SURPRISE)

    def usual_side(self, seat: int) -> str:
        """People stand together against beasts. Where all are of one kind, each is on its own."""
        if len({each.kind for each in self.monsters}) == 1:
            return ALONE
        return CAMP if self.monsters[seat].kind is Kind.PERSON else WILD

    def fresh(self, seat: int, answers: Answers) -> CastawayStanding:
        return CastawayStanding(life=self.monsters[seat].life)

    def begin(self, answers: Answers) -> None:
        if not self.foes_of(0):  # with no other side to fight, they fight each other
            for standing in self.state.seats:
                standing.side = ALONE
        seats, needed = range(len(self.monsters)), int(answers["surprise"])
        unseen = [s for s in seats if answers[f"sneaks-{s}"] and self._surprises(s, needed)]
        rolls = [self._agility_roll(seat, "initiative") for seat in seats]
        order = self.state.order = sorted(
            seats, key=lambda seat: (-rolls[seat][0], -self.monsters[seat].agility)
        )
        sums = (self.phrases("initiative-sum", name=self.name(s), roll=rolls[s][1]) for s in order)
        self.say("order", None, *sums, names=[self.name(seat) for seat in order])
        self._begin_round(sorted(order, key=lambda seat: seat not in unseen))

    def joined(self, seat: int) -> None:
        """A latecomer goes last, from this round on."""
        self.state.order.append(seat)
        self.state.queue.append(seat)

    def carry_on(self) -> None:
        queue = self.state.queue
        while queue and self.is_out(queue[0]):
            queue.pop(0)
        if not queue and not self.ending():
            self._begin_round(self.state.order)
            self.carry_on()

    def is_beaten(self, seat: int) -> bool:
        return rules.is_dead(self.state.seats[seat].life)

    def won_by(self, winners: Sequence[int]) -> Ending:
        """The dead have no share in a win."""
        return super().won_by([seat for seat in winners if not self.is_out(seat)])

    def fighter(self, seat: int) -> Fighter:
        combatant, life = self.monsters[seat], self.state.seats[seat].life
        meaning = _("Its Life is below 0.")
        return Fighter(
            (Gauge("life", SCORE_LABELS["life"], life, combatant.life, min(life, _LOWEST_LIFE)),),
            (Condition("dead", _DEAD, self.is_beaten(seat), meaning, settable=False),),
            _(
                "Level {level} · Defense {defense}",
                level=combatant.level,
                defense=combatant.defense,
            ),
        )

    def set_gauge(self, seat: int, key: str, value: int) -> None:
        self._set_life(seat, value)

    def turn(self) -> Turn:
        seat, *others = self.state.queue
        waiting = tuple(other for other in others if not self.is_out(other))
        return Turn(
            seat, _("{name}'s go!", name=self.name(seat)), tuple(self._offers(seat)), waiting
        )

    def choose(self, random: Random) -> Move:
        """Attack the foe that would fall soonest, with whatever hurts it most on average."""
        seat = self.state.queue[0]

        def share_taken(foe: int) -> float:
            return self._best_attack(seat, foe)[0] / (self.state.seats[foe].life + 1)

        foe = max(self.foes_of(seat), key=share_taken)
        index = self._best_attack(seat, foe)[1]
        answers = {"target": foe, "in-reach": True, "shots": _shots(self._attacks[seat][index])}
        return Move(f"attack-{index}", answers)

    def make(self, move: Move) -> None:
        """It is always an attack, so there is no need to list every weapon on the island."""
        seat = self.state.queue[0]
        self._attack(seat, self._attacks[seat][int(move.offer.partition("-")[2])], move.answers)
        self.carry_on()

    def _best_attack(self, seat: int, foe: int) -> tuple[float, int]:
        """Its average damage, misses included, and its index."""
        if (seat, foe) not in self._best:
            averages = [
                rules.chance_of(self._needed(seat, each, foe)) * _shots(each) * _mean(each.damage)
                for each in self._attacks[seat]
            ]
            self._best[seat, foe] = float(max(averages)), averages.index(max(averages))
        return self._best[seat, foe]

    def _offers(self, seat: int) -> Iterator[Offer]:
        me, foes, own = self.monsters[seat], self.foes_of(seat), self._attacks[seat]
        for index, attack in enumerate(own):
            yield self._attack_offer(f"attack-{index}", seat, foes, attack)
        for attack in rules.WEAPON_LIST if me.kind is Kind.PERSON else ():
            if attack not in own:
                key = f"use-{slug(attack.label)}"
                yield self._attack_offer(key, seat, foes, attack, _("Pick up another weapon"))
        for index, weapon in enumerate(me.weapons):
            if not rules.attacks_with(weapon):
                yield Offer(
                    f"unready-{index}", weapon.name, why_not=_("It has no damage dice yet.")
                )
        yield Offer("wait", _("Wait"), self._wait, note=_("Or do something else"))
        yield Offer("flee", _("Run away"), self._flee, note=_("Leave the fight"))

    def _attack_offer(
        self, key: str, seat: int, foes: list[int], attack: Attack, group: str = ""
    ) -> Offer:
        odds = partial(self._odds, seat, attack)
        return Offer(
            key,
            attack.label,
            partial(self._attack, seat, attack),
            group=group,
            note=attack.note,
            odds=odds({"target": foes[0]}),
            odds_with=odds,
            questions=tuple(self._questions(seat, foes, attack)),
            rare=bool(group),
        )

    def _questions(self, seat: int, foes: list[int], attack: Attack) -> Iterator[Question]:
        if len(foes) > 1:
            yield self.target_question(foes, lambda foe: self._odds(seat, attack, {"target": foe}))
        if attack.burst:
            yield Number("shots", _("How many shots?"), default=1, least=1, most=rules.MOST_SHOTS)
        if attack.reach:
            yield YesNo("in-reach", _("Within {feet} feet", feet=attack.reach), default=True)
        for other in self.standing() if attack.style is Style.BLAST else ():
            if foes != [other]:
                yield YesNo(f"nearby-{other}", _("It catches {name} too", name=self.name(other)))

    def _target(self, seat: int, answers: Answers) -> int:
        return int(answers["target"]) if "target" in answers else self.foes_of(seat)[0]

    def _needed(self, seat: int, attack: Attack, target: int) -> int:
        """The lowest that the die may show."""
        column = rules.column_of(self.monsters[seat], self.monsters[target].defense)
        return column.to_shoot if attack.is_firearm else column.to_hit

    def _odds(self, seat: int, attack: Attack, answers: Answers) -> str:
        if not answers.get("in-reach", True):
            return Forecast(_("Too far away to hurt"), 0, _("Too far away to hurt"))
        least = self._needed(seat, attack, self._target(seat, answers))
        return _odds_in_words(least, int(answers.get("shots", 1)), attack.damage)

    def _wait(self, _answers: Answers) -> None:
        self.say("waits", self.state.queue.pop(0))

    def _flee(self, _answers: Answers) -> None:
        seat = self.state.queue.pop(0)
        self.state.seats[seat].gone = True
        self.say("runs-away", seat)

    def _attack(self, seat: int, attack: Attack, answers: Answers) -> None:
        target = self._target(seat, answers)
        nearby = [each for each in self.standing() if answers.get(f"nearby-{each}")]
        self.state.queue.pop(0)
        if attack.reach and not answers["in-reach"]:
            weapon = attack.label
            self.say("falls-short", seat, foe=self.name(target), weapon=weapon, feet=attack.reach)
            return
        for _shot in range(int(answers.get("shots", 1))):
            if not self.is_out(target):
                self._try_to_hit(seat, attack, target, nearby)

    def _try_to_hit(self, seat: int, attack: Attack, target: int, nearby: Sequence[int]) -> None:
        die, needed = self.roll(seat, 1, DIE, "to-hit"), self._needed(seat, attack, target)
        me, defense, damage = self.monsters[seat], self.monsters[target].defense, attack.damage
        bonus = rules.firearm_bonus(me.hand_eye, defense) if attack.is_firearm else 0
        to_hit = self.phrases(
            "to-shoot-sum" if bonus else "to-hit-sum",
            weapon=attack.label, die=die, needed=needed, level=me.level, defense=defense,
            bonus=bonus, hand_eye=me.hand_eye,
        )  # fmt: skip
        if die < needed:
            self.say("misses", seat, to_hit, foe=self.name(target))
            return
        lost = damage.dealt(self.roll(seat, damage.count, damage.sides, "damage"))
        lives = {each: self.state.seats[each].life for each in (target, *nearby)}
        sums = [to_hit, self.phrases("damage-sum", dice=str(damage), lost=lost)] + [
            self.phrases(
                "life-sum", name=self.name(each), before=life, lost=lost, after=life - lost
            )
            for each, life in lives.items()
        ]
        self.say("hits", seat, *sums, foes=[self.name(each) for each in lives], lost=lost)
        for each, life in lives.items():
            self._set_life(each, life - lost)

    def _set_life(self, seat: int, life: int) -> None:
        standing = self.state.seats[seat]
        before, standing.life = standing.life, life
        if rules.is_dead(life) and not rules.is_dead(before):
            self.say("dies", seat, life=life)
        elif life == 0 != before:
            self.say("hangs-on", seat)

    def _begin_round(self, order: Sequence[int]) -> None:
        self.state.round += 1
        self.state.queue[:] = order
        self.say("round", number=self.state.round)

    def _agility_roll(self, seat: int, why: str) -> tuple[int, Phrase]:
        die = self.roll(seat, 1, DIE, why)
        modifier = rules.initiative_of(self.monsters[seat])
        total = die + modifier
        return total, self.phrases("agility-roll", die=die, modifier=modifier, total=total)

    def _surprises(self, seat: int, needed: int) -> bool:
        total, roll = self._agility_roll(seat, "surprise")
        self.say("sneaks-up" if total >= needed else "is-heard", seat, roll=roll, needed=needed)
        return total >= needed


def _shots(attack: Attack) -> int:
    return _COMPUTERS_BURST if attack.burst else 1


@lru_cache(maxsize=1024)
def _mean(damage: Damage) -> Fraction:
    if damage.count + damage.bonus >= 0:
        return Fraction(damage.count * (damage.sides + 1), 2) + damage.bonus
    rolls = odds_of(f"{damage.count}d{damage.sides}")  # some of which do no damage at all
    totals = range(rolls.lowest, rolls.highest + 1)
    return sum((rolls.chance(each) * damage.dealt(each) for each in totals), Fraction())


@cache_per_language(1024)
def _odds_in_words(least: int, shots: int, damage: Damage) -> str:
    any_hit = 1 - (1 - rules.chance_of(least)) ** shots
    odds = {"least": least, "chance": percent(any_hit), "damage": damage}
    if shots == 1:
        figures = _("Needs {least}: {chance} for {damage}", **odds)
    else:
        figures = _("Each needs {least}: {chance} to hit at least once, for {damage} a hit", **odds)
    return Forecast(figures, any_hit if _mean(damage) else 0, str(damage))
