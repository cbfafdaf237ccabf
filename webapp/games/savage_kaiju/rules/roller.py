"""Rolling traits, attacks and damage, with a word on each: for fights and for the dice page."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.core.fight.commentary import Commentary, Phrase, Phrasebook, Value
from webapp.core.fight.dice import Dice
from webapp.core.words import signed
from webapp.games.savage_kaiju.rules import attacks
from webapp.games.savage_kaiju.rules.attacks import RAISE_DIE, WOUND_CAP, Attack, Target
from webapp.games.savage_kaiju.rules.damage import Damage
from webapp.games.savage_kaiju.rules.traits import RAISE, TARGET_NUMBER, WILD_DIE, TraitRoll

PHRASES = Phrasebook("webapp.games.savage_kaiju")

_UNSAID = Phrase()  # in place of words that nobody will read


@dataclass(frozen=True)
class Rolled:
    """How a Trait roll came out."""

    total: int
    successes: int  # one for reaching the number, and one for each raise
    critical: bool
    working: Phrase

    @property
    def verdict(self) -> Phrase:
        """Its result in a few words."""
        if self.successes > 1:
            return PHRASES("raises", count=self.successes - 1)
        return PHRASES("success" if self.successes else "critical" if self.critical else "failure")


class Throw(NamedTuple):
    """The dice of a Trait roll, before anything is added. With no Wild Die, `wild` is 0."""

    own: int
    wild: int
    critical: bool


@dataclass(frozen=True)
class Roller:
    """Someone with the dice in hand. With no `log`, as in a simulation, no words are made."""

    name: str
    dice: Dice
    log: Commentary | None
    seat: int | None = None

    def say(self, key: str, /, *sums: Phrase, **values: Value) -> None:
        """Add a line about the roller to the story."""
        if self.log:
            self.log.say(key, *sums, seat=self.seat, me=self.name, **values)

    def throw(self, roll: TraitRoll) -> Throw:
        """Roll a trait's die and the Wild Die."""
        own, wild = self._own_die(roll), self._wild_die(roll)
        return Throw(own, wild, own == wild == 1)

    def throw_in_frenzy(self, roll: TraitRoll) -> tuple[Throw, Throw]:
        """Roll two of a trait's dice. The one Wild Die may stand in for the worse."""
        worse, better = sorted((self._own_die(roll), self._own_die(roll)))
        wild = self._wild_die(roll)
        critical = worse == wild == 1
        return Throw(better, 0, critical), Throw(worse, wild, critical)

    def trait(
        self, roll: TraitRoll, number: int = TARGET_NUMBER, thrown: Throw | None = None
    ) -> Rolled:
        """Make a Trait roll, or judge one that is `thrown`, and leave the telling to the caller."""
        own, wild, critical = thrown or self.throw(roll)
        total = max(own, wild) + roll.modifier
        successes = 0 if critical else max((total - number) // RAISE + 1, 0)
        if not self.log:
            return Rolled(total, successes, critical, _UNSAID)
        parts = [PHRASES("trait-part", trait=roll.label, sides=roll.sides, rolled=own)]
        parts += [PHRASES("wild-part", rolled=wild)] * bool(wild)
        parts += [PHRASES("modifier-part", modifier=roll.modifier)] * bool(roll.modifier)
        working = PHRASES("trait-sum", parts=parts, total=signed(total) if total < 0 else total)
        return Rolled(total, successes, critical, working)

    def opposed(
        self, roll: TraitRoll, defence: int | TraitRoll, foe: str, thrown: Throw | None = None
    ) -> tuple[Rolled, list[Phrase]]:
        """Roll against a number, or against a foe who rolls first. Return it with its sums."""
        sums: list[Phrase] = []
        if isinstance(defence, TraitRoll):
            theirs = replace(self, name=foe).trait(defence)
            defence = attacks.number_to_beat(0 if theirs.critical else theirs.total)
            sums += [PHRASES("dodge-sum", name=foe, sum=theirs.working)] if self.log else []
        rolled = self.trait(roll, defence, thrown)
        if not self.log:
            return rolled, []
        return rolled, [*sums, PHRASES("to-hit-sum", sum=rolled.working, number=defence)]

    def to_hit(self, attack: Attack, target: Target, thrown: Throw | None = None) -> Rolled:
        """Roll to hit, after the target has tried to dodge a Stomp."""
        defence = attacks.defence_against(attack, target)
        rolled, sums = self.opposed(attack.roll, defence, target.name, thrown)
        if not self.log:
            return rolled
        label = attack.label
        if rolled.successes:
            news = "hits-hard" if rolled.successes > 1 else "hits"
            self.say(news, *sums, noise=self.log.pick("noise"), attack=label, foe=target.name)
        else:
            news = "fumbles" if rolled.critical else "misses"
            self.say(news, *sums, attack=label, foe=target.name)
        return rolled

    def damage(self, damage: Damage, *, raised: bool = False) -> int:
        """Roll damage, and return its total."""
        if raised:
            damage += RAISE_DIE
        parts = [
            self.dice.exploding(count, sides, self.name, PHRASES.plain("damage"))
            for sides, count in Counter(damage.dice).items()
        ] + [damage.bonus] * bool(damage.bonus)
        if self.log:
            added, total = " + ".join(map(str, parts)).replace("+ -", "− "), sum(parts)
            self.log.say("does-damage", seat=self.seat, total=total, dice=damage.roll, added=added)
        return sum(parts)

    def breaks_tool(self) -> bool:
        """Roll to see whether a tool that has been swung breaks."""
        face = self.dice.total(1, WILD_DIE, self.name, PHRASES("tool-check"))
        self.say("tool-snaps" if face % 2 else "tool-holds", face=face)
        return bool(face % 2)

    def _own_die(self, roll: TraitRoll) -> int:
        why = PHRASES.term(roll.label) if self.log else _UNSAID
        return self.dice.exploding(1, roll.sides, self.name, why)

    def _wild_die(self, roll: TraitRoll) -> int:
        return self.dice.exploding(int(roll.wild), WILD_DIE, self.name, PHRASES.plain("wild-die"))


def toughness_sum(total: int, damage: Damage, target: Target) -> Phrase:
    """Return the sum that turns a damage roll into Wounds."""
    toughness = attacks.toughness_against(damage, target)
    if toughness is None:
        return PHRASES("heavy-armor-sum")
    working = PHRASES("toughness-sum", total=total, toughness=target.toughness)
    if pierced := target.toughness - toughness:
        working = PHRASES("pierced-sum", sum=working, pierced=pierced, left=toughness)
    if (over := total - toughness) >= RAISE:
        working = PHRASES("wounds-sum", sum=working, over=over, each=RAISE)
    if over // RAISE > WOUND_CAP:
        working = PHRASES("capped-sum", sum=working, cap=WOUND_CAP)
    return working
