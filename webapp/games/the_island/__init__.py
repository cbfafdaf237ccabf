"""The Island, as the rest of Stompsheet sees it."""

from collections.abc import Iterable, Sequence
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from webapp.core.game import Game
from webapp.core.looks import Body, Features
from webapp.core.notation import Notation
from webapp.core.paper import Printables
from webapp.core.report import NamedRoll, Problem, Stat, Summary
from webapp.core.words import plain_slug
from webapp.games.the_island import rules, surprise
from webapp.games.the_island.document import Combatant, Kind
from webapp.games.the_island.rules import Attack, attacks_of, listed_attacks
from webapp.i18n import _, lazy
from webapp.i18n.formats import joined, listed

if TYPE_CHECKING:
    from webapp.core.fight.referee import Referee

_BULKIEST_LIFE = 50
_PLATED_AT_DEFENSE = (14, 16, 18)
_BREATHS = {"fire": {"fuego"}, "poison": {"veneno"}, "acid": {"acido"}}  # each with its Spanish


class TheIsland(Game[Combatant]):
    """The Island, a d20 game of castaways and beasts."""

    key = "the-island"
    title = "The Island"
    tagline = lazy("Castaways against the beasts. Roll a d20, and stay alive.")
    crown = lazy("Ruler of the Island")
    document = Combatant
    worded = MappingProxyType({"starters.json": ("name", "notes")})
    attack_example = rules.ATTACK_EXAMPLE
    attack_help = lazy("End with “firearm” for a gun, or “blast” if it hurts all nearby.")

    def blank(self, name: str) -> Combatant:
        return Combatant(
            system=self.key, name=name, level=1, agility=10, hand_eye=10, defense=10, life=15
        )

    def surprise(self, random: Random) -> Combatant:
        return surprise.surprise(self.key, random)

    def invent_name(self, random: Random) -> str:
        return surprise.invent_name(random)

    def derived(self, monster: Combatant) -> Iterable[Stat]:
        return rules.stats_of(monster)

    def problems(self, monster: Combatant) -> Iterable[Problem]:
        return rules.problems_of(monster)

    def rolls(self, monster: Combatant) -> Iterable[NamedRoll]:
        return rules.rolls_of(monster)

    def summary(self, monster: Combatant) -> Summary:
        attacks, bonus = attacks_of(monster), rules.firearm_bonus_in_words(monster)
        abilities = [(attack.label, _effect_of(attack)) for attack in attacks]
        if bonus and any(attack.is_firearm for attack in attacks):
            abilities.append((_("Firearm bonus"), bonus))
        return Summary(monster.kind.label, rules.other_scores(monster), tuple(abilities))

    def suggestions(self) -> Iterable[str]:
        return rules.LISTED_NAMES.values()

    def keywords(self, monster: Combatant) -> Iterable[str]:
        for weapon in monster.weapons:
            yield from (weapon.name, *(each.name for each in listed_attacks(weapon.name)))
        yield from (attack.style for attack in attacks_of(monster) if attack.style)

    def attacks(self, monster: Combatant) -> Sequence[tuple[str, str]]:
        ways = ((rules.name_of(each), rules.attacks_with(each)) for each in monster.weapons)
        return [(name, listed(map(_effect_of, attacks), "or")) for name, attacks in ways]

    def with_attack(self, monster: Combatant, line: str) -> Combatant:
        weapon = rules.read_weapon(line)
        return monster.changed(weapons=(*(e for e in monster.weapons if e != weapon), weapon))

    def without_attack(self, monster: Combatant, index: int) -> Combatant:
        return monster.changed(weapons=monster.weapons[:index] + monster.weapons[index + 1 :])

    def features(self, monster: Combatant) -> Features:
        bulk = min(monster.life / _BULKIEST_LIFE, 1)
        if monster.kind is Kind.PERSON:
            return Features(bulk=bulk, likely_body=Body.CASTAWAY)
        words = set(plain_slug(" ".join(each.name for each in monster.weapons)).split("-"))
        return Features(
            bulk=bulk,
            plates=sum(monster.defense >= least for least in _PLATED_AT_DEFENSE),
            breath=next((key for key, more in _BREATHS.items() if words & {key, *more}), None),
            likely_body=Body.BEAST,
        )

    def notation(self) -> Notation[Combatant]:
        from webapp.games.the_island.text import NOTATION

        return NOTATION

    def printables(self) -> Printables[Combatant]:
        from webapp.games.the_island.paper import PRINTABLES

        return PRINTABLES

    def referee(self) -> "type[Referee[Combatant, Any]]":
        from webapp.games.the_island.fight import CastawayReferee

        return CastawayReferee


def _effect_of(attack: Attack) -> str:
    parts = (str(attack.damage), _("firearm") if attack.is_firearm else "", attack.catch)
    return joined(filter(None, parts))


GAME = TheIsland()
