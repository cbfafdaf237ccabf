"""Monster Island, as the rest of Stompsheet sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from webapp.core.game import Game, Starter
from webapp.core.looks import Features
from webapp.core.notation import Notation
from webapp.core.paper import Printables
from webapp.core.report import Budget, NamedRoll, Problem, Stat, Summary
from webapp.games.monster_island.document import SCORE_LABELS, Attributes, GiantMonster, HouseRules
from webapp.games.monster_island.rules.actions import rolls_of
from webapp.games.monster_island.rules.checks import problems_of
from webapp.games.monster_island.rules.elements import (
    ABSORBED,
    BLASTS,
    IMMUNITIES,
    canonical,
    label,
)
from webapp.games.monster_island.rules.powers import ATTACK_EXAMPLE, Kind, read_attack
from webapp.games.monster_island.rules.profile import features_of, points, stats_of
from webapp.games.monster_island.rules.surprise import invent_name, surprise
from webapp.i18n import _, lazy
from webapp.i18n.formats import listed

if TYPE_CHECKING:
    from webapp.core.fight.referee import Referee

_ATTACKS = (Kind.BLAST, Kind.HAND_TO_HAND)


class MonsterIsland(Game[GiantMonster]):
    """Giant monsters that are bought with points, and brawl with six-sided dice."""

    key = "monster-island"
    title = "Monster Island"
    tagline = lazy("Giant monsters brawl on your table. Ages 8 and up, no referee.")
    crown = lazy("King of Monster Island")
    document = GiantMonster
    house_rules = HouseRules
    worded: ClassVar[Mapping[str, Collection[str]]] = {
        "starters.json": ("name", "place", "history"),
        "surprises.toml": ("name", "first_words", "second_words", "animals", "endings"),
    }
    attack_example = ATTACK_EXAMPLE
    attack_help = lazy(
        "That is a Blast. With a plus, like “Fangs +4d6 grab”, it adds dice to a move."
    )

    @property
    def mascot(self) -> Starter[GiantMonster]:
        return next(starter for starter in self.starters if starter.key == "fire-lizard")

    def blank(self, name: str) -> GiantMonster:
        middling = Attributes(strength=5, reflexes=4, health=5, mind=2)
        return GiantMonster(system=self.key, name=name, attributes=middling)

    def surprise(self, random: Random) -> GiantMonster:
        return surprise(self.key, random)

    def invent_name(self, random: Random) -> str:
        return invent_name(random)

    def budgets(self, monster: GiantMonster) -> Iterable[Budget]:
        return (points(monster),)

    def derived(self, monster: GiantMonster) -> Iterable[Stat]:
        return stats_of(monster)

    def problems(self, monster: GiantMonster) -> Iterable[Problem]:
        return problems_of(monster)

    def rolls(self, monster: GiantMonster) -> Iterable[NamedRoll]:
        return rolls_of(monster)

    def features(self, monster: GiantMonster) -> Features:
        return features_of(monster)

    def summary(self, monster: GiantMonster) -> Summary:
        scores = monster.attributes.scores
        return Summary(
            kind=monster.what_it_is,
            scores=tuple((SCORE_LABELS[name], str(score)) for name, score in scores.items()),
            abilities=tuple((power.title, power.effect) for power in monster.powers),
            score_keys=tuple(scores),
            ability_keys=tuple(power.kind for power in monster.powers),
        )

    def suggestions(self) -> Iterable[str]:
        names = (*ABSORBED, *BLASTS, *IMMUNITIES)
        return (*names, *map(label, names))

    def keywords(self, monster: GiantMonster) -> Iterable[str]:
        for power in monster.powers:
            yield from (
                power.name,
                power.kind.rule.label,
                power.action.label if power.action else "",
            )
            yield from (power.element_label, label(canonical(power.element)))

    def attacks(self, monster: GiantMonster) -> Sequence[tuple[str, str]]:
        return [(each.title, each.effect) for each in monster.powers if each.kind in _ATTACKS]

    def with_attack(self, monster: GiantMonster, line: str) -> GiantMonster:
        power = read_attack(line)
        return monster.changed(powers=(*(e for e in monster.powers if e != power), power))

    def without_attack(self, monster: GiantMonster, index: int) -> GiantMonster:
        gone = [place for place, each in enumerate(monster.powers) if each.kind in _ATTACKS][index]
        return monster.changed(powers=monster.powers[:gone] + monster.powers[gone + 1 :])

    def notices(self, monsters: Sequence[GiantMonster]) -> Iterable[str]:
        pools = sorted({monster.pool for monster in monsters if not monster.npc})
        if len(pools) > 1:
            yield _(
                "These monsters were built with {pools} points. "
                "For a fair fight, give everyone the same pool.",
                pools=listed(pools),
            )

    def notation(self) -> Notation[GiantMonster]:
        from webapp.games.monster_island.text import NOTATION

        return NOTATION

    def printables(self) -> Printables[GiantMonster]:
        from webapp.games.monster_island.paper import PRINTABLES

        return PRINTABLES

    def referee(self) -> "type[Referee[GiantMonster, Any]]":
        from webapp.games.monster_island.fight import BrawlReferee

        return BrawlReferee


GAME = MonsterIsland()
