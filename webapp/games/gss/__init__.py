"""GSS, as the rest of Stompsheet sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from webapp.core.game import Game, Starter
from webapp.core.looks import Features
from webapp.core.notation import Notation
from webapp.core.paper import Printables
from webapp.core.report import NamedRoll, Problem, Stat, Summary
from webapp.games.gss.document import Attack, Category, GssMonster, Role
from webapp.games.gss.rules import profile
from webapp.games.gss.rules.checks import notices_for, problems_of
from webapp.games.gss.rules.roles import in_play, recast
from webapp.games.gss.rules.surprise import invent_name, surprise
from webapp.i18n import _, lazy

if TYPE_CHECKING:
    from webapp.core.fight.referee import Referee


class Gss(Game[GssMonster]):
    """A fantasy narrator's foes, with no points to spend."""

    key = "gss"
    title = "GSS"
    tagline = lazy("Fantasy foes for the narrator, from minions to hordes. Each fits on one line.")
    document = GssMonster
    attack_example = lazy("Bite 2d6+3 (hit +5, poison)")
    attack_help = lazy("The part in brackets may be left out.")
    worded = MappingProxyType({"starters.json": ("name", "notes", "effect", "text", "weaknesses")})

    @property
    def starters(self) -> tuple[Starter[GssMonster], ...]:
        """A statistic of the narrator's own has its name for a key, which `worded` can't reach."""
        return tuple(map(_with_morale_worded, super().starters))

    def blank(self, name: str) -> GssMonster:
        bare = GssMonster(system=self.key, name=name, category=Category.BEAST, intelligence=2)
        return recast(bare, Role.NORMAL)

    def surprise(self, random: Random) -> GssMonster:
        return surprise(self.key, [starter.monster for starter in self.starters], random)

    def invent_name(self, random: Random) -> str:
        return invent_name(random)

    def derived(self, monster: GssMonster) -> Iterable[Stat]:
        return profile.stats_of(in_play(monster))

    def problems(self, monster: GssMonster) -> Iterable[Problem]:
        return problems_of(monster)

    def rolls(self, monster: GssMonster) -> Iterable[NamedRoll]:
        return profile.rolls_of(in_play(monster))

    def features(self, monster: GssMonster) -> Features:
        return profile.features_of(in_play(monster))

    def summary(self, monster: GssMonster) -> Summary:
        return profile.summary_of(in_play(monster))

    def keywords(self, monster: GssMonster) -> Iterable[str]:
        for attack in monster.attacks:
            yield from (attack.name, attack.effect)
        yield from (each.name for each in monster.abilities + monster.manoeuvres + monster.traits)
        yield profile.features_of(monster).breath or ""

    def attacks(self, monster: GssMonster) -> Sequence[tuple[str, str]]:
        return [(each.title, profile.attack_in_words(each)) for each in monster.attacks]

    def with_attack(self, monster: GssMonster, line: str) -> GssMonster:
        attack = Attack.read(line)
        return monster.changed(attacks=(*(e for e in monster.attacks if e != attack), attack))

    def without_attack(self, monster: GssMonster, index: int) -> GssMonster:
        return monster.changed(attacks=monster.attacks[:index] + monster.attacks[index + 1 :])

    def notices(self, monsters: Sequence[GssMonster]) -> Iterable[str]:
        return notices_for(monsters)

    def notation(self) -> Notation[GssMonster]:
        from webapp.games.gss.text import NOTATION

        return NOTATION

    def printables(self) -> Printables[GssMonster]:
        from webapp.games.gss.paper import PRINTABLES

        return PRINTABLES

    def referee(self) -> "type[Referee[GssMonster, Any]]":
        from webapp.games.gss.fight import GssReferee

        return GssReferee


def _with_morale_worded(starter: Starter[GssMonster]) -> Starter[GssMonster]:
    stats, word = starter.monster.stats, _("Morale")
    if "Morale" not in stats.own or word == "Morale":
        return starter
    renamed = {word if name == "Morale" else name: value for name, value in stats}
    return replace(starter, monster=starter.monster.changed(stats=renamed))


GAME = Gss()
