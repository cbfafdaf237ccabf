"""What the rules make of each seat in a fight, as it now stands."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import lru_cache

from webapp.core.fight.autoplay import AutoReferee
from webapp.core.fight.questions import Option
from webapp.games.savage_kaiju.document import Kaiju, Pick
from webapp.games.savage_kaiju.fight.state import ARMY, Health, KaijuStanding, KaijuState, Prop
from webapp.games.savage_kaiju.rules.army import NAMES, WEAPON
from webapp.games.savage_kaiju.rules.attacks import TOOLS, Attack, Target, attacks_of, kaiju_target
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.profile import (
    FATIGUE_LEVELS,
    FATIGUE_PENALTY,
    profile_of,
    wound_penalty,
)
from webapp.games.savage_kaiju.rules.roller import PHRASES, Roller
from webapp.games.savage_kaiju.rules.traits import TraitRoll, label_of
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import Lazy, _, english, lazy

JOKERS = ("Black Joker", "Red Joker")
JOKER_BONUS = 2
DISTRACTED_PENALTY = VULNERABLE_BONUS = 2
BERSERK_TOUGHNESS = 2
GAME_MASTER, NAMELESS = lazy("Game master"), lazy("Foe")
SUGGESTED_NAME = NAMES["Tank"]  # for a small foe of the game master's own


class Contender:
    """All that follows from a kaiju's build."""

    def __init__(self, kaiju: Kaiju, name: str) -> None:
        self.build = Build(kaiju)
        self.profile = profile_of(self.build)
        self.target = kaiju_target(self.build, name)
        self.attacks = attacks_of(self.build)
        self.blows = [  # what it can always hit out with, the hardest first
            each
            for each in sorted(self.attacks.values(), key=lambda each: -each.damage.punch)
            if each.is_fighting and each.key not in (*TOOLS, "slam")
        ]


class Arena(AutoReferee[Kaiju, KaijuState]):
    """What the moves need to know about the seats. `KaijuReferee` adds the rounds."""

    state_type = KaijuState
    phrases = PHRASES
    fewest = 1  # against the army
    sides = (*AutoReferee.sides, ARMY)

    def prepare(self) -> None:
        self._contenders: dict[Hashable, Contender] = {
            seat: Contender(kaiju, self.names[seat]) for seat, kaiju in enumerate(self.monsters)
        }
        self.profiles = tuple(each.profile for each in self._contenders.values())
        self.builds = tuple(each.build for each in self._contenders.values())  # with nothing lent
        self.worths: dict[Hashable, float] = {}  # what the tactics have worked out

    def standings(self) -> list[Health]:
        return [*self.state.seats, *self.state.props]

    def name(self, seat: int) -> str:
        prop = self.prop(seat)
        return _called(prop.name, prop.is_building, prop.is_preset) if prop else self.names[seat]

    def takes_sides(self, seat: int) -> bool:
        prop = self.prop(seat)
        return not prop or not (prop.is_building or prop.guardian is not None)

    def is_beaten(self, seat: int) -> bool:
        health = self.health(seat)
        return health.wounds > self.most_wounds(seat) or health.fatigue > FATIGUE_LEVELS

    def is_out(self, seat: int) -> bool:
        return self.health(seat).gone or self.is_beaten(seat)

    # Who is there

    @property
    def actor(self) -> KaijuStanding:
        """The standing of the kaiju whose turn it is."""
        return self.state.seats[self.state.acting]

    def prop(self, seat: int) -> Prop | None:
        """Return the prop in a seat, or None for a kaiju."""
        place = seat - len(self.state.seats)
        return self.state.props[place] if place >= 0 else None

    def health(self, seat: int) -> Health:
        """Return any seat's standing."""
        return self.prop(seat) or self.state.seats[seat]

    def is_building(self, seat: int) -> bool:
        """Say whether a seat is a building."""
        return bool((prop := self.prop(seat)) and prop.is_building)

    def kaiju(self) -> list[int]:
        """Return the seats of the kaiju that are still in the fight."""
        return [seat for seat in range(len(self.state.seats)) if not self.is_out(seat)]

    def present(self) -> list[int]:
        """Return the seats of all that can be hit, buildings included."""
        return [seat for seat in range(len(self.standings())) if not self.is_out(seat)]

    def squad(self, seat: int) -> list[int]:
        """Return those still in the fight that share a seat's turn. A kaiju has its own."""
        if not (mine := self.prop(seat)):
            return [] if self.is_out(seat) else [seat]
        return [
            other
            for other, prop in enumerate(self.state.props, len(self.state.seats))
            if prop.weapon and prop.squad == mine.squad
            if self.are_allies(seat, other) and not self.is_out(other)
        ]

    def is_friend(self, seat: int, other: int) -> bool:
        """Say whether another is an ally, or an ally's ward."""
        prop = self.prop(other)
        return self.are_allies(seat, prop.guardian if prop and prop.guardian is not None else other)

    def in_order_of_aim(self, seat: int) -> list[int]:
        """Return all that a seat could hit: foes, then what takes no side, and friends last."""
        others = (other for other in self.present() if other != seat)
        return sorted(others, key=lambda o: (self.is_friend(seat, o), not self.takes_sides(o)))

    def option(self, seat: int, other: int, note: str, why_not: str = "") -> Option:
        """Return another as a target to pick. For a friend, a warning replaces the note."""
        note = _("On your side!") if self.is_friend(seat, other) else note
        return Option(str(other), self.name(other), note, why_not, other)

    def unused_name(self, name: str) -> str:
        """Return a name for a prop, which is numbered if another seat has it."""
        taken = {self.name(seat) for seat in range(len(self.standings()))}
        name = english(name)
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
        return next(each for each in (name, *numbered) if each not in taken)

    # What they can do

    def contender(self, seat: int) -> Contender:
        """Return a kaiju with any Edges that High Adventure has lent it."""
        if not (borrowed := self.state.seats[seat].borrowed):
            return self._contenders[seat]
        if (key := (seat, *borrowed)) not in self._contenders:
            kaiju = self.monsters[seat]
            edges = (*kaiju.edges, *(Pick(name=name) for name in borrowed))
            self._contenders[key] = Contender(kaiju.changed(edges=edges), self.names[seat])
        return self._contenders[key]

    def build(self, seat: int) -> Build:
        """Return a kaiju's build as it now is."""
        return self.contender(seat).build

    def has(self, seat: int, name: str) -> bool:
        """Say whether a seat has an Edge, an ability or a Hindrance."""
        return seat < len(self.state.seats) and self.build(seat).named(name) is not None

    def may_use(self, seat: int, edge: str) -> bool:
        """Say whether a seat has an Edge that works once a round, and has yet to use it."""
        return self.has(seat, edge) and edge not in self.state.seats[seat].used

    def use(self, seat: int, edge: str) -> bool:
        """Use such an Edge if it may be, and say whether it was."""
        if may := self.may_use(seat, edge):
            self.state.seats[seat].used.append(edge)
        return may

    def attacks(self, seat: int) -> Mapping[str, Attack]:
        """Return a seat's attacks by key."""
        if prop := self.prop(seat):
            return {WEAPON: prop.weapon.attack} if prop.weapon else {}
        return self.contender(seat).attacks

    def is_berserk(self, seat: int) -> bool:
        """Say whether a seat is in a berserker's rage."""
        return not self.prop(seat) and self.state.seats[seat].rage > 0

    def most_wounds(self, seat: int) -> int:
        """Return the Wounds that a seat can take. One more puts it out."""
        return prop.most_wounds if (prop := self.prop(seat)) else self.profiles[seat].wounds

    def size(self, seat: int) -> int:
        """Return a seat's Size."""
        return prop.size if (prop := self.prop(seat)) else self.profiles[seat].size

    def target(self, seat: int) -> Target:
        """Return a seat as a target."""
        if prop := self.prop(seat):
            numbers = (prop.parry, prop.toughness, prop.armor, prop.heavy_armor, prop.size)
            wrecked_at = prop.most_wounds + 1 if prop.is_building else None
            dodge = self.trait(seat, "athletics")
            return Target(self.name(seat), *numbers, dodge, wrecked_at, prop.flies)
        usual = self.contender(seat).target
        toughness = usual.toughness + BERSERK_TOUGHNESS * self.is_berserk(seat)
        return replace(usual, toughness=toughness, dodge=usual.dodge + self.modifier(seat))

    def trait(self, seat: int, trait: str) -> TraitRoll:
        """Return a trait's roll as it now is. A prop has one die for all but its Athletics."""
        if prop := self.prop(seat):
            die = prop.dodge_die if trait == "athletics" else prop.spirit_die
            return TraitRoll(label_of(trait), die, self.modifier(seat), wild=False)
        return self.build(seat).roll(trait) + self.modifier(seat)

    def joker_bonus(self, seat: int) -> int:
        """Return what a seat's card adds to its Trait rolls and its damage."""
        return JOKER_BONUS if self.health(seat).card in JOKERS else 0

    def modifier(self, seat: int) -> int:
        """Return what a Joker, Wounds, Fatigue and being Distracted add to all its Trait rolls."""
        health = self.health(seat)
        ignored = 0 if self.prop(seat) else self.build(seat).bonus("ignore_wounds")
        return (
            self.joker_bonus(seat)
            - wound_penalty(health.wounds, ignored + self.is_berserk(seat))
            - FATIGUE_PENALTY * health.fatigue
            - DISTRACTED_PENALTY * bool(health.distracted)
        )

    def opening(self, seat: int) -> int:
        """Return what a seat's being Vulnerable adds to attacks and Tests against it."""
        return VULNERABLE_BONUS if self.health(seat).vulnerable else 0

    def afflict(self, seat: int, condition: str) -> None:
        """Make a seat "distracted" or "vulnerable" until the end of its next turn."""
        has_the_turn = seat in self.squad(self.state.acting)
        setattr(self.health(seat), condition, 1 + has_the_turn)

    def give_benny(self, seat: int) -> bool:
        """Give a kaiju a Benny, and say whether it got it. One that grieves earns none."""
        me = self.state.seats[seat]
        if gets := self.builds[seat].is_wild_card and not me.grieving:
            me.bennies += 1
        return gets

    def why_no_benny(self, seat: int) -> str:
        """Return the reason why a kaiju can't spend a Benny, if there is one."""
        if self.state.seats[seat].bennies:
            return ""
        return _("{name} has no Bennies left.", name=self.name(seat))

    def roller(self, seat: int | None) -> Roller:
        """Return the roller for a seat, or with None for the game master."""
        return Roller(GAME_MASTER if seat is None else self.name(seat), self.dice, self.log, seat)


@lru_cache(maxsize=256)
def _called(name: str, is_building: bool, is_preset: bool) -> str:
    """A prop's stored name, such as "Tank 2", as a `Lazy` unless somebody made it up."""
    kind, _space, number = name.rpartition(" ")
    if number.isdecimal() and isinstance(ours := _called(kind, is_building, is_preset), Lazy):
        return lazy("{name} {number}", name=ours, number=number)
    if is_building:
        return worded("buildings", name)
    if is_preset:
        return NAMES.get(name, name)
    return next((ours for ours in (NAMELESS, SUGGESTED_NAME) if ours == name), name)
