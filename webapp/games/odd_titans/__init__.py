"""Titans for Into the Odd, as the rest of Stompsheet sees it."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from webapp.core.game import Game
from webapp.core.looks import Features
from webapp.core.notation import Notation
from webapp.core.paper import Printables
from webapp.core.report import NamedRoll, Problem, Stat, Summary
from webapp.core.text import folded
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.games.odd_titans.document import (
    PLACE,
    PLACE_WORDS,
    Attack,
    Die,
    Kind,
    Place,
    Titan,
    Unit,
    Units,
    read_attacks,
)
from webapp.games.odd_titans.rules import checks, profile
from webapp.games.odd_titans.rules.effects import rearmed
from webapp.i18n import _, lazy

if TYPE_CHECKING:
    from webapp.core.fight.referee import Referee


class OddTitans(Game[Titan]):
    """Fan rules for titans of three units, with no point budget."""

    key = "odd-titans"
    title = "Titans for Into the Odd"
    tagline = lazy("Mecha and monsters in three parts: Head, Heart and Limbs. Every attack hits.")
    crown = lazy("Mightiest of the Titans")
    document = Titan
    worded = MappingProxyType({"starters.json": ("name", "notes", "effect")})
    attack_example = lazy("Head: Eye beams d10 blast")
    attack_help = lazy("Start with Head, Heart or Limbs. If you name none, the Limbs get it.")

    def blank(self, name: str) -> Titan:
        punch = Attack(name=_("Punch"), die=Die.D8)
        units = Units(
            head=Unit(hp=4, str=10, dex=12, wil=14),
            heart=Unit(hp=10, armour=2, str=10, dex=10, wil=10),
            limbs=Unit(hp=8, armour=1, str=12, dex=12, wil=10, attacks=(punch,)),
        )
        return Titan(system=self.key, name=name, kind=Kind.MECHA, units=units)

    def surprise(self, random: Random) -> Titan:
        # Loaded late: building the armoury would slow down every command.
        from webapp.games.odd_titans.rules.surprise import surprise

        return surprise(self.key, random)

    def invent_name(self, random: Random) -> str:
        from webapp.games.odd_titans.rules.surprise import invent_name

        return invent_name(random, Kind.MECHA)

    def derived(self, monster: Titan) -> Iterable[Stat]:
        return profile.stats_of(monster)

    def problems(self, monster: Titan) -> Iterable[Problem]:
        return checks.problems_of(monster)

    def rolls(self, monster: Titan) -> Iterable[NamedRoll]:
        return profile.rolls_of(monster)

    def features(self, monster: Titan) -> Features:
        return profile.features_of(monster)

    def summary(self, monster: Titan) -> Summary:
        return profile.summary_of(monster)

    def keywords(self, monster: Titan) -> Iterable[str]:
        for attack in monster.attacks:
            yield from (
                attack.name,
                *[profile.BLAST] * attack.blast,
                *[profile.RANGED] * attack.ranged,
            )
        yield from (manoeuvre.name for manoeuvre in monster.manoeuvres)
        yield profile.features_of(monster).breath or ""

    def attacks(self, monster: Titan) -> Sequence[tuple[str, str]]:
        return [
            (f"{place.label}: {each.title}", f"{profile.damage_text(each)} {each.effect}".strip())
            for place in Place
            for each in monster.unit(place).attacks
        ]

    def with_attack(self, monster: Titan, line: str) -> Titan:
        found = re.fullmatch(rf"(?i)(?:({PLACE}) ?: ?)?(.*)", line, re.DOTALL)
        assert found
        place = PLACE_WORDS[folded(found[1] or Place.LIMBS)]
        new = [Attack.read(each) for each in read_attacks(found[2])]
        if not (new and all(each.die or each.effect for each in new)):
            raise Refusal(
                _(
                    "Give a name and then a die or an effect, like “{example}”, not {text}.",
                    example=self.attack_example,
                    text=quoted(line),
                )
            )
        old = monster.unit(place).attacks
        return rearmed(monster, place, [*old, *(each for each in new if each not in old)])

    def without_attack(self, monster: Titan, index: int) -> Titan:
        places = [(place, n) for place in Place for n in range(len(monster.unit(place).attacks))]
        place, gone = places[index]
        attacks = monster.unit(place).attacks
        return rearmed(monster, place, [*attacks[:gone], *attacks[gone + 1 :]], gone=gone)

    def notation(self) -> Notation[Titan]:
        from webapp.games.odd_titans.text import NOTATION

        return NOTATION

    def printables(self) -> Printables[Titan]:
        from webapp.games.odd_titans.paper import PRINTABLES

        return PRINTABLES

    def referee(self) -> "type[Referee[Titan, Any]]":
        from webapp.games.odd_titans.fight import TitanReferee

        return TitanReferee


GAME = OddTitans()
